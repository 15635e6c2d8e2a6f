//! The fields that give rules and a position, and how they are read.

use fourcast_engine::notation::{Base, ErrorCode, Game, Grid, Moves, ReadError, Setup, quote};
use fourcast_engine::{Rules, RulesError};

use super::link::Link;
use super::{Field, Fields, Form, Kind, Range, Value, invalid};
use crate::model::{Layout, Preset};
use crate::{Error, schema};

/// More elements than this cannot be a game or a grid, and none past them is needed to say what is wrong.
const MAX_ELEMENTS: usize = 1024;

pub const WIDTH: Range = Range {
    field: "width",
    min: *Rules::SIDES.start() as u32,
    max: *Rules::SIDES.end() as u32,
};
pub const HEIGHT: Range = Range {
    field: "height",
    ..WIDTH
};
pub const CONNECT: Range = Range {
    field: "connect",
    min: *Rules::CONNECTS.start() as u32,
    max: *Rules::CONNECTS.end() as u32,
};
const BASE: Range = Range {
    field: "base",
    min: 0,
    max: 1,
};

/// The fields that give the rules, and how columns and rows are counted.
pub const RULES: &[Field] = &[
    Field::new("rules", Kind::Named(schema::of::<Preset>), "The rule set to start from: standard if absent."),
    WIDTH.field("The number of columns. Overrides the preset."),
    HEIGHT.field("The number of rows. Overrides the preset."),
    CONNECT.field("The shortest run that wins, no more than the longer side: 4 if absent."),
    Field::new("gravity", Kind::Boolean, "False lets a disc go on any empty cell. Overrides the preset."),
    BASE.field(
        "The number of the first column and row, in the request and its answer: 1 if absent. Names such as `d1`, `index` \
         and `ply` do not change.",
    ),
];
/// A Rules object, sent back as `rules`.
const RULES_OBJECT: Form = Form(&[
    &[Field {
        name: "name",
        ..RULES[0]
    }],
    RULES.split_at(5).0.split_at(1).1,
]);
/// The fields that give a position, beside its rules.
pub const DISCS: &[Field] = &[
    Field::new(
        "moves",
        Kind::Text,
        "The moves so far, as columns (`4453`, `4 4 5 3`, `ddec`) or cells (`d1 d2 e1 c1`), played on top of \
         `board` if there is one. JSON may also give an array. A link whose query has `pos` or `moves` will do too.",
    ),
    Field::new(
        "board",
        Kind::Text,
        "The discs, for callers that keep a grid: rows split by line ends or `/`, with `.`, `0`, `-` or `_` for an \
         empty cell and any two other marks for the players. JSON may also give an array of rows, of arrays or of marks, \
         or height × width × 2 planes of 0 and 1, where plane 0 is the player to move.",
    ),
    Field::new(
        "cells",
        Kind::Integers,
        "In place of `board`: one integer for each cell, 0 for an empty one.",
    ),
    Field::new(
        "layout",
        Kind::Named(schema::of::<Layout>),
        "How the grid is ordered: rows_top_first if absent.",
    ),
    Field::new(
        "turn",
        Kind::Text,
        "The mark in the grid that moves next. Needed when the counts are equal and the marks are not `x` and `o`.",
    ),
    Field::new(
        "empty",
        Kind::Text,
        "The mark of an empty cell in the grid, in place of the usual ones.",
    ),
];

