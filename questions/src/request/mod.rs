//! Reading requests. Every protocol's fields are read here, and so are refused in the same words.

mod fields;
mod form;
mod link;
mod overrides;
mod position;
mod rules;
mod schemas;
mod unknown;
mod value;

pub use fields::{Fields, entries, integer, is_spelling};
pub use form::*;
pub use overrides::{CellSet, InvalidRules, Overrides};
pub use position::{DISCS, integers, read_moves};
pub use rules::{CONNECT, HEIGHT, RULES, WIDTH};
pub use value::{NamedValue, Value, is_blank};

use crate::Error;

/// The refusal of a request over [`MAX_BODY_BYTES`].
pub fn body_too_large() -> Error {
    Error::TooLarge(format!(
        "The body is over 1 MiB ({MAX_BODY_BYTES} bytes). Split it into smaller requests."
    ))
}
