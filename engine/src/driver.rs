//! The driver of a search: it proves what it can, and looks ahead in case the proof is too slow.
//!
//! A [`Driver`] decides which of the two has the next slice of time, and keeps what both have found. Its caller owns
//! the threads and the clock, and says through a [`Timer`] how long a slice has lasted and when it must end.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::Position;
use crate::lookahead::{Lookahead, LookaheadTable};
use crate::solver::{GameOver, Goal, Proof, Searcher, Solution, Solver};

/// With no more plies to go than a game on the standard board has, a proof usually fits the default time limit.
const PLIES_IN_REACH: u8 = 42;
/// About the longest that the hard level thinks. The perfect level looks ahead for that long early on, so that a
/// failed proof leaves it no weaker.
const HARD_LEVEL_TIME: Duration = Duration::from_millis(25);
/// A shorter slice of lookahead is not worth interrupting the proof for.
const SHORTEST_LOOKAHEAD: Duration = Duration::from_micros(500);
/// The first slice of a search that shares its thread with others.
pub const SHORTEST_SLICE: Duration = Duration::from_millis(1);
const LONGEST_SLICE: Duration = Duration::from_millis(100);

/// What a slice of time goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The solver.
    Proof,
    /// The depth-limited search.
    Lookahead,
}

/// Times one slice of a search.
pub trait Timer {
    /// The time since the slice began. It is asked about every 100 µs and once at the end, with the nodes so far.
    fn elapsed(&mut self, phase: Phase, nodes: u64) -> Duration;

    /// Whether the slice must end, now that it has lasted so long.
    fn is_over(&mut self, elapsed: Duration) -> bool;
}

/// What is known of a position when its search ends.
#[derive(Clone)]
pub struct Knowledge {
    /// What is proven.
    pub solution: Solution,
    /// Absent if the solution is complete, which must not depend on it, or if no lookahead has run.
    pub lookahead: Option<Box<Lookahead>>,
}

impl Knowledge {
    /// The solution, and the best guess about what it leaves open: at least a first look at the board.
    pub fn with_lookahead(self, position: &Position) -> (Solution, Lookahead) {
        let lookahead = self
            .lookahead
            .map_or_else(|| Lookahead::new(position), |lookahead| *lookahead);
        (self.solution, lookahead)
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
    position.plies_left() <= PLIES_IN_REACH
}

/// The first slice of a search that has its thread to itself for so much time.
///
/// Each stop costs a short search much of its work, but the lookahead must have its turn well within the time.
pub fn first_slice(time: Duration) -> Duration {
    (time / 32).clamp(SHORTEST_SLICE, LONGEST_SLICE)
}

/// One search under way. One thread at a time leads it, any number may help, and anybody may read it meanwhile.
pub struct Driver {
    position: Position,
    goal: Goal,
    proof: Proof,
    effort: Mutex<Effort>,
}

/// The time that each phase has been led for, and what the lookahead has made of its share.
#[derive(Default)]
struct Effort {
    proving: Duration,
    looking: Duration,
    lookahead: Option<Lookahead>,
}

impl Driver {
    /// Begins with what the books and the next two discs show. That may already be complete.
    pub fn new(solver: &Solver, position: &Position, goal: Goal) -> Result<Self, GameOver> {
        Ok(Self {
            position: *position,
            goal,
            proof: solver.proof(position, goal)?,
            effort: Mutex::default(),
        })
    }

    /// The position that it searches.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What it is to prove.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether no search is left to do.
    pub fn is_complete(&self) -> bool {
        self.proof.is_complete()
    }

    /// Whether a false book has ended the proof short of its goal.
    pub fn is_contradicted(&self) -> bool {
        self.proof.is_contradicted()
    }

    /// Changes whenever the knowledge has grown.
    pub fn version(&self) -> (u64, u8) {
        let depth = self.effort().lookahead.as_ref().map_or(0, Lookahead::depth);
        (self.proof.version(), depth)
    }

