//! The whole engine, in-process, on a lab with one slip after another.

use checker::fake::{self, Act};
use testing::properties::Extent;

use super::lab::Lab;
use super::mistakes::MISTAKES;
use super::rubric::BoggleRubric;

/// The slips go by the catalogue's names, but are written here as a student would make them.
fn lab(slip: &str, input: &str, list: &str) -> Act {
    let is = |name: &str| slip == name;
    let words = list.split_inclusive('\n');
    let words: Vec<_> = words
        .map(|word| if is("newline kept on each word") { word } else { word.trim_end() })
        .collect();
    let words =
        if is("words not copied") { vec![words[words.len() - 1]; words.len()] } else { words };
    if is("no room for the terminator") {
        return Act::overflow(words[0].len() + 1, "strcpy", words[0].len());
    }
    let size = if is("nodes not filled") { 500 } else { 1000 };
    let nodes: Vec<_> = words.chunks(size).collect();
    let look_up = |word: &str| {
        let passed = nodes.iter().take_while(|node| node[node.len() - 1] < word).count();
        let node = nodes[if is("first node only") { 0 } else { passed.min(nodes.len() - 1) }];
        let mut low = usize::from(is("node's first word lost"));
        let mut high = node.len() - usize::from(is("node's last word lost"));
        let mut found = false;
        let mut count = passed + 1;
        while !found && low < high {
            let mid = if is("linear search") { low } else { (low + high - 1) / 2 };
            (found, count) = (
                node[mid] == word || is("prefixes accepted") && node[mid].starts_with(word),
                count + 1,
            );
            if node[mid] < word { low = mid + 1 } else { high = mid }
        }
        let is_lost =
            is("look-up finds nothing") || is("last node taken as full") && node.len() < size;
        format!("answer {} {count}\n", u8::from(found && !is_lost))
    };
    Act::Observes(
        input.lines().map(look_up).collect::<String>() + &format!("nodes {}\n", nodes.len()),
    )
}

fn every_mistake_is_named(extent: Extent) {
    for name in extent.of(MISTAKES.iter().map(|mistake| mistake.name).chain([""])) {
        let mut rubric = BoggleRubric::default();
        rubric.lab = Lab::Driven(Default::default());
        let found = fake::examine(rubric, |input, list| lab(name, input, list));
        assert_eq!((&*found.causes, found.failed.is_empty()), (name, name.is_empty()));
    }
}
testing::sweep!(every_mistake_is_named);
