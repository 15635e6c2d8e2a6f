//! The questions, one to a file, and the list of them.

mod batch;
mod chances;
mod coaching;
mod computer_move;
mod hint;
mod list;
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
pub use list::{ENDPOINTS, Item, ItemResult, Visitor, ask, visit_all};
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
    pub use crate::{
        Access, Answer, Cost, Docs, Endpoint, Error, Load, Methods, Output, Question, Runner, Tool,
        schema, tool,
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{Move, State};
    use crate::{Question, read_json};

    /// The refusal of a request that has only this field.
    fn detail<Q: Question>(name: &str) -> String {
        let body = json!({name: 1}).to_string();
        let refusal = read_json::<Q>("", body.as_bytes()).err();
        refusal.unwrap().to_string()
    }

    #[test]
    fn an_unknown_field_gets_the_nearest_known_one() {
        for (wrong, right) in [
            ("mvoes", "moves"),
            ("move", "moves"),
            ("moves[]", "moves"),
            ("WIDTH", "width"),
            ("timeLimitMs", "time_limit_ms"),
            ("time_limit", "time_limit_ms"),
            ("timeout", "time_limit_ms"),
            ("rule", "rules"),
            ("lvl", "level"),
            ("inARow", "connect"),
            ("rows", "height"),
            ("columns", "width"),
            ("mark", "turn"),
            ("difficulty", "level"),
        ] {
            let detail = detail::<Move>(wrong);
            assert!(detail.ends_with(&format!("\"{right}\".")), "{detail}");
        }
    }

    #[test]
    fn a_field_that_is_like_none_gets_the_list() {
        for wrong in [
            "colour_scheme",
            "depth",
            "mode",
            "board_size",
            "difficulty",
            "level",
            "player",
            "",
            "_",
        ] {
            assert!(
                detail::<State>(wrong).contains("The fields are rules, width, height,"),
                "{wrong}"
            );
        }
    }
}
