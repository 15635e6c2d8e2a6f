//! The exact solver. All that it reports is proven, however early it is stopped.
//!
//! ```
//! use fourcast_engine::solver::{Goal, Solver, SolverOptions};
//! use fourcast_engine::{Position, Rules, Score};
//!
//! let solver = Solver::new(SolverOptions::default())?;
//! let proof = solver.proof(&Position::new(Rules::SMALL), Goal::Position { weak: false })?;
//! solver.searcher().prove(&proof, &mut |nodes| nodes > 100_000_000);
//! assert_eq!(proof.solution().bounds.score(), Some(Score::DRAW));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod costly;
mod facts;
mod general;
mod geometry;
mod gravity;
mod meter;
mod method;
mod no_gravity;
mod proof;
mod searcher;
mod simd;
mod solution;
mod table;
mod two_discs;
mod window;

use std::sync::Arc;

pub(crate) use costly::CostlyNodes;
use geometry::LastGeometry;
pub(crate) use gravity::pairing::Pairing;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use gravity::tuning;
pub use proof::Proof;
pub use searcher::Searcher;
pub use simd::{Simd, UnknownSimd};
pub use solution::{Goal, Solution};
use table::{Busy, NearTable, Tables};

use crate::book::{Book, Books};
use crate::{Position, Rules};

/// How to set a solver up.
#[derive(Clone, Debug)]
pub struct SolverOptions {
    /// The size of all tables together, in megabytes.
    pub table_mb: usize,
    /// How many threads will hold a [`Searcher`]. Their own tables count toward `table_mb`.
    pub searchers: usize,
    /// The instructions to search with.
    pub simd: Simd,
    /// The opening books to trust.
    pub books: Vec<Book>,
}

/// 64 MB, one searcher, the fastest instructions and no book.
impl Default for SolverOptions {
    fn default() -> Self {
        Self {
            table_mb: 64,
            searchers: 1,
            simd: Simd::Auto,
            books: Vec::new(),
        }
    }
}

/// Why a solver could not be set up.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SolverError {
    /// The processor lacks the instructions asked for.
    #[error("this processor cannot run the {0} path; choose auto")]
    Unsupported(Simd),
    /// The system would not give the memory.
    #[error("cannot reserve {0} MB for the search tables ({1}); choose a smaller size")]
    Memory(usize, std::io::Error),
}

/// The game has ended, so there is nothing to prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is over")]
pub struct GameOver;

/// The tables and books that searchers share. A clone is another handle on the same ones.
#[derive(Clone)]
pub struct Solver(Arc<Inner>);

struct Inner {
    tables: Tables,
    busy: Busy,
    books: Books,
    simd: Simd,
    near_bytes: usize,
}

impl Solver {
    /// A solver for any rules, with its memory split among them.
    pub fn new(options: SolverOptions) -> Result<Self, SolverError> {
        Self::build(options, None)
    }

    /// A solver that gives nearly all its memory to one rule set. It solves others too, but slowly.
    pub fn dedicated(rules: Rules, options: SolverOptions) -> Result<Self, SolverError> {
        Self::build(options, Some(rules))
    }

    fn build(options: SolverOptions, favourite: Option<Rules>) -> Result<Self, SolverError> {
        let SolverOptions {
            table_mb,
            searchers,
            simd,
            books,
        } = options;
        let simd = Simd::available()
            .find(|&path| simd == path || simd == Simd::Auto)
            .ok_or(SolverError::Unsupported(simd))?;
        let (shared_bytes, near_bytes) = table::split(table_mb, searchers);
        let tables = Tables::new(shared_bytes, favourite)
            .map_err(|error| SolverError::Memory(table_mb, error))?;
        Ok(Self(Arc::new(Inner {
            tables,
            busy: Busy::new(),
            books: Books::new(books),
            simd,
            near_bytes,
        })))
    }

    /// Touches all the shared tables' memory, which the system otherwise hands over bit by bit during the first searches.
    pub fn warm(&self) {
        self.0.tables.warm();
    }

    /// A searcher for one thread.
    pub fn searcher(&self) -> Searcher {
        let near = NearTable::new(self.0.near_bytes);
        Searcher {
            solver: self.clone(),
            near,
            geometry: LastGeometry::default(),
            weights: gravity::order::WEIGHTS,
            costly: CostlyNodes::NONE,
            is_general: false,
        }
    }

    /// The instructions in use, never [`Simd::Auto`].
    pub fn simd(&self) -> Simd {
        self.0.simd
    }

    /// Begins a proof with what the books and the next two discs show. It does not search, and may be complete.
    pub fn proof(&self, position: &Position, goal: Goal) -> Result<Proof, GameOver> {
        if position.is_over() {
            return Err(GameOver);
        }
        Ok(Proof::new(facts::Facts::new(position, goal, &self.0.books)))
    }
}

impl Searcher {
    /// One that shares no table and reads no book, so that a limit on its nodes cuts it short at the same place on every
    /// machine. Its tables take about twice `bytes`, a power of two. `None` if the system will not give that.
    pub(crate) fn private(rules: Rules, bytes: usize) -> Option<Self> {
        let tables = Tables::new(bytes, Some(rules)).ok()?;
        let simd = Simd::available().next()?;
        let near_bytes = bytes.max(NearTable::LEAST_BYTES);
        let inner = Inner {
            tables,
            busy: Busy::new(),
            books: Books::new(Vec::new()),
            simd,
            near_bytes,
        };
        Some(Solver(Arc::new(inner)).searcher())
    }
}
