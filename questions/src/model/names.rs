//! The contract's lists of names.

use fourcast_engine::{self as engine, levels, notation};

/// Declares a list of names. With `= Twin`, it converts to and from the engine's enum of the same variants.
macro_rules! names {
    ($(#[$doc:meta])* $name:ident { $($variant:ident),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, utoipa::ToSchema)]
        #[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub enum $name { $($variant),+ }
    };
    ($(#[$doc:meta])* $name:ident = $twin:ty { $($variant:ident),+ }) => {
        names! { $(#[$doc])* $name { $($variant),+ } }

        impl From<$twin> for $name {
            fn from(twin: $twin) -> Self {
                match twin { $(<$twin>::$variant => Self::$variant),+ }
            }
        }

        impl From<$name> for $twin {
            fn from(name: $name) -> Self {
                match name { $($name::$variant => Self::$variant),+ }
            }
        }
    };
}

pub(crate) use names;

names! {
    /// A rule set: standard is 7×6, small 6×5, large 8×7, no_gravity 7×6 without gravity, and custom any other.
    Preset { Standard, Small, Large, NoGravity, Custom }
}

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
