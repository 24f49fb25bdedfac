//! The folder of pictures that `trace --svg` writes.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use common::save::{create_folder, save_picture};
use common::{counted, note};

use crate::input::query::Query;
use crate::lesson::board::{Board, Node};
use crate::lesson::grid::CellId;
use crate::show::colours::Colours;
use crate::show::frame::{Moment, frame};
use crate::show::iteration_frame::iteration_frame;
use crate::show::iterations::iterations;

/// How many queries are drawn.
pub const MOST_QUERIES: usize = 100;

pub struct Frames<'a> {
    folder: &'a Path,
    /// The file that is being traced, which no frame may replace.
    input: Option<&'a Path>,
    shows_steps: bool,
    colours: Colours,
    queries_drawn: usize,
    written: HashSet<PathBuf>,
}

impl<'a> Frames<'a> {
    pub fn create(
        folder: &'a Path,
        input: Option<&'a Path>,
        shows_steps: bool,
        board: &Board,
    ) -> Result<Self> {
        create_folder(folder)?;
        let colours = Colours::new(board);
        Ok(Self { folder, input, shows_steps, colours, queries_drawn: 0, written: HashSet::new() })
    }

    /// Draws a query that has just turned the board `before` into the one `after`.
    pub fn draw(&mut self, query: Query, before: &Board, after: &Board) -> io::Result<()> {
        self.queries_drawn += 1;
        let number = self.queries_drawn;
        let old_colours = self.colours.clone();
        self.colours.follow(after, query);

        if let Query::Reverse(cell) = query
            && self.shows_steps
        {
            let word: Vec<CellId> = before.forward(before.head(cell)).collect();
            let nodes: Vec<Node> = word.iter().map(|&cell| before.node(cell)).collect();
            // With as many digits in each name, the frames sort in the order of their iterations.
            let digits = word.len().to_string().len();
            for iteration in iterations(&word, &nodes, after) {
                let name = format!("frame-{number:03}-turn-{:0digits$}.svg", iteration.number);
                self.save(&name, &iteration_frame(number, &iteration, &old_colours))?;
            }
        }
        let before = Moment { board: before, colours: &old_colours };
        let after = Moment { board: after, colours: &self.colours };
        let svg = frame(number, query, before, after);
        self.save(&format!("frame-{number:03}.svg"), &svg)
    }

    /// As an error of output, a failure here is not blamed on the query's line.
    fn save(&mut self, name: &str, svg: &str) -> io::Result<()> {
        let path = self.folder.join(name);
        save_picture(&path, svg, self.input)
            .map_err(|error| io::Error::other(format!("{error:#}")))?;
        self.written.insert(path);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.written.is_empty()
    }

    /// Removes what is left of an earlier trace, which a slide show would go on to play.
    pub fn remove_stale(&self) -> Result<()> {
        for entry in fs::read_dir(self.folder)? {
            let entry = entry?;
            let path = entry.path();
            if entry.file_type()?.is_file() && !self.written.contains(&path) && is_frame(&path) {
                fs::remove_file(&path)
                    .with_context(|| format!("cannot remove {}", path.display()))?;
            }
        }
        Ok(())
    }

    pub fn say_what_was_written(&self) {
        let frames = counted(self.written.len(), "frame");
        let limit = if self.queries_drawn == MOST_QUERIES { ", which is the limit" } else { "" };
        note(format_args!("Wrote {frames} to {}{limit}", self.folder.display()));
    }
}

/// Whether a file has the name of one of our frames, and the title that goes with that name.
fn is_frame(path: &Path) -> bool {
    let Some(title) = path.file_name().and_then(|name| start_of_title(name.to_str()?)) else {
        return false;
    };
    let svg = fs::read_to_string(path).unwrap_or_default();
    svg.starts_with("<svg ") && svg.lines().nth(1).is_some_and(|line| line.starts_with(&title))
}

fn start_of_title(name: &str) -> Option<String> {
    let numbers = name.strip_prefix("frame-")?.strip_suffix(".svg")?;
    let (digits, rest) = numbers.split_at_checked(3)?;
    let query: usize = digits.parse().ok()?;
    if rest.is_empty() {
        return Some(format!("<title>Query {query}: "));
    }
    rest.strip_prefix("-turn-")?.parse::<usize>().ok()?;
    Some(format!("<title>Query {query}, "))
}
