//! The contract's lists of names, each tied to its twins in the engine and in gRPC.

use fourcast_engine::{self as engine, coach, levels, notation};
use fourcast_proto::v1 as pb;
use serde::Serialize;
use utoipa::ToSchema;

use crate::analysis;

/// Declares an enum whose variants have the same names in gRPC, and in the type after `=`, if one is given.
macro_rules! names {
    ($(#[$doc:meta])* $name:ident { $($variant:ident),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($variant),+ }

        impl From<$name> for pb::$name {
            fn from(name: $name) -> Self {
                match name { $($name::$variant => Self::$variant),+ }
            }
        }

        impl From<$name> for i32 {
            fn from(name: $name) -> Self {
                pb::$name::from(name).into()
            }
        }
    };
    ($(#[$doc:meta])* $name:ident = $twin:ty { $($variant:ident),+ }) => {
        names! { $(#[$doc])* $name { $($variant),+ } }

        impl From<$twin> for $name {
            fn from(twin: $twin) -> Self {
                match twin { $(<$twin>::$variant => Self::$variant),+ }
            }
        }
    };
}

/// A list that callers choose from, in either protocol.
pub trait Choice: Copy + 'static {
    /// Each value, under its name in JSON and its number in gRPC.
    const CHOICES: &[(Self, &str, i32)];

    /// The names, for a refusal.
    fn listed() -> String {
        let names: Vec<_> = Self::CHOICES.iter().map(|&(_, name, _)| name).collect();
        format!("one of {}", names.join(", "))
    }
}

macro_rules! choice {
    ($type:ty = $name:ident { $($variant:ident: $text:literal),+ }) => {
        impl Choice for $type {
            const CHOICES: &[(Self, &str, i32)] = &[$((Self::$variant, $text, pb::$name::$variant as i32)),+];
        }
    };
}

names! {
    /// A rule set: standard is 7×6, small 6×5, large 8×7, no_gravity 7×6 without gravity, and custom any other.
    Preset { Standard, Small, Large, NoGravity, Custom }
}
choice! { Preset = Preset { Standard: "standard", Small: "small", Large: "large", NoGravity: "no_gravity", Custom: "custom" } }

impl Preset {
    /// The rules that a question starts from, before its overrides.
    pub fn base(self) -> engine::Rules {
        match self {
            Self::Standard | Self::Custom => engine::Rules::STANDARD,
            Self::Small => engine::Rules::SMALL,
            Self::Large => engine::Rules::LARGE,
            Self::NoGravity => engine::Rules::NO_GRAVITY,
        }
    }
}

impl From<engine::Rules> for Preset {
    fn from(rules: engine::Rules) -> Self {
        match rules.preset() {
            Some(engine::Preset::Standard) => Self::Standard,
            Some(engine::Preset::Small) => Self::Small,
            Some(engine::Preset::Large) => Self::Large,
            Some(engine::Preset::NoGravity) => Self::NoGravity,
            None => Self::Custom,
        }
    }
}

choice! {
    notation::Layout = Layout {
        RowsTopFirst: "rows_top_first", RowsBottomFirst: "rows_bottom_first",
        ColumnsBottomFirst: "columns_bottom_first", ColumnsTopFirst: "columns_top_first"
    }
}
choice! { analysis::Scope = Scope { Position: "position", Moves: "moves", Line: "line" } }

names! {
    /// How well the computer plays.
    Level = levels::Level { Easy, Normal, Hard, Perfect }
}
choice! { levels::Level = Level { Easy: "easy", Normal: "normal", Hard: "hard", Perfect: "perfect" } }

names! {
    /// The player who starts, or the other one.
    Player = engine::Player { First, Second }
}

names! {
    /// Whether a game goes on, and how it ended.
    Status { InProgress, Won, Draw }
}

names! {
    /// The way that a line runs, from left to right.
    Direction = engine::Direction { Horizontal, Vertical, Rising, Falling }
}

names! {
    /// Whether a row's number is odd or even.
    Parity { Odd, Even }
}

names! {
    /// The result of best play, or unknown when the proven bounds do not settle it.
    Outcome { Win, Draw, Loss, Unknown }
}

impl From<Option<engine::Outcome>> for Outcome {
    fn from(outcome: Option<engine::Outcome>) -> Self {
        match outcome {
            Some(engine::Outcome::Win) => Self::Win,
            Some(engine::Outcome::Draw) => Self::Draw,
            Some(engine::Outcome::Loss) => Self::Loss,
            None => Self::Unknown,
        }
    }
}

names! {
    /// A fact about a hinted move.
    ///
    /// - `wins`: it completes a line.
    /// - `blocks`: it takes a cell where the opponent would win next.
    /// - `double_threat`: it leaves two or more playable winning cells.
    /// - `stacked_threat`: it leaves a playable winning cell with another of the mover's directly above.
    /// - `stops_double_threat`: it leaves the opponent no double threat to make, where they had one.
    /// - `forces_reply`: it leaves exactly one playable winning cell.
    /// - `parity_threat`: it makes a new, not yet playable threat on the mover's rows, odd for first and even for second.
    /// - `waiting_move`: it makes no threat, while an opponent's threat closes another column.
    /// - `centre`: it is in a middle column.
    /// - `only_move`: it is proven to be the only move that keeps the outcome.
    Theme = coach::Theme {
        Wins, Blocks, DoubleThreat, StackedThreat, StopsDoubleThreat, ForcesReply, ParityThreat, WaitingMove, Centre,
        OnlyMove
    }
}

names! {
    /// Why a move is bad.
    ///
    /// - `under_threat`: the opponent wins on top of it.
    /// - `allows_win`: it leaves a win unblocked.
    /// - `allows_double_threat`: the opponent then has a double threat that leaves the mover no win.
    /// - `loses`: it is proven to lose, and the hint is proven not to.
    Reason = coach::Reason { UnderThreat, AllowsWin, AllowsDoubleThreat, Loses }
}

names! {
    /// How a move compares with the best one.
    ///
    /// - `best`: it has the top score.
    /// - `good`: it keeps the outcome.
    /// - `mistake`: it turns a win into a draw.
    /// - `blunder`: it turns a win or a draw into a loss.
    /// - `unknown`: not proven in time.
    Grade = coach::Grade { Best, Good, Mistake, Blunder, Unknown }
}

names! {
    /// Something that a move overlooked.
    Fault = coach::Fault { MissedWin, MissedBlock, PlayedUnderThreat, AllowedDoubleThreat }
}
