//! The ways in which a rule set may depart from the plain game, and which of them go together.

use super::{Cell, Cells, Rules};

/// What a caller wants changed in the plain game. [`Rules::varied`] checks it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variations {
    /// The left and right edges join.
    pub wrap: bool,
    /// Whoever completes a line loses.
    pub misere: bool,
    /// Cells that nobody may use. A falling disc passes through them.
    pub blocked: Vec<Cell>,
    /// The outer columns start full.
    pub filled_sides: bool,
    /// A player may take their own disc out of the bottom row in place of a drop.
    pub pop_out: bool,
}

/// Why some variations make no rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VariationError {
    /// A line on the cylinder would meet itself.
    #[error(
        "wrap needs a board that is wider than connect, but width is {width} and connect is {connect}"
    )]
    TooNarrowToWrap {
        /// The number of columns.
        width: u8,
        /// The length of a line.
        connect: u8,
    },
    /// Nothing would fall after a pop.
    #[error("pop_out needs gravity")]
    PopOutWithoutGravity,
    /// The two fields exclude each other.
    #[error("{0} cannot be combined with {1}")]
    Conflict(&'static str, &'static str),
    /// A blocked cell is not on the board.
    #[error("the blocked cell {0} is off the board")]
    BlockedOffBoard(Cell),
    /// A blocked cell is listed more than once.
    #[error("the blocked cell {0} is named twice")]
    BlockedTwice(Cell),
    /// A blocked cell is in a column that starts full.
    #[error("the blocked cell {0} is in a column that filled_sides fills")]
    BlockedInFilledSide(Cell),
}

impl VariationError {
    /// The field of [`Variations`] that is at fault.
    pub const fn field(self) -> &'static str {
        match self {
            Self::TooNarrowToWrap { .. } => "wrap",
            Self::PopOutWithoutGravity => "pop_out",
            Self::Conflict(field, _) => field,
            Self::BlockedOffBoard(_) | Self::BlockedTwice(_) | Self::BlockedInFilledSide(_) => {
                "blocked"
            }
        }
    }
}

impl Rules {
    /// The rules with these variations in place of any that they have. The size, `connect` and gravity stay.
    ///
    /// ```
    /// use fourcast_engine::{Rules, Variations};
    ///
    /// let wrap = Variations { wrap: true, ..Variations::default() };
    /// assert_eq!(Rules::STANDARD.varied(&wrap), Ok(Rules::CYLINDER));
    /// ```
    pub fn varied(self, variations: &Variations) -> Result<Self, VariationError> {
        let &Variations {
            wrap,
            misere,
            ref blocked,
            filled_sides,
            pop_out,
        } = variations;
        if wrap && self.width <= self.connect {
            return Err(VariationError::TooNarrowToWrap {
                width: self.width,
                connect: self.connect,
            });
        }
        if pop_out && !self.gravity {
            return Err(VariationError::PopOutWithoutGravity);
        }
        let conflicts = [
            (pop_out && misere, "pop_out", "misere"),
            (pop_out && !blocked.is_empty(), "pop_out", "blocked"),
            (pop_out && filled_sides, "pop_out", "filled_sides"),
            (filled_sides && wrap, "filled_sides", "wrap"),
        ];
        if let Some((_, field, other)) = conflicts
            .into_iter()
            .find(|&(are_both_set, ..)| are_both_set)
        {
            return Err(VariationError::Conflict(field, other));
        }

        let mut cells = Cells::default();
        for &cell in blocked {
            if !self.contains(cell) || cell.is_pop() {
                return Err(VariationError::BlockedOffBoard(cell));
            }
            if cells.contains(cell.into()) {
                return Err(VariationError::BlockedTwice(cell));
            }
            if filled_sides && [1, self.width].contains(&cell.column()) {
                return Err(VariationError::BlockedInFilledSide(cell));
            }
            cells.insert(cell.into());
        }
        Ok(Self {
            wrap,
            misere,
            blocked: cells,
            filled_sides,
            pop_out,
            ..self
        })
    }

    /// How it departs from the plain game. The blocked cells come by column and then row.
    pub fn variations(self) -> Variations {
        Variations {
            wrap: self.wrap,
            misere: self.misere,
            blocked: self.blocked.to_vec(),
            filled_sides: self.filled_sides,
            pop_out: self.pop_out,
        }
    }
}
