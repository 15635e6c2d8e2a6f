//! What a question may ask for.

use fourcast_engine::levels;
use strum::VariantArray;

use super::MAX_BATCH;
use super::prelude::*;

/// Asks for the presets, levels and limits.
#[derive(Clone, Debug)]
pub struct ListRules;

impl Question for ListRules {
    const ENDPOINT: Endpoint = Endpoint {
        name: "rules",
        path: "/v1/rules",
        rpc: Some("ListRules"),
        methods: Methods::Get,
        access: Access::Key,
        fields: Form(&[]),
        output: Output::Json(schema::of::<Self::Answer>),
        bulk: false,
        docs: Docs {
            tag: "game",
            operation: "list_rules",
            summary: "List the presets, levels and limits",
            about: "Everything that a front end needs to fill its menus.",
            request: "",
            example: "{}",
        },
    };

    type Answer = ListRulesResponse;

    fn read(_: Fields<'_>) -> Result<Self, Error> {
        Ok(Self)
    }

    async fn answer(self, runner: &impl Runner) -> Result<ListRulesResponse, Error> {
        let strength = |level: Level| {
            levels::Strength::of_level(level.into()).map_or(0, levels::Strength::get)
        };
        let named = Preset::VARIANTS.iter().filter_map(|preset| preset.rules());
        let (presets, variants): (Vec<_>, Vec<_>) = named.partition(|rules| rules.is_plain());
        Ok(ListRulesResponse {
            presets: converted(&presets),
            variants: converted(&variants),
            levels: converted(&levels::Level::ALL),
            level_strengths: LevelStrengths {
                easy: strength(Level::Easy),
                normal: strength(Level::Normal),
                hard: strength(Level::Hard),
            },
            languages: runner.languages().tags().map(Into::into).collect(),
            limits: Limits {
                min_side: WIDTH.min,
                max_side: WIDTH.max,
                min_connect: CONNECT.min,
                max_connect: CONNECT.max,
                default_time_limit_ms: DEFAULT_TIME_LIMIT.as_millis() as u32,
                max_time_limit_ms: TIME_LIMIT_MS.max,
                max_seed: SEED.max,
                max_batch_requests: MAX_BATCH as u32,
                max_body_bytes: MAX_BODY_BYTES as u32,
            },
        })
    }
}

impl Answer for ListRulesResponse {}

/// What a question may ask for.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ListRulesResponse {
    /// The named rule sets of the plain game.
    pub presets: Vec<Rules>,
    /// The named rule sets that need more of a front end than a size.
    pub variants: Vec<Rules>,
    /// The computer's levels, weakest first.
    pub levels: Vec<Level>,
    pub level_strengths: LevelStrengths,
    /// What `lang` may be. An operator may add others, so accept any.
    pub languages: Vec<String>,
    pub limits: Limits,
}

/// The setting of `strength` that is an even match for each level, as measured on Standard.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct LevelStrengths {
    /// For easy.
    pub easy: u8,
    /// For normal.
    pub normal: u8,
    /// For hard.
    pub hard: u8,
}

/// The ranges of a question's fields.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Limits {
    /// The least width and height.
    pub min_side: u32,
    /// The greatest width and height.
    pub max_side: u32,
    /// The least `connect`.
    pub min_connect: u32,
    /// The greatest `connect`.
    pub max_connect: u32,
    /// The time limit of a question that names none.
    pub default_time_limit_ms: u32,
    /// The longest time limit, and a batch's default.
    pub max_time_limit_ms: u32,
    /// The greatest seed.
    pub max_seed: u32,
    /// The most questions in a batch.
    pub max_batch_requests: u32,
    /// The largest request.
    pub max_body_bytes: u32,
}
