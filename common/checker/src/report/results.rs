//! Gradescope's `results.json`.

use anyhow::Error;
use serde_json::{Value, json};

use super::failure::describe;
use super::scheme::Scheme;
use super::text::{MOST_LINES, report};
use crate::explain::verdict::{Shown, SkillResult, Verdict};
use crate::gather::sources::Unbuildable;
use crate::judge::skill::Skill;

/// One test for each skill that was checked. The lesson holds a solution, so work that is being
/// marked gets no pointer to it.
pub fn of_verdict(verdict: &Verdict, scheme: &Scheme) -> String {
    let output = report(verdict, Shown::All, "").to_string();
    let explain = |skill| failures_of(skill, verdict);
    document(&output, scheme, |skill| verdict.result(skill), explain)
}

fn failures_of(skill: Skill, verdict: &Verdict) -> String {
    let own = verdict.failures.iter().filter(|failure| failure.skill == skill);
    let described: Vec<String> =
        own.map(|failure| describe(failure, verdict, "", MOST_LINES).to_string()).collect();
    if described.is_empty() {
        return "Failed. Mend the mistakes shown for the other skills first.".into();
    }
    described.join("\n")
}

/// Every skill fails if there was no program to check. Our own trouble gives no results at all: the
/// format cannot leave a score out, and a 0 would be untrue.
pub fn of_error(error: &Error, scheme: &Scheme) -> Option<String> {
    let text = format!("{error:#}");
    let results = || document(&text, scheme, |_| SkillResult::Failed, |_| text.clone());
    error.is::<Unbuildable>().then(results)
}

/// Whether a file is one of these.
pub fn is_results(text: &str) -> bool {
    serde_json::from_str(text).is_ok_and(|file: Value| {
        file["output"].is_string() && (file["tests"].is_array() || file["output_format"] == "text")
    })
}

/// Without an `output_format`, Gradescope would take the `i<n` of a student's code for HTML.
fn document(
    output: &str,
    scheme: &Scheme,
    result: impl Fn(Skill) -> SkillResult,
    explain: impl Fn(Skill) -> String,
) -> String {
    let mut tests = Vec::new();
    for &skill in scheme.skills {
        let worth = scheme.worth(skill, &result);
        let (score, output) = match result(skill) {
            SkillResult::NotChecked => continue,
            SkillResult::Passed => (worth, "Passed.".into()),
            SkillResult::Failed => (0.0, explain(skill)),
            SkillResult::NotReached => {
                (0.0, "Not reached. It needs a simpler skill, which failed.".into())
            }
        };
        tests.push(json!({
            "name": skill.0,
            "score": score,
            "max_score": worth,
            "status": if result(skill).is_lost() { "failed" } else { "passed" },
            "output": output,
            "output_format": "text",
        }));
    }
    let score = scheme.out_of() * scheme.fraction(&result);
    let file = json!({ "score": score, "output": output, "output_format": "text", "tests": tests });
    format!("{file:#}\n")
}
