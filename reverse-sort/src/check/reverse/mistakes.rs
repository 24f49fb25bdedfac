//! The catalogue of mistakes in line reversers.

use common::check::Mistake;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    NewlineReversed,
    TerminatorPrinted,
    FirstLost,
    LastLost,
    ReadsWords,
    ShortBuffer,
    SpacesStripped,
    NeverStops,
    OneLineOnly,
    NoLineBreak,
    NotReversed,
}

pub const MISTAKES: &[Mistake<Model>] = &[
    Mistake {
        model: Model::NewlineReversed,
        name: "newline reversed too",
        cause: "the newline that ends the line is reversed with it, and so comes out first. \
            fgets keeps that newline, and strlen counts it.",
    },
    Mistake {
        model: Model::TerminatorPrinted,
        name: "terminator printed",
        cause: "each answer starts with the string's terminator, which a terminal does not show. \
            Look at the index that you start from: a string of n characters has none at n.",
    },
    Mistake {
        model: Model::FirstLost,
        name: "first character lost",
        cause: "the line's first character never comes out. Look at the index where your loop \
            stops.",
    },
    Mistake {
        model: Model::LastLost,
        name: "last character lost",
        cause: "the line's last character never comes out. Look at the index that you start \
            from, and at whether the newline is taken off twice.",
    },
    Mistake {
        model: Model::ReadsWords,
        name: "words read instead of lines",
        cause: "the program reads one word at a time, and not one line. scanf's %s stops at any \
            space, and skips empty lines.",
    },
    Mistake {
        model: Model::ShortBuffer,
        name: "buffer too short",
        cause: "a long line does not fit your buffer. A line has up to 80 characters, and fgets \
            needs room for its newline and the terminator too.",
    },
    Mistake {
        model: Model::SpacesStripped,
        name: "spaces stripped",
        cause: "spaces are dropped, although they are characters of the line like any other. \
            Look at how you read the line, and at how you take off its newline.",
    },
    Mistake {
        model: Model::NeverStops,
        name: "no stop at the empty line",
        cause: "the program goes on past the empty line. Look at your test for it: after fgets, \
            an empty line still holds its newline.",
    },
    Mistake {
        model: Model::OneLineOnly,
        name: "one line only",
        cause: "the program ends after the first line. It should go on reading until a line is \
            empty.",
    },
    Mistake {
        model: Model::NoLineBreak,
        name: "no line break between answers",
        cause: "nothing ends an answer's line, so the next answer runs into it. Look at what is \
            printed after the last character.",
    },
    Mistake {
        model: Model::NotReversed,
        name: "not reversed",
        cause: "the line comes out as it went in, and its reversal never does. Look at which \
            array you print, and at whether each pair of characters is exchanged twice.",
    },
];
