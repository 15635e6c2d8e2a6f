//! Hints and reviews: the solver's results put in terms of the game's ideas.
//!
//! Every theme, reason and fault is a fact of the board or of a proof. None rests on the lookahead's guesses.

mod hint;
mod message;
mod review;
mod tactics;

pub use hint::{Hint, Reason, Theme, hint};
pub use review::{Fault, Grade, Review, ReviewedMove, review};
