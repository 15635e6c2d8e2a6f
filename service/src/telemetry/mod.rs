//! Logs and traces.

mod logs;
mod request;
mod span;
mod traces;

pub use logs::{LogFormat, LogLevel, Logs};
pub use request::{Recorder, X_REQUEST_ID, unindexed};
pub use traces::Traces;
