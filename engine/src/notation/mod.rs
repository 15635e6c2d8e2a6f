//! Reads a position in whatever way a caller wrote it, or says what is wrong and how to mend it.
//!
//! ```
//! use fourcast_engine::Rules;
//! use fourcast_engine::notation::{ErrorCode, Setup, rows};
//!
//! let game = Setup::of_moves("1. d1 d2 2. e1 c1").read(Rules::STANDARD)?;
//! assert_eq!(game.moves_text().unwrap(), "4453");
//! assert_eq!(rows(game.position())[5], "..oxx..");
//!
//! let error = Setup::of_moves("4444444").read(Rules::STANDARD).unwrap_err();
//! assert_eq!((error.code, error.ply), (ErrorCode::ColumnFull, Some(7)));
//! # Ok::<(), fourcast_engine::notation::ReadError>(())
//! ```

mod base;
mod error;
mod game;
mod grid;
mod moves;
mod replay;
mod repr;
mod text;

pub use base::Base;
pub use error::{ErrorCode, ReadError};
pub use game::{Game, Marks, rows};
pub use grid::{Grid, Layout};
pub use moves::Moves;
#[doc(hidden)]
pub use text::{fold, quote};

use crate::Rules;

/// A position as a caller sent it. Nothing in it has been checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The moves so far, played on top of the grid if there is one.
    pub moves: Option<Moves>,
    /// The discs.
    pub board: Option<Grid>,
    /// The discs as a flat list of numbers, in place of `board`.
    pub cells: Option<Vec<i64>>,
    /// How the grid is ordered.
    pub layout: Layout,
    /// The grid's mark for the player who moves next.
    pub turn: Option<String>,
    /// The grid's mark for an empty cell, in place of the usual ones.
    pub empty: Option<String>,
    /// The number of the first column and row.
    pub base: Base,
}

impl Setup {
    /// A game given by its moves alone.
    pub fn of_moves(text: &str) -> Self {
        Self {
            moves: Some(Moves::Text(text.to_owned())),
            ..Self::default()
        }
    }

    /// Checks everything once, and gives the game that it describes.
    ///
    /// ```
    /// use fourcast_engine::Rules;
    /// use fourcast_engine::notation::{Base, Setup};
    ///
    /// let setup = Setup { base: Base::Zero, ..Setup::of_moves("330") };
    /// assert_eq!(setup.read(Rules::STANDARD)?.to_string(), "d1 d2 a1");
    /// # Ok::<(), fourcast_engine::notation::ReadError>(())
    /// ```
    pub fn read(&self, rules: Rules) -> Result<Game, ReadError> {
        let start = grid::read(self, rules)?;
        let start = start.unwrap_or_else(|| Game::new(rules).with_base(self.base));
        replay::replay(start, self.moves.as_ref())
    }
}

/// Whether one digit can name each column, so that a game can be written as a run of digits.
pub fn has_one_digit_columns(rules: Rules) -> bool {
    const LARGEST_DIGIT: u8 = 9;
    rules.width() <= LARGEST_DIGIT
}
