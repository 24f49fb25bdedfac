//! A search with no unpredictable branches, for trays of up to 64 tiles.
//!
//! A depth-first search spends most of its time on the processor's wrong guesses about "does this
//! neighbour continue a word?". Here a set of tiles is one mask, so a few table look-ups and ANDs
//! give exactly the neighbours that do. All paths take a step together, in two passes: one fetches
//! each path's next node without looking at it, so that the slow reads overlap, and one sees which
//! go on. A pass writes its results regardless, and moves past them only if they are worth keeping.

use std::ops::{BitAnd, BitOr, BitXor};

use super::trie::{Trie, TrieNode};
use crate::game::tray::{Cell, Tray};

pub const MAX_TILES: usize = 64;
/// Twice the most steps. `solve` takes over a tray that needs more.
const CAPACITY: usize = 1 << 17;

/// A set of tiles. The usual tray fits 16 bits, which keeps the tables and the paths small.
pub trait Mask:
    Copy + Default + Into<u64> + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn of(bits: u64) -> Self;
}

impl Mask for u16 {
    fn of(bits: u64) -> Self {
        bits as u16
    }
}

impl Mask for u64 {
    fn of(bits: u64) -> Self {
        bits
    }
}

/// A path that can go on.
#[derive(Clone, Copy, Default)]
struct Path<M> {
    node: TrieNode,
    /// The tiles that it has not used.
    free: M,
    /// The next tiles that are still to be tried. Never empty.
    untried: M,
}

/// A path that has just taken a tile.
#[derive(Clone, Copy, Default)]
struct Step<M> {
    index: u32,
    node: TrieNode,
    free: M,
    /// The free tiles that touch its last.
    within_reach: M,
}

#[derive(Clone, Copy, Default)]
struct Tile<M> {
    /// The letters before its own, as a mask.
    earlier_letters: u32,
    neighbours: M,
}

pub struct Search<M> {
    /// One more than there can be, which spares a test on an index that is a count of zeros.
    tiles: [Tile<M>; MAX_TILES + 1],
    tiles_with: TilesWith<M>,
    paths: Vec<Path<M>>,
    next_paths: Vec<Path<M>>,
    steps: Vec<Step<M>>,
    /// Every word on the tray, once for each path: its trie node, above four bits of points.
    word_ends: Vec<u32>,
    /// For each node of the trie, a bit that says whether its word has been counted.
    counted: Vec<u64>,
}

impl<M: Mask> Search<M> {
    pub fn new(trie: &Trie) -> Self {
        let (paths, next_paths, steps, word_ends) = Default::default();
        let counted = vec![0; trie.nodes.len().div_ceil(64)];
        Self {
            tiles: [Tile::default(); MAX_TILES + 1],
            tiles_with: TilesWith([[M::default(); 512]; 3]),
            paths,
            next_paths,
            steps,
            word_ends,
            counted,
        }
    }

    /// Prepares for trays of another shape, whose tiles must fit the mask.
    pub fn reshape(&mut self, neighbours: &[Vec<Cell>]) {
        for (tile, cells) in self.tiles.iter_mut().zip(neighbours) {
            tile.neighbours = M::of(cells.iter().map(|cell| 1 << cell).sum());
        }
        self.paths.resize(CAPACITY, Path::default());
        self.next_paths.resize(CAPACITY, Path::default());
        self.steps.resize(CAPACITY, Step::default());
        self.word_ends.resize(CAPACITY, 0);
    }
}

/// The tray's points, or `None` if it has too many paths.
pub fn points<M: Mask>(search: &mut Search<M>, trie: &Trie, tray: &Tray) -> Option<u32> {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "only at run time can we know the processor's instructions")]
    {
        use std::arch::is_x86_feature_detected as has;
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn tuned<M: Mask>(search: &mut Search<M>, trie: &Trie, tray: &Tray) -> Option<u32> {
            walk(search, trie, tray)
        }
        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") {
            // SAFETY: the processor has every instruction that `tuned` was compiled with.
            return unsafe { tuned(search, trie, tray) };
        }
    }
    walk(search, trie, tray)
}

