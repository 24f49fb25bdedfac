//! The scale and the weights that a sheet's scores are on.

use anyhow::{Context, Result, bail, ensure};

use super::columns::{SCALE, WEIGHTS};
use super::record::Sheet;
use super::row::Row;
use crate::check::grade::cells::numbers::number;
use crate::check::report::scheme::{Scheme, SchemeArgs};
use crate::output::message::quote;

impl Sheet {
    /// The sheet's own scheme, which no flag may contradict. An earlier release's sheet records none,
    /// so there the flags must give it.
    pub fn scheme(&self, flags: &SchemeArgs) -> Result<Scheme> {
        let name = &self.name;
        if let Some(scheme) = self.recorded_scheme()? {
            return flags.confirm(scheme, self.skills).with_context(|| name.clone());
        }
        let scheme = flags.scheme(self.skills)?;
        ensure!(
            scheme.chosen.is_some(),
            "{name} does not record what its scores are out of: give that with --out-of N, and any \
             --weight that you marked with"
        );
        Ok(scheme)
    }

    /// The same for marking again, which needs no flag if the sheet's scores show the usual scale.
    pub fn scheme_for_more(&self, flags: &SchemeArgs) -> Result<Scheme> {
        let given = flags.scheme(self.skills)?;
        if self.recorded_scheme()?.is_none() && self.bears_out(&given) {
            return Ok(given);
        }
        self.scheme(flags)
    }

    /// The scheme that the sheet has now, as well as can be told, when it is about to get a `new` one.
    pub fn scheme_before(&self, new: &Scheme) -> Option<Scheme> {
        let usual = Scheme { weights: vec![1.0; self.skills.len()], chosen: None };
        match self.recorded_scheme() {
            Ok(None) => [new.clone(), usual].into_iter().find(|guess| self.bears_out(guess)),
            recorded => recorded.ok().flatten(),
        }
    }

    /// Whether some score is what the skills beside it come to under this scheme, or none could tell.
    fn bears_out(&self, scheme: &Scheme) -> bool {
        let has_points = |row: &Row| row.proposed(scheme).is_some_and(|proposed| proposed > 0.0);
        let telling: Vec<Row> = self.rows().filter(has_points).collect();
        telling.is_empty() || telling.iter().any(|row| !row.is_decided(scheme))
    }

    fn recorded_scheme(&self) -> Result<Option<Scheme>> {
        let mut rows = self.rows().filter(|row| !row.cell(SCALE).is_empty());
        let Some(first) = rows.next() else { return Ok(None) };
        let mut scheme = self.scheme_in(first)?;
        for row in rows {
            ensure!(
                self.scheme_in(row)?.is_like(&scheme),
                "{}: {} and {} differ in \"{SCALE}\" or \"{WEIGHTS}\", and a sheet has one scheme",
                self.name,
                first.title(),
                row.title()
            );
        }
        // Without --out-of, the scale is 100 and the checker's scores are whole.
        let whole = Scheme { chosen: None, ..scheme.clone() };
        let is_whole = |row: Row| row.proposed(&whole).is_none_or(|it| it.fract() == 0.0);
        if scheme.is_like(&whole) && self.rows().all(is_whole) {
            scheme = whole;
        }
        Ok(Some(scheme))
    }

    fn scheme_in(&self, row: Row) -> Result<Scheme> {
        let cell = row.cell(SCALE);
        // We write no mark between thousands, so `7.125` has three decimals.
        let Some(out_of) = number(cell).filter(|&it| it > 0.0) else {
            let found = quote(cell);
            bail!("{}: expected a number above 0 under \"{SCALE}\", found {found}", row.place());
        };
        Scheme::read(out_of, row.cell(WEIGHTS), self.skills).with_context(|| row.place())
    }
}
