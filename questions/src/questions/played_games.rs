//! A player's games, as `/v1/strength` and `/v1/report` take them.

use std::fmt::Display;

use fourcast_engine::{self as engine, levels};

use super::prelude::*;
use crate::schema::Schemas;

/// The most games in one question.
pub const MAX_GAMES: usize = 50;

pub const GAMES: Field = Field::new(
    "games",
    Kind::List(game_schema, MAX_GAMES),
    "From 1 to 50 of the player's games, finished or not, the latest last.",
)
.required()
.of_objects(GAME);
const PLAYER: Field = Field::new(
    "player",
    Kind::Named(schema::of::<Player>),
    "The side that they played. Required.",
)
.required();
const AGAINST: Range = Range {
    field: "against",
    min: levels::Strength::MIN.get() as u32,
    max: levels::Strength::MAX.get() as u32,
};
const GAME: Form = Form(&[
    RULES,
    DISCS,
    &[
        PLAYER,
        AGAINST
            .field("The `strength` that it was played against, which the `next` of /v1/strength follows.")
            .for_programs(),
    ],
]);

/// One of a player's games.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    pub game: Game,
    /// The side that they played.
    pub player: engine::Player,
    /// The opponent, if that was a setting of the dial.
    pub against: Option<levels::Strength>,
}

impl PlayedGame {
    /// Reads the [`GAMES`] of a request.
    pub(super) fn read_all(fields: Fields<'_>) -> Result<Vec<Self>, Error> {
        let refuse = |found: &dyn Display| {
            let example = r#"{"moves":"4453","player":"first"}"#;
            let wanted = format!("an array of 1 to {MAX_GAMES} games, such as [{example}]");
            Err(invalid(GAMES.name, found, wanted))
        };
        let games = match fields.get(GAMES.name) {
            Some(Value::List(games)) if games.is_empty() => return refuse(&"empty"),
            Some(Value::List(games)) if games.len() > MAX_GAMES => return refuse(&"too long"),
            Some(Value::List(games)) => games,
            Some(other) => return refuse(other),
            None => return refuse(&"missing"),
        };
        let read = |(game, number)| {
            Self::read(game).map_err(|error| Error::InGame(number, Box::new(error)))
        };
        games.iter().zip(1..).map(read).collect()
    }

    fn read(value: &Value<'_>) -> Result<Self, Error> {
        let fields = Fields::of("A game", value, GAME)?;
        let player = fields
            .choice::<Player>(PLAYER.name)?
            .ok_or_else(|| invalid(PLAYER.name, "missing", "first or second: the side to judge"))?;
        let against = fields.integer(AGAINST)?;
        Ok(Self {
            game: fields.game()?,
            player: player.into(),
            against: against.and_then(|number| levels::Strength::new(number as u8)),
        })
    }

    /// The game with the player's side, as the engine takes them.
    pub(super) fn into_pair(self) -> (Game, engine::Player) {
        (self.game, self.player)
    }

    /// The memory that it holds.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.game.history())
    }
}

fn game_schema(schemas: &mut Schemas) -> serde_json::Value {
    GAME.schema(schemas, "PlayedGame", "One of a player's games.")
}
