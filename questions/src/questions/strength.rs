//! How strong a player is, judged from their games.

use fourcast_engine::{self as engine, levels};

use super::prelude::*;
use crate::Stop;
use crate::schema::Schemas;

/// The most games in one question.
pub const MAX_GAMES: usize = 50;

const GAMES: Field = Field::new(
    "games",
    Kind::List(game_schema, MAX_GAMES),
    "From 1 to 50 of the player's games, finished or not, the latest last.",
);
const PLAYER: Field = Field::new(
    "player",
    Kind::Named(schema::of::<Player>),
    "The side that they played. Required.",
);
const GAME: Form = Form(&[RULES, DISCS, &[PLAYER]]);

/// Asks for the setting of `strength` that plays most like a player.
#[derive(Clone, Debug)]
pub struct Strength {
    /// Each game, with the player's side in it.
    pub games: Vec<(Game, engine::Player)>,
}

impl Question for Strength {
    const ENDPOINT: Endpoint = Endpoint {
        name: "strength",
        path: "/v1/strength",
        rpc: Some("EstimateStrength"),
        methods: Methods::Post,
        access: Access::KeyAndRateLimit,
        fields: Form(&[&[GAMES]]),
        output: Output::Json(schema::of::<Self::Answer>),
        bulk: true,
        docs: Docs {
            tag: "game",
            operation: "estimate_strength",
            summary: "Estimate a player's strength",
            about: "The setting of `strength` that plays most like the player, and an 80% range. Moves are judged from \
                    the last game back, up to a fixed amount of work.",
            request: "A player's games.",
            example: r#"{"games": [{"moves": "4453667", "player": "first"}, {"moves": "44353", "player": "second"}]}"#,
        },
    };

    type Answer = StrengthResponse;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        let refuse = |found: &dyn std::fmt::Display| {
            let example = r#"{"moves":"4453","player":"first"}"#;
            invalid(
                GAMES.name,
                found,
                format_args!("an array of 1 to {MAX_GAMES} games, such as [{example}]"),
            )
        };
        let games = match fields.get(GAMES.name) {
            Some(Value::List(games)) if (1..=MAX_GAMES).contains(&games.len()) => games,
            Some(Value::List(games)) => {
                return Err(refuse(if games.is_empty() {
                    &"empty"
                } else {
                    &"too long"
                }));
            }
            Some(other) => return Err(refuse(other)),
            None => return Err(refuse(&"missing")),
        };
        let read = |(game, number)| {
            read_game(game).map_err(|error| Error::InGame(number, Box::new(error)))
        };
        Ok(Self {
            games: games.iter().zip(1..).map(read).collect::<Result<_, _>>()?,
        })
    }

    fn cost(&self) -> Cost {
        let held = self
            .games
            .iter()
            .map(|(game, _)| size_of::<Game>() + size_of_val(game.history()));
        Cost {
            bytes: held.sum(),
            fixed_work: true,
            ..Cost::default()
        }
    }

    async fn answer(self, runner: &impl Runner) -> Result<StrengthResponse, Error> {
        let work = move |stop: Stop<'_>| {
            let estimate = levels::estimate_strength(&self.games, stop);
            (estimate, estimate.nodes)
        };
        let estimate = runner.run(Load::Long, work).await?;
        let [strength, low, high] =
            [estimate.strength, estimate.low, estimate.high].map(levels::Strength::get);
        Ok(StrengthResponse {
            strength,
            low,
            high,
            moves_judged: estimate.moves_judged,
        })
    }
}

fn read_game(value: &Value<'_>) -> Result<(Game, engine::Player), Error> {
    let fields = Fields::of("A game", value, GAME)?;
    let player = fields.choice::<Player>(PLAYER.name)?;
    let player = player
        .ok_or_else(|| invalid(PLAYER.name, "missing", "first or second: the side to judge"))?;
    Ok((fields.game()?, player.into()))
}

fn game_schema(schemas: &mut Schemas) -> serde_json::Value {
    schema::object(
        schemas,
        "PlayedGame",
        "A game of the player whose strength is wanted.",
        GAME,
    )
}

impl Answer for StrengthResponse {}

/// The setting of `strength` that plays most like a player.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct StrengthResponse {
    /// From 1 to 100. With no move to judge it is 50.
    pub strength: u8,
    /// The low end of an 80% range.
    pub low: u8,
    /// Its high end.
    pub high: u8,
    /// The number of moves that the estimate rests on.
    pub moves_judged: u32,
}
