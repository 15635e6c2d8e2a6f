//! Fields into typed questions.

use std::time::Duration;

use fourcast_engine::Rules;
use fourcast_engine::notation::{ErrorCode, Game, Grid, Moves, ReadError, Setup, quote};

use super::fields::{Fields, is_spelling};
use super::forms;
use super::value::Value;
use crate::analysis::{HintQuestion, MoveQuestion, PictureQuestion, Question, ReviewQuestion, Show, SolveQuestion};
use crate::edge::Batch;
use crate::edge::values::{self, Overrides, invalid};
use crate::edge::view::Preset;
use crate::error::Error;
use crate::picture::Format;

/// More elements than this cannot be a game or a grid, and none past them is needed to say what is wrong.
const MAX_ELEMENTS: usize = 1024;

pub fn game(fields: Fields<'_>) -> Result<Game, Error> {
    let rules = rules(fields)?;
    let setup = Setup {
        moves: fields.get("moves").map(moves).transpose()?,
        board: fields.get("board").map(grid).transpose()?,
        cells: fields.get("cells").map(|value| integers("cells", value)).transpose()?,
        layout: fields.choice("layout")?.unwrap_or_default(),
        turn: fields.text("turn")?.map(Into::into),
        empty: fields.text("empty")?.map(Into::into),
    };
    Ok(setup.read(rules)?)
}

pub fn move_question(fields: Fields<'_>) -> Result<MoveQuestion, Error> {
    Ok(MoveQuestion {
        level: fields.choice("level")?.unwrap_or_default(),
        seed: fields.integer(values::SEED)?,
        time_limit: time_limit(fields)?,
        game: game(fields)?,
    })
}

pub fn hint_question(fields: Fields<'_>) -> Result<HintQuestion, Error> {
    Ok(HintQuestion { time_limit: time_limit(fields)?, game: game(fields)? })
}

pub fn solve_question(fields: Fields<'_>) -> Result<SolveQuestion, Error> {
    Ok(SolveQuestion {
        scope: fields.choice("scope")?.unwrap_or_default(),
        weak: fields.boolean("weak")?.unwrap_or_default(),
        time_limit: time_limit(fields)?,
        game: game(fields)?,
    })
}

pub fn review_question(fields: Fields<'_>) -> Result<ReviewQuestion, Error> {
    Ok(ReviewQuestion { time_limit: time_limit(fields)?, game: game(fields)? })
}

pub fn picture_question(fields: Fields<'_>, format: Format) -> Result<PictureQuestion, Error> {
    let mut show = Show::default();
    for word in fields.text("show")?.unwrap_or_default().split([',', ' ']).filter(|word| !word.is_empty()) {
        let layers = [("hint", &mut show.hint), ("scores", &mut show.scores), ("threats", &mut show.threats)];
        let layer = layers.into_iter().find(|(name, _)| is_spelling(word, name));
        *layer.ok_or_else(|| invalid("show", quote(word), "any of hint, scores and threats, split by commas"))?.1 =
            true;
    }
    Ok(PictureQuestion { show, format, time_limit: time_limit(fields)?, game: game(fields)? })
}

pub(in crate::edge) fn batch(fields: Fields<'_>) -> Result<Batch, Error> {
    let items = match fields.get("requests") {
        Some(Value::List(items)) => items.as_ref(),
        Some(other) => return Err(invalid("requests", other, "an array of questions")),
        None => &[],
    };
    values::check_batch_size(items.len())?;
    Ok(Batch { time_limit: time_limit(fields)?, items: items.iter().map(batch_item).collect() })
}

pub fn batch_item(item: &Value<'_>) -> Result<Question, Error> {
    let questions: Vec<_> = Fields::of("A batch item", item, forms::BATCH_ITEM)?.present().collect();
    let [(name, question)] = questions[..] else { return Err(values::not_one_question(questions.len())) };
    let fields = |form| Fields::of("A question", question, form);
    match name {
        "state" => game(fields(forms::STATE)?).map(Question::State),
        "move" => move_question(fields(forms::MOVE)?).map(Question::Move),
        "hint" => hint_question(fields(forms::HINT)?).map(Question::Hint),
        "solve" => solve_question(fields(forms::SOLVE)?).map(Question::Solve),
        _ => review_question(fields(forms::REVIEW)?).map(Question::Review),
    }
}

