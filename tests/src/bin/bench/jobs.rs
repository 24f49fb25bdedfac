//! What is measured, and against what.

use anyhow::Result;

use crate::inputs;
use crate::measure::Stage;

/// Both commands read the file `input` on standard input.
pub struct Job {
    pub name: &'static str,
    pub beside: &'static str,
    pub ours: &'static str,
    pub theirs: &'static str,
    /// Writes `input` at a multiple of its usual size, and describes that size.
    pub input: fn(&Stage, usize) -> Result<String>,
    pub agreement: Agreement,
    /// How many times as fast ours should be.
    pub target: f64,
}

/// How the two outputs are confirmed to say the same.
pub enum Agreement {
    Identical,
    /// Both end with the same number of points.
    SamePoints,
    /// Theirs only copies, so ours must equal the output of this command.
    IdenticalTo(&'static str),
}

const SCORE: Job = Job {
    name: "`boggle score --threads 1`",
    beside: "pointer_trie.c",
    ours: "boggle score --threads 1 --dict list",
    theirs: "./pointer_trie list",
    input: inputs::dice_trays,
    agreement: Agreement::Identical,
    target: 2.5,
};

pub const JOBS: [Job; 8] = [
    SCORE,
    Job {
        name: "`boggle score --threads 2`",
        ours: "boggle score --threads 2 --dict list",
        target: 4.5,
        ..SCORE
    },
    Job {
        name: "`boggle solve`, cold",
        ours: "boggle solve --dict long-list",
        theirs: "./pointer_trie long-list",
        input: inputs::best_tray,
        agreement: Agreement::SamePoints,
        target: 5.0,
        ..SCORE
    },
    Job {
        name: "`strands`",
        beside: "strands.c",
        ours: "strands",
        theirs: "./strands",
        input: inputs::one_long_word,
        agreement: Agreement::Identical,
        target: 2.0,
    },
    Job {
        name: "`reverse`",
        beside: "reverse.c",
        ours: "reverse-sort reverse",
        theirs: "./reverse",
        input: inputs::ascii_lines,
        agreement: Agreement::Identical,
        target: 4.0,
    },
    Job {
        name: "`reverse --plain`",
        beside: "`dd bs=128k`",
        ours: "reverse-sort reverse --plain",
        theirs: "dd bs=128k",
        input: inputs::ascii_lines,
        agreement: Agreement::IdenticalTo("rev"),
        target: 1.0 / 2.5,
    },
    Job {
        name: "`reverse --plain`, accents and CJK",
        beside: "`rev`",
        ours: "reverse-sort reverse --plain",
        theirs: "rev",
        input: inputs::unicode_lines,
        agreement: Agreement::Identical,
        target: 3.0,
    },
    Job {
        name: "`sort`",
        beside: "points.c",
        ours: "reverse-sort sort",
        theirs: "./points",
        input: inputs::points,
        agreement: Agreement::Identical,
        target: 6.0,
    },
];
