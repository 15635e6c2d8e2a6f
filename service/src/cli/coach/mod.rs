//! `fourcast hint`, `review`, `report` and `puzzle`: the coach's answers, for a person at a terminal.

mod board;
mod hint;
mod puzzle;
mod report;
mod review;

use std::thread;
use std::time::{Duration, Instant};

use clap::builder::RangedU64ValueParser;
use fourcast_engine::notation::Game;
use fourcast_engine::solver::Solver;
use fourcast_questions::request::{MAX_TIME_LIMIT, read_moves};
use fourcast_questions::{Local, Question, block_on};

pub use self::hint::hint;
pub use self::puzzle::{PuzzleArgs, puzzle};
pub use self::report::{ReportArgs, report};
pub use self::review::{ReviewArgs, review};
use super::rules::{BaseArgs, RulesArgs};
use super::{EngineArgs, Failure};

const OUT_OF_TIME: &str = "Not everything was proven in time; a higher --time-limit-ms may help.";

#[derive(clap::Args)]
pub struct GameArgs {
    /// The moves so far, as columns (4453) or cells (d1 d2 e1 c1)
    moves: Vec<String>,
    /// The longest to search for
    #[arg(
        long,
        env = "FOURCAST_TIME_LIMIT_MS",
        value_name = "MS",
        default_value_t = 10_000
    )]
    #[arg(value_parser = time_limit_parser())]
    time_limit_ms: u64,
    #[command(flatten)]
    common: CommonArgs,
}

#[derive(clap::Args)]
struct CommonArgs {
    /// The language of the coach's sentences: en, es, fr, de, pt, ja, or one from --locales [default: en]
    #[arg(long, env = "FOURCAST_LANG", value_name = "TAG")]
    lang: Option<String>,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    base: BaseArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

fn time_limit_parser() -> RangedU64ValueParser {
    RangedU64ValueParser::new().range(1..=MAX_TIME_LIMIT.as_millis() as u64)
}

impl GameArgs {
    fn game(&self) -> Result<Game, Failure> {
        self.common.game(&self.moves.join(" "))
    }

    fn time_limit(&self) -> Option<Duration> {
        Some(Duration::from_millis(self.time_limit_ms))
    }
}

impl CommonArgs {
    fn game(&self, moves: &str) -> Result<Game, Failure> {
        Ok(read_moves(moves, self.rules.stated()?, self.base.base())?)
    }

    /// Asks with tables that are not warmed, since one question may need little of them or none.
    fn ask<Q: Question>(&self, question: Q) -> Result<Q::Answer, Failure> {
        let threads = self.engine.workers();
        let started = Instant::now();
        let solver = Solver::new(self.engine.solver_options(threads)?)?;
        let runner = Local::new(solver, threads, fastrand::u64(..), move || {
            started.elapsed()
        });
        let runner = runner
            .judging_by(self.engine.networks()?)
            .speaking(self.engine.languages()?)
            .start(&question.cost());
        let search = thread::Builder::new()
            .stack_size(Local::STACK_BYTES)
            .spawn(move || block_on(question.answer(&runner)))?;
        Ok(search.join().map_err(|_| "the search failed")??)
    }
}
