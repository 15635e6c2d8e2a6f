//! The two players and the cells that they play on.

use std::fmt;

use strum::{Display, VariantArray, VariantNames};

use crate::named::impl_names;

/// One of the two sides.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Player {
    /// The player who starts.
    First,
    /// The other one.
    Second,
}

impl_names!(Player);

impl Player {
    /// Both players, in order of play.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The other player.
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A column and a row, counted from 1 at the bottom left. Cells sort by column, then row, and display as `d1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    column: u8,
    row: u8,
}

impl Cell {
    /// A cell, which need not be on any board: see [`Rules::contains`](crate::Rules::contains).
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The column, from 1 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 1 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The cell so many steps to the right and up, which may be off the board.
    pub const fn offset(self, right: i8, up: i8) -> Self {
        Self::new(
            self.column.wrapping_add_signed(right),
            self.row.wrapping_add_signed(up),
        )
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.column {
            1..=26 => write!(f, "{}{}", char::from(b'a' + self.column - 1), self.row),
            _ => write!(f, "column {}, row {}", self.column, self.row),
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
