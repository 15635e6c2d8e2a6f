//! Answers into messages.

use fourcast_proto::v1 as pb;
use fourcast_proto::v1::batch_result::Answer;

use crate::edge::view;
use crate::error::ErrorCode;

/// A value's form in a message.
trait Wire<T> {
    fn wire(self) -> T;
}

/// Converts types whose fields have the same names in both. Each side must be named whole, so a field that is added to
/// only one of them does not compile.
macro_rules! messages {
    ($($view:ident => $message:ident { $($field:ident),+ })+) => {$(
        impl From<view::$view> for pb::$message {
            fn from(view::$view { $($field),+ }: view::$view) -> Self {
                Self { $($field: $field.wire()),+ }
            }
        }

        impl Wire<pb::$message> for view::$view {
            fn wire(self) -> pb::$message {
                self.into()
            }
        }

        /// A field that holds a message is optional even where it is always set.
        impl Wire<Option<pb::$message>> for view::$view {
            fn wire(self) -> Option<pb::$message> {
                Some(self.into())
            }
        }
    )+};
}

messages! {
    Rules => Rules { name, width, height, connect, gravity }
    Limits => Limits {
        min_side, max_side, min_connect, max_connect, default_time_limit_ms, max_time_limit_ms, max_seed,
        max_batch_requests, max_body_bytes
    }
    ListRulesResponse => ListRulesResponse { presets, levels, limits }
    Cell => Cell { name, column, row, index }
    WinningLine => WinningLine { direction, cells }
    Threat => Threat { player, cell, playable, parity }
    Marks => Marks { first, second }
    State => GetStateResponse {
        rules, status, to_move, winner, ply, moves, history, board, last_move, legal_moves, winning_lines, threats, marks
    }
    Evaluation => Evaluation { outcome, exact, score, plies, min_score, max_score, estimate }
    MoveResponse => ChooseMoveResponse { r#move, level, seed, state, complete, evaluation, marks }
    AvoidedMove => AvoidedMove { r#move, reason }
    HintResponse => GetHintResponse { r#move, evaluation, themes, avoid, message, complete, marks }
    RankedMove => RankedMove { r#move, evaluation }
    SolveResponse => SolveResponse { to_move, complete, evaluation, ranked_moves, line, marks }
    SolveResponse => WatchSolveResponse { to_move, complete, evaluation, ranked_moves, line, marks }
    ReviewedMove => ReviewedMove { ply, player, r#move, evaluation, best_moves, best_evaluation, grade, faults }
    Accuracy => Accuracy { first, second }
    ReviewResponse => ReviewGameResponse { reviewed_moves, turning_point, accuracy, complete, marks }
    Problem => Problem { title, status, code, field, ply, detail, state }
}

macro_rules! scalars {
    ($($wire:ty: $($type:ty),+;)+) => {$($(
        impl Wire<$wire> for $type {
            fn wire(self) -> $wire {
                self.into()
            }
        }
    )+)+};
}

scalars! {
    bool: bool;
    f64: f64;
    String: String, &str;
    i32: i8, u8, u16, view::Preset, view::Level, view::Player, view::Status, view::Direction, view::Parity,
        view::Outcome, view::Theme, view::Reason, view::Grade, view::Fault;
}

/// Seeds, plies and limits, which all fit.
impl Wire<i32> for u32 {
    fn wire(self) -> i32 {
        self.try_into().unwrap_or(i32::MAX)
    }
}

impl Wire<i32> for ErrorCode {
    fn wire(self) -> i32 {
        pb::ErrorCode::from(self).into()
    }
}

impl<T: Wire<U>, U> Wire<Option<U>> for Option<T> {
    fn wire(self) -> Option<U> {
        self.map(Wire::wire)
    }
}

impl<T: Wire<U>, U> Wire<Vec<U>> for Vec<T> {
    fn wire(self) -> Vec<U> {
        self.into_iter().map(Wire::wire).collect()
    }
}

impl From<view::BatchResult> for pb::BatchResult {
    fn from(result: view::BatchResult) -> Self {
        let answer = match result {
            view::BatchResult::State(state) => Answer::State(state.into()),
            view::BatchResult::Move(answer) => Answer::Move(answer.into()),
            view::BatchResult::Hint(answer) => Answer::Hint(answer.into()),
            view::BatchResult::Solve(answer) => Answer::Solve(answer.into()),
            view::BatchResult::Review(answer) => Answer::Review(answer.into()),
            view::BatchResult::Error(problem) => Answer::Error(problem.into()),
        };
        Self { answer: Some(answer) }
    }
}
