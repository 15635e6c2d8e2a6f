//! The cells that claimeven gives each player, for those who explain it and do not search.

use super::{expand, follow_up};
use crate::game::{Cells, Spot};
use crate::solver::geometry::Geometry;
use crate::word::{Bits, U256};
use crate::{Cell, Position};

/// How the empty cells fall if the player who has just moved, the follower, only ever answers.
pub(crate) struct Pairing {
    /// Every cell that the mover might get.
    pub mover: Cells,
    /// The cells that the follower is sure of, if the game lasts.
    pub follower: Cells,
    /// The playable cells that are in no pair, and answer each other.
    pub singles: Cells,
}

impl Pairing {
    /// The pairing under rules that [have row parity](crate::Rules::has_row_parity). With an odd number of empty
    /// cells it needs a `top`: a threat of the follower's on a lower cell, from which its column is paired down.
    pub fn of(position: &Position, top: Option<Cell>) -> Self {
        let geometry = Geometry::<U256, false>::new(position.rules());
        let bit = |cell| U256::bit(geometry.index(cell));
        let cells = |bits: U256| {
            bits.indices()
                .map(|index| Spot::from(geometry.cell(index)))
                .collect()
        };
        let [_, _, empty] = geometry.cells(position);
        let threats = position.threats(position.mover().opponent());
        let threats = threats
            .into_iter()
            .fold(U256::ZERO, |all, threat| all | bit(threat));

        let upper_rows = follow_up::upper_rows(&geometry, top.map_or(U256::ZERO, bit));
        let playable = expand::playable(&geometry, empty);
        let shares =
            follow_up::shares_by_pairs(&geometry, empty, threats, upper_rows & empty & !playable);
        Self {
            mover: cells(shares.mover),
            follower: cells(shares.follower),
            singles: cells(upper_rows & playable),
        }
    }
}