fn time_limit(fields: Fields<'_>) -> Result<Option<Duration>, Error> {
    Ok(fields.integer(values::TIME_LIMIT_MS)?.map(values::time_limit))
}

fn rules(fields: Fields<'_>) -> Result<Rules, Error> {
    let from_object = |object: &Value<'_>| -> Result<_, Error> {
        let inner = Fields::of("The field rules", object, forms::RULES_OBJECT)?;
        Ok((inner.choice("name")?, overrides(inner)?))
    };
    let (preset, under) = match fields.get("rules") {
        Some(object @ Value::Object(_)) => from_object(object)?,
        // A query string can hold an object only as its text.
        Some(Value::Text(text))
            if text.starts_with('{')
                && let Ok(object) = Value::parse(text.as_bytes()) =>
        {
            from_object(&object)?
        }
        _ => (fields.choice("rules")?, Overrides::default()),
    };
    overrides(fields)?.over(under).apply(preset.unwrap_or(Preset::Standard).base())
}

fn overrides(fields: Fields<'_>) -> Result<Overrides, Error> {
    Ok(Overrides {
        width: fields.integer(values::WIDTH)?,
        height: fields.integer(values::HEIGHT)?,
        connect: fields.integer(values::CONNECT)?,
        gravity: fields.boolean("gravity")?,
    })
}

fn moves(value: &Value<'_>) -> Result<Moves, Error> {
    let unreadable = |ply, detail| ReadError { code: ErrorCode::UnreadableMoves, field: "moves", ply, detail };
    // A Cell from an earlier answer is a move too.
    let item = |(item, ply): (&Value<'_>, u32)| match item.get("name").unwrap_or(item).text() {
        Some(text) => Ok(text.into_owned()),
        None => Err(unreadable(
            Some(ply),
            format!("Move {ply} is {item}, but must be a column, such as 4, or a cell, such as \"d1\"."),
        )),
    };
    Ok(match value {
        Value::Text(text) => Moves::Text(text.to_string()),
        Value::Integer(number) => Moves::Number(number.to_string()),
        Value::Float(number) => Moves::Number(number.to_string()),
        Value::List(items) => {
            Moves::Items(items.iter().take(MAX_ELEMENTS).zip(1..).map(item).collect::<Result<_, _>>()?)
        }
        other => Err(unreadable(
            None,
            format!("The field moves is {other}, but must be a string, such as \"4453\", or an array."),
        ))?,
    })
}

fn grid(value: &Value<'_>) -> Result<Grid, Error> {
    let refuse = |code, detail| Error::Position(ReadError { code, field: "board", ply: None, detail });
    let unreadable = |found: &Value<'_>, place: &str| {
        let forms = "a string, an array of rows, an array of arrays of marks, or a flat array of marks";
        refuse(ErrorCode::UnreadableBoard, format!("The board has {found} in place of {place}. Send {forms}."))
    };
    let mark = |mark: &Value<'_>| match mark {
        Value::Null => Ok(String::new()),
        _ => mark.text().map(Into::into).ok_or_else(|| unreadable(mark, "a mark")),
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
    let elements: usize = items.iter().map(|item| if let Value::List(row) = item { row.len().max(1) } else { 1 }).sum();
    if elements > MAX_ELEMENTS {
        let detail = format!("The board has {elements} elements, but the largest board has 15×15 cells.");
        return Err(refuse(ErrorCode::BoardSize, detail));
    }
    match items.first() {
        Some(Value::List(_)) => items.iter().map(row).collect::<Result<_, _>>().map(Grid::Nested),
        _ => items.iter().map(mark).collect::<Result<_, _>>().map(Grid::List),
    }
}

pub fn integers(field: &'static str, value: &Value<'_>) -> Result<Vec<i64>, Error> {
    const WANTED: &str = "a flat array of integers";
    let refuse = |found: &dyn std::fmt::Display| invalid(field, format_args!("an array that holds {found}"), WANTED);
    match value {
        Value::List(items) => items.iter().map(|item| item.integer().ok_or_else(|| refuse(item))).collect(),
        Value::Text(text) => {
            let numbers = text.split([',', ' ', '[', ']']).filter(|number| !number.is_empty());
            numbers.map(|number| number.parse().map_err(|_| refuse(&quote(number)))).collect()
        }
        other => Err(invalid(field, other, WANTED)),
    }
}
