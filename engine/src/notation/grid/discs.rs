//! Decides which mark is which player, and checks that a game could have left the discs where they are.

use std::cmp::Reverse;

use super::{Reading, doubt, planes};
use crate::notation::text::quote;
use crate::notation::{ErrorCode, Game, Marks, ReadError};
use crate::prose::{counted, list};
use crate::{Cell, Player, Position, Status};

/// The longest mark in bytes, since answers repeat the marks.
const LONGEST_MARK: usize = 100;

/// A mark and the cells that have it.
#[derive(Default)]
pub(super) struct Side<'a> {
    pub mark: &'a str,
    pub cells: Vec<Cell>,
}

/// The cells by their mark, the commonest mark first.
pub(super) fn group<'a>(cells: impl Iterator<Item = (Cell, &'a str)>) -> Vec<Side<'a>> {
    let mut sides: Vec<Side> = Vec::new();
    for (cell, mark) in cells {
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

pub(super) fn identify(cells: &[(Cell, &str)], reading: &Reading) -> Result<Game, ReadError> {
    let mut sides = two_sides(cells, reading)?;
    check_support(&sides, reading)?;
    check_counts(&sides, reading)?;
    let lines = sides
        .each_ref()
        .map(|side| line_among(&side.cells, reading));
    if let [Some(one), Some(other)] = &lines {
        let a = quote(sides[0].mark);
        let b = quote(sides[1].mark);
        let detail = format!(
            "Both {a} ({one}) and {b} ({other}) have a line, but a game ends at its first line."
        );
        return Err(reading.refuse(ErrorCode::ImpossibleBoard, detail));
    }
    let winner = lines.iter().position(Option::is_some);
    let mover = named_mover(&mut sides, reading)?;
    let is_draw = winner.is_none()
        && sides[0].cells.len() + sides[1].cells.len() == reading.rules.area().into();
    // A drawn game is a draw whoever started, so any answer will do where the grid gives none.
    let starter =
        starter(&sides, mover, winner).or_else(|error| if is_draw { Ok(0) } else { Err(error) })?;
    sides.rotate_left(starter);

    let discs = Player::BOTH
        .into_iter()
        .zip(&sides)
        .flat_map(|(player, side)| side.cells.iter().map(move |&cell| (cell, player)));
    let position = Position::from_discs_unchecked(reading.rules, discs);
    if let Status::Won(winner) = position.status() {
        check_win(&position, winner, &sides[winner as usize], reading)?;
    }
    let [first, second] =
        sides.map(|side| Some(side.mark.to_owned()).filter(|mark| !mark.is_empty()));
    Ok(Game::from_grid(position, Marks { first, second }))
}

/// The two players' discs, the more numerous first. A player with no disc has a blank mark.
fn two_sides<'a>(cells: &[(Cell, &'a str)], reading: &Reading) -> Result<[Side<'a>; 2], ReadError> {
    let sides = group(
        cells
            .iter()
            .copied()
            .filter(|(_, mark)| !reading.is_empty(mark)),
    );
    let empty = reading
        .empty
        .map_or_else(|| r#"".", "0", "-", "_" or a blank"#.to_owned(), quote);
    let detail = if let Some(side) = sides.iter().find(|side| side.mark.is_empty()) {
        format!(
            "Cell {} is blank, but `empty` says that an empty cell is {empty}.",
            side.cells[0]
        )
    } else if let [a, b, third, ..] = sides.as_slice() {
        let found = quote(third.mark);
        let others = list([quote(a.mark), quote(b.mark)], "and");
        let rule =
            format!("Use one mark for each player, and {empty} for an empty cell, or set `empty`.");
        format!(
            "Cell {} has a third mark, {found}, besides {others}. {rule}",
            third.cells[0]
        )
    } else if let Some(side) = sides.iter().find(|side| side.mark.len() > LONGEST_MARK) {
        format!(
            "The mark in {}, {}, is too long. Keep it to {LONGEST_MARK} bytes.",
            side.cells[0],
            quote(side.mark)
        )
    } else if let Some(doubt) = doubt::find(cells, reading).first() {
        doubt.to_string()
    } else {
        let mut sides = sides.into_iter();
        return Ok([(); 2].map(|()| sides.next().unwrap_or_default()));
    };
    Err(reading.refuse(ErrorCode::UnreadableBoard, detail))
}

fn check_support(sides: &[Side; 2], reading: &Reading) -> Result<(), ReadError> {
    let is_taken = |cell: Cell| {
        sides
            .iter()
            .any(|side| side.cells.binary_search(&cell).is_ok())
    };
    let floats =
        |cell: &&Cell| reading.rules.gravity() && cell.row() > 1 && !is_taken(cell.offset(0, -1));
    let Some(cell) = sides
        .iter()
        .flat_map(|side| &side.cells)
        .filter(floats)
        .min()
    else {
        return Ok(());
    };
    let below = cell.offset(0, -1);
    let detail = format!(
        "The disc in {cell} floats above the empty cell {below}, which needs `gravity` to be false."
    );
    Err(reading.refuse(ErrorCode::FloatingDisc, detail))
}

fn tally([more, fewer]: &[Side; 2]) -> String {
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

/// The ends of a winning line that these cells hold, if they hold one.
fn line_among(cells: &[Cell], reading: &Reading) -> Option<String> {
    let alone = Position::from_discs_unchecked(
        reading.rules,
        cells.iter().map(|&cell| (cell, Player::First)),
    );
    let line = alone.winning_lines().into_iter().next()?;
    Some(format!("{} to {}", line.cells.first()?, line.cells.last()?))
}

/// The side that `turn` names. It may name a player who has no disc yet, and so give that side its mark.
fn named_mover<'a>(
    sides: &mut [Side<'a>; 2],
    reading: &Reading<'a>,
) -> Result<Option<usize>, ReadError> {
    let Some(turn) = reading.turn else {
        return Ok(None);
    };
    let named = sides.iter().position(|side| side.mark == turn);
    let named = named.or_else(|| {
        sides
            .iter()
            .position(|side| side.mark.to_lowercase() == turn.to_lowercase())
    });
    let unseen = sides.iter().position(|side| side.cells.is_empty());
    let problem = match (named, unseen) {
        (Some(_), _) => return Ok(named),
        _ if reading.is_empty(turn) => {
            "marks an empty cell. Set it to the mark that moves next".to_owned()
        }
        _ if turn.len() > LONGEST_MARK => {
            format!("is too long for a mark. Keep it to {LONGEST_MARK} bytes")
        }
        (None, Some(side)) => {
            sides[side].mark = turn;
            return Ok(unseen);
        }
        (None, None) => format!(
            "is not a mark in `{}`. Set it to {}",
            reading.field,
            either(sides)
        ),
    };
    Err(ErrorCode::InvalidValue.in_field(
        "turn",
        format!("`turn` is {}, which {problem}.", quote(turn)),
    ))
}

fn either(sides: &[Side; 2]) -> String {
    list(sides.iter().map(|side| quote(side.mark)), "or")
}

/// The side that moved first.
fn starter(
    sides: &[Side; 2],
    mover: Option<usize>,
    winner: Option<usize>,
) -> Result<usize, ReadError> {
    if sides[0].cells.len() > sides[1].cells.len() {
        if mover == Some(0) && sides[0].mark == planes::MOVER {
            let detail = format!(
                "{}, but plane 0 is the player to move. Send that player's observation.",
                tally(sides)
            );
            return Err(ErrorCode::DiscCount.in_field("board", detail));
        } else if mover == Some(0) {
            let detail = format!(
                "{}, so it has just moved. Set `turn` to the other mark, or omit it.",
                tally(sides)
            );
            return Err(ErrorCode::DiscCount.in_field("turn", detail));
        }
        return Ok(0);
    }
    let by_custom = || match sides.each_ref().map(|side| side.mark) {
        ["x" | "X", "o" | "O"] | ["", ""] => Some(0),
        ["o" | "O", "x" | "X"] => Some(1),
        _ => None,
    };
    mover
        .or(winner.map(|winner| 1 - winner))
        .or_else(by_custom)
        .ok_or_else(|| {
            let detail = format!(
                "{}, so either could move next. Set `turn` to {}.",
                tally(sides),
                either(sides)
            );
            ErrorCode::TurnAmbiguous.in_field("turn", detail)
        })
}

/// The winner must have moved last, with a disc that made every one of the lines.
fn check_win(
    position: &Position,
    winner: Player,
    side: &Side,
    reading: &Reading,
) -> Result<(), ReadError> {
    let could_be_last = |&last: &Cell| {
        let earlier: Vec<Cell> = side
            .cells
            .iter()
            .copied()
            .filter(|&cell| cell != last)
            .collect();
        let is_buried = reading.rules.gravity() && position.at(last.offset(0, 1)).is_some();
        !is_buried && line_among(&earlier, reading).is_none()
    };
    let problem = if position.mover() == winner {
        "the other player moved last"
    } else if !position
        .winning_lines()
        .iter()
        .take(1)
        .flat_map(|line| &line.cells)
        .any(could_be_last)
    {
        "had one before its last move"
    } else {
        return Ok(());
    };
    let mark = quote(side.mark);
    let line = line_among(&side.cells, reading).unwrap_or_default();
    let detail = format!(
        "{mark} has a line ({line}), but {problem}. Send the board as it was when the game ended."
    );
    Err(reading.refuse(ErrorCode::ImpossibleBoard, detail))
}
