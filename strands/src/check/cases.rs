//! Legal inputs for `check` and `generate`, and the judgement of a program's answers.

use common::check::{Case, Mismatch};
use common::{Random, Style};

use super::input::TestCase;
use super::{make, shrink};
use crate::lesson::grid::CellId;
use crate::show::colours::Colours;
use crate::show::draw::{draw, width};

impl Case for TestCase {
    fn edge_cases() -> Vec<(&'static str, Self)> {
        make::edge_cases()
    }

    fn random(random: &mut Random, size: usize) -> Self {
        let sides = 2..=3 + size * size / 400;
        let (rows, cols) = (random.within(sides.clone()), random.within(sides));
        Self::generate(random, rows, cols, 10 + 3 * size)
    }

    fn largest(random: &mut Random) -> Self {
        make::largest(random)
    }

    fn input(&self) -> String {
        let grid = self.board.grid();
        let code = |cell, link: Option<CellId>| {
            link.and_then(|to| grid.direction(cell, to))
                .map_or("-1".into(), |code| code.to_string())
        };
        [
            format!("{} {}\n", grid.rows(), grid.cols()),
            self.table("", |_, node| char::from(node.letter).to_string()),
            self.table(" ", |cell, node| code(cell, node.next)),
            self.table(" ", |cell, node| code(cell, node.prev)),
            format!("{}\n", self.queries.len()),
            self.queries.iter().map(|query| query.text(grid) + "\n").collect(),
        ]
        .concat()
    }

    fn answer(&self) -> String {
        self.answers().map(|(_, word)| word + "\n").collect()
    }

    fn judge(&self, output: &[&str]) -> Option<Mismatch> {
        Mismatch::find(self.answers(), output)
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        shrink::smaller(self)
    }

    fn illustration(&self) -> Option<String> {
        let fits = width(&self.board) <= 80 && self.board.grid().rows() <= 12;
        fits.then(|| {
            format!(
                "The board before the queries:\n{}",
                draw(&self.board, &Colours::new(&self.board), Style::PLAIN)
            )
        })
    }

    fn compiler_advice(errors: &str) -> Option<&'static str> {
        (errors.contains("[NUMDIR]") && errors.contains("variabl")).then_some(
            "In C, a const int cannot be the size of an initialised array.\n\
             Replace `const int NUMDIR = 8;` with `#define NUMDIR 8`.",
        )
    }
}

#[cfg(test)]
mod tests {
    use common::testing::source;

    use super::*;
    use crate::input::query::Query;
    use crate::input::{Reader, Terms};

    fn assert_strict_reads_it_back(case: &TestCase) {
        let mut reader = Reader::new(source(case.input()), Terms::STRICT);
        let mut board = reader.board().unwrap();
        assert_eq!(board, case.board);
        let count = reader.query_count().unwrap();
        let replay = |number: usize, query: Query| {
            assert_eq!(query, case.queries[number - 1]);
            query.apply(&mut board)
        };
        reader.each_query(case.board.grid(), count, replay).unwrap();
        assert_eq!(reader.finish().unwrap(), None);
    }

    #[test]
    fn every_case_and_every_shrunk_case_is_legal() {
        let mut random = Random::new(1);
        let randoms: Vec<_> = (0..40).map(|size| TestCase::random(&mut random, size)).collect();
        for case in TestCase::edge_cases().into_iter().map(|(_, case)| case).chain(randoms) {
            assert_strict_reads_it_back(&case);
            case.smaller().for_each(|smaller| assert_strict_reads_it_back(&smaller));
        }
    }

    #[test]
    fn the_further_cases_and_the_probes_are_legal() {
        let further = make::single_skills(&mut Random::new(1)).into_iter().map(|(_, case)| case);
        further
            .chain(make::probes())
            .chain([make::every_step()])
            .for_each(|case| assert_strict_reads_it_back(&case));
    }

    #[test]
    fn the_largest_case_is_one_word_filling_the_board() {
        let largest = TestCase::largest(&mut Random::new(1));
        assert_strict_reads_it_back(&largest);
        assert!(largest.answer().starts_with(char::is_alphabetic));
        assert!(largest.answer().lines().all(|word| word.len() == 10_000));
    }

    #[test]
    fn edge_cases_link_in_all_eight_directions() {
        let (_, case) =
            TestCase::edge_cases().into_iter().find(|case| case.0 == "eight-directions").unwrap();
        let (board, grid) = (&case.board, case.board.grid());
        let codes: Vec<_> =
            grid.cells().filter_map(|cell| grid.direction(cell, board.node(cell).next?)).collect();
        assert!((0..8).all(|code| codes.contains(&code)), "{codes:?}");
    }
}