    /// What is known so far. It waits for no slice, so it is there at any deadline.
    pub fn knowledge(&self) -> Knowledge {
        let solution = self.proof.solution();
        if solution.complete {
            return solution.into();
        }
        Knowledge {
            solution,
            lookahead: self.effort().lookahead.clone().map(Box::new),
        }
    }

    /// The time that it has been led for.
    pub fn spent(&self) -> Duration {
        let effort = self.effort();
        effort.proving + effort.looking
    }

    /// How long the next slice should be. Each doubles the time spent, so that easy searches finish before hard ones.
    pub fn next_slice(&self, first_slice: Duration) -> Duration {
        self.spent().max(first_slice).min(LONGEST_SLICE)
    }

    /// What [`advance`](Self::advance) would give the next slice to.
    pub fn next_phase(&self) -> Phase {
        match self.lookahead_owed() {
            Some(_) => Phase::Lookahead,
            None => Phase::Proof,
        }
    }

    /// Leads one slice: of the lookahead if that is behind its share, and else of the proof.
    pub fn advance(
        &self,
        searcher: &mut Searcher,
        table: &mut LookaheadTable,
        timer: &mut dyn Timer,
    ) {
        match self.lookahead_owed() {
            Some(owed) => self.look_ahead(table, owed, timer),
            None => self.prove(searcher, timer),
        }
    }

    /// Leads one slice of the proof, whatever the lookahead is owed.
    pub fn prove(&self, searcher: &mut Searcher, timer: &mut dyn Timer) {
        let took = self.help(searcher, timer);
        self.effort().proving += took;
    }

    /// Works on the proof beside its leader, and returns how long that took. Help earns the lookahead no time.
    pub fn help(&self, searcher: &mut Searcher, timer: &mut dyn Timer) -> Duration {
        let nodes = searcher.prove(&self.proof, &mut |nodes| {
            let elapsed = timer.elapsed(Phase::Proof, nodes);
            timer.is_over(elapsed)
        });
        timer.elapsed(Phase::Proof, nodes)
    }

    /// Deepens a copy of the lookahead, so that a reader never waits for it.
    fn look_ahead(&self, table: &mut LookaheadTable, owed: Duration, timer: &mut dyn Timer) {
        let so_far = self.effort().lookahead.clone();
        let mut lookahead = so_far.unwrap_or_else(|| Lookahead::new(&self.position));
        let nodes = lookahead.deepen(table, &mut |nodes| {
            let elapsed = timer.elapsed(Phase::Lookahead, nodes);
            elapsed >= owed || timer.is_over(elapsed) || self.is_complete()
        });
        let took = timer.elapsed(Phase::Lookahead, nodes);
        let mut effort = self.effort();
        effort.looking += took;
        effort.lookahead = Some(lookahead);
    }

    /// The time that the lookahead is owed, if it is its turn. That follows the proof's time and no deadline, because
    /// each caller of a shared search has its own, and under load nobody knows how much of it the search will get.
    fn lookahead_owed(&self) -> Option<Duration> {
        let effort = self.effort();
        if effort
            .lookahead
            .as_ref()
            .is_some_and(Lookahead::is_finished)
        {
            return None;
        }
        let proving = effort.proving;
        let share = match self.goal {
            // These choose no move, so the lookahead only refines an estimate.
            Goal::Position { .. } | Goal::Review { .. } => proving / 32,
            _ if !is_in_reach(&self.position) => {
                (proving * 8).min(2 * HARD_LEVEL_TIME + proving / 3)
            }
            Goal::BestMoves => (proving / 2).min(HARD_LEVEL_TIME + proving / 32),
            _ => proving / 20,
        };
        share
            .checked_sub(effort.looking)
            .filter(|&owed| owed >= SHORTEST_LOOKAHEAD)
    }

    /// The lock is never held across a search, so even after a panic it guards sound data.
    fn effort(&self) -> MutexGuard<'_, Effort> {
        self.effort.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
