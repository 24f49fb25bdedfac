//! Gradescope's `results.json`.

use anyhow::Error;

use super::scheme::Scheme;
use super::text::{failure, findings, skills};
use crate::check::explain::verdict::Verdict;
use crate::check::gather::sources::Unbuildable;

/// Without this, Gradescope would take the `i<n` of a student's code for HTML.
const AS_TEXT: &str = r#""output_format": "text""#;

struct Test {
    name: &'static str,
    weight: f64,
    passed: bool,
    output: String,
}

/// One test for each skill that was checked.
pub fn of_verdict(verdict: &Verdict, scheme: &Scheme) -> String {
    // The lesson holds a solution, so work that is being marked gets no pointer to it.
    let tests = verdict.skills.iter().enumerate().filter_map(|(index, &(name, result))| {
        let own = verdict.failures.iter().filter(|found| found.skill == index);
        let output = match (result?, Vec::from_iter(own.map(|found| failure(verdict, found, "")))) {
            (true, _) => "Passed.".to_string(),
            (false, own) if own.is_empty() => {
                "Failed. Mend the mistakes shown for the other skills first.".into()
            }
            (false, own) => own.join("\n"),
        };
        Some(Test { name, weight: scheme.weights[index], passed: result?, output })
    });
    let output = [findings(verdict, ""), skills(verdict)].join("\n");
    document(&output, tests.collect(), scheme.fraction(verdict), scheme.out_of())
}

/// Every skill fails if there was no program to check. Our own trouble gives no score at all.
pub fn of_error(skills: &[&'static str], error: &Error, scheme: &Scheme) -> String {
    let text = format!("{error:#}");
    if error.is::<Unbuildable>() {
        let failed = |(&name, &weight)| Test { name, weight, passed: false, output: text.clone() };
        return document(
            &text,
            skills.iter().zip(&scheme.weights).map(failed).collect(),
            0.0,
            scheme.out_of(),
        );
    }
    format!("{{\n  \"output\": {},\n  {AS_TEXT}\n}}\n", string(&format!("Not marked: {text}")))
}

/// Whether a file is one of these.
pub fn is_results(text: &str) -> bool {
    text.starts_with('{')
        && text.contains("\"output\":")
        && (text.contains("\"tests\":") || text.contains(AS_TEXT))
}

fn document(output: &str, tests: Vec<Test>, fraction: f64, out_of: f64) -> String {
    let (all, score) =
        (tests.iter().map(|test| test.weight).sum::<f64>().max(1e-9), out_of * fraction);
    let tests = tests.iter().map(|Test { name, weight, passed, output }| {
        let worth = out_of * weight / all;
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
