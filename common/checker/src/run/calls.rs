//! The log that `calls.c` keeps of a run. Its times are counts of ticks.

use std::ops::Range;

/// These are as in `calls.c`.
const MOST_CALLS: usize = 1 << 16;
const CALLS_KEPT: usize = 2000;
const CALL_SIZE: usize = 4;
const POSITION_SIZE: usize = 3;

/// One call of a function of the student's.
pub struct Call {
    /// Its index among the program's [definitions](crate::build::calls::definitions).
    pub function: usize,
    /// The index in the log of the call that made it.
    pub caller: Option<usize>,
    /// How often that function had been called before.
    pub earlier_calls: usize,
    /// It lasts from its start to its return, or else to the end of the run.
    pub time: Range<usize>,
    pub has_returned: bool,
}

impl Call {
    /// Whether its function is called over and over, as one in an endless loop is.
    pub fn is_one_of_many(&self) -> bool {
        self.earlier_calls >= CALLS_KEPT
    }
}

/// How many bytes the program had read and printed, when that was first noticed.
pub struct Position {
    pub time: usize,
    pub read: usize,
    pub printed: usize,
}

pub struct CallLog {
    /// The calls are in the order in which they were made.
    pub calls: Vec<Call>,
    pub positions: Vec<Position>,
    /// When the run ended.
    pub end: usize,
}

impl CallLog {
    /// `None` if the program never began its log, or has damaged it.
    pub fn read(bytes: &[u8], function_count: usize) -> Option<Self> {
        let number = |index: usize| {
            Some(u32::from_ne_bytes(*bytes.get(size_of::<u32>() * index..)?.first_chunk()?) as usize)
        };
        let [end, call_count, position_count] = [number(0)?, number(1)?, number(2)?];
        let first_call = 3;
        let first_position = first_call + CALL_SIZE * MOST_CALLS;

        let call = |index: usize| {
            let field = |offset| number(first_call + CALL_SIZE * index + offset);
            let has_returned = field(3)? != 0;
            Some(Call {
                function: field(0).filter(|&function| function < function_count)?,
                caller: None,
                earlier_calls: field(1)?,
                time: field(2)?..if has_returned { field(3)? } else { end },
                has_returned,
            })
        };
        let position = |index: usize| {
            let field = |offset| number(first_position + POSITION_SIZE * index + offset);
            Some(Position { time: field(0)?, read: field(1)?, printed: field(2)? })
        };
        let mut calls: Vec<Call> = (0..call_count).map(call).collect::<Option<_>>()?;
        let mut under_way: Vec<usize> = Vec::new();
        for index in 0..calls.len() {
            while under_way
                .pop_if(|&mut open| calls[open].time.end < calls[index].time.start)
                .is_some()
            {}
            calls[index].caller = under_way.last().copied();
            under_way.push(index);
        }
        Some(Self {
            calls,
            positions: (0..position_count).map(position).collect::<Option<_>>()?,
            end,
        })
    }

    /// Whether the run ended with thousands of calls under way.
    pub fn is_deep_in_recursion(&self) -> bool {
        self.calls.iter().filter(|call| !call.has_returned).count() >= CALLS_KEPT
    }

    /// When the program was first seen at such a position, or else the end of the run.
    pub fn first_time(&self, is_reached: impl Fn(&Position) -> bool) -> usize {
        self.positions
            .iter()
            .find(|position| is_reached(position))
            .map_or(self.end + 1, |it| it.time)
    }

    /// How many bytes it had read by this time.
    pub fn read_by(&self, time: usize) -> usize {
        let earlier = self.positions.partition_point(|position| position.time <= time);
        self.positions[..earlier].last().map_or(0, |position| position.read)
    }

    /// The times at which it was seen to have read more.
    pub fn reads(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.times_of_growth(|position| position.read)
    }

    /// The times at which it was seen to have printed more.
    pub fn prints(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.times_of_growth(|position| position.printed)
    }

    fn times_of_growth(
        &self,
        bytes: fn(&Position) -> usize,
    ) -> impl DoubleEndedIterator<Item = usize> {
        let has_grown = move |pair: &&[Position]| bytes(&pair[1]) > bytes(&pair[0]);
        self.positions.windows(2).filter(has_grown).map(|pair| pair[1].time)
    }

    /// The index of the innermost call that did something which was first noticed at this time.
    pub fn doer_at(&self, time: usize) -> Option<usize> {
        self.calls.iter().rposition(|call| call.time.start < time && time <= call.time.end)
    }
}
