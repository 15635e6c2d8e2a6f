//! The null-window search: is the score at least `beta`?

use super::expand::{self, Children, Effects};
use super::guide::Guide;
use super::kernel::Kernel;
use super::key::{self, Remainder};
use super::order::{self, LANE, highest_below};
use super::{Node, follow_up, horizon};
use crate::solver::geometry::Geometry;
use crate::solver::searcher::Context;
use crate::solver::table::{NearTable, scramble};
use crate::word::{Bits, Word};
use crate::{Player, Position};

/// Nodes with this many empty cells or fewer are too cheap to wait for the shared table.
const NEAR: i32 = 20;
/// Nodes with this many empty cells or more are worth sharing out among searchers.
const SHARED_OUT: i32 = 25;
/// Nodes with this many empty cells or more are worth the network's opinion of their moves.
const GUIDED: i32 = 34;
/// However many cells are empty, a node is cheap if its question is about no more discs than this.
const SHALLOW: i32 = 10;

pub(super) struct GravitySearch<'a, B, const FOUR: bool> {
    pub context: Context<'a>,
    pub geometry: Geometry<B, FOUR>,
    /// Nodes with this many empty cells or more may be in a book.
    booked: i32,
    /// Nodes with this many or fewer use the searcher's own table.
    near: i32,
    /// Nodes with this many or more are shared out among searchers.
    shared_out: i32,
    /// Nodes with this many or more ask the guide, which the first of them makes.
    guided: i32,
    guide: Option<Guide>,
}

impl<'a, B: Bits, const FOUR: bool> GravitySearch<'a, B, FOUR> {
    pub fn new(context: Context<'a>, position: &Position, beta: i32) -> Self {
        let rules = position.rules();

        let booked = context
            .books
            .deepest(position)
            .map_or(i32::MAX, |ply| i32::from(rules.length() - ply));
        // A win that comes too late is no use to either side of this question, so the search never fills the last cells.
        let left = i32::from(position.plies_left());
        let unplayed = 2 * (beta - 1).max(-beta);
        let near = if context.alone {
            i32::MAX
        } else {
            NEAR.max(unplayed + SHALLOW)
        };
        let near = if context.near.suits::<B>() {
            near.min(NearTable::MOST_LEFT)
        } else {
            0
        };
        let shared_out = SHARED_OUT.max(left.min(unplayed + SHALLOW + 1));
        let guided = GUIDED + unplayed / 4;
        Self {
            geometry: context.geometry.of(rules),
            context,
            booked,
            near,
            shared_out,
            guided,
            guide: None,
        }
    }

