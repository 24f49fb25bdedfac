//! `boggle new`

use checker::{Case, Lang, Starter};

use crate::check::cases::{LARGEST, TestCase};
use crate::input::list::built_in;

/// Part 1 keeps the dictionary in the same kind of list as the words found.
const PART_ONE: &[&str] = &[
    "",
    "WordNode *first = NULL, *last = NULL;
while (fscanf(file, \"%63s\", word) == 1) {
    WordNode *node = NewWordNode(word, NULL);
    if (last == NULL) first = node;
    else last->next = node;
    last = node;
}",
    "FreeList(dict);",
    "",
    "// `check` needs it from step 1 on. Let it return 0 at first, and after step 2 let it search only\n\
     // the first node. Its parameters are a WordArray and the word. Until you use them,\n\
     // `(void)dict, (void)word;` keeps the compiler from warning of that.",
    "return WordInList(dict, word);",
];
const RUST_STUBS: &[&str] = &[
    "let _ = (all, MAX_WORDS, WordArrNode { words: Vec::new(), next: None }); // Not used yet.\nNone",
    "let _ = (words, word); // Not used yet.\nfalse",
    "match dict {\n    Some(first) => binary_search_word(&first.words, word),\n    None => false,\n}",
];
const C_PRACTICE: &[&str] = &[
    "(void)dict, (void)index; // Not used yet.\nreturn NULL;",
    "(void)words, (void)count, (void)word; // Not used yet.\nreturn 0;",
    "(void)words, (void)lo, (void)hi, (void)word; // Not used yet.\nreturn -1;",
    "return list;",
    "(void)added; // Not used yet.\nreturn list;",
];
const RUST_PRACTICE: &[&str] = &[
    "let _ = (dict, index); // Not used yet.\nNone",
    "let _ = (words, word); // Not used yet.\n0",
    "let _ = &mut list; // Not used yet.\nlist",
    "let _ = (&mut list, &mut added); // Not used yet.\nlist",
];

const CREDIT: &str = "\
words.txt is a part of SCOWL 2020.12.07, copyright Kevin Atkinson and others, whose notice follows.
Rude words were left out with the help of the List of Dirty, Naughty, Obscene, and Otherwise Bad
Words (© 2012-2020 Shutterstock, Inc., CC BY 4.0) and cuss (© 2016 Titus Wormer, MIT licence).\n\n";

pub fn starter(lang: Lang) -> Starter {
    let guesses = include_str!("../../samples/guesses.txt");
    let case =
        TestCase::of(lab_list().leak(), guesses.lines().chain(["xyz"]).map(String::from).collect());
    let files = |answer: String| {
        vec![
            ("sample.in", case.input()),
            ("sample.ans", answer),
            ("words.txt", case.words.join("\n") + "\n"),
            ("words-NOTICE.txt", [CREDIT, include_str!("../../data/SCOWL-LICENSE.txt")].concat()),
        ]
    };
    match lang {
        Lang::C => Starter {
            name: "boggle.c",
            copy: Some("boggle2.c"),
            code: Starter::with_stubs(include_str!("../../examples/boggle2.c"), PART_ONE)
                .replace("WordArray dict", "WordNode *dict")
                .replace("WordArray ReadDictionary", "WordNode *ReadDictionary"),
            companions: Starter::practice_in_c(
                include_str!("../../examples/boggle_practice.c"),
                C_PRACTICE,
            ),
            task: concat!(
                include_str!("../../samples/lab-task.md"),
                "\n",
                include_str!("../../samples/c.md")
            ),
            arguments: " yatrphnexceysvlq",
            check: "check",
            files: files(include_str!("../../samples/game.ans").into()),
        },
        Lang::Rust => Starter {
            name: "boggle.rs",
            copy: None,
            code: Starter::with_stubs(
                include_str!("../../examples/boggle_solution.rs"),
                RUST_STUBS,
            ),
            companions: Starter::package(
                include_str!("../../examples/package/tests.rs"),
                include_str!("../../examples/package/practice.rs"),
                RUST_PRACTICE,
            ),
            task: concat!(
                include_str!("../../samples/dictionary-task.md"),
                "\n",
                include_str!("../../samples/rust.md")
            ),
            arguments: " words.txt",
            check: "check",
            files: files(case.answer()),
        },
    }
}

/// The list has as many words as the lab's own: the shortest that can score, as players find those.
fn lab_list() -> Vec<&'static str> {
    let mut words: Vec<_> = built_in().filter(|word| word.len() >= 3).enumerate().collect();
    // There is room for only some of the longest, so those are taken from all over the alphabet.
    words.sort_by_key(|&(place, word)| (word.len(), place % 100));
    words.truncate(LARGEST);
    words.sort();
    words.into_iter().map(|(_, word)| word).collect()
}
