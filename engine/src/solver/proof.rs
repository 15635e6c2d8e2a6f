//! A proof under way, which any number of searchers may work on and anybody may read.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::facts::{Facts, Finding, Probe, Subject};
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
    probes: Vec<Probe>,
    assigned: Vec<Subject>,
}

/// One searcher's hold on a probe. Dropping it lets go, so that a panic leaves the proof fit for others.
pub(super) struct Assignment<'a> {
    proof: &'a Proof,
    pub probe: Probe,
    pub position: Position,
    pub played: Option<Cell>,
    seen: u64,
}

impl Proof {
    pub(super) fn new(facts: Facts) -> Self {
        let probes = facts.probes();
        let complete = probes.is_empty().into();
        Self {
            state: Mutex::new(State {
                facts,
                probes,
                assigned: Vec::new(),
            }),
            version: 0.into(),
            complete,
            searchers: 0.into(),
        }
    }

    /// Whether no search is left to do: the goal is met, or the proof [is contradicted](Self::is_contradicted).
    pub fn is_complete(&self) -> bool {
        self.complete.load(Acquire)
    }

    /// Whether a false book has made the proof contradict itself. Its solution then has only what the rules show.
    pub fn is_contradicted(&self) -> bool {
        self.state().facts.is_contradictory()
    }

    /// A count that grows whenever a search adds to the proof.
    pub fn version(&self) -> u64 {
        self.version.load(Acquire)
    }

    /// What is proven now.
    pub fn solution(&self) -> Solution {
        self.state().facts.solution()
    }

    /// Takes the first of the probes that have the fewest searchers.
    pub(super) fn assign(&self) -> Option<Assignment<'_>> {
        let mut state = self.state();
        let crowd = |probe: &&Probe| {
            state
                .assigned
                .iter()
                .filter(|&&subject| subject == probe.subject)
                .count()
        };
        let probe = *state.probes.iter().min_by_key(crowd)?;
        let (position, played) = state.facts.locate(probe.subject);
        state.assigned.push(probe.subject);
        self.searchers.fetch_add(1, Relaxed);
        Some(Assignment {
            proof: self,
            probe,
            position,
            played,
            seen: self.version(),
        })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Assignment<'_> {
    /// Whether other searchers are at work on the proof.
    pub fn has_company(&self) -> bool {
        self.proof.searchers.load(Relaxed) > 1
    }

    /// Whether another searcher's result has made this probe needless.
    pub fn is_stale(&mut self) -> bool {
        let before = std::mem::replace(&mut self.seen, self.proof.version());
        before != self.seen && !self.proof.state().probes.contains(&self.probe)
    }

    pub fn finish(self, found: Finding) {
        let mut state = self.proof.state();
        state.facts.record(self.probe.subject, found);
        state.probes = state.facts.probes();
        self.proof.complete.store(state.probes.is_empty(), Release);
        self.proof.version.fetch_add(1, Release);
    }
}

impl Drop for Assignment<'_> {
    fn drop(&mut self) {
        let mut state = self.proof.state();
        if let Some(place) = state
            .assigned
            .iter()
            .position(|&subject| subject == self.probe.subject)
        {
            state.assigned.swap_remove(place);
        }
        self.proof.searchers.fetch_sub(1, Relaxed);
    }
}
