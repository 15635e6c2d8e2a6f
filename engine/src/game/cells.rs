//! Sets of cells, for boards of any size.

use super::Cell;
use crate::word::{Bits, U256, Word, Words};

/// A cell as one byte: sixteen places for each column, the lowest for row 1. The top place is never on a board,
/// and stands for the column's pop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot(pub u8);

impl Spot {
    /// How many different spots there are.
    pub const COUNT: usize = 256;
    const POP_PLACE: u8 = 15;

    /// The next place up the column, blocked or not.
    pub fn above(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn is_pop(self) -> bool {
        self.0 % 16 == Self::POP_PLACE
    }

    /// The column, from 1 at the left.
    pub fn column(self) -> u8 {
        self.0 / 16 + 1
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        let place = if cell.is_pop() {
            Self::POP_PLACE
        } else {
            cell.row() - 1
        };
        Self((cell.column() - 1) * 16 + place)
    }
}

impl From<Spot> for Cell {
    fn from(spot: Spot) -> Self {
        if spot.is_pop() {
            Self::pop(spot.column())
        } else {
            Self::new(spot.column(), spot.0 % 16 + 1)
        }
    }
}

/// A bit for each [`Spot`], four columns to a word.
pub(crate) type Cells = U256;

impl Cells {
    pub fn is_empty(self) -> bool {
        !self.any()
    }

    pub fn len(self) -> u8 {
        self.count() as u8
    }

    /// Whether it has exactly one cell.
    pub fn is_single(self) -> bool {
        self.any() && !self.without_lowest().any()
    }

    pub fn contains(self, spot: Spot) -> bool {
        self.0[usize::from(spot.0 / 64)] >> (spot.0 % 64) & 1 == 1
    }

    pub fn insert(&mut self, spot: Spot) {
        self.0[usize::from(spot.0 / 64)] |= 1 << (spot.0 % 64);
    }

    pub fn remove(&mut self, spot: Spot) {
        self.0[usize::from(spot.0 / 64)] &= !(1 << (spot.0 % 64));
    }

    /// The cell under each of these. Under row 1 is a place off the board.
    pub fn below(self) -> Self {
        Self(self.0.map(|word| word >> 1))
    }

    /// The pop of each column in which these cells have the bottom one.
    pub fn pops(self) -> Self {
        const BOTTOM_ROW: u64 = 0x0001_0001_0001_0001;
        Words(self.0.map(|word| (word & BOTTOM_ROW) << Spot::POP_PLACE))
    }

    /// A bit for each row of a column, the lowest for row 1.
    pub fn column(self, column: u8) -> u16 {
        let place = usize::from(column - 1);
        (self.0[place / 4] >> (place % 4 * 16)) as u16
    }

    /// A byte for each column, the lowest for column 1, on a board of up to eight columns and eight rows.
    pub fn to_column_bytes(self) -> u64 {
        let four_columns = |word: u64| {
            let pairs = (word | word >> 8) & 0x0000_FFFF_0000_FFFF;
            (pairs | pairs >> 16) & 0xFFFF_FFFF
        };
        four_columns(self.0[0]) | four_columns(self.0[1]) << 32
    }

    /// The cells after those of one column have each moved a row down, and its bottom one has left the board.
    pub fn with_column_lowered(mut self, column: u8) -> Self {
        let place = usize::from(column - 1);
        let rows = self.column(column);
        self.0[place / 4] ^= u64::from(rows ^ rows >> 1) << (place % 4 * 16);
        self
    }

    /// The cells with left and right swapped, on a board of this width.
    pub fn mirrored(self, width: u8) -> Self {
        let mut columns: [u16; 16] = std::array::from_fn(|place| self.column(place as u8 + 1));
        columns[..width.into()].reverse();
        let word = |four: &[u16]| {
            four.iter()
                .rev()
                .fold(0, |word, &rows| word << 16 | u64::from(rows))
        };
        Self::from_words(|place| word(&columns[4 * place..][..4]))
    }

    /// The cells, by column and then row.
    pub fn to_vec(self) -> Vec<Cell> {
        self.spots().map(Cell::from).collect()
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        let mut words = self.0;
        let mut place = 0;
        std::iter::from_fn(move || {
            while *words.get(place)? == 0 {
                place += 1;
            }
            let bit = words[place].trailing_zeros() as u8;
            words[place] &= words[place] - 1;
            Some(Spot(place as u8 * 64 + bit))
        })
    }
}

impl FromIterator<Spot> for Cells {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut cells = Self::default();
        spots.into_iter().for_each(|spot| cells.insert(spot));
        cells
    }
}
