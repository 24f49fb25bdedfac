//! Gradescope's `results.json`.

use anyhow::Error;

use super::text::{failure, report};
use crate::check::explain::verdict::Verdict;
use crate::check::gather::sources::Unbuildable;

/// Without this, Gradescope would take the `i<n` of a student's code for HTML.
const AS_TEXT: &str = r#""output_format": "text""#;

/// One test for each skill that was checked. Together they are worth 100 points.
pub fn of_verdict(verdict: &Verdict) -> String {
    let checked = verdict.skills.iter().enumerate().filter_map(|(index, &(name, result))| {
        let own = verdict.failures.iter().filter(|found| found.skill == index);
        let output = match (result?, own.map(|found| failure(verdict, found)).collect::<Vec<_>>()) {
            (true, _) => "Passed.".to_string(),
            (false, own) if own.is_empty() => {
                "Failed. Mend the mistakes shown for the other skills first.".into()
            }
            (false, own) => own.join("\n"),
        };
        Some((name, result?, output))
    });
    document(&report(verdict), checked.collect())
}

/// Every skill fails if there was no program to check. Our own trouble gives no score at all.
pub fn of_error(skills: &[&'static str], error: &Error) -> String {
    let text = format!("{error:#}");
    if error.is::<Unbuildable>() {
        return document(&text, skills.iter().map(|&name| (name, false, text.clone())).collect());
    }
    format!("{{\n  \"output\": {},\n  {AS_TEXT}\n}}\n", string(&format!("Not marked: {text}")))
}

/// Whether a file is one of these.
pub fn is_results(text: &str) -> bool {
    text.starts_with('{')
        && text.contains("\"output\":")
        && (text.contains("\"tests\":") || text.contains(AS_TEXT))
}

fn document(output: &str, tests: Vec<(&str, bool, String)>) -> String {
    let worth = 100.0 / tests.len() as f64;
    let score = 100.0 * tests.iter().filter(|test| test.1).count() as f64 / tests.len() as f64;
    let tests = tests.iter().map(|(name, passed, output)| {
        let (score, status) = if *passed { (worth, "passed") } else { (0.0, "failed") };
        let (name, output) = (string(name), string(output));
        format!(r#"    {{"name": {name}, "score": {score}, "max_score": {worth}, "status": "{status}", "output": {output}, {AS_TEXT}}}"#)
    });
    let (output, tests) = (string(output), tests.collect::<Vec<_>>().join(",\n"));
    format!(
        "{{\n  \"score\": {score},\n  \"output\": {output},\n  {AS_TEXT},\n  \"tests\": [\n{tests}\n  ]\n}}\n"
    )
}

fn string(text: &str) -> String {
    let escape = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        '\n' => "\\n".to_string(),
        ..' ' => format!("\\u{:04x}", u32::from(character)),
        _ => character.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
