//! Decides which of a grid's two sides moved first. A side is given by its index, where 0 has no fewer discs than 1.

use super::sides::{FIRST_PLAYERS_CORNER, LONGEST_MARK, Side, owner, tally};
use super::source::Source;
use super::{Reading, planes, reachable};
use crate::notation::text::{literal, quote};
use crate::notation::{ErrorCode, ReadError};

/// The side that moved first. A side with no disc gets its mark from `turn`, if that names it.
pub(super) fn starter<'a>(
    sides: &mut [Side<'a>; 2],
    source: &Source,
    reading: &Reading<'a>,
) -> Result<usize, ReadError> {
    let mover = named_mover(sides, reading)?;
    let discs = sides[0].cells.len() + sides[1].cells.len();
    if discs == 0 {
        return Ok(0);
    }
    if !reading.rules.discs_stay() {
        // Each move adds a disc or takes one, so the first player is to move whenever their number is even.
        let mover = mover.ok_or_else(|| {
            ambiguous(
                "In PopOut the counts say nothing about the turn",
                sides,
                reading,
            )
        })?;
        return Ok(if discs.is_multiple_of(2) {
            mover
        } else {
            1 - mover
        });
    }

    let with_line = sides
        .iter()
        .position(|side| reachable::line_among(&side.cells, reading).is_some());
    let is_draw = with_line.is_none() && discs == reading.usable_cells();
    let mover = match (source, with_line) {
        // The observation that ends a game may be either player's.
        (Source::Planes(_), Some(last_mover)) => Some(1 - last_mover),
        _ => mover,
    };
    let is_one_ahead = sides[0].cells.len() > sides[1].cells.len();
    if is_one_ahead && mover == Some(0) && !is_draw {
        return Err(just_moved(sides));
    }
    // With equal counts, the side that moves next is the one that started.
    let starter = if is_one_ahead { Some(0) } else { mover };
    if reading.rules.filled_sides() {
        return starter_of_filled_sides(sides, starter.filter(|_| !is_draw), reading);
    }
    let x_in_own_grid = || {
        let x = sides.iter().position(|side| side.mark == "x");
        x.filter(|_| reading.by_rows() && source.is_own_grid())
    };
    starter
        .or(with_line.map(|last_mover| 1 - last_mover))
        .or_else(x_in_own_grid)
        // A draw is a draw whoever started.
        .or(is_draw.then_some(0))
        .ok_or_else(|| ambiguous(&tally(sides), sides, reading))
}

/// The side that the filled sides show to be first, unless the counts or `turn` have named the other.
fn starter_of_filled_sides(
    sides: &[Side; 2],
    named: Option<usize>,
    reading: &Reading,
) -> Result<usize, ReadError> {
    let first = owner(sides, FIRST_PLAYERS_CORNER).unwrap_or_default();
    if named.is_none_or(|named| named == first) {
        return Ok(first);
    }
    let (field, fix) = if sides[0].cells.len() == sides[1].cells.len() {
        ("turn", "it moves next. Leave out `turn`")
    } else {
        (reading.field, "it cannot have fewer")
    };
    let detail = format!(
        "{}. The filled sides show that {} moved first, so {fix}.",
        tally(sides),
        quote(sides[first].mark)
    );
    Err(ErrorCode::DiscCount.in_field(field, detail))
}

fn ambiguous(reason: &str, sides: &[Side; 2], reading: &Reading) -> ReadError {
    let movers = possible_movers(sides, reading);
    let detail = format!("{reason}, so either could move next. Set `turn` to {movers}.");
    ErrorCode::TurnAmbiguous.in_field("turn", detail)
}

/// The refusal of a grid whose side to move has more discs than the other.
fn just_moved(sides: &[Side; 2]) -> ReadError {
    let tally = tally(sides);
    if sides[0].mark == planes::MOVER {
        let detail =
            format!("{tally}, but plane 0 is the player to move. Send that player's observation.");
        ErrorCode::DiscCount.in_field("board", detail)
    } else {
        let detail =
            format!("{tally}, so it has just moved. Set `turn` to the other mark, or omit it.");
        ErrorCode::DiscCount.in_field("turn", detail)
    }
}

/// The side that `turn` names.
fn named_mover<'a>(
    sides: &mut [Side<'a>; 2],
    reading: &Reading<'a>,
) -> Result<Option<usize>, ReadError> {
    let Some(turn) = reading.turn else {
        return Ok(None);
    };
    let in_any_case = |side: &Side| side.mark.to_lowercase() == turn.to_lowercase();
    let named = sides
        .iter()
        .position(|side| side.mark == turn)
        .or_else(|| sides.iter().position(in_any_case));
    if named.is_some() {
        return Ok(named);
    }
    let problem = if reading.is_empty(turn) {
        "marks an empty cell. Set it to the mark that moves next".to_owned()
    } else if turn.len() > LONGEST_MARK {
        format!("is too long for a mark. Keep it to {LONGEST_MARK} bytes")
    } else if let Some(without_discs) = sides.iter().position(|side| side.cells.is_empty()) {
        sides[without_discs].mark = turn;
        return Ok(Some(without_discs));
    } else {
        let movers = possible_movers(sides, reading);
        format!("is not a mark in `{}`. Set it to {movers}", reading.field)
    };
    let detail = format!("`turn` is {}, which {problem}.", quote(turn));
    Err(ErrorCode::InvalidValue.in_field("turn", detail))
}

/// The marks that may move next.
fn possible_movers(sides: &[Side; 2], reading: &Reading) -> String {
    let [more, fewer] = sides;
    let first = owner(sides, FIRST_PLAYERS_CORNER).filter(|_| reading.rules.filled_sides());
    if fewer.cells.is_empty() {
        format!("{} or the other player's mark", literal(more.mark))
    } else if more.cells.len() > fewer.cells.len() && reading.rules.discs_stay() {
        literal(fewer.mark)
    } else if let Some(first) = first {
        literal(sides[first].mark)
    } else {
        format!("{} or {}", literal(more.mark), literal(fewer.mark))
    }
}
