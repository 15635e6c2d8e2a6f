//! The flags that size the engine, which every command that searches takes.

use std::ffi::OsString;
use std::thread;

use clap::builder::{BoolishValueParser, RangedU64ValueParser};
use fourcast_engine::coach::Languages;
use fourcast_engine::network::Network;
use fourcast_engine::solver::{Simd, Solver, SolverOptions};

use super::Failure;
use super::book::consistency::{CHECKED_AT_START, NamedBooks};
use crate::analysis::{Analysis, Options};

const MOST_MEGABYTES: u64 = 1 << 20;
const QUEUE_PER_WORKER: usize = 32;
const SHORTEST_QUEUE: usize = 64;
/// Each worker's lookahead has a table of a megabyte. So many fit the overhead; the rest come out of `--table-mb`.
const FREE_LOOKAHEAD_TABLES: usize = 8;

// The flags that a book's build takes too.
#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Engine")]
pub struct SolverArgs {
    /// Threads for long searches [default: the CPUs available]
    #[arg(long, env = "FOURCAST_WORKERS", value_name = "N", value_parser = within(1, 1024))]
    workers: Option<usize>,
    /// Megabytes for all search tables together
    #[arg(
        long,
        env = "FOURCAST_TABLE_MB",
        value_name = "MB",
        default_value_t = 256
    )]
    #[arg(value_parser = within(1, MOST_MEGABYTES))]
    table_mb: usize,
    /// The instructions to search with: auto, avx512, avx2 or portable
    #[arg(long, env = "FOURCAST_SIMD", value_name = "PATH", default_value_t = Simd::Auto)]
    simd: Simd,
}

impl SolverArgs {
    pub fn workers(&self) -> usize {
        self.workers
            .unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from))
    }

    /// What the flags say of a solver with no book, which so many threads will use.
    pub fn options(&self, searchers: usize) -> SolverOptions {
        SolverOptions {
            table_mb: self.table_mb,
            searchers,
            simd: self.simd,
            books: Vec::new(),
        }
    }
}

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Engine")]
pub struct EngineArgs {
    #[command(flatten)]
    solver: SolverArgs,
    /// Requests that may have long searches at once; more are refused [default: 32 for each worker, at least 64]
    #[arg(long, env = "FOURCAST_QUEUE", value_name = "N", value_parser = within(1, 100_000))]
    queue: Option<usize>,
    /// Megabytes for the result cache; 0 turns it off
    #[arg(
        long,
        env = "FOURCAST_CACHE_MB",
        value_name = "MB",
        default_value_t = 64
    )]
    #[arg(value_parser = within(0, MOST_MEGABYTES))]
    cache_mb: usize,
    /// Do not use the embedded opening books
    #[arg(long, env = "FOURCAST_NO_BOOK", value_parser = BoolishValueParser::new())]
    no_book: bool,
    /// Load a further opening book; repeat it, or list several with commas
    #[arg(
        long,
        env = "FOURCAST_BOOK",
        value_name = "FILE",
        value_delimiter = ','
    )]
    book: Vec<OsString>,
    /// Load a network from `fourcast train`, in place of the embedded one for its rules; repeat it, or list several
    #[arg(long, env = "FOURCAST_NET", value_name = "FILE", value_delimiter = ',')]
    net: Vec<OsString>,
    /// A folder of Fluent files, such as it.ftl, that add languages or reword them
    #[arg(long, env = "FOURCAST_LOCALES", value_name = "DIR")]
    locales: Option<OsString>,
}

impl EngineArgs {
    /// The threads for long searches.
    pub fn workers(&self) -> usize {
        self.solver.workers()
    }

    /// Loads the books, sets up the tables and starts the threads. It takes the tables' memory now, so that the first
    /// searches do not spend their time on page faults.
    pub fn start(&self) -> Result<Analysis, Failure> {
        let workers = self.workers();
        let queue = self
            .queue
            .unwrap_or((workers * QUEUE_PER_WORKER).max(SHORTEST_QUEUE));
        let options = Options {
            workers,
            queue,
            cache_bytes: (self.cache_mb as u64) << 20,
            networks: self.networks()?,
            languages: self.languages()?,
        };
        let table_mb = self.solver.table_mb
            - workers
                .saturating_sub(FREE_LOOKAHEAD_TABLES)
                .min(self.solver.table_mb / 2);
        let solver = Solver::new(SolverOptions {
            table_mb,
            ..self.solver_options(options.searchers())?
        })?;
        solver.warm();
        Analysis::start(solver, options).map_err(|error| {
            format!("cannot start the threads of {workers} workers ({error}); lower --workers")
                .into()
        })
    }

    /// The embedded languages, with those of `--locales`.
    pub fn languages(&self) -> Result<&'static Languages, Failure> {
        match self.locales.as_ref().filter(|path| !path.is_empty()) {
            Some(path) => Ok(Box::leak(Box::new(super::locales::load(path.as_ref())?))),
            None => Ok(Languages::embedded()),
        }
    }

    /// The networks that `--net` names. They serve for as long as the process runs.
    pub fn networks(&self) -> Result<&'static [Network], Failure> {
        let networks = self
            .net
            .iter()
            .filter(|path| !path.is_empty())
            .map(|path| Network::open(path.as_ref()));
        Ok(networks.collect::<Result<Vec<_>, _>>()?.leak())
    }

    /// What the flags say of a solver that so many threads will use.
    pub fn solver_options(&self, searchers: usize) -> Result<SolverOptions, Failure> {
        let mut loaded = if self.no_book {
            NamedBooks::default()
        } else {
            NamedBooks::embedded()
        };
        // An empty variable names no file.
        for path in self.book.iter().filter(|path| !path.is_empty()) {
            loaded.load(path.as_ref(), CHECKED_AT_START)?;
        }
        Ok(SolverOptions {
            books: loaded.books,
            ..self.solver.options(searchers)
        })
    }
}

fn within(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}
