//! Messages into typed questions.

use std::time::Duration;

use fourcast_engine::notation::{Game, Grid, Moves, Setup};
use fourcast_proto::v1 as pb;
use fourcast_proto::v1::batch_item::Question as Item;

use crate::analysis::{HintQuestion, MoveQuestion, Question, ReviewQuestion, SolveQuestion};
use crate::edge::Batch;
use crate::edge::values::{self, Overrides, Range, invalid};
use crate::edge::view::{Choice, Preset};
use crate::error::Error;

pub fn game(position: Option<pb::Position>) -> Result<Game, Error> {
    let position = position.unwrap_or_default();
    let preset = choice("rules", position.rules)?.unwrap_or(Preset::Standard);
    let overrides = Overrides {
        width: integer(values::WIDTH, position.width)?,
        height: integer(values::HEIGHT, position.height)?,
        connect: integer(values::CONNECT, position.connect)?,
        gravity: position.gravity,
    };
    let rules = overrides.apply(preset.base())?;
    let setup = Setup {
        moves: Some(Moves::Text(position.moves)),
        board: (!position.board.is_empty()).then_some(Grid::Text(position.board)),
        cells: (!position.cells.is_empty()).then(|| position.cells.into_iter().map(Into::into).collect()),
        layout: choice("layout", position.layout)?.unwrap_or_default(),
        turn: position.turn,
        empty: position.empty,
    };
    Ok(setup.read(rules)?)
}

pub fn move_question(request: pb::ChooseMoveRequest) -> Result<MoveQuestion, Error> {
    Ok(MoveQuestion {
        level: choice("level", request.level)?.unwrap_or_default(),
        seed: integer(values::SEED, request.seed)?,
        time_limit: time_limit(request.time_limit_ms)?,
        game: game(request.position)?,
    })
}

pub fn hint_question(request: pb::GetHintRequest) -> Result<HintQuestion, Error> {
    Ok(HintQuestion { time_limit: time_limit(request.time_limit_ms)?, game: game(request.position)? })
}

pub fn solve_question(request: pb::SolveRequest) -> Result<SolveQuestion, Error> {
    Ok(SolveQuestion {
        scope: choice("scope", request.scope)?.unwrap_or_default(),
        weak: request.weak.unwrap_or_default(),
        time_limit: time_limit(request.time_limit_ms)?,
        game: game(request.position)?,
    })
}

pub fn review_question(request: pb::ReviewGameRequest) -> Result<ReviewQuestion, Error> {
    Ok(ReviewQuestion { time_limit: time_limit(request.time_limit_ms)?, game: game(request.position)? })
}

pub(in crate::edge) fn batch(request: pb::RunBatchRequest) -> Result<Batch, Error> {
    let item = |item: pb::BatchItem| match item.question {
        Some(Item::State(request)) => game(request.position).map(Question::State),
        Some(Item::Move(request)) => move_question(request).map(Question::Move),
        Some(Item::Hint(request)) => hint_question(request).map(Question::Hint),
        Some(Item::Solve(request)) => solve_question(request).map(Question::Solve),
        Some(Item::Review(request)) => review_question(request).map(Question::Review),
        None => Err(values::not_one_question(0)),
    };
    Ok(Batch {
        time_limit: time_limit(request.time_limit_ms)?,
        items: request.requests.into_iter().map(item).collect(),
    })
}

fn integer(range: Range, value: Option<i32>) -> Result<Option<u32>, Error> {
    value.map(|value| range.check(value.into())).transpose()
}

fn time_limit(milliseconds: Option<i32>) -> Result<Option<Duration>, Error> {
    Ok(integer(values::TIME_LIMIT_MS, milliseconds)?.map(values::time_limit))
}

/// An enum's value, unless it is the unspecified one.
fn choice<T: Choice>(field: &'static str, number: i32) -> Result<Option<T>, Error> {
    match T::CHOICES.iter().find(|&&(.., known)| known == number) {
        None if number != 0 => Err(invalid(field, number, T::listed())),
        found => Ok(found.map(|&(choice, ..)| choice)),
    }
}
