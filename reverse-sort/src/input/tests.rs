use properties::{hostile, made_of, many_seeded, seeded, source, trickle};
use proptest::prelude::*;

use super::*;

type Pairs = Vec<(f64, f64)>;

/// The points or the error, and then any remarks.
fn outcome(source: Source) -> (Result<Pairs, String>, Vec<String>) {
    let mut remarks = Vec::new();
    let result = read(source, Demands::default(), |remark| remarks.push(remark));
    let pairs = |points: Vec<Point>| points.iter().map(|point| (point.x(), point.y())).collect();
    (result.map(pairs).map_err(|error| error.to_string()), remarks)
}

const LAYOUTS: &[&str] = &[
    "1.5 2.5\n-3 4\n",
    "1.5\n2.5\n\n-3e0\n+4",
    "1.5 2.5 -3 4",
    "\t1.5\t\t2.5\n-3 4\t\n",
    "1.5,2.5\n,\n-3, 4,\n",
    "1.5,\t2.5\n-3,\t4\n",
    "1,5\t2,5\n-3\t4\n",
    "1,500;2,500\n-3;4\n",
    "\"1,5\",\"2,5\"\n\"-3\",\"4\"\n",
    "(1.5, 2.5)\n(\u{2212}3, 4)\n",
    "[(1.5, 2.5), (-3, 4)]",
    "(1,5; 2,5) (-3; 4)",
    "x y\n1.5 2.5\n-3 4\n",
    "# y x\n2.5 1.5\n# a remark\n4 -3\n",
    "(y, x)\n(2.5, 1.5)\n(4, -3)\n",
    "name,\"Y (m)\",pos_x\n\"a, b\",2.5,1.5\n,4,-3\n",
    "\tx\ty\tnote\n0\t1.5\t2.5\t\n1\t-3\t4\tlast one\n",
    "x;x error;y\n1,5;0.1;2,5\n-3;0.1;4\n",
    "Y value,X value\n2.5,1.5\n4,-3\n",
    "y (m) x (m) # as measured\n2.5 1.5\n4 -3\n",
    "posY,posX\n2.5,1.5\n4,-3\n",
    "1.5 2.5 # first\n#second set\n-3 4#last\n",
    "2\n1.5 2.5\n-3 4\n",
    "A,1.5,2.5\nB,-3,4\n",
    "Site #1,1.5,2.5\nSite #2,-3,4\n",
    "x,y,colour,note\n1.5,2.5,#ff0000,\n-3,4,#00ff00,last\n",
    "A 1.5 2.5\nB -3 4\n",
    "     x    y\n0  1.5  2.5\n1 -3.0  4.0\n",
    "\"y\" \"x\"\n\"7\" 2.5 1.5\n\"3\" 4 -3\n",
    "name,x,y\n\"north\ngate\",1.5,2.5\nwell,-3,4\n",
    "[\n  [1.5, 2.5],\n  [-3, 4]\n]\n",
];

const ODD_NAMES: &[&str] = &[
    ",0,1\n0,1.5,2.5\n1,-3,4\n",
    ",0,1\n,1.5,2.5\n1,-3,4\n",
    "Y,X,Name,Note\n2.5,1.5,gate\n4,-3,well\n",
    "Y,X,Name,Note\n2.5,1.5,gate,3 m high\n4,-3\n",
    "Y;X;Site name;Note\n2,5;1,5\n4;-3;well;2 m deep\n",
    "measured by, y, x\nAl,2.5,1.5\nBo,4,-3\n",
    "\t0\t1\n700\t1.5\t2.5\n900\t-3\t4\n",
    "A(1.5,2.5)\nB(-3,4)\n",
    "P1 = (1.5, 2.5)\nP2 = (-3, 4)\n",
    "1. (1.5, 2.5)\n2. (-3, 4).\n",
    "A(1.5, 2.5), B(-3, 4)\n",
    "x=1.5, y=2.5\ny=4,x=-3\n",
    "A: x = 1,5; y = 2,5\nB: X = -3; Y = 4\n",
    "[\n{\"x\": 1.5, \"y\": 2.5},\n{\"x\": -3, \"y\": 4}\n]\n",
    "1. 1.5, 2.5\n2. -3, 4\n",
    "1) 1,5; 2,5\n2) -3; 4\n",
    "1. 1.5 2.5\n2. -3 4\n",
    "1.5,2.5,,measured on 5 May\n-3,4\n",
    "1.5\t2.5\tthe gate\n-3\t4\n",
    "y,x\n2.5,1.5,,checked on 5 May\n4,-3\n",
    "y,x,,scale = 2\n2.5,1.5,,\n4,-3,,\n",
    "1.5|2.5\n-3|4\n",
    "| y | x |\n|---|--:|\n| 2.5 | 1.5 |\n| 4 | -3 |\n",
    "| # | name | y | x |\n|-|:-|-|-|\n| 1 | a | 2.5 | 1.5 |\n| 2 | b | 4 | -3 |\n",
    "ypos,xpos\n2.5,1.5\n4,-3\n",
    "coordy coordx\n2.5 1.5\n4 -3\n",
    "part,x,y\n2\" bolt,1.5,2.5\nnut,-3,4\n",
    "2\" bolt;1,5;2,5\n\"3\"\"; nut\";-3;4\n",
    "\"#1\",1.5,2.5\n\"#2\",-3,4\n",
];

