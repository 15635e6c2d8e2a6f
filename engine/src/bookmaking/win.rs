//! Proves a win that is too large for one search: the lookahead picks the winner's moves, and the solver the rest.
//!
//! It is a best-first search. Each position gets one bounded try by the solver, and where that is not enough it is split
//! into its moves. Work goes to the winner's most promising move and the defender's most troubling one. Only the
//! winner's split positions are kept, so whatever a book leaves out was found within one try, and can be again.

use std::collections::{HashMap, HashSet};

use crate::book::BookEntry;
use crate::lookahead::{Lookahead, LookaheadTable};
use crate::solver::{Goal, Searcher, Solver};
use crate::{Bounds, Cell, Player, Position, Rules, Score};

/// The lookahead's nodes for a position with few empty cells. They double for every two beyond [`ROOMY`].
const LOOKAHEAD_NODES: u64 = 2_000;
const ROOMY: u8 = 38;
/// What a move that work has gone into may fall behind another, in thousandths of an estimate, before it is left.
const LOYALTY: i32 = 150;
/// A brief try has this share of the nodes. The winner's positions get no more, as the solver may not guess their move.
const BRIEF: u64 = 30;
/// Promises beyond those of any guess, which lie between −1,000 and 1,000.
const WON: i32 = 10_000;
const NOT_WON: i32 = -WON;

/// A position that has had its try.
struct Node {
    /// For the winner: [`WON`], [`NOT_WON`], or the promise of the mover's best move.
    promise: i32,
    /// Until it is settled, each move with the first guess at its promise.
    moves: Vec<(Cell, i32)>,
}

/// How full tries have fared in positions of one kind. Where they keep failing, only one in seventeen is made.
#[derive(Default)]
struct Record(i32);

impl Record {
    const TRY: i32 = 16;

    fn allows_try(&mut self) -> bool {
        let allows = self.0 > -3 * Self::TRY;
        self.0 += i32::from(!allows);
        allows
    }

    fn note(&mut self, succeeded: bool) {
        self.0 = (self.0 + if succeeded { Self::TRY } else { -Self::TRY }).min(20 * Self::TRY);
    }
}

/// One thread's proofs of wins. It remembers the positions that they share.
pub struct WinProver {
    solver: Solver,
    searcher: Searcher,
    table: LookaheadTable,
    try_nodes: u64,
    nodes: HashMap<Position, Node>,
    /// By the defender's ply and band of promise.
    records: HashMap<(u8, u32), Record>,
}

impl WinProver {
    /// A prover that leaves to the solver what it finds within `try_nodes`. It goes on from the solver's books.
    pub fn new(solver: &Solver, table: LookaheadTable, try_nodes: u64) -> Self {
        let searcher = solver.searcher();
        let solver = solver.clone();
        Self {
            solver,
            searcher,
            table,
            try_nodes,
            nodes: HashMap::new(),
            records: HashMap::new(),
        }
    }

    /// Gives one more position its try, and says whether the mover wins once that is known. The costly positions that
    /// this settles are added to `entries`.
    pub fn step(
        &mut self,
        position: &Position,
        entries: &mut Vec<(Position, BookEntry)>,
    ) -> Option<bool> {
        self.advance(&position.canonical().0, position.mover(), 0, entries);
        let promise = self.nodes[&position.canonical().0].promise;
        matches!(promise, WON | NOT_WON).then_some(promise == WON)
    }

    /// Follows the best moves to a position that has had no try, and brings the promises on the way up to date.
    fn advance(
        &mut self,
        position: &Position,
        winner: Player,
        guess: i32,
        entries: &mut Vec<(Position, BookEntry)>,
    ) {
        let is_winners = position.mover() == winner;
        if !self.nodes.contains_key(position) {
            let node = self.try_once(position, is_winners, guess);
            self.nodes.insert(*position, node);
        } else if let Some((cell, promise)) = self.best_move(position, is_winners) {
            self.advance(
                &position.after_unchecked(cell).canonical().0,
                winner,
                promise,
                entries,
            );
            let (cell, promise) = self
                .best_move(position, is_winners)
                .expect("it still has its moves");
            let node = self.nodes.get_mut(position).expect("it has had its try");
            node.promise = promise;
            if matches!(promise, WON | NOT_WON) {
                node.moves = Vec::new();
                let widest = Bounds::widest(position);
                entries.extend(is_winners.then(|| match promise {
                    WON => (
                        *position,
                        BookEntry::new(
                            Bounds {
                                min: Score(1),
                                ..widest
                            },
                            Some(cell),
                        ),
                    ),
                    _ => (
                        *position,
                        BookEntry::new(
                            Bounds {
                                max: Score::DRAW,
                                ..widest
                            },
                            None,
                        ),
                    ),
                }));
            }
        }
    }

