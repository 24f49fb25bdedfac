//! The `boggle` command line.

use std::path::Path;
use std::{env, fs};

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::NamedTempFile;

const LAB_TRAY: &str = "YATR/PHNE/XCEY/SVLQ";

fn boggle(args: &str, input: &str) -> Command {
    let mut command = cargo_bin_cmd!("boggle");
    command.args(args.split_whitespace()).write_stdin(input);
    command
}

fn printed(command: &mut Command) -> String {
    String::from_utf8(command.unwrap().stdout).unwrap()
}

/// The message of a run that must end with exit code 2.
fn refusal(command: &mut Command) -> String {
    String::from_utf8_lossy(&command.assert().code(2).get_output().stderr).into_owned()
}

fn file(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    file
}

#[test]
fn dict_lists_the_nodes_of_an_unsorted_list() {
    let word = |n: u32| [17_576, 676, 26, 1].map(|place| char::from(b'a' + (n / place % 26) as u8));
    let list: String =
        (0..25_143).rev().map(|n| word(n).iter().collect::<String>() + "\n").collect();
    let listing = printed(&mut boggle("dict --dict -", &list));
    assert!(listing.starts_with("25143 words in 26 nodes\n1 1000 aaaa abml\n"), "{listing}");
    assert!(listing.ends_with("\n26 143 bkzo blfa\n"), "{listing}");
}

#[test]
fn lookup_answers_in_lower_case_and_exits_1_on_a_miss() {
    boggle("lookup CAT Naïve", "").assert().success().stdout("cat: found\nnaïve: found\n");
    boggle("lookup", "xyz\n\ncat dog")
        .assert()
        .code(1)
        .stdout("xyz: not found\ncat: found\ndog: found\n");
    assert!(refusal(&mut boggle("lookup --dict -", "cat")).contains("both"));
}

#[test]
fn the_labs_game_scores_eleven() {
    let entries = "ANY CHANT PANEL PATH TRENCH QUEEN CHANCE CHAPS an any xyz\n\nheel\n";
    let game = printed(&mut boggle(&format!("--tray {LAB_TRAY}"), entries));
    let verdicts = "queen: +2 <4,4> <3,3> <2,4> <2,3>\nchance: not on the tray\nchaps: not on the tray\n\
        an: too short\nany: already found\nxyz: not in the dictionary\n\n\
        Found: any chant panel path queen trench\nScore: 11\n";
    assert!(
        game.starts_with("+---+---+---+---+\n| Y | A | T | R |\n") && game.contains(verdicts),
        "{game}"
    );
}

#[test]
fn the_replay_command_gives_the_same_game() {
    let first = printed(&mut boggle("play --size 5 --wrap --min-length 4 --time 600", "?\n"));
    let (_, replay) = first.split_once("Replay: boggle").unwrap();
    assert_eq!(printed(&mut boggle(replay, "?\n")), first);
}

#[test]
fn hints_grow_but_never_give_the_word_away() {
    let list = file("cat");
    let game = printed(boggle("play --tray ca/tx --dict", "? ? ? cat ?").arg(list.path()));
    let hints: Vec<_> =
        game.lines().filter_map(|line| line.strip_prefix("hint: ")?.get(..3)).collect();
    assert_eq!(hints, ["c__", "ca_", "ca_", "no "]);
}

#[test]
fn wrap_joins_the_edges() {
    let finds = |word, flag| {
        boggle(&format!("solve SQET/NENI/NOAL/ICLY --word {word} {flag}"), "").ok().is_ok()
    };
    assert!(finds("inconsequential", "") && finds("inconsequential", "--wrap"));
    assert!(finds("question", "--wrap"));
    boggle("solve SQET/NENI/NOAL/ICLY --word question", "")
        .assert()
        .code(1)
        .stdout("question: not on the tray\n");
    assert!(refusal(&mut boggle("--wrap solve abcd", "")).contains("command before its options"));
}

