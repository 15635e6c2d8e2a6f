//! `fourcast solve`: one answer for each line of standard input, in the same order.

mod input;
mod items;
mod output;
mod scores;

use super::rules::RulesArgs;
use super::{EngineArgs, Failure};

#[derive(clap::Args)]
#[group(id = "solve")]
#[command(after_help = "Each line of moves is answered with: moves score nodes microseconds. `-` is the empty board.")]
pub struct Args {
    /// Read batch items as JSON, one a line, each with its own rules, and print their results
    #[arg(long, env = "FOURCAST_JSONL", value_parser = clap::builder::BoolishValueParser::new())]
    #[arg(conflicts_with = "RulesArgs")]
    jsonl: bool,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    if args.jsonl { items::run(&args.engine) } else { scores::run(args.rules.rules()?, &args.engine) }
}
