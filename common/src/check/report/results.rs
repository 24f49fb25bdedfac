//! Gradescope's `results.json`.

use anyhow::Error;

use super::failure::describe;
use super::scheme::Scheme;
use super::text::{Shown, findings, skills};
use crate::check::explain::verdict::{SkillResult, Verdict};
use crate::check::gather::sources::Unbuildable;

/// Without this, Gradescope would take the `i<n` of a student's code for HTML.
const AS_TEXT: &str = r#""output_format": "text""#;

struct Test {
    name: &'static str,
    weight: f64,
    passed: bool,
    output: String,
}

/// One test for each skill that was checked. The lesson holds a solution, so work that is being
/// marked gets no pointer to it.
pub fn of_verdict(verdict: &Verdict, scheme: &Scheme) -> String {
    let mut tests = Vec::new();
    for (index, skill) in verdict.skills.iter().enumerate() {
        let output = match skill.result {
            SkillResult::NotChecked => continue,
            SkillResult::Passed => "Passed.".to_string(),
            SkillResult::Failed => failures_of(index, verdict),
        };
        let passed = skill.result == SkillResult::Passed;
        tests.push(Test { name: skill.name, weight: scheme.weights[index], passed, output });
    }
    let output = [findings(verdict, Shown::All, ""), skills(verdict)].join("\n");
    document(&output, &tests, scheme.fraction(verdict), scheme.out_of())
}

fn failures_of(skill: usize, verdict: &Verdict) -> String {
    let own = verdict.failures.iter().filter(|failure| failure.skill == skill);
    let described: Vec<String> = own.map(|failure| describe(failure, verdict, "")).collect();
    if described.is_empty() {
        return "Failed. Mend the mistakes shown for the other skills first.".into();
    }
    described.join("\n")
}

/// Every skill fails if there was no program to check. Our own trouble gives no results at all: the
/// format cannot leave a score out, and a 0 would be untrue.
pub fn of_error(skills: &[&'static str], error: &Error, scheme: &Scheme) -> Option<String> {
    if !error.is::<Unbuildable>() {
        return None;
    }
    let text = format!("{error:#}");
    let failed = |(&name, &weight)| Test { name, weight, passed: false, output: text.clone() };
    let tests: Vec<Test> = skills.iter().zip(&scheme.weights).map(failed).collect();
    Some(document(&text, &tests, 0.0, scheme.out_of()))
}

/// Whether a file is one of these.
pub fn is_results(text: &str) -> bool {
    text.starts_with('{')
        && text.contains("\"output\":")
        && (text.contains("\"tests\":") || text.contains(AS_TEXT))
}

fn document(output: &str, tests: &[Test], fraction: f64, out_of: f64) -> String {
    let all_weights: f64 = tests.iter().map(|test| test.weight).sum();
    let entry = |test: &Test| {
        let worth = if all_weights > 0.0 { out_of * test.weight / all_weights } else { 0.0 };
        let (score, status) = if test.passed { (worth, "passed") } else { (0.0, "failed") };
        let name = json_string(test.name);
        let output = json_string(&test.output);
        format!(
            r#"    {{"name": {name}, "score": {score}, "max_score": {worth}, "status": "{status}", "output": {output}, {AS_TEXT}}}"#
        )
    };
    let entries: Vec<String> = tests.iter().map(entry).collect();
    format!(
        "{{\n  \"score\": {},\n  \"output\": {},\n  {AS_TEXT},\n  \"tests\": [\n{}\n  ]\n}}\n",
        out_of * fraction,
        json_string(output),
        entries.join(",\n")
    )
}

fn json_string(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            '\n' => quoted += "\\n",
            ..' ' => quoted += &format!("\\u{:04x}", u32::from(character)),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}
