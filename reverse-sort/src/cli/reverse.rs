//! The `reverse` command.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use common::{Blocks, Outcome, Output, Source, note};

use crate::fast::mirror::Reverser;
use crate::lesson::reverse::reverse;
use crate::show::swaps::swaps;
use crate::show::trace::describe;
use crate::show::wording::{ASK, TELL};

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
    /// Show each swap, with its two indices, for lines of up to 50 characters
    #[arg(long)]
    steps: bool,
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
    let mut blocks = Blocks::new(source);
    if args.plain && !args.trace && !args.steps {
        return filter(blocks, output);
    }
    let (ask, tell) = if args.plain { ("", "") } else { (ASK, TELL) };
    output.write_all(ask.as_bytes())?;
    // A block is the lines that have arrived so far. Their answers are written together.
    let mut answers = Vec::new();
    while let Some(block) = blocks.next_block()? {
        for line in block.lines {
            let line = &block.bytes[line.clone()];
            if line.is_empty() && !args.plain {
                return Ok(output.write_all(&answers)?);
            }
            answers.extend_from_slice(tell.as_bytes());
            answers.extend_from_slice(&reverse(line));
            answers.push(b'\n');
            if args.trace {
                answers.extend(describe(line).bytes());
            }
            if args.steps {
                // Written first, the answers are not lost if this line is too long to watch.
                output.write_all(&answers)?;
                answers = swaps(line)?.into_bytes();
            }
            answers.extend_from_slice(ask.as_bytes());
        }
        output.write_all(&answers)?;
        answers.clear();
    }
    Ok(())
}

/// `--plain` is for bulk work, so it takes the fast path.
fn filter(mut blocks: Blocks, output: &mut impl Write) -> Result<()> {
    let mut reverser = Reverser::new();
    while let Some(block) = blocks.next_block()? {
        if block.late_line_feed {
            output.write_all(b"\n")?;
        }
        output.write_all(reverser.in_place(&block))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use properties::{hostile, seeded, source, trickle};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_bytes_reverse_the_same_however_they_are_split(
            bytes in hostile(&["one\r\ntwo\rcafe\u{301} 🇸🇪\r\n\r\nlast"]),
            ((plain, trace, steps), piece) in (any::<(bool, bool, bool)>(), 1..9usize),
        ) {
            let outcome = |source| {
                let mut output = Vec::new();
                let result = reverse_lines(source, &ReverseArgs { file: None, plain, trace, steps }, &mut output);
                (output, result.map_err(|error| error.to_string()))
            };
            prop_assert_eq!(outcome(trickle(&bytes, piece)), outcome(source(&bytes)));
        }
    }
}
