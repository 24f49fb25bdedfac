//! The catalogue of mistakes in Strands programs. A wrong link is not in it: we watch the line that
//! writes one.

checker::catalogue! {
    PrintsFromCell, "prints from the queried cell",
        "you print from the cell in the query, and not from the start of its word. Look at where \
        printing begins.";
    StoresHead, "stores the new head in the grid",
        "after a reversal you store the new head in the queried cell of the grid. That cell then \
        stands for another cell's node, so a join links the wrong letter, and a node may be freed \
        twice.";
    ReversalIdle, "reversal has no effect",
        "your reversal has no effect: the word prints just as it did before. Look at whether the \
        query reaches it, and at which nodes it changes.",
        is_idle_step: true;
    JoinIdle, "join has no effect",
        "your join has no effect: both words print just as they did before. Look at whether the \
        query reaches it, and at which nodes it changes.",
        is_idle_step: true;
    WrongDirections, "wrong direction table",
        "a direction code leads to the wrong neighbour. Compare your tables of row and column \
        steps, code by code, with the assignment's diagram.";
    MixesRowsAndColumns, "rows and columns mixed",
        "rows and columns are mixed up. Look at each loop's bound, each allocation's size, and the \
        order of the two indices.";
    LinksNeverCleared, "links never cleared",
        "something was used that had never been set, since malloc does not clear memory. Look at \
        what each member holds in a new node, and at prev and next when a code is -1.";
    IndexMinusOne, "index -1",
        "the code -1 is used as an index into a direction table. It means that there is no link, \
        and a one-letter word has it in both tables.";
    NewlineAsLetter, "newline read as a letter",
        "the newline before a row is taken for a letter, so all that follows is misread. scanf's \
        \"%c\" takes any character, and unlike \"%d\" it skips no white space first.";
    RowBufferShort, "row buffer too short",
        "the array that a row of letters is read into is too short. A row has up to 100 letters, \
        and a string needs one more place for its terminator.";
    WordBufferShort, "word buffer too short",
        "the array that a word is copied into is too short. One word can fill the whole board, and \
        a string needs one more place for its terminator.";
    ExtraText, "extra prompts",
        "your words are right, but there is other text around them, such as a prompt or a label. \
        The assignment allows only the words, one to a line.";
}
