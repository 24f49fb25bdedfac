//! Tells what a student's own lines did in the query that went wrong.

use std::ops::Range;

use checker::{Action, Line, Listing};
use common::quote;

use super::snapshots::Snapshot;
use super::watched::{Member, THE_END, Touch, Watched};
use crate::input::query::Query;
use crate::lesson::board::Board;
use crate::lesson::grid::CellId;
use crate::show::nodes::{Link, SeenNode, Side};

/// The most links that are said to be left as they were.
const MOST_UNTOUCHED: usize = 2;
/// The most nodes that a line is said to read.
const MOST_READ: usize = 4;

/// One query of a watched run.
pub struct Work<'a> {
    run: &'a Watched<'a>,
    /// Counted from 0.
    index: usize,
    span: Range<usize>,
    touches: Vec<Touch<'a>>,
}

impl<'a> Work<'a> {
    /// `None` if the program never came to it, or we cannot tell what it did.
    pub fn on(run: &'a Watched, index: usize) -> Option<Self> {
        let span = run.work_on(index).filter(|span| run.trace.is_whole_until(span.start))?;
        if !run.knows_the_nodes() {
            return None;
        }
        Some(Self { run, index, touches: run.touches(span.clone()), span })
    }

    fn query(&self) -> Query {
        self.run.case.queries[self.index]
    }

    /// Such as `query 1, which joins "ab" to "cd"`.
    fn title(&self) -> String {
        let board = self.run.case.board_after(self.index);
        let word = |cell| quote(&board.word(cell));
        let task = match self.query() {
            Query::Print(cell) => format!("prints {} from {}", word(cell), self.run.name(cell)),
            Query::Reverse(cell) => format!("reverses {} from {}", word(cell), self.run.name(cell)),
            Query::Join(tail, head) => format!("joins {} to {}", word(tail), word(head)),
        };
        format!("query {}, which {task}", self.index + 1)
    }

