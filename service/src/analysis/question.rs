//! What can be asked, whatever the protocol. Everything here has been validated.

use std::time::Duration;

use fourcast_engine::levels::Level;
use fourcast_engine::notation::Game;

use crate::picture::Format;

/// The time limit of a question that names none.
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(1);
/// The longest time limit, and that of a batch that names none.
pub const MAX_TIME_LIMIT: Duration = Duration::from_secs(30);
/// The most questions in one batch.
pub const MAX_BATCH: usize = 1000;
/// The largest seed, which fits a signed 32-bit integer in any language.
pub const MAX_SEED: u32 = i32::MAX as u32;

/// Any question that a batch can hold.
#[derive(Clone, Debug)]
pub enum Question {
    /// Legal moves, winner and threats.
    State(Game),
    /// The computer's move.
    Move(MoveQuestion),
    /// The best move, and why.
    Hint(HintQuestion),
    /// Scores.
    Solve(SolveQuestion),
    /// A grade for every move.
    Review(ReviewQuestion),
}

impl Question {
    /// The game asked about.
    pub fn game(&self) -> &Game {
        match self {
            Self::State(game)
            | Self::Move(MoveQuestion { game, .. })
            | Self::Hint(HintQuestion { game, .. })
            | Self::Solve(SolveQuestion { game, .. })
            | Self::Review(ReviewQuestion { game, .. }) => game,
        }
    }

    pub(super) fn time_limit(&self) -> Option<Duration> {
        match self {
            Self::State(_) => None,
            Self::Move(MoveQuestion { time_limit, .. })
            | Self::Hint(HintQuestion { time_limit, .. })
            | Self::Solve(SolveQuestion { time_limit, .. })
            | Self::Review(ReviewQuestion { time_limit, .. }) => *time_limit,
        }
    }
}

/// Asks for the computer's move.
#[derive(Clone, Debug)]
pub struct MoveQuestion {
    /// The game so far.
    pub game: Game,
    /// How well to play.
    pub level: Level,
    /// Drawn at random if absent.
    pub seed: Option<u32>,
    /// Bounds the perfect level. The others are bounded by work.
    pub time_limit: Option<Duration>,
}

/// Asks for the best move, and why.
#[derive(Clone, Debug)]
pub struct HintQuestion {
    /// The game so far.
    pub game: Game,
    /// The default if absent.
    pub time_limit: Option<Duration>,
}

/// Asks for scores.
#[derive(Clone, Debug)]
pub struct SolveQuestion {
    /// The game so far.
    pub game: Game,
    /// How much to score.
    pub scope: Scope,
    /// Whether win, draw or loss is enough.
    pub weak: bool,
    /// The default if absent.
    pub time_limit: Option<Duration>,
}

/// How much a solve scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// The position alone.
    Position,
    /// Every legal move as well.
    #[default]
    Moves,
    /// Best play to the end as well.
    Line,
}

/// Asks for a grade for every move of a game.
#[derive(Clone, Debug)]
pub struct ReviewQuestion {
    /// The game, finished or not.
    pub game: Game,
    /// For the whole game; the default if absent.
    pub time_limit: Option<Duration>,
}

/// Asks for a picture of the board.
#[derive(Clone, Debug)]
pub struct PictureQuestion {
    /// The game so far.
    pub game: Game,
    /// What to draw beside the discs.
    pub show: Show,
    /// The kind of file.
    pub format: Format,
    /// For the hint and the scores; the default if absent.
    pub time_limit: Option<Duration>,
}

/// What a picture shows beside the discs. A finished game has none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Show {
    /// The best move.
    pub hint: bool,
    /// The score of each move.
    pub scores: bool,
    /// The cells that would complete a line.
    pub threats: bool,
}
