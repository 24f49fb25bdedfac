//! Gradescope's `results.json`.

use super::text::{failure, report};
use crate::check::explain::verdict::Verdict;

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

/// Every skill fails, because there was no program to check.
pub fn of_error(skills: &[&'static str], error: &str) -> String {
    document(error, skills.iter().map(|&name| (name, false, error.to_string())).collect())
}

fn document(output: &str, tests: Vec<(&str, bool, String)>) -> String {
    let worth = 100.0 / tests.len() as f64;
    let score = 100.0 * tests.iter().filter(|test| test.1).count() as f64 / tests.len() as f64;
    let tests = tests.iter().map(|(name, passed, output)| {
        let (score, status) = if *passed { (worth, "passed") } else { (0.0, "failed") };
        let (name, output) = (string(name), string(output));
        format!(r#"    {{"name": {name}, "score": {score}, "max_score": {worth}, "status": "{status}", "output": {output}}}"#)
    });
    let (output, tests) = (string(output), tests.collect::<Vec<_>>().join(",\n"));
    format!(
        "{{\n  \"score\": {score},\n  \"output\": {output},\n  \"tests\": [\n{tests}\n  ]\n}}\n"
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
