//! Logs and traces.

mod logs;
mod request;
mod span;
mod traces;

pub use logs::{LogFormat, LogLevel, Logs};
pub use request::{Recorder, RequestRecord, unindexed};
pub use traces::Traces;