    fn writes(&self) -> impl DoubleEndedIterator<Item = &Touch<'a>> {
        self.touches.iter().filter(|touch| touch.written.is_some())
    }

    /// For a query that leaves the nodes wrong. The snapshots are from before it and after it.
    pub fn wrong_links(&self, before: &Snapshot, after: &Snapshot) -> Option<String> {
        if !self.run.trace.is_whole_until(self.span.end) {
            return None;
        }
        let right = self.run.case.board_after(self.index + 1);
        let mut listing = Listing::new(&self.run.trace);
        self.note_writes(&mut listing, before, Some(&right));
        let what = match self.writes().next() {
            Some(first) if self.finds_its_nodes() => {
                let callers = self.writes().flat_map(|it| self.run.calls_below_main(it.time + 1));
                listing.add_around(callers);
                format!("{} changed the nodes like this", first.line.function)
            }
            None if self.finds_its_nodes() => {
                self.note_reads(&mut listing);
                listing.add_around(self.run.calls_below_main(self.last_touch()));
                "we saw the nodes read, but not changed".into()
            }
            _ => self.quote_the_way_to_a_node(&mut listing).into(),
        };
        let is_idle = self.touches.is_empty() && before == after;
        let untouched =
            if is_idle { String::new() } else { self.untouched_links(before, after, &right) };
        Some(format!("In {}, {what}:\n{}{untouched}", self.title(), listing.text()))
    }

    /// For a query that prints the wrong word, although the links are right.
    pub fn wrong_printing(&self) -> String {
        let mut listing = Listing::new(&self.run.trace);
        let head = self.run.case.board_after(self.index).head(self.query().cell());
        let first_letter = self.touches.iter().find(|touch| touch.member == Member::Letter);
        let what = match first_letter {
            // The walk to the head has done its part, and is not quoted.
            Some(first) if first.cell == head => {
                let printers = self.run.calls_below_main(first.time + 1);
                let is_printing =
                    |line: &Line| printers.iter().any(|it| it.function == line.function);
                self.note_reads_by(&mut listing, is_printing);
                listing.add_around(printers);
                format!("{} read the nodes like this", first.line.function)
            }
            _ => {
                self.note_reads(&mut listing);
                let readers = self.touches.iter().rev().take(MOST_READ);
                listing.add_around(readers.flat_map(|it| self.run.calls_below_main(it.time + 1)));
                "the nodes were read like this".into()
            }
        };
        let title = self.title();
        format!(
            "The links are right, so look at the printing. In {title}, {what}:\n{}",
            listing.text()
        )
    }

    /// For a query in which the program crashed, gave up or had to be stopped.
    pub fn unfinished(&self, before: &Snapshot) -> String {
        let mut listing = Listing::new(&self.run.trace);
        let calls = self.run.calls_below_main(THE_END);
        self.note_writes(&mut listing, before, None);
        if listing.is_empty() {
            self.note_reads_by(&mut listing, |line| {
                calls.iter().any(|it| it.function == line.function)
            });
        }
        listing.add_around(calls);
        format!(
            "No link is wrong before {}, but the program never gets past that query:\n{}",
            self.title(),
            listing.text()
        )
    }

    /// Whether it starts at a node that the query names. A join must also write to no other.
    pub fn finds_its_nodes(&self) -> bool {
        let Query::Join(tail, head) = self.query() else {
            return self.touches.first().is_some_and(|first| first.cell == self.query().cell());
        };
        !self.touches.is_empty() && self.writes().all(|write| [tail, head].contains(&write.cell))
    }

    fn last_touch(&self) -> usize {
        self.touches.last().map_or(self.span.end, |touch| touch.time + 1)
    }

    /// For a query that goes to the wrong node, or to none, though the links are right.
    pub fn wrong_node(&self) -> String {
        let mut listing = Listing::new(&self.run.trace);
        let what = self.quote_the_way_to_a_node(&mut listing);
        format!("The links are right, but in {}, {what}:\n{}", self.title(), listing.text())
    }

    /// Quotes what led from the query's numbers to a node, and says where that was.
    fn quote_the_way_to_a_node(&self, listing: &mut Listing<'a>) -> &'static str {
        let Some(first) = self.touches.first() else {
            self.quote_the_last_call(listing);
            return "we saw no line touch a node of the board";
        };
        let start = self.run.start_of_reading(self.index).unwrap_or(self.span.start);
        // The calls that are under way by then were only handed the node.
        let mut handed = self.run.trace.calls_at(first.time + 1);
        handed.pop();
        let mut functions: Vec<&Line> = Vec::new();
        for step in self.run.trace.during(start..first.time + 1).iter().rev() {
            if functions.iter().chain(&handed).all(|line| line.function != step.line.function) {
                functions.push(&step.line);
            }
        }
        let is_a_read = first.written.is_none();
        if is_a_read {
            listing.add(first.line, &format!("went to {}", self.run.name(first.cell)));
        }
        listing.add_around(functions);
        if is_a_read {
            "the program goes to another node first"
        } else {
            "the program changes another node"
        }
    }

    /// The last function that did its whole work after the query was read. Without one, the lines that
    /// should have called it.
    fn quote_the_last_call(&self, listing: &mut Listing<'a>) {
        let steps = self.run.trace.during(self.span.clone());
        let last_return = steps.iter().rposition(|step| step.action == Action::Return);
        let call =
            steps[..last_return.unwrap_or(0)].iter().rposition(|step| step.action == Action::Call);
        match call.map(|call| &steps[call..]) {
            Some([call, entry, ..]) => {
                listing.add(&call.line, &format!("called {}", entry.line.function));
                listing.add_around([&*entry.line]);
            }
            _ => listing
                .add_around(steps.iter().min_by_key(|step| step.depth).map(|step| &*step.line)),
        }
    }

    /// With the `right` board, the last write to a member also says what should be there.
    fn note_writes(&self, listing: &mut Listing, before: &Snapshot, right: Option<&Board>) {
        let mut nodes = before.clone();
        for write in self.writes() {
            let Touch { cell, member, written: Some(value), .. } = *write else { continue };
            let name = self.run.name(cell);
            let Member::Link(side) = member else {
                if value as u8 != self.run.case.board.node(cell).letter {
                    listing.add(write.line, &format!("ch of {name} is changed (should stay)"));
                }
                continue;
            };
            let old = side.of(nodes[cell.index()]);
            let new = self.run.link(value);
            *side.of_mut(&mut nodes[cell.index()]) = new;
            let [from, to] = [old, new].map(|link| self.run.target(link));
            let mut note = format!("{} of {name}: {from} → {to}", side.name());

            let last = self.writes().rfind(|other| other.cell == cell && other.member == member);
            if let Some(right) = right.filter(|_| last.is_some_and(|last| last.time == write.time))
            {
                let should = side.of(SeenNode::right(right, cell));
                let verb = if should == side.of(before[cell.index()]) { "stay" } else { "be" };
                if should != new {
                    note += &format!(" (should {verb} {})", self.run.target(should));
                }
            }
            listing.add(write.line, &note);
        }
    }

    fn note_reads(&self, listing: &mut Listing) {
        self.note_reads_by(listing, |_| true);
    }

    fn note_reads_by(&self, listing: &mut Listing, is_wanted: impl Fn(&Line) -> bool) {
        let mut groups: Vec<(&Touch, Vec<CellId>)> = Vec::new();
        for read in self.touches.iter().filter(|it| it.written.is_none() && is_wanted(it.line)) {
            let is_alike = |first: &Touch| first.line == read.line && first.member == read.member;
            match groups.iter_mut().find(|(first, _)| is_alike(first)) {
                Some((_, cells)) if cells.len() > MOST_READ || cells.ends_with(&[read.cell]) => {}
                Some((_, cells)) => cells.push(read.cell),
                None => groups.push((read, vec![read.cell])),
            }
        }
        for (first, cells) in groups {
            let mut names: Vec<String> =
                cells.into_iter().map(|cell| self.run.name(cell)).collect();
            if let Some(one_too_many) = names.get_mut(MOST_READ) {
                *one_too_many = "…".into();
            }
            listing
                .add(first.line, &format!("read {} of {}", first.member.name(), names.join(", ")));
        }
    }

    /// A sentence for each of the first few wrong links to which no write was seen.
    fn untouched_links(&self, before: &Snapshot, after: &Snapshot, right: &Board) -> String {
        let mut sentences = Vec::new();
        for cell in right.grid().cells() {
            for side in [Side::Next, Side::Prev] {
                let is = side.of(after[cell.index()]);
                let should = side.of(SeenNode::right(right, cell));
                let is_written =
                    self.writes().any(|it| it.cell == cell && it.member == Member::Link(side));
                if is == should || is_written || matches!(is, Link::Freed(_)) {
                    continue;
                }
                let link = format!("{} of {}", side.name(), self.run.name(cell));
                let should = self.run.target(should);
                sentences.push(if is == side.of(before[cell.index()]) {
                    format!("Nothing set {link}, which should be {should}.\n")
                } else {
                    format!(
                        "Afterwards {link} is {}, and should be {should}.\n",
                        self.run.target(is)
                    )
                });
            }
        }
        sentences.into_iter().take(MOST_UNTOUCHED).collect()
    }
}
