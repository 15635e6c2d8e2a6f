//! What is proven about a score, and what is only guessed.

use fourcast_engine::lookahead::Estimate;
use fourcast_engine::{Bounds, Cell, Position};
use serde::Serialize;
use utoipa::ToSchema;

use super::Outcome;

/// What is proven about a position or a move, for the player to move in the position asked about.
///
/// A draw scores 0. A win scores (length + 1 − `ply` before the last move) / 2, rounded down, and a loss minus the
/// winner's score. The length is the number of cells that are not blocked, and 200 in PopOut.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct Evaluation {
    pub outcome: Outcome,
    /// Whether `min_score` and `max_score` meet.
    pub exact: bool,
    /// The score, only when exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i8>,
    /// The moves still to be made with best play, the next one included. Only when exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plies: Option<u8>,
    /// The score is proven to be at least this.
    pub min_score: i8,
    /// The score is proven to be at most this.
    pub max_score: i8,
    /// A guess, only when the outcome is unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = -1, maximum = 1)]
    pub estimate: Option<f64>,
}

impl Evaluation {
    /// The evaluation of bounds that speak for the player to move in `position`.
    pub fn new(position: &Position, bounds: Bounds, estimate: Option<Estimate>) -> Self {
        Self {
            outcome: bounds.outcome().into(),
            exact: bounds.score().is_some(),
            score: bounds.score().map(|score| score.0),
            plies: bounds.score().map(|score| score.plies(position)),
            min_score: bounds.min.0,
            max_score: bounds.max.0,
            estimate: estimate.map(|estimate| estimate.value()),
        }
    }

    /// The evaluation of one of the moves in `position`, for the player who makes it.
    pub fn of_move(
        position: &Position,
        cell: Cell,
        bounds: Bounds,
        estimate: Option<Estimate>,
    ) -> Self {
        Self {
            plies: bounds
                .score()
                .map(|score| score.plies_of_move(position, cell)),
            ..Self::new(position, bounds, estimate)
        }
    }
}
