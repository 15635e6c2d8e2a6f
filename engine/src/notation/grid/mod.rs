//! Reads `board` and `cells`: text becomes lines of marks, lines become cells, and marks become players.

mod causes;
mod decoration;
mod doubt;
mod fixes;
mod planes;
mod reachable;
mod reading;
mod shape;
mod sides;
mod source;
mod split;
mod turn;

use strum::{Display, VariantArray, VariantNames};

use super::text::fold;
use super::{ErrorCode, Game, Marks, ReadError, Setup};
use crate::named::impl_names;
use crate::{Player, Position, Rules};
use fixes::Refused;
use reading::Reading;
use source::Source;

/// The discs on a board, as a caller sent them. A number is given as its text, and a null as `""`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grid {
    /// Rows split by line ends or `/`, every mark with no split, or an array as JSON or Python prints it. That may
    /// be height × width × 2 planes of 0 and 1, where plane 0 is the player to move.
    Text(String),
    /// A row in each item, or else a mark in each item.
    List(Vec<String>),
    /// A list of marks for each row.
    Nested(Vec<Vec<String>>),
}

/// The order of a grid's marks. Rows and columns always go from left to right.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Layout {
    /// Row by row from the top, as a board is printed.
    #[default]
    RowsTopFirst,
    /// Row by row from the bottom.
    RowsBottomFirst,
    /// Column by column, each from the bottom. A column may stop at its top disc.
    ColumnsBottomFirst,
    /// Column by column, each from the top.
    ColumnsTopFirst,
}

impl_names!(Layout);

/// The game that starts from the setup's grid, if it has one.
pub(super) fn read(setup: &Setup, rules: Rules) -> Result<Option<Game>, ReadError> {
    let turn = setup.turn.as_deref().map(fold);
    let turn = turn.as_deref().map(split::mark);
    let turn = turn.filter(|mark| !mark.is_empty());
    let empty = setup.empty.as_deref().map(fold);
    let empty = empty.as_deref().map(split::mark);

    let board = setup.board.as_ref().filter(|grid| !source::is_blank(grid));
    let cells = setup.cells.as_ref().filter(|cells| !cells.is_empty());
    let (field, source) = match (board, cells) {
        (Some(grid), None) => ("board", Source::of_grid(grid)?),
        (None, Some(cells)) => ("cells", Source::of_cells(cells)?),
        (Some(_), Some(_)) => {
            let detail = "`board` and `cells` both give the discs. Send only one of them.";
            return Err(ErrorCode::InvalidValue.in_field("cells", detail.to_owned()));
        }
        (None, None) if turn.is_some() && setup.board.is_none() && setup.cells.is_none() => {
            let detail = "`turn` names a mark in `board`, but there is no board. Leave it out: \
                          `moves` shows the turn.";
            return Err(ErrorCode::InvalidValue.in_field("turn", detail.to_owned()));
        }
        (None, None) => return Ok(None),
    };
    let mut reading = Reading {
        field,
        rules,
        layout: setup.layout,
        base: setup.base,
        turn,
        empty,
    };
    if let Source::Planes(_) = source {
        reading.turn = Some(planes::turn(turn)?);
        reading.empty = None;
    }
    game(&source, &reading).map(Some).map_err(|error| {
        let refused = Refused {
            source: &source,
            sent: reading,
            moves: setup.moves.as_ref(),
        };
        with_advice(error, &refused)
    })
}

/// The game that starts from the grid, taken in one way.
fn game(source: &Source, reading: &Reading) -> Result<Game, ReadError> {
    let cells = shape::arrange(source, reading)?;
    let mut sides = sides::two_sides(&cells, reading)?;
    if let Some(doubt) = doubt::find(&cells, reading).first() {
        return Err(reading.refuse(ErrorCode::UnreadableBoard, doubt.to_string()));
    }
    reachable::check_discs(&sides, reading)?;
    let starter = turn::starter(&mut sides, source, reading)?;
    sides.rotate_left(starter);

    let discs = Player::BOTH
        .into_iter()
        .zip(&sides)
        .flat_map(|(player, side)| side.cells.iter().map(move |&cell| (cell, player)));
    let position = Position::from_discs_unchecked(reading.rules, discs);
    reachable::check_ending(&position, &sides, reading)?;
    let [first, second] = sides.map(|side| (!side.mark.is_empty()).then(|| side.mark.to_owned()));
    Ok(Game::from_grid(position, Marks { first, second }).with_base(reading.base))
}

/// Adds to a refusal its likely cause, or the fields that would mend it.
fn with_advice(mut error: ReadError, refused: &Refused) -> ReadError {
    if error.code == ErrorCode::TurnAmbiguous {
        return error;
    }
    if error.code == ErrorCode::BoardSize {
        // A size that made room for such text would read it as cells, so no fix is named beside it.
        if let Some(cause) = causes::foreign_text(refused.source, &refused.sent) {
            error.detail += &cause;
            return error;
        }
        let spaces = causes::spaces(refused.source, &refused.sent);
        error.detail.extend(spaces);
    }
    error.detail.extend(refused.fixes());
    error
}
