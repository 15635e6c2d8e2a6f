//! The search for any rules: a null-window alpha-beta over the table of lines.
//!
//! It assumes nothing about the game but what the variant's [`Tree`] states. So it has none of the tuned searches'
//! claimeven, late keys, threat sequences or networks.

use std::marker::PhantomData;

use super::method::Method;
use super::searcher::Context;
use super::table::{Known, LONG_KEY, NearTable, Slot};
use crate::game::variant::{Tree, TreeJob};
use crate::game::{Masks, Node};
use crate::word::Bits;
use crate::{Bounds, Cell, Position, Score};

/// A question about no more plies than this is too cheap to wait for the shared table.
const NEAR_PLIES: i32 = 16;
/// What takes the place of [`NEAR_PLIES`] where positions repeat, and trees are wider.
const NEAR_PLIES_WITH_REPEATS: i32 = 8;
/// Where positions repeat, a table's bounds are those that the position would have with about so many plies left.
const SHARED_TABLE_PLIES: i32 = 200;
const NEAR_TABLE_PLIES: i32 = 60;

/// A lower bound of at least `beta` on the score, or an upper bound below it.
///
/// With [`Method::DropsOnly`] only a win is proven: any other result says no more than that none was found.
pub(super) fn search<'a>(
    context: Context<'a>,
    method: Method,
    position: &Position,
    beta: i32,
) -> (i32, Context<'a>) {
    position.rules().with_tree(Question {
        context,
        method,
        position,
        beta,
    })
}

/// What a look at the next plies proves about each of these moves.
pub(super) fn judge_moves(position: &Position, moves: &[Cell]) -> Vec<(Cell, Bounds)> {
    position.rules().with_tree(JudgeMoves { position, moves })
}

struct JudgeMoves<'a> {
    position: &'a Position,
    moves: &'a [Cell],
}

impl TreeJob for JudgeMoves<'_> {
    type Output = Vec<(Cell, Bounds)>;

    fn run<T: Tree, B: Bits>(self, masks: &Masks<B>) -> Vec<(Cell, Bounds)> {
        let node = Node::of::<T>(masks, self.position);
        let for_opponent =
            |cell: Cell| match Score::of_finished(&self.position.after_unchecked(cell)) {
                Some(score) => Bounds::exactly(score),
                None => {
                    let next = node.after::<T>(masks, masks.index(cell));
                    Bounds {
                        min: Score(next.min as i8),
                        max: Score(next.max as i8),
                    }
                }
            };
        self.moves
            .iter()
            .map(|&cell| (cell, -for_opponent(cell)))
            .collect()
    }
}

struct Question<'a, 'p> {
    context: Context<'a>,
    method: Method,
    position: &'p Position,
    beta: i32,
}

impl<'a> TreeJob for Question<'a, '_> {
    type Output = (i32, Context<'a>);

    fn run<T: Tree, B: Bits>(self, masks: &Masks<B>) -> Self::Output {
        let root = Node::of::<T>(masks, self.position);
        if let Some(value) = bounds_of(&root).settles(self.beta) {
            return (value, self.context);
        }
        let mut search = GeneralSearch::<T, B> {
            context: self.context,
            masks,
            drops_only: self.method == Method::DropsOnly,
            moves: Vec::new(),
            tree: PhantomData,
        };
        // The root keeps out of the tables, since a bound from there would come without its move.
        let (value, cut) = search.try_moves(&root, self.beta);
        let cut = self
            .position
            .legal_moves()
            .into_iter()
            .find(|&cell| Some(masks.index(cell)) == cut);
        search.context.cut = cut.map(|cell| (root.left, cell));
        (value, search.context)
    }
}

struct GeneralSearch<'a, 'm, T, B> {
    context: Context<'a>,
    masks: &'m Masks<B>,
    /// Whether the player who seeks a win makes no move but a drop, unless it wins at once.
    drops_only: bool,
    /// The untried moves of every node on the path, each with its merit above the eight bits of its index.
    moves: Vec<i32>,
    tree: PhantomData<T>,
}

/// Where a node's bounds are kept.
#[derive(Clone, Copy)]
enum Place<B> {
    Near(Slot<B>),
    Shared,
}