#[inline(always)]
fn walk<M: Mask>(search: &mut Search<M>, trie: &Trie, tray: &Tray) -> Option<u32> {
    let Search { tiles, tiles_with, paths, next_paths, steps, word_ends, counted } = search;
    tiles_with.fill(tray);
    for (tile, letter) in tiles.iter_mut().zip(tray.tiles().bytes()) {
        tile.earlier_letters = (1 << (letter - b'a')) - 1;
    }
    let mut paths = &mut paths[..CAPACITY];
    let mut next_paths = &mut next_paths[..CAPACITY];
    let tiles = *tiles;
    let nodes = trie.nodes.as_slice();
    let word_ends = &mut word_ends[..CAPACITY];

    paths[0] =
        Path { node: nodes[0], free: M::of(!0), untried: tiles_with.any_of(nodes[0].letters()) };
    let mut waiting = usize::from(paths[0].untried.into() != 0);
    let mut words = 0;
    let mut taken = 0;
    while waiting > 0 {
        taken += waiting;
        if taken >= CAPACITY / 2 {
            return None;
        }
        // Each path tries one tile. Those with more to try stay for the next round.
        let steps = &mut steps[..waiting];
        let mut kept = 0;
        for (step, path) in steps.iter_mut().zip(&*paths) {
            let untried: u64 = path.untried.into();
            let tile = tiles[untried.trailing_zeros() as usize];
            let rest = untried & untried.wrapping_sub(1);
            let free = path.free ^ M::of(untried ^ rest);
            let index = path.node.known_child(tile.earlier_letters);
            let node = nodes[index];
            let within_reach = tile.neighbours & free;
            *step = Step { index: index as u32, node, free, within_reach };
            next_paths[kept % CAPACITY] = Path { untried: M::of(rest), ..*path };
            kept += usize::from(rest != 0);
        }
        for &Step { index, node, free, within_reach } in &*steps {
            let untried = tiles_with.any_of(node.letters()) & within_reach;
            next_paths[kept % CAPACITY] = Path { node, free, untried };
            kept += usize::from(untried.into() != 0);
            word_ends[words % CAPACITY] = index << 4 | node.points();
            words += usize::from(node.points() != 0);
        }
        (paths, next_paths) = (next_paths, paths);
        waiting = kept;
    }

    let mut total = 0;
    for &end in &word_ends[..words] {
        let bits = &mut counted[end as usize >> 10];
        let bit = 1 << ((end >> 4) % 64);
        total += u32::from(*bits & bit == 0) * (end % 16);
        *bits |= bit;
    }
    word_ends[..words].iter().for_each(|&end| counted[end as usize >> 10] = 0);
    Some(total)
}

/// Turns a set of letters into the set of tiles that show them, nine letters at a look-up.
struct TilesWith<M>([[M; 512]; 3]);

impl<M: Mask> TilesWith<M> {
    /// Every entry but the first of each table is written anew.
    #[inline(always)]
    fn fill(&mut self, tray: &Tray) {
        let mut of_letter = [M::default(); 32];
        for (cell, tile) in tray.tiles().bytes().enumerate() {
            let tiles = &mut of_letter[usize::from(tile - b'a') % 32];
            *tiles = *tiles | M::of(1 << cell);
        }
        for (table, letters) in self.0.iter_mut().zip(of_letter.as_chunks::<9>().0) {
            for (bit, &tiles) in letters.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | tiles);
            }
        }
    }

    #[inline(always)]
    fn any_of(&self, letters: u32) -> M {
        (0..3).fold(M::default(), |tiles, part| {
            tiles | self.0[part][(letters >> (9 * part)) as usize % 512]
        })
    }
}
