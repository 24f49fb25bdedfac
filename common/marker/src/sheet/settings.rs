//! The seed, cases and time-out that each row was marked with, so that marking again uses the same.

use anyhow::{Context, Result};
use checker::batch::Suite;
use common::{parse_seconds, quote};

use super::columns::SETTINGS;
use super::record::Sheet;
use super::row::SheetRow;

impl Sheet {
    pub(super) fn set_suite(&mut self, index: usize, Suite { seed, cases, timeout }: Suite) {
        let mut text = format!("seed={seed} | cases={cases}");
        if let Some(timeout) = timeout {
            text += &format!(" | timeout={}", timeout.as_secs_f64());
        }
        self.set(index, SETTINGS, &text);
    }

    /// The suite that most rows were marked with. A late-comer gets that one.
    pub fn usual_suite(&self) -> Result<Suite> {
        let suites = self.rows().filter_map(|row| row.suite().transpose());
        let suites: Vec<Suite> = suites.collect::<Result<_>>()?;
        let uses = |suite: &&Suite| suites.iter().filter(|other| other == suite).count();
        Ok(suites.iter().rev().max_by_key(uses).copied().unwrap_or_default())
    }
}

impl SheetRow<'_> {
    /// `None` if the row records none.
    pub fn suite(self) -> Result<Option<Suite>> {
        let cell = self.cell(SETTINGS);
        if cell.is_empty() {
            return Ok(None);
        }
        let suite = suite_of(cell.split('|'), '=').with_context(|| {
            format!(
                "{}: expected \"seed=1 | cases=100 | timeout=5\" or the like under \"{SETTINGS}\", found {}",
                self.place(),
                quote(cell)
            )
        });
        suite.map(Some)
    }
}

/// Each setting is a name, the `sign` and a value.
pub(super) fn suite_of<'a>(settings: impl Iterator<Item = &'a str>, sign: char) -> Option<Suite> {
    let mut suite = Suite::default();
    for setting in settings {
        let (name, value) = setting.trim().split_once(sign)?;
        match name.trim().to_lowercase().as_str() {
            "seed" => suite.seed = value.trim().parse().ok()?,
            "cases" => suite.cases = value.trim().parse().ok()?,
            "timeout" => suite.timeout = Some(parse_seconds(value.trim()).ok()?),
            _ => return None,
        }
    }
    Some(suite)
}
