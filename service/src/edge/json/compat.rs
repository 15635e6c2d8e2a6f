//! The formats of other services, so that their clients move over by changing a URL.

use std::time::Duration;

use fourcast_engine::Rules;
use fourcast_engine::levels::Level;
use fourcast_engine::notation::{Game, Setup};
use serde::Serialize;
use utoipa::ToSchema;

use super::exchange::Exchange;
use super::value::Value;
use super::{Reply, fields, forms, read};
use crate::analysis::{Answer, DEFAULT_TIME_LIMIT, MAX_TIME_LIMIT, MoveQuestion, Scope, SolveQuestion};
use crate::edge::values::{self, Overrides, Range, invalid};
use crate::error::Error;

/// The score that stands for a full column.
const FULL_COLUMN: i8 = 100;
/// The part of an agent's time that goes to search. The rest is for the network, since a late agent forfeits.
const SEARCH_SHARE: f64 = 0.5;

/// The exact score of each column.
#[derive(Serialize, ToSchema)]
pub struct LegacySolveResponse {
    /// The position, as it was sent.
    pos: String,
    /// From the left, with 100 for a full column.
    score: Vec<i8>,
}

pub async fn solve(exchange: Exchange) -> Reply {
    let pos =
        exchange.sent.read(forms::LEGACY_SOLVE, |fields| Ok(fields.text("pos")?.unwrap_or_default().into_owned()))?;
    let game = Setup::of_moves(&pos).read(Rules::STANDARD).map_err(|mut error| {
        error.field = "pos";
        error
    })?;
    let question = SolveQuestion { game, scope: Scope::Moves, weak: false, time_limit: Some(MAX_TIME_LIMIT) };
    let answer = exchange.analysis().solve(question, &exchange.caller).await?;
    let mut score = vec![FULL_COLUMN; Rules::STANDARD.width().into()];
    for (cell, evaluation) in answer.ranked_moves {
        let unproven = Error::Overloaded("The exact scores were not found in time. Try again in a moment.");
        score[usize::from(cell.column() - 1)] = evaluation.bounds.score().ok_or(unproven)?.0;
    }
    Ok(exchange.json(&LegacySolveResponse { pos, score }, true))
}

/// An agent's move.
#[derive(Serialize, ToSchema)]
pub struct ConnectxResponse {
    /// The column, from 0.
    action: u8,
}

pub async fn connectx(exchange: Exchange) -> Reply {
    let (query, body) = exchange.sent.split()?;
    let (level, seed) =
        query.read(forms::CONNECTX, |fields| Ok((fields.choice("level")?, fields.integer(values::SEED)?)))?;
    let configuration = body.get("configuration").unwrap_or(&Value::Null);
    let question = MoveQuestion {
        level: level.unwrap_or(Level::Perfect),
        seed,
        time_limit: Some(agent_time(configuration)?),
        game: agent_game(&body, agent_rules(configuration)?)?,
    };
    let answer = exchange.analysis().choose(question, &exchange.caller).await?;
    Ok(exchange.json(&ConnectxResponse { action: answer.cell.column() - 1 }, Answer::Move(answer).is_repeatable()))
}

fn agent_rules(configuration: &Value<'_>) -> Result<Rules, Error> {
    let read = |field, range| {
        configuration.get(field).map(|value| fields::integer(value, Range { field, ..range })).transpose()
    };
    let overrides = Overrides {
        width: read("columns", values::WIDTH)?,
        height: read("rows", values::HEIGHT)?,
        connect: read("inarow", values::CONNECT)?,
        gravity: None,
    };
    overrides.apply(Rules::STANDARD)
}

fn agent_time(configuration: &Value<'_>) -> Result<Duration, Error> {
    let Some(value) = configuration.get("actTimeout") else { return Ok(DEFAULT_TIME_LIMIT) };
    let seconds = value.text().and_then(|text| text.parse::<f64>().ok()).filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or_else(|| invalid("actTimeout", value, "a number of seconds"))?;
    Ok(Duration::from_secs_f64((seconds * SEARCH_SHARE).clamp(0.001, MAX_TIME_LIMIT.as_secs_f64())))
}

fn agent_game(body: &Value<'_>, rules: Rules) -> Result<Game, Error> {
    let observed = |name| body.get("state")?.get("observation")?.get(name);
    let board = observed("board").ok_or_else(|| invalid("board", "missing", "given in state.observation"))?;
    let mark =
        observed("mark").map(|mark| fields::integer(mark, Range { field: "mark", min: 1, max: 2 })).transpose()?;
    let setup = Setup {
        cells: Some(read::integers("board", board)?),
        turn: mark.map(|mark| mark.to_string()),
        ..Setup::default()
    };
    Ok(setup.read(rules)?)
}
