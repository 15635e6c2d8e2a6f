//! Plays written moves, and explains the first that the rules forbid.

use super::moves::Written;
use super::text::quote;
use super::{Base, ErrorCode, Game, Moves, ReadError};
use crate::{Cell, IllegalMove, Position, Rules, Status};

pub(super) fn replay(mut game: Game, moves: Option<&Moves>) -> Result<Game, ReadError> {
    let Some(moves) = moves else { return Ok(game) };
    for (ply, written) in (1..).zip(moves.parse(game.position(), game.base())?) {
        play(&mut game, &written).map_err(|(code, predicate)| code.at_move(ply, &predicate))?;
    }
    Ok(game)
}

/// A code, and a sentence that lacks its subject.
type Refusal = (ErrorCode, String);

fn play(game: &mut Game, written: &Written) -> Result<(), Refusal> {
    let position = *game.position();
    let base = game.base();
    let cell = match written.row {
        _ if position.is_over() => return Err(after_end(game)),
        Some(row) => Cell::new(written.column, row),
        None => landing_cell(&position, written, base)?,
    };
    game.play(cell).map_err(|illegal| match illegal {
        IllegalMove::GameOver => after_end(game),
        IllegalMove::OffBoard => off_board(position.rules(), written, base),
        IllegalMove::Taken => (
            ErrorCode::CellTaken,
            format!(
                "is {cell}, which is taken. {}",
                free_instead(&position, cell, base)
            ),
        ),
        IllegalMove::Floating => (
            ErrorCode::FloatingDisc,
            format!(
                "is {cell}, which has no disc below. {}",
                free_instead(&position, cell, base)
            ),
        ),
    })
}

fn landing_cell(position: &Position, written: &Written, base: Base) -> Result<Cell, Refusal> {
    let rules = position.rules();
    let column = written.column;
    if !rules.gravity() {
        let advice = r#"Without gravity every move is a cell, such as "b3"."#;
        return Err((
            ErrorCode::UnreadableMoves,
            format!(
                "is {}, a column with no row. {advice}",
                quote(&written.text)
            ),
        ));
    }
    if !(1..=rules.width()).contains(&column) {
        return Err(off_board(rules, written, base));
    }
    position.free_cell(column).ok_or_else(|| {
        let number = base.number(column);
        let open = open_columns(position, base);
        (
            ErrorCode::ColumnFull,
            format!("drops into column {number}, which is full. {open}"),
        )
    })
}

fn open_columns(position: &Position, base: Base) -> String {
    let columns: Vec<String> = position
        .legal_moves()
        .iter()
        .map(|cell| base.number(cell.column()).to_string())
        .collect();
    format!("Open columns: {}.", columns.join(", "))
}

fn free_instead(position: &Position, cell: Cell, base: Base) -> String {
    match position.free_cell(cell.column()) {
        _ if !position.rules().gravity() => "Choose an empty cell.".to_owned(),
        Some(free) => format!(
            "The free cell in column {} is {free}.",
            base.number(cell.column())
        ),
        None => format!("Its column is full. {}", open_columns(position, base)),
    }
}

fn off_board(rules: Rules, written: &Written, base: Base) -> Refusal {
    let width = rules.width();
    let height = rules.height();
    let range = if (1..=width).contains(&written.column) {
        let whatever_base = if base == Base::Zero {
            ", in a cell's name whatever the `base`"
        } else {
            ""
        };
        format!("Rows count from 1 to {height}, from the bottom{whatever_base}.")
    } else {
        let first = base.number(1);
        let last = base.number(width);
        let letter = char::from(b'a' + width - 1);
        format!("Columns count from {first} to {last}, or a to {letter}.")
    };
    let advice = match written.row {
        None if written.text == "0" => " If yours count from 0, set `base` to 0.",
        None if base == Base::Zero && written.is_number() && written.column == width + 1 => {
            " If yours count from 1, leave out `base`."
        }
        None if width > 9 && written.text.len() > 1 && written.column > width => {
            " On a board over 9 wide a run of digits is one column, so split the moves by spaces or commas."
        }
        _ => "",
    };
    let place = format!(
        "is {}, which is off the {width}×{height} board.",
        quote(&written.text)
    );
    (ErrorCode::OutOfRange, format!("{place} {range}{advice}"))
}

fn after_end(game: &Game) -> Refusal {
    let ending = match game.position().status() {
        Status::Won(winner) => format!("the {} player won", winner.name()),
        _ => "it was drawn".to_owned(),
    };
    let when = match game.history().last() {
        Some(cell) => format!(
            "with move {}, {cell}. Leave out the moves after that.",
            game.history().len()
        ),
        None => "on the board as given. Leave out `moves`.".to_owned(),
    };
    (
        ErrorCode::MoveAfterEnd,
        format!("comes after the end of the game: {ending} {when}"),
    )
}
