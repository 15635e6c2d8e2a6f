//! The threads that search, and whose turn it is on them. Nothing here knows the game.

mod pool;
mod rota;
mod threads;
mod workers;

pub use pool::Pool;
pub use workers::{Progress, Slice, Task, Ticket, Workers};
