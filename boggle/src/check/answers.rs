//! What a run says of the dictionary.

use checker::RunResult;

#[derive(Default)]
pub struct Answers<'a> {
    /// `1` or `0` for each query, if the program is right.
    pub answers: Vec<&'a str>,
    /// How many comparisons each answer took. Only our own `main` knows this, and what follows.
    pub comparisons: Vec<usize>,
    pub nodes: Option<usize>,
    pub is_linear: bool,
}

impl<'a> Answers<'a> {
    /// What a program printed by itself.
    pub fn printed(result: &'a RunResult) -> Self {
        Self { answers: result.lines(), ..Self::default() }
    }

    /// What `driver.c` has logged.
    pub fn of_lab(result: &'a RunResult) -> Self {
        let mut found = Self::default();
        for line in result.harness_log.lines() {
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
