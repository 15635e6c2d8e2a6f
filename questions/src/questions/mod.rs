//! The questions, one to a file.

mod batch;
mod chances;
mod coaching;
mod computer_move;
mod hint;
mod picture;
mod played_games;
mod puzzle;
mod report;
mod review;
mod rules;
mod solve;
mod state;
mod strength;

pub use batch::*;
pub use chances::*;
pub use computer_move::*;
pub use hint::*;
pub use picture::*;
pub use played_games::{MAX_GAMES, PlayedGame};
pub use puzzle::*;
pub use report::*;
pub use review::*;
pub use rules::*;
pub use solve::*;
pub use state::*;
pub use strength::*;

/// What every question's file needs.
mod prelude {
    pub use std::time::Duration;

    pub use fourcast_engine::notation::Game;
    pub use serde::Serialize;
    pub use utoipa::ToSchema;

    pub(crate) use crate::model::*;
    pub use crate::request::*;
    pub use crate::tool::{self, Tool};
    pub use crate::{
        Access, Answer, Cost, Docs, Endpoint, Error, Load, Methods, Output, Question, Runner,
        schema,
    };

    /// The game, unless it has ended.
    pub fn in_progress(game: Game) -> Result<Game, Error> {
        if game.position().is_over() {
            Err(Error::GameOver(Box::new(game)))
        } else {
            Ok(game)
        }
    }

    /// The most legal moves that a position of the game can have.
    pub fn most_moves(game: &Game) -> usize {
        game.position().rules().most_moves().into()
    }

    /// Roughly the time to rank the game's moves, and so many microseconds more.
    pub fn time_to_rank(game: &Game, microseconds: u64) -> Duration {
        Duration::from_micros(microseconds) + Duration::from_nanos(1500) * most_moves(game) as u32
    }
}
