//! Lists the students in doubt by cause, with the flags that release them.

use std::collections::BTreeMap;

use super::gate::Hold;
use super::lists::list;
use crate::class::choice::only_flags;
use crate::class::roster::Student;

#[derive(Default)]
pub struct Holds(BTreeMap<Hold, Vec<Held>>);

struct Held {
    /// An index in the class.
    student: usize,
    /// What is particular to them, which may be nothing.
    detail: String,
}

impl Holds {
    pub fn add(&mut self, hold: Hold, student: usize, detail: String) {
        self.0.entry(hold).or_default().push(Held { student, detail });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `opening` starts each heading, as "Held back" does. A command that has made an upload `needs_force`
    /// to make another.
    pub fn with_advice(&self, opening: &str, students: &[Student], needs_force: bool) -> String {
        let mut text = String::new();
        for (hold, held) in &self.0 {
            text += &list(&format!("{opening}, because {}", hold.cause()), lines(held, students));
            let flags = only_flags(students, held.iter().map(|it| it.student), needs_force);
            text += &format!("{}\n    {flags}\n", hold.advice());
        }
        text
    }

    pub fn as_let_through(&self, students: &[Student]) -> String {
        let group = |(hold, held): (&Hold, &Vec<Held>)| {
            list(&format!("Let through, though {}", hold.cause()), lines(held, students))
        };
        self.0.iter().map(group).collect()
    }
}

fn lines(held: &[Held], students: &[Student]) -> Vec<String> {
    let line = |Held { student, detail }: &Held| {
        let title = students[*student].title();
        if detail.is_empty() { title } else { format!("{title}: {detail}") }
    };
    held.iter().map(line).collect()
}
