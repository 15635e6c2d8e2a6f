//! The null-window search: is the score at least `beta`?

use super::expand::{self, COLUMN, Children, HOLDS, WINS};
use super::kernel::Kernel;
use super::{Node, follow_up, key};
use crate::Rules;
use crate::solver::geometry::Geometry;
use crate::solver::knob;
use crate::solver::searcher::Context;
use crate::solver::word::Bits;

/// Nodes with this many empty cells or more are worth sharing out among searchers.
const SHARED_OUT: i32 = 25;

pub(super) struct Search<'a, B, const FOUR: bool> {
    pub context: Context<'a>,
    pub geometry: Geometry<B, FOUR>,
    /// Nodes with this many empty cells or more may be in a book.
    booked: i32,
    /// Nodes with this many empty cells or fewer use the searcher's own table.
    near: i32,
}

impl<'a, B: Bits, const FOUR: bool> Search<'a, B, FOUR> {
    pub fn new(context: Context<'a>, rules: Rules) -> Self {
        context.near.use_for(rules);
        let booked = context.shelf.deepest(rules).map_or(i32::MAX, |ply| i32::from(rules.area() - ply));
        Self { context, geometry: Geometry::new(rules), booked, near: if B::WORDS == 1 { knob(4) } else { 0 } }
    }

    /// A lower bound of at least `beta` on the node's score, or an upper bound below it.
    #[inline(always)]
    pub fn node<const N: usize, K: Kernel<B, FOUR, N>>(&mut self, kernel: K, node: &Node<B>, beta: i32) -> i32 {
        // The mover has a safe move, so the opponent wins with the fourth disc from now at the soonest.
        let floor = -((node.left - 2) / 2);
        if floor >= beta || node.left <= 2 {
            return floor;
        }
        if !self.context.meter.visit() {
            return 0;
        }
        if !node.moves.without_lowest().any() {
            return self.forced(kernel, node, beta);
        }

        // The table: a bound proven for a position with the same open lines, or for its mirror image.
        let rules = self.geometry.rules;
        let words = self.key(node);
        let (key, near) = (&words[..B::WORDS], node.left <= self.near);
        let known = if near { self.context.near.probe(key[0]) } else { self.context.shared.prefetch(key); crate::solver::table::Known::NOTHING };
        if let Some(value) = known.settles(beta) {
            return value;
        }

        // All moves at once: a win with the third disc, or else none before the fifth.
        let children = kernel.expand(&self.geometry, node);
        let mut rank = highest_below(&children.ranks, 0);
        if rank >= WINS {
            return (node.left - 1) / 2;
        }
        let ceiling = (node.left - 3) / 2;
        if ceiling < beta {
            return ceiling;
        }

        // Follow-up: a move after which answering alone is enough.
        let mut held = rank;
        while held >= HOLDS {
            let column = usize::from(held & COLUMN) % N;
            let value = self.guarantee(node, self.cell(node, column), children.threats[column]);
            if value >= beta {
                return value;
            }
            held = highest_below(&children.ranks, held);
        }

        let known = if near { known } else { self.context.shared.probe(rules, key) };
        if let Some(value) = known.settles(beta) {
            return value;
        }
        if node.left >= self.booked && let Some(score) = self.book(node) {
            return score;
        }

        // The moves in order, until one reaches `beta`.
        let start = self.context.meter.nodes;
        let mut best = floor;
        if node.left >= SHARED_OUT {
            best = self.share_out(kernel, node, beta, &children).max(best);
        } else {
            while best < beta && rank > COLUMN && !self.context.meter.stopped {
                best = best.max(self.enter(kernel, node, beta, &children, rank));
                rank = highest_below(&children.ranks, rank);
            }
        }
        if self.context.meter.stopped {
            return 0;
        }
        if near {
            self.context.near.store(key[0], known.with(best, beta));
        } else {
            self.context.shared.store(rules, key, known.with(best, beta), self.context.meter.nodes - start);
        }
        best
    }

