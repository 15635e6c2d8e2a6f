//! Proves a win that is too large for one search: the lookahead picks the winner's moves, and the solver the rest.
//!
//! It is a best-first search. Each position gets one bounded try by the solver, and where that is not enough it is split
//! into its moves. Work goes to the winner's most promising move and the defender's most troubling one. Only the
//! winner's split positions are kept, so whatever a book leaves out was found within one try, and can be again.

use std::collections::{HashMap, HashSet};

use super::{not_won, won};
use crate::book::BookEntry;
use crate::lookahead::{Lookahead, LookaheadTable};
use crate::solver::{Goal, Searcher, Solver};
use crate::{Bounds, Cell, Player, Position, Rules, Score};

/// The lookahead's nodes for a position with up to [`FEW_EMPTY_CELLS`]. They double for every two cells more.
const LOOKAHEAD_NODES: u64 = 2_000;
const FEW_EMPTY_CELLS: u8 = 38;
const MOST_DOUBLINGS: u8 = 8;
/// How far a move that work has gone into may fall behind another, in thousandths of an estimate, before it is left.
const HYSTERESIS: i32 = 150;
/// A brief try has the nodes of a full one divided by this. The winner's positions get no more, as the solver may not
/// guess their move.
const BRIEF_TRY_DIVISOR: u64 = 30;
/// A position's *value* is the winner's prospect there. A guess lies between minus this and this.
const BEST_GUESS: i32 = 1000;
/// The values of positions that are settled.
const WON: i32 = 10 * BEST_GUESS;
const NOT_WON: i32 = -WON;

/// A position that has had its try.
struct Node {
    /// For the winner: [`WON`], [`NOT_WON`], or the value of the mover's best move.
    value: i32,
    /// Until it is settled, each move with the first guess at its value.
    moves: Vec<(Cell, i32)>,
}

/// How full tries have fared in positions of one kind. Where they keep failing, only one in seventeen is made.
#[derive(Default)]
struct TryHistory {
    /// A success adds [`Self::TRY`], a failure takes as much away, and a try that is left out adds 1.
    credit: i32,
}

impl TryHistory {
    const TRY: i32 = 16;
    const LEAST_CREDIT: i32 = -3 * Self::TRY;
    const MOST_CREDIT: i32 = 20 * Self::TRY;

    fn allows_try(&mut self) -> bool {
        if self.credit > Self::LEAST_CREDIT {
            return true;
        }
        self.credit += 1;
        false
    }

    fn note(&mut self, succeeded: bool) {
        let change = if succeeded { Self::TRY } else { -Self::TRY };
        self.credit = (self.credit + change).min(Self::MOST_CREDIT);
    }
}

/// One thread's proofs of wins. It remembers the positions that they share.
pub struct WinProver {
    solver: Solver,
    searcher: Searcher,
    table: LookaheadTable,
    try_nodes: u64,
    nodes: HashMap<Position, Node>,
    /// By the defender's ply and band of value.
    histories: HashMap<(u8, u32), TryHistory>,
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
            histories: HashMap::new(),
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
        let value = self.nodes[&position.canonical().0].value;
        matches!(value, WON | NOT_WON).then_some(value == WON)
    }

    /// Like [`step`](Self::step), for a position that needs an entry however easy its win is to prove.
    ///
    /// A try asks only who wins. Perfect seeks quick wins first, so even an easy win can be a gap in a proof.
    pub fn step_in_gap(
        &mut self,
        gap: &Position,
        entries: &mut Vec<(Position, BookEntry)>,
    ) -> Option<bool> {
        let is_first_try = !self.nodes.contains_key(&gap.canonical().0);
        let wins = self.step(gap, entries);
        if is_first_try && wins == Some(true) {
            let by = self.searcher.winning_move(gap);
            entries.push((*gap, BookEntry::new(won(gap), by)));
        }
        wins
    }

    /// Follows the best moves to a position that has had no try, and brings the values on the way up to date.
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
        } else if let Some((cell, value)) = self.best_move(position, is_winners) {
            self.advance(
                &position.after_unchecked(cell).canonical().0,
                winner,
                value,
                entries,
            );
            let (cell, value) = self
                .best_move(position, is_winners)
                .expect("it still has its moves");
            let node = self.nodes.get_mut(position).expect("it has had its try");
            node.value = value;
            if matches!(value, WON | NOT_WON) {
                node.moves = Vec::new();
                if is_winners {
                    let entry = match value {
                        WON => BookEntry::new(won(position), Some(cell)),
                        _ => BookEntry::new(not_won(position), None),
                    };
                    entries.push((*position, entry));
                }
            }
        }
    }

    /// The mover's best move as things stand, with its value, unless the position is settled.
    fn best_move(&self, position: &Position, is_winners: bool) -> Option<(Cell, i32)> {
        let latest = self.nodes[position].moves.iter().map(|&(cell, guess)| {
            let known = self
                .nodes
                .get(&position.after_unchecked(cell).canonical().0);
            let (value, bonus) = match known {
                Some(node) => (node.value, HYSTERESIS),
                None => (guess, 0),
            };
            let order = if is_winners { -value - bonus } else { value };
            (order, cell, value)
        });
        latest
            .min_by_key(|&(order, ..)| order)
            .map(|(_, cell, value)| (cell, value))
    }

    fn try_once(&mut self, position: &Position, is_winners: bool, guess: i32) -> Node {
        if let Some(is_won) = self.solve(position, is_winners, guess) {
            return Node {
                value: if is_won { WON } else { NOT_WON },
                moves: Vec::new(),
            };
        }
        let mut moves = guesses(position, &mut self.table);
        if !is_winners {
            moves.iter_mut().for_each(|(_, guess)| *guess = -*guess);
        }
        Node {
            value: moves[0].1,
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
        let band = (BEST_GUESS + 1 - guess).ilog2();
        let history = self.histories.entry((position.ply(), band)).or_default();
        let is_full = !is_winners && history.allows_try();
        let budget = if is_full {
            self.try_nodes
        } else {
            self.try_nodes / BRIEF_TRY_DIVISOR
        };
        let (reaches, _) = self
            .searcher
            .reaches(position, beta, &mut |nodes| nodes >= budget);
        if is_full {
            history.note(reaches.is_some());
        }
        reaches.map(|reaches| reaches == is_winners)
    }
}

/// Every move with the lookahead's estimate for the mover, best first.
fn guesses(position: &Position, table: &mut LookaheadTable) -> Vec<(Cell, i32)> {
    let mut lookahead = Lookahead::new(position);
    let empty = position.empty_cells();
    let budget = LOOKAHEAD_NODES << (empty.saturating_sub(FEW_EMPTY_CELLS) / 2).min(MOST_DOUBLINGS);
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
