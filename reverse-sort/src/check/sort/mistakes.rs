//! The catalogue of mistakes in point sorters.

use common::check::Mistake;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    CutToInt,
    WrongWayRound,
    OtherDistance,
    PairsBroken,
    PointLeftOut,
    ReadsIntegers,
    WantsCount,
}

pub const MISTAKES: &[Mistake<Model>] = &[
    Mistake {
        model: Model::CutToInt,
        name: "difference cut to an int",
        cause: "points that are less than 1 apart are taken to tie. Look for a difference or a \
            distance that is stored in, or returned as, an int.",
    },
    Mistake {
        model: Model::WrongWayRound,
        name: "order the wrong way round",
        cause: "an order comes out exactly backwards. x and the distance should increase, and y \
            should decrease: look at which way that comparison faces.",
    },
    Mistake {
        model: Model::OtherDistance,
        name: "another measure of distance",
        cause: "the third order is sorted by something other than the straight-line distance \
            from the origin. Look at your formula: both coordinates are squared, and then \
            added.",
    },
    Mistake {
        model: Model::PairsBroken,
        name: "x moved without its y",
        cause: "the sort moves one coordinate without the other, and so makes points that were \
            never read. Look at what your swap exchanges.",
    },
    Mistake {
        model: Model::PointLeftOut,
        name: "first or last point left out",
        cause: "the first or the last point takes no part. Look at the bounds of each loop, and \
            at the count that the sort is given: the indices run from 0 to 19.",
    },
    Mistake {
        model: Model::ReadsIntegers,
        name: "integers read",
        cause: "the coordinates are read, kept or printed as integers, so whole numbers work and \
            fractions do not. Look at their type, and at the formats that read and print them.",
    },
    Mistake {
        model: Model::WantsCount,
        name: "count expected first",
        cause: "the program takes the first number for a count of the points. The exam gives \
            none: there are always exactly 20.",
    },
];
