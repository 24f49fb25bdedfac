use std::collections::BTreeSet;

use properties::{hostile, made_of, many_seeded, seeded, source, trickle};
use proptest::prelude::*;

use super::*;

/// The sorted words or the error, and then any remarks.
fn outcome(source: Source) -> (Result<String, String>, String) {
    let mut remarks = String::new();
    let result = read(source, None, |remark| remarks += &remark);
    let listed = |words: Words| {
        words.iter().collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>().join(" ")
    };
    (result.map(listed).map_err(|error| error.to_string()), remarks)
}

const LISTS: &[&str] = &[
    "cafe\ndog\n",
    "dog \r\n\r\ncafe\r\ndog",
    "dog\r\n\r\ncafe\rdog\ndog",
    "CAFE\nDOG\n",
    "Cafe\ndog\n",
    "* cafe\n  - dog\n",
    "• cafe\n• dog\n",
    "['cafe', 'dog']\n",
    "words = {\n    'cafe',\n    \"dog\",\n}\n",
];

#[test]
fn every_form_gives_the_same_words() {
    for text in LISTS {
        assert_eq!(outcome(source(text)), (Ok("cafe dog".into()), String::new()), "{text:?}");
    }
}

const ENTRIES: &[&str] = &[
    "ANT a small insect\nDOG a loyal pet\n",
    "ant a small insect\ndog a loyal pet\n",
    "ANT\tinsect [n -S]\nDOG\tpet [n -S]\n",
    "ant,small insect\ndog,loyal pet\n",
    "\"ant\",\"small insect\"\n\"dog\",\"loyal pet\"\n",
    "Ant: insect\nDog: pet\n",
    "ant\tnoun\ndog\tnoun\ndog\tnoun\nant\tnoun\ndog\tnoun\n",
    "dog 5120\nant 310\n",
    "1. dog 5120\n2. ant 310\n",
    "ANT a small insect\nDOG\n",
    "ANT an insect, small\nDOG a pet, loyal\n",
];

#[test]
fn what_follows_an_entry_adds_no_words() {
    for text in ENTRIES {
        let note = "note: test: read one entry a line, and left out the rest of each line (--entries words takes every word)";
        assert_eq!(outcome(source(text)), (Ok("ant dog".into()), note.into()), "{text:?}");
    }
}

#[test]
fn rows_of_words_keep_them_all() {
    for text in [
        "dog ant\tcafé cafe\u{301}\n",
        "\"dog\",cafe;ant\n",
        "ant cafe\ndog\n",
        "ANT, CAFE\nDOG, DOG\n",
    ] {
        let note = "note: test: read as rows of several words (--entries lines takes only the first of each)";
        assert_eq!(outcome(source(text)), (Ok("ant cafe dog".into()), note.into()), "{text:?}");
    }
}

#[test]
fn common_words_in_rows_are_no_definitions() {
    let text = "the of and to\nin a is that\nfor it as was\nwith be by on\n";
    assert_eq!(outcome(source(text)).0.unwrap().split(' ').count(), 16);
}

#[test]
fn a_tables_words_are_one_column_and_its_header_is_no_data() {
    for text in [
        "ant|noun|a small insect\ndog|noun|a loyal pet\n",
        "word,pos\nant,noun\ndog,verb\n",
        "Part of speech;Word\nnoun;ant\nverb;dog\n",
        "count,word\n5,ant\n3,dog\n",
        "word,count\nant,\ndog,3\n",
        "word,count\nant,5\ndog,\n",
        "word,n\nant,NA\ndog,2\n",
        "word,n\nant,many\ndog,2\n",
        "token,n\nant,N/A\ndog,2\n",
        "token,tag,n\nant,noun,3\ndog,noun,2\n",
        "tag word n\n1 noun ant 3\n2 noun dog 2\n",
        "\"tag\",\"word\",\"n\"\n\"r1\",\"noun\",\"ant\",3\n\"r2\",\"noun\",\"dog\",2\n",
        "word,pos\nant,noun,small\ndog,noun,loyal\n",
        "Entries,Figures\nword,count\nant,5\ndog,3\n",
        "```csv\nword,pos\nant,noun\ndog,verb\n```\n",
        ",word\n0,ant\n1,dog\n",
        "token\tfreq\nant\t5\ndog\t3\n",
        "rank word count\n1 ant 5\n2 dog 3\n",
        "note,word\n\"small, black\",ant\nloyal,dog\n",
        "| word | pos |\n|---|---|\n| ant | noun |\n| dog | verb |\n",
    ] {
        for entries in [None, Some(Entries::Lines)] {
            let words = read(source(text), entries, drop).expect(text);
            assert_eq!(words.iter().collect::<Vec<_>>(), ["ant", "dog"], "{text:?}");
        }
    }
    assert_eq!(outcome(source("ant,5\nword,3\n")).0.unwrap(), "ant word");
    assert_eq!(outcome(source("ant,NA\nbee,2\ndog,3\n")).0.unwrap(), "ant bee dog");
}

