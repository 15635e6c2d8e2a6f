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
///
/// A move is the cell that gets the disc. In PopOut it may also be a [pop](Self::pop), which displays as `pd1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    column: u8,
    row: u8,
    is_pop: bool,
}

impl Cell {
    /// A cell, which need not be on any board: see [`Rules::contains`](crate::Rules::contains).
    pub const fn new(column: u8, row: u8) -> Self {
        Self {
            column,
            row,
            is_pop: false,
        }
    }

    /// The move that takes the disc out of a column's bottom row.
    pub const fn pop(column: u8) -> Self {
        Self {
            column,
            row: 1,
            is_pop: true,
        }
    }

    /// Whether it is the move that takes this cell's disc out.
    pub const fn is_pop(self) -> bool {
        self.is_pop
    }

    /// The cell of this row in another column. A pop stays a pop.
    pub const fn in_column(self, column: u8) -> Self {
        Self { column, ..self }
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
        if self.is_pop {
            f.write_str("p")?;
        }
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
