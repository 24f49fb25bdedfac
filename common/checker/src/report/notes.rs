//! Words what gdb found on one line of a function.

use common::counted;

use crate::run::gdb::{Steps, Variable, Visit};

/// Of a long series of values, this many are shown from its start, and this many from its end.
const FIRST_VALUES: usize = 3;
const LAST_VALUES: usize = 2;
/// A series that is still wider than this keeps only its first two values and its last.
const WIDEST_SERIES: usize = 44;
/// This is as in `values.py`.
const NO_VALUE: &str = "(no value yet)";
const GAP: &str = "…";

/// What stands beside a function's heading.
pub fn arguments(steps: &Steps) -> Vec<String> {
    series(steps.arguments.iter().map(Some), "=")
}

/// What stands beside a line with this code. `next_line` is the first one below it that has a statement.
pub fn of_line(steps: &Steps, line: usize, code: &str, next_line: Option<usize>) -> Vec<String> {
    if steps.unrun.contains(&line) {
        // A brace or an `else` may have a jump that was never needed.
        return code.contains([';', '(']).then(|| "never ran".into()).into_iter().collect();
    }
    // The steps that were passed over matter only to a line that ran in them.
    let has_gaps = steps.passed_over.contains(&line);
    let over_time = |part: fn(&Visit) -> &Vec<Variable>| {
        steps.visits.iter().flat_map(move |visit| {
            let gap = (has_gaps && visit.is_after_a_gap).then_some(None);
            gap.into_iter().chain(part(visit).iter().filter(move |_| visit.line == line).map(Some))
        })
    };
    let mut notes = series(over_time(|visit| &visit.changed), "=");
    let statement = code.trim_start_matches([' ', '}']);
    let starts_with =
        |keyword| statement.strip_prefix(keyword).is_some_and(|rest| rest.starts_with([' ', '(']));
    if starts_with("while") || starts_with("for") {
        let has_its_body_below = !code.trim_end().ends_with([';', '}']);
        notes.splice(0..0, iterations(steps, line, next_line).filter(|_| has_its_body_below));
        notes.extend(last_values(steps, line, next_line).filter(|_| starts_with("while")));
    } else {
        // A plain variable's value stands beside the line that set it.
        let has_changes = !notes.is_empty();
        let is_news = |it: &&Variable| {
            let is_a_part = it.name.contains(['[', '.', '>']);
            it.value == NO_VALUE || (is_a_part && (!has_changes || it.value.starts_with('"')))
        };
        let read =
            over_time(|visit| &visit.unchanged).filter(|it| it.is_none_or(|it| is_news(&it)));
        notes.extend(series(read, "is"));
    }
    if let Some(last) = steps.last_line.as_ref().filter(|last| last.line == line) {
        notes.extend(listed(&last.unchanged).map(|values| format!("at the end, {values}")));
    }
    notes
}

/// How often a loop went from its heading into its body.
fn iterations(steps: &Steps, line: usize, body: Option<usize>) -> Option<String> {
    let enters = |pair: &&[Visit]| {
        pair[0].line == line && Some(pair[1].line) == body && !pair[1].is_after_a_gap
    };
    let count = steps.visits.windows(2).filter(enters).count();
    let is_whole = !steps.passed_over.contains(&line) && !steps.is_recursive;
    match count {
        1 if is_whole => Some("ran once".into()),
        2 if is_whole => Some("ran twice".into()),
        3.. if is_whole => Some(format!("ran {}", counted(count, "time"))),
        _ => None,
    }
}

/// What a `while` loop's variables held when its test last ran, if the loop ended there.
fn last_values(steps: &Steps, line: usize, body: Option<usize>) -> Option<String> {
    let last = steps.visits.iter().rposition(|visit| visit.line == line)?;
    let later = &steps.visits[last + 1..];
    let has_ended = !steps.is_recursive
        && later.first().map_or(steps.has_returned, |next| Some(next.line) != body)
        && !(steps.passed_over.contains(&line) && later.iter().any(|visit| visit.is_after_a_gap));
    Some(format!("left with {}", listed(&steps.visits[last].unchanged).filter(|_| has_ended)?))
}

fn listed(variables: &[Variable]) -> Option<String> {
    let pairs: Vec<String> = variables.iter().map(|it| note(&it.name, "=", &it.value)).collect();
    (!pairs.is_empty()).then(|| pairs.join(", "))
}

/// A note such as `i = 0, 1, 2 … 8, 9` for each name. A `None` stands for steps that were passed over.
fn series<'a>(variables: impl Iterator<Item = Option<&'a Variable>>, verb: &str) -> Vec<String> {
    let mut all: Vec<(&str, Vec<&str>)> = Vec::new();
    let mut has_had_a_gap = false;
    for variable in variables {
        let Some(Variable { name, value }) = variable else {
            all.iter_mut().for_each(|(_, values)| values.push(GAP));
            has_had_a_gap = true;
            continue;
        };
        match all.iter_mut().find(|(known, _)| known == name) {
            Some((_, values)) => values.push(value),
            None if has_had_a_gap => all.push((name, vec![GAP, value])),
            None => all.push((name, vec![value])),
        }
    }
    all.into_iter().map(|(name, values)| note(name, verb, &abridged(values))).collect()
}

fn note(name: &str, verb: &str, values: &str) -> String {
    if values == NO_VALUE {
        format!("{name} has no value")
    } else {
        format!("{name} {verb} {values}")
    }
}

fn abridged(mut values: Vec<&str>) -> String {
    // A counter says no more than where it starts and ends.
    let numbers: Option<Vec<i64>> = values.iter().map(|value| value.parse().ok()).collect();
    let counts_by = |step| {
        numbers
            .as_ref()
            .is_some_and(|all| all.windows(2).all(|it| it[1].wrapping_sub(it[0]) == step))
    };
    if values.len() > FIRST_VALUES + LAST_VALUES && (counts_by(1) || counts_by(-1)) {
        return format!("{} to {}", values[0], values[values.len() - 1]);
    }
    if values.iter().all(|&value| value == values[0] || value == GAP) {
        values.dedup();
    }
    let keeping = |first: usize, last: usize| {
        let mut kept = values.clone();
        if kept.len() > first + last + 1 {
            kept.splice(first..kept.len() - last, [GAP]);
        }
        kept.dedup_by(|a, b| *a == GAP && *b == GAP);
        kept.join(", ").replace(", …, ", " … ").replace(", …", " …").replace("…, ", "… ")
    };
    let usual = keeping(FIRST_VALUES, LAST_VALUES);
    if usual.chars().count() > WIDEST_SERIES { keeping(2, 1) } else { usual }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_series_keeps_its_first_and_last_values() {
        assert_eq!(abridged(vec!["0", "1", "2"]), "0, 1, 2");
        assert_eq!(abridged("0 1 2 3 4 5 6 7 8 9".split(' ').collect()), "0 to 9");
        assert_eq!(abridged("0 1 2 3 4 4 6 7 8 9".split(' ').collect()), "0, 1, 2 … 8, 9");
        assert_eq!(abridged(vec!["0", GAP, "9"]), "0 … 9");
        assert_eq!(abridged(vec!["7"; 9]), "7");
    }
}
