//! How a question gets its work done, whoever owns the threads and the clock.

use std::time::Duration;

use fourcast_engine::Position;
use fourcast_engine::coach::Languages;
use fourcast_engine::lookahead::Lookahead;
use fourcast_engine::solver::{Goal, Solution};

use crate::Error;

/// With no more empty cells than the standard board has, a proof usually fits the default time limit.
const EMPTY_CELLS_IN_REACH: u8 = 42;
/// About the longest that the hard level thinks. The perfect level looks ahead for that long early on, so that a
/// failed proof leaves it no weaker.
const HARD_LEVEL_TIME: Duration = Duration::from_millis(25);
/// A shorter slice of lookahead is not worth interrupting the proof for.
const SHORTEST_LOOKAHEAD: Duration = Duration::from_micros(500);

/// Says whether work must end. It has the shape that the engine polls, with the work done so far.
pub type Stop<'a> = &'a mut dyn FnMut(u64) -> bool;

/// The threads and the time that one question has. Dropping one of its futures stops the work done for it.
pub trait Runner: Sized + Send + Sync {
    /// All that can be learned about an unfinished position in the time left.
    fn prove(
        &self,
        position: &Position,
        goal: Goal,
    ) -> impl Future<Output = Result<Knowledge, Error>> + Send;

    /// The same for several, in the order given. Each has a brief try first, so that a hard one starves no easy one.
    fn prove_each(
        &self,
        goals: Vec<(Position, Goal)>,
    ) -> impl Future<Output = Result<Vec<Knowledge>, Error>> + Send;

    /// Does a fixed amount of work, which returns its result and the nodes that it searched.
    ///
    /// The question's time limit does not bound it, so that a seed always gives the same answer. Work that can take
    /// more than some tens of milliseconds must poll its [`Stop`]. That fires once nobody waits for the result: the
    /// caller has left, or [`unless_overdue`](Self::unless_overdue) has given up. What stopped work returns is dropped.
    fn run<T: Send + 'static>(
        &self,
        load: Load,
        work: impl FnOnce(Stop<'_>) -> (T, u64) + Send + 'static,
    ) -> impl Future<Output = Result<T, Error>> + Send;

    /// The result of `work`, unless it is unfinished `grace` after the time ran out. Then all that it runs is stopped.
    fn unless_overdue<T>(
        &self,
        grace: Duration,
        work: impl Future<Output = T> + Send,
    ) -> impl Future<Output = Option<T>> + Send;

    /// For work on another thread: whether it is `grace` after the time ran out.
    fn overdue_check(&self, grace: Duration) -> impl Fn() -> bool + Send + 'static;

    /// The runner of one item of a batch. Its own limit bounds the search time that it gets.
    fn for_item(&self, time_limit: Option<Duration>) -> Self;

    /// A seed for a caller who gave none.
    fn draw_seed(&self) -> u32;

    /// The languages that explanations may be in.
    fn languages(&self) -> &Languages;
}

/// The size of a piece of fixed work. The service has threads for each, so that none waits behind a slower kind.
#[derive(Clone, Copy, Debug)]
pub enum Load {
    /// Well under a millisecond.
    Light,
    /// Up to tens of milliseconds.
    Heavy,
    /// Up to seconds.
    Long,
    /// What is left to do after a search, for a caller whose time is nearly up.
    Finishing,
}

/// What is known of a position when its search ends.
#[derive(Clone)]
pub struct Knowledge {
    pub solution: Solution,
    /// Absent if the solution is complete, which must not depend on it, or if no lookahead has run.
    pub lookahead: Option<Box<Lookahead>>,
}

impl Knowledge {
    /// The solution, and the best guess about what it leaves open: at least a first look at the board.
    pub fn with_lookahead(self, position: &Position) -> (Solution, Lookahead) {
        (
            self.solution,
            self.lookahead
                .map_or_else(|| Lookahead::new(position), |lookahead| *lookahead),
        )
    }
}

impl From<Solution> for Knowledge {
    fn from(solution: Solution) -> Self {
        Self {
            solution,
            lookahead: None,
        }
    }
}

/// Whether a proof of this size usually fits the default time limit.
pub fn is_in_reach(position: &Position) -> bool {
    position.rules().area() - position.ply() <= EMPTY_CELLS_IN_REACH
}

/// How a search has split its time between the proof, and a lookahead in case the proof is too slow.
#[derive(Default)]
pub struct Effort {
    pub proving: Duration,
    pub looking: Duration,
    pub lookahead: Option<Lookahead>,
}

impl Effort {
    /// The time that the lookahead is owed, if it is its turn. That follows the proof's time and no deadline, because
    /// each caller of a shared search has its own, and under load nobody knows how much of it the search will get.
    pub fn lookahead_owed(&self, position: &Position, goal: Goal) -> Option<Duration> {
        let proving = self.proving;
        let share = match goal {
            _ if self.lookahead.as_ref().is_some_and(Lookahead::is_finished) => return None,
            // These choose no move, so the lookahead only refines an estimate.
            Goal::Position { .. } | Goal::Review { .. } => proving / 32,
            _ if !is_in_reach(position) => (proving * 8).min(2 * HARD_LEVEL_TIME + proving / 3),
            Goal::BestMoves => (proving / 2).min(HARD_LEVEL_TIME + proving / 32),
            _ => proving / 20,
        };
        share
            .checked_sub(self.looking)
            .filter(|&owed| owed >= SHORTEST_LOOKAHEAD)
    }

    /// What is known, given what the proof has found.
    pub fn knowledge(&self, solution: Solution) -> Knowledge {
        Knowledge {
            lookahead: if solution.complete {
                None
            } else {
                self.lookahead.clone().map(Box::new)
            },
            solution,
        }
    }
}
