//! Moves, hints, scores, reviews and problems.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Cell, Fault, Grade, Level, Marks, Outcome, Player, Reason, State, Theme, converted};
use crate::analysis::{self, Answer, GradedMove, HintAnswer, MoveAnswer, ReviewAnswer, SolveAnswer};
use crate::error::{Error, ErrorCode};

/// What is proven about a position or a move, for the player to move in the position asked about.
///
/// A draw scores 0. A win scores (cells + 1 − discs on the board before the winning move) / 2, rounded down, and a
/// loss minus the winner's score.
#[derive(Serialize, ToSchema)]
pub struct Evaluation {
    pub outcome: Outcome,
    /// Whether `min_score` and `max_score` meet.
    pub exact: bool,
    /// The score, only when exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i8>,
    /// The discs still to be played with best play, the next one included. Only when exact.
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

impl From<analysis::Evaluation> for Evaluation {
    fn from(analysis::Evaluation { bounds, plies, estimate }: analysis::Evaluation) -> Self {
        Self {
            outcome: bounds.outcome().into(),
            exact: bounds.score().is_some(),
            score: bounds.score().map(|score| score.0),
            plies,
            min_score: bounds.min.0,
            max_score: bounds.max.0,
            estimate: estimate.map(|estimate| estimate.value()),
        }
    }
}

/// The computer's move.
#[derive(Serialize, ToSchema)]
pub struct MoveResponse {
    pub r#move: Cell,
    pub level: Level,
    /// The seed that gives this move again.
    pub seed: u32,
    /// The state after the move.
    pub state: State,
    /// Perfect only: whether all the best moves were known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// Perfect only: the worth of the move to the player who makes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evaluation: Option<Evaluation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Marks>,
}

impl From<&MoveAnswer> for MoveResponse {
    fn from(answer: &MoveAnswer) -> Self {
        Self {
            r#move: Cell::new(answer.game.position().rules(), answer.cell),
            level: answer.level.into(),
            seed: answer.seed,
            state: (&answer.game).into(),
            complete: answer.proof.map(|proof| proof.complete),
            evaluation: answer.proof.map(|proof| proof.evaluation.into()),
            marks: Marks::of(&answer.game),
        }
    }
}

/// A move to stay away from, with the first reason that holds.
#[derive(Serialize, ToSchema)]
pub struct AvoidedMove {
    pub r#move: Cell,
    pub reason: Reason,
}

/// The best move, and why.
#[derive(Serialize, ToSchema)]
pub struct HintResponse {
    pub r#move: Cell,
    pub evaluation: Evaluation,
    /// Every theme that holds for the move.
    pub themes: Vec<Theme>,
    /// Every other move for which a reason holds.
    pub avoid: Vec<AvoidedMove>,
    /// One or two plain English sentences.
    pub message: String,
    /// Whether the score, the move and every move's outcome are proven.
    pub complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Marks>,
}

impl From<&HintAnswer> for HintResponse {
    fn from(HintAnswer { game, hint, evaluation, complete }: &HintAnswer) -> Self {
        let cell = |cell| Cell::new(game.position().rules(), cell);
        Self {
            r#move: cell(hint.cell),
            evaluation: (*evaluation).into(),
            themes: converted(&hint.themes),
            avoid: hint.avoid.iter().map(|&(bad, why)| AvoidedMove { r#move: cell(bad), reason: why.into() }).collect(),
            message: hint.message.clone(),
            complete: *complete,
            marks: Marks::of(game),
        }
    }
}

/// A legal move, and its worth to the player who makes it.
#[derive(Serialize, ToSchema)]
pub struct RankedMove {
    pub r#move: Cell,
    pub evaluation: Evaluation,
}

/// What is proven about a position.
#[derive(Serialize, ToSchema)]
pub struct SolveResponse {
    pub to_move: Player,
    /// False when the time ran out first.
    pub complete: bool,
    pub evaluation: Evaluation,
    /// Every legal move, best first, with ties nearest the middle first. Empty for the position scope.
    pub ranked_moves: Vec<RankedMove>,
    /// Best play to the end, for the line scope.
    pub line: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Marks>,
}

impl From<&SolveAnswer> for SolveResponse {
    fn from(answer: &SolveAnswer) -> Self {
        let position = answer.game.position();
        let ranked = answer.ranked_moves.iter().map(|&(cell, evaluation)| RankedMove {
            r#move: Cell::new(position.rules(), cell),
            evaluation: evaluation.into(),
        });
        Self {
            to_move: position.mover().into(),
            complete: answer.complete,
            evaluation: answer.evaluation.into(),
            ranked_moves: ranked.collect(),
            line: Cell::list(position.rules(), &answer.line),
            marks: Marks::of(&answer.game),
        }
    }
}

/// One move of a reviewed game. Both evaluations speak for the player who made it.
#[derive(Serialize, ToSchema)]
pub struct ReviewedMove {
    /// Its place in `moves`, from 1.
    pub ply: u32,
    pub player: Player,
    pub r#move: Cell,
    pub evaluation: Evaluation,
    /// The moves that reach the top score.
    pub best_moves: Vec<Cell>,
    pub best_evaluation: Evaluation,
    pub grade: Grade,
    /// Every fault that holds.
    pub faults: Vec<Fault>,
}

impl From<&GradedMove> for ReviewedMove {
    fn from(GradedMove { reviewed, evaluation, best_evaluation }: &GradedMove) -> Self {
        let rules = reviewed.before.rules();
        Self {
            ply: reviewed.ply,
            player: reviewed.before.mover().into(),
            r#move: Cell::new(rules, reviewed.cell),
            evaluation: (*evaluation).into(),
            best_moves: Cell::list(rules, &reviewed.best_moves),
            best_evaluation: (*best_evaluation).into(),
            grade: reviewed.grade.into(),
            faults: converted(&reviewed.faults),
        }
    }
}

/// The percentage of each player's graded moves that kept the outcome, leaving out those played in a lost position.
#[derive(Serialize, ToSchema)]
pub struct Accuracy {
    /// Absent when the first player has no such move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 0, maximum = 100)]
    pub first: Option<f64>,
    /// Absent when the second player has no such move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 0, maximum = 100)]
    pub second: Option<f64>,
}

/// Every move of a game, graded.
#[derive(Serialize, ToSchema)]
pub struct ReviewResponse {
    /// In order of play.
    pub reviewed_moves: Vec<ReviewedMove>,
    /// The ply of the last mistake or blunder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turning_point: Option<u32>,
    pub accuracy: Accuracy,
    /// False when the time ran out first.
    pub complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Marks>,
}

impl From<&ReviewAnswer> for ReviewResponse {
    fn from(answer: &ReviewAnswer) -> Self {
        let [first, second] = answer.accuracy;
        Self {
            reviewed_moves: answer.moves.iter().map(Into::into).collect(),
            turning_point: answer.turning_point,
            accuracy: Accuracy { first, second },
            complete: answer.complete,
            marks: Marks::of(&answer.game),
        }
    }
}

/// Why a request has no answer, as RFC 9457 has it.
#[derive(Serialize, ToSchema)]
pub struct Problem {
    /// A fixed summary of the code.
    pub title: &'static str,
    /// The HTTP status.
    pub status: u16,
    pub code: ErrorCode,
    /// The field at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// The move at fault, counted from 1 within `moves`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ply: Option<u32>,
    /// What went wrong and how to mend it, for people.
    pub detail: String,
    /// The final state, when the code is `game_over`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<State>,
}

impl From<&Error> for Problem {
    fn from(error: &Error) -> Self {
        let code = error.code();
        Self {
            title: code.title(),
            status: code.http_status().as_u16(),
            code,
            field: error.field().map(Into::into),
            ply: error.ply(),
            detail: error.to_string(),
            state: error.finished_game().map(Into::into),
        }
    }
}

/// The result of one batch item, under the name of its question.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BatchResult {
    State(State),
    Move(MoveResponse),
    Hint(HintResponse),
    Solve(SolveResponse),
    Review(ReviewResponse),
    Error(Problem),
}

impl From<&Result<Answer, Error>> for BatchResult {
    fn from(result: &Result<Answer, Error>) -> Self {
        match result {
            Ok(Answer::State(game)) => Self::State(game.into()),
            Ok(Answer::Move(answer)) => Self::Move(answer.into()),
            Ok(Answer::Hint(answer)) => Self::Hint(answer.into()),
            Ok(Answer::Solve(answer)) => Self::Solve(answer.into()),
            Ok(Answer::Review(answer)) => Self::Review(answer.into()),
            Err(error) => Self::Error(error.into()),
        }
    }
}
