//! The two rules that hold for any layout: no line vanishes, and a refusal's advice works.

use std::collections::BTreeSet;

use properties::{many_seeded, source};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::*;

const WORDS: [&str; 12] = [
    "vole", "ant", "otter", "heron", "newt", "bee", "stoat", "crab", "wren", "eel", "toad", "mole",
];

/// What stands above the rows, a row, and what the user would say that the entries are. `{w}` is a word of the
/// list, `{n}` a number and `{d}` a word that is no entry.
const LAYOUTS: &[(&str, &str, Entries)] = &[
    ("", "{w}\n", Entries::Lines),
    ("", "* {w}\n", Entries::Lines),
    ("", "{n}. {w}\n", Entries::Lines),
    ("", "{w}\t{n}\n", Entries::Lines),
    ("", "{w},noun\n", Entries::Lines),
    ("", "{w} lives in the {d}\n", Entries::Lines),
    ("", "{w} lives in the {d}\n\n", Entries::Lines),
    ("", "{W} lives in the {d}\n\n", Entries::Lines),
    ("", "{W}: a kind of {d}\n\n", Entries::Lines),
    ("word,n\n", "{w},{n}\n", Entries::Lines),
    ("tag,token,n\n", "noun,{w},{n}\n", Entries::Lines),
    ("tag\tword\tn\n", "{n}\tnoun\t{w}\t{n}\n", Entries::Lines),
    ("| n | word |\n|---|---|\n", "| {n} | {w} |\n", Entries::Lines),
    ("", "{w},{w}s\n", Entries::Words),
    ("Animals of Britain\n\n", "{w},{w}s\n", Entries::Words),
    ("", "{w} {w}s\n", Entries::Words),
    ("[\n", "'{w}',\n", Entries::Words),
];

fn written(layout: (&str, &str, Entries), words: &[&str]) -> String {
    let row = |(number, word): (usize, &&str)| {
        let capitalised = word[..1].to_uppercase() + &word[1..];
        let row = layout.1.replace("{w}", word).replace("{W}", &capitalised);
        row.replace("{n}", &number.to_string()).replace("{d}", &format!("{word}land"))
    };
    layout.0.to_string() + &(1..).zip(words).map(row).collect::<String>()
}

/// The words, and how many lines or entries the note says were left out.
fn outcome(text: &str, entries: Option<Entries>) -> Result<(BTreeSet<String>, usize)> {
    let mut note = String::new();
    let words = read(source(text), entries, |remark| note = remark)?;
    let count_after = |phrase| {
        note.split_once(phrase).map_or(0, |it| it.1.split(' ').next().unwrap().parse().unwrap())
    };
    Ok((
        words.iter().map(String::from).collect(),
        count_after("skipped ") + count_after("title of "),
    ))
}

proptest! {
    #![proptest_config(many_seeded())]

    #[test]
    fn each_line_is_used_or_counted_or_refused(
        layout in select(LAYOUTS),
        words in subsequence(&WORDS[..], 3..12),
        odd_line in "[ \t,|#*]{0,2}(zebu|Zebu|zebu's|NA|7)([ \t,;|:]{1,2}(zebra|NA|8)){0,2}",
        (place, entries) in (any::<Index>(), select(&[None, Some(Entries::Lines), Some(Entries::Words)][..])),
    ) {
        let clean = written(layout, &words);
        let mut lines: Vec<&str> = clean.lines().collect();
        lines.insert(place.index(lines.len() + 1), &odd_line);
        let text = lines.join("\n");
        if let Ok((found, left_out)) = outcome(&text, entries) {
            // The rows' own words may go too, if the odd line changes how they are read.
            let lost = words.iter().filter(|&&word| !found.contains(word)).count();
            let is_used = ["zebu", "zebra", "na"].iter().any(|&word| found.contains(word));
            prop_assert!(left_out >= lost + usize::from(!is_used), "{text}\n{found:?}");
        }
    }

    #[test]
    fn a_list_is_read_rightly_or_its_refusal_says_how(
        layout in select(LAYOUTS),
        words in subsequence(&WORDS[..], 2..12),
    ) {
        let text = written(layout, &words);
        let found = outcome(&text, None).or_else(|error| match error.to_string() {
            said if said.contains("--entries") => outcome(&text, Some(layout.2)),
            _ => outcome(&text.replace("token", "word"), None),
        });
        let mut expected: BTreeSet<String> = words.iter().map(|it| it.to_string()).collect();
        if layout.1.contains("{w}s") {
            expected.extend(words.iter().map(|word| format!("{word}s")));
        }
        prop_assert_eq!(found.map(|it| it.0).map_err(|it| it.to_string()), Ok(expected), "{}", text);
    }
}
