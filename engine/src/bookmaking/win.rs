//! Proves a win that is too large for one search: the lookahead picks the winner's moves, and the solver the rest.
//!
//! It is a best-first search over the positions in which the winner is to move. Each gets one bounded try by the solver.
//! Where that is not enough, the position is split into the replies to its most promising move. Only split positions are
//! kept, so whatever a book leaves out was found within one try, and can be again.

use std::collections::{HashMap, HashSet};

use crate::book::Entry;
use crate::lookahead::{Outlook, Scratch, Value};
use crate::solver::{Goal, Searcher, Solver};
use crate::{Bounds, Cell, Position, Rules, Score};

/// The lookahead's nodes for choosing a move.
const LOOKAHEAD_NODES: u64 = 20_000;
/// What a move that work has gone into may fall behind another, in thousandths of an estimate, before it is left.
const LOYALTY: i32 = 150;
/// Promises beyond those of any guess, which lie between −1,000 and 1,000.
const WON: i32 = 10_000;
const NOT_WON: i32 = -WON;

/// A position in which the winner is to move.
struct Node {
    /// [`WON`], [`NOT_WON`], or the best of its moves' promises.
    promise: i32,
    moves: Vec<Move>,
}

struct Move {
    cell: Cell,
    promise: i32,
    /// Once the move has been tried: where each reply leads, and the first guess at that position's promise.
    replies: Option<Vec<(Position, i32)>>,
}

/// One thread's proofs of wins. It remembers the positions that they share.
pub struct WinProver {
    solver: Solver,
    searcher: Searcher,
    scratch: Scratch,
    try_nodes: u64,
    nodes: HashMap<Position, Node>,
}

impl WinProver {
    /// A prover that leaves to the solver what it finds within `try_nodes`. It goes on from the solver's books.
    pub fn new(solver: &Solver, scratch: Scratch, try_nodes: u64) -> Self {
        Self { solver: solver.clone(), searcher: solver.searcher(), scratch, try_nodes, nodes: HashMap::new() }
    }

    /// Whether the mover wins. `keep` is given each costly position as soon as it is settled, and ends the proof by failing.
    pub fn prove<E>(
        &mut self,
        position: &Position,
        keep: &mut impl FnMut(&Position, Entry) -> Result<(), E>,
    ) -> Result<bool, E> {
        loop {
            match self.advance(&position.canonical().0, keep)? {
                promise @ (WON | NOT_WON) => return Ok(promise == WON),
                _ => continue,
            }
        }
    }

    /// Gives a try to the most doubtful position behind the most promising move, and returns the position's new promise.
    fn advance<E>(
        &mut self,
        position: &Position,
        keep: &mut impl FnMut(&Position, Entry) -> Result<(), E>,
    ) -> Result<i32, E> {
        let mut node = match self.nodes.remove(position) {
            Some(node) if node.moves.is_empty() => node,
            Some(mut node) => {
                self.advance_best_move(position, &mut node, keep)?;
                node
            }
            None => self.try_once(position),
        };
        if matches!(node.promise, WON | NOT_WON) {
            node.moves = Vec::new();
        }
        Ok(self.nodes.entry(*position).insert_entry(node).get().promise)
    }

    fn advance_best_move<E>(
        &mut self,
        position: &Position,
        node: &mut Node,
        keep: &mut impl FnMut(&Position, Entry) -> Result<(), E>,
    ) -> Result<(), E> {
        let appeal = |it: &&mut Move| it.promise + if it.replies.is_some() { LOYALTY } else { 0 };
        let chosen = node.moves.iter_mut().rev().max_by_key(appeal).expect("an open position has moves");
        let next = position.after_unchecked(chosen.cell);
        let replies = chosen.replies.get_or_insert_with(|| replies(&next, &mut self.scratch));
        if let Some((doubtful, _)) = self.most_doubtful(replies) {
            self.advance(&doubtful, keep)?;
        }
        chosen.promise = self.most_doubtful(replies).map_or(NOT_WON, |(_, promise)| promise);

        let (cell, widest) = (chosen.cell, Bounds::widest(position));
        node.promise = node.moves.iter().map(|it| it.promise).max().unwrap_or(NOT_WON);
        match node.promise {
            WON => keep(position, Entry::new(Bounds { min: Score(1), ..widest }, Some(cell))),
            NOT_WON => keep(position, Entry::new(Bounds { max: Score::DRAW, ..widest }, None)),
            _ => Ok(()),
        }
    }

    fn most_doubtful(&self, replies: &[(Position, i32)]) -> Option<(Position, i32)> {
        let latest = |&(position, guess): &(Position, i32)| {
            (position, self.nodes.get(&position).map_or(guess, |node| node.promise))
        };
        replies.iter().map(latest).min_by_key(|&(_, promise)| promise)
    }

    fn try_once(&mut self, position: &Position) -> Node {
        let settled = |promise| Node { promise, moves: Vec::new() };
        let Ok(proof) = self.solver.proof(position, Goal::Position { weak: true }) else { return settled(NOT_WON) };
        let is_settled = |bounds: Bounds| bounds.min > Score::DRAW || bounds.max <= Score::DRAW;
        let mut known = (proof.version(), proof.solution().bounds);
        if !is_settled(known.1) {
            self.searcher.prove(&proof, &mut |nodes| {
                if proof.version() != known.0 {
                    known = (proof.version(), proof.solution().bounds);
                }
                nodes >= self.try_nodes || is_settled(known.1)
            });
        }
        match proof.solution().bounds {
            bounds if is_settled(bounds) => settled(if bounds.min > Score::DRAW { WON } else { NOT_WON }),
            _ => {
                let guesses = guesses(position, &mut self.scratch);
                let moves = guesses.iter().map(|&(cell, promise)| Move { cell, promise, replies: None });
                Node { promise: guesses[0].1, moves: moves.collect() }
            }
        }
    }
}

/// Every move with the lookahead's estimate, best first.
fn guesses(position: &Position, scratch: &mut Scratch) -> Vec<(Cell, i32)> {
    let mut outlook = Outlook::new(position);
    outlook.deepen(scratch, &mut |nodes| nodes >= LOOKAHEAD_NODES);
    outlook.moves().iter().map(|&(cell, value): &(Cell, Value)| (cell, value.estimate().thousandths())).collect()
}

/// Where each of the defender's moves leads and what that promises the winner, the likeliest first.
fn replies(position: &Position, scratch: &mut Scratch) -> Vec<(Position, i32)> {
    let replies = guesses(position, scratch).into_iter();
    replies.map(|(cell, estimate)| (position.after_unchecked(cell).canonical().0, -estimate)).collect()
}

/// The positions of up to `ply` discs in which the first player is to move, after their most promising moves and any
/// replies. The likeliest replies come first, and each position after those that follow from it.
pub fn winners_positions(rules: Rules, ply: u8, scratch: &mut Scratch) -> Vec<Position> {
    fn visit(
        position: Position,
        ply: u8,
        scratch: &mut Scratch,
        seen: &mut HashSet<Position>,
        list: &mut Vec<Position>,
    ) {
        if position.is_over() || !seen.insert(position) {
            return;
        }
        if position.ply() + 2 <= ply {
            let next = position.after_unchecked(guesses(&position, scratch)[0].0);
            for (reply, _) in replies(&next, scratch) {
                visit(reply, ply, scratch, seen, list);
            }
        }
        list.push(position);
    }
    let mut list = Vec::new();
    visit(Position::new(rules), ply, scratch, &mut HashSet::new(), &mut list);
    list
}
