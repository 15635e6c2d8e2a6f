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
pub use text::quote;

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
    pub fn read(&self, rules: Rules) -> Result<Game, ReadError> {
        self.read_with(rules, Base::One)
    }

    /// As [`read`](Self::read), for a caller who counts columns and rows from `base`.
    ///
    /// ```
    /// use fourcast_engine::Rules;
    /// use fourcast_engine::notation::{Base, Setup};
    ///
    /// let game = Setup::of_moves("330").read_with(Rules::STANDARD, Base::Zero)?;
    /// assert_eq!(format!("{:?}", game.history()), "[d1, d2, a1]");
    /// # Ok::<(), fourcast_engine::notation::ReadError>(())
    /// ```
    pub fn read_with(&self, rules: Rules, base: Base) -> Result<Game, ReadError> {
        let start = grid::read(self, rules, base)?.unwrap_or_else(|| Game::new(rules));
        replay::replay(start.with_base(base), self.moves.as_ref())
    }
}
