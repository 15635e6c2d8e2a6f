//! The Fourcast service and its command line.

mod analysis;
mod cli;
mod edge;
mod error;
mod memory;
mod metrics;
mod playground;
mod server;
mod shares;
mod telemetry;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::main()
}
