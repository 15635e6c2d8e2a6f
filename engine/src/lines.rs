//! Runs of discs: the lines that have won, and the cells that would.

use std::array;

use strum::{Display, VariantArray, VariantNames};

use crate::named::impl_names;
use crate::{Cell, Player, Position, Rules, Status};

/// The way that a line runs.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Direction {
    /// Along a row.
    Horizontal,
    /// Up a column.
    Vertical,
    /// Up to the right.
    Rising,
    /// Down to the right.
    Falling,
}

impl_names!(Direction);

impl Direction {
    /// One step along the line, to the right and up.
    pub const fn step(self) -> (i8, i8) {
        match self {
            Self::Horizontal => (1, 0),
            Self::Vertical => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

/// A maximal run of one player's discs that is long enough to win.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WinningLine {
    /// The way that it runs.
    pub direction: Direction,
    /// Its cells, by column and then row.
    pub cells: Vec<Cell>,
}

impl Position {
    /// Whether the player's disc on the cell would be part of a winning run.
    pub fn completes_line(&self, cell: Cell, player: Player) -> bool {
        Direction::ALL.into_iter().any(|direction| {
            let (behind, ahead) = self.run_around(cell, player, direction);
            behind + 1 + ahead >= self.rules().connect()
        })
    }

    /// The empty cells that would complete a line for the player, playable or not, by column and then row.
    pub fn threats(&self, player: Player) -> Vec<Cell> {
        let rules = self.rules();
        let mut own = Columns::default();
        own[..usize::from(rules.width())].copy_from_slice(self.columns(player));
        let completing = completing_cells(own, rules.connect().into());
        let mut threats = Vec::new();
        for (column, rows) in (1..=rules.width())
            .zip(completing)
            .filter(|&(_, rows)| rows != 0)
        {
            let cells = (1..=rules.height())
                .filter(|row| rows >> (row - 1) & 1 == 1)
                .map(|row| Cell::new(column, row));
            threats.extend(cells.filter(|&cell| self.at(cell).is_none()));
        }
        threats
    }

    /// The playable cells that would complete a line for the player, by column and then row.
    pub fn winning_moves(&self, player: Player) -> Vec<Cell> {
        let mut moves = self.legal_moves();
        moves.retain(|&cell| self.completes_line(cell, player));
        moves
    }

    /// Every winning run, once each.
    pub fn winning_lines(&self) -> Vec<WinningLine> {
        let Status::Won(winner) = self.status() else {
            return Vec::new();
        };
        let mut lines = Vec::new();
        for (start, _) in self.discs().filter(|&(_, player)| player == winner) {
            for direction in Direction::ALL {
                let (behind, ahead) = self.run_around(start, winner, direction);
                if behind == 0 && ahead + 1 >= self.rules().connect() {
                    let (right, up) = direction.step();
                    let cells = (0..=ahead as i8)
                        .map(|steps| start.offset(steps * right, steps * up))
                        .collect();
                    lines.push(WinningLine { direction, cells });
                }
            }
        }
        lines
    }

    /// How many of the player's discs adjoin the cell without a gap, behind it and ahead of it.
    pub(crate) fn run_around(&self, cell: Cell, player: Player, direction: Direction) -> (u8, u8) {
        let (right, up) = direction.step();
        let count = |sign: i8| {
            (1..)
                .take_while(|steps| {
                    self.holds(player, cell.offset(sign * steps * right, sign * steps * up))
                })
                .count()
        };
        (count(-1) as u8, count(1) as u8)
    }
}

/// A bit for each row of each column, padded to a size that the compiler handles as vectors.
type Columns = [u16; 16];

/// Every cell, on the board or off it, that has `connect - 1` of these discs in a line through it.
fn completing_cells(own: Columns, connect: usize) -> Columns {
    let lines = [along::<0>, along::<1>, along::<2>, along::<3>].map(|along| along(own, connect));
    array::from_fn(|column| lines.iter().fold(0, |found, line| found | line[column]))
}

/// The same for one of [`Direction::ALL`], whose index is a constant so that the shifts are too.
fn along<const DIRECTION: usize>(own: Columns, connect: usize) -> Columns {
    let (right, up) = const { Direction::ALL[DIRECTION].step() };
    // For each count, the cells that come one step after a run of so many discs.
    let mut behind = [[u16::MAX; 16]; *Rules::CONNECTS.end() as usize];
    for count in 1..connect {
        behind[count] = extend(behind[count - 1], own, right, up);
    }
    let mut found = Columns::default();
    let mut ahead = behind[0];
    for behind in behind[..connect].iter().rev() {
        found = array::from_fn(|column| found[column] | behind[column] & ahead[column]);
        ahead = extend(ahead, own, -right, -up);
    }
    found
}

/// The cells one step beyond those `ends` of runs that hold a disc.
#[inline(always)]
fn extend(ends: Columns, own: Columns, right: i8, up: i8) -> Columns {
    let moved: Columns =
        array::from_fn(|column| (ends[column] & own[column]) << up.max(0) >> (-up).max(0));
    array::from_fn(|column| {
        moved
            .get(column.wrapping_add_signed((-right).into()))
            .copied()
            .unwrap_or(0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threats_are_the_empty_cells_that_complete_a_line() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let width = random.u8(Rules::SIDES);
            let height = random.u8(Rules::SIDES);
            let rules = Rules::new(
                width,
                height,
                random.u8(3..=width.max(height).min(8)),
                random.bool(),
            )
            .unwrap();
            let mut position = Position::new(rules);
            while let Some(cell) = random.choice(position.legal_moves()) {
                position.play(cell).unwrap();
                for player in Player::BOTH {
                    let is_threat = |&cell: &Cell| {
                        position.at(cell).is_none() && position.completes_line(cell, player)
                    };
                    assert_eq!(
                        position.threats(player),
                        rules.cells().filter(is_threat).collect::<Vec<_>>()
                    );
                }
            }
        }
    }
}
