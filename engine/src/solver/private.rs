//! A searcher that shares no table and reads no book, so that its node counts depend on its questions alone.

use std::sync::Arc;

use super::table::{Busy, NearTable, Tables};
use super::{Inner, Searcher, Simd, Solver};
use crate::book::Books;
use crate::{Position, Rules, Score};

/// A small solver for one piece of work. A limit on its nodes cuts it short at the same place on every machine.
pub(crate) struct PrivateSearcher(Searcher);

impl PrivateSearcher {
    /// With tables of about twice `bytes`, a power of two. `None` if the system will not give that.
    pub fn new(rules: Rules, bytes: usize) -> Option<Self> {
        let (tables, simd) = (Tables::new(bytes, Some(rules)).ok()?, Simd::available().next()?);
        let near_bytes = bytes.max(NearTable::LEAST_BYTES);
        let inner = Inner { tables, busy: Busy::new(), books: Books::new(Vec::new()), simd, near_bytes };
        Some(Self(Solver(Arc::new(inner)).searcher()))
    }

    /// Whether the position's score is at least `beta`, unless stopped, and the nodes searched.
    pub fn reaches(
        &mut self,
        position: &Position,
        beta: Score,
        stop: &mut dyn FnMut(u64) -> bool,
    ) -> (Option<bool>, u64) {
        let (found, nodes) = self.0.ask(position, beta, None, stop);
        (found.map(|found| found.bounds.min >= beta), nodes)
    }
}
