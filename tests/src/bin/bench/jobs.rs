//! What is measured, and against what.

use anyhow::Result;

use crate::measure::Stage;
use crate::{inputs, waits};

/// Both commands read the file `input` on standard input.
pub struct Job {
    pub name: &'static str,
    pub kind: &'static str,
    pub beside: &'static str,
    pub ours: &'static str,
    pub theirs: &'static str,
    /// Writes what the commands need at a multiple of its usual size, and describes that size.
    pub input: fn(&Stage, usize) -> Result<String>,
    pub agreement: Agreement,
    /// Whether the job has other sizes than its usual one.
    pub scales: bool,
}

/// How the two outputs are confirmed to say the same.
pub enum Agreement {
    Identical,
    /// Both end with the same number of points.
    SamePoints,
    /// Theirs only copies, so ours must equal the output of this command.
    IdenticalTo(&'static str),
    /// Ours holds the first text, and theirs the second.
    Say(&'static str, &'static str),
}

const LESSON: &str = "lesson";
const FAST: &str = "fast path";

const SCORE: Job = Job {
    name: "`boggle score --threads 1`",
    kind: FAST,
    beside: "pointer_trie.c",
    ours: "boggle score --threads 1 --dict list",
    theirs: "./pointer_trie list",
    input: inputs::dice_trays,
    agreement: Agreement::Identical,
    scales: true,
};

const STRANDS: Job = Job {
    name: "`strands`",
    kind: LESSON,
    beside: "strands.c",
    ours: "strands",
    theirs: "./strands",
    input: inputs::one_long_word,
    ..SCORE
};

const PLAIN: Job = Job {
    name: "`reverse --plain`",
    beside: "`dd bs=128k`",
    ours: "reverse-sort reverse --plain",
    theirs: "dd bs=128k",
    input: inputs::ascii_lines,
    agreement: Agreement::IdenticalTo("rev"),
    ..SCORE
};

const CHECK: Job = Job {
    name: "`strands check`, right C",
    kind: "a wait",
    beside: "`oj test -j 2`",
    ours: "strands check right.c",
    theirs: "sh oj.sh right.c",
    input: waits::right_program,
    agreement: Agreement::Say("Passed all", "test success"),
    scales: false,
};

pub const JOBS: &[Job] = &[
    STRANDS,
    Job { name: "`strands --fast`", kind: FAST, ours: "strands --fast", ..STRANDS },
    Job {
        name: "strands_rc.rs",
        kind: "the answer with `Rc`",
        beside: "strands_solution.rs",
        ours: "./strands_rc",
        theirs: "./strands_solution",
        scales: false,
        ..STRANDS
    },
    Job {
        name: "`boggle solve`, cold",
        kind: "a solver, with the lesson's binary search but no scan",
        ours: "boggle solve --dict long-list",
        theirs: "./pointer_trie long-list",
        input: inputs::best_tray,
        agreement: Agreement::SamePoints,
        ..SCORE
    },
    SCORE,
    Job {
        name: "`boggle score --threads 2`",
        ours: "boggle score --threads 2 --dict list",
        ..SCORE
    },
    Job {
        name: "`reverse`",
        kind: LESSON,
        beside: "reverse.c",
        ours: "reverse-sort reverse",
        theirs: "./reverse",
        agreement: Agreement::Identical,
        ..PLAIN
    },
    PLAIN,
    Job {
        name: "`reverse --plain`, accents and CJK",
        beside: "`rev`",
        theirs: "rev",
        input: inputs::unicode_lines,
        agreement: Agreement::Identical,
        ..PLAIN
    },
    Job {
        name: "`sort`",
        kind: "lesson, with fast input and output",
        beside: "points.c",
        ours: "reverse-sort sort",
        theirs: "./points",
        input: inputs::points,
        ..SCORE
    },
    CHECK,
    Job {
        name: "`strands grade`",
        beside: "a loop of `oj test -j 2`",
        ours: "strands grade class --csv marks.csv --feedback feedback --force",
        theirs: "sh loop.sh",
        input: waits::class,
        agreement: Agreement::Say("0 submissions passed", "test success"),
        scales: true,
        ..CHECK
    },
];