#[test]
fn every_layout_gives_the_same_points() {
    for text in [LAYOUTS, ODD_NAMES].concat() {
        let (points, remarks) = outcome(source(text));
        assert_eq!(points, Ok(vec![(1.5, 2.5), (-3.0, 4.0)]), "{text:?}");
        let has_a_comment = text.contains("\n#");
        assert_eq!(remarks.len(), usize::from(has_a_comment), "{text:?}: {remarks:?}");
        assert!(remarks.iter().all(|it| it.ends_with("skipped 1 comment")), "{remarks:?}");
    }
}

#[test]
fn titles_are_passed_over_aloud() {
    for text in [
        "Survey of May\n\n1 2\n",
        "Survey of May 2024\n1 2\n",
        "Survey 2024\n1,2\n",
        "Count,20\nx,y\n1,2\n",
        "2024-05-01\nx,y\n1,2\n",
        "Points by x and y\n1 2\n",
        "sep=;\n1;2\n",
        "Plot of y against x\n1 2\n",
        "Points 1 to 20\n1 2\n",
    ] {
        let (points, remarks) = outcome(source(text));
        assert_eq!(points, Ok(vec![(1.0, 2.0)]), "{text:?}");
        assert!(
            matches!(&remarks[..], [only] if only.contains("line 1: passed over")),
            "{remarks:?}"
        );
    }
}

#[test]
fn a_header_without_x_and_y_says_which_column_was_taken() {
    for (text, name, flag) in [
        ("Northing,Easting\n1.5,2.5\n-3,4\n", "Northing", "2,1"),
        ("x,height\n1.5,2.5\n-3,4\n", "x", "2,1"),
        ("site lat long\nA 1.5 2.5\nB -3 4\n", "lat", "3,2"),
    ] {
        let (points, remarks) = outcome(source(text));
        assert_eq!(points, Ok(vec![(1.5, 2.5), (-3.0, 4.0)]), "{text:?}");
        assert!(
            remarks.concat().contains(&format!("took \"{name}\" as x; --columns {flag}")),
            "{remarks:?}"
        );
    }
}

#[test]
fn a_row_of_totals_is_refused_with_the_flag_that_reads_it_as_a_point() {
    let lasts = ["Average:,2,3", "Summe,4,6", ",4,6", ",2,3", "Итого:,4,6", "**Total**,4,6"];
    for last in lasts {
        let text = format!("a,1,2\nb,3,4\n{last}\n");
        let error = outcome(source(&text)).0.expect_err(last);
        assert!(error.contains("line 3: ") && error.contains("add --count 3"), "{error}");
        let demands = Demands { count: Some(3), ..Demands::default() };
        assert_eq!(read(source(&text), demands, drop).unwrap().len(), 3);
    }
    for text in ["n,x,y\n1,1,2\n2,1,4\n3,2,5\nΣ/n,1.33,3.67\n", "a,1,2\nb,3,4\nSum,4,6\nc,9,9\n"] {
        assert!(outcome(source(text)).0.is_err(), "{text}");
    }
}

#[test]
fn a_label_or_a_sum_by_itself_earns_a_note_at_most() {
    for (text, count, note) in [
        ("Aisne,49,3\nSomme,50,2\nOise,49,2\n", 3, "line 2: the row \"Somme\" was read as a point"),
        ("a,1,2\nb,3,4\n**Total**,9,9\n", 3, "line 3: the row"),
        ("1 2\n3 4\n8 3\n4 3\n", 4, "line 4: this row is the mean"),
        ("a,1,2\nb,3,4\nc,5,1\nYhteensä,9,7\n", 4, "line 4: this row is the sum"),
        ("id,x,y\n1,0,0\n2,4,2\nmid,2,1\n", 3, ""),
        ("1 1\n2 2\n3 3\n", 3, ""),
    ] {
        let (points, remarks) = outcome(source(text));
        assert_eq!(points.map(|it| it.len()), Ok(count), "{text}");
        assert!(
            remarks.concat().contains(note) && remarks.is_empty() == note.is_empty(),
            "{remarks:?}"
        );
    }
}

