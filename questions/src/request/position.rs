//! The fields that give a position, and how they are read.

use fourcast_engine::Rules;
use fourcast_engine::notation::{Base, ErrorCode, Game, Grid, Moves, ReadError, Setup, quote};

use super::link::Link;
use super::{Field, Fields, Kind, Limit, Overrides, Value, invalid};
use crate::model::Layout;
use crate::{Error, schema};

/// More elements than this cannot be a game or a grid, and none past them is needed to say what is wrong.
const MAX_ELEMENTS: usize = 1024;

/// The fields that give a position, beside its rules.
pub const DISCS: &[Field] = &[
    Field::new(
        "moves",
        Kind::Text,
        "The moves so far, such as `4453` or `d1 d2 e1 c1`, played on top of any `board`. Columns may also be written \
         `4 4 5 3` or `ddec`, and a pop is `p4`. JSON may also give an array. A link whose query has `pos` or `moves` \
         will do too.",
    )
    .limit(Limit::LONG),
    Field::new(
        "board",
        Kind::Text,
        "The discs as a grid, with rows split by line ends or `/`. An empty cell is `.`, `0`, `-` or \
         `_`, and any two other marks are the players. JSON may also give an array of rows, of arrays or of marks, \
         or height × width × 2 planes of 0 and 1, where plane 0 is the player to move.",
    )
    .limit(Limit::ByReader),
    Field::new(
        "cells",
        Kind::Integers,
        "In place of `board`: one integer for each cell, 0 for an empty one.",
    )
    .limit(Limit::LONG)
    .for_programs(),
    Field::new(
        "layout",
        Kind::Named(schema::of::<Layout>),
        "How the grid is ordered: rows_top_first if absent.",
    )
    .for_programs(),
    Field::new(
        "turn",
        Kind::Text,
        "The mark in the grid that moves next. Needed in PopOut, and when the counts are equal unless the grid is \
         rows of only `.`, `x` and `o`, as answers show it.",
    ),
    Field::new(
        "empty",
        Kind::Text,
        "The mark of an empty cell in the grid, in place of the usual ones.",
    )
    .for_programs(),
];

impl Fields<'_> {
    /// The game that [`RULES`](super::RULES) and [`DISCS`] give.
    pub fn game(self) -> Result<Game, Error> {
        let rules = self.stated_rules()?;
        let base = self.base()?;
        let setup = Setup {
            moves: self.get("moves").map(moves).transpose()?,
            board: self.get("board").map(grid).transpose()?,
            cells: self
                .get("cells")
                .map(|value| integers("cells", value))
                .transpose()?,
            layout: self
                .choice::<Layout>("layout")?
                .map(Into::into)
                .unwrap_or_default(),
            turn: self.text("turn")?.map(Into::into),
            empty: self.text("empty")?.map(Into::into),
            base,
        };
        read(setup, rules)
    }
}

/// The game in a string of moves or a link. Without `rules`, they are the link's or Standard.
pub fn read_moves(text: &str, rules: Option<Rules>, base: Base) -> Result<Game, Error> {
    let setup = Setup {
        base,
        ..Setup::of_moves(text)
    };
    read(setup, rules.map(Into::into).unwrap_or_default())
}

fn read(mut setup: Setup, rules: Overrides) -> Result<Game, Error> {
    let link = if let Some(Moves::Text(text)) = &setup.moves {
        Link::read(text)?
    } else {
        None
    };
    let Some(link) = link else {
        return Ok(setup.read(rules.apply_or_refuse(Rules::STANDARD)?)?);
    };
    let rules = link.rules(rules)?;
    let base = setup.base;
    setup.moves = Some(link.moves);
    setup.base = link.base.unwrap_or(base);
    let game = setup.read(rules).map_err(|mut error| {
        let in_other_base = Setup {
            base: setup.base.other(),
            ..setup
        };
        let may_be_links_base = link.base.is_some() && error.code == ErrorCode::OutOfRange;
        if may_be_links_base && in_other_base.read(rules).is_ok() {
            error.detail += " A link's own `base` is the one that counts, so change that.";
        }
        error
    })?;
    Ok(game.with_base(base))
}

