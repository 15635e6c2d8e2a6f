//! Finds a mark that usually means an empty cell, but here may be a player's: 0 against 1, or `-` against `+`.
//!
//! Later in a game the counts would give such a grid away. Its first discs would be lost unnoticed.

use std::fmt;

use super::{Reading, discs};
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
    let (empties, players): (Vec<_>, Vec<_>) = discs::group(cells.iter().copied())
        .into_iter()
        .partition(|side| reading.is_empty(side.mark));
    if reading.empty.is_some() || players.len() >= 2 {
        return Vec::new();
    }
    let width = usize::from(reading.rules.width());
    let is_short = cells.len() < reading.rules.area().into();
    let is_ragged = cells
        .chunk_by(|a, b| a.0.column() == b.0.column())
        .any(|stack| stack.len() * width != cells.len());
    empties
        .iter()
        .rev()
        .filter(|side| matches!(side.mark, "0" | "-"))
        .filter_map(|side| {
            let other = empties
                .iter()
                .map(|other| other.mark)
                .find(|&other| other != side.mark);
            let takes_turns = side
                .cells
                .len()
                .abs_diff(players.first().map_or(0, |player| player.cells.len()))
                <= 1;
            // Players 0 and 1 are so common that a 0 is doubted whatever the counts are.
            let is_doubtful = side.mark == "0" && (other.is_some() || is_ragged)
                || takes_turns && (other.is_some() || is_short);
            is_doubtful.then(|| Doubt {
                mark: side.mark,
                cell: side.cells[0],
                other,
            })
        })
        .collect()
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
