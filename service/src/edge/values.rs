//! The ranges of the fields. Both protocols check them here, and so refuse in the same words.

use std::fmt::Display;
use std::time::Duration;

use fourcast_engine::{Rules, RulesError};

use crate::analysis::{MAX_BATCH, MAX_SEED, MAX_TIME_LIMIT};
use crate::error::Error;

/// An integer field and its range.
#[derive(Clone, Copy)]
pub struct Range {
    pub field: &'static str,
    pub min: u32,
    pub max: u32,
}

pub const WIDTH: Range = Range { field: "width", min: *Rules::SIDES.start() as u32, max: *Rules::SIDES.end() as u32 };
pub const HEIGHT: Range = Range { field: "height", ..WIDTH };
pub const CONNECT: Range =
    Range { field: "connect", min: *Rules::CONNECTS.start() as u32, max: *Rules::CONNECTS.end() as u32 };
pub const SEED: Range = Range { field: "seed", min: 0, max: MAX_SEED };
pub const TIME_LIMIT_MS: Range = Range { field: "time_limit_ms", min: 1, max: MAX_TIME_LIMIT.as_millis() as u32 };

impl Range {
    /// The value, if it is in the range.
    pub fn check(self, value: i64) -> Result<u32, Error> {
        u32::try_from(value)
            .ok()
            .filter(|value| (self.min..=self.max).contains(value))
            .ok_or_else(|| self.refuse(value))
    }

    /// The refusal of something that is not in the range.
    pub fn refuse(self, found: impl Display) -> Error {
        invalid(self.field, found, format_args!("a whole number from {} to {}", self.min, self.max))
    }
}

/// The refusal of a value, which says what would do.
pub fn invalid(field: &'static str, found: impl Display, wanted: impl Display) -> Error {
    Error::InvalidValue { field, detail: format!("The field {field} is {found}, but must be {wanted}.") }
}

/// A time limit that has passed [`TIME_LIMIT_MS`].
pub fn time_limit(milliseconds: u32) -> Duration {
    Duration::from_millis(milliseconds.into())
}

/// Refuses a batch of too many items.
pub fn check_batch_size(items: usize) -> Result<(), Error> {
    if items > MAX_BATCH {
        return Err(Error::TooLarge(format!("The batch has {items} requests, but may have {MAX_BATCH}. Split it.")));
    }
    Ok(())
}

/// The refusal of a batch item that has no question, or several.
pub fn not_one_question(found: usize) -> Error {
    Error::Malformed(format!("A batch item needs one of state, move, hint, solve and review, but has {found}."))
}

/// Changes to a rule set, each within its range.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub connect: Option<u32>,
    pub gravity: Option<bool>,
}

impl Overrides {
    /// These changes, on top of others.
    pub fn over(self, under: Self) -> Self {
        Self {
            width: self.width.or(under.width),
            height: self.height.or(under.height),
            connect: self.connect.or(under.connect),
            gravity: self.gravity.or(under.gravity),
        }
    }

    /// The rules with these changes made.
    pub fn apply(self, base: Rules) -> Result<Rules, Error> {
        let pick = |value: Option<u32>, base| value.map_or(base, |value| value as u8);
        let (width, height) = (pick(self.width, base.width()), pick(self.height, base.height()));
        let gravity = self.gravity.unwrap_or(base.gravity());
        Rules::new(width, height, pick(self.connect, base.connect()), gravity).map_err(|error| match error {
            RulesError::Width(width) => WIDTH.refuse(width),
            RulesError::Height(height) => HEIGHT.refuse(height),
            RulesError::Connect { connect, most } => invalid(
                CONNECT.field,
                connect,
                format_args!("from {} to {most} on a {width}×{height} board", CONNECT.min),
            ),
        })
    }
}