pub(super) fn moves(value: &Value<'_>) -> Result<Moves, Error> {
    let unreadable = |ply, detail| ReadError {
        code: ErrorCode::UnreadableMoves,
        field: "moves",
        ply,
        detail,
    };
    // A Cell from an earlier answer is a move too.
    let item = |(item, ply): (&Value<'_>, u32)| match item.get("name").unwrap_or(item).text() {
        Some(text) => Ok(text.into_owned()),
        None => Err(unreadable(
            Some(ply),
            format!(
                "Move {ply} is {item}, but must be a column, such as 4, or a cell, such as \"d1\"."
            ),
        )),
    };
    Ok(match value {
        Value::Text(text) => Moves::Text(text.to_string()),
        Value::Integer(number) => Moves::Number(number.to_string()),
        Value::Float(number) => Moves::Number(number.to_string()),
        Value::List(items) => Moves::Items(
            items
                .iter()
                .take(MAX_ELEMENTS)
                .zip(1..)
                .map(item)
                .collect::<Result<_, _>>()?,
        ),
        other => Err(unreadable(
            None,
            format!(
                "The field moves is {other}, but must be a string, such as \"4453\", or an array."
            ),
        ))?,
    })
}

fn grid(value: &Value<'_>) -> Result<Grid, Error> {
    let refuse = |code, detail| {
        Error::Position(ReadError {
            code,
            field: "board",
            ply: None,
            detail,
        })
    };
    let unreadable = |found: &Value<'_>, place: &str| {
        let forms =
            "a string, an array of rows, an array of arrays of marks, or a flat array of marks";
        refuse(
            ErrorCode::UnreadableBoard,
            format!("The board has {found} in place of {place}. Send {forms}."),
        )
    };
    let mark = |mark: &Value<'_>| match mark {
        Value::Null => Ok(String::new()),
        _ => mark
            .text()
            .map(Into::into)
            .ok_or_else(|| unreadable(mark, "a mark")),
    };
    let row = |row: &Value<'_>| match row {
        Value::List(marks) => marks.iter().map(mark).collect(),
        _ => Err(unreadable(row, "an array of marks")),
    };
    let items = match value {
        Value::Text(text) => return Ok(Grid::Text(text.to_string())),
        Value::List(items) => items,
        _ => return Err(unreadable(value, "a grid")),
    };
    let elements = count_elements(value);
    if elements > MAX_ELEMENTS {
        let detail =
            format!("The board has {elements} elements, but the largest board has 15×15 cells.");
        return Err(refuse(ErrorCode::BoardSize, detail));
    }
    match items.first() {
        Some(row) if depth(row) == 2 => Ok(Grid::Text(as_text(value))),
        Some(Value::List(_)) => items
            .iter()
            .map(row)
            .collect::<Result<_, _>>()
            .map(Grid::Nested),
        _ => items
            .iter()
            .map(mark)
            .collect::<Result<_, _>>()
            .map(Grid::List),
    }
}

/// How many arrays deep its first element lies.
fn depth(value: &Value<'_>) -> usize {
    if let Value::List(items) = value {
        1 + items.first().map_or(0, depth)
    } else {
        0
    }
}

fn count_elements(value: &Value<'_>) -> usize {
    if let Value::List(items) = value {
        items.iter().map(count_elements).sum::<usize>().max(1)
    } else {
        1
    }
}

/// Planes as the text of an array, which is the form that the engine reads them in.
fn as_text(value: &Value<'_>) -> String {
    match value {
        Value::List(items) => format!(
            "[{}]",
            items.iter().map(as_text).collect::<Vec<_>>().join(",")
        ),
        _ => value.to_string(),
    }
}

/// A flat array of integers, or its text.
pub fn integers(field: &'static str, value: &Value<'_>) -> Result<Vec<i64>, Error> {
    const WANTED: &str = "a flat array of integers";
    let refuse = |found: &dyn std::fmt::Display| {
        invalid(field, format_args!("an array that holds {found}"), WANTED)
    };
    match value {
        Value::Integers(numbers) => Ok(numbers.iter().copied().map(i64::from).collect()),
        Value::List(items) => items
            .iter()
            .map(|item| item.integer().ok_or_else(|| refuse(item)))
            .collect(),
        Value::Text(text) => {
            let numbers = text
                .split([',', ' ', '[', ']'])
                .filter(|number| !number.is_empty());
            numbers
                .map(|number| number.parse().map_err(|_| refuse(&quote(number))))
                .collect()
        }
        other => Err(invalid(field, other, WANTED)),
    }
}