    /// A lower bound of at least `beta` on the node's score, or an upper bound below it.
    #[inline(always)]
    pub fn node<const N: usize, K: Kernel<B, FOUR, N>>(
        &mut self,
        kernel: K,
        node: &Node<B>,
        beta: i32,
    ) -> i32 {
        // The mover has a safe move, so the opponent wins with the fourth disc from now at the soonest.
        let floor = -((node.left - 2).max(0) >> 1);
        if floor >= beta || node.left <= 2 {
            return floor;
        }
        if !self.context.meter.visit() {
            return 0;
        }

        // Without a win by the third disc, `ceiling` is the most. A `beta` at either end is settled in a few discs.
        let ceiling = (node.left - 3) >> 1;
        if beta >= ceiling || beta == floor + 1 {
            if beta > ceiling.min(floor + 1) {
                return self.quick_win(kernel, node, beta, ceiling);
            }
            let nodes = &mut self.context.meter.nodes;
            return beta - i32::from(horizon::loses_in_four(kernel, &self.geometry, node, nodes));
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
        let mut moves = node.moves;
        let mut slot = None;
        let mut words = [0; 4];
        if node.left <= self.near {
            let theirs = self.geometry.board ^ node.empty ^ node.mine;
            let open = key::reachable(&self.geometry, node);
            let remainder = Remainder::of(
                &self.geometry,
                node,
                kernel.live(&self.geometry, [node.mine | open, theirs | open]),
            );
            moves = remainder.moves;
            slot = Some(self.context.near.locate(remainder.key));
        } else {
            words = key::plain(&self.geometry, node);
            self.context.shared.prefetch(&words[..key::length::<B>()]);
        }

        // All moves at once, which shows a win with the third disc.
        let mut children = Children::none();
        kernel.expand::<true>(&self.geometry, node, &mut children);
        if children.wins {
            return ceiling + 1;
        }

        // Follow-up: a move after which answering alone is enough.
        if children.holds != 0 && beta <= 0 {
            return 0;
        }
        for lane in children.holds.indices() {
            let value = self.guarantee(node, children.get(lane as usize));
            if value >= beta {
                return value;
            }
        }

        // The tables and the books.
        let words = &words[..key::length::<B>()];
        let known = match slot {
            Some(slot) => self.context.near.probe(slot),
            None => self.context.shared.probe(words),
        };
        if let Some(value) = known.settles(beta) {
            return value;
        }
        if node.left >= self.booked
            && let Some(score) = self.book(node, beta)
        {
            return score;
        }

        if node.left - 1 > self.near
            && let Some(value) = self.known_move(node, beta, &children)
        {
            return value;
        }

        // The moves in order, until one reaches `beta`.
        let mut ranks = kernel.rank(
            &self.geometry,
            &Node { moves, ..*node },
            &self.context.weights[order::role(node, beta)],
            &children,
        );
        if node.left >= self.guided {
            ranks = self.rerank(node, &children, ranks);
        }
        let start = self.context.meter.nodes;
        let mut best = floor;
        if node.left >= self.shared_out {
            best = best.max(self.share_out(kernel, node, beta, &children, ranks));
        } else {
            let mut rank = highest_below(&ranks, 0);
            while rank > LANE {
                let effects = children.get(usize::from(rank & LANE));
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
            None => {
                let cost = self.context.meter.nodes - start;
                self.context
                    .shared
                    .store(words, known.with(best, beta), cost);
                if cost >= self.context.costly.nodes {
                    self.context
                        .costly
                        .note(self.geometry.rules, self.discs(node), best, beta);
                }
            }
        }
        best
    }

    /// Like [`node`](Self::node), for a `beta` that needs a win with the third disc from now, or with the fifth, which scores `ceiling`.
    #[inline(always)]
    fn quick_win<const N: usize, K: Kernel<B, FOUR, N>>(
        &mut self,
        kernel: K,
        node: &Node<B>,
        beta: i32,
        ceiling: i32,
    ) -> i32 {
        let mut children = Children::none();
        kernel.expand::<false>(&self.geometry, node, &mut children);
        if children.wins || beta > ceiling {
            return ceiling + i32::from(children.wins);
        }
        self.context.meter.nodes += children.lanes().count();
        for lane in kernel.promising(&self.geometry, node, &children).indices() {
            if self.enter(kernel, node, beta, children.get(lane as usize)) >= beta {
                return ceiling;
            }
        }
        ceiling - 1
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
    fn known_move<const N: usize>(
        &self,
        node: &Node<B>,
        beta: i32,
        children: &Children<B, N>,
    ) -> Option<i32> {
        let geometry = &self.geometry;
        let shared = self.context.shared;
        let length = key::length::<B>();
        let mut keys = [[0; 4]; N];
        for lane in children.lanes().indices().map(|lane| lane as usize % N) {
            keys[lane] = key::plain(geometry, &node.after(geometry.board, children.get(lane)));
            shared.prefetch(&keys[lane][..length]);
        }
        let mut best = i32::MIN;
        for lane in children.lanes().indices() {
            best = best.max(-shared.probe(&keys[lane as usize % N][..length]).max);
        }
        (best >= beta).then_some(best)
    }

    /// The ranks with the network's opinion in them, where the rules have a network.
    #[inline(never)]
    fn rerank<const N: usize>(
        &mut self,
        node: &Node<B>,
        children: &Children<B, N>,
        mut ranks: [u16; N],
    ) -> [u16; N] {
        let geometry = &self.geometry;
        self.guide = self.guide.take().or_else(|| Guide::of(geometry.rules));
        let Some(guide) = &mut self.guide else {
            self.guided = i32::MAX;
            return ranks;
        };
        let mover = Player::BOTH[(i32::from(geometry.rules.area()) - node.left) as usize % 2];
        let owner = |index| {
            if (node.mine & B::bit(index)).any() {
                mover
            } else {
                mover.opponent()
            }
        };
        guide.set_up(
            (geometry.board ^ node.empty)
                .indices()
                .map(|index| (geometry.cell(index), owner(index))),
        );
        for (lane, rank) in ranks
            .iter_mut()
            .enumerate()
            .filter(|(_, rank)| **rank > LANE)
        {
            *rank = guide.rerank(geometry.cell(children.get(lane).cell.lowest_index()), *rank);
        }
        ranks
    }

    /// Tries the moves in order, but leaves to the end any, after the first, that another searcher is in (ABDADA).
    #[inline(never)]
    fn share_out<const N: usize, K: Kernel<B, FOUR, N>>(
        &mut self,
        kernel: K,
        node: &Node<B>,
        beta: i32,
        children: &Children<B, N>,
        mut ranks: [u16; N],
    ) -> i32 {
        let name = (0..B::WORDS).fold(0, |name, word| {
            scramble(scramble(name ^ node.mine.word(word)) ^ node.empty.word(word))
        });
        let mut best = i32::MIN;
        let busy = self.context.busy;
        for patient in [true, false] {
            let mut rank = highest_below(&ranks, 0);
            while best < beta && rank > LANE {
                let lane = usize::from(rank & LANE);
                let next = highest_below(&ranks, rank);
                let name = name ^ lane as u64;
                if !(patient && best > i32::MIN && busy.contains(name)) {
                    busy.enter(name);
                    best = best.max(self.enter(kernel, node, beta, children.get(lane)));
                    busy.leave(name);
                    if best >= beta {
                        self.context.cut = Some((
                            node.left,
                            self.geometry.cell(children.get(lane).cell.lowest_index()),
                        ));
                    }
                    ranks[lane % N] = 0;
                }
                rank = next;
            }
        }
        best
    }

    #[inline(always)]
    fn guarantee(&self, node: &Node<B>, Effects { cell, threats, .. }: Effects<B>) -> i32 {
        follow_up::guarantee(
            &self.geometry,
            node.mine | cell,
            node.empty ^ cell,
            threats,
            node.left - 1,
        )
    }

    #[cold]
    fn book(&self, node: &Node<B>, beta: i32) -> Option<i32> {
        self.context
            .books
            .settles(self.geometry.rules, self.discs(node), beta)
    }

    /// The mover's and the opponent's discs, on a board that books are for.
    #[inline(always)]
    fn discs(&self, node: &Node<B>) -> [u64; 2] {
        [
            node.mine.low(),
            (self.geometry.board ^ node.empty ^ node.mine).low(),
        ]
    }
}
