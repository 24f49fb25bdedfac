//! Where a message names a flag, doing as it says gives the right result.
//!
//! The advice of `grade` about sheets and gradebooks is followed in decisions.rs and uploads.rs.

use crate::shell::Shell;

/// Runs the command to see the advice, and then again with those flags.
#[track_caller]
fn follow(shell: &Shell, command: &str, flags: &[&str]) -> String {
    let (_, message) = shell.run(command);
    assert!(flags.iter().all(|flag| message.contains(flag)), "{command}\nsaid:\n{message}");
    shell.expect(&format!("{command} {} 2> /dev/null", flags.join(" ")), 0, "")
}

#[test]
fn each_advice_on_a_file_of_points_leads_to_its_points() {
    let shell = Shell::new();
    let clean = shell.expect("echo 1 2 3 4 | reverse-sort sort", 0, "");
    let files: [(&str, &[&str]); 10] = [
        ("Warm,,Cold,\nX,Y,X,Y\n1,2,7,7\n3,4,8,8\n", &["--columns 1,2"]),
        ("t,Y,X,Y,X\n0,2,1,7,7\n1,4,3,8,8\n", &["--columns 3,2"]),
        ("x y\n1\n2\n3\n4\n", &["--skip 1"]),
        ("Lab 3\n1 2\n3 4\n", &["--skip 1"]),
        ("Northing,Easting\n2,1\n4,3\n", &["--columns 2,1"]),
        (",0,1\nA,1,2\nB,3,4\n", &["--skip 1"]),
        (",2019,2020\n0,1,2\n1,3,4\n", &["--skip 1", "--columns 2,3"]),
        ("7,1,2\n8,3,4\n", &["--columns 2,3"]),
        ("7 1 2\n8 3 4\n", &["--columns 2,3"]),
        ("7\t1\t2\t7\n8\t3\t4\t8\n", &["--columns 2,3"]),
    ];
    for (text, flags) in files {
        shell.write("points", text);
        assert_eq!(follow(&shell, "reverse-sort sort points", flags), clean, "{text}");
    }

    // These leave the numbers to the user.
    let long_title = "notes\n".repeat(150) + "1 2\n3 4\n";
    for (text, advice, flag) in [
        ("id,y,x\n2,1\n4,3\n", "--columns X,Y", "--columns 2,1"),
        ("id east north elev\n7 1 2 9\n8 3 4 9\n", "--columns X,Y", "--columns 2,3"),
        (&long_title, "--skip N", "--skip 150"),
    ] {
        shell.write("points", text);
        shell.expect("reverse-sort sort points", 2, advice);
        let command = format!("reverse-sort sort points {flag} 2> /dev/null");
        assert_eq!(shell.expect(&command, 0, ""), clean);
    }
}

#[test]
fn no_advice_passes_over_a_header() {
    let shell = Shell::new();
    for row in ["gate,,2.5", "gate,NA,NA", "gate,1O,2", "Lab 3 4"] {
        for header in ["name,y,x", "# name,y,x", "Survey\nname,y,x"] {
            shell.write("points", format!("{header}\n{row}\nwell,1,2\n"));
            let said = shell.expect("reverse-sort sort points", 2, "expected");
            assert!(!said.contains("--skip"), "{header}\n{row}\n{said}");
        }
    }
}

#[test]
fn each_advice_on_a_word_list_does_what_it_says() {
    let shell = Shell::new();
    for (text, flag, expected) in [
        ("11111\tacorn\n11112\tbeech\n", "--entries words", "2 words in 1 node\n1 2 acorn beech\n"),
        ("ant: an insect\n", "--entries words", "3 words in 1 node\n1 3 an insect\n"),
        ("ant bee cat\n", "--entries lines", "1 word in 1 node\n1 1 ant ant\n"),
    ] {
        shell.write("list", text);
        assert_eq!(follow(&shell, "boggle dict --dict list", &[flag]), expected);
    }
}

#[test]
#[ignore = "builds and checks one program after another"]
fn each_advice_on_a_command_line_works() {
    let shell = Shell::new();
    let tray = "boggle/samples/tray.txt";
    shell.expect(&format!("boggle solve {tray}"), 2, "use --file");
    shell.expect(&format!("boggle solve --file {tray}"), 0, " points\n");
    shell.expect(&format!("boggle score {tray}"), 0, "solve --file FILE");
    shell.expect("boggle --wrap solve ca/tx", 2, "boggle solve --wrap TRAY");
    shell.expect("boggle solve --wrap ca/tx", 0, "cat 1");
    shell.expect("echo cat | boggle lookup --dict -", 2, "give --dict a file");
    shell.expect("echo cat > list; echo cat | boggle lookup --dict list", 0, "cat");

    shell.expect("strands generate --cases 0 --out suite", 0, "");
    follow(&shell, "strands generate --cases 0 --out suite", &["--force"]);

    shell.write("class/dll.c", "not C");
    shell.write("class/dll.h", "");
    follow(&shell, "strands grade class", &["--layout one"]);
    follow(&shell, "strands grade class", &["--layout plain"]);
}