#[test]
fn score_keeps_input_order_and_agrees_with_solve() {
    let count = 9000;
    let trays = printed(&mut boggle(&format!("deal --count {count} --seed 3"), ""));
    let scores = printed(&mut boggle("score --threads 1 --min-length 4", &trays));
    assert!(scores == printed(&mut boggle("score --threads 2 --min-length 4", &trays)));
    assert!(scores.lines().map(|line| &line[..16]).eq(trays.lines()));
    for (tray, score) in scores.lines().step_by(1000).filter_map(|line| line.split_once(' ')) {
        let total = printed(&mut boggle(&format!("solve --total --min-length 4 {tray}"), ""));
        assert!(total.ends_with(&format!(", {score} points\n")), "{tray}: {total}");
    }
}

#[test]
fn score_prints_what_came_before_a_bad_tray() {
    let mut command = boggle("score", "xxxx\n\nabc\nxxxx\n");
    command.assert().stdout("xxxx 0\n");
    assert!(refusal(command.write_stdin("xxxx\n\nabc\nxxxx\n")).contains("standard input, line 3"));
}

#[test]
fn a_search_that_explodes_is_refused() {
    let list = file(&format!("{}b", "a".repeat(1000)));
    let tray = "a".repeat(1024);
    for command in ["solve --dict", "score --dict"] {
        assert!(
            refusal(boggle(command, &tray).arg(list.path())).contains("limit of 50,000,000 steps")
        );
    }
}

#[test]
#[ignore = "waits for two searches to reach the limit on steps"]
fn solve_and_score_agree_on_what_is_too_many_steps() {
    let list = file("aaa\naaaaaaaaaaaaaaab\n");
    let run = |args| printed(boggle(args, "aaaa/aaaa/aaaa/aaaa").arg(list.path()));
    assert_eq!(run("solve --total --dict"), "1 words, 1 points\n");
    assert_eq!(run("score --dict"), "aaaa/aaaa/aaaa/aaaa 1\n");

    // A word that can never score still leads a search astray.
    let list = file(&format!("{}q", "a".repeat(24)));
    for command in ["solve --dict", "score --dict"] {
        assert!(refusal(boggle(command, &"a".repeat(25)).arg(list.path())).contains("too many"));
    }
}

#[test]
fn score_points_to_solve_when_given_the_rows_of_one_tray() {
    let run = boggle("score", "YATR\nPHNE\nXCEY\nSVLQ\n").unwrap();
    assert_eq!(run.stdout, b"YATR 7\nPHNE 3\nXCEY 0\nSVLQ 0\n");
    assert!(String::from_utf8_lossy(&run.stderr).contains("solve --file"));
    assert!(refusal(&mut boggle("score", "cat\ndog\neel\n")).contains("solve --file"));
    boggle("score", "YATR\nPHNE\n").assert().success().stderr("");
}

#[test]
fn dict_is_shown_only_where_it_does_something() {
    for (command, is_shown) in [("solve", true), ("deal", false), ("check", false)] {
        assert_eq!(printed(boggle(command, "").arg("--help")).contains("--dict"), is_shown);
    }
    for args in ["deal --dict unread.txt", "--dict unread.txt deal"] {
        boggle(args, "").assert().success();
    }
    assert!(refusal(&mut boggle("check --dict list.txt mine.c", "")).contains("takes no --dict"));
}

#[test]
fn quit_and_help_are_words_but_come_with_a_remark() {
    let run = boggle("play --tray qi/tx", "help quit").unwrap();
    assert!(String::from_utf8_lossy(&run.stdout).contains("help: not on the tray\nquit: +1"));
    assert_eq!(run.stderr, b"Type ? for a hint, and an empty line to end the game.\n");
}

#[test]
fn a_blackboard_example_shows_every_word() {
    let words = "ant bee cat dog eel fox gnu hen ibis jay";
    let picture = file("");
    let listing = printed(&mut boggle("dict --node-size 4 --dict -", words));
    assert_eq!(listing, "10 words in 3 nodes\n1 4 ant dog\n2 4 eel hen\n3 2 ibis jay\n");
    boggle("lookup fox --node-size 4 --dict - --svg", words).arg(picture.path()).assert().success();
    let svg = fs::read_to_string(picture.path()).unwrap();
    assert!(words.split(' ').all(|word| svg.contains(&format!(">{word}<"))));
    assert!(svg.contains("found after 4 comparisons") && svg.contains("fox &lt; gnu"));
    let texts: Vec<_> = svg.lines().filter_map(|line| line.split(['<', '>']).nth(2)).collect();
    assert!(texts.join(" ").contains("low mid high 0 2 4 fox &lt; gnu"), "{texts:?}");
    assert!(refusal(&mut boggle("lookup ant bee --svg unwritten.svg", "")).contains("one word"));

    boggle("solve --total ca/tx --svg", "").arg(picture.path()).assert().success();
    assert!(fs::read_to_string(picture.path()).unwrap().contains("<title>A Boggle tray"));
}

