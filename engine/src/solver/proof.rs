//! A proof under way, which any number of searchers may work on and anybody may read.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::facts::{Facts, Finding, Subject, Task};
use super::solution::Solution;
use crate::{Cell, Position};

/// The progress toward one [`Goal`](super::Goal) for one position. Made by [`Solver::proof`](super::Solver::proof).
pub struct Proof {
    state: Mutex<State>,
    version: AtomicU64,
    complete: AtomicBool,
    searchers: AtomicUsize,
}

struct State {
    facts: Facts,
    tasks: Vec<Task>,
    claimed: Vec<Subject>,
}

/// One searcher's hold on a task. Dropping it lets go, so that a panic leaves the proof fit for others.
pub(super) struct Claim<'a> {
    proof: &'a Proof,
    pub task: Task,
    pub position: Position,
    pub played: Option<Cell>,
    seen: u64,
}

impl Proof {
    pub(super) fn new(facts: Facts) -> Self {
        let tasks = facts.tasks();
        let complete = tasks.is_empty().into();
        Self {
            state: Mutex::new(State { facts, tasks, claimed: Vec::new() }),
            version: 0.into(),
            complete,
            searchers: 0.into(),
        }
    }

    /// Whether the goal is met.
    pub fn is_complete(&self) -> bool {
        self.complete.load(Acquire)
    }

    /// A count that grows whenever a search adds to the proof.
    pub fn version(&self) -> u64 {
        self.version.load(Acquire)
    }

    /// What is proven now.
    pub fn solution(&self) -> Solution {
        self.state().facts.solution()
    }

    /// Takes the first of the tasks that have the fewest searchers.
    pub(super) fn claim(&self) -> Option<Claim<'_>> {
        let mut state = self.state();
        let crowd = |task: &&Task| state.claimed.iter().filter(|&&subject| subject == task.subject).count();
        let task = *state.tasks.iter().min_by_key(crowd)?;
        let (position, played) = state.facts.locate(task.subject);
        state.claimed.push(task.subject);
        self.searchers.fetch_add(1, Relaxed);
        Some(Claim { proof: self, task, position, played, seen: self.version() })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Claim<'_> {
    /// Whether other searchers are at work on the proof.
    pub fn has_company(&self) -> bool {
        self.proof.searchers.load(Relaxed) > 1
    }

    /// Whether another searcher's result has made this task needless.
    pub fn is_stale(&mut self) -> bool {
        let before = std::mem::replace(&mut self.seen, self.proof.version());
        before != self.seen && !self.proof.state().tasks.contains(&self.task)
    }

    pub fn finish(self, found: Finding) {
        let mut state = self.proof.state();
        state.facts.record(self.task.subject, found);
        state.tasks = state.facts.tasks();
        self.proof.complete.store(state.tasks.is_empty(), Release);
        self.proof.version.fetch_add(1, Release);
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        let mut state = self.proof.state();
        if let Some(place) = state.claimed.iter().position(|&subject| subject == self.task.subject) {
            state.claimed.swap_remove(place);
        }
        self.proof.searchers.fetch_sub(1, Relaxed);
    }
}
