//! How the facts of a position are numbered. Each fact that holds adds its row of weights to the first layer.
//!
//! The numbers are part of the file format. The players are first and second, not mover and opponent, because the rows
//! that a player gets in the end go by who began.

use crate::{Cell, Player, Rules};

/// Something that can be true of a cell.
#[derive(Clone, Copy)]
pub(crate) enum Fact {
    Disc(Player),
    /// It is empty, and would complete a line for the player.
    Threat(Player),
    Playable,
}

const FACTS: u16 = 5;

/// The input for a fact about a cell.
pub(crate) fn of_cell(rules: Rules, cell: Cell, fact: Fact) -> u16 {
    let place =
        u16::from(cell.column() - 1) * u16::from(rules.height()) + u16::from(cell.row() - 1);
    let kind = match fact {
        Fact::Disc(player) => player as u16,
        Fact::Threat(player) => 2 + player as u16,
        Fact::Playable => 4,
    };
    place * FACTS + kind
}

/// The input for a line that the player has filled but for two cells. `gaps` has a bit for each, by its place in the line.
pub(crate) fn of_line(rules: Rules, line: u16, player: Player, gaps: u8) -> u16 {
    let low = gaps.trailing_zeros() as u16;
    let high = gaps.ilog2() as u16;
    u16::from(rules.area()) * FACTS
        + (2 * line + player as u16) * pairs(rules.connect().into())
        + pairs(high)
        + low
}

/// How many inputs there are.
pub(crate) fn count(rules: Rules) -> usize {
    let width = u16::from(rules.width());
    let height = u16::from(rules.height());
    let [across, up] =
        [width, height].map(|side| (side + 1).saturating_sub(rules.connect().into()));
    let lines = across * height + up * width + 2 * across * up;
    usize::from(width * height * FACTS + 2 * lines * pairs(rules.connect().into()))
}

/// The ways to choose two of so many cells.
fn pairs(cells: u16) -> u16 {
    cells * (cells - 1) / 2
}
