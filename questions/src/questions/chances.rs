//! How a game is likely to end between fallible players.

use fourcast_engine::levels;

use super::prelude::*;
use crate::{Stop, model};

/// Asks for the figures of an evaluation bar.
#[derive(Clone, Debug)]
pub struct Chances(pub Game);

impl Question for Chances {
    const ENDPOINT: Endpoint = Endpoint {
        name: "chances",
        path: "/v1/chances",
        rpc: Some("GetChances"),
        methods: Methods::GetAndPost,
        access: Access::KeyAndRateLimit,
        fields: Form(&[RULES, DISCS]),
        output: Output::Json(schema::of::<Self::Answer>),
        bulk: false,
        docs: Docs {
            tag: "coaching",
            operation: "get_chances",
            summary: "Get each player's chances",
            about: "How the game would end between two players of strength 50. It is a guess, for an evaluation bar.",
            request: "A position, finished or not.",
            example: r#"{"moves": "4453"}"#,
        },
    };

    type Answer = ChancesResponse;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        fields.game().map(Self)
    }

    fn cost(&self) -> Cost {
        Cost {
            bytes: 2 * Cost::CELL_BYTES,
            fixed_work: true,
            ..Cost::default()
        }
    }

    async fn answer(self, runner: &impl Runner) -> Result<ChancesResponse, Error> {
        let position = *self.0.position();
        let work = move |_: Stop<'_>| {
            let chances = levels::chances(&position);
            (chances, chances.nodes())
        };
        let model::Chances {
            first,
            draw,
            second,
        } = runner.run(Load::Light, work).await?.into();
        Ok(ChancesResponse {
            first,
            draw,
            second,
            marks: Marks::of(&self.0),
        })
    }
}

impl Answer for ChancesResponse {}

/// How the game would end between two players of strength 50. The three chances add up to 1.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ChancesResponse {
    /// That the first player wins.
    pub first: f64,
    /// That nobody does.
    pub draw: f64,
    /// That the second player wins.
    pub second: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Marks>,
}
