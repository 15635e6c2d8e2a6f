//! Which nodes some searcher is in right now, so that others can try a sibling first. This is simplified ABDADA.
//!
//! This only orders moves, so a lost or mistaken mark costs time and nothing else.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::{place, scramble};

pub(crate) struct Busy(Box<[AtomicU64]>);

impl Busy {
    pub fn new() -> Self {
        Self((0..4096).map(|_| AtomicU64::new(0)).collect())
    }

    fn slot(&self, node: u64) -> &AtomicU64 {
        &self.0[place(scramble(node), self.0.len())]
    }

    pub fn contains(&self, node: u64) -> bool {
        self.slot(node).load(Relaxed) == node
    }

    pub fn enter(&self, node: u64) {
        self.slot(node).store(node, Relaxed);
    }

    pub fn leave(&self, node: u64) {
        self.slot(node).store(0, Relaxed);
    }
}
