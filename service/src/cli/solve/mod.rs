//! `fourcast solve`: one answer for each line of standard input, in the same order.

mod input;
mod items;
mod line;
mod output;
mod prover;
mod scores;
mod stated;

use super::rules::{BaseArgs, RulesArgs};
use super::{EngineArgs, Failure};

#[derive(clap::Args)]
#[group(id = "solve")]
#[command(
    after_help = "Each line of moves is answered with: moves score nodes microseconds. `-` is the empty board."
)]
pub struct Args {
    /// Read batch items as JSON, one a line, each with its own rules, and print their results
    #[arg(long, env = "FOURCAST_JSONL", value_parser = clap::builder::BoolishValueParser::new())]
    #[arg(conflicts_with_all = ["RulesArgs", "BaseArgs", "analyze"])]
    jsonl: bool,
    /// Print the moves and then each column's score, with - for a full column
    #[arg(long, env = "FOURCAST_ANALYZE", value_parser = clap::builder::BoolishValueParser::new())]
    analyze: bool,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    base: BaseArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    if args.jsonl {
        items::run(&args.engine)
    } else {
        scores::run(
            args.rules.rules()?,
            args.base.base(),
            args.analyze,
            &args.engine,
        )
    }
}
