//! Times one slice of a search, and records its nodes and time as they pass.

use std::time::{Duration, Instant};

use fourcast_engine::driver::{Phase, Timer};

use super::SearchKind;
use super::budget::{Budget, RECORD_EVERY};

/// What a thread is to the search that it works on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Its time is the caller's.
    Leader,
    /// Its time is free, since nobody else wanted the thread.
    Helper,
}

/// The timer of a slice that ends when `is_over` says so of the time elapsed.
pub struct Meter<'a, F> {
    budget: &'a Budget,
    role: Role,
    is_over: F,
    started: Instant,
    kind: SearchKind,
    latest: Reading,
    recorded: Reading,
}

/// How far a slice has come.
#[derive(Clone, Copy, Default)]
struct Reading {
    elapsed: Duration,
    nodes: u64,
}

impl<'a, F: FnMut(Duration) -> bool> Meter<'a, F> {
    pub fn start(budget: &'a Budget, role: Role, is_over: F) -> Self {
        Self {
            budget,
            role,
            is_over,
            started: Instant::now(),
            kind: SearchKind::Proof,
            latest: Reading::default(),
            recorded: Reading::default(),
        }
    }

    /// Records what the slice has done since the last record. Call it once more when the slice has ended.
    pub fn record(&mut self) {
        let time = self.latest.elapsed - self.recorded.elapsed;
        let nodes = self.latest.nodes.saturating_sub(self.recorded.nodes);
        self.budget.record(self.kind, self.role, time, nodes);
        self.recorded = self.latest;
    }
}

impl<F: FnMut(Duration) -> bool> Timer for Meter<'_, F> {
    fn elapsed(&mut self, phase: Phase, nodes: u64) -> Duration {
        self.kind = match phase {
            Phase::Proof => SearchKind::Proof,
            Phase::Lookahead => SearchKind::Lookahead,
        };
        let elapsed = self.started.elapsed();
        self.latest = Reading { elapsed, nodes };
        if elapsed - self.recorded.elapsed >= RECORD_EVERY {
            self.record();
        }
        elapsed
    }

    fn is_over(&mut self, elapsed: Duration) -> bool {
        (self.is_over)(elapsed)
    }
}
