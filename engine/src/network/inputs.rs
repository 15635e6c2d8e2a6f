//! How the facts of a position are numbered. Each fact that holds adds its row of weights to the first layer.
//!
//! The numbers are part of the file format. The players are first and second, not mover and opponent, because the rows
//! that a player gets in the end go by who began.

use crate::game::{Board, Lines, Tally};
use crate::{Cell, Player, Rules};

/// Something that can be true of a cell.
#[derive(Clone, Copy)]
enum Fact {
    Disc(Player),
    /// It is empty, and would complete a line for the player.
    Threat(Player),
    Playable,
}

const FACTS: u16 = 5;

/// The inputs that hold on a board, written into `buffer`.
pub(crate) fn of_board<'a>(board: &Board, buffer: &'a mut Vec<u16>) -> &'a [u16] {
    let rules = board.rules();
    buffer.clear();
    let facts = [
        (board.discs(Player::First), Fact::Disc(Player::First)),
        (board.discs(Player::Second), Fact::Disc(Player::Second)),
        (board.threats(Player::First), Fact::Threat(Player::First)),
        (board.threats(Player::Second), Fact::Threat(Player::Second)),
        (board.playable(), Fact::Playable),
    ];
    for (cells, fact) in facts {
        buffer.extend(cells.spots().map(|spot| of_cell(rules, spot.into(), fact)));
    }

    // Few lines lack just two discs, and which do is hard to predict, so they are picked out with no branch.
    let tallies = board.tallies();
    let [firsts, seconds] =
        Player::BOTH.map(|player| (rules.connect() - 2) * Tally::one_disc(player));
    let start = buffer.len();
    buffer.resize(start + tallies.len(), 0);
    let buffer = &mut buffer[..];
    let mut end = start;
    for (line, tally) in tallies.iter().enumerate() {
        buffer[end] = line as u16;
        end += usize::from((tally.discs == firsts) | (tally.discs == seconds));
    }
    for input in &mut buffer[start..end] {
        let tally = tallies[usize::from(*input)];
        let owner = Player::BOTH[usize::from(tally.discs == seconds)];
        *input = of_line(rules, *input, owner, tally.gaps);
    }
    &buffer[..end]
}

/// The input for a fact about a cell.
fn of_cell(rules: Rules, cell: Cell, fact: Fact) -> u16 {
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
fn of_line(rules: Rules, line: u16, player: Player, gaps: u8) -> u16 {
    let low = gaps.trailing_zeros() as u16;
    let high = gaps.ilog2() as u16;
    u16::from(rules.area()) * FACTS
        + (2 * line + player as u16) * pairs(rules.connect().into())
        + pairs(high)
        + low
}

/// How many inputs there are.
pub(crate) fn count(rules: Rules) -> usize {
    let lines = Lines::of(rules).all().len() as u16;
    usize::from(u16::from(rules.area()) * FACTS + 2 * lines * pairs(rules.connect().into()))
}

/// The ways to choose two of so many cells.
fn pairs(cells: u16) -> u16 {
    cells * (cells - 1) / 2
}
