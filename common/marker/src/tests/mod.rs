//! A week of marking, in any order. A function stands in for the checker, so no compiler is needed.

mod course;
mod readers;

use std::collections::BTreeMap;

use properties::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use course::{Course, MAXIMUM, NAMES, Trouble};

#[derive(Clone, Debug)]
enum Step {
    Score {
        student: usize,
        score: Option<f64>,
    },
    ClearDecision(usize),
    Comment(usize),
    EmptyReview(usize),
    AddRowByHand,
    OlderDownload(usize),
    ChangeOnSite {
        student: usize,
        mark: Option<f64>,
    },
    Upload,
    /// Marks again, and pastes the flags that release any hold on that.
    MarkThoseHeld(Trouble),
    HandIn {
        student: usize,
        skills_passed: usize,
    },
    Mark {
        flags: &'static str,
        only: Vec<usize>,
        trouble: Trouble,
    },
}

const WAYS: [&str; 7] = [
    "",
    "--update",
    "--update --feedback out",
    "--update --weight one=3",
    "--update --out-of 40",
    "--out-of 20",
    "--out-of 100 --weight one=1",
];

fn step() -> impl Strategy<Value = Step> {
    let student = || 0..NAMES.len();
    let score = select(vec![Some(12.5), Some(0.0), None]);
    let trouble = prop_oneof![
        4 => Just(Trouble::None),
        1 => student().prop_map(Trouble::CannotMark),
        1 => Just(Trouble::NoCompiler),
        1 => student().prop_map(Trouble::CtrlCAt),
        1 => student().prop_map(Trouble::CommentMeanwhile),
    ];
    let only = subsequence(student().collect::<Vec<_>>(), 0..=2);
    prop_oneof![
        4 => (student(), score).prop_map(|(student, score)| Step::Score { student, score }),
        1 => student().prop_map(Step::ClearDecision),
        1 => student().prop_map(Step::Comment),
        1 => student().prop_map(Step::EmptyReview),
        1 => Just(Step::AddRowByHand),
        2 => student().prop_map(Step::OlderDownload),
        1 => (student(), select(vec![Some(55.0), Some(0.0), None])).prop_map(|(student, mark)| Step::ChangeOnSite { student, mark }),
        1 => Just(Step::Upload),
        2 => select(vec![Trouble::None, Trouble::NoCompiler]).prop_map(Step::MarkThoseHeld),
        5 => (student(), 0..=3usize).prop_map(|(student, skills_passed)| Step::HandIn { student, skills_passed }),
        6 => (select(&WAYS[..]), only, trouble).prop_map(|(flags, only, trouble)| Step::Mark { flags, only, trouble }),
    ]
}

/// What the instructor has typed, by the student's name. A score is kept as a share of the scale.
#[derive(Default)]
struct Typed {
    scores: BTreeMap<&'static str, Option<f64>>,
    comments: BTreeMap<&'static str, &'static str>,
    /// The version of the work that they had before them, for the score and for the comment.
    seen_for_score: [usize; NAMES.len()],
    seen_for_comment: [usize; NAMES.len()],
}

impl Typed {
    fn is_for_other_work(&self, student: usize, version: usize) -> bool {
        self.scores.contains_key(NAMES[student]) && self.seen_for_score[student] != version
            || self.comments.contains_key(NAMES[student])
                && self.seen_for_comment[student] != version
    }
}

// These are two tests so that they run side by side.
proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases / 4, ..seeded() })]

    #[test]
    fn a_quiet_week_loses_nothing(steps in vec(step(), 1..12)) {
        assert_all_agrees_after_each(steps);
    }

    #[test]
    fn a_busy_week_loses_nothing(steps in vec(step(), 12..24)) {
        assert_all_agrees_after_each(steps);
    }
}

/// No typed cell is lost, and the sheet, the pages and the upload agree.
fn assert_all_agrees_after_each(steps: Vec<Step>) {
    let mut course = Course::marked_once();
    let mut typed = Typed::default();
    for step in steps {
        take(step, &mut course, &mut typed);
        assert_upload_agrees(&course, &typed);
    }
}

