//! What a level has to hand when it is to move.

use fastrand::Rng;

use super::Choice;
use crate::game::{Board, scatter};
use crate::lookahead::{Lookahead, Plan};
use crate::solver::GameOver;
use crate::{Cell, Position};

/// How a level searches. It plays any move within the plan's margin of the best, the better ones more often.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub plan: Plan,
    /// The budget, in nodes of the Standard board.
    pub work: u64,
    /// Without gravity, where the search skips moves, as much work again goes into not losing within so many plies.
    pub safe_for: Option<u8>,
}

pub(super) struct Chooser<'a> {
    pub position: &'a Position,
    pub board: Board,
    /// Draw only numbers of a fixed width from it: a `usize` would differ between platforms.
    pub rng: Rng,
}

impl<'a> Chooser<'a> {
    pub fn new(position: &'a Position, seed: u32) -> Result<Self, GameOver> {
        if position.is_over() {
            return Err(GameOver);
        }
        let board = Board::new(position);
        let rng = Rng::with_seed(scatter(board.hash().wrapping_add(scatter(seed.into()))));
        Ok(Self {
            position,
            board,
            rng,
        })
    }

    /// True so many times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.rng.u32(..100) < percent
    }

    /// One of the cells, each as likely as its weight.
    pub fn draw(&mut self, cells: &[Cell], weight: impl Fn(&Board, Cell) -> u64) -> Option<Choice> {
        let weighted: Vec<_> = cells
            .iter()
            .map(|&cell| (cell, weight(&self.board, cell)))
            .collect();
        Some(Choice {
            cell: self.pick(weighted.into_iter())?,
            nodes: cells.len() as u64,
        })
    }

    /// One of the cells, each as likely as the weight that it comes with.
    pub fn pick(
        &mut self,
        mut weighted: impl Iterator<Item = (Cell, u64)> + Clone,
    ) -> Option<Cell> {
        let total: u64 = weighted.clone().map(|(_, weight)| weight).sum();
        let ticket = self.rng.u64(..total.max(1));
        let mut passed = 0;
        let (cell, _) = weighted.find(|(_, weight)| {
            passed += weight;
            passed > ticket
        })?;
        Some(cell)
    }

    pub fn search(mut self, style: Style) -> Option<Choice> {
        let mut lookahead = Lookahead::of_board(self.position, &self.board);
        let mut nodes = lookahead.moves().len() as u64;
        let mut safe = None;
        if lookahead.has_choice() {
            nodes += lookahead.work(style.plan, self.board, style.work);
            lookahead.nudge(|| self.rng.i32(0..style.plan.margin));
            if let Some(plies) = style.safe_for.filter(|_| !self.position.rules().gravity()) {
                let (cell, visited) = lookahead.first_safe_move(plies, style.work);
                safe = cell;
                nodes += visited;
            }
        }
        Some(Choice {
            cell: safe.or(lookahead.moves().first().map(|&(cell, _)| cell))?,
            nodes,
        })
    }
}
