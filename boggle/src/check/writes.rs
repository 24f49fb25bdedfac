//! Finds the lines of a student's loader that last wrote to a node.

use checker::{Action, Line, Listing, Step, Trace};
use common::counted;

use super::list::{Fault, Field, List, Node};
use crate::lesson::dictionary::NODE_SIZE;

/// A larger value in a node is an address, and no count.
const LARGEST_COUNT: i64 = 100_000;

/// The steps of `ReadDictionary`, and the list that they made.
pub struct Loading<'a> {
    trace: &'a Trace,
    list: &'a List<'a>,
}

impl<'a> Loading<'a> {
    /// `None` unless every step was seen.
    pub fn of(trace: &'a Trace, list: &'a List) -> Option<Self> {
        trace.is_whole_until(list.loaded_at).then_some(Self { trace, list })
    }

    fn steps(&self) -> &'a [Step] {
        self.trace.during(0..self.list.loaded_at)
    }

    fn last_write(&self, is_wanted: impl Fn(u64) -> bool) -> Option<(&'a Step, u64)> {
        self.steps().iter().rev().find_map(|step| match step.action {
            Action::Write { address, value } if is_wanted(address) => Some((step, value)),
            _ => None,
        })
    }

    /// The line that last wrote the wrong field, those that wrote the rest of its node, and the lines
    /// around them.
    pub fn lines_behind(&self, fault: &Fault) -> String {
        let mut listing = Listing::new(self.trace);
        let mut near = Vec::new();
        let mut unwritten = String::new();
        if let Some(node) = self.list.nodes.get(fault.node) {
            let mut fields =
                vec![fault.field, Field::Next, Field::Word(node.words.len().saturating_sub(1))];
            fields.truncate(if fault.is_a_changed_word { 1 } else { fields.len() });
            fields.dedup();
            for field in fields {
                let name = format!("{field} of node {}", fault.node + 1);
                let Some((step, value)) =
                    self.last_write(|address| address == node.address_of(field))
                else {
                    if field == Field::Next && field == fault.field {
                        unwritten = format!("We saw no line set {name}.\n");
                    }
                    continue;
                };
                let to = if value == 0 { ", to NULL" } else { "" };
                listing.add(&step.line, &format!("last set {name}{to}"));
                near.extend(self.trace.calls_at(step.time + 1));
                if field == fault.field && fault.is_a_changed_word {
                    near.extend(self.function_that_returned_before(step));
                }
            }
            if let Some((step, _)) = self.last_write(|address| node.has_other_member_at(address)) {
                near.push(&step.line);
            }
        }
        if near.is_empty() {
            near = self.trace.calls_at(self.list.loaded_at);
        }
        listing.add_around(near);
        listing.text() + &unwritten
    }

    /// The end of the function whose result a step stores, if it stores one.
    fn function_that_returned_before(&self, step: &Step) -> Option<&'a Line> {
        let before = self.trace.during(0..step.time).iter().rfind(|it| it.line != step.line)?;
        (before.action == Action::Return).then_some(&before.line)
    }

    /// A number that the search read in a node, which fits neither its words nor its size. We do not
    /// know the member's name, but it is most often a count.
    pub fn odd_number(&self, has_compared: bool) -> Option<String> {
        let search = self.trace.during(self.list.loaded_at..usize::MAX);
        search.iter().find_map(|step| {
            let Action::Read(address) = step.action else { return None };
            let holds_it = |(_, node): &(usize, &Node)| node.has_other_member_at(address);
            let (number, node) = (1..).zip(&self.list.nodes).find(holds_it)?;
            let (write, value) = self.last_write(|written| written == address)?;
            let words = node.words.len();
            let value = i64::from(u32::try_from(value).ok()? as i32);
            // A node may keep the index of its last word, if that gets the search anywhere.
            let is_last_index = has_compared && value + 1 == words as i64;
            let is_a_count = [words, NODE_SIZE].contains(&(value as usize));
            if value.abs() > LARGEST_COUNT || is_a_count || is_last_index {
                return None;
            }
            let mut listing = Listing::new(self.trace);
            listing.add(&write.line, &format!("last set it, to {value}"));
            let first = self.steps().iter().find(
                |it| matches!(it.action, Action::Write { address: at, .. } if at == address),
            )?;
            listing.add(&first.line, "");
            listing.add_around(self.trace.calls_at(write.time + 1));
            Some(format!(
                "Node {number} holds {}, but {} reads the number {value} in it:\n{}",
                counted(words, "word"),
                step.line,
                listing.text()
            ))
        })
    }
}
