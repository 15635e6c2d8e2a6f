//! Answers into messages.

use fourcast_proto::current as pb;
use fourcast_questions::model::{Chances, *};
use fourcast_questions::questions::*;
use fourcast_questions::{ErrorCode, Problem};

/// A value's form in a message.
pub trait Wire<T> {
    fn wire(self) -> T;
}

/// Converts types whose fields have the same names in both. An answer must be named whole, so one that gains a field
/// does not compile until its message has it. Fields after a `;` are not sent.
macro_rules! messages {
    ($($answer:ident => $message:ident { $($field:ident),+ $(; $unsent:ident)? })+) => {$(
        impl Wire<pb::$message> for $answer {
            fn wire(self) -> pb::$message {
                let Self { $($field),+ $(, $unsent: _)? } = self;
                let mut message = pb::$message::default();
                $(message.$field = $field.wire();)+
                message
            }
        }

        /// A field that holds a message is optional even where it is always set.
        impl Wire<Option<pb::$message>> for $answer {
            fn wire(self) -> Option<pb::$message> {
                Some(self.wire())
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
    LevelStrengths => LevelStrengths { easy, normal, hard }
    ListRulesResponse => ListRulesResponse { presets, levels, level_strengths, languages, limits }
    Cell => Cell { name, column, row, index }
    WinningLine => WinningLine { direction, cells }
    Threat => Threat { player, cell, playable, parity }
    Marks => Marks { first, second }
    StateResponse => GetStateResponse {
        rules, status, to_move, winner, ply, moves, history, board, last_move, legal_moves, winning_lines, threats, marks
    }
    Evaluation => Evaluation { outcome, exact, score, plies, min_score, max_score, estimate }
    MoveResponse => ChooseMoveResponse { r#move, level, strength, seed, state, complete, evaluation, marks; seed_was_drawn }
    AvoidedMove => AvoidedMove { r#move, reason }
    Explanation => Explanation { key, cells, text }
    Step => Step { text, cells }
    HintResponse => GetHintResponse {
        r#move, evaluation, themes, avoid, message, reasons, steps, line, outlook, complete, marks
    }
    RankedMove => RankedMove { r#move, evaluation }
    SolveResponse => SolveResponse { to_move, complete, evaluation, ranked_moves, line, marks }
    SolveResponse => WatchSolveResponse { to_move, complete, evaluation, ranked_moves, line, marks }
    Chances => Chances { first, draw, second }
    ReviewedMove => ReviewedMove {
        ply, player, r#move, evaluation, best_moves, best_evaluation, grade, faults, verdict, chances, better, reasons,
        refutation
    }
    Accuracy => Accuracy { first, second }
    ReviewResponse => ReviewGameResponse { reviewed_moves, turning_point, accuracy, key_moment, summary, complete, marks }
    PuzzleResponse => GetPuzzleResponse { state, win_in, seed, solution, reasons, steps; seed_was_drawn }
    ChancesResponse => GetChancesResponse { first, draw, second, marks }
    StrengthResponse => EstimateStrengthResponse { strength, low, high, moves_judged }
    BatchResponse => RunBatchResponse { results, complete }
    Problem => Problem { r#type, title, status, code, field, ply, detail, state }
}

/// Converts enums whose values have the same names in both, but for a message's prefix.
macro_rules! enums {
    ($($name:ident),+) => {$(
        impl Wire<i32> for $name {
            fn wire(self) -> i32 {
                let prefix = pb::$name::Unspecified.as_str_name().trim_end_matches("UNSPECIFIED");
                let mut name = [prefix, self.into()].concat();
                name.make_ascii_uppercase();
                pb::$name::from_str_name(&name).unwrap_or_default().into()
            }
        }
    )+
        #[test]
        fn every_name_has_its_number() {
            use strum::VariantArray;
            $($name::VARIANTS.iter().for_each(|&name| assert_ne!(Wire::<i32>::wire(name), 0, "{name:?}"));)+
        }
    };
}

enums! { Preset, Level, Player, Status, Direction, Parity, Outcome, Theme, Reason, Grade, Fault, ErrorCode }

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
    i32: i8, u8, u16;
}

/// Seeds, plies and limits, which all fit.
impl Wire<i32> for u32 {
    fn wire(self) -> i32 {
        self.try_into().unwrap_or(i32::MAX)
    }
}

impl Wire<String> for CellName {
    fn wire(self) -> String {
        self.as_str().into()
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
