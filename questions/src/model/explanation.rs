//! What the coach says.

use fourcast_engine::coach;
use fourcast_engine::notation::Game;
use serde::Serialize;
use utoipa::ToSchema;

use super::Cell;

/// A reason for or against a move, as data and as a sentence.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Explanation {
    /// What it says, such as `double_threat`, in every language. Later releases add keys, so accept any.
    pub key: &'static str,
    /// The move, then the cells that the key is about.
    pub cells: Vec<Cell>,
    /// One sentence, which names no other cells.
    pub text: String,
}

impl Explanation {
    /// The reasons for a move of this game.
    pub fn list(game: &Game, reasons: Vec<coach::Explanation>) -> Vec<Self> {
        let convert = |it: coach::Explanation| Self {
            key: it.key.name(),
            cells: Cell::list(game, &it.cells),
            text: it.text,
        };
        reasons.into_iter().map(convert).collect()
    }
}

/// What one press of a hint button gives away.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Step {
    /// One sentence.
    pub text: String,
    /// The cells to mark.
    pub cells: Vec<Cell>,
}

impl Step {
    /// The steps toward a move of this game.
    pub fn list(game: &Game, steps: [coach::Step; 3]) -> Vec<Self> {
        steps
            .map(|step| Self {
                cells: Cell::list(game, &step.cells),
                text: step.text,
            })
            .into()
    }
}
