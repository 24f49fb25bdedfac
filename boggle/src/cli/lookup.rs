//! `boggle lookup`

use std::io::Write;

use anyhow::Result;
use common::{END_KEY, Outcome, Output, Tokens};

use super::shared::{Entry, List};
use crate::lesson::one_word_list::OneWordList;
use crate::lesson::words::Words;
use crate::show::trace::trace;

#[derive(clap::Args)]
pub struct Args {
    /// The words [default: those on standard input]
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Show every comparison
    #[arg(long)]
    trace: bool,
}

pub fn run(args: &Args, list: &List) -> Result<Outcome> {
    let from_input = args.words.is_empty() || args.words == ["-"];
    let source = from_input.then(|| list.open_beside(None)).transpose()?;
    let dictionary = list.dictionary()?;
    let slow_list = args.trace.then(|| {
        let arrays: Vec<&Words> = dictionary.arrays().collect();
        OneWordList::of(arrays.into_iter().flat_map(Words::iter))
    });

    let mut outcome = Outcome::Success;
    let mut look_up = |text: &str| {
        let Entry { shown, key } = Entry::new(text);
        let found = match &slow_list {
            Some(slow_list) => trace(&dictionary, slow_list, &key)?,
            None => dictionary.contains(&key),
        };
        if !found {
            outcome = Outcome::Negative;
        }
        writeln!(Output, "{shown}: {}", if found { "found" } else { "not found" })
    };
    if let Some(source) = source {
        let source =
            source.greet(&format!("words to look up; {END_KEY} ends"), "boggle -- lookup queen");
        let mut tokens = Tokens::new(source);
        while tokens.advance()? {
            look_up(tokens.text())?;
        }
    } else {
        args.words.iter().try_for_each(|word| look_up(word))?;
    }
    Ok(outcome)
}
