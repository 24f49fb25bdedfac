//! The `sort` command.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use clap::builder::RangedU64ValueParser;
use common::save::save_picture;
use common::{Outcome, Output, Source, note};

use crate::fast::{pipeline, print};
use crate::input::{self, Demands};
use crate::lesson::sort::Point;
use crate::show::calls::sorted_aloud;
use crate::show::iterations::{ensure_few_enough, sorted_in_iterations};
use crate::show::order::Order;
use crate::show::picture::picture;
use crate::show::wording::{DECIMALS, in_full};

#[derive(Args)]
pub struct SortArgs {
    /// The points: x y pairs, CSV, TSV or (x, y) [default: standard input]
    file: Option<PathBuf>,
    /// Demand exactly N points [default: all of a file, or 20 at a terminal]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..=input::MOST_POINTS as u64))]
    count: Option<usize>,
    /// The columns of x and y, counted from 1 [default: as the file shows]
    #[arg(long, value_name = "X,Y", value_parser = two_columns)]
    columns: Option<[usize; 2]>,
    /// Pass over the first N lines of the file
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: u32,
    /// How many decimals to print
    #[arg(long, value_name = "N", default_value_t = DECIMALS, value_parser = RangedU64ValueParser::<usize>::from(0..=350))]
    decimals: usize,
    /// Print only this order
    #[arg(long, value_name = "ORDER")]
    by: Option<Order>,
    /// Also write a picture of the points, numbered in each order
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Show each call of a comparator, with its answer
    #[arg(long)]
    trace: bool,
    /// Show an insertion sort of up to 20 points: each comparison, and each move
    #[arg(long, conflicts_with = "trace")]
    steps: bool,
}

fn two_columns(text: &str) -> Result<[usize; 2], &'static str> {
    let column = |text: &str| text.trim().parse::<u16>().ok()?.checked_sub(1).map(usize::from);
    let columns = text.split_once(',').and_then(|(x, y)| Some([column(x)?, column(y)?]));
    columns
        .filter(|[x, y]| x != y)
        .ok_or("expected two different columns, counted from 1, as in 2,3")
}

pub fn run(args: &SortArgs) -> Result<Outcome> {
    let source = Source::open(args.file.as_deref())?
        .greet("points, each as x y", "reverse-sort -- sort reverse-sort/samples/points.txt");
    let points = if source.is_typed() && args.columns.is_none() && args.skip == 0 {
        input::ask(source, args.count)?
    } else {
        let demands =
            Demands { count: args.count, columns: args.columns, skip: args.skip as usize };
        input::read(source, demands, note)?
    };
    if args.steps {
        ensure_few_enough(&points)?;
    }
    let orders = if args.by.is_some() { args.by.as_slice() } else { &Order::ALL };
    if let Some(path) = &args.svg {
        save_picture(path, &picture(&points, orders)?, args.file.as_deref())?;
    }
    let mut twins = None;
    let mut write = |order: Order, sorted: &[Point]| {
        if order == Order::X {
            twins = print::twins(sorted, args.decimals);
        }
        write_section(order, sorted, args.decimals)
    };
    if args.trace || args.steps {
        let watched_sort = if args.steps { sorted_in_iterations } else { sorted_aloud };
        for &order in orders {
            write(order, &watched_sort(order, &points)?)?;
        }
    } else {
        pipeline::each_sorted(&points, orders, write)?;
    }
    if !orders.contains(&Order::X) {
        twins = print::twins(&Order::X.sort(&points), args.decimals);
    }
    if let Some((a, b)) = twins {
        let [a, b] = [a, b].map(in_full);
        note(format_args!("note: {a} and {b} print alike; --decimals N prints more digits"));
    }
    Ok(Outcome::Success)
}

fn write_section(order: Order, points: &[Point], decimals: usize) -> io::Result<()> {
    writeln!(Output, "{}", order.heading())?;
    let mut text = Vec::new();
    for some in points.chunks(8192) {
        print::format_lines(some, decimals, &mut text);
        Output.write_all(&text)?;
    }
    Ok(())
}
