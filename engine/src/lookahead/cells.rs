//! Sets of cells, for boards of any size.

use crate::Cell;
use crate::word::{Bits, U256};

/// A cell as one byte: sixteen places for each column, the lowest for row 1. The top place is never on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot(pub u8);

impl Spot {
    pub fn above(self) -> Self {
        Self(self.0 + 1)
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self((cell.column() - 1) * 16 + cell.row() - 1)
    }
}

impl From<Spot> for Cell {
    fn from(spot: Spot) -> Self {
        Self::new(spot.0 / 16 + 1, spot.0 % 16 + 1)
    }
}

/// A bit for each [`Spot`], four columns to a word.
pub(crate) type Cells = U256;

impl Cells {
    pub fn is_empty(self) -> bool {
        !self.any()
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
