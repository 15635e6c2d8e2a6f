//! Rule sets: the size of the board, the length of a line, and gravity.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use strum::{Display, VariantArray, VariantNames};

use crate::Cell;
use crate::named::impl_names;

/// A rule set with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Preset {
    /// 7×6.
    Standard,
    /// 6×5.
    Small,
    /// 8×7.
    Large,
    /// 7×6, where a disc may go on any empty cell.
    NoGravity,
}

impl_names!(Preset);

impl Preset {
    /// The rules that the name stands for.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Standard => Rules::STANDARD,
            Self::Small => Rules::SMALL,
            Self::Large => Rules::LARGE,
            Self::NoGravity => Rules::NO_GRAVITY,
        }
    }
}

/// Why some numbers make no rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// The width is outside [`Rules::SIDES`].
    #[error("width is {0}, but must be from 3 to 15")]
    Width(u8),
    /// The height is outside [`Rules::SIDES`].
    #[error("height is {0}, but must be from 3 to 15")]
    Height(u8),
    /// The length of a line is outside [`Rules::CONNECTS`], or does not fit the board.
    #[error("connect is {connect}, but must be from 3 to {most} on this board")]
    Connect {
        /// The length asked for.
        connect: u8,
        /// The longest that this board allows.
        most: u8,
    },
}

/// A valid rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    connect: u8,
    gravity: bool,
}

impl Rules {
    /// The widths and heights that a board may have.
    pub const SIDES: RangeInclusive<u8> = 3..=15;
    /// The lengths that a winning line may have.
    pub const CONNECTS: RangeInclusive<u8> = 3..=8;
    /// 7×6.
    pub const STANDARD: Self = Self {
        width: 7,
        height: 6,
        connect: 4,
        gravity: true,
    };
    /// 6×5.
    pub const SMALL: Self = Self {
        width: 6,
        height: 5,
        ..Self::STANDARD
    };
    /// 8×7.
    pub const LARGE: Self = Self {
        width: 8,
        height: 7,
        ..Self::STANDARD
    };
    /// 7×6, where a disc may go on any empty cell.
    pub const NO_GRAVITY: Self = Self {
        gravity: false,
        ..Self::STANDARD
    };

    /// Checks the numbers and makes a rule set of them.
    pub fn new(width: u8, height: u8, connect: u8, gravity: bool) -> Result<Self, RulesError> {
        if !Self::SIDES.contains(&width) {
            return Err(RulesError::Width(width));
        }
        if !Self::SIDES.contains(&height) {
            return Err(RulesError::Height(height));
        }
        let most = width.max(height).min(*Self::CONNECTS.end());
        if !(*Self::CONNECTS.start()..=most).contains(&connect) {
            return Err(RulesError::Connect { connect, most });
        }
        Ok(Self {
            width,
            height,
            connect,
            gravity,
        })
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The shortest run that wins.
    pub const fn connect(self) -> u8 {
        self.connect
    }

    /// Whether discs fall to the lowest empty cell of their column.
    pub const fn gravity(self) -> bool {
        self.gravity
    }

    /// The number of cells.
    pub const fn area(self) -> u8 {
        self.width * self.height
    }

    /// The preset that these values match.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL
            .into_iter()
            .find(|preset| preset.rules() == self)
    }

    /// Whether the cell is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() >= 1
            && cell.column() <= self.width
            && cell.row() >= 1
            && cell.row() <= self.height
    }

    /// Every cell, by column and then row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..=self.width)
            .flat_map(move |column| (1..=self.height).map(move |row| Cell::new(column, row)))
    }

    /// The place of a cell of this board in reading order, top row first, from 0.
    pub const fn index(self, cell: Cell) -> u8 {
        (self.height - cell.row()) * self.width + cell.column() - 1
    }

    /// The place of a cell of this board in the mirror image.
    pub const fn mirror(self, cell: Cell) -> Cell {
        Cell::new(self.width + 1 - cell.column(), cell.row())
    }

    /// The order of equally good moves: nearest the middle column (without gravity, the board's middle, as the crow
    /// flies), then the lower column, then the lower row.
    pub fn tie_order(self, a: Cell, b: Cell) -> Ordering {
        let off_centre = |place: u8, side: u8| (2 * i32::from(place) - i32::from(side) - 1).pow(2);
        let distance = |cell: Cell| {
            off_centre(cell.column(), self.width)
                + if self.gravity {
                    0
                } else {
                    off_centre(cell.row(), self.height)
                }
        };
        (distance(a), a).cmp(&(distance(b), b))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}
