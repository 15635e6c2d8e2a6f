//! The game logic of Fourcast. It knows no protocol, clock or runtime: limits reach it as data and callbacks.
//!
//! ```
//! use fourcast_engine::{Player, Position, Rules, Status};
//!
//! let mut position = Position::new(Rules::STANDARD);
//! for column in [4, 4, 5, 5, 6, 6, 7] {
//!     position.play(position.free_cell(column).unwrap())?;
//! }
//! assert_eq!(position.status(), Status::Won(Player::First));
//! # Ok::<(), fourcast_engine::IllegalMove>(())
//! ```

pub mod book;
pub mod bookmaking;
mod cell;
pub mod coach;
pub mod levels;
mod lines;
pub mod lookahead;
mod named;
pub mod network;
pub mod notation;
mod position;
mod prose;
mod rules;
mod score;
pub mod solver;
mod text;
pub mod training;
mod word;

pub use cell::{Cell, Player};
pub use lines::{Direction, WinningLine};
pub use named::UnknownName;
pub use position::{IllegalMove, Position, Status};
pub use rules::{Preset, Rules, RulesError};
pub use score::{Bounds, Outcome, Score};
pub use text::ParseError;
