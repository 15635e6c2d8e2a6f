//! The parts that answers share, in the shape of the contract. JSON and OpenAPI are derived from these types, and gRPC
//! messages are made from them field by field, so the three cannot drift apart.

mod cell;
mod chances;
mod evaluation;
mod explanation;
mod names;
mod rules;
mod state;

pub use cell::{Cell, CellName, Marks};
pub use chances::Chances;
pub use evaluation::Evaluation;
pub use explanation::{Explanation, Step};
pub(crate) use names::names;
pub use names::{Layout, Level, Outcome, Player, Preset};
pub use rules::Rules;
pub use state::{Direction, Parity, StateResponse, Status, Threat, WinningLine};

/// A field that answers have only where it is true, so that those of the plain game do not carry it.
pub(crate) fn only_if_true(flag: bool) -> Option<bool> {
    flag.then_some(true)
}

/// Converts each of the engine's items to its type in the contract.
pub(crate) fn converted<T: Copy, U: From<T>>(items: &[T]) -> Vec<U> {
    items.iter().map(|&item| item.into()).collect()
}
