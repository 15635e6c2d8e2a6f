//! The guess at how a game will end.

use fourcast_engine::{Player, levels};
use serde::Serialize;
use utoipa::ToSchema;

/// How the game would end between two players of strength 50. The three add up to 1. It is a guess, not a proof.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct Chances {
    /// The chance that the first player wins.
    #[schema(minimum = 0, maximum = 1)]
    pub first: f64,
    /// The chance of a draw.
    #[schema(minimum = 0, maximum = 1)]
    pub draw: f64,
    /// The chance that the second player wins.
    #[schema(minimum = 0, maximum = 1)]
    pub second: f64,
}

impl From<levels::Chances> for Chances {
    fn from(chances: levels::Chances) -> Self {
        let share = |thousandths: u16| f64::from(thousandths) / 1000.0;
        let [first, second] = Player::BOTH.map(|player| share(chances.win(player)));
        Self {
            first,
            draw: share(chances.draw()),
            second,
        }
    }
}
