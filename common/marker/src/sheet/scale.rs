//! The scale and the weights that a sheet's scores are on.

use anyhow::{Context, Result, bail, ensure};
use checker::batch::{Scheme, Status};
use common::{counted, quote};

use super::columns::{PROPOSED, SCALE, WEIGHTS};
use super::record::Sheet;
use super::row::SheetRow;
use crate::cells::numbers::number;

impl Sheet {
    /// Works out a row's proposal from its skills.
    pub(super) fn propose(&mut self, index: usize) {
        let row = self.row(index);
        let is_marked = row.status() != Status::NotChecked;
        self.set_number(index, PROPOSED, is_marked.then(|| self.scheme.mark(row.fraction())));
        self.record_scheme(index);
        self.follow_the_proposal(index);
    }

    pub(super) fn record_scheme(&mut self, index: usize) {
        self.set_number(index, SCALE, Some(self.scheme.out_of()));
        self.set(index, WEIGHTS, &weights_as_text(&self.scheme));
    }

    /// Puts every row on another scheme, and says what that changes.
    pub fn change_scheme(&mut self, new: Scheme) -> String {
        let old = std::mem::replace(&mut self.scheme, new.clone());
        if is_like(&old, &new) || self.len() == 0 {
            return String::new();
        }
        let mut scaled = 0;
        for index in 0..self.len() {
            scaled += usize::from(self.scale_decision(index, old.out_of(), new.out_of()));
            self.propose(index);
        }
        let mut text = String::new();
        if old.out_of() != new.out_of() {
            let [from, to] = [old.out_of(), new.out_of()];
            let scaled = counted(scaled, "decided score");
            text +=
                &format!("\nThe scale changes from {from} to {to}, with {scaled} scaled too.\n");
        }
        if old.weights != new.weights {
            let [old, new] = [&old, &new].map(weights_as_text);
            text += &format!("\nThe weights change from {old}\n                     to {new}\n");
        }
        text
    }

    /// The scheme that the rows record, if any does.
    pub(super) fn recorded_scheme(&self) -> Result<Option<Scheme>> {
        let mut rows = self.rows().filter(|row| !row.cell(SCALE).is_empty());
        let Some(first) = rows.next() else { return Ok(None) };
        let scheme = self.scheme_in(first)?;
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
        let is_whole = |row: SheetRow| row.proposed().is_none_or(|it| it.fract() == 0.0);
        Ok(Some(if is_like(&scheme, &whole) && self.rows().all(is_whole) { whole } else { scheme }))
    }

    fn scheme_in(&self, row: SheetRow) -> Result<Scheme> {
        let cell = row.cell(SCALE);
        // We write no mark between thousands, so `7.125` has three decimals.
        let Some(out_of) = number(cell).filter(|&it| it > 0.0) else {
            let found = quote(cell);
            bail!("{}: expected a number above 0 under \"{SCALE}\", found {found}", row.place());
        };
        ensure!(
            !row.cell(WEIGHTS).is_empty(),
            "{}: it has a number under \"{SCALE}\", and nothing under \"{WEIGHTS}\". If it is a row of \
             your own, such as a total, keep only its name and its score",
            row.place()
        );
        let scheme = Scheme { chosen: Some(out_of), ..Scheme::usual(self.scheme.skills) };
        scheme.reweighted(row.cell(WEIGHTS).split('|')).with_context(|| row.place())
    }
}

/// The weights as a cell holds them, such as `printing=1 | joining=2`.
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