impl Fields<'_> {
    /// The game that [`RULES`] and [`DISCS`] give.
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
        };
        read(setup, rules, base)
    }

    /// How the caller counts columns and rows.
    pub fn base(self) -> Result<Base, Error> {
        Ok(self.stated_base()?.unwrap_or_default())
    }

    pub(super) fn stated_base(self) -> Result<Option<Base>, Error> {
        Ok(self.integer(BASE)?.and_then(|first| Base::new(first as u8)))
    }

    /// The rules that [`RULES`] give.
    pub fn rules(self) -> Result<Rules, Error> {
        self.stated_rules()?.apply_or_refuse(Rules::STANDARD)
    }

    /// The rules as far as they are given. A preset gives all of them, and `custom` none.
    pub(super) fn stated_rules(self) -> Result<Overrides, Error> {
        let from_object = |object: &Value<'_>| -> Result<_, Error> {
            let inner = Fields::of("The field rules", object, RULES_OBJECT)?;
            Ok((inner.choice("name")?, inner.overrides()?))
        };
        let (preset, under) = match self.get("rules") {
            Some(object @ Value::Object(_)) => from_object(object)?,
            // A query string can hold an object only as its text.
            Some(Value::Text(text))
                if text.starts_with('{')
                    && let Ok(object) = Value::parse(text.as_bytes()) =>
            {
                from_object(&object)?
            }
            _ => (self.choice("rules")?, Overrides::default()),
        };
        let preset = preset
            .filter(|&preset: &Preset| preset != Preset::Custom)
            .map(|preset| preset.base().into());
        Ok(self
            .overrides()?
            .over(under)
            .over(preset.unwrap_or_default()))
    }

    fn overrides(self) -> Result<Overrides, Error> {
        let read = |range| {
            self.integer(range)
                .map(|value| value.map(|value| value as u8))
        };
        Ok(Overrides {
            width: read(WIDTH)?,
            height: read(HEIGHT)?,
            connect: read(CONNECT)?,
            gravity: self.boolean("gravity")?,
        })
    }
}

/// The game in a string of moves or a link. Without `rules`, they are the link's or Standard.
pub fn read_moves(text: &str, rules: Option<Rules>, base: Base) -> Result<Game, Error> {
    read(
        Setup::of_moves(text),
        rules.map(Into::into).unwrap_or_default(),
        base,
    )
}

fn read(mut setup: Setup, rules: Overrides, base: Base) -> Result<Game, Error> {
    let link = if let Some(Moves::Text(text)) = &setup.moves {
        Link::read(text)?
    } else {
        None
    };
    let Some(link) = link else {
        return Ok(setup.read_with(rules.apply_or_refuse(Rules::STANDARD)?, base)?);
    };
    let rules = link.rules(rules)?;
    setup.moves = Some(link.moves);
    Ok(setup
        .read_with(rules, link.base.unwrap_or(base))?
        .with_base(base))
}

/// Changes to a rule set.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub width: Option<u8>,
    pub height: Option<u8>,
    pub connect: Option<u8>,
    pub gravity: Option<bool>,
}

impl From<Rules> for Overrides {
    fn from(rules: Rules) -> Self {
        let width = Some(rules.width());
        let height = Some(rules.height());
        let connect = Some(rules.connect());
        Self {
            width,
            height,
            connect,
            gravity: Some(rules.gravity()),
        }
    }
}

impl Overrides {
    fn over(self, under: Self) -> Self {
        Self {
            width: self.width.or(under.width),
            height: self.height.or(under.height),
            connect: self.connect.or(under.connect),
            gravity: self.gravity.or(under.gravity),
        }
    }

    /// The rules with these changes made.
    pub fn apply(self, base: Rules) -> Result<Rules, RulesError> {
        let (width, height) = self.sides(base);
        Rules::new(
            width,
            height,
            self.connect.unwrap_or(base.connect()),
            self.gravity.unwrap_or(base.gravity()),
        )
    }

    /// The same, with a refusal in the API's words.
    pub fn apply_or_refuse(self, base: Rules) -> Result<Rules, Error> {
        let (width, height) = self.sides(base);
        self.apply(base).map_err(|error| match error {
            RulesError::Width(width) => WIDTH.refuse(width),
            RulesError::Height(height) => HEIGHT.refuse(height),
            RulesError::Connect { connect, most } => invalid(
                CONNECT.field,
                connect,
                format_args!("from {} to {most} on a {width}×{height} board", CONNECT.min),
            ),
        })
    }

    fn sides(self, base: Rules) -> (u8, u8) {
        (
            self.width.unwrap_or(base.width()),
            self.height.unwrap_or(base.height()),
        )
    }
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
