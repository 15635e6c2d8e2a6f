//! Each question's messages. Nothing else in the gRPC edge changes when a field or a question is added.
//!
//! A field has the same name in a message as in JSON. [`requests!`] lists the fields of a message that callers send,
//! [`answers!`] those of one that they get, and [`enums!`] the enums in answers.

use fourcast_proto::current as pb;
use fourcast_questions::model::{self, *};
use fourcast_questions::questions::{self, *};
use fourcast_questions::request::{NamedValue, Value};
use fourcast_questions::{ErrorCode, ItemResult, Problem, Question};

use super::Rpc;
use super::read::{IntoFields, IntoValue, enum_value, flattened, requests};
use super::trim::{Trim, Trimmed, requests_with_games};
use super::write::{Wire, answers, enums};

/// Gives each question its RPC, and each that a batch can hold its place in `BatchItem` and `BatchResult`.
macro_rules! rpcs {
    (
        batch items: $($item:ident($item_request:ty) -> $item_response:ident),+;
        others: $($other:ident($other_request:ty) -> $other_response:ident),+;
    ) => {
        /// Every method but `RunBatch` and `WatchSolve`.
        pub(super) fn rpcs() -> Vec<Rpc> {
            vec![
                $(Rpc::new::<questions::$item, $item_request, pb::$item_response>(),)+
                $(Rpc::new::<questions::$other, $other_request, pb::$other_response>(),)+
            ]
        }

        impl IntoValue for pb::BatchItem {
            fn into_value(self) -> Value<'static> {
                let (name, question) = match self.question {
                    $(Some(pb::batch_item::Question::$item(message)) => {
                        (questions::$item::ENDPOINT.name, message.into_value())
                    })+
                    _ => return Value::Object([].into()),
                };
                Value::Object([(name.into(), question)].into())
            }
        }

        impl Wire<pb::BatchResult> for ItemResult {
            fn wire(self) -> pb::BatchResult {
                let mut result = pb::BatchResult::default();
                result.answer = Some(match self {
                    $(Self::$item(answer) => pb::batch_result::Answer::$item((*answer).wire()),)+
                    Self::Error(problem) => pb::batch_result::Answer::Error((*problem).wire()),
                });
                result
            }
        }
    };
}

rpcs! {
    batch items:
        State(pb::GetStateRequest) -> GetStateResponse,
        Move(pb::ChooseMoveRequest) -> ChooseMoveResponse,
        Hint(pb::GetHintRequest) -> GetHintResponse,
        Solve(pb::SolveRequest) -> SolveResponse,
        Review(pb::ReviewGameRequest) -> ReviewGameResponse,
        Chances(pb::GetChancesRequest) -> GetChancesResponse,
        Strength(Trimmed<pb::EstimateStrengthRequest>) -> EstimateStrengthResponse,
        Puzzle(pb::GetPuzzleRequest) -> GetPuzzleResponse,
        Report(Trimmed<pb::ReportGamesRequest>) -> ReportGamesResponse;
    others:
        ListRules(pb::ListRulesRequest) -> ListRulesResponse;
}

// A request with `games` is `Trimmed` above. The number is that of its field in `BatchItem`.
requests_with_games! {
    EstimateStrengthRequest in Strength = 7;
    ReportGamesRequest in Report = 9;
}

enums! {
    Preset, Level, Player, Status, Direction, Parity, Outcome, Theme, Reason, Grade, Fault, ErrorCode
}

