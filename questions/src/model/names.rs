//! The contract's lists of names.

use fourcast_engine::{self as engine, levels, notation};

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
        let mut presets = engine::Preset::ALL.into_iter();
        let preset = presets.find(|&preset| Self::from(preset) == self)?;
        Some(preset.rules())
    }
}

impl From<engine::Preset> for Preset {
    fn from(preset: engine::Preset) -> Self {
        match preset {
            engine::Preset::Standard => Self::Standard,
            engine::Preset::Small => Self::Small,
            engine::Preset::Large => Self::Large,
            engine::Preset::NoGravity => Self::NoGravity,
            engine::Preset::Cylinder => Self::Cylinder,
            engine::Preset::Misere => Self::Misere,
            engine::Preset::FiveInARow => Self::FiveInARow,
            engine::Preset::PopOut => Self::PopOut,
        }
    }
}

impl From<engine::Rules> for Preset {
    fn from(rules: engine::Rules) -> Self {
        rules.preset().map_or(Self::Custom, Self::from)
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
