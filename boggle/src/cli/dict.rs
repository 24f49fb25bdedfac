//! `boggle dict`

use std::io::Write;

use anyhow::Result;
use common::{Outcome, Output};

use super::shared::List;

pub fn run(list: &List) -> Result<Outcome> {
    let dictionary = list.dictionary()?;
    writeln!(
        Output,
        "{} words in {} nodes",
        dictionary.words().count(),
        dictionary.arrays().count()
    )?;
    for (number, words) in (1..).zip(dictionary.arrays()) {
        writeln!(Output, "{number} {} {} {}", words.len(), &words[0], &words[words.len() - 1])?;
    }
    Ok(Outcome::Success)
}
