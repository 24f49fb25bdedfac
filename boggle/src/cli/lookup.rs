//! `boggle lookup`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use common::save::save_picture;
use common::{END_KEY, Outcome, Output, Tokens};

use super::shared::{Entry, List, NodeSize, in_nodes_of};
use crate::lesson::one_word_list::OneWordList;
use crate::show::nodes::picture;
use crate::show::trace::trace;

#[derive(clap::Args)]
pub struct Args {
    /// The words [default: those on standard input]
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Show the scan, and each step of the binary search
    #[arg(long)]
    trace: bool,
    /// Also draw the nodes, and the look-up of one word
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    size: NodeSize,
}

pub fn run(args: &Args, list: &List) -> Result<Outcome> {
    let from_input = args.words.is_empty() || args.words == ["-"];
    let source = from_input.then(|| list.open_beside(None)).transpose()?;
    ensure!(
        args.svg.is_none() || args.words.len() == 1 && !from_input,
        "--svg draws one look-up, so give exactly one word"
    );
    let dictionary = in_nodes_of(args.size.node_size, &list.words()?)?;
    if let Some(path) = &args.svg {
        save_picture(
            path,
            &picture(&dictionary, &Entry::new(&args.words[0]).key),
            list.dict.as_deref(),
        )?;
    }
    let slow_list = args
        .trace
        .then(|| OneWordList::of(dictionary.arrays().into_iter().flatten().map(String::as_str)));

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
