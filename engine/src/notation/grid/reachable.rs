//! Checks that a game could have left the discs where they are.

use super::Reading;
use super::sides::{FIRST_PLAYERS_CORNER, Side, owner, tally};
use crate::notation::text::quote;
use crate::notation::{ErrorCode, ReadError};
use crate::{Cell, Player, Position, Status};

/// The checks that do not depend on who started.
pub(super) fn check_discs(sides: &[Side; 2], reading: &Reading) -> Result<(), ReadError> {
    check_support(sides, reading)?;
    check_filled_sides(sides, reading)?;
    // Pops can leave any counts, and one pop can make a line for each player.
    if reading.rules.discs_stay() {
        check_counts(sides, reading)?;
        check_one_line(sides, reading)?;
    }
    Ok(())
}

fn check_support(sides: &[Side; 2], reading: &Reading) -> Result<(), ReadError> {
    let gap_below = |&cell: &Cell| {
        let below = reading.rules.below(cell)?;
        owner(sides, below).is_none().then_some((cell, below))
    };
    let discs = sides.iter().flat_map(|side| &side.cells);
    let Some((cell, below)) = discs.filter_map(gap_below).min() else {
        return Ok(());
    };
    let detail = format!("The disc in {cell} floats above the empty cell {below}.");
    Err(reading.refuse(ErrorCode::FloatingDisc, detail))
}

/// A grid holds the discs that the rules start with.
fn check_filled_sides(sides: &[Side; 2], reading: &Reading) -> Result<(), ReadError> {
    let first = owner(sides, FIRST_PLAYERS_CORNER);
    let is_wrong = |&(cell, player): &(Cell, Player)| match owner(sides, cell) {
        Some(side) => (Some(side) == first) != (player == Player::First),
        None => true,
    };
    let Some((cell, player)) = reading.rules.starting_discs().find(is_wrong) else {
        return Ok(());
    };
    let detail = format!(
        "Cell {cell} must have a disc of the {player} player. With `filled_sides` a grid holds the \
         outer columns too, where the first player has the odd rows on the left and the even rows \
         on the right."
    );
    Err(reading.refuse(ErrorCode::ImpossibleBoard, detail))
}

fn check_counts(sides: &[Side; 2], reading: &Reading) -> Result<(), ReadError> {
    if sides[0].cells.len() <= sides[1].cells.len() + 1 {
        return Ok(());
    }
    let detail = format!(
        "{}, but players take turns, so the counts can be one apart at most.",
        tally(sides)
    );
    Err(reading.refuse(ErrorCode::DiscCount, detail))
}

fn check_one_line([one, other]: &[Side; 2], reading: &Reading) -> Result<(), ReadError> {
    if let Some(one_line) = line_among(&one.cells, reading)
        && let Some(other_line) = line_among(&other.cells, reading)
    {
        let detail = format!(
            "Both {} ({}) and {} ({}) have a line, but a game ends at its first line.",
            quote(one.mark),
            ends(&one_line),
            quote(other.mark),
            ends(&other_line)
        );
        return Err(reading.refuse(ErrorCode::ImpossibleBoard, detail));
    }
    Ok(())
}

/// A game ends at its first line, so the last move must have made every line there is. The sides are in order of play.
pub(super) fn check_ending(
    position: &Position,
    sides: &[Side; 2],
    reading: &Reading,
) -> Result<(), ReadError> {
    let last_mover = position.mover().opponent();
    let with_line =
        |player: Player| Some((player, line_among(&sides[player as usize].cells, reading)?));
    let Some((player, line)) = with_line(last_mover).or_else(|| with_line(position.mover())) else {
        return Ok(());
    };
    let drops = line.iter().filter_map(|&cell| before_drop(position, cell));
    let pops = (1..=reading.rules.width()).filter_map(|column| before_pop(position, column));
    if drops
        .chain(pops)
        .any(|earlier| !matches!(earlier.status(), Status::Won(_)))
    {
        return Ok(());
    }
    let problem = if player == last_mover {
        "had one before its last move"
    } else {
        "the other player moved last"
    };
    let detail = format!(
        "{} has a line ({}), but {problem}. Send the board as it was when the game ended.",
        quote(sides[player as usize].mark),
        ends(&line)
    );
    Err(reading.refuse(ErrorCode::ImpossibleBoard, detail))
}

/// The position one move earlier, if that move can have put the disc on this cell.
fn before_drop(position: &Position, last: Cell) -> Option<Position> {
    let rules = position.rules();
    let is_last_movers = position.at(last) == Some(position.mover().opponent());
    let is_buried = rules
        .above(last)
        .is_some_and(|above| position.at(above).is_some());
    let was_there_at_start = rules.starting_discs().any(|(cell, _)| cell == last);
    let others = position.discs().filter(|&(cell, _)| cell != last);
    (is_last_movers && !is_buried && !was_there_at_start)
        .then(|| Position::from_discs_unchecked(rules, others))
}

/// The position one move earlier, if that move can have been a pop of this column.
fn before_pop(position: &Position, column: u8) -> Option<Position> {
    let rules = position.rules();
    let has_room = position.free_cell(column).is_some();
    let raised = position.discs().map(|(cell, player)| {
        let up = i8::from(cell.column() == column);
        (cell.offset(0, up), player)
    });
    let popped = (Cell::new(column, 1), position.mover().opponent());
    (rules.pop_out() && has_room)
        .then(|| Position::from_discs_unchecked(rules, raised.chain([popped])))
}

/// The cells of a line that these cells hold, if they hold one.
pub(super) fn line_among(cells: &[Cell], reading: &Reading) -> Option<Vec<Cell>> {
    let discs = cells.iter().map(|&cell| (cell, Player::First));
    let alone = Position::from_discs_unchecked(reading.rules, discs);
    let line = alone.winning_lines().into_iter().next()?;
    Some(line.cells)
}

fn ends(line: &[Cell]) -> String {
    format!("{} to {}", line[0], line[line.len() - 1])
}
