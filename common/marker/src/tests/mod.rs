//! A week of marking, in any order. A function stands in for the checker, so no compiler is needed.

mod course;
mod readers;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use testing::properties::seeded;

use course::{Cells, Course, MAXIMUM, NAMES, Trouble};

#[derive(Clone, Debug)]
enum Step {
    Edit { student: usize, heading: &'static str, text: &'static str },
    AddRowByHand,
    HandIn { student: usize, skills_passed: usize },
    Update { only: Option<usize>, trouble: Trouble },
    Only { student: usize, trouble: Trouble },
    Force { out_of: Option<u32>, trouble: Trouble },
}

fn step() -> impl Strategy<Value = Step> {
    let student = || 0..NAMES.len();
    let edit = select(vec![
        ("score", "12.5"),
        ("score", "0"),
        ("score", ""),
        ("comment", "Good, but \"late\""),
        ("review", ""),
    ]);
    let trouble = || {
        prop_oneof![
            3 => Just(Trouble::None),
            1 => student().prop_map(Trouble::CannotMark),
            1 => Just(Trouble::NoCompiler),
            1 => student().prop_map(Trouble::CtrlCAt),
            1 => student().prop_map(Trouble::CommentMeanwhile),
        ]
    };
    let scale = select(vec![None, Some(20), Some(100)]);
    prop_oneof![
        6 => (student(), edit).prop_map(|(student, (heading, text))| Step::Edit { student, heading, text }),
        1 => Just(Step::AddRowByHand),
        3 => (student(), 0..=3usize).prop_map(|(student, skills_passed)| Step::HandIn { student, skills_passed }),
        3 => (prop::option::weighted(0.3, student()), trouble()).prop_map(|(only, trouble)| Step::Update { only, trouble }),
        1 => (student(), trouble()).prop_map(|(student, trouble)| Step::Only { student, trouble }),
        2 => (scale, trouble()).prop_map(|(out_of, trouble)| Step::Force { out_of, trouble }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases / 4, ..seeded() })]

    #[test]
    fn the_sheet_stays_the_one_record_of_a_mark(steps in vec(step(), 1..14)) {
        let mut course = Course::marked_once();
        for step in steps {
            match step {
                Step::Edit { student, heading, text } => course.edit(NAMES[student], heading, text),
                Step::AddRowByHand => course.add_row("zed"),
                Step::HandIn { student, skills_passed } => course.hand_in(student, skills_passed),
                Step::Update { only, trouble } => mark_again(&mut course, "--update", only, trouble),
                Step::Only { student, trouble } => mark_again(&mut course, "", Some(student), trouble),
                Step::Force { out_of, trouble } => {
                    let flags = out_of.map_or(String::new(), |scale| format!("--out-of {scale}"));
                    mark_again(&mut course, &flags, None, trouble);
                }
            }
            take_marks(&course);
        }
    }
}

