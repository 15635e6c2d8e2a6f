//! The log, on standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Lines past this many are dropped, so that a stalled reader of the log cannot stall the service.
const MAX_WAITING_LINES: usize = 4096;
/// How long a stalled reader of the log may hold up the exit.
const FLUSH_TIME: Duration = Duration::from_secs(1);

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
    queue: Queue,
}

impl Logs {
    /// Starts the process's log.
    pub fn start(format: LogFormat, level: LogLevel) -> io::Result<Self> {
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
        let queue = Queue::start()?;
        let writer = queue.clone();
        let on_terminal = io::stderr().is_terminal();
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(move || writer.clone())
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
        Ok(Self { queue })
    }
}

impl Drop for Logs {
    fn drop(&mut self) {
        let (done, written) = mpsc::channel();
        let queue = self.queue.clone();
        // The queue may be full, so another thread waits for a place in it.
        let _ = thread::Builder::new().spawn(move || queue.0.send(Message::Flush { done }));
        let _ = written.recv_timeout(FLUSH_TIME);
    }
}

/// The way to the thread that writes standard error.
#[derive(Clone)]
struct Queue(SyncSender<Message>);

enum Message {
    Line(Vec<u8>),
    /// Answered once every earlier line is written.
    Flush {
        done: mpsc::Sender<()>,
    },
}

impl Queue {
    fn start() -> io::Result<Self> {
        let (sender, messages) = mpsc::sync_channel(MAX_WAITING_LINES);
        thread::Builder::new().name("log".into()).spawn(|| {
            for message in messages {
                // A failure here has nowhere to be reported.
                match message {
                    Message::Line(line) => _ = io::stderr().write_all(&line),
                    Message::Flush { done } => _ = done.send(()),
                }
            }
        })?;
        Ok(Self(sender))
    }
}

impl Write for Queue {
    /// Never waits: a line that finds the queue full is dropped.
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(Message::Line(line.to_vec()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