// What the questions share.
requests! {
    Position {
        rules as Preset, width, height, connect, gravity, wrap, misere, blocked, filled_sides, pop_out,
        moves, board, cells, layout as Layout, turn, empty, base
    }
}
answers! {
    Rules => Rules { name, width, height, connect, gravity, wrap, misere, blocked, filled_sides, pop_out }
    Cell => Cell { name, column, row, index, pop }
    Marks => Marks { first, second }
    Evaluation => Evaluation { outcome, exact, score, plies, min_score, max_score, estimate }
    Explanation => Explanation { key, cells, text }
    Step => Step { text, cells }
    model::Chances => Chances { first, draw, second }
    Problem => Problem { r#type, title, status, code, field, ply, detail, state }
}

// ListRules
requests! { ListRulesRequest {} }
answers! {
    ListRulesResponse => ListRulesResponse {
        presets, variants, levels, level_strengths, languages, limits
    }
    LevelStrengths => LevelStrengths { easy, normal, hard }
    Limits => Limits {
        min_side, max_side, min_connect, max_connect, default_time_limit_ms, max_time_limit_ms,
        max_seed, max_batch_requests, max_body_bytes
    }
}

// GetState
requests! { GetStateRequest { position } }
answers! {
    StateResponse => GetStateResponse {
        rules, status, to_move, winner, ply, moves, history, board, last_move, legal_moves,
        winning_lines, threats, can_claim_draw, marks
    }
    WinningLine => WinningLine { direction, cells }
    Threat => Threat { player, cell, playable, parity }
}

// ChooseMove
requests! { ChooseMoveRequest { position, level as Level, strength, seed, time_limit_ms } }
answers! {
    MoveResponse => ChooseMoveResponse {
        r#move, level, strength, seed, state, complete, evaluation, claim_draw, marks; seed_was_drawn
    }
}

// GetHint
requests! { GetHintRequest { position, time_limit_ms, lang } }
answers! {
    HintResponse => GetHintResponse {
        r#move, evaluation, themes, avoid, message, reasons, steps, line, outlook, claim_draw,
        complete, marks
    }
    AvoidedMove => AvoidedMove { r#move, reason }
}

// Solve and WatchSolve
requests! {
    SolveRequest { position, scope as Scope, weak, time_limit_ms }
    WatchSolveRequest { position, scope as Scope, weak, time_limit_ms }
}
answers! {
    SolveResponse => SolveResponse { to_move, complete, evaluation, ranked_moves, line, marks }
    SolveResponse => WatchSolveResponse { to_move, complete, evaluation, ranked_moves, line, marks }
    RankedMove => RankedMove { r#move, evaluation }
}

// ReviewGame
requests! { ReviewGameRequest { position, time_limit_ms, lang, player as Player } }
answers! {
    ReviewResponse => ReviewGameResponse {
        reviewed_moves, turning_point, accuracy, key_moment, summary, complete, marks
    }
    ReviewedMove => ReviewedMove {
        ply, player, r#move, evaluation, best_moves, best_evaluation, grade, faults, verdict,
        chances, better, reasons, refutation
    }
    Accuracy => Accuracy { first, second }
}

// GetChances
requests! { GetChancesRequest { position } }
answers! { ChancesResponse => GetChancesResponse { first, draw, second, marks } }

// EstimateStrength
requests! {
    EstimateStrengthRequest { games }
    PlayedGame { position, player as Player, against }
}
answers! {
    StrengthResponse => EstimateStrengthResponse { strength, low, high, moves_judged, next }
}

// GetPuzzle
requests! { GetPuzzleRequest { position, win_in, seed, lang } }
answers! {
    PuzzleResponse => GetPuzzleResponse {
        state, win_in, seed, solution, reasons, steps; seed_was_drawn
    }
}

// ReportGames
requests! { ReportGamesRequest { games, time_limit_ms, lang } }
answers! {
    ReportResponse => ReportGamesResponse {
        wins, draws, losses, accuracy, complete, habits, puzzles
    }
    Habit => Habit { key, text, moves }
    MovePlace => MovePlace { game, ply }
    MissedWin => MissedWin { game, ply, state, win_in, solution, reasons, steps }
}

// RunBatch
requests! { RunBatchRequest { requests, time_limit_ms } }
answers! { BatchResponse => RunBatchResponse { results, complete } }
