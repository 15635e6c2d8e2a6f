//! The lines that can still be completed in time.

use crate::game::{Line, Lines};
use crate::solver::geometry::Geometry;
use crate::word::Bits;

/// The weight of a line that lacks no disc. Each missing disc halves it.
const WHOLE: u32 = 1 << 8;

/// Every line of the board.
pub(super) fn all_lines<B: Bits, const FOUR: bool>(geometry: &Geometry<B, FOUR>) -> Vec<B> {
    let mask = |line: &Line| {
        line.cells()
            .fold(B::ZERO, |mask, cell| mask | B::bit(geometry.index(cell)))
    };
    Lines::of(geometry.rules).all().iter().map(mask).collect()
}

/// One player's open lines that lack no more discs than the player has time to play.
pub(super) struct OpenLines<B> {
    /// Their empty cells.
    pub cells: B,
    /// The sum of their weights.
    weight: u32,
}

impl<B: Bits> OpenLines<B> {
    /// Finds them, and adds each line's weight, times `factor`, to the merit of its empty cells.
    pub fn find(
        lines: &[B],
        blockers: B,
        empty: B,
        time: i32,
        factor: u32,
        merits: &mut [u32; 256],
    ) -> Self {
        let mut open = Self {
            cells: B::ZERO,
            weight: 0,
        };
        for &line in lines.iter().filter(|&&line| !(line & blockers).any()) {
            let gaps = line & empty;
            if gaps.count() as i32 <= time {
                let weight = WHOLE >> gaps.count();
                open = Self {
                    cells: open.cells | gaps,
                    weight: open.weight + weight,
                };
                gaps.indices()
                    .for_each(|index| merits[index as usize % 256] += weight * factor);
            }
        }
        open
    }

    /// Whether the other player can block every one of these lines, by the theorem of Erdős and Selfridge: always taking
    /// the cell with the most weight, the blocker keeps the sum from growing over a round, so it never reaches `WHOLE`.
    /// A move of the owner's at most doubles it.
    pub fn is_hopeless(&self, owner_moves_first: bool) -> bool {
        self.weight << u32::from(owner_moves_first) < WHOLE
    }
}
