//! A rule set, as answers show it.

use fourcast_engine as engine;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Preset, only_if_true};

/// A whole rule set. A question takes it back as its `rules`.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Rules {
    /// The preset that these values match, else custom.
    pub name: Preset,
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// The shortest run that wins.
    pub connect: u8,
    /// Whether discs fall to the lowest empty cell of their column.
    pub gravity: bool,
    /// True if the left and right edges join, else absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrap: Option<bool>,
    /// True if whoever completes a line loses, else absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub misere: Option<bool>,
    /// The cells that nobody may use, as names split by spaces, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocked: Option<String>,
    /// True if the outer columns start full, else absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub filled_sides: Option<bool>,
    /// True if a player may take their own disc out of the bottom row, else absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pop_out: Option<bool>,
}

impl From<engine::Rules> for Rules {
    fn from(rules: engine::Rules) -> Self {
        Self {
            name: rules.into(),
            width: rules.width(),
            height: rules.height(),
            connect: rules.connect(),
            gravity: rules.gravity(),
            wrap: only_if_true(rules.wrap()),
            misere: only_if_true(rules.misere()),
            blocked: rules.has_blocked_cells().then(|| blocked_names(rules)),
            filled_sides: only_if_true(rules.filled_sides()),
            pop_out: only_if_true(rules.pop_out()),
        }
    }
}

fn blocked_names(rules: engine::Rules) -> String {
    let blocked = rules.variations().blocked;
    let names: Vec<_> = blocked.iter().map(ToString::to_string).collect();
    names.join(" ")
}