#[test]
fn what_the_rules_leave_open_is_refused_with_the_flag_that_settles_it() {
    for text in ["dog,verb\nant,noun\n", "dog goes on four legs\nant walks on six legs\n"] {
        assert!(outcome(source(text)).0.unwrap_err().contains("--entries lines"), "{text:?}");
        let count = |entries| read(source(text), Some(entries), drop).unwrap().len();
        assert!(count(Entries::Lines) == 2 && count(Entries::Words) > 3, "{text:?}");
    }
}

#[test]
fn a_column_in_doubt_is_refused_with_no_flag_that_would_take_the_wrong_one() {
    for text in [
        "tag,token,n\nnoun,otter,3\nnoun,vole,2\n",
        "tag,token,n\nnoun,otter,3\nverb,swim,2\n",
        "tag token n\nnoun otter 3\nnoun vole 2\n",
        "tag,token,n\n1,noun,otter,3\n2,noun,vole,2\n",
        "tag,word,n\n1,noun,otter,3\n2,verb,swim,2\n",
        "noun,otter,3\nnoun,vole,2\n",
    ] {
        let error = outcome(source(text)).0.expect_err(text);
        assert!(error.contains("which column") && !error.contains("--"), "{text:?}: {error}");
    }
}

#[test]
fn a_row_with_an_empty_cell_for_its_word_is_counted() {
    let (words, remarks) = outcome(source("ant\t3\n\t4\n\tvole\ndog\t5\nbee\t6\n"));
    assert_eq!(words.unwrap(), "ant bee dog");
    assert!(remarks.contains("2 with no word in its place"), "{remarks}");
}

#[test]
fn the_user_can_say_what_an_entry_is() {
    for (text, entries, expected) in [
        ("cat dog the\nsun moon and\n", Entries::Words, "cat dog the sun moon and"),
        ("cat dog the\nant\nbee\n", Entries::Words, "cat dog the ant bee"),
        ("ant small\ndog loyal\n", Entries::Lines, "ant dog"),
    ] {
        let words = read(source(text), Some(entries), |remark| panic!("{remark}")).unwrap();
        assert_eq!(words.iter().collect::<Vec<_>>().join(" "), expected);
    }
    assert!(outcome(source("ant\n".repeat(400) + "cat dog the\n")).1.contains("--entries"));
}

#[test]
fn a_phrase_adds_no_word() {
    for text in [
        "hong kong;50\nant;60\n",
        "ant\tan insect\nhong kong\ta city\n",
        "1,ant,7\n2,\"hong kong\",5\n",
        "ant: an insect, small\nhong kong: a city\n",
        &("ant\n".repeat(400) + "hong kong;50\n"),
    ] {
        let (words, remarks) = outcome(source(text));
        assert_eq!(words.unwrap(), "ant", "{text:?}");
        assert!(remarks.contains("\"hong kong\""), "{remarks}");
    }
}

#[test]
fn a_title_adds_no_words() {
    for text in [
        "Small list (2030), 2 entries\n\nANT\ta small insect [n -S]\nDOG\ta loyal pet [n -S]\n",
        "A small list, for the club (2030).\n\nant\ndog\n",
        "my word list\n\nant\ndog\n",
        "Word list\nSecond edition\nant\ndog\n",
        "sep=,\nOur club\n\nword,count\nant,5\ndog,3\n",
        "word,count\nant,5\ndog,3\n",
        "2\nant\ndog\n",
    ] {
        let (words, remarks) = outcome(source(text));
        assert_eq!(words.unwrap(), "ant dog", "{text:?}");
        assert!(remarks.contains("passed over a title"), "{remarks}");
    }
}

#[test]
fn a_json_list_is_read_and_an_object_is_refused() {
    for text in ["[\"ant\", \"dog\"]", "[\n  \"ant\",\n  \"dog\"\n]\n"] {
        assert_eq!(outcome(source(text)).0.unwrap(), "ant dog");
    }
    let object = "{\n  \"name\": \"english\",\n  \"words\": [\n    \"cat\",\n    \"dog\"\n  ]\n}\n";
    for text in [object, &object.replace('\n', ""), "[{\"word\": \"ant\"}]"] {
        assert!(outcome(source(text)).0.unwrap_err().contains("JSON"), "{text}");
    }
}

#[test]
fn one_line_says_what_was_skipped() {
    let (words, remarks) =
        outcome(source("# my words\nParis\nant\nant's\nand/or\n3d\nx-ray\ndog\n"));
    assert_eq!(words.unwrap(), "ant dog");
    assert!(remarks.starts_with(
        "note: test: skipped 6 of the entries: 1 capitalised, taken as names; 5 with"
    ));
}

