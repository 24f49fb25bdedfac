//! The seeded inputs. Each is streamed to its file, so that the benchmark itself stays small.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};

use anyhow::Result;
use common::{Random, counted, grouped};

use crate::measure::Stage;

fn write_input(
    stage: &Stage,
    write: impl FnOnce(&mut dyn Write, &mut Random) -> io::Result<()>,
) -> Result<()> {
    let mut file = BufWriter::new(File::create(stage.folder.join("input"))?);
    write(&mut file, &mut Random::new(1))?;
    Ok(file.flush()?)
}

pub fn dice_trays(stage: &Stage, scale: usize) -> Result<String> {
    let count = 100_000 * scale;
    fs::write(stage.folder.join("input"), "")?;
    stage.run(&format!("boggle deal --seed 1 --count {count}"), "dealt")?;
    fs::rename(stage.folder.join("dealt"), stage.folder.join("input"))?;
    Ok(counted(count, "tray"))
}

/// The baseline takes only 4×4 trays, and a cold start is mostly loading, so the list is what
/// grows: each word is followed by itself with other endings.
pub fn best_tray(stage: &Stage, scale: usize) -> Result<String> {
    fs::write(stage.folder.join("input"), "perslatgsineters\n")?;
    let mut long = BufWriter::new(File::create(stage.folder.join("long-list"))?);
    let mut count = 0;
    for word in BufReader::new(File::open(stage.folder.join("list"))?).lines() {
        let word = word?;
        for ending in
            ["", "aaa", "aab", "aac", "aad", "aae", "aaf", "aag", "aah", "aai"].iter().take(scale)
        {
            writeln!(long, "{word}{ending}")?;
            count += 1;
        }
    }
    long.flush()?;
    Ok(counted(count, "word"))
}

/// A snake that fills 100×100, and random prints and reversals. One word allows no joins.
pub fn one_long_word(stage: &Stage, scale: usize) -> Result<String> {
    const SIDE: usize = 100;
    let queries = 1000 * scale;
    let last = SIDE - 1;
    write_input(stage, |file, random| {
        writeln!(file, "{SIDE} {SIDE}")?;
        for _ in 0..SIDE {
            let letters = (0..SIDE).map(|_| char::from(b'a' + random.below(26) as u8));
            writeln!(file, "{}", letters.into_iter().collect::<String>())?;
        }
        // The next table, then the prev table: which way even rows lead, and where it ends.
        for (east_on_even, turn, end_row) in [(true, "6", last), (false, "1", 0)] {
            for row in 0..SIDE {
                let (along, edge) =
                    if (row % 2 == 0) == east_on_even { ("4", last) } else { ("3", 0) };
                let mut codes = [along; SIDE];
                codes[edge] = if row == end_row { "-1" } else { turn };
                writeln!(file, "{}", codes.join(" "))?;
            }
        }
        writeln!(file, "{queries}")?;
        (0..queries).try_for_each(|_| {
            writeln!(file, "{} {} {}", random.within(1..=2), random.below(SIDE), random.below(SIDE))
        })
    })?;
    Ok(format!("{} queries", grouped(queries)))
}

/// Lines of 1 to 80 characters.
fn lines(stage: &Stage, count: usize, character: impl Fn(&mut Random) -> char) -> Result<String> {
    write_input(stage, |file, random| {
        (0..count).try_for_each(|_| {
            let line: String = (0..random.within(1..=80)).map(|_| character(random)).collect();
            writeln!(file, "{line}")
        })
    })?;
    Ok(counted(count, "line"))
}

pub fn ascii_lines(stage: &Stage, scale: usize) -> Result<String> {
    lines(stage, 1_000_000 * scale, |random| char::from(random.within(0x20..=0x7e) as u8))
}

/// ASCII, accented and CJK characters, evenly and unpredictably mixed. The accents are composed,
/// because `rev` would tear off a combining one.
pub fn unicode_lines(stage: &Stage, scale: usize) -> Result<String> {
    lines(stage, 300_000 * scale, |random| {
        let (first, last) = random.pick(&[(0x20, 0x7e), (0xe0, 0x17f), (0x4e00, 0x5fff)]);
        char::from_u32(random.within(first..=last) as u32).expect("these ranges hold characters")
    })
}

/// Coordinates from -1000 to 1000, with three decimals.
pub fn points(stage: &Stage, scale: usize) -> Result<String> {
    let count = 1_000_000 * scale;
    write_input(stage, |file, random| {
        let mut number = || (random.below(2_000_001) as f64 - 1e6) / 1000.0;
        (0..count).try_for_each(|_| writeln!(file, "{:.3} {:.3}", number(), number()))
    })?;
    Ok(counted(count, "point"))
}
