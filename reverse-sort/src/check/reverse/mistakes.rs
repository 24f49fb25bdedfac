//! The catalogue of mistakes in line reversers.

common::catalogue! {
    NewlineReversed, "newline reversed too",
        "the newline that ends the line is reversed with it, and so comes out first. fgets keeps \
        that newline, and strlen counts it.";
    TerminatorPrinted, "terminator printed",
        "each answer starts with the string's terminator, which a terminal does not show. Look at \
        the index that you start from: a string of n characters has none at n.";
    FirstLost, "first character lost",
        "the line's first character never comes out. Look at the index where your loop stops.";
    LastLost, "last character lost",
        "the line's last character never comes out. Look at the index that you start from, and at \
        whether the newline is taken off twice.";
    ReadsWords, "words read instead of lines",
        "the program reads one word at a time, and not one line. scanf's %s stops at any space, \
        and skips empty lines.";
    ShortBuffer, "buffer too short",
        "a long line does not fit your buffer. A line has up to 80 characters, and fgets needs \
        room for its newline and the terminator too.";
    SpacesStripped, "spaces stripped",
        "spaces are dropped, although they are characters of the line like any other. Look at how \
        you read the line, and at how you take off its newline.";
    NeverStops, "no stop at the empty line",
        "the program goes on past the empty line. Look at your test for it: after fgets, an empty \
        line still holds its newline.";
    OneLineOnly, "one line only",
        "the program ends after the first line. It should go on reading until a line is empty.";
    NoLineBreak, "no line break between answers",
        "nothing ends an answer's line, so the next answer runs into it. Look at what is printed \
        after the last character.";
    NotReversed, "not reversed",
        "the line comes out as it went in, and its reversal never does. Look at which array you \
        print, and at whether each pair of characters is exchanged twice.";
}
