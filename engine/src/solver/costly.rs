//! The nodes of a search that took many others to settle. A book that keeps them serves the positions around its own.

use crate::book::{self, BookEntry};
use crate::{Bounds, Position, Rules, Score};

/// What a searcher has noted since it was last asked.
pub(crate) struct CostlyNodes {
    /// The least that a node must cost.
    pub(super) nodes: u64,
    /// The most discs that it may have.
    ply: u8,
    found: Vec<(Position, BookEntry)>,
}

impl CostlyNodes {
    pub const NONE: Self = Self::new(u64::MAX, 0);

    pub const fn new(nodes: u64, ply: u8) -> Self {
        Self {
            nodes,
            ply,
            found: Vec::new(),
        }
    }

    /// Notes the result of a search for "at least `beta`". The discs are the mover's and the opponent's.
    #[cold]
    pub(super) fn note(&mut self, rules: Rules, [mine, theirs]: [u64; 2], value: i32, beta: i32) {
        if (mine | theirs).count_ones() <= self.ply.into()
            && let Some(position) = book::position_of_discs(rules, mine, theirs)
        {
            let score = Score(value as i8);
            let widest = Bounds::widest(&position);
            let bounds = if value >= beta {
                Bounds {
                    min: score,
                    ..widest
                }
            } else {
                Bounds {
                    max: score,
                    ..widest
                }
            };
            self.found
                .push((position, BookEntry::new(bounds.intersect(widest), None)));
        }
    }

    pub fn into_entries(self) -> Vec<(Position, BookEntry)> {
        self.found
    }
}
