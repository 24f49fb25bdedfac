//! The `reverse` command.

mod cases;
mod fast;
mod mend;
mod trace;

use std::io::{self, IsTerminal, Write};
use std::ops::Range;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use common::{Blocks, Outcome, Output, Source, note};

pub use cases::Text;
use fast::Reverser;

use crate::reverse;

const NEXT_ASK: &str = "\nenter a line of text: ";
const ASK: &str = NEXT_ASK.trim_ascii_start();
const TELL: &str = "the reversed line is: ";

#[derive(Args)]
pub struct ReverseArgs {
    /// The lines [default: standard input]
    file: Option<PathBuf>,
    /// Be a filter like rev: no prompts, and empty lines and line endings pass through
    #[arg(long)]
    plain: bool,
    /// Show the units of each line, and what reversing its bytes would have done
    #[arg(long)]
    trace: bool,
}

pub fn run(args: &ReverseArgs) -> Result<Outcome> {
    let waiting_for = if args.plain { "lines of text" } else { "lines of text; an empty one ends" };
    let example = "reverse-sort -- reverse reverse-sort/samples/lines.txt";
    let source = Source::open(args.file.as_deref())?.greet(waiting_for, example);
    let last_prompt_dangles = !args.plain && !source.is_typed() && io::stdout().is_terminal();
    reverse_lines(source, args, &mut Output)?;
    if last_prompt_dangles {
        note("");
    }
    Ok(Outcome::Success)
}

fn reverse_lines(source: Source, args: &ReverseArgs, output: &mut impl Write) -> Result<()> {
    let (mut blocks, mut reverser) = (Blocks::new(source), Reverser::new());
    let (ask, tell) = if args.plain { ("", "") } else { (ASK, TELL) };
    output.write_all(ask.as_bytes())?;
    while let Some(block) = blocks.next_block()? {
        let empty_line =
            if args.plain { None } else { block.lines.iter().position(Range::is_empty) };
        let lines = &block.lines[..empty_line.unwrap_or(block.lines.len())];
        if args.trace {
            for line in lines.iter().map(|line| &block.bytes[line.clone()]) {
                output.write_all(tell.as_bytes())?;
                output.write_all(&reverse(line))?;
                write!(output, "\n{}{ask}", trace::describe(line))?;
            }
        } else if args.plain {
            if block.late_line_feed {
                output.write_all(b"\n")?;
            }
            output.write_all(reverser.in_place(&block))?;
        } else {
            output.write_all(reverser.framed(block.bytes, lines, TELL, NEXT_ASK))?;
        }
        if empty_line.is_some() {
            break;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use common::testing::{hostile, seeded, source, trickle};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_bytes_reverse_the_same_however_they_are_split(
            bytes in hostile(&["one\r\ntwo\rcafe\u{301} 🇸🇪\r\n\r\nlast"]),
            (plain, trace, step) in (any::<bool>(), any::<bool>(), 1..9usize),
        ) {
            let outcome = |source| {
                let mut output = Vec::new();
                let result = reverse_lines(source, &ReverseArgs { file: None, plain, trace }, &mut output);
                (output, result.map_err(|error| error.to_string()))
            };
            prop_assert_eq!(outcome(trickle(&bytes, step)), outcome(source(&bytes)));
        }
    }
}
