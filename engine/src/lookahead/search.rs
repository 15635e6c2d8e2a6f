//! Alpha-beta search to a fixed depth.

use std::cmp::Reverse;

use super::table::{Bound, LookaheadTable, TableEntry};
use super::value::Value;
use crate::Rules;
use crate::game::variant::{Choices, Soonest};
use crate::game::{Board, Cells, Spot};
use crate::network::{Network, inputs};

/// The most moves that are tried in one position: enough for every cell of 7×6.
const WIDEST: usize = 48;
/// Without gravity, the moves that are tried just above the leaves. Each further depth tries one more.
const NARROWEST: usize = 6;
/// How many units of work pass between two calls of `stop`: about 100 µs.
const POLL: u64 = 1024;

/// The caller asked the search to stop.
pub(super) struct Stopped;

/// Roughly what a node costs under these rules, where one of Standard's costs 1.
pub(crate) fn node_cost(rules: Rules) -> u64 {
    (u64::from(rules.most_moves()) * u64::from(rules.connect())).div_ceil(48)
}

/// Like [`node_cost`], where a network may judge the leaves.
pub(crate) fn judged_cost(rules: Rules, network: Option<&Network>) -> u64 {
    node_cost(rules) * if network.is_some() { 3 } else { 1 }
}

pub(super) struct Search<'a> {
    board: Board,
    /// How soon a game can end after a move that is worth a search.
    soonest: Soonest,
    /// What judges the leaves, in place of the evaluation by lines and threats.
    network: Option<&'a Network>,
    inputs: Vec<u16>,
    table: &'a mut LookaheadTable,
    stop: &'a mut dyn FnMut(u64) -> bool,
    /// The moves of every node on the current path, each with its urgency.
    moves: Vec<(i32, Spot)>,
    nodes: u64,
    next_poll: u64,
}

impl<'a> Search<'a> {
    pub fn new(
        board: Board,
        network: Option<&'a Network>,
        table: &'a mut LookaheadTable,
        stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        Self {
            soonest: board.rules().variant().soonest_end_after_choice(),
            board,
            network,
            inputs: Vec::new(),
            table,
            stop,
            moves: Vec::new(),
            nodes: 0,
            next_poll: 0,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The value of a move that does not win at once, if that lies between `alpha` and `beta`. Otherwise a bound on
    /// it, at or beyond the one that it passes. A `depth` of n sees every win and loss within n + 3 discs, this one
    /// included.
    pub fn value_of(
        &mut self,
        spot: Spot,
        depth: u8,
        alpha: Value,
        beta: Value,
    ) -> Result<Value, Stopped> {
        let played = self.board.play(spot);
        let value = self.value(depth, -beta, -alpha);
        self.board.undo(played);
        Ok(-value?)
    }

    fn value(&mut self, depth: u8, alpha: Value, beta: Value) -> Result<Value, Stopped> {
        self.count_node()?;
        let board = &self.board;
        let ply = board.ply();

        // The game ends here or with the next two discs. Otherwise, moves that lose at once need no search.
        let safe = match board.choices() {
            Choices::Among(moves) => moves,
            // A forced move adds no branches, so it costs no depth.
            Choices::Forced(spot) => return self.value_of(spot, depth, alpha, beta),
            Choices::WinsIn(plies) => return Ok(Value::win(ply + plies)),
            Choices::LosesIn(plies) => return Ok(-Value::win(ply + plies)),
            Choices::Draw => return Ok(Value::DRAW),
        };
        // A game that goes on with a full board lets the mover claim a draw.
        let claim = if board.playable().is_empty() {
            Value::DRAW
        } else {
            -Value::HIGHEST
        };
        if depth == 0 {
            let guess = match self.network {
                Some(network) => Value::of_log_odds(
                    network.log_odds(inputs::of_board(board, &mut self.inputs), board.mover()),
                ),
                None => Value::guess(board.judge()),
            };
            return Ok(guess.max(claim));
        }

        // The window may lie beyond the soonest win or loss that is still possible.
        let most = Value::win(ply + self.soonest.win);
        let least = claim.max(-Value::win(ply + self.soonest.loss));
        if most <= alpha || least >= beta {
            return Ok(if most <= alpha { most } else { least });
        }

        // An earlier search, at least as deep, may have settled it.
        let known = self.table.get(board.hash());
        if let Some(TableEntry { value, bound, .. }) = known.filter(|entry| entry.depth >= depth)
            && (bound != Bound::AtMost && value >= beta.min(most)
                || bound != Bound::AtLeast && value <= alpha
                || bound == Bound::Exact)
        {
            return Ok(value);
        }

        let (value, best) = self.best_of(
            safe,
            known.map(|entry| entry.best),
            depth,
            alpha,
            beta.min(most),
        )?;
        let value = value.max(claim);
        let bound = match value {
            _ if value <= alpha => Bound::AtMost,
            _ if value >= beta => Bound::AtLeast,
            _ => Bound::Exact,
        };
        self.table.put(
            self.board.hash(),
            TableEntry {
                value,
                bound,
                depth,
                best,
            },
        );
        Ok(value)
    }

    /// Tries the moves, `favourite` first and the rest by urgency, until one reaches `beta`.
    fn best_of(
        &mut self,
        moves: Cells,
        favourite: Option<Spot>,
        depth: u8,
        mut alpha: Value,
        beta: Value,
    ) -> Result<(Value, Spot), Stopped> {
        let board = &self.board;
        let start = self.moves.len();
        let urgency = |spot| {
            if Some(spot) == favourite {
                i32::MAX
            } else {
                board.urgency(spot)
            }
        };
        self.moves
            .extend(moves.spots().map(|spot| (urgency(spot), spot)));
        let beam = self.beam(depth, alpha);

        let mut best = (-Value::HIGHEST, Spot::default());
        for tried in 0..WIDEST.min(self.moves.len() - start) {
            if best.0 >= beta || tried >= beam && !best.0.is_loss() {
                break;
            }
            let spot = take_most_urgent(&mut self.moves[start + tried..]);
            // After the first move it is enough to show that each other is no better, which a null window does cheaply.
            let mut value = self.value_of(
                spot,
                depth - 1,
                alpha,
                if tried == 0 { beta } else { alpha.next() },
            )?;
            if tried > 0 && value > alpha && value < beta {
                value = self.value_of(spot, depth - 1, alpha, beta)?;
            }
            if value > best.0 {
                best = (value, spot);
                alpha = alpha.max(value);
            }
        }
        self.moves.truncate(start);
        Ok(best)
    }

    /// How many of the most urgent moves to try, unless they all lose.
    fn beam(&self, depth: u8, alpha: Value) -> usize {
        // When only a win will do, a quiet move anywhere may start it. The fork that ends it is always urgent.
        let win_with_third_move = Value::win(self.board.ply() + 5);
        let seeks_slow_win = alpha.is_win() && alpha < win_with_third_move;
        if self.board.rules().gravity() || seeks_slow_win && depth > 1 {
            WIDEST
        } else {
            NARROWEST + usize::from(depth)
        }
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_poll {
            self.next_poll += POLL / judged_cost(self.board.rules(), self.network);
            if (self.stop)(self.nodes) {
                return Err(Stopped);
            }
        }
        self.nodes += 1;
        Ok(())
    }
}

/// Swaps the most urgent move to the front. Most nodes end after a move or two, so sorting them all would be wasted.
fn take_most_urgent(moves: &mut [(i32, Spot)]) -> Spot {
    let place = (0..moves.len())
        .min_by_key(|&place| Reverse(moves[place].0))
        .unwrap_or(0);
    moves.swap(0, place);
    moves[0].1
}