#[test]
fn a_row_of_units_is_passed_over_aloud() {
    for text in [
        "Well,X,Y\n,um,um\nA1,1,2\n",
        "y\tx\n[m]\t[ft]\n2\t1\n",
        "name x y\n mm mm\nA 1 2\n",
        "Northing;Easting\nm;m\n1;2\n",
    ] {
        let (points, remarks) = outcome(source(text));
        assert_eq!(points, Ok(vec![(1.0, 2.0)]), "{text:?}");
        assert!(remarks[0].contains("line 2: passed over") && remarks[0].ends_with("as units"));
    }
}

#[test]
fn a_row_that_cannot_be_read_is_never_passed_over() {
    for text in [
        "Lat,Long\n12.5N,70.25W\n",
        "Lat,Long\n12.5N,70.25W\n1,2\n",
        "x y\n3cm 4cm\n1 2\n",
        "\n$3,$4\n1,2\n",
        "\nx=3cm, y=4cm\nx=1, y=2\n",
    ] {
        let error = outcome(source(text)).0.expect_err(text);
        assert!(error.contains("line 2: ") && !error.contains("--skip"), "{text:?}: {error}");
    }
}

#[test]
fn comments_in_the_shape_of_a_row_get_one_note() {
    for text in [
        "n,x,y\n#1,7,7\na,1,2\n#2,8,8\n",
        "x;y\n#NV;#NV\n1;2\n####;7\n# a; b\n",
        "1 2\n# 3 4\n#5 6\n# 7 points\n####\n",
    ] {
        let (points, remarks) = outcome(source(text));
        assert_eq!((points, remarks.len()), (Ok(vec![(1.0, 2.0)]), 1), "{text:?}");
        let count = text.matches("\n#").count();
        let said = format!("line 2: skipped {count} comments. Line 2 has the shape of a row");
        assert!(remarks[0].contains(&said), "{remarks:?}");
    }
    assert!(outcome(source("#1,1,2\n#2,3,4\n")).1[0].contains("put it in quotes"));
}

#[test]
fn a_free_layout_that_may_be_a_broken_table_gets_a_warning() {
    let (points, remarks) = outcome(source("1 2\n3\n4 5\n6\n"));
    assert_eq!(points.unwrap().len(), 3);
    assert!(remarks[0].contains("line 2: a point continues"));
}