    /// The mover's best move as things stand, with its promise, unless the position is settled.
    fn best_move(&self, position: &Position, is_winners: bool) -> Option<(Cell, i32)> {
        let latest = self.nodes[position].moves.iter().map(|&(cell, guess)| {
            let known = self
                .nodes
                .get(&position.after_unchecked(cell).canonical().0);
            let (promise, loyalty) = known.map_or((guess, 0), |node| (node.promise, LOYALTY));
            (
                if is_winners {
                    -promise - loyalty
                } else {
                    promise
                },
                cell,
                promise,
            )
        });
        latest
            .min_by_key(|&(order, ..)| order)
            .map(|(_, cell, promise)| (cell, promise))
    }

    fn try_once(&mut self, position: &Position, is_winners: bool, guess: i32) -> Node {
        if let Some(is_won) = self.solve(position, is_winners, guess) {
            return Node {
                promise: if is_won { WON } else { NOT_WON },
                moves: Vec::new(),
            };
        }
        let mut moves = guesses(position, &mut self.table);
        if !is_winners {
            moves.iter_mut().for_each(|(_, guess)| *guess = -*guess);
        }
        Node {
            promise: moves[0].1,
            moves,
        }
    }

    /// Whether the winner does win, if the books or one try show it.
    fn solve(&mut self, position: &Position, is_winners: bool, guess: i32) -> Option<bool> {
        let beta = Score(is_winners.into());
        if let Ok(proof) = self.solver.proof(position, Goal::Position { weak: true })
            && let Bounds { min, max } = proof.solution().bounds
            && (min >= beta || max < beta)
        {
            return Some((min >= beta) == is_winners);
        }
        let record = self
            .records
            .entry((position.ply(), (1001 - guess).ilog2()))
            .or_default();
        let is_full = !is_winners && record.allows_try();
        let budget = if is_full {
            self.try_nodes
        } else {
            self.try_nodes / BRIEF
        };
        let (reaches, _) = self
            .searcher
            .reaches(position, beta, &mut |nodes| nodes >= budget);
        if is_full {
            record.note(reaches.is_some());
        }
        reaches.map(|reaches| reaches == is_winners)
    }
}

/// Every move with the lookahead's estimate for the mover, best first.
fn guesses(position: &Position, table: &mut LookaheadTable) -> Vec<(Cell, i32)> {
    let mut lookahead = Lookahead::new(position);
    let empty = position.rules().area() - position.ply();
    let budget = LOOKAHEAD_NODES << (empty.saturating_sub(ROOMY) / 2).min(8);
    lookahead.deepen(table, &mut |nodes| nodes >= budget);
    lookahead
        .moves()
        .iter()
        .map(|&(cell, value)| (cell, value.estimate().thousandths()))
        .collect()
}

/// The positions of up to `ply` discs in which the first player is to move, after their most promising moves and any
/// replies. The likeliest replies come first, and each position after those that follow from it.
pub fn winners_positions(rules: Rules, ply: u8, table: &mut LookaheadTable) -> Vec<Position> {
    fn visit(
        position: Position,
        ply: u8,
        table: &mut LookaheadTable,
        seen: &mut HashSet<Position>,
        list: &mut Vec<Position>,
    ) {
        if position.is_over() || !seen.insert(position) {
            return;
        }
        if position.ply() + 2 <= ply {
            let next = position.after_unchecked(guesses(&position, table)[0].0);
            for (reply, _) in guesses(&next, table) {
                visit(
                    next.after_unchecked(reply).canonical().0,
                    ply,
                    table,
                    seen,
                    list,
                );
            }
        }
        list.push(position);
    }
    let mut list = Vec::new();
    visit(
        Position::new(rules),
        ply,
        table,
        &mut HashSet::new(),
        &mut list,
    );
    list
}
