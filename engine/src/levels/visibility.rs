//! Some lines are harder for a person to notice than others.

use crate::{Cell, Direction, Player, Position};

/// How readily a player notices a line that lacks one disc, by how it looks.
pub(super) struct Visibility {
    pub vertical: u32,
    pub horizontal: u32,
    pub diagonal: u32,
    /// The missing disc is between the others.
    pub split: u32,
}

impl Visibility {
    /// The figure for the plainest of the lines that the cell would complete.
    pub fn notices(&self, position: &Position, cell: Cell, player: Player) -> u32 {
        // The line that a pop makes is not on the board to be seen, so it is as hard to notice as any.
        if cell.is_pop() {
            return self.split;
        }
        let figure = |direction| match (position.run_around(cell, player, direction), direction) {
            ((behind, ahead), _) if behind + 1 + ahead < position.rules().connect() => 0,
            ((1.., 1..), _) => self.split,
            (_, Direction::Vertical) => self.vertical,
            (_, Direction::Horizontal) => self.horizontal,
            (_, Direction::Rising | Direction::Falling) => self.diagonal,
        };
        Direction::ALL.map(figure).into_iter().max().unwrap_or(0)
    }
}
