//! Reading requests. Every protocol's fields are read here, and so are refused in the same words.

mod fields;
mod form;
mod link;
mod position;
mod unknown;
mod value;

pub use fields::{Fields, entries, integer, is_spelling};
pub use form::*;
pub use position::{CONNECT, DISCS, HEIGHT, Overrides, RULES, WIDTH, integers, read_moves};
pub use value::{Entry, Value, is_blank};

use crate::{Error, Question};

/// Reads a question from a query string and a JSON body together.
pub fn read<Q: Question>(query: &str, body: &[u8]) -> Result<Q, Error> {
    Q::read(Fields::new(&entries(query, body)?, Q::ENDPOINT.fields)?)
}