/// Every command here has `--force`, if only to replace the last upload.
fn mark_again(course: &mut Course, flags: &str, only: Option<usize>, trouble: Trouble) {
    if only.is_some_and(|student| !course.has_handed_in(student)) {
        return;
    }
    let is_update = flags == "--update";
    let only_flag = only.map_or(String::new(), |student| format!("--only {}", NAMES[student]));
    let before = course.rows();
    let pages_before = course.pages();
    let outcome = course.mark(&format!("{flags} {only_flag}"), trouble);
    let after = course.rows();

    let old_scale = &before.values().next().unwrap()["out of"];
    let new_scale = flags.strip_prefix("--out-of ").unwrap_or("100");
    let changes_scale = !is_update && only.is_none() && new_scale != old_scale;
    let said = match outcome.said {
        Ok(said) => said,
        Err(error) => {
            assert!(changes_scale && trouble != Trouble::None, "{error:#}");
            assert_eq!((after, course.pages()), (before, pages_before));
            return;
        }
    };
    assert_eq!(said.contains("The scale changes"), changes_scale, "{said}");

    for (name, old) in &before {
        let Some(new) = after.get(name) else {
            assert!(name == "zed" && !is_update && only.is_none(), "{name} was dropped");
            assert!(said.contains("(zed), whose score was"), "{said}");
            continue;
        };
        let mut old = old.clone();
        if matches!(trouble, Trouble::CommentMeanwhile(student) if NAMES[student] == name) {
            old.insert("comment".into(), "Typed meanwhile".into());
        }
        assert_eq!((&new["comment"], &new["mine"]), (&old["comment"], &old["mine"]));
        if !outcome.marked.contains(name) {
            let had_a_mark = !old["score"].is_empty() || !old["proposed"].is_empty();
            assert!(!had_a_mark || *new == old, "{old:?} became {new:?}");
            let report = |page: &String| page.split_once("\n\n").unwrap().1.to_string();
            assert_eq!(course.pages().get(name).map(report), pages_before.get(name).map(report));
        } else if is_update {
            assert_keeps_the_decision(&old, new, &said);
        } else {
            assert_says_what_it_replaced(&old, new, &said);
        }
    }
    assert!(outcome.marked.iter().all(|name| after.contains_key(name)));

    // The pages and the upload are what --from would write.
    let (pages, upload) = (course.pages(), course.upload());
    if course.take_marks(&only_flag).is_ok() && !outcome.was_interrupted {
        assert_eq!((course.pages(), course.upload()), (pages, upload));
    }
}

fn is_decided(row: &Cells) -> bool {
    row["score"] != row["proposed"]
}

fn assert_keeps_the_decision(old: &Cells, new: &Cells, said: &str) {
    assert_eq!(&new["score"], if is_decided(old) { &old["score"] } else { &new["proposed"] });
    let rounded = |row: &Cells| row["proposed"].parse::<f64>().ok().map(f64::round);
    if old["fingerprint"] == new["fingerprint"] && rounded(old) == rounded(new) {
        assert_eq!(new["review"], old["review"]);
    } else if is_decided(old) {
        assert!(new["review"].contains("changed") && said.contains("your score stays"), "{said}");
    }
}

fn assert_says_what_it_replaced(old: &Cells, new: &Cells, said: &str) {
    assert_eq!(new["score"], new["proposed"]);
    if is_decided(old) && old["score"] != new["score"] {
        let old_value = if old["score"].is_empty() { "emptied" } else { &old["score"] };
        assert!(new["review"].contains(old_value) && said.contains(old_value), "{new:?}\n{said}");
    }
}

/// `--from` uploads each score scaled once, and names just those whose files have changed.
fn take_marks(course: &Course) {
    let said = course.take_marks("").unwrap();
    let outdated =
        said.split_once("no longer those").map_or("", |it| it.1.split("\n\n").next().unwrap());
    let rows = course.rows();
    let (pages, upload) = (course.pages(), course.upload());
    let mut to_review = 0;
    for (student, name) in NAMES.into_iter().enumerate() {
        let Some(row) = rows.get(name) else { continue };
        assert_eq!(outdated.contains(name), course.is_outdated(student), "{name}\n{said}");
        assert_eq!(pages[name].contains("The checker gave"), is_decided(row), "{}", pages[name]);
        assert!(pages[name].contains(&row["comment"]));

        let scale: f64 = row["out of"].parse().unwrap();
        let expected = row["score"].parse::<f64>().ok().map(|score| score * MAXIMUM / scale);
        let uploaded = upload.get(name);
        assert_eq!(uploaded.is_some(), expected.is_some(), "{name}");
        if let Some(((mark, page), expected)) = uploaded.zip(expected) {
            assert!((mark - expected).abs() < 0.0051 && *page == pages[name], "{name}: {mark}");
            to_review += usize::from(course.is_outdated(student) || !row["review"].is_empty());
        }
    }
    let count = if to_review == 0 { "No".into() } else { to_review.to_string() };
    assert!(said.contains(&format!("\n{count} mark")), "{to_review}\n{said}");
}
