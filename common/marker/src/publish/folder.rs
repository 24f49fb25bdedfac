//! The folder of pages. A page that someone may have typed into is kept beside the new one.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::Result;
use common::save::{save, save_keeping_the_old};

use super::lists::list;
use crate::class::fingerprint::Fingerprint;

/// A file with the fingerprint of each page that we have written into its folder.
const WRITTEN: &str = ".written";

pub struct Page {
    pub name: String,
    pub text: String,
}

pub fn holds_pages(folder: &Path) -> bool {
    folder.join(WRITTEN).is_file()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    /// The sheet is new, so it could not make any old page again. Those are always kept.
    FirstMarking,
    Later,
}

/// Returns what to print.
pub fn write(folder: &Path, pages: &[Page], occasion: Occasion) -> Result<String> {
    let record = fs::read_to_string(folder.join(WRITTEN)).unwrap_or_default();
    let mut written: BTreeSet<String> = record.lines().map(String::from).collect();
    written.extend(pages.iter().map(|page| fingerprint(page.text.as_bytes())));
    let record: String = written.iter().map(|line| format!("{line}\n")).collect();
    save(&folder.join(WRITTEN), &record, None)?;

    let mut kept = Vec::new();
    for Page { name, text } in pages {
        let path = folder.join(name);
        let is_untouched = fs::read(&path).is_ok_and(|old| written.contains(&fingerprint(&old)));
        if is_untouched && occasion == Occasion::Later {
            save(&path, text, None)?;
        } else {
            kept.extend(save_keeping_the_old(&path, text)?);
        }
    }
    Ok(list(
        "These pages may hold text of yours. For a student to get it, put it in their comment",
        kept,
    ))
}

fn fingerprint(page: &[u8]) -> String {
    let mut fingerprint = Fingerprint::default();
    fingerprint.add(page);
    fingerprint.to_string()
}
