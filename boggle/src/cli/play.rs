//! `boggle play`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use common::{
    Outcome, Output, Style, command_line, counted, note, parse_seconds, prompt, shell_word,
};

use super::deal::Dice;
use super::shared::{Entry, List};
use super::turns::{Turn, Turns, discard_typing};
use crate::game::rules::{Rules, points};
use crate::game::state::Game;
use crate::game::tray::{Cell, Tray};
use crate::input::tray::from_line;
use crate::show::draw;

const HOW_TO: &str = "Type ? for a hint, and an empty line to end the game.";
const LINE_WIDTH: usize = 80;

#[derive(clap::Args, PartialEq)]
pub struct Args {
    /// The words to enter [default: standard input]
    file: Option<PathBuf>,
    /// Play this tray, such as YATR/PHNE/XCEY/SVLQ. Q is the Qu tile
    #[arg(long, conflicts_with_all = ["seed", "size"])]
    tray: Option<String>,
    #[command(flatten)]
    dice: Dice,
    /// End the game after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(args: &Args, list: &List) -> Result<Outcome> {
    let tray = args.tray.as_deref().map_or_else(|| Ok(args.dice.dealer()()), from_line)?;
    let source = list.open_beside(args.file.as_deref())?;
    let dictionary = list.dictionary()?;
    let mut game = Game::new(&tray, &dictionary, args.rules)?;

    let typed = source.is_typed();
    let style = Style::of_output();
    if typed {
        let least = counted(args.rules.min_length.into(), "letter");
        note(format_args!("Find words of {least} or more, made of touching tiles.\n{HOW_TO}"));
    }
    let on_screen = io::stdout().is_terminal();
    let drawn = if on_screen { draw::numbered } else { draw::framed };
    write!(Output, "{}", drawn(&tray, &[], style))?;
    if typed && !on_screen {
        prompt(draw::numbered(&tray, &[], Style::PLAIN));
    }
    let turns = Turns::start(source, args.time)?;
    loop {
        if typed {
            let clock = turns.time_left().map(|left| format!(", {:.0} s left", left.as_secs_f64()));
            prompt(format_args!("score {}{}> ", game.score(), clock.unwrap_or_default()));
        }
        Output.flush()?;
        match turns.next_turn()? {
            Turn::Line(line) => {
                let mut lit = Vec::new();
                for text in line.split_ascii_whitespace() {
                    lit = respond(&mut game, &tray, text)?;
                }
                // Drawn again after each turn, the tray never scrolls out of sight.
                if typed {
                    prompt(draw::numbered(&tray, &lit, style));
                    note(textwrap::fill(&found(&game), LINE_WIDTH));
                }
            }
            Turn::Finished => break,
            Turn::TimeUp => {
                discard_typing();
                note(if typed { "\nTime is up." } else { "Time is up." });
                break;
            }
        }
    }
    write_ending(&game)?;
    let tray = draw::argument(&tray);
    let rules = rule_options(args.rules);
    let list = list_options(list);
    let time = args.time.map_or(String::new(), |time| format!(" --time {}", time.as_secs_f64()));
    writeln!(Output, "Replay: boggle play --tray {tray}{rules}{time}{list}")?;
    if typed || on_screen {
        let command = command_line(&format!("boggle -- solve {tray}{rules}{list}"));
        note(format_args!("To see the words that you missed, list all on this tray:\n  {command}"));
    }
    Ok(Outcome::Success)
}

/// Answers one entry, and returns the tiles to light up.
fn respond(game: &mut Game, tray: &Tray, text: &str) -> io::Result<Vec<Cell>> {
    let Entry { shown, key } = Entry::new(text);
    let (answer, lit) = if text == "?" {
        match game.hint() {
            Some((blanks, start)) => {
                let length = counted(blanks.len(), "letter");
                let at = draw::coordinates(tray, &[start]);
                (format!("hint: {blanks} ({length}) starts at {at}"), vec![start])
            }
            None => ("hint: no words are left".to_string(), Vec::new()),
        }
    } else {
        match game.enter(&key) {
            Ok(path) => (
                format!("{shown}: +{} {}", points(key.len()), draw::coordinates(tray, path)),
                path.to_vec(),
            ),
            Err(rejection) => (format!("{shown}: {rejection}"), Vec::new()),
        }
    };
    writeln!(Output, "{answer}")?;
    // These are words like any other, but a player may mean them as commands.
    if lit.is_empty() && ["quit", "exit", "stop", "end", "q", "help", "hint"].contains(&&*key) {
        note(HOW_TO);
    }
    Ok(lit)
}

/// The words found so far.
fn found(game: &Game) -> String {
    let words: Vec<&str> = game.found.words().collect();
    format!("Found: {}", if words.is_empty() { "(none)".into() } else { words.join(" ") })
}

fn write_ending(game: &Game) -> io::Result<()> {
    let score = game.score();
    let most = game.solution.points();
    writeln!(Output, "\n{}", found(game))?;
    writeln!(Output, "Score: {score}")?;
    writeln!(
        Output,
        "That is {score} out of {most} points, and {} out of {} words.",
        game.found.words().count(),
        game.solution.0.len()
    )?;
    let missed =
        game.missed().into_iter().take(5).map(|word| format!("{word} ({})", points(word.len())));
    match missed.collect::<Vec<_>>().join(", ") {
        best if best.is_empty() => Ok(()),
        best => writeln!(Output, "Best words missed: {best}"),
    }
}

/// The options that would give these rules.
fn rule_options(rules: Rules) -> String {
    let mut options = String::new();
    if rules.wrap {
        options += " --wrap";
    }
    if rules.min_length != Rules::STANDARD.min_length {
        options += &format!(" --min-length {}", rules.min_length);
    }
    options
}

/// The options that would give this word list.
fn list_options(list: &List) -> String {
    let mut options = String::new();
    if let Some(path) = list.dict.as_ref().map(|path| path.to_string_lossy()) {
        options += &format!(" --dict {}", shell_word(&path));
    }
    if let Some(entries) = list.entries.and_then(|entries| entries.to_possible_value()) {
        options += &format!(" --entries {}", entries.get_name());
    }
    options
}
