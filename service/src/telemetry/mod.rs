//! Logs and traces.

mod logs;
mod request;
mod traces;

pub use logs::{LogFormat, LogLevel, Logs};
pub use request::{RequestRecord, X_REQUEST_ID};
pub use traces::Traces;
