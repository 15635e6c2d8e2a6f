//! Whether a caller counts columns and rows from 1 or from 0.

/// The number that a caller gives to the first column and the first row. A cell's name, such as `d1`, ignores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Base {
    /// The first column is 0, as in an array.
    Zero,
    /// The first column is 1, as in a [`Cell`](crate::Cell).
    #[default]
    One,
}

impl Base {
    /// The base that starts at this number, if it is 0 or 1.
    pub const fn new(first: u8) -> Option<Self> {
        match first {
            0 => Some(Self::Zero),
            1 => Some(Self::One),
            _ => None,
        }
    }

    /// The base that this one is not.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Zero => Self::One,
            Self::One => Self::Zero,
        }
    }

    /// The caller's number for a cell's column or row.
    pub const fn number(self, place: u8) -> u8 {
        match self {
            Self::Zero => place.saturating_sub(1),
            Self::One => place,
        }
    }
}
