//! The null-window search: is the score at least `beta`?
//!
//! The question is always whether one player, the attacker, wins within so many moves: the mover if `beta` is above
//! zero, else the opponent. For the other player anything else will do.

use super::open_lines::{self, OpenLines};
use super::{Node, sequence, symmetry};
use crate::Position;
use crate::solver::geometry::Geometry;
use crate::solver::searcher::Context;
use crate::solver::table::LONG_KEY;
use crate::word::Bits;

/// Positions with this many discs or fewer share an entry with their images. Later ones seldom meet an image.
const SYMMETRIC: i32 = 5;

pub(super) struct NoGravitySearch<'a, B, const FOUR: bool> {
    context: Context<'a>,
    geometry: Geometry<B, FOUR>,
    lines: Vec<B>,
    /// The untried moves of every node on the path, each with its merit above its index.
    moves: Vec<u32>,
    /// Positions with this many discs or fewer may be in a book.
    booked: i32,
}

impl<'a, B: Bits, const FOUR: bool> NoGravitySearch<'a, B, FOUR> {
    pub fn run(context: Context<'a>, position: &Position, beta: i32) -> (i32, Context<'a>) {
        let geometry = Geometry::new(position.rules());
        let [mine, theirs, empty] = geometry.cells(position);
        let booked = context.books.deepest(position).map_or(-1, i32::from);
        let mut search = Self {
            context,
            geometry,
            lines: open_lines::all_lines(&geometry),
            moves: Vec::new(),
            booked,
        };
        let value = search.node(
            &Node {
                mine,
                theirs,
                empty,
            },
            beta,
        );
        (value, search.context)
    }

    /// A lower bound of at least `beta` on the node's score, or an upper bound below it.
    fn node(&mut self, node: &Node<B>, beta: i32) -> i32 {
        // The next two discs: a win at once, or two threats to stop.
        let left = node.empty.count() as i32;
        let rules = self.geometry.rules;
        if self
            .geometry
            .threats::<B, false>(node.mine, node.empty)
            .any()
        {
            return (left + 1) / 2;
        }
        let must_block = self.geometry.threats::<B, false>(node.theirs, node.empty);
        if must_block.without_lowest().any() {
            return -(left / 2);
        }
        let floor = -((left - 2).max(0) / 2);
        let ceiling = (left - 1).max(0) / 2;
        if floor >= beta || ceiling < beta {
            return if floor >= beta { floor } else { ceiling };
        }
        if !self.context.meter.visit() {
            return 0;
        }
        if must_block.any() {
            return -self.node(&node.after(must_block), 1 - beta);
        }

        // The table and the books.
        let discs = i32::from(rules.area()) - left;
        let words = self.key(node, discs);
        let key = &words[..2 * B::WORDS];
        let known = self.context.shared.probe(key);
        if let Some(value) = known.settles(beta) {
            return value;
        }
        if discs <= self.booked
            && let Some(value) =
                self.context
                    .books
                    .settles(rules, [node.mine.low(), node.theirs.low()], beta)
        {
            return value;
        }

        let start = self.context.meter.nodes;
        let value = self.quiet(node, left, beta);
        if !self.context.meter.stopped {
            self.context.shared.store(
                key,
                known.with(value, beta),
                self.context.meter.nodes - start,
            );
        }
        value
    }

    /// Like [`node`](Self::node), for a node where neither player has a threat.
    fn quiet(&mut self, node: &Node<B>, left: i32, beta: i32) -> i32 {
        // The moves within which each player's win settles the question.
        let my_time = (left + 1) / 2 + 1 - beta.max(1);
        let their_time = left / 2 + 1 - (1 - beta).max(1);

        // A threat sequence wins. A win in two moves is always one, and is never overlooked.
        if let Some(win) = sequence::find(&self.geometry, &mut self.context.meter, node, my_time) {
            return (left + 1) / 2 + 1 - win.length;
        }
        if beta > 0 && my_time <= 2 {
            return beta - 1;
        }

        // Lines that cannot be completed before the attacker's time is up do not matter, and an attacker with too few
        // others fails.
        let (my_horizon, their_horizon) = if beta > 0 {
            (my_time, my_time - 1)
        } else {
            (their_time, their_time)
        };
        let mut merits = [0; 256];
        let mine = OpenLines::find(
            &self.lines,
            node.theirs,
            node.empty,
            my_horizon,
            4,
            &mut merits,
        );
        let theirs = OpenLines::find(
            &self.lines,
            node.mine,
            node.empty,
            their_horizon,
            3,
            &mut merits,
        );
        if beta > 0 && mine.is_hopeless(true) {
            return beta - 1;
        }
        if beta <= 0 && theirs.is_hopeless(false) {
            return beta;
        }

        // A move in no line that matters is a pass, which is never better than a move. And if a pass would lose to a
        // threat sequence, so does every move that does not touch it.
        let mut candidates = mine.cells | theirs.cells;
        let passed = node.after(B::ZERO);
        if let Some(loss) =
            sequence::find(&self.geometry, &mut self.context.meter, &passed, their_time)
        {
            candidates = candidates & loss.defences(&self.geometry, &passed);
        }

        // The moves in order, until one reaches `beta`. Those left out are only known to fall short of it.
        let base = self.moves.len();
        self.moves.extend(
            candidates
                .indices()
                .map(|index| merits[index as usize % 256] << 8 | index),
        );
        self.moves[base..].sort_unstable();
        let mut best = beta - 1;
        while best < beta
            && self.moves.len() > base
            && !self.context.meter.stopped
            && let Some(next) = self.moves.pop()
        {
            best = best.max(-self.node(&node.after(B::bit(next & 255)), 1 - beta));
            if best >= beta {
                self.context.cut = Some((left, self.geometry.cell(next & 255)));
            }
        }
        self.moves.truncate(base);
        best
    }

    fn key(&self, node: &Node<B>, discs: i32) -> [u64; LONG_KEY] {
        let (mine, theirs) = if discs <= SYMMETRIC {
            symmetry::least_image(&self.geometry, node)
        } else {
            (node.mine, node.theirs)
        };
        std::array::from_fn(|word| {
            if word < B::WORDS {
                mine.word(word)
            } else {
                theirs.word(word % B::WORDS)
            }
        })
    }
}
