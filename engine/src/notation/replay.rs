//! Plays written moves, and explains the first that the rules forbid.

use super::moves::{Place, Written};
use super::text::quote;
use super::{Base, ErrorCode, Game, Moves, ReadError, has_one_digit_columns};
use crate::{Cell, IllegalMove, Status};

/// The game with the moves added.
pub(super) fn replay(start: Game, moves: Option<&Moves>) -> Result<Game, ReadError> {
    let Some(moves) = moves else { return Ok(start) };
    let moves = moves.parse(&start)?;
    play_all(start.clone(), &moves).map_err(|mut error| {
        if error.code == ErrorCode::OutOfRange {
            error.detail += other_base_advice(start, &moves);
        }
        error
    })
}

fn play_all(mut game: Game, moves: &[Written]) -> Result<Game, ReadError> {
    for (ply, written) in (1..).zip(moves) {
        play(&mut game, written).map_err(|fault| fault.code.at_move(ply, &fault.predicate))?;
    }
    Ok(game)
}

/// Names the other base, if the moves are a game under it.
fn other_base_advice(start: Game, moves: &[Written]) -> &'static str {
    let other = start.base().other();
    let advice = match other {
        Base::Zero => " If yours count from 0, set `base` to 0.",
        Base::One => " If yours count from 1, leave out `base`.",
    };
    play_all(start.with_base(other), moves).map_or("", |_| advice)
}

/// What is wrong with one move.
struct Fault {
    code: ErrorCode,
    /// A sentence that goes on from "Move 7".
    predicate: String,
}

fn play(game: &mut Game, written: &Written) -> Result<(), Fault> {
    if game.position().is_over() {
        return Err(after_end(game));
    }
    let cell = match written.place {
        _ if written.is_pop => pop(game, written)?,
        Place::Cell(cell) => cell,
        Place::Number(_) | Place::Letter(_) => landing_cell(game, written)?,
    };
    game.play(cell).map_err(|illegal| match illegal {
        IllegalMove::GameOver => after_end(game),
        IllegalMove::OffBoard => off_board(game, written),
        IllegalMove::Taken => taken(game, cell),
        IllegalMove::CannotPop => cannot_pop(game, cell.column()),
        IllegalMove::Floating => Fault {
            code: ErrorCode::FloatingDisc,
            predicate: format!(
                "is {cell}, which has no disc below. {}",
                free_instead(game, cell)
            ),
        },
    })
}

/// The cell on which a disc that is dropped into the move's column comes to rest.
fn landing_cell(game: &Game, written: &Written) -> Result<Cell, Fault> {
    let rules = game.position().rules();
    let column = written.column(game.base());
    if !rules.gravity() {
        return Err(Fault {
            code: ErrorCode::UnreadableMoves,
            predicate: format!(
                r#"is {}, a column with no row. Without gravity every move is a cell, such as "b3"."#,
                quote(&written.text)
            ),
        });
    }
    if !(1..=rules.width()).contains(&column) {
        return Err(off_board(game, written));
    }
    game.position().free_cell(column).ok_or_else(|| Fault {
        code: ErrorCode::ColumnFull,
        predicate: format!(
            "drops into column {}, which is full. {}",
            game.base().number(column),
            open_columns(game)
        ),
    })
}

/// The pop that the move names, whoever's disc that is.
fn pop(game: &Game, written: &Written) -> Result<Cell, Fault> {
    let rules = game.position().rules();
    let text = quote(&written.text);
    if !rules.pop_out() {
        return Err(Fault {
            code: ErrorCode::UnreadableMoves,
            predicate: format!("is {text}, a pop, but these rules do not have `pop_out`."),
        });
    }
    let column = written.column(game.base());
    if !(1..=rules.width()).contains(&column) {
        return Err(off_board(game, written));
    }
    if matches!(written.place, Place::Cell(cell) if cell.row() != 1) {
        return Err(Fault {
            code: ErrorCode::OutOfRange,
            predicate: format!(
                "is {text}, but only a disc in row 1 can be popped. {}",
                open_pops(game)
            ),
        });
    }
    Ok(Cell::pop(column))
}

fn cannot_pop(game: &Game, column: u8) -> Fault {
    let problem = match game.position().at(Cell::new(column, 1)) {
        Some(owner) => format!("whose bottom disc is the {owner} player's"),
        None => "which is empty".to_owned(),
    };
    let number = game.base().number(column);
    Fault {
        code: ErrorCode::CellTaken,
        predicate: format!("pops column {number}, {problem}. {}", open_pops(game)),
    }
}

fn taken(game: &Game, cell: Cell) -> Fault {
    let is_blocked = game.position().rules().is_blocked(cell);
    let state = if is_blocked { "blocked" } else { "taken" };
    Fault {
        code: ErrorCode::CellTaken,
        predicate: format!("is {cell}, which is {state}. {}", free_instead(game, cell)),
    }
}

fn open_columns(game: &Game) -> String {
    match legal_columns(game, |cell| !cell.is_pop()) {
        Some(columns) => format!("Open columns: {columns}."),
        None => open_pops(game),
    }
}

fn open_pops(game: &Game) -> String {
    let mover = game.position().mover();
    match legal_columns(game, |cell| cell.is_pop()) {
        Some(columns) => format!("Columns that the {mover} player can pop: {columns}."),
        None => format!("The {mover} player has no disc to pop."),
    }
}

/// The columns of the legal moves of one kind, if there are any.
fn legal_columns(game: &Game, is_of_kind: impl Fn(&Cell) -> bool) -> Option<String> {
    let moves = game.position().legal_moves().into_iter();
    let columns: Vec<String> = moves
        .filter(is_of_kind)
        .map(|cell| game.base().number(cell.column()).to_string())
        .collect();
    (!columns.is_empty()).then(|| columns.join(", "))
}

/// Says where the move could go in place of this cell.
fn free_instead(game: &Game, cell: Cell) -> String {
    if !game.position().rules().gravity() {
        return "Choose an empty cell.".to_owned();
    }
    match game.position().free_cell(cell.column()) {
        Some(free) => {
            let column = game.base().number(cell.column());
            format!("The free cell in column {column} is {free}.")
        }
        None => format!("Its column is full. {}", open_columns(game)),
    }
}

fn off_board(game: &Game, written: &Written) -> Fault {
    let rules = game.position().rules();
    let base = game.base();
    let width = rules.width();
    let height = rules.height();
    let mut predicate = format!(
        "is {}, which is off the {width}×{height} board. ",
        quote(&written.text)
    );
    if (1..=width).contains(&written.column(base)) {
        predicate += &format!("Rows count from 1 to {height}, from the bottom");
        predicate += match base {
            Base::Zero => ", in a cell's name whatever the `base`.",
            Base::One => ".",
        };
    } else {
        let first = base.number(1);
        let last = base.number(width);
        let letter = char::from(b'a' + width - 1);
        predicate += &format!("Columns count from {first} to {last}, or a to {letter}.");
    }
    if !has_one_digit_columns(rules)
        && written.is_number()
        && written.text.len() > 1
        && !written.is_pop
    {
        predicate += " On a board over 9 wide a run of digits is one column, so split the moves by \
                      spaces or commas.";
    }
    Fault {
        code: ErrorCode::OutOfRange,
        predicate,
    }
}

fn after_end(game: &Game) -> Fault {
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
    Fault {
        code: ErrorCode::MoveAfterEnd,
        predicate: format!("comes after the end of the game: {ending} {when}"),
    }
}
