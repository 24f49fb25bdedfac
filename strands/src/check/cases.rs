//! Legal inputs for `check` and `generate`.

use checker::Case;
use common::{Random, Style};

use super::judge::answers;
use super::random::{largest, random_puzzle};
use super::{shrink, spelled};
use crate::input::puzzle::Puzzle;
use crate::show::colours::Colours;
use crate::show::draw::{width, with_arrows};

/// The largest drawing that a report has room for, in columns of text and rows of the board.
const MOST_WIDTH: usize = 80;
const MOST_ROWS: usize = 12;

impl Case for Puzzle {
    fn edge_cases() -> Vec<(&'static str, Self)> {
        spelled::edge_cases()
    }

    fn random(random: &mut Random, size: usize) -> Self {
        let longest_side = 3 + size * size / 400;
        let rows = random.within(2..=longest_side);
        let cols = random.within(2..=longest_side);
        random_puzzle(random, rows, cols, 10 + 3 * size)
    }

    fn largest(random: &mut Random) -> Self {
        largest(random)
    }

    fn input(&self) -> String {
        self.text()
    }

    fn answer(&self) -> String {
        answers(self).map(|(_, word)| word + "\n").collect()
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        shrink::smaller(self)
    }

    fn illustration(&self) -> Option<String> {
        let fits = width(&self.board) <= MOST_WIDTH && self.board.grid().rows() <= MOST_ROWS;
        // Without any arrows, a drawing would only repeat the input's letters.
        if !fits || self.links() == 0 {
            return None;
        }
        let drawing = with_arrows(&self.board, &Colours::new(&self.board), Style::PLAIN);
        Some(format!(
            "The board before the queries, with each word's [first] letter marked:\n{drawing}"
        ))
    }

    fn compiler_advice(errors: &str) -> Option<&'static str> {
        (errors.contains("[NUMDIR]") && errors.contains("variabl")).then_some(
            "In C, a const int cannot be the size of an initialised array.\n\
             Leave its brackets empty, as in `const int DR[] = {…};`, and the compiler counts its numbers.",
        )
    }
}

#[cfg(test)]
mod tests {
    use properties::source;

    use super::*;
    use crate::check::random::single_skills;
    use crate::input::query::Query;
    use crate::input::{Reader, Terms};

    fn assert_strict_reads_it_back(case: &Puzzle) {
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
        let randoms: Vec<_> = (0..40).map(|size| Puzzle::random(&mut random, size)).collect();
        for case in Puzzle::edge_cases().into_iter().map(|(_, case)| case).chain(randoms) {
            assert_strict_reads_it_back(&case);
            case.smaller().for_each(|smaller| assert_strict_reads_it_back(&smaller));
        }
    }

    #[test]
    fn the_cases_of_one_skill_are_legal() {
        let further = single_skills(&mut Random::new(1)).into_iter().map(|(_, case)| case);
        further.chain([spelled::every_step()]).for_each(|case| assert_strict_reads_it_back(&case));
    }

    #[test]
    fn the_largest_case_is_one_word_filling_the_board() {
        let largest = Puzzle::largest(&mut Random::new(1));
        assert_strict_reads_it_back(&largest);
        assert!(largest.answer().starts_with(char::is_alphabetic));
        assert!(largest.answer().lines().all(|word| word.len() == 10_000));
    }

    #[test]
    fn edge_cases_link_in_all_eight_directions() {
        let (_, case) =
            Puzzle::edge_cases().into_iter().find(|case| case.0 == "eight-directions").unwrap();
        let board = &case.board;
        let grid = case.board.grid();
        let codes: Vec<_> =
            grid.cells().filter_map(|cell| grid.direction(cell, board.node(cell).next?)).collect();
        assert!((0..8).all(|code| codes.contains(&code)), "{codes:?}");
    }
}