#[test]
fn nothing_doubtful_is_dropped_or_paired_again() {
    for (text, message) in [
        ("", "line 1: expected points"),
        ("x,y\n", "line 1: expected points"),
        ("1 2\n3\n4 5\n", "line 2: expected numbers in pairs"),
        (
            "1 2 3\n4 5 6\n",
            "line 2: expected two columns, found 3 here and on line 1; name x and y in a header, or pick them with --columns",
        ),
        ("1,2,3\n4,5,6\n", "line 1: expected two columns of numbers"),
        ("1\t2\n3\t\n\t4\n", "line 2: expected x and y, found \"3\": one is an empty cell"),
        ("1,2\n3,\n,4\n", "line 2: expected a number for y, found an empty cell"),
        ("x y\n1\n2\n", "line 1: expected a header"),
        ("id,x,y\n1,2\n", "line 1: expected a header"),
        ("x,y\n1,5,2,5\n", "line 1: expected a header"),
        ("id east north elev\n1 2 3 4\n5 6 7 8\n", "--columns"),
        ("1\t2\t3\t4\n", "--columns"),
        (",a,b\n0,1.5,2.5\n1,-3,4\n", "--columns"),
        ("    V1  V2\n1  1.5 2.5\n2 -3.0 4.0\n", "--columns"),
        ("east north\n1 2 3\n", "--columns"),
        ("x,x,y\n1,2,3\n", "line 1: expected a header with one x"),
        ("id,x\n1,2\n", "line 1: expected a header with one x and one y"),
        ("x\n1\n2\n", "line 1: expected a header with one x and one y"),
        ("id,x,y\n1,2,3\nTotal,2,3\n", "line 3: this row is the sum of those above, so remove it"),
        ("1,2\n#DIV/0!,3\n", "line 2: expected a number, found \"#DIV/0!\""),
        ("#N/A,3\n1,2\n", "line 1: expected a point"),
        ("x,y\nNA,NA\n1,2\n", "line 2: expected a number, found \"NA\""),
        ("name,y,x\ngate,,2.5\nwell,1,2\n", "line 2: expected a number for y, found an empty cell"),
        ("# name,y,x\ngate,,2.5\nwell,1,2\n", "line 2: expected a number for y, found an empty"),
        ("name,y,x\ngate,,2.5\n", "line 2: expected a point"),
        ("1;2\n1,5\n", "line 2: expected 2 columns, found 1"),
        ("1O 2\n3 4\n", "line 1: expected a point, found \"1O 2\""),
        ("one 2\n3 4\n", "line 1: expected a point, found \"one 2\""),
        ("1 2 the first point\n3 4\n", "line 2: expected 5 columns"),
        ("1 2\nTotal 3\n", "line 2: expected a number, found \"Total\""),
        ("nan 0\n1 2\n", "line 1: expected a finite number"),
        ("1 1e999\n", "line 1: expected a finite number"),
        ("1,5 2,5\n", "leave no comma in doubt"),
        ("1 2\n1,5 2,5\n", "line 2: expected a number, found \"1,5\"; leave no comma"),
        ("1,234\t5\n", "line 1: the comma in \"1,234\" could mark decimals or thousands"),
        ("1.234;2,5\n", "line 1: expected one decimal mark"),
        ("1.234,5;2\n", "line 1: expected a number with no thousands separators"),
        ("(1, 2)\n(3, 4\n", "line 2: expected a number, found \"(3\""),
        ("NA,NA\n1,2\n", "line 1: expected a point, found \"NA,NA\""),
        ("A,NA,NA\nB,1,2\n", "line 1: expected a point"),
        ("x,y\nnot yet,not yet\n1,2\n", "line 2: expected a number"),
        ("NA\n1\n2\n3\n", "found \"NA\"; to pair the numbers as x and y, use --skip 1"),
        ("3\n1 2\n3 4\n", "line 1: this count promises 3 points, but the rows hold 2"),
        ("x y\n5 2 3\n4 5 6\n", "line 1: expected a header"),
        (
            "1\u{a0}200\t2\u{a0}500\n",
            "line 1: expected a number with no space between its thousands",
        ),
        (
            "x\ty\n1\u{202f}200\t5\n",
            "line 2: expected a number with no space between its thousands",
        ),
        ("1\t2\n1 200,5\t5\n", "line 2: expected a number with no space between its thousands"),
        (
            ",0,1\nA,1,2\n",
            "line 1: \",0,1\" could be a point, if you fill in its first cell. If it is a header, use --skip 1",
        ),
        (",0,1\n,1,2\n", "use --skip 1"),
        ("name,x,y\ngate,tbd,tbd\nwell,1,2\n", "line 2: expected a number"),
        (",2019,2020\n0,1,2\n", "use --skip 1"),
        ("a,1,2\n,####,####\n", "line 2: expected a number, found \"####\""),
        ("site,2019,2024\na,1.5,2.5\n", "could be a header of years. If it is, use --skip 1"),
        ("x,1,2,3\ny,10,20,30\n", "on its side"),
        ("X (m) 1 2\nY (m) 10 20\n", "on its side"),
        ("x = [1, 2, 3]\ny = [10, 20, 30]\n", "on its side"),
        ("t,1,2,3\nh,10,20,30\n", "If these two rows are x and y"),
        (&format!("1,5\t2\n{}1.5 2\n", "1 2\n".repeat(900)), "line 902: expected one decimal mark"),
        (
            &format!("1\t2\n{}1.5 2\n1,5\t2\n", "1 2\n".repeat(900)),
            "line 903: expected one decimal",
        ),
        ("1,2\n\"3,4\n", "line 2: expected a closing quote"),
    ] {
        let error = outcome(source(text)).0.expect_err(text);
        assert!(error.contains(message), "{text:?}: {error}");
    }
}

#[test]
fn chosen_columns_overrule_the_file() {
    for text in ["1 2.5 1.5\n", "x,y,z\n1,2.5,1.5\n"] {
        let demands = Demands { columns: Some([2, 1]), ..Demands::default() };
        assert_eq!(read(source(text), demands, drop).unwrap(), [Point::new(1.5, 2.5).unwrap()]);
    }
    let demands = Demands { columns: Some([0, 4]), ..Demands::default() };
    assert!(read(source("1 2\n"), demands, drop).unwrap_err().to_string().contains("5 columns"));
}

