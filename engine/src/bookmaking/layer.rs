//! The positions of one ply, which a book of layers solves.

use std::collections::HashSet;

use super::draft::{BuildError, check};
use crate::book::entry::obvious;
use crate::book::key;
use crate::{Position, Rules};

/// Listing more positions than this would take over 4 GB of memory.
pub(super) const MOST_POSITIONS: usize = 30_000_000;

/// The positions with `ply` discs that need a search, mirror images once.
///
/// The order is fixed, and keeps positions that share most of their discs together, so a table stays warm along it.
pub fn layer(rules: Rules, ply: u8) -> Result<Vec<Position>, BuildError> {
    if !rules.is_plain() {
        return Err(BuildError::Variant);
    }
    check(rules, ply)?;
    let mut positions = Vec::new();
    visit_all(rules, ply, &mut |position| {
        if position.ply() == ply && obvious(position).is_none() {
            positions.push(*position);
        }
        Ok(())
    })?;
    Ok(positions)
}

type Visitor<'a> = &'a mut dyn FnMut(&Position) -> Result<(), BuildError>;

/// Visits each unfinished position of up to `ply` discs, mirror images once, after all that follow from it.
pub(super) fn visit_all(rules: Rules, ply: u8, visit: Visitor<'_>) -> Result<(), BuildError> {
    visit_from(&Position::new(rules), ply, &mut HashSet::new(), visit)
}

fn visit_from(
    position: &Position,
    ply: u8,
    seen: &mut HashSet<u128>,
    visit: Visitor<'_>,
) -> Result<(), BuildError> {
    if position.is_over() || !seen.insert(key::of_position(position)) {
        return Ok(());
    }
    if seen.len() > MOST_POSITIONS {
        return Err(BuildError::TooManyPositions);
    }
    if position.ply() < ply {
        let mut moves = position.legal_moves();
        position.rules().sort_in_tie_order(&mut moves);
        for cell in moves {
            visit_from(&position.after_unchecked(cell), ply, seen, visit)?;
        }
    }
    visit(position)
}
