//! The network's say in the order of moves, high in the tree, where a good first move repays its cost.

use super::order;
use crate::game::{Board, Played};
use crate::network::layers::ONE;
use crate::network::{Network, inputs};
use crate::{Cell, Player, Rules};

/// Beyond these log-odds a move just looks won or lost, and the usual order is better at finding the short proof.
const DECIDED: i32 = ONE * 5 / 4;
/// The merit that a unit of the log-odds is worth.
const WEIGHT: i32 = 12;

pub(super) struct Guide {
    network: &'static Network,
    board: Board,
    played: Vec<Played>,
    inputs: Vec<u16>,
}

impl Guide {
    /// A guide with an empty board, if a network is embedded for the rules.
    pub fn of(rules: Rules) -> Option<Self> {
        let network = Network::embedded_for(rules)?;
        Some(Self {
            network,
            board: Board::without_discs(rules),
            played: Vec::new(),
            inputs: Vec::new(),
        })
    }

    /// Replaces the discs on its board. Those of a column must come from the bottom up.
    pub fn set_up(&mut self, discs: impl Iterator<Item = (Cell, Player)>) {
        self.played
            .drain(..)
            .rev()
            .for_each(|played| self.board.undo(played));
        self.played
            .extend(discs.map(|(cell, player)| self.board.play_as(player, cell.into())));
    }

    /// The move's rank, raised or lowered by what the network makes of it.
    pub fn rerank(&mut self, cell: Cell, rank: u16) -> u16 {
        let played = self.board.play(cell.into());
        let odds = -self.network.log_odds(
            inputs::of_board(&self.board, &mut self.inputs),
            self.board.mover(),
        );
        self.board.undo(played);
        order::with_bonus(rank, WEIGHT * odds.clamp(-DECIDED, DECIDED))
    }
}
