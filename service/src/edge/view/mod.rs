//! Answers in the shape of the contract. JSON and OpenAPI are derived from these types, and gRPC messages are made
//! from them field by field, so the three cannot drift apart.

mod answers;
mod names;
mod state;

pub use answers::*;
pub use names::*;
pub use state::*;

fn converted<T: Copy, U: From<T>>(items: &[T]) -> Vec<U> {
    items.iter().map(|&item| item.into()).collect()
}
