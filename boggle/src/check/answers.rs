//! What a run says of the dictionary.

use checker::Seen;

#[derive(Default)]
pub struct Answers<'a> {
    /// `1` or `0` for each query, if the program is right.
    pub answers: Vec<&'a str>,
    /// For each answer. Only our own `main` knows these, and the rest.
    pub comparisons: Vec<usize>,
    pub nodes: Option<usize>,
    pub is_linear: bool,
}

impl<'a> Answers<'a> {
    /// What a program printed by itself.
    pub fn printed(seen: &'a Seen) -> Self {
        Self { answers: seen.lines(), ..Self::default() }
    }

    /// What `main.c` observed.
    pub fn of_lab(seen: &'a Seen) -> Self {
        let mut found = Self::default();
        for line in seen.observed.lines() {
            let fields: Vec<&str> = line.split(' ').collect();
            match fields[..] {
                ["answer", answer, comparisons] => {
                    found.answers.push(answer);
                    found.comparisons.push(comparisons.parse().unwrap_or(0));
                }
                ["nodes", nodes] => found.nodes = nodes.parse().ok(),
                ["linear"] => found.is_linear = true,
                _ => {}
            }
        }
        found
    }
}
