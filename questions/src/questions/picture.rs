//! A picture of the board, with the hint and the scores that it shows.

use fourcast_engine::notation::quote;
use fourcast_engine::{self as engine, Bounds, Score};

use super::prelude::*;
use super::{Hint, RankedMove, Scope, Solve};
use crate::drawing::{self, Colour, Scene, Style};

const SHOW: Field = Field::new(
    "show",
    Kind::Text,
    "What to draw beside the discs: any of `hint`, `scores` and `threats`, split by commas.",
);
const PICTURE_KEY: Field = Field {
    about: "A key that the keys file marks for pictures. Any other key goes in the Authorization header.",
    ..KEY
};
const CELL_SIZE: Range = Range {
    field: "cell_size",
    min: 16,
    max: 128,
};
const STYLE: &[Field] = &[
    Field::new(
        "first_color",
        Kind::Text,
        "The first player's discs, as `#rrggbb` or a CSS name. If absent, the colour of their mark in the grid, or red.",
    ),
    Field::new(
        "second_color",
        Kind::Text,
        "The second player's discs. If absent, the colour of their mark in the grid, or yellow.",
    ),
    Field::new(
        "labels",
        Kind::Named(schema::of::<Labels>),
        "What to write beside the board: cells if absent.",
    ),
    CELL_SIZE
        .field("The side of a cell, in pixels. If absent, 64 in an SVG and up to 96 in a PNG."),
];
/// A PNG with more pixels than this takes long enough to hold up quicker work.
const MANY_PIXELS: u32 = 1 << 20;
/// The largest cell of a PNG whose caller names no size, in pixels.
const PNG_CELL_SIZE: u8 = 96;
/// Roughly what each row of a cell's pixels takes in a PNG file.
const PNG_BYTES_A_ROW_OF_A_CELL: usize = 20;
/// Roughly what a cell takes in an SVG file.
const SVG_BYTES_A_CELL: usize = 450;

names! {
    /// What is written beside the board: the letters and row numbers that name cells, column numbers, or nothing.
    Labels { Cells, Columns, None }
}

/// Asks for a picture for a page.
pub type Svg = Picture<false>;
/// Asks for a picture for a chat app, which shows no SVG.
pub type Png = Picture<true>;

/// Asks for a picture of the board.
#[derive(Clone, Debug)]
pub struct Picture<const PNG: bool> {
    game: Game,
    show: Show,
    style: Style,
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

impl Show {
    fn read(text: &str) -> Result<Self, Error> {
        let mut show = Self::default();
        for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
            if is_spelling(word, "hint") {
                show.hint = true;
            } else if is_spelling(word, "scores") {
                show.scores = true;
            } else if is_spelling(word, "threats") {
                show.threats = true;
            } else {
                let wanted = "any of hint, scores and threats, split by commas";
                return Err(invalid(SHOW.name, quote(word), wanted));
            }
        }
        Ok(show)
    }
}

impl<const PNG: bool> Question for Picture<PNG> {
    const ENDPOINT: Endpoint = Endpoint {
        name: "picture",
        path: if PNG {
            "/v1/board.png"
        } else {
            "/v1/board.svg"
        },
        rpc: None,
        methods: Methods::GetAndPost,
        access: Access::KeyAndRateLimit,
        fields: Form(&[RULES, DISCS, &[SHOW], STYLE, &[TIME, PICTURE_KEY]]),
        output: Output::File(if PNG { "image/png" } else { "image/svg+xml" }),
        bulk: false,
        docs: Docs {
            tag: "game",
            operation: if PNG {
                "get_board_png"
            } else {
                "get_board_svg"
            },
            summary: if PNG {
                "Draw a position as PNG, for chat apps"
            } else {
                "Draw a position as SVG"
            },
            about: "The discs, with the last move marked and a line through every winning run.",
            request: "A position, and how to draw it.",
            example: r#"{"moves": "445566", "show": "hint,threats"}"#,
        },
    };

