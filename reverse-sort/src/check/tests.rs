//! Wordings crossed with mistakes: the verdict depends on the mistake alone.

use checker::{Case, Judge, Rubric, RunResult, Submission};
use common::Random;

use super::reverse::rubric::ReverseRubric;
use super::sort::rubric::SortRubric;

/// Whether a program, given as a function from input to output, passes every case.
fn passes<R: Rubric>(rubric: R, program: impl Fn(&str) -> String) -> bool {
    let run = |case: &R::Case| RunResult::printing(program(&case.input()).as_bytes());
    let learn = |case: &R::Case| Ok(run(case));
    let judge = rubric.judge(Submission::default(), &learn).unwrap();
    let random = &mut Random::new(1);
    let named =
        rubric.cases(Submission::default(), 1, 0).into_iter().filter(|(name, _)| name != "largest");
    let mut cases: Vec<_> = named.map(|(_, case)| case).collect();
    cases.extend((0..100).step_by(3).map(|size| R::Case::random(random, size)));
    cases.iter().all(|case| judge.first_wrong(case, &run(case)).is_none())
}

/// A banner, the text for each line, and a farewell. In the text, `|` is where the line is read,
/// `@` is the answer, `%` an echo, `~` a padded echo, `#` the line's number and `&` its length.
const WORDINGS: [[&str; 3]; 16] = [
    ["", "|@\n", ""],
    ["", "enter a line of text: |the reversed line is: @\n", ""],
    ["=== Reverser v1.0 ===\n\n", "Type:\n|Reversed:\n@\n\n", "Bye!\n"],
    ["Your first line, please> ", "|\"@\"\nAnd the next? ", ""],
    ["", "|#: @\n", "That is all.\n"],
    ["", "Line #> |[#] '%' -> '@' (& characters)\n", ""],
    ["", "|%\n@\n", ""],
    ["", "|@ is the reverse of %\n", ""],
    ["", "|~ | @\n", ""],
    ["", "请输入：|反转后为@。\n", "再见"],
    ["", "Строка: |«@»\r\n", ""],
    ["", "|\t@ \n", ""],
    ["", "\nEnter: |Reverse = @", ""],
    ["", "|You typed %\nBackwards that is\n@\n", ""],
    ["", "|# @\n", ""],
    ["", "|& & @\n------\n", ""],
];

fn reverser([banner, text, farewell]: [&str; 3], mistake: &str, input: &str) -> String {
    let (prompt, reply) = text.split_once('|').unwrap();
    let mut output = banner.to_string();
    for (number, raw) in (1..).zip(input.split_inclusive('\n')) {
        let line = raw.trim_end_matches('\n');
        let kept = match mistake {
            "newline" => raw,
            "leading space" => line.trim_start(),
            "trailing space" => line.trim_end(),
            "first lost" => line.get(1..).unwrap_or(""),
            "short buffer" => &line[..line.len().min(79)],
            _ => line,
        };
        let answer = match (mistake, kept.chars().rev().collect::<String>()) {
            ("echo", _) => line.to_string(),
            ("nul", answer) => format!("\0{answer}"),
            ("bell", answer) => format!("{answer}\x07"),
            ("doubled", answer) => answer + line.get(..1).unwrap_or(""),
            (_, answer) => answer,
        };
        let fill = |sign: char| match sign {
            '@' => answer.clone(),
            '%' if mistake == "newline" => raw.to_string(),
            '%' => line.to_string(),
            '~' => format!("{line:20}"),
            '#' => format!("{number:2}"),
            '&' => line.len().to_string(),
            _ => sign.to_string(),
        };
        output.extend(prompt.chars().map(fill));
        if line.is_empty() && mistake != "goes on" {
            break;
        }
        output.extend(reply.chars().map(fill));
        if mistake == "one line" {
            break;
        }
    }
    output + farewell
}

#[test]
fn a_reversers_verdict_does_not_depend_on_its_wording() {
    let mistakes = "none,goes on,leading space,trailing space,nul,bell,echo,one line,newline,first lost,short buffer,doubled";
    for (wording, mistake) in WORDINGS
        .into_iter()
        .flat_map(|wording| mistakes.split(',').map(move |mistake| (wording, mistake)))
    {
        let passed = passes(ReverseRubric::default(), |input| reverser(wording, mistake, input));
        assert_eq!(passed, mistake == "none", "{wording:?} with {mistake}");
    }
}

type Pair = (f64, f64);
/// What comes first, each order's heading, and each point with its rank.
type Printing = (fn(&[Pair]) -> String, &'static str, fn(usize, Pair) -> String);

const LAYOUTS: [Printing; 9] = [
    (
        |all| "swap 1 2\n".repeat(all.iter().filter(|pair| pair.0 > 1.0).count()),
        "",
        |_, (x, y)| format!("{x} {y}\n"),
    ),
    (|_| String::new(), "", |_, (x, y)| format!("{x} {y}\n")),
    (|_| "Enter 20 points:\n".into(), "Order 1 of 3\n", |_, (x, y)| format!("({x:.6}, {y:.6})\n")),
    (
        |_| (1..=20).map(|n| format!("x{n} y{n}: ")).collect(),
        "\n",
        |_, (x, y)| format!("{x:.1},{y:.1} "),
    ),
    (
        |all| all.iter().map(|(x, y)| format!("read {x} {y}\n")).collect(),
        "--\n",
        |_, (x, y)| format!("{x}\t{y}\n"),
    ),
    (
        |_| String::new(),
        "Sorted:\n",
        |rank, (x, y)| format!("{rank}. x={x:8.2} y={y:8.2} d={:.3}\n", x.hypot(y)),
    ),
    (|_| String::new(), "", |_, (x, y)| format!("{y} is y, and x is {x}\n")),
    (|_| String::new(), "", |_, (x, y)| format!("{x:.0} {y:.0}\n")),
    (|_| String::new(), "Точки\n", |rank, (x, y)| format!("P{rank}({x};{y}) {}\n", x * x + y * y)),
];

fn sorter((start, heading, show): Printing, mistake: &str, input: &str) -> String {
    let numbers: Vec<f64> =
        input.split_terminator([' ', ',', '\n']).map(|number| number.parse().unwrap()).collect();
    let given: Vec<Pair> = numbers.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
    let mut output = start(&given);
    for order in 0..if mistake == "two orders" { 2 } else { 3 } {
        let key = |&(x, y): &Pair| match (order, mistake) {
            (0, "int") => x.trunc(),
            (0, "swapped") | (1, "rising y") => y,
            (0, _) | (1, "swapped") => x,
            (1, _) => -y,
            (_, "blocks") => x.abs() + y.abs(),
            _ => x * x + y * y,
        };
        let mut points = given.clone();
        points.reverse(); // Ties come out the other way round from ours.
        points[usize::from(mistake == "left out")..]
            .sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap());
        match mistake {
            "repeat" => points[1] = points[0],
            "short" => points.truncate(19),
            "echo" => points.clone_from(&given),
            _ => {}
        }
        output += heading;
        output.extend((1..).zip(points).map(|(rank, point)| show(rank, point)));
    }
    output
}

#[test]
fn a_sorters_verdict_does_not_depend_on_its_layout() {
    let mistakes = "none,int,swapped,rising y,blocks,left out,repeat,short,echo,two orders";
    for (number, layout) in LAYOUTS.into_iter().enumerate() {
        for mistake in mistakes.split(',') {
            let passed = passes(SortRubric::default(), |input| sorter(layout, mistake, input));
            assert_eq!(passed, mistake == "none", "layout {number} with {mistake}");
        }
    }
}
