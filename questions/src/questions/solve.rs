//! Scores.

use fourcast_engine::solver::Goal;

use super::prelude::*;
use crate::Knowledge;

/// The time to put an answer together, beside ranking its moves.
const COMPOSING_MICROSECONDS: u64 = 50;

/// The fields that say how much to solve.
pub const SCOPE: &[Field] = &[
    Field::new(
        "scope",
        Kind::Named(schema::of::<Scope>),
        "How much to solve: moves if absent.",
    ),
    Field::new(
        "weak",
        Kind::Boolean,
        "True if win, draw or loss is enough, which is quicker to prove.",
    ),
];

names! {
    /// What to solve: the position alone, every move too, or also best play to the end.
    Scope { Position, Moves, Line }
}

/// Asks for scores.
#[derive(Clone, Debug)]
pub struct Solve {
    pub game: Game,
    pub scope: Scope,
    /// Whether win, draw or loss is enough.
    pub weak: bool,
    pub time_limit: Option<Duration>,
}

impl Question for Solve {
    const ENDPOINT: Endpoint = Endpoint {
        name: "solve",
        path: "/v1/solve",
        rpc: Some("Solve"),
        methods: Methods::GetAndPost,
        access: Access::KeyAndRateLimit,
        fields: Form(&[RULES, DISCS, SCOPE, &[TIME]]),
        output: Output::Json(schema::of::<Self::Answer>),
        bulk: false,
        docs: Docs {
            tag: "coaching",
            operation: "solve",
            summary: "Solve a position",
            about: "Exact scores. When the time runs out, the answer has proven bounds and a sound order of moves.",
            request: "A position, and how much of it to solve.",
            example: r#"{"moves": "475"}"#,
        },
    };

    const TOOL: Option<Tool<Self>> = Some(Tool {
        about: "Prove who wins a position with best play, and score each move. A higher score is better for the player to move.",
        as_text,
    });

    type Answer = SolveResponse;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        Ok(Self {
            scope: fields.choice("scope")?.unwrap_or(Scope::Moves),
            weak: fields.boolean("weak")?.unwrap_or_default(),
            time_limit: fields.time_limit()?,
            game: fields.game()?,
        })
    }

    fn cost(&self) -> Cost {
        let ranking = (most_moves(&self.game) + 1) * (Cost::CELL_BYTES + Cost::EVALUATION_BYTES);
        let bytes = match self.scope {
            Scope::Position => 2 * Cost::EVALUATION_BYTES,
            Scope::Moves => ranking,
            Scope::Line => {
                ranking + usize::from(self.game.position().rules().length()) * Cost::CELL_BYTES
            }
        };
        Cost {
            time_limit: self.time_limit,
            composing: time_to_rank(&self.game, COMPOSING_MICROSECONDS),
            bytes,
            ..Cost::default()
        }
    }

    async fn answer(self, runner: &impl Runner) -> Result<SolveResponse, Error> {
        let (game, goal) = self.into_goal()?;
        Ok(SolveResponse::new(
            &game,
            runner.prove(game.position(), goal).await?,
        ))
    }
}

fn as_text(question: &Solve, answer: &SolveResponse) -> Vec<String> {
    /// As many as the widest board has columns. Without gravity there may be 225.
    const MOST_MOVES: usize = 15;
    let mut lines = tool::board_of(&question.game);
    lines.push(format!(
        "With best play: {}.",
        tool::proven(&answer.evaluation, answer.to_move)
    ));
    for RankedMove { r#move, evaluation } in answer.ranked_moves.iter().take(MOST_MOVES) {
        let score = evaluation
            .score
            .map(|score| format!(" (score {score})"))
            .unwrap_or_default();
        lines.push(format!(
            "{}: {}{score}",
            r#move.name.0,
            tool::proven(evaluation, answer.to_move)
        ));
    }
    let unlisted = answer.ranked_moves.len().saturating_sub(MOST_MOVES);
    lines.extend((unlisted > 0).then(|| format!("Moves that rank lower: {unlisted}.")));
    lines.extend(
        (!answer.line.is_empty()).then(|| format!("Best play: {}.", tool::cells(&answer.line))),
    );
    lines.extend((!answer.complete).then(|| tool::OUT_OF_TIME.into()));
    lines
}

impl Solve {
    /// The game, unless it has ended, and what is to be proven of it.
    pub fn into_goal(self) -> Result<(Game, Goal), Error> {
        let goal = match self.scope {
            Scope::Position => Goal::Position { weak: self.weak },
            Scope::Moves => Goal::Moves { weak: self.weak },
            Scope::Line => Goal::Line { weak: self.weak },
        };
        Ok((in_progress(self.game)?, goal))
    }
}

/// What is proven about a position.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct SolveResponse {
    pub to_move: Player,
    /// False when the time ran out first.
    pub complete: bool,
    pub evaluation: Evaluation,
    /// Every legal move, best first, with ties nearest the middle first. Empty for the position scope.
    pub ranked_moves: Vec<RankedMove>,
    /// Best play to the end, for the line scope.
    pub line: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Marks>,
}

impl SolveResponse {
    /// The answer that this knowledge of the game's position supports.
    pub fn new(game: &Game, knowledge: Knowledge) -> Self {
        let position = game.position();
        let (solution, lookahead) = if knowledge.solution.complete {
            (knowledge.solution, None)
        } else {
            let (solution, lookahead) = knowledge.with_lookahead(position);
            (solution, Some(lookahead))
        };
        let lookahead = lookahead.as_ref();
        let estimate = lookahead.and_then(|lookahead| lookahead.estimate(solution.bounds));
        let ranked = lookahead
            .map(|lookahead| lookahead.rank(&solution))
            .unwrap_or(solution.moves);
        let evaluate = |(cell, bounds)| RankedMove {
            r#move: Cell::new(game, cell),
            evaluation: Evaluation::of_move(
                position,
                cell,
                bounds,
                lookahead.and_then(|lookahead| lookahead.estimate_of(cell, bounds)),
            ),
        };
        Self {
            to_move: position.mover().into(),
            complete: solution.complete,
            evaluation: Evaluation::new(position, solution.bounds, estimate),
            ranked_moves: ranked.into_iter().map(evaluate).collect(),
            line: Cell::list(game, &solution.line),
            marks: Marks::of(game),
        }
    }
}

impl Answer for SolveResponse {
    fn is_complete(&self) -> bool {
        self.complete
    }
}

/// A legal move, and its worth to the player who makes it.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct RankedMove {
    pub r#move: Cell,
    pub evaluation: Evaluation,
}
