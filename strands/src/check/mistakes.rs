//! The catalogue of mistakes in Strands programs.

use common::check::Mistake;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    JoinForgetsPrev,
    JoinForgetsNext,
    ReverseForgetsPrev,
    ReverseForgetsNext,
    ReverseLeavesRing,
    PrintsFromCell,
    ReversesFromCell,
    SwapsLetters,
    StoresHead,
    ChangesCopy,
    WrongDirections,
    MixesRowsAndColumns,
    LinksNeverCleared,
    IndexMinusOne,
    RowBufferShort,
    WordBufferShort,
    ExtraText,
}

pub const MISTAKES: &[Mistake<Model>] = &[
    Mistake {
        model: Model::JoinForgetsPrev,
        name: "join forgets prev",
        cause: "your join sets the first word's next, but not the second word's prev. The joined \
            word prints whole from its first half only.",
    },
    Mistake {
        model: Model::JoinForgetsNext,
        name: "join forgets next",
        cause: "your join sets the second word's prev, but not the first word's next. Printing \
            finds the head, then stops where the two words meet.",
    },
    Mistake {
        model: Model::ReverseForgetsPrev,
        name: "reversal forgets prev",
        cause: "your reversal turns each node's next round, but leaves its prev as it was. The \
            walk to the head then ends at the old first letter.",
    },
    Mistake {
        model: Model::ReverseForgetsNext,
        name: "reversal forgets next",
        cause: "your reversal turns each node's prev round, but leaves its next as it was. \
            Printing finds the new head, and cannot go on from it.",
    },
    Mistake {
        model: Model::ReverseLeavesRing,
        name: "reversal leaves a ring",
        cause: "after your reversal two letters point at each other, so a walk along the word \
            never ends. Look at the links of its first and last node, and at what the link that \
            takes you onward holds by the time you follow it.",
    },
    Mistake {
        model: Model::PrintsFromCell,
        name: "prints from the queried cell",
        cause: "you print from the cell in the query, and not from the start of its word. Look \
            at where printing begins, and at whether prev is ever set.",
    },
    Mistake {
        model: Model::ReversesFromCell,
        name: "reverses from the queried cell",
        cause: "you reverse from the cell in the query, so the letters before it are left out. \
            Look at where the reversal begins.",
    },
    Mistake {
        model: Model::SwapsLetters,
        name: "swaps letters instead of links",
        cause: "your reversal moves the letters between cells, and leaves the links alone. That \
            prints well, but a later join finds the wrong ends: the letters must stay where \
            they are.",
    },
    Mistake {
        model: Model::StoresHead,
        name: "stores the new head in the grid",
        cause: "after a reversal you store the new head in the queried cell of the grid. That \
            cell then stands for another cell's node, so a join links the wrong letter, and \
            a node may be freed twice.",
    },
    Mistake {
        model: Model::ChangesCopy,
        name: "changes a copy",
        cause: "a reversal or a join does not reach the board's own nodes, as if it changed a \
            copy. Look for a node that is assigned or passed by value, and not through a \
            pointer.",
    },
    Mistake {
        model: Model::WrongDirections,
        name: "wrong direction table",
        cause: "a direction code leads to the wrong neighbour. Compare your tables of row and \
            column steps, code by code, with the assignment's diagram.",
    },
    Mistake {
        model: Model::MixesRowsAndColumns,
        name: "rows and columns mixed",
        cause: "rows and columns are mixed up. Look at each loop's bound, each allocation's \
            size, and the order of the two indices.",
    },
    Mistake {
        model: Model::LinksNeverCleared,
        name: "links never cleared",
        cause: "a pointer was followed that had never been set, since malloc does not clear \
            memory. Look at what prev and next hold in a new node, and when a code is -1.",
    },
    Mistake {
        model: Model::IndexMinusOne,
        name: "index -1",
        cause: "the code -1 is used as an index into a direction table. It means that there is \
            no link, and a one-letter word has it in both tables.",
    },
    Mistake {
        model: Model::RowBufferShort,
        name: "row buffer too short",
        cause: "the array that a row of letters is read into is too short. A row has up to 100 \
            letters, and a string needs one more place for its terminator.",
    },
    Mistake {
        model: Model::WordBufferShort,
        name: "word buffer too short",
        cause: "the array that a word is copied into is too short. One word can fill the whole \
            board, and a string needs one more place for its terminator.",
    },
    Mistake {
        model: Model::ExtraText,
        name: "extra prompts",
        cause: "your words are right, but there is other text around them, such as a prompt or a \
            label. The assignment allows only the words, one to a line.",
    },
];
