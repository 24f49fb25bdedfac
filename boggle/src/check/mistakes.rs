//! The catalogue of mistakes in Boggle dictionaries.

checker::catalogue! {
    LastNodeFull, "last node taken as full",
        "lists that fill their nodes exactly work, and others fail in their last node. Look at how you \
        know where that node's words end.";
    FirstWordLost, "node's first word lost",
        "the first word of a node is never found. Look at the index where your search starts, and \
        at the test that moves the scan on to the next node.";
    LastWordLost, "node's last word lost",
        "the last word of a node is never found. Look at the index where your search ends, and at \
        what the scan does when the word equals a node's last.";
    NewlineKept, "newline kept on each word",
        "each word is stored with its newline, so it never equals the word that is looked up. A \
        line that is read whole still holds its newline.";
    NoRoomForTerminator, "no room for the terminator",
        "each word is copied into a block that is one byte too short. strlen does not count the \
        terminator that ends a string.";
    NotCopied, "words not copied",
        "the list keeps the address of the array that each word is read into, and no copy. The next \
        word overwrites that array, so a word that is to be kept needs memory of its own.";
    PrefixesAccepted, "prefixes accepted",
        "only the start of a word is compared, so a part of a word passes for the whole. Look at \
        how many characters your comparison takes in.";
    NeverFinds, "look-up finds nothing",
        "your look-up finds no word at all.",
        is_idle_step: true;
    FirstNodeOnly, "first node only",
        "only the first node's words are found, and no word of a later node.",
        is_idle_step: true;
    LinearSearch, "linear search",
        "the words are compared one after another. The lab asks for a scan that passes whole \
        nodes, and then a binary search within one.";
    NodesNotFilled, "nodes not filled",
        "a new node is started before the last one holds 1,000 words. Look at the size of the \
        array, and at when the loader makes a node.";
}
