//! Finds a mark that usually means an empty cell, but here may be a player's: 0 against 1, or `-` against `+`.
//!
//! Later in a game the counts would give such a grid away. Its first discs would be lost unnoticed.

use std::fmt;

use super::Reading;
use super::sides::{self, Side};
use crate::Cell;
use crate::notation::text::quote;

pub(super) struct Doubt<'a> {
    pub mark: &'a str,
    cell: Cell,
    /// The mark of the other empty cells. Without one, the columns stop short.
    other: Option<&'a str>,
}

/// The marks in doubt, the rarest first. `cells` is sorted by column.
pub(super) fn find<'a>(cells: &[(Cell, &'a str)], reading: &Reading) -> Vec<Doubt<'a>> {
    let (empties, players): (Vec<_>, Vec<_>) = sides::group(cells)
        .into_iter()
        .partition(|side| reading.is_empty(side.mark));
    let has_both_players = players.len() >= 2;
    if reading.empty.is_some() || has_both_players {
        return Vec::new();
    }
    let width = usize::from(reading.rules.width());
    let is_short = cells.len() < reading.usable_cells();
    let is_ragged = is_short
        && cells
            .chunk_by(|a, b| a.0.column() == b.0.column())
            .any(|stack| stack.len() * width != cells.len());
    let opposing_discs = players.first().map_or(0, |player| player.cells.len());

    let doubt = |side: &Side<'a>| {
        let mut marks = empties.iter().map(|other| other.mark);
        let other = marks.find(|&other| other != side.mark);
        let takes_turns = side.cells.len().abs_diff(opposing_discs) <= 1;
        let has_possible_count = takes_turns || !reading.rules.discs_stay();
        let could_be_player = has_possible_count && (other.is_some() || is_short);
        let is_doubtful = match side.mark {
            // Players 0 and 1 are so common that a 0 is doubted whatever the counts are.
            "0" => could_be_player || other.is_some() || is_ragged,
            "-" => could_be_player,
            _ => false,
        };
        is_doubtful.then(|| Doubt {
            mark: side.mark,
            cell: side.cells[0],
            other,
        })
    };
    empties.iter().rev().filter_map(doubt).collect()
}

impl fmt::Display for Doubt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Cell {} has {}, which may be a disc, since ",
            self.cell,
            quote(self.mark)
        )?;
        match self.other {
            Some("") => f.write_str("other empty cells are blank or null")?,
            Some(other) => write!(f, "other empty cells have {}", quote(other))?,
            None => f.write_str("the columns stop short of the top")?,
        }
        f.write_str(". `empty` says which one mark is not a disc.")
    }
}
