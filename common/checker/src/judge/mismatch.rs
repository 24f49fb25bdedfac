//! Where an output first goes wrong.

/// The first place where a program's output is wrong.
///
/// With neither an expected nor an actual line, `question` is a whole sentence about the output.
#[derive(Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// What the line should answer, such as `query 2 (1 0 0)`.
    pub question: String,
    /// A right line, or `None` if the output should have ended.
    pub expected: Option<String>,
    /// The program's line, or `None` if its output had ended.
    pub actual: Option<String>,
    pub(crate) excuse: Option<Excuse>,
    /// For an [obstacle](Self::obstacle), what it is in a few words.
    pub(crate) obstacle: Option<&'static str>,
}

/// How the right answers are there after all. A mark that was lost so is one to review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excuse {
    ExtraLines,
    LineEnds,
    Wording,
}

impl Mismatch {
    /// A wrong or missing answer to a question.
    pub fn new(question: impl ToString, expected: impl ToString, actual: Option<String>) -> Self {
        Self { expected: Some(expected.to_string()), actual, ..Self::saying(question) }
    }

    /// A whole sentence about the output.
    pub fn saying(sentence: impl ToString) -> Self {
        Self {
            question: sentence.to_string(),
            expected: None,
            actual: None,
            excuse: None,
            obstacle: None,
        }
    }

    /// Says why no run could have passed, as the program is not yet of the kind that is checked. The
    /// report then says nothing else of this failure.
    pub fn obstacle(in_brief: &'static str, sentence: impl ToString) -> Self {
        Self { obstacle: Some(in_brief), ..Self::saying(sentence) }
    }

    /// Says that every right answer is there, in order, and that only other lines spoil the output.
    pub fn by_extra_lines(self) -> Self {
        Self { excuse: Some(Excuse::ExtraLines), ..self }
    }

    /// Says that the answers are right, but in other words or another layout.
    pub fn by_wording(self) -> Self {
        Self { excuse: Some(Excuse::Wording), ..self }
    }

    /// Compares `output` with (question, answer) pairs, one line to each. Empty lines may follow.
    pub fn find(
        answers: impl IntoIterator<Item = (String, String)>,
        output: &[&str],
    ) -> Option<Self> {
        let mut lines = output.iter().map(|line| line.to_string());
        for (question, answer) in answers {
            let actual = lines.next();
            if actual.as_deref().unwrap_or("") != answer.trim_end() {
                return Some(Self::new(question, answer, actual));
            }
        }
        let extra = lines.find(|line| !line.is_empty())?;
        Some(Self { actual: Some(extra), ..Self::saying("the line after the last answer") })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_wrong_missing_and_extra_lines() {
        let find = |output| {
            let answers = [("first", "a"), ("second", "b ")].map(|(q, a)| (q.into(), a.into()));
            Mismatch::find(answers, output).map(|wrong| (wrong.expected, wrong.actual))
        };
        assert_eq!((find(&["a", "b"]), find(&["a", "b", ""])), (None, None));
        assert_eq!(find(&["x", "y"]), Some((Some("a".into()), Some("x".into()))));
        assert_eq!(find(&["a"]), Some((Some("b ".into()), None)));
        assert_eq!(find(&["a", "b", "c"]), Some((None, Some("c".into()))));
    }
}