/// What stands above the rows, and a row, for each form in the manual.
pub const FORMS: &[(&str, &str)] = &[
    ("", "{x} {y}"),
    ("", "{x},{y}"),
    ("", "({x}, {y})"),
    ("", "{x};{y}"),
    ("", "{x}|{y}"),
    ("", "A({x},{y})"),
    ("", "P{n} = ({x}, {y})"),
    ("", "{n}. ({x}, {y})"),
    ("", "{n}. {x}, {y}"),
    ("", "x={x}, y={y}"),
    ("", "gate,{x},{y}"),
    ("COUNT\n", "{x} {y}"),
    ("id,y,x\n", "{n},{y},{x}"),
    ("Y (m),pos_x\n", "{y},{x}"),
    ("ypos\txpos\n", "{y}\t{x}"),
    (",0,1\n", "{n},{x},{y}"),
    ("Northing,Easting\n", "{x},{y}"),
    ("| y | x |\n|---|---|\n", "| {y} | {x} |"),
];

/// Words that could mislead, with at least one that makes a phrase of them.
const PHRASE: &str = "((x|y|Y|highest|sorted|2x|=|pos_x),? ){0,2}(by|then|and) (x|y|X)(,? (x|y|lowest x|2x|first)){0,2}";

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_comment_or_a_title_never_changes_the_points(
        layout in prop::sample::select(LAYOUTS.to_vec()),
        (comment, title) in (PHRASE, PHRASE),
        (mark, place, after_a_row) in ("#{1,2} ?", any::<prop::sample::Index>(), any::<bool>()),
    ) {
        let mut lines: Vec<String> = layout.replace("north\n", "north ").lines().map(String::from).collect();
        let place = place.index(lines.len());
        if after_a_row && lines[place].ends_with(char::is_numeric) {
            lines[place] += &format!(" {mark}{comment}");
        } else {
            lines.insert(place, format!("{mark}{comment}"));
        }
        for text in [lines.join("\n"), format!("Plot of {}\n{}", title.replace("2x", "x"), lines.join("\n"))] {
            prop_assert_eq!(outcome(source(&text)).0, Ok(vec![(1.5, 2.5), (-3.0, 4.0)]), "{}", text);
        }
    }

    #[test]
    fn points_written_in_any_documented_form_read_back(
        points in prop::collection::vec((-4000..4000, -4000..4000), 1..30),
        (title, (header, row)) in (prop::sample::select(&["", "Survey of May\n"][..]), prop::sample::select(FORMS)),
    ) {
        let points: Pairs = points.into_iter().map(|(x, y)| (f64::from(x) / 4.0, f64::from(y) / 4.0)).collect();
        let mut text = title.to_string() + &header.replace("COUNT", &points.len().to_string());
        for (number, (x, y)) in points.iter().enumerate() {
            let row = row.replace("{n}", &number.to_string()).replace("{x}", &x.to_string()).replace("{y}", &y.to_string());
            text += &(if row.contains(';') { row.replace('.', ",") } else { row } + "\n");
        }
        prop_assert_eq!(outcome(source(&text)).0, Ok(points), "{}", text);
    }

    #[test]
    fn any_bytes_read_the_same_however_they_are_split(bytes in hostile(LAYOUTS), step in 1..9usize) {
        prop_assert_eq!(outcome(trickle(&bytes, step)), outcome(source(&bytes)));
    }
}

#[test]
fn no_text_makes_it_panic() {
    #[rustfmt::skip]
    let pieces = [
        "\n", "\n", "\n\n", " ", " ", "\t", ",", ",", ";", "(", ")", "\"", "#", "x", "y", "id", "é", "0", "1", "2",
        "1.5", "-", ".", "1 2\n", "1,2\n", "1e999", "nan", "99999999999999999999",
    ];
    proptest!(many_seeded(), |(text in made_of(&pieces), skip in 0..3usize)| {
        for columns in [None, Some([1, 0]), Some([0, 3])] {
            for count in [None, Some(2)] {
                match read(source(&text), Demands { count, columns, skip }, drop) {
                    Ok(points) => prop_assert!(count.is_none_or(|count| count == points.len())),
                    Err(error) => prop_assert!(error.to_string().starts_with("test")),
                }
            }
        }
    });
}
