//! The contract's lists of names.

use fourcast_engine::{self as engine, levels, notation};
use strum::VariantArray;

/// Declares a list of names. With `= Enum`, it converts to and from that enum of the engine, which has the same variants.
macro_rules! names {
    ($(#[$doc:meta])* $name:ident { $($variant:ident),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, utoipa::ToSchema)]
        #[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub enum $name { $($variant),+ }
    };
    ($(#[$doc:meta])* $name:ident = $engine:ty { $($variant:ident),+ }) => {
        names! { $(#[$doc])* $name { $($variant),+ } }

        impl From<$engine> for $name {
            fn from(name: $engine) -> Self {
                match name { $(<$engine>::$variant => Self::$variant),+ }
            }
        }

        impl From<$name> for $engine {
            fn from(name: $name) -> Self {
                match name { $($name::$variant => Self::$variant),+ }
            }
        }
    };
}

pub(crate) use names;

names! {
    /// A rule set.
    ///
    /// - `standard` is 7×6, `small` 6×5 and `large` 8×7.
    /// - `no_gravity` is 7×6, where a disc may go on any empty cell.
    /// - `custom` is any that has no name.
    /// - `cylinder` is 7×6, where the left and right edges join.
    /// - `misere` is 7×6, where whoever completes a line loses.
    /// - `five_in_a_row` is 9×6 with lines of five, where the outer columns start full.
    /// - `pop_out` is 7×6, where a player may take their own disc out of the bottom row.
    Preset { Standard, Small, Large, NoGravity, Custom, Cylinder, Misere, FiveInARow, PopOut }
}

impl Preset {
    /// The rules that the name stands for. `custom` stands for none.
    pub fn rules(self) -> Option<engine::Rules> {
        Some(match self {
            Self::Standard => engine::Rules::STANDARD,
            Self::Small => engine::Rules::SMALL,
            Self::Large => engine::Rules::LARGE,
            Self::NoGravity => engine::Rules::NO_GRAVITY,
            Self::Custom => return None,
            Self::Cylinder => engine::Rules::CYLINDER,
            Self::Misere => engine::Rules::MISERE,
            Self::FiveInARow => engine::Rules::FIVE_IN_A_ROW,
            Self::PopOut => engine::Rules::POP_OUT,
        })
    }
}

impl From<engine::Rules> for Preset {
    fn from(rules: engine::Rules) -> Self {
        let mut presets = Self::VARIANTS.iter().copied();
        presets
            .find(|preset| preset.rules() == Some(rules))
            .unwrap_or(Self::Custom)
    }
}

names! {
    /// The order of a grid's cells. With columns_bottom_first a column may stop at its top disc.
    Layout = notation::Layout { RowsTopFirst, RowsBottomFirst, ColumnsBottomFirst, ColumnsTopFirst }
}

names! {
    /// How well the computer plays.
    Level = levels::Level { Easy, Normal, Hard, Perfect }
}

names! {
    /// The player who starts, or the other one.
    Player = engine::Player { First, Second }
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
