//! Reads a file of other answers to an exercise's functions. They are model-written and model-labelled.
//!
//! A heading such as `## swap: right` is followed by the function's body. Any other label is a part of what the
//! tests must say of a wrong answer.

use crate::read;

/// One way to write a function.
pub struct Answer {
    /// The function's name.
    pub function: String,
    /// What its heading says of it.
    pub label: String,
    /// The lines below the heading.
    pub body: String,
}

impl Answer {
    /// Each answer in a file of the checkout.
    pub fn all_in(path: &str) -> Vec<Self> {
        let answer = |part: &str| {
            let (heading, body) = part.split_once('\n').unwrap();
            let (function, label) = heading.split_once(": ").expect(heading);
            Self { function: function.into(), label: label.into(), body: body.trim_end().into() }
        };
        read(path).split("\n## ").skip(1).map(answer).collect()
    }

    /// Whether it must pass.
    pub fn is_right(&self) -> bool {
        self.label == "right"
    }

    /// The code with this body in place of the function's own. It is unchanged if it has no such function.
    pub fn put_into(&self, code: &str) -> String {
        let is_the_heading = |line: &&str| {
            let (before, _) = line.split_once('(').unwrap_or_default();
            !line.starts_with([' ', '/'])
                && line.ends_with('{')
                && before.rsplit([' ', '*']).next() == Some(&self.function)
        };
        let Some(heading) = code.lines().find(is_the_heading) else { return code.into() };
        let (before, rest) = code.split_once(heading).unwrap();
        let (_, after) = rest.split_once("\n}\n").unwrap();
        format!("{before}{heading}\n{}\n}}\n{after}", self.body)
    }
}