    const TOOL: Option<Tool<Self>> = if PNG {
        Some(Tool {
            about: "Draw a position as a PNG image, to show to the user.",
            as_text,
        })
    } else {
        None
    };

    type Answer = PictureFile;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        let show = Show::read(&fields.text(SHOW.name)?.unwrap_or_default())?;
        let time_limit = fields.time_limit()?;
        let game = fields.game()?;
        Ok(Self {
            show,
            style: style(fields, &game)?,
            time_limit,
            game,
        })
    }

    fn cost(&self) -> Cost {
        let bytes_a_cell = if PNG {
            PNG_BYTES_A_ROW_OF_A_CELL * usize::from(self.style.cell_size.unwrap_or(PNG_CELL_SIZE))
        } else {
            SVG_BYTES_A_CELL
        };
        let bytes = bytes_a_cell * usize::from(self.game.position().rules().area());
        Cost {
            time_limit: self.time_limit,
            bytes,
            ..Cost::default()
        }
    }

    async fn answer(self, runner: &impl Runner) -> Result<PictureFile, Error> {
        let Self {
            game,
            show,
            style,
            time_limit,
        } = self;
        let position = *game.position();
        let last_move = game.history().last().copied();
        let show = if position.is_over() {
            Show::default()
        } else {
            show
        };
        let mut scene = Scene {
            position,
            last_move,
            threats: show.threats,
            hint: None,
            scores: Vec::new(),
            style,
        };

        let mut complete = true;
        if show.scores {
            let solve = Solve {
                game,
                scope: Scope::Moves,
                weak: false,
                time_limit,
            };
            let answer = solve.answer(runner).await?;
            complete = answer.complete;
            scene.scores = answer.ranked_moves.iter().map(proven_bounds).collect();
            if show.hint {
                scene.hint = scene.scores.first().map(|&(cell, _)| cell);
            }
        } else if show.hint {
            let hint = Hint {
                game,
                time_limit,
                lang: None,
            };
            let answer = hint.answer(runner).await?;
            complete = answer.complete;
            scene.hint = Some(answer.r#move.name.0);
        }
        let bytes = if PNG {
            let pixels =
                u32::from(style.cell_size.unwrap_or(0)).pow(2) * u32::from(position.rules().area());
            let load = if pixels > MANY_PIXELS {
                Load::Long
            } else {
                Load::Heavy
            };
            runner
                .run(load, move |stop| (scene.to_png(stop), 0))
                .await?
                .ok_or(Error::OutOfTime)?
        } else {
            scene.to_svg()
        };
        Ok(PictureFile { bytes, complete })
    }
}

fn proven_bounds(ranked: &RankedMove) -> (engine::Cell, Bounds) {
    let bounds = Bounds {
        min: Score(ranked.evaluation.min_score),
        max: Score(ranked.evaluation.max_score),
    };
    (ranked.r#move.name.0, bounds)
}

fn as_text<const PNG: bool>(question: &Picture<PNG>, _: &PictureFile) -> Vec<String> {
    tool::board_of(&question.game)
}

fn style(fields: Fields<'_>, game: &Game) -> Result<Style, Error> {
    let colour = |name, mark: Option<&String>| match fields.text(name)? {
        Some(text) => Colour::parse(&text).map(Some).ok_or_else(|| {
            invalid(
                name,
                quote(&text),
                "#rrggbb (in a query string, %23rrggbb) or a CSS name, such as teal",
            )
        }),
        None => Ok(mark.and_then(|mark| Colour::of_mark(mark))),
    };
    let marks = game.marks().cloned().unwrap_or_default();
    Ok(Style {
        colours: [
            colour("first_color", marks.first.as_ref())?,
            colour("second_color", marks.second.as_ref())?,
        ],
        labels: match fields.choice("labels")?.unwrap_or(Labels::Cells) {
            Labels::Cells => drawing::Labels::Cells,
            Labels::Columns => drawing::Labels::Columns(game.base()),
            Labels::None => drawing::Labels::None,
        },
        cell_size: fields.integer(CELL_SIZE)?.map(|pixels| pixels as u8),
    })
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
