//! The catalogue of mistakes in point sorters.

checker::catalogue! {
    CutToInt, "difference cut to an int",
        "points that are less than 1 apart are taken to tie. Look for a difference or a distance \
        that is stored in, or returned as, an int.";
    WrongWayRound, "order the wrong way round",
        "an order comes out exactly backwards. x and the distance should increase, and y should \
        decrease: look at which way that comparison faces.";
    OtherDistance, "another measure of distance",
        "the third order is sorted by something other than the straight-line distance from the \
        origin. Look at your formula: both coordinates are squared, and then added.";
    PairsBroken, "x moved without its y",
        "the sort moves one coordinate without the other, and so makes points that were never \
        read. Look at what your swap exchanges.";
    PointLeftOut, "first or last point left out",
        "the first or the last point takes no part. Look at the bounds of each loop, and at the \
        count that the sort is given: the indices run from 0 to 19.";
    ReadsIntegers, "integers read",
        "the coordinates are read, kept or printed as integers, so whole numbers work and \
        fractions do not. Look at their type, and at the formats that read and print them.";
    NotSorted, "order has no effect",
        "the points come out as they were read, or as in the order before, as if this sort had no \
        effect. Look at which comparison it is given, at what that returns, and at which array is \
        printed.",
        is_idle_step: true;
    WantsCommas, "comma expected between x and y",
        "the program reads a point only if a comma stands between its x and its y. The input has \
        a space there, so look at the format that you read with.";
    WantsCount, "count expected first",
        "the program takes the first number for a count of the points. The exam gives none: there \
        are always exactly 20.";
}
