//! The game logic of Four in a Row: rules, an exact solver with opening books, computer players, hints and reviews.
//!
//! ```
//! use fourcast_engine::{Engine, Score, notation::Game};
//!
//! let mut engine = Engine::new()?;
//! let mut game: Game = "4455".parse()?;
//! let best = engine.best_move(game.position())?;
//! assert_eq!(best.cell.to_string(), "c1");
//! assert_eq!(engine.solve(game.position())?.bounds.score(), Some(Score(18)));
//! println!("{}", engine.hint(game.position())?.message);
//! game.play(best.cell)?;
//! println!("{}\n{}", game.position(), engine.review(&game).summary);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Engine`] is all that most programs need, with [`Position`] for the rules and [`notation`] to read other boards. The
//! other modules are its parts, for a program that schedules searches itself. The crate knows no protocol, clock or
//! runtime: limits reach it as data and callbacks.

pub mod book;
pub mod bookmaking;
pub mod coach;
pub mod driver;
mod engine;
pub mod file;
mod game;
pub mod levels;
pub mod lookahead;
mod named;
pub mod network;
pub mod notation;
mod prose;
pub mod solver;
mod text;
pub mod training;
mod word;

pub use engine::{BestMove, Engine};
pub use game::{
    Bounds, Cell, Direction, IllegalMove, Outcome, Player, Position, Preset, Rules, RulesError,
    Score, Status, VariationError, Variations, WinningLine,
};
pub use named::UnknownName;
pub use text::ParseError;
