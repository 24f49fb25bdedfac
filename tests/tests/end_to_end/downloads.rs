//! A course site's download: its archives, and whose work each name is.

use std::ffi::OsStr;
use std::fs;
use std::io::{Cursor, Write};
use std::os::unix::ffi::OsStrExt;

use tests::variants::source;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::grade::{GRADE, columns};
use crate::shell::{Shell, has_compiler};

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn zips_are_opened_and_a_bad_one_troubles_only_its_student() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    let right = source("reverse").unwrap().into_bytes();
    let own = zipped(&[("lab\\mine.c", &right), ("__MACOSX/lab/._mine.c", b"\0")]);
    let deep = (0..3).fold(own.clone(), |inner, _| zipped(&[("in.zip", &inner)]));
    // The directory of a zip states each size, and the stated size decides.
    let mut large = zipped(&[("big.c", &right)]);
    let entry = large.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    large[entry + 24..entry + 28].copy_from_slice(&(1u32 << 30).to_le_bytes());
    let names: Vec<_> = (0..10_001).map(|number| format!("{number}.txt")).collect();
    let mut many = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    names.iter().for_each(|name| many.start_file(name, stored).unwrap());
    let download = zipped(&[
        ("ann_101_9001_lab.zip", &own),
        ("bo_102_9002_lab.zip", &zipped(&[("/up.h", b"\n"), ("../../up.c", &right)])),
        ("cy_103_9003_lab.zip", &deep),
        ("dee_104_9004_lab.zip", &large),
        ("eve_105_9005_lab.zip", &many.finish().unwrap().into_inner()),
        ("fay_106_9006_lab.rar", b"Rar!"),
    ]);
    shell.write("class.zip", download);
    let said = shell.expect(
        &format!("mkdir -p a/b; TMPDIR=$PWD/a/b {}", GRADE.replace("class", "class.zip")),
        1,
        "as a Canvas download",
    );
    assert_eq!(
        columns(&shell, "student score"),
        ["ann|100", "bo|100", "cy|", "dee|", "eve|", "fay|"]
    );
    for why in ["over 3 deep", "over 64 MiB", "over 10,000 files", "unpack it first"] {
        assert!(said.contains(why), "{said}");
    }
    assert_eq!(shell.expect("find . -name 'up.*'", 0, ""), "");
}

#[test]
fn no_two_students_share_a_row() {
    for (names, layout, expected) in [
        (
            "lab_10_2_ann.pdf lab_10_2_bob.pdf",
            "one file or folder",
            "lab_10_2_ann|| lab_10_2_bob||",
        ),
        (
            "hw_1_101_ann.pdf hw_1_102_bob.pdf",
            "one file or folder",
            "hw_1_101_ann|| hw_1_102_bob||",
        ),
        ("ann.pdf ann/a.pdf", "one file or folder", "ann|| ann||"),
        (
            "anon_aB3x9_9001_a.pdf LATE_anon_Zq771_9002_a.pdf",
            "Canvas",
            "anon|Zq771|yes anon|aB3x9|no",
        ),
        (
            "li_101_9001_a.pdf li_101_9002_b.pdf li_LATE_102_text.html team_1_103_9003_a.pdf",
            "Canvas",
            "li|101|no li|102|yes team_1|103|no",
        ),
        (
            "ann_101_9001_a.pdf ann_101_9002_b.pdf bo_102_9001_a.pdf bo_102_9002_b.pdf",
            "Canvas",
            "ann|101|no bo|102|no",
        ),
        (
            "Al_7_assignsubmission_file/a.pdf Al_7_assignsubmission_onlinetext/a.html Red_8_assignsubmission_file/a.pdf",
            "Moodle",
            "Al|7| Red|8|",
        ),
    ] {
        let shell = Shell::new();
        names.split(' ').for_each(|name| shell.write(&format!("class/{name}"), "text"));
        shell.expect(GRADE, 0, layout);
        assert_eq!(columns(&shell, "student id late").join(" "), expected);
        assert_eq!(shell.expect("ls out", 0, "").lines().count(), expected.split(' ').count());
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn names_that_are_not_utf8_stay_apart() {
    let shell = Shell::new();
    fs::create_dir(shell.path("class")).unwrap();
    for name in [b"Ren\xe9.pdf", b"Ren\xe8.pdf"] {
        fs::write(shell.path("class").join(OsStr::from_bytes(name)), "text").unwrap();
    }
    shell.expect(GRADE, 0, "");
    assert_eq!(columns(&shell, "student"), ["Renè", "René"]);
}

#[test]
fn one_students_folder_is_no_class() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::with_c("reverse");
    shell.expect(
        &format!("mkdir class; cp mine.c class; touch class/dll.h class/README.md; {GRADE}"),
        2,
        "--layout one",
    );
    shell.expect(&format!("{GRADE} --layout one"), 0, "1 of 1 submission passed");
}

#[test]
fn a_damaged_zip_is_not_marked() {
    let shell = Shell::new();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    zip.start_file("mine.c", stored).unwrap();
    zip.write_all(b"int main(void) { return 0; }").unwrap();
    let mut bytes = zip.finish().unwrap().into_inner();
    let digit = bytes.windows(2).position(|pair| pair == b"0;").unwrap();
    bytes[digit] = b'1';
    shell.write("class/ann_101_9001_lab.zip", bytes);
    shell.expect(GRADE, 1, "checksum");
    assert_eq!(columns(&shell, "status score"), ["not marked|"]);
}

#[test]
fn a_header_that_canvas_has_renamed_is_found() {
    if !has_compiler() {
        return;
    }
    let shell = Shell::new();
    shell.write("class/ann_101_9001_main.c", "#include \"util.h\"\n");
    let header = "class/ann_101_9002_util-3f2b8c1e-7a4d-4e9b-b1c2-0d5e6f7a8b9c.h";
    shell.write(header, source("reverse").unwrap());
    shell.expect(GRADE, 0, "1 of 1 submission passed");
}
