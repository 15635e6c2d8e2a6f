//! Reads `board` and `cells`: text becomes lines of marks, lines become cells, and marks become players.

mod advice;
mod decoration;
mod discs;
mod doubt;
mod planes;
mod shape;
mod source;
mod split;

use strum::{Display, VariantArray, VariantNames};

use super::text::fold;
use super::{Base, ErrorCode, Game, ReadError, Setup};
use crate::named::impl_names;
use crate::{Cell, Rules};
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

/// One way to take a grid. When the caller's way fails, others are tried for the sake of the message.
#[derive(Clone, Copy)]
struct Reading<'a> {
    field: &'static str,
    rules: Rules,
    layout: Layout,
    base: Base,
    turn: Option<&'a str>,
    empty: Option<&'a str>,
}

impl Reading<'_> {
    fn game(&self, source: &Source) -> Result<Game, ReadError> {
        discs::identify(&shape::arrange(source, self)?, self)
    }

    fn is_empty(&self, mark: &str) -> bool {
        self.empty
            .map_or(matches!(mark, "." | "0" | "-" | "_" | ""), |empty| {
                mark == empty
            })
    }

    /// The same reading with the usual marks for an empty cell.
    fn with_usual_empties(&self) -> Self {
        Self {
            empty: None,
            ..*self
        }
    }

    fn by_rows(&self) -> bool {
        matches!(self.layout, Layout::RowsTopFirst | Layout::RowsBottomFirst)
    }

    /// How many lines the grid should have, and how many marks in each. A line is a row or a column, by the layout.
    fn size(&self) -> (usize, usize) {
        let width = self.rules.width().into();
        let height = self.rules.height().into();
        if self.by_rows() {
            (height, width)
        } else {
            (width, height)
        }
    }

    fn allows_short_lines(&self) -> bool {
        self.layout == Layout::ColumnsBottomFirst
    }

    /// Whether a line may have this many marks.
    fn fits(&self, marks: usize) -> bool {
        marks == self.size().1 || marks < self.size().1 && self.allows_short_lines()
    }

    /// The cell of a mark, given its line and its place in the line, both from 0.
    fn cell(&self, line: u8, place: u8) -> Cell {
        match self.layout {
            Layout::RowsTopFirst => Cell::new(place + 1, self.rules.height() - line),
            Layout::RowsBottomFirst => Cell::new(place + 1, line + 1),
            Layout::ColumnsBottomFirst => Cell::new(line + 1, place + 1),
            Layout::ColumnsTopFirst => Cell::new(line + 1, self.rules.height() - place),
        }
    }

    fn refuse(&self, code: ErrorCode, detail: String) -> ReadError {
        code.in_field(self.field, detail)
    }
}

/// The game that starts from the setup's grid, if it has one.
pub(super) fn read(setup: &Setup, rules: Rules, base: Base) -> Result<Option<Game>, ReadError> {
    let turn = setup.turn.as_deref().map(fold);
    let empty = setup.empty.as_deref().map(fold);
    let turn = turn
        .as_deref()
        .map(split::mark)
        .filter(|mark| !mark.is_empty());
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
            let detail = "`turn` names a mark in `board`, but there is no board. Leave it out: `moves` shows the turn.";
            return Err(ErrorCode::InvalidValue.in_field("turn", detail.to_owned()));
        }
        (None, None) => return Ok(None),
    };
    let mut reading = Reading {
        field,
        rules,
        layout: setup.layout,
        base,
        turn,
        empty,
    };
    if let Source::Planes(_) = source {
        (reading.turn, reading.empty) = (Some(planes::turn(turn)?), None);
    }
    reading
        .game(&source)
        .map(Some)
        .map_err(|error| advice::add(error, &source, &reading, setup.moves.as_ref()))
}
