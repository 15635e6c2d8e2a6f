//! A position to win in a given number of moves.

use fourcast_engine::coach;

use super::coaching::{LANG, LESSON_BYTES, language};
use super::prelude::*;
use crate::Stop;

/// The length of a puzzle.
pub const WIN_IN: Range = Range {
    field: "win_in",
    min: *coach::Puzzle::WIN_IN.start() as u32,
    max: *coach::Puzzle::WIN_IN.end() as u32,
};
const DEFAULT_WIN_IN: u8 = 3;

const FIELDS: &[Field] = &[
    WIN_IN.field("The number of the solver's moves: 3 if absent."),
    SEED.field("The same rules, `win_in` and seed give the same puzzle, so a date is a daily one. Drawn if absent."),
    LANG,
];

/// Asks for a puzzle.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// A game in which nobody has moved: the rules, and how cells are numbered.
    pub start: Game,
    /// 3 if absent.
    pub win_in: Option<u8>,
    /// Drawn at random if absent.
    pub seed: Option<u32>,
    /// English if absent.
    pub lang: Option<String>,
}

impl Question for Puzzle {
    const ENDPOINT: Endpoint = Endpoint {
        name: "puzzle",
        path: "/v1/puzzle",
        rpc: Some("GetPuzzle"),
        methods: Methods::GetAndPost,
        access: Access::KeyAndRateLimit,
        fields: Form(&[RULES, FIELDS]),
        output: Output::Json(schema::of::<Self::Answer>),
        bulk: false,
        docs: Docs {
            tag: "coaching",
            operation: "get_puzzle",
            summary: "Get a position to win in a few moves",
            about: "A position from a plausible game, whose player to move wins in exactly `win_in` moves.",
            request: "The rules, and which puzzle.",
            example: r#"{"win_in": 3, "seed": 20261225}"#,
        },
    };

    const TOOL: Option<Tool<Self>> = Some(Tool {
        about: "Set the user a puzzle: a position to win in win_in moves, with hints and the solution.",
        as_text,
    });

    type Answer = PuzzleResponse;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        Ok(Self {
            win_in: fields.integer(WIN_IN)?.map(|moves| moves as u8),
            seed: fields.integer(SEED)?,
            lang: fields.text(LANG.name)?.map(Into::into),
            start: fields.game()?,
        })
    }

    fn cost(&self) -> Cost {
        let discs = usize::from(self.start.position().rules().length());
        let bytes = StateResponse::bytes(&self.start) + discs * Cost::CELL_BYTES + LESSON_BYTES;
        Cost {
            composing: time_to_rank(&self.start, 120),
            bytes,
            fixed_work: true,
            ..Cost::default()
        }
    }

    async fn answer(self, runner: &impl Runner) -> Result<PuzzleResponse, Error> {
        let rules = self.start.position().rules();
        let language = language(runner, self.lang.as_deref())?;
        let win_in = self.win_in.unwrap_or(DEFAULT_WIN_IN);
        let seed = self.seed.unwrap_or_else(|| runner.draw_seed());
        let find = move |stop: Stop<'_>| {
            let found = coach::puzzle(rules, win_in, seed, &language, stop);
            let nodes = found
                .as_ref()
                .map_or_else(|none| none.nodes, |puzzle| puzzle.nodes);
            (found, nodes)
        };
        let refuse = |none: coach::NoPuzzle| Error::InvalidValue {
            field: WIN_IN.field,
            detail: none.to_string(),
        };
        let puzzle = runner.run(Load::Long, find).await?.map_err(refuse)?;
        let game = &puzzle.game.with_base(self.start.base());
        Ok(PuzzleResponse {
            state: StateResponse::new(game),
            win_in,
            seed,
            solution: Cell::list(game, &puzzle.solution),
            reasons: Explanation::list(game, puzzle.reasons),
            steps: Step::list(game, puzzle.steps),
            seed_was_drawn: self.seed.is_none(),
        })
    }
}

fn as_text(_: &Puzzle, answer: &PuzzleResponse) -> Vec<String> {
    let mut lines = tool::board(&answer.state);
    lines.push(format!(
        "The player to move wins in {} moves of their own. Seed: {}.",
        answer.win_in, answer.seed
    ));
    lines.extend(
        (1..)
            .zip(&answer.steps)
            .map(|(number, step)| format!("Hint {number}: {}", step.text)),
    );
    lines.push(format!(
        "Solution, to keep from the user until they ask: {}.",
        tool::cells(&answer.solution)
    ));
    lines.extend(answer.reasons.iter().map(|reason| reason.text.clone()));
    lines
}

/// A position whose player to move wins in `win_in`. No other first move wins within `win_in` + 2.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PuzzleResponse {
    pub state: StateResponse,
    /// The number of the solver's moves.
    pub win_in: u8,
    /// The seed that gives this puzzle again.
    pub seed: u32,
    /// The solver's moves and the longest defence, in order of play. Each of the solver's moves but the last is the only
    /// one that wins in time. In misère it ends with the loser's move.
    pub solution: Vec<Cell>,
    /// Why the first move wins.
    pub reasons: Vec<Explanation>,
    /// Three hints: the idea, the cells to look at, and the first move.
    pub steps: Vec<Step>,
    #[serde(skip)]
    pub seed_was_drawn: bool,
}

impl Answer for PuzzleResponse {
    fn is_repeatable(&self) -> bool {
        !self.seed_was_drawn
    }
}