    /// A node with one move needs no order, and no entry beside its child's.
    #[inline(always)]
    fn forced<const N: usize, K: Kernel<B, FOUR, N>>(&mut self, kernel: K, node: &Node<B>, beta: i32) -> i32 {
        let child = expand::child(&self.geometry, node, node.moves);
        if !child.replies.any() {
            return (node.left - 1) / 2;
        }
        if child.rank >= HOLDS.into() {
            let value = self.guarantee(node, node.moves, child.threats);
            if value >= beta {
                return value;
            }
        }
        -kernel.search(self, &node.after(self.geometry.board, node.moves, child.threats, child.replies), 1 - beta)
    }

    #[inline(always)]
    fn enter<const N: usize, K: Kernel<B, FOUR, N>>(&mut self, kernel: K, node: &Node<B>, beta: i32, children: &Children<B, N>, rank: u16) -> i32 {
        let column = usize::from(rank & COLUMN) % N;
        let child = node.after(self.geometry.board, self.cell(node, column), children.threats[column], children.replies[column]);
        -kernel.search(self, &child, 1 - beta)
    }

    /// Tries the moves in order, but leaves to the end any, after the first, that another searcher is in.
    #[inline(always)]
    fn share_out<const N: usize, K: Kernel<B, FOUR, N>>(&mut self, kernel: K, node: &Node<B>, beta: i32, children: &Children<B, N>) -> i32 {
        let plain = key::plain(&self.geometry, node.mine, node.empty);
        let name = (0..B::WORDS).fold(0, |name, word| crate::solver::table::scramble(name ^ plain.word(word)));
        let (mut best, mut ranks, busy) = (i32::MIN, children.ranks, self.context.busy);
        for patient in [true, false] {
            let mut rank = highest_below(&ranks, 0);
            while best < beta && rank > COLUMN && !self.context.meter.stopped {
                let (column, next) = (rank & COLUMN, highest_below(&ranks, rank));
                let name = name ^ u64::from(column);
                if !(patient && best > i32::MIN && busy.contains(name)) {
                    busy.enter(name);
                    best = best.max(self.enter(kernel, node, beta, children, rank));
                    busy.leave(name);
                    ranks[usize::from(column) % N] = 0;
                }
                rank = next;
            }
        }
        best
    }

    #[inline(always)]
    fn cell(&self, node: &Node<B>, column: usize) -> B {
        (node.moves & !B::bit(column as u32 * self.geometry.stride()).minus(B::ONE)).lowest()
    }

    #[inline(always)]
    fn guarantee(&self, node: &Node<B>, cell: B, threats: B) -> i32 {
        follow_up::guarantee(&self.geometry, node.mine | cell, node.empty ^ cell, threats, node.left - 1)
    }

    #[inline(always)]
    fn key(&self, node: &Node<B>) -> [u64; 4] {
        let key = key::forgetful(&self.geometry, node);
        match B::WORDS {
            1 => [key::unmirrored(key.low(), self.geometry.rules.width()), 0, 0, 0],
            _ => std::array::from_fn(|word| key.word(word % B::WORDS)),
        }
    }

    #[cold]
    fn book(&self, node: &Node<B>) -> Option<i32> {
        let theirs = self.geometry.board ^ node.empty ^ node.mine;
        self.context.shelf.score_of_discs(self.geometry.rules, node.mine.low(), theirs.low()).map(|score| score.0.into())
    }
}

/// The highest rank below `limit`, or with a limit of 0 the highest of all. At most `COLUMN` if no move is left.
#[inline(always)]
fn highest_below<const N: usize>(ranks: &[u16; N], limit: u16) -> u16 {
    let top = limit.wrapping_sub(1);
    top.saturating_sub(ranks.iter().fold(u16::MAX, |gap, &rank| gap.min(top.wrapping_sub(rank))))
}
