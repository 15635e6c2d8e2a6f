//! The Fourcast service and its command line.

// These macros panic when their stream is full or closed.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod allocator;
mod analysis;
mod cli;
mod edge;
mod error;
mod files;
mod memory;
mod metrics;
mod playground;
mod server;
mod shares;
mod sync;
mod telemetry;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::main()
}
