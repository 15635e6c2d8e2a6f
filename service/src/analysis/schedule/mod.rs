//! The threads that search, and whose turn it is on them. Nothing here knows the game.

mod fair_queue;
mod pool;
mod threads;
mod turns;
mod workers;

pub use fair_queue::Lane;
pub use pool::{Pool, PoolSize, Queue, QueueSize};
pub use workers::{Progress, Resumable, Slice, Ticket, Workers};
