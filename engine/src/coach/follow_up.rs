//! The solver's follow-up proof, as a plan that a person can play: answer every move in the same column.
//!
//! The player who has just moved pairs each column's empty cells from the top down, and so gets the upper cell of every
//! pair. A column with an odd number has a *loose* cell at its foot. Loose cells are even in number and answer each
//! other, and any of them may go to the opponent. If the empty cells are odd in number, one column is paired from a
//! threat of the player's down instead. No column is played beyond a threat on one of the player's cells.

use super::language::MOST_NAMED;
use super::shapes::open_lines;
use crate::game::{Cells, Spot};
use crate::solver::Pairing;
use crate::{Cell, Position};

/// A way of answering that leaves the opponent no line.
pub(super) struct Plan {
    pub prize: Prize,
    pub loose: Vec<Cell>,
    /// The rows that fall to the player: `odd`, `even`, or `mixed` if the columns differ.
    pub rows: &'static str,
}

/// What the player is sure of, unless they win sooner.
pub(super) enum Prize {
    /// A cell that completes a line already.
    Threat(Cell),
    /// The line between these ends.
    Line([Cell; 2]),
    Draw,
}

/// The plan of the player who has just moved, if there is one with few enough loose cells to name.
pub(super) fn plan(position: &Position) -> Option<Plan> {
    let rules = position.rules();
    if !rules.has_row_parity() || position.is_over() {
        return None;
    }
    let threats = position.threats(position.mover().opponent());
    if position.plies_left().is_multiple_of(2) {
        return paired(position, &threats, None);
    }
    let mends = |threat: &&Cell| {
        (rules.height() - threat.row()) % 2 == 1 && !position.is_playable(**threat)
    };
    threats
        .iter()
        .filter(mends)
        .find_map(|&threat| paired(position, &threats, Some(threat)))
}

/// `top` is the threat that its column is paired from.
fn paired(position: &Position, threats: &[Cell], top: Option<Cell>) -> Option<Plan> {
    let rules = position.rules();
    let player = position.mover().opponent();
    let Pairing {
        mover: theirs,
        follower: mine,
        singles,
    } = Pairing::of(position, top);
    let loose = singles.to_vec();
    let line_of = |player, share: Cells| {
        let falls_to = |cell| position.holds(player, cell) || share.contains(Spot::from(cell));
        open_lines(position, player).find(|line| line.cells().all(falls_to))
    };
    if loose.len() > MOST_NAMED || line_of(player.opponent(), theirs).is_some() {
        return None;
    }
    let prize = match threats.iter().find(|&&threat| mine.contains(threat.into())) {
        Some(&threat) => Prize::Threat(threat),
        None => line_of(player, mine).map_or(Prize::Draw, |line| Prize::Line(line.ends())),
    };
    let rows = if top.is_some() {
        "mixed"
    } else {
        parity(rules.height())
    };
    Some(Plan { prize, loose, rows })
}

/// `odd` or `even`.
pub(super) fn parity(row: u8) -> &'static str {
    if row.is_multiple_of(2) { "even" } else { "odd" }
}
