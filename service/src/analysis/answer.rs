//! What is answered, whatever the protocol.

use fourcast_engine::coach::{Hint, ReviewedMove};
use fourcast_engine::levels::Level;
use fourcast_engine::lookahead::Estimate;
use fourcast_engine::notation::Game;
use fourcast_engine::{Bounds, Cell, Position};

/// Why a valid question has no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum AnalysisError {
    /// A move, hint or solve was asked of a finished game.
    #[error("The game is over, so there is no move to make. Ask for its state or a review.")]
    GameOver(Box<Game>),
    /// There is no room for more work.
    #[error("The service has no room for another search. Try again in a moment.")]
    Overloaded,
    /// A batch ended before this item had an answer, even a partial one.
    #[error("The batch ran out of time before this item. Send it again, or raise time_limit_ms.")]
    OutOfTime,
    /// The answers before this item fill what one batch may return.
    #[error("The answers of this batch would be too large with this item. Send it in another batch.")]
    TooLarge,
    /// The search panicked.
    #[error("The search failed. The fault is in the service, and has been logged.")]
    Panicked,
}

/// The answer to a [`Question`](super::Question), in the variant of the same name.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The game, from which its state follows.
    State(Game),
    /// The computer's move.
    Move(MoveAnswer),
    /// The best move, and why.
    Hint(HintAnswer),
    /// Scores.
    Solve(SolveAnswer),
    /// A grade for every move.
    Review(ReviewAnswer),
}

impl Answer {
    /// Whether everything asked for was proven in time.
    pub fn is_complete(&self) -> bool {
        match self {
            Self::State(_) => true,
            Self::Move(answer) => answer.proof.as_ref().is_none_or(|proof| proof.complete),
            Self::Hint(HintAnswer { complete, .. })
            | Self::Solve(SolveAnswer { complete, .. })
            | Self::Review(ReviewAnswer { complete, .. }) => *complete,
        }
    }

    /// Whether the same question always gets this answer, so that it may be cached.
    pub fn is_repeatable(&self) -> bool {
        self.is_complete() && !matches!(self, Self::Move(MoveAnswer { seed_was_drawn: true, .. }))
    }
}

/// What is known of a score, for the player to move in the position asked about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    /// What is proven.
    pub bounds: Bounds,
    /// The discs still to be played, if the bounds meet.
    pub plies: Option<u8>,
    /// A guess, if the bounds leave the outcome open.
    pub estimate: Option<Estimate>,
}

impl Evaluation {
    pub(super) fn new(position: &Position, bounds: Bounds, estimate: Option<Estimate>) -> Self {
        Self { bounds, plies: bounds.score().map(|score| score.plies(position)), estimate }
    }
}

/// The computer's move.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveAnswer {
    /// The game after the move.
    pub game: Game,
    /// The move.
    pub cell: Cell,
    /// The level that chose it.
    pub level: Level,
    /// The seed that gives this move again.
    pub seed: u32,
    /// Whether the seed is the service's choice.
    pub seed_was_drawn: bool,
    /// What the perfect level has proven.
    pub proof: Option<MoveProof>,
}

/// What is proven about the perfect level's move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveProof {
    /// For the player who makes the move.
    pub evaluation: Evaluation,
    /// Whether all the best moves were known.
    pub complete: bool,
}

/// The best move, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct HintAnswer {
    /// The game asked about.
    pub game: Game,
    /// The move, its themes, the moves to avoid and the message.
    pub hint: Hint,
    /// The evaluation of the move.
    pub evaluation: Evaluation,
    /// Whether the score, the move and every move's outcome are proven.
    pub complete: bool,
}

/// Scores.
#[derive(Clone, Debug, PartialEq)]
pub struct SolveAnswer {
    /// The game asked about.
    pub game: Game,
    /// The evaluation of the position.
    pub evaluation: Evaluation,
    /// Every legal move, best first, if the scope asks for them.
    pub ranked_moves: Vec<(Cell, Evaluation)>,
    /// Best play, if the scope asks for it.
    pub line: Vec<Cell>,
    /// Whether everything in the scope is proven.
    pub complete: bool,
}

/// An event of a watched solve.
#[derive(Clone, Debug, PartialEq)]
pub enum Update {
    /// A better answer than the one before, with more to come.
    Progress(SolveAnswer),
    /// The last answer.
    Result(SolveAnswer),
}

/// A grade for every move of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewAnswer {
    /// The game asked about.
    pub game: Game,
    /// Its moves, in order of play.
    pub moves: Vec<GradedMove>,
    /// The ply of the last mistake or blunder.
    pub turning_point: Option<u32>,
    /// For the first and the second player, the percentage of graded moves that kept the outcome.
    pub accuracy: [Option<f64>; 2],
    /// Whether every move is proven.
    pub complete: bool,
}

/// One move of a review.
#[derive(Clone, Debug, PartialEq)]
pub struct GradedMove {
    /// The move, the best moves, the grade and the faults.
    pub reviewed: ReviewedMove,
    /// The evaluation of the move played.
    pub evaluation: Evaluation,
    /// The evaluation of the best moves.
    pub best_evaluation: Evaluation,
}

/// A picture of the board.
#[derive(Clone, Debug)]
pub struct PictureAnswer {
    /// The file.
    pub bytes: Vec<u8>,
    /// Whether the hint and the scores that it shows are proven, so that it may be cached.
    pub complete: bool,
}
