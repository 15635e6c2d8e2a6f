//! The null-window search: is the score at least `beta`?

use super::expand::{self, Children, Effects};
use super::kernel::Kernel;
use super::key::{self, Remainder};
use super::order::{self, COLUMN, highest_below};
use super::{Node, follow_up, horizon};
use crate::Rules;
use crate::solver::geometry::Geometry;
use crate::solver::searcher::Context;
use crate::solver::table::scramble;
use crate::solver::word::Bits;

/// Nodes with this many empty cells or fewer are too cheap to wait for the shared table.
const NEAR: i32 = 20;
/// Nodes with this many empty cells or more are worth sharing out among searchers.
const SHARED_OUT: i32 = 25;

pub(super) struct GravitySearch<'a, B, const FOUR: bool> {
    pub context: Context<'a>,
    pub geometry: Geometry<B, FOUR>,
    /// Nodes with this many empty cells or more may be in a book.
    booked: i32,
    /// Nodes with this many or fewer use the searcher's own table.
    near: i32,
}

impl<'a, B: Bits, const FOUR: bool> GravitySearch<'a, B, FOUR> {
    pub fn new(context: Context<'a>, rules: Rules) -> Self {
        context.near.use_for(rules);
        let booked = context.books.deepest(rules).map_or(i32::MAX, |ply| i32::from(rules.area() - ply));
        let near = if context.alone { i32::MAX } else { NEAR };
        Self { context, geometry: Geometry::new(rules), booked, near }
    }

    /// A lower bound of at least `beta` on the node's score, or an upper bound below it.
    #[inline(always)]
    pub fn node<const N: usize, K: Kernel<B, FOUR, N>>(&mut self, kernel: K, node: &Node<B>, beta: i32) -> i32 {
        // The mover has a safe move, so the opponent wins with the fourth disc from now at the soonest.
        let floor = -((node.left - 2).max(0) >> 1);
        if floor >= beta || node.left <= 2 {
            return floor;
        }
        if !self.context.meter.visit() {
            return 0;
        }

        // Without a win by the third disc, `ceiling` is the most. A `beta` at either end is settled in a few discs.
        let (ceiling, nodes) = ((node.left - 3) >> 1, &mut self.context.meter.nodes);
        if beta > ceiling {
            return ceiling + i32::from(horizon::wins_in_three(kernel, &self.geometry, node));
        } else if beta == floor + 1 {
            return beta - i32::from(horizon::loses_in_four(kernel, &self.geometry, node, nodes));
        } else if beta == ceiling {
            return horizon::win_in_five(kernel, &self.geometry, node, nodes).unwrap_or(ceiling - 1);
        }

        // A single move needs no order, and no entry beside its child's.
        if !node.moves.without_lowest().any() {
            let effects = expand::effects(&self.geometry, node, node.moves);
            if !effects.replies.any() {
                return ceiling + 1;
            }
            if !effects.their_lines.any()
                && let value = self.guarantee(node, effects)
                && value >= beta
            {
                return value;
            }
            return self.enter(kernel, node, beta, effects);
        }

        // The table entry is found first and read later, so that it loads while the moves are looked at.
        let (mut moves, mut slot, mut words) = (node.moves, None, [0; 4]);
        if B::WORDS == 1 && node.left <= self.near {
            let (theirs, open) = (self.geometry.board ^ node.empty ^ node.mine, key::reachable(&self.geometry, node));
            let remainder =
                Remainder::of(&self.geometry, node, kernel.live(&self.geometry, [node.mine | open, theirs | open]));
            (moves, slot) = (remainder.moves, Some(self.context.near.locate(remainder.key)));
        } else {
            words = key::words(&self.geometry, node);
            self.context.shared.prefetch(&words);
        }

        // All moves at once, which shows a win with the third disc.
        let children = kernel.expand(&self.geometry, node);
        if children.wins {
            return ceiling + 1;
        }

        // Follow-up: a move after which answering alone is enough.
        if children.holds != 0 && beta <= 0 {
            return 0;
        }
        for column in children.holds.indices() {
            let value = self.guarantee(node, children.get(column as usize));
            if value >= beta {
                return value;
            }
        }

        // The tables and the books.
        let (rules, words) = (self.geometry.rules, &words[..B::WORDS]);
        let known = match slot {
            Some(slot) => self.context.near.probe(slot),
            None => self.context.shared.probe(rules, words),
        };
        if let Some(value) = known.settles(beta) {
            return value;
        }
        if node.left >= self.booked
            && let Some(score) = self.book(node, beta)
        {
            return score;
        }

        if B::WORDS == 1
            && node.left - 1 > self.near
            && let Some(value) = self.known_move(node, beta, &children)
        {
            return value;
        }

        // The moves in order, until one reaches `beta`.
        let ranks = kernel.rank(
            &self.geometry,
            &Node { moves, ..*node },
            &self.context.weights[order::role(node, beta)],
            &children,
        );
        let (start, mut best) = (self.context.meter.nodes, floor);
        if node.left >= SHARED_OUT {
            best = best.max(self.share_out(kernel, node, beta, &children, ranks));
        } else {
            let mut rank = highest_below(&ranks, 0);
            while rank > COLUMN {
                let effects = children.get(usize::from(rank & COLUMN));
                rank = highest_below(&ranks, rank);
                best = best.max(self.enter(kernel, node, beta, effects));
                if best >= beta {
                    break;
                }
            }
        }
        if self.context.meter.stopped {
            return 0;
        }
        match slot {
            Some(slot) => self.context.near.store(slot, known.with(best, beta)),
            None => self.context.shared.store(rules, words, known.with(best, beta), self.context.meter.nodes - start),
        }
        best
    }

