//! A picture of the board, with the hint and the scores that it shows.

use fourcast_engine::notation::quote;
use fourcast_engine::{Bounds, Score};

use super::prelude::*;
use super::{Hint, RankedMove, Scope, Solve};
use crate::drawing::{Format, Scene};

const SHOW: Field = Field::new(
    "show",
    Kind::Text,
    "What to draw beside the discs: any of `hint`, `scores` and `threats`, split by commas.",
);

/// Asks for a picture for a page.
pub type Svg = Picture<false>;
/// Asks for a picture for a chat app, which shows no SVG.
pub type Png = Picture<true>;

/// Asks for a picture of the board.
#[derive(Clone, Debug)]
pub struct Picture<const PNG: bool> {
    game: Game,
    show: Show,
    /// For the hint and the scores.
    time_limit: Option<Duration>,
}

/// What a picture shows beside the discs. A finished game has none of it.
#[derive(Clone, Copy, Debug, Default)]
struct Show {
    hint: bool,
    scores: bool,
    threats: bool,
}

impl<const PNG: bool> Question for Picture<PNG> {
    const ENDPOINT: Endpoint = Endpoint {
        name: "picture",
        path: if PNG { "/v1/board.png" } else { "/v1/board.svg" },
        rpc: None,
        methods: Methods::Get,
        access: Access::KeyAndRateLimit,
        fields: Form(&[RULES, DISCS, &[SHOW, TIME, KEY]]),
        output: Output::File(if PNG { "image/png" } else { "image/svg+xml" }),
        bulk: false,
        docs: Docs {
            tag: "game",
            operation: if PNG { "get_board_png" } else { "get_board_svg" },
            summary: if PNG { "Draw a position as PNG, for chat apps" } else { "Draw a position as SVG" },
            about: "The discs, with the last move marked and a line through every winning run.",
            request: "",
            example: r#"{"moves": "445566", "show": "hint,threats"}"#,
        },
    };

    type Answer = PictureFile;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        let mut show = Show::default();
        for word in fields.text("show")?.unwrap_or_default().split([',', ' ']).filter(|word| !word.is_empty()) {
            let layers = [("hint", &mut show.hint), ("scores", &mut show.scores), ("threats", &mut show.threats)];
            let layer = layers.into_iter().find(|(name, _)| is_spelling(word, name));
            *layer.ok_or_else(|| invalid("show", quote(word), "any of hint, scores and threats, split by commas"))?.1 =
                true;
        }
        Ok(Self { show, time_limit: fields.time_limit()?, game: fields.game()? })
    }

    fn cost(&self) -> Cost {
        Cost { time_limit: self.time_limit, ..Cost::default() }
    }

    async fn answer(self, runner: &impl Runner) -> Result<PictureFile, Error> {
        let Self { game, show, time_limit } = self;
        let (position, last_move) = (*game.position(), game.history().last().copied());
        let show = if position.is_over() { Show::default() } else { show };
        let mut scene = Scene { position, last_move, threats: show.threats, hint: None, scores: Vec::new() };

        let mut complete = true;
        if show.scores {
            let answer = Solve { game, scope: Scope::Moves, weak: false, time_limit }.answer(runner).await?;
            let score = |RankedMove { r#move, evaluation }: &RankedMove| {
                (r#move.name.0, Bounds { min: Score(evaluation.min_score), max: Score(evaluation.max_score) })
            };
            (scene.scores, complete) = (answer.ranked_moves.iter().map(score).collect(), answer.complete);
            scene.hint = scene.scores.first().map(|&(cell, _)| cell).filter(|_| show.hint);
        } else if show.hint {
            let answer = Hint { game, time_limit }.answer(runner).await?;
            (scene.hint, complete) = (Some(answer.r#move.name.0), answer.complete);
        }
        let bytes = if PNG {
            runner.run(Load::Heavy, move || (scene.render(Format::Png), 0)).await?
        } else {
            scene.render(Format::Svg)
        };
        Ok(PictureFile { bytes, complete })
    }
}

/// A picture of the board.
#[derive(Debug, Serialize)]
pub struct PictureFile {
    pub bytes: Vec<u8>,
    /// Whether the hint and the scores that it shows are proven.
    pub complete: bool,
}

impl Answer for PictureFile {
    fn is_complete(&self) -> bool {
        self.complete
    }

    fn into_body(self) -> Vec<u8> {
        self.bytes
    }
}
