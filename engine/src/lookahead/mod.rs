//! A depth-limited search with an evaluation, for any rules. It guesses where no proof fits, and drives the levels.
//!
//! ```
//! use fourcast_engine::lookahead::{Lookahead, LookaheadTable};
//! use fourcast_engine::notation::Setup;
//! use fourcast_engine::{Bounds, Rules};
//!
//! let game = Setup::of_moves("4455").read(Rules::LARGE)?;
//! let mut lookahead = Lookahead::new(game.position());
//! lookahead.deepen(&mut LookaheadTable::new(), &mut |nodes| nodes > 10_000);
//! assert_eq!(lookahead.estimate(Bounds::widest(game.position())).unwrap().value(), 1.0);
//! # Ok::<(), fourcast_engine::notation::ReadError>(())
//! ```

mod ranking;
mod search;
mod table;
mod value;

use std::cmp::Reverse;

use search::{Search, Stopped};
pub(crate) use search::{judged_cost, node_cost};
pub use table::LookaheadTable;
pub use value::Estimate;
pub(crate) use value::Value;

use crate::game::Board;
use crate::network::Network;
use crate::{Cell, Position};

/// How far and how widely a [`Lookahead`] is deepened.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    /// The last depth. With gravity, a depth of n sees every win and loss within n + 2 discs.
    pub depth: u8,
    /// Up to this depth, every move gets its own value.
    pub full_depth: u8,
    /// Beyond it, a move this far behind the best gets only a ceiling, which is much cheaper.
    pub margin: i32,
    /// How many of the best moves so far are searched at each depth.
    pub breadth: usize,
}

impl Plan {
    /// For answers, which show an estimate for every move.
    const ANSWER: Self = Self {
        depth: 40,
        full_depth: 4,
        margin: 40,
        breadth: 48,
    };
}

/// The lookahead's opinion of a position's moves. It starts as a first guess and can be deepened in slices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lookahead {
    position: Position,
    /// Every legal move, best first, by all that has been searched.
    moves: Vec<(Cell, Value)>,
    /// Every legal move, best first, as of the last depth that was finished.
    settled: Vec<(Cell, Value)>,
    /// The values of the first few of those at the next depth.
    pending: Vec<Value>,
    depth: u8,
    /// Whether the guesses are a network's.
    is_learned: bool,
}

impl Lookahead {
    /// A first guess that takes microseconds. It sees a win, a needed block and a move under a threat.
    pub fn new(position: &Position) -> Self {
        let board = Board::new(position);
        let mut lookahead = Self::of_board(position, &board);
        if let Some(network) = Network::embedded_for(position.rules()) {
            let plan = Plan {
                depth: 1,
                ..Plan::ANSWER
            };
            lookahead.search(
                plan,
                board,
                Some(network),
                &mut LookaheadTable::for_nodes(0),
                &mut |_| false,
            );
        }
        lookahead
    }

    pub(crate) fn of_board(position: &Position, board: &Board) -> Self {
        let rules = position.rules();
        let ply = position.ply();

        let mut moves: Vec<_> = position
            .legal_moves()
            .into_iter()
            .map(|cell| (cell, board.urgency(cell.into())))
            .collect();
        moves.sort_unstable_by(|a, b| b.1.cmp(&a.1).then_with(|| rules.tie_order(a.0, b.0)));

        let wins = board.wins(position.mover());
        let self_defeats = board.self_defeats();
        let now = Value::guess(board.judge());
        let most_urgent = moves.first().map_or(0, |&(_, urgency)| urgency);
        let judge = |(cell, urgency): (Cell, i32)| {
            let spot = cell.into();
            let value = if wins.contains(spot) {
                Value::win(ply + 1)
            } else if self_defeats.contains(spot) {
                -Value::win(ply + 1)
            } else if board.lets_opponent_win(spot) {
                -Value::win(ply + 2)
            } else {
                now.nudged(urgency - most_urgent)
            };
            (cell, value)
        };
        let moves = sorted(moves.into_iter().map(judge));
        Self {
            position: *position,
            settled: moves.clone(),
            moves,
            pending: Vec::new(),
            depth: 0,
            is_learned: false,
        }
    }

    /// Searches on until it [is finished](Self::is_finished) or `stop` says so, and returns the nodes that it visited.
    ///
    /// `stop` is given the nodes so far in this call, about every 100 µs. The next call goes on from there.
    pub fn deepen(&mut self, table: &mut LookaheadTable, stop: &mut dyn FnMut(u64) -> bool) -> u64 {
        let network = table.network(self.position.rules());
        // Without gravity, a search tells the inner cells of a nearly empty board apart only by chance. So it keeps to
        // the first few, which are those nearest the middle and the one disc.
        let plan = match (self.position.rules().gravity(), self.position.ply()) {
            (false, ply @ ..2) => Plan {
                breadth: 1 + 8 * usize::from(ply),
                ..Plan::ANSWER
            },
            _ => Plan::ANSWER,
        };
        self.search(
            plan,
            Board::new(&self.position),
            network.as_ref(),
            table,
            stop,
        )
    }

    /// Deepens for a fixed amount of work, counted in Standard's nodes, with a table of its own. So the result depends
    /// on the arguments alone.
    pub(crate) fn work(&mut self, plan: Plan, board: Board, work: u64) -> u64 {
        self.work_with(None, plan, board, work)
    }

