//! What changes when a person is at a terminal.
#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::process::Stdio;

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::shell::Shell;

const CTRL_D: &str = "\x04";

/// Runs the script on a terminal with these keys typed ahead. Returns its success and the screen.
fn on_terminal(script: &str, keys: &str) -> (bool, String) {
    let mut keyboard = File::from(openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
    grantpt(&keyboard).and_then(|()| unlockpt(&keyboard)).unwrap();
    let name = ptsname(&keyboard, Vec::new()).unwrap().into_string().unwrap();
    let terminal = || {
        Stdio::from(
            File::options()
                .read(true)
                .write(true)
                .custom_flags(libc::O_NOCTTY)
                .open(&name)
                .unwrap(),
        )
    };

    let shell = Shell::new();
    let mut child = shell
        .command(script)
        .stdin(terminal())
        .stdout(terminal())
        .stderr(terminal())
        .spawn()
        .unwrap();
    keyboard.write_all(keys.as_bytes()).unwrap();
    let mut screen = Vec::new();
    // Linux ends this read with an error once the program has closed the terminal.
    let _ = keyboard.read_to_end(&mut screen);
    (child.wait().unwrap().success(), String::from_utf8_lossy(&screen).replace('\r', ""))
}

#[test]
fn no_program_sits_silent() {
    for script in [
        "strands",
        "strands show",
        "boggle lookup",
        "boggle solve",
        "boggle score",
        "reverse-sort reverse",
        "reverse-sort sort",
    ] {
        let (_, screen) = on_terminal(script, CTRL_D);
        assert!(screen.contains("For a sample") && !screen.contains("cargo"), "{script}: {screen}");
        let (_, screen) = on_terminal(&format!("CARGO_MANIFEST_DIR=. {script}"), CTRL_D);
        assert!(screen.contains("cargo run -p"), "{script}: {screen}");
    }
    assert!(on_terminal("reverse-sort", CTRL_D).1.contains("Examples:"));
    let (_, screen) = on_terminal("boggle", CTRL_D);
    assert!(screen.contains("? for a hint") && !screen.contains("Ctrl-C"), "{screen}");
}

#[test]
fn colour_needs_a_terminal_and_respects_no_color() {
    for script in ["strands show strands/samples/strands.in", "boggle solve ca/tx --word cat"] {
        assert!(on_terminal(script, "").1.contains('\x1b'));
        assert!(!on_terminal(&format!("NO_COLOR=1 {script}"), "").1.contains('\x1b'));
        assert!(!on_terminal(&format!("{script} | cat"), "").1.contains('\x1b'));
    }
}

#[test]
fn a_mistyped_query_can_be_typed_again() {
    let (succeeded, screen) =
        on_terminal("strands", "1 2\nab\n4 -1\n-1 3\n2\n2 0 9\n2 0 0\n1 0 0\n");
    assert!(
        succeeded && screen.contains("Type query 1 again") && screen.ends_with("ba\n"),
        "{screen}"
    );
}

#[test]
fn sort_asks_for_twenty_points_and_forgives_a_slip() {
    let (succeeded, screen) =
        on_terminal("reverse-sort sort --by x", &format!("9 9 oops\n{}", "1, 2\n".repeat(20)));
    assert!(succeeded && screen.contains("point 20 of 20: "), "{screen}");
    assert_eq!(screen.matches("  (1.00, 2.00)").count(), 20);
}

#[test]
fn the_tray_stays_in_sight_and_the_clock_ends_the_game() {
    let (_, screen) = on_terminal("NO_COLOR=1 boggle --tray ca/tx", "cat\nact\n\n");
    assert_eq!(screen.matches("| C | A |").count(), 3, "{screen}");
    let (succeeded, screen) = on_terminal("boggle --tray ca/tx --time 0.1", "");
    assert!(succeeded && screen.contains("Time is up") && screen.contains("Score: 0"), "{screen}");
}

#[test]
fn only_at_a_terminal_does_the_game_number_the_tray_and_say_what_is_found_and_missed() {
    let game = "NO_COLOR=1 boggle --tray ca/tx --wrap";
    let (_, screen) = on_terminal(game, "cat\nact\n\n");
    for part in ["    1   2\n  +---+---+\n1 | C | A |", "Found: cat\n", "Found: act cat\nscore 2"] {
        assert!(screen.contains(part), "{screen}");
    }
    let command = screen.lines().last().unwrap();
    assert_eq!(command, "  boggle solve CA/TX --wrap");
    Shell::new().expect(command, 0, "tax 1");

    let piped = Shell::new().expect(&format!("echo cat | {game}"), 0, "Found: cat");
    assert!(piped.starts_with("+---+---+\n| C") && piped.ends_with("CA/TX --wrap\n"), "{piped}");
    assert!(!piped.contains("solve"), "{piped}");
}

#[test]
fn trace_asks_for_the_queries_of_a_bare_board() {
    let trace = "NO_COLOR=1 strands trace strands/samples/board.in";
    let keys = format!("2 7 4\n3 0 0 5 5\n\n2 0\nhello\n1 9 9\n3 4 2 4 3\n1 7 1\n{CTRL_D}");
    let (succeeded, screen) = on_terminal(&format!("{trace} --svg frames && ls frames"), &keys);
    assert!(
        succeeded && screen.contains("prints: krowemoh") && screen.contains("query 4: "),
        "{screen}"
    );
    // The board is drawn at the start, and after each of the two changes.
    assert_eq!(screen.matches("  0 [c]").count(), 3, "{screen}");
    assert_eq!(screen.matches("error: expected 1 r c (print)").count(), 2, "{screen}");
    assert!(
        screen.contains("error: cannot join (0, 0) to (5, 5): the first cell must be the last")
    );
    assert!(
        screen.contains("error: (9, 9) is outside the grid") && screen.contains("frame-003.svg")
    );

    for ending in ["--strict", "< /dev/null", "2>&1 | cat"] {
        let (_, screen) = on_terminal(&format!("{trace} {ending}"), CTRL_D);
        assert!(screen.contains("expected the number of queries"), "{ending}: {screen}");
    }
}
