//! The whole engine, in-process, on a Strands program with one slip after another.

use checker::fake::{self, Act};
use testing::properties::Extent;

use super::mistakes::MISTAKES;
use super::rubric::StrandsRubric;

const NONE: usize = usize::MAX;

/// The slips go by the catalogue's names, but are written here as a student would make them.
fn program(slip: &str, input: &str) -> Result<String, Act> {
    let has = |name: &str| slip.split("; ").any(|part| part == name);
    // A program that reads whole rows cannot read the probe whose rows run together.
    if has("newline read as a letter") != input.starts_with("2 2abcd") {
        return Ok("\n".into());
    }
    let input = input.replacen("2 2abcd", "2 2 ab cd", 1);
    let mut words = input.split_whitespace();
    let (rows, cols): (usize, usize) =
        (words.next().unwrap().parse().unwrap(), words.next().unwrap().parse().unwrap());
    let letters: Vec<char> = words.by_ref().take(rows).flat_map(str::chars).collect();
    let mut numbers = words.map(|word| word.parse::<isize>().unwrap());
    let undefined = |what: &str| Act::Trips(format!("a.c:1:1: runtime error: {what}"));
    if has("row buffer too short") && cols == 100 {
        return Err(Act::overflow(101, "scanf", 100));
    } else if has("links never cleared") && !input.ends_with("\n0\n") {
        return Err(undefined("member access within misaligned address 0xbebebebebebebebe"));
    } else if has("index -1") {
        return Err(undefined("index -1 out of bounds for type 'int [8]'"));
    } else if has("rows and columns mixed") && rows != cols {
        return Err(Act::overflow(8, "memcpy", 16));
    }
    let mut table = || -> Vec<usize> {
        let link = |(at, code): (usize, isize)| {
            let step = code
                + isize::from(code > 3)
                + isize::from(has("wrong direction table") && code == 0);
            let to = at as isize + (step / 3 - 1) * cols as isize + step % 3 - 1;
            if code < 0 { NONE } else { to as usize }
        };
        numbers.by_ref().take(rows * cols).enumerate().map(link).collect()
    };
    let mut next = table();
    let mut prev = table();
    let mut slots: Vec<_> = (0..rows * cols).collect();
    let walk = |links: &[usize], start: usize| {
        let mut nodes = vec![start];
        while let node @ ..NONE = links[nodes[nodes.len() - 1]] {
            nodes.push(node);
            if nodes.len() > links.len() {
                return Err(Act::Loops);
            }
        }
        Ok(nodes)
    };
    let mut output = String::from(if has("extra prompts") { "Ready.\n" } else { "" });
    let mut numbers = numbers.skip(1).map(|number| number as usize);
    while let Some(kind) = numbers.next() {
        let mut cell = || numbers.next().unwrap() * cols + numbers.next().unwrap();
        let slot = cell();
        let node = slots[slot];
        if kind == 3 {
            let head = slots[cell()];
            let is_idle = has("join has no effect");
            next[node] = if is_idle { next[node] } else { head };
            prev[head] = if is_idle || has("a half join") { prev[head] } else { node };
            continue;
        }
        let stays = kind == 1 && has("prints from the queried cell");
        let word = walk(&next, if stays { node } else { walk(&prev, node)?.pop().unwrap() })?;
        if kind == 1 && has("word buffer too short") && word.len() > 100 {
            return Err(Act::overflow(1, "strcat", 100));
        } else if kind == 1 {
            output.extend(word.iter().map(|&node| letters[node]).chain(['\n']));
        } else if !has("reversal has no effect") {
            for &node in &word {
                std::mem::swap(&mut next[node], &mut prev[node]);
            }
            slots[slot] =
                if has("stores the new head in the grid") { word[word.len() - 1] } else { node };
        }
    }
    Ok(output)
}

fn examine(slip: &str) -> fake::Found {
    fake::examine(StrandsRubric::default(), |input, _| {
        program(slip, input).map_or_else(|act| act, Act::Prints)
    })
}

fn every_mistake_is_named(extent: Extent) {
    let names = MISTAKES.iter().map(|it| it.name);
    let two_at_once = "prints from the queried cell; word buffer too short";
    for name in extent.of([""].into_iter().chain(names).chain([two_at_once])) {
        let found = examine(name);
        assert_eq!((&*found.causes, found.failed.is_empty()), (name, name.is_empty()));
    }
}
testing::sweep!(every_mistake_is_named);

#[test]
fn a_failure_is_shrunk_and_fails_only_the_skills_that_need_it() {
    let found = examine("a half join");
    assert_eq!(found.failed, ["joining", "all three together", "the largest size"]);
    assert!(
        found.inputs[0].starts_with("2 2\n") && found.inputs[0].lines().count() == 10,
        "{found:?}"
    );
}

fn what_is_in_no_catalogue_gets_only_a_general_cause_or_none(extent: Extent) {
    let examine = |act: fn(String) -> Act| {
        fake::examine(StrandsRubric::default(), |input, _| act(program("", input).ok().unwrap()))
            .causes
    };
    type Spoil = fn(String) -> Act;
    let programs: [(Spoil, &str); 3] = [
        (|_| Act::Loops, "endless loop"),
        (|_| Act::Prints(String::new()), "no output"),
        (|right| Act::Prints(right.replace('b', "x")), ""),
    ];
    for (act, cause) in extent.of(programs) {
        assert_eq!(examine(act), cause);
    }
}
testing::sweep!(what_is_in_no_catalogue_gets_only_a_general_cause_or_none);
