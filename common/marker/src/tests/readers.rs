//! Whatever a sheet or a gradebook holds, it gives a result or an error.

use std::fs;

use properties::{made_of, many_seeded};
use proptest::prelude::*;
use proptest::sample::select;

use super::course::Course;

#[rustfmt::skip]
const CELLS: [&str; 22] = [
    "\n", "\r\n", ",", ",", ",", ";", "\"", " ", "é", "0", "1", "100", "12,5", "-", "(", "EX", "N/A",
    "ann", "passed", "one=0", "Participant 7", "99999999999999999999",
];

#[rustfmt::skip]
const SHEETS: [&str; 5] = [
    "",
    "student,submission,status,score,one\n",
    "student,id,status,score,one,leaks\nann,100,passed,",
    "student,id,submission,status,one,score,out of,weights,comment\nann,100,a.c,failed,passed,",
    "student;id;status;one;leaks;score;proposed;fingerprint\nann;100;passed;passed;no;",
];

#[rustfmt::skip]
const GRADEBOOKS: [&str; 6] = [
    "",
    "Student,ID,Section,Lab (5)",
    "Student,ID,Section,Lab (5)\nAnn,100,A,\nPoints Possible,,,",
    "Identifier,Full name,Grade,Maximum grade,Last modified (grade)\nParticipant 7,ann,",
    "Naam,Punten,Gewijzigd (cijfer),Id",
    "Id,Punten,Gewijzigd (punten)\nDeelnemer 7,",
];

#[test]
fn no_sheet_or_gradebook_makes_it_panic() {
    let course = Course::marked_once();
    let files = [("marks.csv", &SHEETS[..]), ("book.csv", &GRADEBOOKS[..])];
    for (name, starts) in files {
        let path = course.path(name);
        let good = fs::read(&path).unwrap();
        proptest!(many_seeded(), |(start in select(starts), rest in made_of(&CELLS))| {
            fs::write(&path, format!("{start}{rest}")).unwrap();
            match course.take_marks("--out-of 100") {
                Ok(said) => prop_assert!(said.starts_with("Took")),
                Err(error) => prop_assert!(error.to_string().contains(name), "{:#}", error),
            }
        });
        fs::write(&path, good).unwrap();
    }
}