fn take(step: Step, course: &mut Course, typed: &mut Typed) {
    let rows = course.rows();
    let has_a_row = |student: usize| rows.contains_key(NAMES[student]);
    let scale: f64 = rows["ann"]["out of"].parse().unwrap();
    match step {
        Step::Score { student, score } if has_a_row(student) => {
            let name = NAMES[student];
            let text = score.map_or(String::new(), |score| score.to_string());
            course.edit(name, "score", &text);
            // A score that is just what we wrote or proposed is a decision only if the instructor says so.
            if rows[name]["proposed"] == text || rows[name]["saved score"] == text {
                course.edit(name, "decided", "yes");
            }
            typed.seen_for_score[student] = course.marked_version(student);
            typed.scores.insert(name, score.map(|score| score / scale));
        }
        Step::ClearDecision(student) if has_a_row(student) => {
            course.edit(NAMES[student], "score", &rows[NAMES[student]]["saved score"]);
            course.edit(NAMES[student], "decided", "");
            typed.scores.remove(NAMES[student]);
        }
        Step::Comment(student) if has_a_row(student) => {
            course.edit(NAMES[student], "comment", "Good; but \"late\"");
            typed.seen_for_comment[student] = course.marked_version(student);
            typed.comments.insert(NAMES[student], "Good; but \"late\"");
        }
        Step::EmptyReview(student) if has_a_row(student) => {
            course.edit(NAMES[student], "review", "");
            typed.seen_for_score[student] = course.marked_version(student);
            typed.seen_for_comment[student] = course.marked_version(student);
        }
        Step::OlderDownload(student) => course.use_an_older_download(student),
        Step::ChangeOnSite { student, mark } => course.set_on_site(student, mark),
        Step::Upload if course.take_marks("").is_ok() => {
            for (name, (mark, _)) in course.upload() {
                course.set_on_site(NAMES.iter().position(|&it| it == name).unwrap(), Some(mark));
            }
        }
        Step::MarkThoseHeld(trouble) => {
            let said = course.mark("--update", trouble).unwrap_or_default();
            for Held { students, flags } in held(&said, "These keep their row and their page,") {
                assert!(course.mark(flags, trouble).unwrap().contains("Let through"));
                assert!(students.iter().all(|&student| !course.is_outdated(student)), "{said}");
            }
        }
        Step::AddRowByHand => {
            course.add_row("zed");
            typed.scores.insert("zed", Some(7.0 / scale));
        }
        Step::HandIn { student, skills_passed } => course.hand_in(student, skills_passed),
        Step::Mark { flags, mut only, trouble } => {
            only.retain(|&student| course.has_handed_in(student));
            let only: String = only.iter().map(|&it| format!(" --only {}", NAMES[it])).collect();
            if let Trouble::CommentMeanwhile(student) = trouble
                && has_a_row(student)
            {
                typed.seen_for_comment[student] = course.marked_version(student);
                typed.comments.insert(NAMES[student], "Typed meanwhile");
            }
            match course.mark(&format!("{flags}{only}"), trouble) {
                Ok(_) => assert_pages_agree(course, typed),
                Err(error) => assert_is_taken_for_another_assignment(course, &error),
            }
        }
        _ => {}
    }
}

fn assert_is_taken_for_another_assignment(course: &Course, error: &anyhow::Error) {
    let is_all_new = (0..NAMES.len()).all(|it| course.is_outdated(it) || !course.has_handed_in(it));
    assert!(is_all_new && error.to_string().contains("another assignment"), "{error:#}");
}

/// The share of the scale that counts for a student.
fn share(course: &Course, typed: &Typed, name: &str) -> Option<f64> {
    let row = &course.rows()[name];
    let proposed = row["proposed"].parse::<f64>().ok();
    let proposed = proposed.map(|score| score / row["out of"].parse::<f64>().unwrap());
    typed.scores.get(name).copied().unwrap_or(proposed)
}

/// Scaling rounds to hundredths.
fn is_near(a: Option<f64>, b: Option<f64>) -> bool {
    a.is_some() == b.is_some() && (a.unwrap_or(0.0) - b.unwrap_or(0.0)).abs() < 0.002
}

