//! The command line. With no subcommand, `fourcast` serves.

/// Writes a line to standard error. Unlike `eprintln!` it does not panic if that is full or closed: a remark that
/// nobody can read is no reason to end a command. Results go to standard output by `writeln!`, whose error is returned.
macro_rules! report {
    ($($line:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($line)*);
    }};
}

mod book;
mod coach;
mod engine;
mod files;
mod health;
mod locales;
mod mcp;
mod progress;
mod rules;
mod serve;
mod solve;
mod train;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

pub use engine::EngineArgs;

/// Why a command failed. It is printed on one line.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// The exit status for a command line that cannot be used, as is usual.
const BAD_USAGE: u8 = 2;

/// Four in a Row as a service: rules, opponents, hints and exact scores. With no command, it serves.
#[derive(Parser)]
#[command(name = "fourcast", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Score one position for each line of standard input
    Solve(solve::Args),
    /// Show the board, the best move and why it is good
    Hint(coach::GameArgs),
    /// Judge every move of a game
    Review(coach::ReviewArgs),
    /// Show a player's habits and missed wins over several games
    Report(coach::ReportArgs),
    /// Show a position to win in a few moves
    Puzzle(coach::PuzzleArgs),
    /// Build, merge or verify an opening book
    #[command(subcommand)]
    Book(book::Command),
    /// Offer the questions to an AI assistant, over MCP on standard input and output
    Mcp(EngineArgs),
    /// Train a network for a board with gravity, on its own games
    Train(train::Args),
    /// Exit with 0 if the service on this machine is ready
    Health(health::Args),
    /// Print the OpenAPI document
    Openapi,
}

/// Runs the command that the arguments name.
pub fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error)
            if !error.use_stderr()
                || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand =>
        {
            error.exit()
        }
        Err(error) => {
            report!("{}", on_one_line(&error));
            return ExitCode::from(BAD_USAGE);
        }
    };
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has what it wanted, as with `| head`.
        Err(failure)
            if failure.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            report!("error: {failure}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<(), Failure> {
    match cli.command {
        None => serve::run(cli.serve),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Hint(args)) => coach::hint(args),
        Some(Command::Review(args)) => coach::review(args),
        Some(Command::Report(args)) => coach::report(args),
        Some(Command::Puzzle(args)) => coach::puzzle(args),
        Some(Command::Book(command)) => book::run(command),
        Some(Command::Mcp(engine)) => mcp::run(&engine),
        Some(Command::Train(args)) => train::run(args),
        Some(Command::Health(args)) => health::run(args),
        Some(Command::Openapi) => Ok(writeln!(
            io::stdout(),
            "{}",
            crate::edge::openapi::document().trim_end()
        )?),
    }
}

/// The cause and any tip, without the usage text, so that a pod's log shows the whole error as one record.
fn on_one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let paragraphs = text
        .split("\n\n")
        .take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
    let paragraphs: Vec<_> = paragraphs
        .map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    format!("{} (see --help)", paragraphs.join("; "))
}

/// Runs a command's questions, which need a timer but no threads beside the analysis's own.
fn block_on<T>(questions: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .build()?
        .block_on(questions)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_flag_of_the_service_has_a_variable_of_the_same_name() {
        let command = Cli::command();
        command.clone().debug_assert();
        for flag in command.get_arguments() {
            let name = flag.get_long().unwrap();
            let variable = format!("FOURCAST_{}", name.to_uppercase().replace('-', "_"));
            assert_eq!(flag.get_env(), Some(variable.as_ref()), "--{name}");
        }
    }
}
