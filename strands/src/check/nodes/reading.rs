//! Tells what a student's own lines did as they read the input, where that is what went wrong.

use checker::{Action, Line, Listing, Step};
use common::{quote, shortened};

use super::watched::{Member, Reading, THE_END, Watched};
use crate::lesson::grid::CellId;
use crate::show::nodes::Side;

const MOST_QUOTED: usize = 24;

/// The lines that read a link's code and that set the link, which is wrong once the board is read.
pub fn wrong_link(run: &Watched, cell: CellId, side: Side) -> Option<String> {
    let end = run.start_of_reading(0).filter(|&end| run.trace.is_whole_until(end))?;
    let mut writes = run.touches(0..end);
    writes.retain(|touch| touch.written.is_some() && touch.member != Member::Letter);
    let place = place_of_code(run, cell, side);
    let reading = run.readings.iter().rfind(|reading| reading.place <= place)?;
    let link = format!("{} of {}", side.name(), run.name(cell));

    let mut listing = Listing::new(&run.trace);
    let mut near = Vec::new();
    for write in writes.iter().filter(|it| it.cell == cell && it.member == Member::Link(side)) {
        let target = run.target(run.link(write.written?));
        listing.add(write.line, &format!("set {link} to {target}"));
        if write.time > reading.time {
            near.push(write.line);
        }
    }
    let reading_depth = run.trace.during(0..reading.time).last()?.depth;
    let is_set = !listing.is_empty();
    // The reader of numbers is the same for every code, so it is its callers that are quoted.
    let mut readers = run.calls_below_main(reading.time);
    if readers.len() > 1 {
        readers.remove(0);
    }
    listing.add(readers.first()?, "read its code");
    near.extend(readers);
    if let Some(later) = writes.iter().find(|write| write.time > reading.time) {
        near.extend(run.calls_below_main(later.time + 1));
    }
    // The codes may be kept in an array, and become links in a later call.
    let mut later = run.trace.during(reading.time..end).iter();
    let is_new = |step: &&Step| step.action == Action::Enter && step.depth <= reading_depth;
    near.extend(later.find(is_new).map(|step| &*step.line).filter(|_| near.len() == 1));
    listing.add_around(near);
    let unset = if is_set { String::new() } else { format!("We saw no line set {link}.\n") };
    Some(listing.text() + &unset)
}

fn place_of_code(run: &Watched, cell: CellId, side: Side) -> usize {
    let rows = run.case.board.grid().rows();
    let table = run.start_of_line(1 + if side == Side::Next { rows } else { 2 * rows });
    let text = &run.input;
    let codes = text[table..].split_inclusive([' ', '\n']).take(cell.index());
    table + codes.map(str::len).sum::<usize>()
}

/// Readings that follow one another, by the same calls.
struct Stretch<'a> {
    calls: Vec<&'a Line>,
    start: usize,
    end: usize,
}

/// Which line read which part of the board, up to the first that stopped in the middle of a part.
pub fn board(run: &Watched) -> Option<String> {
    let stretches = stretches(run);
    let rows = run.case.board.grid().rows();
    let text = &run.input;
    let mut ends =
        [0, 1, 1 + rows, 1 + 2 * rows, 1 + 3 * rows].map(|it| run.start_of_line(it)).to_vec();
    ends.push(text.find(' ')? + 1);
    let of_the_board = stretches.iter().take_while(|it| it.start < ends[4]).count();
    let astray = stretches[..of_the_board].iter().position(|stretch| !ends.contains(&stretch.end));
    let letters = stretches.iter().position(|stretch| stretch.end > ends[1]);
    let never_left = of_the_board.checked_sub(1).filter(|_| of_the_board == stretches.len());
    let last = astray.or(never_left).or(letters)?;

    let mut listing = Listing::new(&run.trace);
    let mut near = Vec::new();
    for stretch in &stretches[last.saturating_sub(1)..=last] {
        // A helper that reads for several callers does not say which part is being read.
        let is_shared = |line: &Line| {
            stretches
                .iter()
                .any(|other| other.calls != stretch.calls && other.calls.contains(&line))
        };
        let mut own: Vec<&Line> =
            stretch.calls.iter().copied().filter(|it| !is_shared(it)).collect();
        if own.len() > 1 && own.last() == stretch.calls.last() {
            own.pop(); // The line in `main` only calls the reader.
        }
        let read: Vec<&str> = text.get(stretch.start..stretch.end)?.split_whitespace().collect();
        let read = quote(&shortened(&read.join(" "), MOST_QUOTED));
        listing.add(own.last()?, &format!("read {read}"));
        near.push(*own.last()?);
    }
    if last + 1 == stretches.len() {
        // It read no more, so where it ended matters most.
        near = run.calls_below_main(THE_END);
        near.reverse();
    }
    listing.add_around(near);
    Some(format!("This is how far your lines got with the board:\n{}", listing.text()))
}

fn stretches<'a>(run: &'a Watched) -> Vec<Stretch<'a>> {
    let mut stretches: Vec<Stretch> = Vec::new();
    let is_traced = |reading: &&Reading| run.trace.is_whole_until(reading.time);
    for reading in run.readings.iter().take_while(is_traced) {
        let calls = run.trace.calls_at(reading.time);
        if let Some(last) = stretches.last_mut() {
            last.end = reading.place;
        }
        if stretches.last().is_none_or(|last| last.calls != calls) {
            stretches.push(Stretch { calls, start: reading.place, end: reading.place });
        }
    }
    // We do not see where the very last reading ends, so it counts as one number or row.
    if let Some(last) = stretches.last_mut() {
        let text = &run.input;
        last.end += text[last.end..].split_inclusive([' ', '\n']).next().map_or(0, str::len);
    }
    stretches
}

/// The loop over the queries, for a program that reads too few of them or too many.
pub fn queries(run: &Watched, heading: &str) -> Option<String> {
    let count = run.start_of_line(3 * run.case.board.grid().rows() + 1);
    let reading = run.readings.iter().rfind(|reading| reading.place <= count)?;
    let at_count = run.trace.calls_at(reading.time);
    let at_query = run.start_of_reading(0).map_or(Vec::new(), |time| run.trace.calls_at(time));
    // The loop is in the function where the two stacks part.
    let shared = at_count.iter().rev().zip(at_query.iter().rev()).take_while(|(a, b)| a == b);
    let line = at_count.iter().rev().nth(shared.count())?;
    let mut listing = Listing::new(&run.trace);
    listing.add(line, "read the number of queries");
    listing.add_around([*line]);
    Some(format!("{heading}:\n{}", listing.text()))
}