#[test]
fn a_traced_miss_ends_with_its_place_and_costs_part_one_every_word() {
    let trace = |word: &str| {
        let mut command = boggle(&format!("lookup --trace {word} --dict -"), "ant bee cat dog");
        String::from_utf8(command.assert().code(1).get_output().stdout.clone()).unwrap()
    };
    for (word, place) in [
        ("aaa", "low = high = 0, so no word is left. aaa would go there, before ant\n"),
        ("cow", "low = high = 3, so no word is left. cow would go there, before dog\n"),
        ("eel", "eel would go after the last word\n"),
    ] {
        let said = trace(word);
        assert!(said.contains(place) && said.contains("the one-word list needs 4\n"), "{said}");
    }
}

#[test]
fn compare_counts_with_the_real_structures() {
    let table = printed(&mut boggle("compare --node-size 1,1000 --dict -", "ant bee cat dog"));
    let counts = |name| {
        let row = table.lines().find_map(|line| line.strip_prefix(name)).unwrap();
        row.split_whitespace().take(2).map(|cell| cell.parse().unwrap()).collect::<Vec<f64>>()
    };
    // Half of the look-ups are hits, at 2.5 words on average, and a miss walks all four.
    assert!((counts("one-word list")[1] - (2.5 + 4.0) / 2.0).abs() < 0.11, "{table}");
    assert!(counts("1-word list")[0] < counts("one-word list")[0]);
    assert_eq!((counts("1000-word list")[0], counts("trie")[0]), (1.0, 3.0));
}

#[test]
#[ignore = "set BOGGLE_LISTS to a folder with enable2k.txt and yawl.txt"]
fn published_scores_are_reproduced() {
    let folder = env::var_os("BOGGLE_LISTS").expect("BOGGLE_LISTS names the lists' folder");
    for (list, tray, points, ending) in [
        ("enable2k.txt", "perslatgsineters", 3625, "1045 words, 3625 points\n"),
        ("enable2k.txt", "streaedlp", 545, ", 545 points\n"),
        ("enable2k.txt", "ligdrmanesietildsracsepes", 10406, ", 10406 points\n"),
        ("yawl.txt", "gnes/srip/etal/tseb", 4540, ", 4540 points\n"),
        ("yawl.txt", "assq/rtog/enaa/drdp", 777, ", 777 points\n"),
    ] {
        let run = |args| printed(boggle(args, tray).arg(Path::new(&folder).join(list)));
        assert!(run("solve --total --dict").ends_with(ending), "{tray}");
        assert_eq!(run("score --dict"), format!("{tray} {points}\n"));
    }
}

#[test]
#[ignore = "set BOGGLE_LISTS to a folder with yawl.txt"]
fn the_richest_large_tray_is_within_the_step_limit() {
    let list = Path::new(&env::var_os("BOGGLE_LISTS").unwrap()).join("yawl.txt");
    let tray = ["pers", "latg", "sine", "ters"].map(|row| row.repeat(8)).concat().repeat(8);
    let run = |args| printed(boggle(args, &tray).arg(&list));
    let score = run("score --wrap --dict")[1025..].replace('\n', " points\n");
    assert!(run("solve --total --wrap --dict").ends_with(&format!(", {score}")));
}

#[test]
#[ignore = "needs Debian's wamerican package"]
fn every_plain_word_of_the_system_list_is_found() {
    let path = "/usr/share/dict/american-english";
    let list = fs::read_to_string(path).unwrap();
    let plain: Vec<_> =
        list.lines().filter(|word| word.bytes().all(|b| b.is_ascii_lowercase())).collect();
    let answers = printed(boggle("lookup --dict", &plain.join("\n")).arg(path));
    assert_eq!(answers.matches(": found").count(), plain.len());
    assert!(plain.len() > 60_000);
}
