//! The catalogue of mistakes in Boggle dictionaries.

use common::check::Mistake;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    LastNodeFull,
    FirstWordLost,
    LastWordLost,
    WordDropped,
    SearchStopsEarly,
    NewlineKept,
    NoRoomForTerminator,
    PrefixesAccepted,
    LinearSearch,
    NodesNotFilled,
}

pub const MISTAKES: &[Mistake<Model>] = &[
    Mistake {
        model: Model::LastNodeFull,
        name: "last node taken as full",
        cause: "the last node is treated as full, or never linked in: lists that fill their \
            nodes exactly work, and others fail there. Look at how you know where that \
            node's words end.",
    },
    Mistake {
        model: Model::FirstWordLost,
        name: "node's first word lost",
        cause: "the first word of a node is never found. Look at the index where your search \
            starts, and at the test that moves the scan on to the next node.",
    },
    Mistake {
        model: Model::LastWordLost,
        name: "node's last word lost",
        cause: "the last word of a node is never found. Look at the index where your search \
            ends, and at what the scan does when the word equals a node's last.",
    },
    Mistake {
        model: Model::WordDropped,
        name: "word dropped when a node fills",
        cause: "one word goes missing each time a node fills up. Look at what the loader does \
            with the word that it has just read when it starts a new node.",
    },
    Mistake {
        model: Model::SearchStopsEarly,
        name: "binary search stops early",
        cause: "the binary search gives up while one word is still left to try. Look at the \
            loop's condition, and at whether `high` is the last place left or the one after \
            it.",
    },
    Mistake {
        model: Model::NewlineKept,
        name: "newline kept on each word",
        cause: "each word is stored with its newline, so it never equals the word that is looked \
            up. fgets keeps the newline.",
    },
    Mistake {
        model: Model::NoRoomForTerminator,
        name: "no room for the terminator",
        cause: "each word is copied into a block that is one byte too short. strlen does not \
            count the terminator that ends a string.",
    },
    Mistake {
        model: Model::PrefixesAccepted,
        name: "prefixes accepted",
        cause: "only the start of a word is compared, so a part of a word passes for the whole. \
            Look at how many characters your comparison takes in.",
    },
    Mistake {
        model: Model::LinearSearch,
        name: "linear search",
        cause: "the words are compared one after another. The lab asks for a scan that passes \
            whole nodes, and then a binary search within one.",
    },
    Mistake {
        model: Model::NodesNotFilled,
        name: "nodes not filled",
        cause: "a new node is started before the last one holds 1,000 words. Look at the size of \
            the array, and at when the loader makes a node.",
    },
];