/// The pages agree with the sheet after marking, whether or not `--feedback` was given.
fn assert_pages_agree(course: &Course, typed: &Typed) {
    let pages = course.pages();
    let rows = course.rows();
    assert!(typed.scores.keys().all(|&name| rows.contains_key(name)));
    let scale: f64 = rows["ann"]["out of"].parse().unwrap();
    for (name, row) in &rows {
        let score = row["score"].parse::<f64>().ok().map(|score| score / scale);
        assert!(is_near(score, share(course, typed, name)), "{row:?}");
        assert_eq!(row["decided"] == "yes", typed.scores.contains_key(&**name), "{row:?}");
        assert_eq!(row["comment"], typed.comments.get(&**name).copied().unwrap_or(""));
        let Some(student) = NAMES.iter().position(|it| it == name) else { continue };
        let page = &pages[name];
        let mark =
            if score.is_some() { format!("{} out of {scale}", row["score"]) } else { "not".into() };
        assert!(
            page.contains(&format!("Mark: {mark}")) && page.contains(&row["comment"]),
            "{page}"
        );
        assert!(
            course.is_its_report(student, page) && (student == 3 || row["mine"] == "mine"),
            "{page}"
        );
    }
}

/// Some students who are held for one cause, and the flags that are said to release them.
struct Held<'a> {
    students: Vec<usize>,
    flags: &'a str,
}

fn held<'a>(said: &'a str, opening: &str) -> Vec<Held<'a>> {
    let lists = said.split("\n\n").filter(|list| list.trim_start().starts_with(opening));
    let group = |list: &'a str| Held {
        students: (0..NAMES.len()).filter(|&student| is_in(list, student)).collect(),
        flags: list.lines().last().unwrap(),
    };
    lists.map(group).collect()
}

fn is_in(list: &str, student: usize) -> bool {
    list.contains(&format!("\n  {} (", NAMES[student]))
}

/// `--from` uploads each score scaled once, with its page. It changes no mark that the site has, sends nobody's
/// word for other work than they saw, and names each student whose feedback it does not send.
fn assert_upload_agrees(course: &Course, typed: &Typed) {
    let said = match course.take_marks("") {
        Ok(said) => said,
        Err(error) => return assert_is_taken_for_another_assignment(course, &error),
    };
    let is_listed = |heading: &str, student: usize| {
        said.split("\n\n").any(|list| list.contains(heading) && is_in(list, student))
    };
    let (rows, pages, upload) = (course.rows(), course.pages(), course.upload());
    assert_eq!(upload.is_empty(), said.contains("nothing to send"), "{said}");
    for student in (0..NAMES.len()).filter(|&student| course.has_handed_in(student)) {
        let name = NAMES[student];
        if !rows.contains_key(name) {
            assert!(is_listed("(left out):", student), "{name}\n{said}");
            continue;
        }
        let score = share(course, typed, name);
        let site_mark = course.site[student];
        let is_in_doubt = course.is_outdated(student)
            || site_mark.is_some_and(|mark| mark != 0.0 || score != Some(0.0))
            || typed.is_for_other_work(student, course.marked_version(student));
        let is_named = is_listed("Held back,", student) || is_listed("(not sent again):", student);
        if let Some((mark, page)) = upload.get(name) {
            assert!(!is_in_doubt && !is_named, "{name}\n{said}");
            assert!(is_near(Some(mark / MAXIMUM), score), "{name}: {mark}");
            assert!(*page == pages[name] && course.is_its_report(student, page));
        } else if score.is_some() {
            // A new score releases no row whose review still says that the files have changed.
            let is_unreviewed = rows[name]["review"].contains("the files have changed");
            assert!(is_named && (is_in_doubt || is_unreviewed), "{name}\n{said}");
        } else {
            assert!(
                is_named || is_listed("not marked (left as they are):", student),
                "{name}\n{said}"
            );
        }
    }
    held(&said, "Held back,").iter().for_each(|held| assert_flags_release(course, typed, held));
}

/// With the flags pasted, just those students are sent, each with their own report.
fn assert_flags_release(course: &Course, typed: &Typed, held: &Held) {
    let said = course.take_marks(held.flags).unwrap();
    assert!(said.contains("Let through") && !said.contains("Held back"), "{said}");
    let upload = course.upload();
    for (student, name) in NAMES.into_iter().enumerate() {
        let score = held.students.contains(&student).then(|| share(course, typed, name)).flatten();
        assert!(is_near(upload.get(name).map(|(mark, _)| mark / MAXIMUM), score), "{name}\n{said}");
        assert!(upload.get(name).is_none_or(|(_, page)| course.is_its_report(student, page)));
    }
}