impl<T: Tree, B: Bits> GeneralSearch<'_, '_, T, B> {
    /// A lower bound of at least `beta` on the score of a node whose own bounds leave that open, or an upper bound
    /// below it.
    fn node(&mut self, node: &Node<B>, beta: i32) -> i32 {
        if !self.context.meter.visit() {
            return 0;
        }
        // A single move needs no entry beside its child's.
        if !node.moves.without_lowest().any() {
            return self.try_moves(node, beta).0;
        }

        let discs = [
            node.mine | self.masks.blocked,
            node.theirs | self.masks.blocked,
        ];
        let words: [u64; LONG_KEY] =
            std::array::from_fn(|word| discs[word / B::WORDS % 2].word(word % B::WORDS));
        let key = &words[..2 * B::WORDS];
        let place = self.place_of(node, discs, beta);
        let (stored, table_plies) = match place {
            Place::Near(slot) => (self.context.near.probe(slot), NEAR_TABLE_PLIES),
            Place::Shared => (self.context.shared.probe(key), SHARED_TABLE_PLIES),
        };
        // The same discs have the same mover, so the plies of their visits differ by whole rounds.
        let rounds = if T::REPEATS {
            table_plies / 2 - node.left / 2
        } else {
            0
        };
        if let Some(value) = with_more_rounds(stored, -rounds).settles(beta) {
            return value;
        }

        let start = self.context.meter.nodes;
        let (value, _) = self.try_moves(node, beta);
        if self.context.meter.stopped {
            return 0;
        }
        let found = with_more_rounds(
            Known {
                min: value,
                max: value,
            },
            rounds,
        );
        let known = if value >= beta {
            Known {
                min: found.min,
                ..stored
            }
        } else {
            Known {
                max: found.max,
                ..stored
            }
        };
        match place {
            Place::Near(slot) => self.context.near.store(slot, known),
            Place::Shared => {
                self.context
                    .shared
                    .store(key, known, self.context.meter.nodes - start)
            }
        }
        value
    }

    /// Tries the moves until one reaches `beta`, and returns the node's bound with the index of that move.
    #[inline(always)]
    fn try_moves(&mut self, node: &Node<B>, beta: i32) -> (i32, Option<u32>) {
        // A player who is held to drops and fails has shown nothing about a loss, so the bound stays just short of `beta`.
        let is_held_to_drops = self.drops_only && beta > 0;
        let (moves, mut best) = if is_held_to_drops {
            (node.moves & node.playable, beta - 1)
        } else {
            (node.moves, node.min)
        };

        // A look at the plies after each move may settle it, and gives its merit if not.
        let base = self.moves.len();
        for index in moves.indices() {
            let next = node.after::<T>(self.masks, index);
            match bounds_of(&next).settles(1 - beta) {
                Some(value) if -value >= beta => {
                    self.moves.truncate(base);
                    return (-value, Some(index));
                }
                Some(value) => best = best.max(-value),
                None => self
                    .moves
                    .push(T::merit(self.masks, node, index, &next) << 8 | index as i32),
            }
        }

        // The others, best first. Most nodes end after the first, so they are not sorted.
        let mut cut = None;
        while cut.is_none()
            && !self.context.meter.stopped
            && let Some(place) = (base..self.moves.len()).max_by_key(|&place| self.moves[place])
        {
            let index = u32::from(self.moves.swap_remove(place) as u8);
            best = best.max(-self.node(&node.after::<T>(self.masks, index), 1 - beta));
            cut = (best >= beta).then_some(index);
        }
        self.moves.truncate(base);
        (best, cut)
    }

    #[inline(always)]
    fn place_of(&self, node: &Node<B>, discs: [B; 2], beta: i32) -> Place<B> {
        // A win that comes too late is no use to either side of this question.
        let plies = node.left - 2 * (beta - 1).max(-beta);
        let is_cheap = match T::REPEATS {
            true => plies <= NEAR_PLIES_WITH_REPEATS,
            false => plies <= NEAR_PLIES && node.left <= NearTable::MOST_LEFT,
        };
        if is_cheap && self.context.near.suits::<B>() {
            Place::Near(self.context.near.locate(discs))
        } else {
            Place::Shared
        }
    }
}

#[inline(always)]
fn bounds_of<B>(node: &Node<B>) -> Known {
    Known {
        min: node.min,
        max: node.max,
    }
}

/// The bounds of the same discs in a game that has so many more rounds left, or fewer.
///
/// A bound says that one player does, or does not, win within some number of plies, and that holds whenever the discs
/// stand so. Each further round adds one to the score of that win, and a win that comes too late is a draw.
#[inline(always)]
fn with_more_rounds(known: Known, rounds: i32) -> Known {
    let own_win = |score: i32| (score + rounds).max(0);
    let opponents_win = |score: i32| (score - rounds).min(0);
    Known {
        min: if known.min > 0 {
            own_win(known.min)
        } else {
            opponents_win(known.min)
        },
        max: if known.max < 0 {
            opponents_win(known.max)
        } else {
            own_win(known.max)
        },
    }
}
