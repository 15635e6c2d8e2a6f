//! Sorts a grid's discs by their marks into two sides.

use std::cmp::Reverse;

use super::Reading;
use crate::Cell;
use crate::notation::text::quote;
use crate::notation::{ErrorCode, ReadError};
use crate::prose::counted;

/// The longest mark in bytes, since answers repeat the marks.
pub(super) const LONGEST_MARK: usize = 100;
/// A grid has two players' marks and an empty cell's.
pub(super) const MARKS_IN_A_GRID: usize = 3;

/// With filled sides, this cell shows which mark is the first player's.
pub(super) const FIRST_PLAYERS_CORNER: Cell = Cell::new(1, 1);

/// A mark and the cells that have it, by column and then row.
#[derive(Clone, Default)]
pub(super) struct Side<'a> {
    pub mark: &'a str,
    pub cells: Vec<Cell>,
}

/// The cells by their mark, the commonest mark first.
pub(super) fn group<'a>(cells: &[(Cell, &'a str)]) -> Vec<Side<'a>> {
    let mut sides: Vec<Side> = Vec::new();
    for &(cell, mark) in cells {
        match sides.iter_mut().find(|side| side.mark == mark) {
            Some(side) => side.cells.push(cell),
            None => sides.push(Side {
                mark,
                cells: vec![cell],
            }),
        }
    }
    sides.sort_by_key(|side| Reverse(side.cells.len()));
    sides
}

/// The two players' discs, the more numerous first. A player with no disc has a blank mark.
pub(super) fn two_sides<'a>(
    cells: &[(Cell, &'a str)],
    reading: &Reading,
) -> Result<[Side<'a>; 2], ReadError> {
    let mut sides = group(cells);
    sides.retain(|side| !reading.is_empty(side.mark));
    if let Some(detail) = fault_in_marks(&sides, reading) {
        return Err(reading.refuse(ErrorCode::UnreadableBoard, detail));
    }
    let mut sides = sides.into_iter();
    Ok(std::array::from_fn(|_| sides.next().unwrap_or_default()))
}

fn fault_in_marks(sides: &[Side], reading: &Reading) -> Option<String> {
    let empty = match reading.empty {
        Some(empty) => quote(empty),
        None => r#"".", "0", "-", "_" or a blank"#.to_owned(),
    };
    if let Some(side) = sides.iter().find(|side| side.mark.is_empty()) {
        return Some(format!(
            "Cell {} is blank, but `empty` says that an empty cell is {empty}.",
            side.cells[0]
        ));
    }
    if let [one, other, third, ..] = sides {
        return Some(format!(
            "Cell {} has a third mark, {}, besides {} and {}. Use one mark for each player, and \
             {empty} for an empty cell, or set `empty`.",
            third.cells[0],
            quote(third.mark),
            quote(one.mark),
            quote(other.mark)
        ));
    }
    let too_long = sides.iter().find(|side| side.mark.len() > LONGEST_MARK)?;
    Some(format!(
        "The mark in {}, {}, is too long. Keep it to {LONGEST_MARK} bytes.",
        too_long.cells[0],
        quote(too_long.mark)
    ))
}

/// The index of the side that has a disc on the cell.
pub(super) fn owner(sides: &[Side; 2], cell: Cell) -> Option<usize> {
    sides
        .iter()
        .position(|side| side.cells.binary_search(&cell).is_ok())
}

/// How many discs each side has, as the start of a sentence.
pub(super) fn tally([more, fewer]: &[Side; 2]) -> String {
    let other = if fewer.cells.is_empty() {
        "the other player".to_owned()
    } else {
        quote(fewer.mark)
    };
    format!(
        "{} has {} and {other} has {}",
        quote(more.mark),
        counted(more.cells.len(), "disc"),
        fewer.cells.len()
    )
}
