//! The log, on standard error.

use std::io::{self, IsTerminal};

use tracing::Level;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Lines past this many are dropped, so that a stalled reader of the log cannot stall the service.
const MAX_WAITING_LINES: usize = 4096;

/// How lines are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum LogFormat {
    /// Text on a terminal, else JSON.
    Auto,
    /// One JSON object a line.
    Json,
    /// Plain lines.
    Text,
}

/// The least that is worth a line.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum LogLevel {
    /// Faults in the service.
    Error,
    /// Overload too.
    Warn,
    /// Start, stop, refusals and slow answers too.
    Info,
    /// Every request.
    Debug,
}

/// The running log, which is flushed when dropped.
pub struct Logs {
    _writer: WorkerGuard,
}

impl Logs {
    /// Starts the process's log.
    pub fn start(format: LogFormat, level: LogLevel) -> Self {
        let level = match level {
            LogLevel::Error => Level::ERROR,
            LogLevel::Warn => Level::WARN,
            LogLevel::Info => Level::INFO,
            LogLevel::Debug => Level::DEBUG,
        };
        // Below warnings, libraries log headers, and those hold keys.
        let filter = Targets::new()
            .with_default(level.min(Level::WARN))
            .with_target(env!("CARGO_CRATE_NAME"), level);
        let (writer, guard) = NonBlockingBuilder::default()
            .buffered_lines_limit(MAX_WAITING_LINES)
            .finish(io::stderr());
        let on_terminal = io::stderr().is_terminal();
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(writer)
            .with_target(false);
        let lines = match (format, on_terminal) {
            (LogFormat::Json, _) | (LogFormat::Auto, false) => {
                lines.json().flatten_event(true).boxed()
            }
            (LogFormat::Text, _) | (LogFormat::Auto, true) => lines.with_ansi(on_terminal).boxed(),
        };
        tracing_subscriber::registry()
            .with(lines)
            .with(filter)
            .init();
        std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "panicked")));
        Self { _writer: guard }
    }
}