    #[inline(always)]
    fn enter<const N: usize, K: Kernel<B, FOUR, N>>(
        &mut self,
        kernel: K,
        node: &Node<B>,
        beta: i32,
        effects: Effects<B>,
    ) -> i32 {
        -kernel.search(self, &node.after(self.geometry.board, effects), 1 - beta)
    }

    /// The value of a move that the shared table already shows to reach `beta`. The entries load side by side.
    #[inline(always)]
    fn known_move<const N: usize>(&self, node: &Node<B>, beta: i32, children: &Children<B, N>) -> Option<i32> {
        let (geometry, shared, mut keys) = (&self.geometry, self.context.shared, [[0]; N]);
        for (key, index) in keys.iter_mut().zip(node.moves.indices()) {
            let child = node.after(geometry.board, children.get((index / geometry.stride()) as usize));
            *key = [key::words(geometry, &child)[0]];
            shared.prefetch(key);
        }
        let mut best = i32::MIN;
        for key in &keys[..node.moves.count() as usize] {
            best = best.max(-shared.probe(geometry.rules, key).max);
        }
        (best >= beta).then_some(best)
    }

    /// Tries the moves in order, but leaves to the end any, after the first, that another searcher is in.
    #[inline(never)]
    fn share_out<const N: usize, K: Kernel<B, FOUR, N>>(
        &mut self,
        kernel: K,
        node: &Node<B>,
        beta: i32,
        children: &Children<B, N>,
        mut ranks: [u16; N],
    ) -> i32 {
        let plain = key::plain(&self.geometry, node.mine, node.empty);
        let name = (0..B::WORDS).fold(0, |name, word| scramble(name ^ plain.word(word)));
        let (mut best, busy) = (i32::MIN, self.context.busy);
        for patient in [true, false] {
            let mut rank = highest_below(&ranks, 0);
            while best < beta && rank > COLUMN {
                let (column, next) = (usize::from(rank & COLUMN), highest_below(&ranks, rank));
                let name = name ^ column as u64;
                if !(patient && best > i32::MIN && busy.contains(name)) {
                    busy.enter(name);
                    best = best.max(self.enter(kernel, node, beta, children.get(column)));
                    busy.leave(name);
                    if best >= beta {
                        self.context.cut =
                            Some((node.left, self.geometry.cell(children.get(column).cell.lowest_index())));
                    }
                    ranks[column % N] = 0;
                }
                rank = next;
            }
        }
        best
    }

    #[inline(always)]
    fn guarantee(&self, node: &Node<B>, Effects { cell, threats, .. }: Effects<B>) -> i32 {
        follow_up::guarantee(&self.geometry, node.mine | cell, node.empty ^ cell, threats, node.left - 1)
    }

    #[cold]
    fn book(&self, node: &Node<B>, beta: i32) -> Option<i32> {
        let theirs = self.geometry.board ^ node.empty ^ node.mine;
        self.context.books.settles(self.geometry.rules, node.mine.low(), theirs.low(), beta)
    }
}
