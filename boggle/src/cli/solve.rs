//! `boggle solve`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use common::save::save_picture;
use common::{END_KEY, Outcome, Output, Style, note};

use super::shared::{Entry, List};
use crate::game::rules::{Rules, points};
use crate::game::solve::solve;
use crate::game::state::Game;
use crate::game::tray::{Cell, Tray};
use crate::input::tray::{from_file, from_line};
use crate::show::draw;
use crate::show::picture::picture;

#[derive(clap::Args)]
pub struct Args {
    /// Rows separated by /, or one run of letters that makes a square. Q is the Qu tile
    tray: Option<String>,
    /// Read the tray from a file [default: standard input]
    #[arg(long, value_name = "FILE", conflicts_with = "tray")]
    file: Option<PathBuf>,
    /// Print only the numbers of words and points
    #[arg(long)]
    total: bool,
    /// Draw this word's path
    #[arg(long, conflicts_with = "total")]
    word: Option<String>,
    /// Also write the tray as a picture, with that path if there is one
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(args: &Args, list: &List) -> Result<Outcome> {
    let tray = read_tray(args, list)?;
    let dictionary = list.dictionary()?;
    let line = |word: &str, path: &[Cell]| {
        format!("{word} {} {}", points(word.len()), draw::coordinates(&tray, path))
    };
    let save = |word: &str, path: &[Cell]| {
        let inputs = args.file.iter().chain(&list.dict).map(PathBuf::as_path);
        args.svg
            .as_ref()
            .map_or(Ok(()), |file| save_picture(file, &picture(&tray, word, path)?, inputs))
    };

    if let Some(word) = &args.word {
        let Entry { shown, key } = Entry::new(word);
        let mut game = Game::new(&tray, &dictionary, args.rules)?;
        return match game.enter(&key) {
            Ok(path) => {
                save(&key, path)?;
                writeln!(
                    Output,
                    "{}{}",
                    draw::with_path(&tray, path, Style::of_output()),
                    line(&key, path)
                )?;
                Ok(Outcome::Success)
            }
            Err(rejection) => {
                writeln!(Output, "{shown}: {rejection}")?;
                Ok(Outcome::Negative)
            }
        };
    }

    save("", &[])?;
    let solution = solve(&tray, &dictionary, args.rules)?;
    if !args.total {
        for (word, path) in &solution.0 {
            writeln!(Output, "{}", line(word, path))?;
        }
    }
    writeln!(Output, "{} words, {} points", solution.0.len(), solution.points())?;
    Ok(Outcome::Success)
}

fn read_tray(args: &Args, list: &List) -> Result<Tray> {
    match args.tray.as_deref() {
        None | Some("-") => from_file(
            list.open_beside(args.file.as_deref())?.greet(
                &format!("a tray, one row a line; {END_KEY} ends it"),
                "boggle -- solve --file boggle/samples/tray.txt",
            ),
            note,
        ),
        Some(text) => match from_line(text) {
            Err(error) if Path::new(text).is_file() => bail!("{error}; to read a file, use --file"),
            result => result,
        },
    }
}
