//! `boggle deal`

use std::io::Write;

use anyhow::Result;
use common::{Outcome, Output, Random};

use crate::game::tray::Tray;

#[derive(clap::Args)]
pub struct Args {
    /// How many trays
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    dice: Dice,
}

#[derive(clap::Args, PartialEq)]
pub struct Dice {
    /// Deal the same every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Tiles on each side of a dealt tray
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=32))]
    size: u8,
}

impl Dice {
    /// Deals another tray on each call.
    pub fn dealer(&self) -> impl FnMut() -> Tray {
        let mut random = self.seed.map_or_else(Random::unseeded, Random::new);
        move || Tray::deal(self.size.into(), &mut random)
    }
}

pub fn run(args: &Args) -> Result<Outcome> {
    let mut deal = args.dice.dealer();
    for _ in 0..args.count {
        writeln!(Output, "{}", deal().tiles())?;
    }
    Ok(Outcome::Success)
}
