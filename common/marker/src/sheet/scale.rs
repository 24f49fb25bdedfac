//! The scale and the weights that a sheet's scores are on.

use anyhow::{Context, Result, bail, ensure};
use checker::batch::{Scheme, SchemeArgs};
use common::quote;

use super::columns::{SCALE, WEIGHTS};
use super::record::Sheet;
use super::row::SheetRow;
use crate::cells::numbers::number;

impl Sheet {
    /// The sheet's own scheme, which no flag may contradict. An earlier release's sheet records none,
    /// so there the flags must give it.
    pub fn scheme(&self, flags: &SchemeArgs) -> Result<Scheme> {
        let name = &self.name;
        if let Some(scheme) = self.recorded_scheme()? {
            return confirm(flags, scheme).with_context(|| name.clone());
        }
        let scheme = flags.applied_to(Scheme::usual(self.skills))?;
        ensure!(
            scheme.chosen.is_some(),
            "{name} does not record what its scores are out of: give that with --out-of N, and any \
             --weight that you marked with"
        );
        Ok(scheme)
    }

    /// The same for marking again, which needs no flag if the sheet's scores show the usual scale.
    pub fn scheme_for_more(&self, flags: &SchemeArgs) -> Result<Scheme> {
        let given = flags.applied_to(Scheme::usual(self.skills))?;
        if self.recorded_scheme()?.is_none() && self.bears_out(&given) {
            return Ok(given);
        }
        self.scheme(flags)
    }

    /// The scheme that the sheet has now, as well as can be told, when it is about to get a `new` one.
    pub fn scheme_before(&self, new: &Scheme) -> Option<Scheme> {
        let usual = Scheme::usual(self.skills);
        match self.recorded_scheme() {
            Ok(None) => [new.clone(), usual].into_iter().find(|guess| self.bears_out(guess)),
            recorded => recorded.ok().flatten(),
        }
    }

    /// Whether some score is what the skills beside it come to under this scheme, or none could tell.
    fn bears_out(&self, scheme: &Scheme) -> bool {
        let has_points =
            |row: &SheetRow| row.proposed(scheme).is_some_and(|proposed| proposed > 0.0);
        let telling: Vec<SheetRow> = self.rows().filter(has_points).collect();
        telling.is_empty() || telling.iter().any(|row| !row.is_decided(scheme))
    }

    fn recorded_scheme(&self) -> Result<Option<Scheme>> {
        let mut rows = self.rows().filter(|row| !row.cell(SCALE).is_empty());
        let Some(first) = rows.next() else { return Ok(None) };
        let mut scheme = self.scheme_in(first)?;
        for row in rows {
            ensure!(
                is_like(&self.scheme_in(row)?, &scheme),
                "{}: {} and {} differ in \"{SCALE}\" or \"{WEIGHTS}\", and a sheet has one scheme",
                self.name,
                first.title(),
                row.title()
            );
        }
        // Without --out-of, the scale is 100 and the checker's scores are whole.
        let whole = Scheme { chosen: None, ..scheme.clone() };
        let is_whole = |row: SheetRow| row.proposed(&whole).is_none_or(|it| it.fract() == 0.0);
        if is_like(&scheme, &whole) && self.rows().all(is_whole) {
            scheme = whole;
        }
        Ok(Some(scheme))
    }

    fn scheme_in(&self, row: SheetRow) -> Result<Scheme> {
        let cell = row.cell(SCALE);
        // We write no mark between thousands, so `7.125` has three decimals.
        let Some(out_of) = number(cell).filter(|&it| it > 0.0) else {
            let found = quote(cell);
            bail!("{}: expected a number above 0 under \"{SCALE}\", found {found}", row.place());
        };
        let scheme = Scheme { chosen: Some(out_of), ..Scheme::usual(self.skills) };
        scheme.reweighted(row.cell(WEIGHTS).split('|')).with_context(|| row.place())
    }
}

/// The scheme that a sheet records, unless a flag contradicts it.
fn confirm(flags: &SchemeArgs, recorded: Scheme) -> Result<Scheme> {
    let given = flags.applied_to(recorded.clone())?;
    let (own, other) = (recorded.out_of(), given.out_of());
    ensure!(own == other, "its scores are out of {own}, so leave out --out-of {other}");
    let weights = weights_as_text(&recorded);
    ensure!(given.weights == recorded.weights, "its weights are {weights}, so leave out --weight");
    Ok(given)
}

/// Such as `printing=1 | joining=2`. It has nothing that a spreadsheet takes for a separator.
pub fn weights_as_text(scheme: &Scheme) -> String {
    let weighted = scheme.skills.iter().zip(&scheme.weights);
    let each: Vec<String> =
        weighted.map(|(skill, weight)| format!("{}={weight}", skill.0)).collect();
    each.join(" | ")
}

/// Whether the two have one scale and the same weights. They may round differently.
pub fn is_like(a: &Scheme, b: &Scheme) -> bool {
    a.out_of() == b.out_of() && a.weights == b.weights
}
