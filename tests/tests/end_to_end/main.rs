//! The three programs as their users run them: from a shell, on a terminal and beside C.
#![cfg(unix)]

mod advice;
mod baselines;
mod catalogue;
mod checker;
mod debuggers;
mod debugging;
mod decisions;
mod docs;
mod doubts;
mod downloads;
mod evidence;
mod gate;
mod generate;
mod grade;
mod handed_in;
mod limits;
mod marks;
mod nodes;
mod old_sheets;
mod oracle;
mod other_computers;
mod our_trouble;
mod pipes;
mod reports;
mod right_programs;
mod sandbox;
mod shell;
mod slips;
mod styles;
mod terminal;
mod tracing;
mod truth;
mod unruly;
mod uploads;
mod writing;
