//! The catalogue of mistakes in line reversers.

checker::catalogue! {
    NewlineReversed, "newline reversed too",
        "the newline that ends the line is reversed with it, and so comes out first. A line that \
        is read whole still holds its newline, so take that off first.";
    TerminatorPrinted, "terminator printed",
        "each answer starts with the string's terminator, which a terminal does not show. Look at \
        the index that you start from: a string of n characters has none at n.";
    FirstLost, "first character lost",
        "the line's first character never comes out. Look at the index where your loop stops.";
    LastLost, "last character lost",
        "the line's last character never comes out. Look at the index that you start from, and at \
        whether the newline is taken off twice.";
    ReadsWords, "words read instead of lines",
        "the program reads one word at a time, and not one line. Reading a word stops at any \
        space, and skips empty lines.";
    ShortBuffer, "buffer too short",
        "a long line does not fit your buffer. A line has up to 80 characters, and there must be \
        room for its newline and the terminator too.";
    NoRoomForTerminator, "no room for the terminator",
        "a block is made just as long as the line, even a short one, and then the place after \
        its end is used. A string of n characters needs n + 1 places, the last for its terminator.";
    ReadsAhead, "input read ahead and thrown away",
        "the lines after the first are lost, unless they are typed one at a time. Your way of \
        reading takes in more than one line at once, so look at what becomes of the rest. A reader \
        that is made anew for each line throws it away.";
    SpacesStripped, "spaces stripped",
        "spaces are dropped, although they are characters of the line like any other. Look at how \
        you read the line, and at how you take off its newline.";
    NeverStops, "no stop at the empty line",
        "the program goes on past the empty line. If you have written a test for it, look at \
        whether the line still holds its newline by then.";
    OneLineOnly, "one line only",
        "the program ends after the first line. It should go on \
        reading until a line is empty.",
        is_idle_step: true;
    NoLineBreak, "no line break between answers",
        "nothing ends an answer's line, so the next answer runs into it. Look at what is printed \
        after the last character.";
    PastTheMiddle, "swaps past the middle",
        "your loop goes one step past the middle of the line, so in a line of even length the two \
        middle characters are exchanged twice. Look at where it stops.";
    NotReversed, "not reversed",
        "the line comes out as it went in, so your reversal has no effect. Look at \
        which array you print, and at whether your loop goes on past the middle, \
        which exchanges each pair of characters twice.",
        is_idle_step: true;
}