#[test]
fn hunspell_gives_stems_and_a_warning() {
    for text in [
        "2\nant/S\ndog/SM\tpo:noun\n",
        "2\n\tmay be copied freely\n/ and changed\nant\tsmall\ndog/SM\n",
    ] {
        let (words, remarks) = outcome(source(text));
        assert_eq!(words.unwrap(), "ant dog");
        assert!(remarks.contains("inflections"));
    }
}

#[test]
fn a_list_without_words_is_refused() {
    assert!(read(Source::new("empty.dic", &b""[..]), None, drop).is_err());
    assert!(outcome(source("\n")).0.unwrap_err().contains("empty"));
    assert!(outcome(source("кот\n")).0.unwrap_err().contains("\"кот\""));
}

#[test]
fn accents_and_ligatures_fold() {
    assert_eq!(fold("Œuvreßﬁñø").unwrap(), "oeuvressfino");
    assert_eq!(fold("\u{301}"), None);
}

#[test]
fn the_built_in_list_is_sorted_plain_and_filtered() {
    assert!(built_in().is_sorted_by(|a, b| a < b));
    assert!(built_in().all(|word| fold(word).as_deref() == Some(word)));
    assert!(built_in().any(|word| word == "cafe") && built_in().any(|word| word == "cliche"));
    assert!(built_in().any(|word| word == "pudding") && built_in().all(|word| word != "bastards"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_comment_or_a_title_never_changes_the_words(
        list in prop::sample::select([&LISTS[..3], ENTRIES].concat()),
        (title, comment) in ("(My|Some|The) [a-z]{1,6}( [a-z]{1,6}){0,3}( \\(2030\\))?\n\n", "#[ -~]{0,20}"),
        place in any::<prop::sample::Index>(),
    ) {
        let mut lines: Vec<&str> = list.lines().filter(|line| !line.is_empty()).collect();
        lines.insert(place.index(lines.len() + 1), &comment);
        for text in [lines.join("\n"), title.clone() + &lines.join("\n")] {
            prop_assert_eq!(outcome(source(&text)).0, outcome(source(list)).0, "{}", text);
        }
    }

    #[test]
    fn a_table_reads_back_with_any_separator_and_with_or_without_a_header(
        list in prop::collection::btree_set("[a-v]{2,8}", 1..40),
        separator in prop::sample::select(&["\t", "|", " | ", ";", ",", ", ", ":"][..]),
        (header, row) in prop::sample::select(&[
            ("", "{word}/{count}"),
            ("", "{count}/{word}"),
            ("", "{word}/noun/a kind of thing"),
            ("word/count\n", "{word}/{count}"),
            ("count/word\n", "{count}/{word}"),
            ("word/pos\n", "{word}/verb"),
            ("Type/Word\n", "verb/\"{word}\""),
        ][..]),
    ) {
        prop_assume!(!list.contains("term") && !list.contains("lemma"));
        let line = |(count, word): (usize, &String)| {
            row.replace("{word}", word).replace("{count}", &count.to_string()) + "\n"
        };
        let rows: String = list.iter().rev().enumerate().map(line).collect();
        let text = (header.to_string() + &rows).replace('/', separator);
        prop_assert_eq!(outcome(source(&text)).0, Ok(Vec::from_iter(list).join(" ")), "{}", text);
    }

    #[test]
    fn any_bytes_read_the_same_however_they_are_split(bytes in hostile(&[LISTS, ENTRIES].concat()), step in 1..9usize) {
        let whole = outcome(source(&bytes));
        prop_assert!(whole.0.iter().flat_map(|words| words.bytes()).all(|b| b == b' ' || b.is_ascii_lowercase()));
        prop_assert_eq!(outcome(trickle(&bytes, step)), whole);
    }
}

#[test]
fn no_text_makes_it_panic() {
    #[rustfmt::skip]
    let pieces = [
        "\n", "\n", "\n\n", " ", "\t", ",", ";", ":", "\"", "/", "#", "ant", "ANT", "Ant", "a", "the", "word",
        "café", "x-ray", "0", "1", "2", "1.", "3)", "99999999999999999999",
    ];
    proptest!(many_seeded(), |(text in made_of(&pieces))| {
        for name in ["list.txt", "list.dic"] {
            for entries in [None, Some(Entries::Lines), Some(Entries::Words)] {
                let source = Source::new(name, std::io::Cursor::new(text.clone()));
                match read(source, entries, drop) {
                    Ok(words) => prop_assert!(words.len() > 0),
                    Err(error) => prop_assert!(error.to_string().starts_with(name)),
                }
            }
        }
    });
}
