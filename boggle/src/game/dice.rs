//! Dealing a tray.

use common::Random;

use super::tray::Tray;

/// The six faces of each of the 16 standard dice.
const DICE: [&[u8; 6]; 16] = [
    b"aaeegn", b"abbjoo", b"achops", b"affkps", b"aoottw", b"cimotu", b"deilrx", b"delrvy",
    b"distty", b"eeghnw", b"eeinsu", b"ehrtvw", b"eiosst", b"elrtty", b"himnqu", b"hlnnrz",
];

impl Tray {
    /// Shakes and rolls the dice. A tray larger than 4×4 draws on as many more sets as it needs.
    pub fn deal(side: usize, random: &mut Random) -> Self {
        let mut dice: Vec<&[u8; 6]> = Vec::new();
        while dice.len() < side * side {
            let mut set = DICE;
            random.shuffle(&mut set);
            dice.extend(set);
        }
        dice.truncate(side * side);
        random.shuffle(&mut dice);
        Self::new(side, dice.into_iter().map(|die| char::from(random.pick(die))).collect())
    }
}
