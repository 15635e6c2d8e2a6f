//! The lines that can still be completed in time.

use crate::Direction;
use crate::solver::geometry::Geometry;
use crate::word::Bits;

/// The weight of a line that lacks no disc. Each missing disc halves it.
const WHOLE: u32 = 1 << 8;

/// Every line of the board.
pub(super) fn all_lines<B: Bits, const FOUR: bool>(geometry: &Geometry<B, FOUR>) -> Vec<B> {
    let along = |direction| {
        let step = geometry.step(direction);
        let line = move |start: u32| {
            (0..geometry.connect()).fold(B::ZERO, |line, place| line | B::bit(start + place * step))
        };
        geometry
            .line_starts(geometry.board, direction)
            .indices()
            .map(line)
    };
    Direction::ALL.into_iter().flat_map(along).collect()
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