    /// Like [`work`](Self::work), with the embedded network, where the rules have one.
    pub(crate) fn work_learned(&mut self, plan: Plan, board: Board, work: u64) -> u64 {
        self.work_with(
            Network::embedded_for(self.position.rules()),
            plan,
            board,
            work,
        )
    }

    fn work_with(&mut self, network: Option<&Network>, plan: Plan, board: Board, work: u64) -> u64 {
        let budget = work / judged_cost(self.position.rules(), network);
        self.search(
            plan,
            board,
            network,
            &mut LookaheadTable::for_nodes(budget),
            &mut |nodes| nodes >= budget,
        )
    }

    /// The first of the moves that is not found to lose within `plies` discs, with the nodes visited. Without gravity
    /// this tries many more of the opponent's moves than deepening does.
    pub(crate) fn first_safe_move(&self, plies: u8, work: u64) -> (Option<Cell>, u64) {
        let budget = work / node_cost(self.position.rules());
        let mut table = LookaheadTable::for_nodes(budget);
        let mut stop = |nodes| nodes >= budget;
        let mut search = Search::new(Board::new(&self.position), None, &mut table, &mut stop);
        let loss = -Value::win(self.position.ply() + plies);
        let is_safe = |&&(cell, value): &&(Cell, Value)| {
            value.is_win()
                || value > loss
                    && search
                        .value_of(cell.into(), plies - 3, loss, loss.next())
                        .map_or(true, |it| it > loss)
        };
        (
            self.moves.iter().find(is_safe).map(|&(cell, _)| cell),
            search.nodes(),
        )
    }

    /// Whether deepening it further would change nothing.
    pub fn is_finished(&self) -> bool {
        let ply = self.position.ply();

        let Some(&(_, best)) = self.settled.first() else {
            return true;
        };
        let is_soonest_end = best
            .last_disc()
            .is_some_and(|disc| disc - ply <= self.depth + 2);
        is_soonest_end || self.depth >= Plan::ANSWER.depth.min(self.position.plies_left())
    }

    /// How many moves ahead it has looked, not counting forced ones.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    /// Every legal move with its value, best first.
    pub(crate) fn moves(&self) -> &[(Cell, Value)] {
        &self.moves
    }

    /// Whether more than one move is worth a search.
    pub(crate) fn has_choice(&self) -> bool {
        self.moves.get(1).is_some_and(|(_, value)| !value.is_loss())
    }

    /// Moves each guess by an amount of its own, so that near-equal moves change places.
    pub(crate) fn nudge(&mut self, mut amount: impl FnMut() -> i32) {
        self.moves = sorted(
            self.moves
                .iter()
                .map(|&(cell, value)| (cell, value.nudged(amount()))),
        );
    }

    fn search(
        &mut self,
        plan: Plan,
        board: Board,
        network: Option<&Network>,
        table: &mut LookaheadTable,
        stop: &mut dyn FnMut(u64) -> bool,
    ) -> u64 {
        self.is_learned = network.is_some();
        let mut search = Search::new(board, network, table, stop);
        while self.depth < plan.depth && !self.is_finished() {
            if self.search_moves(plan, &mut search).is_err() {
                // A move that is still to be searched may have only a ceiling, which can hide a quick loss. So it stays
                // a whole margin behind, where no level will choose it.
                if let Some(&best) = self.pending.iter().max().filter(|best| !best.is_loss()) {
                    self.publish(best.nudged(-plan.margin));
                }
                break;
            }
            self.publish(
                self.pending
                    .iter()
                    .min()
                    .map_or(Value::HIGHEST, |worst| worst.nudged(-plan.margin)),
            );
            self.settled.clone_from(&self.moves);
            self.pending.clear();
            self.depth += 1;
        }
        search.nodes()
    }

    /// Goes on filling `pending`.
    fn search_moves(&mut self, plan: Plan, search: &mut Search) -> Result<(), Stopped> {
        for &(cell, earlier) in self
            .settled
            .iter()
            .take(plan.breadth)
            .skip(self.pending.len())
        {
            let best = self
                .pending
                .iter()
                .max()
                .filter(|_| self.depth >= plan.full_depth);
            let floor = best.map_or(-Value::HIGHEST, |best| best.nudged(-plan.margin));
            let ends_the_game = earlier.last_disc() == Some(self.position.ply() + 1);
            let value = match ends_the_game || earlier.is_loss() && earlier <= floor {
                true => earlier,
                false => search.value_of(cell.into(), self.depth, floor, Value::HIGHEST)?,
            };
            // At or below the floor it is only a ceiling, and the earlier value may be the better guess.
            self.pending.push(if value <= floor {
                value.min(earlier)
            } else {
                value
            });
        }
        Ok(())
    }

    /// Sets `moves` to the pending values, and to the settled ones under a ceiling where there are none.
    fn publish(&mut self, ceiling: Value) {
        let mut pending = self.pending.iter().copied();
        let latest = |earlier: Value| pending.next().unwrap_or(earlier.min(ceiling));
        let values = self.settled.iter().map(|&(_, earlier)| earlier).map(latest);
        self.moves = sorted(self.settled.iter().map(|&(cell, _)| cell).zip(values));
    }
}

/// Best first. The sort is stable, so a move keeps its place ahead of one whose ceiling equals its value, and when
/// every move loses at once a block still comes first.
fn sorted(moves: impl Iterator<Item = (Cell, Value)>) -> Vec<(Cell, Value)> {
    let mut moves: Vec<_> = moves.collect();
    moves.sort_by_key(|&(_, value)| Reverse(value));
    moves
}
