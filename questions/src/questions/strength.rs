//! How strong a player is, judged from their games.

use fourcast_engine::{self as engine, levels};

use super::played_games::{GAMES, PlayedGame};
use super::prelude::*;
use crate::Stop;

/// Asks for the setting of `strength` that plays most like a player.
#[derive(Clone, Debug)]
pub struct Strength {
    /// The latest last.
    pub games: Vec<PlayedGame>,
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
            about: "The setting of `strength` that plays most like the player, an 80% range, and the setting to play \
                    next. Moves are judged from the last game back, up to a fixed amount of work.",
            request: "A player's games.",
            example: r#"{"games": [{"moves": "4453667", "player": "first"}, {"moves": "44353", "player": "second"}]}"#,
        },
    };

    type Answer = StrengthResponse;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        Ok(Self {
            games: PlayedGame::read_all(fields)?,
        })
    }

    fn cost(&self) -> Cost {
        Cost {
            bytes: self.games.iter().map(PlayedGame::bytes).sum(),
            fixed_work: true,
            ..Cost::default()
        }
    }

    async fn answer(self, runner: &impl Runner) -> Result<StrengthResponse, Error> {
        let results = latest_results(&self.games);
        let games: Vec<_> = self.games.into_iter().map(PlayedGame::into_pair).collect();
        let work = move |stop: Stop<'_>| {
            let estimate = levels::estimate_strength(&games, stop);
            (estimate, estimate.nodes)
        };
        let estimate = runner.run(Load::Long, work).await?;
        Ok(StrengthResponse {
            strength: estimate.strength.get(),
            low: estimate.low.get(),
            high: estimate.high.get(),
            moves_judged: estimate.moves_judged,
            next: estimate.next(&results).get(),
        })
    }
}

/// The opponent and the result of the latest games, back to the first that lacks either. The latest is last.
fn latest_results(games: &[PlayedGame]) -> Vec<(levels::Strength, engine::Outcome)> {
    let result = |played: &PlayedGame| {
        let outcome = played.game.position().status().outcome_for(played.player);
        played.against.zip(outcome)
    };
    let mut results: Vec<_> = games.iter().rev().map_while(result).collect();
    results.reverse();
    results
}

impl Answer for StrengthResponse {}

/// The setting of `strength` that plays most like a player.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct StrengthResponse {
    /// From 1 to 100. With no move to judge it is 50.
    pub strength: u8,
    /// The low end of a range that holds the setting of an even match four times in five.
    pub low: u8,
    /// Its high end.
    pub high: u8,
    /// The number of moves that the estimate rests on.
    pub moves_judged: u32,
    /// The strength to play next: near the estimate, or 40 with under 10 judged moves. It is below the last game's
    /// `against` if that was lost, and not below it if that was won.
    pub next: u8,
}
