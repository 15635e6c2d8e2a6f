//! Fills the gaps in a partial proof with guesses, without ever contradicting it.

use std::cmp::Reverse;

use super::{Estimate, Lookahead, Plan, Value};
use crate::solver::Solution;
use crate::{Bounds, Cell, Outcome, Score};

/// How far behind the best a contender may be. It is within the search's margin, so its value is no mere ceiling.
const CLOSE: i32 = 25;
const _: () = assert!(CLOSE < Plan::ANSWER.margin);

/// What moves are ranked by, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_proven_best: bool,
    is_proven_win: bool,
    may_hold: bool,
    may_be_best: bool,
    worst_outcome: Outcome,
    /// In thousandths of a point.
    likely_score: i32,
    max: Score,
    min: Score,
}

impl Lookahead {
    /// The guess for the position, unless these proven bounds settle its outcome.
    pub fn estimate(&self, bounds: Bounds) -> Option<Estimate> {
        self.estimate_within(self.moves.first()?.1, bounds)
    }

    /// The guess for a legal move, unless these proven bounds on it settle its outcome.
    pub fn estimate_of(&self, cell: Cell, bounds: Bounds) -> Option<Estimate> {
        self.estimate_within(self.find(cell)?.1, bounds)
    }

    /// The moves of a solution of the same position, best first. Proven wins come first and proven losses last, and a
    /// move is never behind one that it is proven to beat.
    pub fn rank(&self, solution: &Solution) -> Vec<(Cell, Bounds)> {
        let mut moves = solution.moves.clone();
        if solution.complete {
            return moves;
        }
        let best = solution.best(&self.position);
        let floor = moves
            .iter()
            .map(|(_, bounds)| bounds.min)
            .fold(best.min, Score::max);
        moves.sort_unstable_by(|a, b| self.position.rules().tie_order(a.0, b.0));
        // Each key keeps the proven order, since none can favour a move whose bounds lie wholly below another's.
        moves.sort_by_cached_key(|&(cell, Bounds { min, max })| {
            let (place, value) = self.find(cell).unwrap_or_default();
            let max = max.min(best.max).max(min);
            let thousandths = |score: Score| 1000 * i32::from(score.0);
            let merit = Merit {
                is_proven_best: min >= best.max,
                is_proven_win: min > Score::DRAW,
                may_hold: max >= Score::DRAW,
                may_be_best: max >= floor,
                worst_outcome: min.outcome(),
                likely_score: value
                    .likely_score(&self.position)
                    .clamp(thousandths(min), thousandths(max)),
                max,
                min,
            };
            // Moves with the same exact score stay in tie order, and the others follow the lookahead's.
            (Reverse(merit), (min < max).then_some(place))
        });
        moves
    }

    /// Whether claiming a draw looks at least as good as playing on, given the proven bounds of the move to play.
    pub fn prefers_draw(&self, cell: Cell, bounds: Bounds) -> bool {
        let looks_lost = |estimate: Estimate| estimate.thousandths() < 0;
        bounds.max <= Score::DRAW || self.estimate_of(cell, bounds).is_some_and(looks_lost)
    }

    /// The first move of the [ranking](Self::rank), and those with the same proven bounds that look all but as good.
    pub(crate) fn contenders(&self, solution: &Solution) -> Vec<Cell> {
        let ranked = self.rank(solution);
        let Some(&(first, bounds)) = ranked.first() else {
            return Vec::new();
        };
        let value = |cell| self.find(cell).unwrap_or_default().1;
        let is_close =
            |cell, its| cell == first || its == bounds && value(cell) > value(first).nudged(-CLOSE);
        ranked
            .into_iter()
            .filter(|&(cell, its)| is_close(cell, its))
            .map(|(cell, _)| cell)
            .collect()
    }

    fn find(&self, cell: Cell) -> Option<(usize, Value)> {
        self.moves
            .iter()
            .enumerate()
            .find(|(_, (known, _))| *known == cell)
            .map(|(place, &(_, value))| (place, value))
    }

    fn estimate_within(&self, value: Value, bounds: Bounds) -> Option<Estimate> {
        if bounds.outcome().is_some() {
            return None;
        }
        let mut estimate = value.estimate();
        if self.is_learned {
            estimate = estimate.calibrated(self.position.ply());
        }
        Some(estimate.within(bounds.min.0.signum(), bounds.max.0.signum()))
    }
}
