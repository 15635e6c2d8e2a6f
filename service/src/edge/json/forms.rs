//! The fields that each route takes. Requests are checked against these tables and OpenAPI is written from them.

use crate::edge::values::{self, Range};

/// One field of a request.
pub struct Field {
    pub name: &'static str,
    pub kind: Kind,
    pub about: &'static str,
}

/// The type that OpenAPI declares for a field.
pub enum Kind {
    Text,
    Boolean,
    Integer(Range),
    Integers,
    /// The schema of this name.
    Named(&'static str),
    /// A list of at most so many of the schema of this name.
    List(&'static str, usize),
}

/// The fields of one request, in groups that requests share.
#[derive(Clone, Copy)]
pub struct Form(&'static [&'static [Field]]);

impl Form {
    /// Every field.
    pub fn fields(self) -> impl Iterator<Item = &'static Field> {
        self.0.iter().copied().flatten()
    }
}

const fn field(name: &'static str, kind: Kind, about: &'static str) -> Field {
    Field { name, kind, about }
}

const fn integer(range: Range, about: &'static str) -> Field {
    field(range.field, Kind::Integer(range), about)
}

const PRESET: &[Field] = &[field("rules", Kind::Named("Preset"), "The rule set to start from: standard if absent.")];
const OVERRIDES: &[Field] = &[
    integer(values::WIDTH, "The number of columns. Overrides the preset."),
    integer(values::HEIGHT, "The number of rows. Overrides the preset."),
    integer(values::CONNECT, "The shortest run that wins, no more than the longer side: 4 if absent."),
    field("gravity", Kind::Boolean, "False lets a disc go on any empty cell. Overrides the preset."),
];
const DISCS: &[Field] = &[
    field(
        "moves",
        Kind::Text,
        "The moves so far, as columns from 1 (`4453`, `4 4 5 3`, `ddec`) or cells (`d1 d2 e1 c1`), played on top of \
         `board` if there is one. JSON may also give an array.",
    ),
    field(
        "board",
        Kind::Text,
        "The discs, for callers that keep a grid: rows split by line ends or `/`, with `.`, `0`, `-` or `_` for an \
         empty cell and any two other marks for the players. JSON may also give an array of rows, of arrays or of marks.",
    ),
    field("cells", Kind::Integers, "In place of `board`: one integer for each cell, 0 for an empty one."),
    field("layout", Kind::Named("Layout"), "How the grid is ordered: rows_top_first if absent."),
    field(
        "turn",
        Kind::Text,
        "The mark in the grid that moves next. Needed when the counts are equal and the marks are not `x` and `o`.",
    ),
    field("empty", Kind::Text, "The mark of an empty cell in the grid, in place of the usual ones."),
];
const TIME: &[Field] = &[integer(
    values::TIME_LIMIT_MS,
    "How long to search: 1,000 if absent. When it runs out, the answer has what is proven so far.",
)];
const SEED: &[Field] =
    &[integer(values::SEED, "The same position, level and seed give the same move. Drawn at random if absent.")];
const LEVEL: &[Field] = &[field("level", Kind::Named("Level"), "How well to play: normal if absent.")];
const SCOPE: &[Field] = &[
    field("scope", Kind::Named("Scope"), "How much to solve: moves if absent."),
    field("weak", Kind::Boolean, "True if win, draw or loss is enough, which is quicker to prove."),
];
const SHOW: &[Field] = &[field(
    "show",
    Kind::Text,
    "What to draw beside the discs: any of `hint`, `scores` and `threats`, split by commas.",
)];
const KEY: &[Field] = &[field("key", Kind::Text, "The API key, for callers that cannot set a header.")];

pub const NONE: Form = Form(&[]);
pub const STATE: Form = Form(&[PRESET, OVERRIDES, DISCS]);
pub const MOVE: Form = Form(&[PRESET, OVERRIDES, DISCS, LEVEL, SEED, TIME]);
pub const HINT: Form = Form(&[PRESET, OVERRIDES, DISCS, TIME]);
pub const SOLVE: Form = Form(&[PRESET, OVERRIDES, DISCS, SCOPE, TIME]);
pub const STREAM: Form = Form(&[PRESET, OVERRIDES, DISCS, SCOPE, TIME, KEY]);
pub const REVIEW: Form = HINT;
pub const PICTURE: Form = Form(&[PRESET, OVERRIDES, DISCS, SHOW, TIME, KEY]);
pub const BATCH: Form = Form(&[&[
    field("requests", Kind::List("BatchItem", crate::analysis::MAX_BATCH), "The questions. A bad one fails alone."),
    integer(values::TIME_LIMIT_MS, "How long the whole batch may take: 30,000 if absent."),
]]);
pub const BATCH_ITEM: Form = Form(&[&[
    field("state", Kind::Named("StateRequest"), "As `/v1/state`."),
    field("move", Kind::Named("MoveRequest"), "As `/v1/move`."),
    field("hint", Kind::Named("HintRequest"), "As `/v1/hint`."),
    field("solve", Kind::Named("SolveRequest"), "As `/v1/solve`."),
    field("review", Kind::Named("ReviewRequest"), "As `/v1/review`."),
]]);
/// A Rules object, sent back as `rules`.
pub const RULES_OBJECT: Form =
    Form(&[&[field("name", Kind::Named("Preset"), "The rule set to start from.")], OVERRIDES]);
pub const LEGACY_SOLVE: Form =
    Form(&[&[field("pos", Kind::Text, "The columns played so far on the 7×6 board, from 1.")], KEY]);
/// The query string of `/connectx`.
pub const CONNECTX: Form =
    Form(&[&[field("level", Kind::Named("Level"), "How well to play: perfect if absent.")], SEED, KEY]);
