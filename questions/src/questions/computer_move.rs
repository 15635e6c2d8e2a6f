//! The computer's move.

use fourcast_engine::levels::Strength;
use fourcast_engine::lookahead::Lookahead;
use fourcast_engine::solver::Goal;
use fourcast_engine::{self as engine, Bounds, Position, levels};

use super::prelude::*;
use crate::model::only_if_true;

/// What the perfect level's search leaves of the time limit, for the choice among equal moves.
const CHOOSING_TIME: Duration = Duration::from_millis(5);
/// How long after the search's deadline that choice is given up.
const CHOOSING_GRACE: Duration = Duration::from_millis(10);

/// The field that makes a move repeatable.
pub const MOVE_SEED: Field = SEED.field(
    "The same position, level or strength, and seed give the same move. Drawn at random if absent.",
);
const LEVEL: Field = Field::new(
    "level",
    Kind::Named(schema::of::<Level>),
    "How well to play: normal if absent.",
);
const STRENGTH_RANGE: Range = Range {
    field: "strength",
    min: Strength::MIN.get() as u32,
    max: Strength::MAX.get() as u32,
};
/// The field that takes the place of `level`.
pub const STRENGTH: Field = STRENGTH_RANGE.field(
    "In place of `level`: from 1 (nearly random) to 100 (the best play in a fixed amount of work).",
);

/// Asks for the computer's move.
#[derive(Clone, Debug)]
pub struct Move {
    pub game: Game,
    pub level: Level,
    /// Plays in place of the level, which is then the nearest one.
    pub strength: Option<Strength>,
    /// Drawn at random if absent.
    pub seed: Option<u32>,
    /// Bounds the perfect level. The others are bounded by work.
    pub time_limit: Option<Duration>,
}

impl Move {
    /// Reads `level` or `strength`, for the fields of those names.
    pub fn read_skill(
        fields: Fields<'_>,
        default: Level,
    ) -> Result<(Level, Option<Strength>), Error> {
        let strength = fields
            .integer(STRENGTH_RANGE)?
            .and_then(|number| Strength::new(number as u8));
        match (fields.choice("level")?, strength) {
            (level, None) => Ok((level.unwrap_or(default), None)),
            (None, Some(strength)) => Ok((strength.nearest_level().into(), Some(strength))),
            (Some(_), Some(_)) => Err(Error::InvalidValue {
                field: STRENGTH.name,
                detail: "The fields strength and level both say how well to play. Give only one."
                    .into(),
            }),
        }
    }
}

impl Question for Move {
    const ENDPOINT: Endpoint = Endpoint {
        name: "move",
        path: "/v1/move",
        rpc: Some("ChooseMove"),
        methods: Methods::GetAndPost,
        access: Access::KeyAndRateLimit,
        fields: Form(&[RULES, DISCS, &[LEVEL, STRENGTH, MOVE_SEED, TIME]]),
        output: Output::Json(schema::of::<Self::Answer>),
        bulk: false,
        docs: Docs {
            tag: "game",
            operation: "choose_move",
            summary: "Choose the computer's move",
            about: "The move of a level or a strength, and the state after it. One seed serves a whole game.",
            request: "A position, and how well to play in it.",
            example: r#"{"moves": "4453", "level": "hard", "seed": 7}"#,
        },
    };

    const TOOL: Option<Tool<Self>> = Some(Tool {
        about: "Play against the user: add their move to `moves`, and get the computer's reply with the board after it.",
        as_text,
    });

    type Answer = MoveResponse;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        let (level, strength) = Self::read_skill(fields, Level::Normal)?;
        Ok(Self {
            level,
            strength,
            seed: fields.integer(SEED)?,
            time_limit: fields.time_limit()?,
            game: fields.game()?,
        })
    }

    fn cost(&self) -> Cost {
        let composing = time_to_rank(&self.game, 120);
        let bytes = StateResponse::bytes(&self.game);
        Cost {
            time_limit: self.time_limit,
            reserve: CHOOSING_TIME,
            composing,
            bytes,
            fixed_work: true,
        }
    }

    async fn answer(self, runner: &impl Runner) -> Result<MoveResponse, Error> {
        let mut game = in_progress(self.game)?;
        let level = self.level;
        let position = *game.position();
        let seed = self.seed.unwrap_or_else(|| runner.draw_seed());
        let decision = if self.strength.is_none() && level == Level::Perfect {
            perfect(position, seed, runner).await?
        } else {
            fallible(position, level, self.strength, seed, runner).await?
        };
        let cell = decision.cell;
        let claims_draw = game.can_claim_draw() && decision.prefers_draw;
        game.play(cell).expect("every level chooses a legal move");
        Ok(MoveResponse {
            r#move: Cell::new(&game, cell),
            level,
            strength: self.strength.map(Strength::get),
            seed,
            state: StateResponse::new(&game),
            complete: decision.complete,
            evaluation: decision.evaluation,
            claim_draw: only_if_true(claims_draw),
            marks: Marks::of(&game),
            seed_was_drawn: self.seed.is_none(),
        })
    }
}

fn as_text(question: &Move, answer: &MoveResponse) -> Vec<String> {
    let mut lines = tool::board(&answer.state);
    let mover = question.game.position().mover().into();
    lines.insert(
        0,
        format!("{} plays {}.", tool::mark(mover), answer.r#move.name.0),
    );
    if answer.claim_draw.is_some() {
        lines.push("The computer would rather have claimed a draw.".into());
    }
    lines
}

/// What a level has decided.
struct Decision {
    cell: engine::Cell,
    /// Whether it would take a draw in place of that move, in rules that have draws to claim.
    prefers_draw: bool,
    /// Perfect only.
    evaluation: Option<Evaluation>,
    /// Perfect only: whether all the best moves were known.
    complete: Option<bool>,
}

/// The move of a strength, or else of a level below Perfect. None takes long enough to need stopping.
async fn fallible(
    position: Position,
    level: Level,
    strength: Option<Strength>,
    seed: u32,
    runner: &impl Runner,
) -> Result<Decision, Error> {
    let is_heavy = match strength {
        Some(strength) => strength > Strength::MIDDLE,
        None => level == Level::Hard,
    };
    let load = if is_heavy { Load::Heavy } else { Load::Light };
    let choice = runner.run(load, move |_| match strength {
        Some(strength) => chosen(levels::choose_at(&position, strength, seed)),
        None => chosen(levels::choose(&position, level.into(), seed)),
    });
    let cell = choice.await?;
    let prefers_draw = !position.rules().discs_stay()
        && Lookahead::new(&position).prefers_draw(cell, Bounds::widest(&position));
    Ok(Decision {
        cell,
        prefers_draw,
        evaluation: None,
        complete: None,
    })
}

/// The perfect level's move: one of the best, as far as the time allows them to be proven.
async fn perfect(position: Position, seed: u32, runner: &impl Runner) -> Result<Decision, Error> {
    let (solution, lookahead) = runner
        .prove(&position, Goal::BestMoves)
        .await?
        .with_lookahead(&position);
    let choice = runner.run(Load::Finishing, {
        let solution = solution.clone();
        let lookahead = lookahead.clone();
        move |_| chosen(levels::perfect(&position, &solution, &lookahead, seed))
    });
    let (cell, complete) = match runner.unless_overdue(CHOOSING_GRACE, choice).await {
        Some(cell) => (cell?, solution.complete),
        // The first move is as good, but it is not the one that the seed stands for.
        None => (lookahead.rank(&solution)[0].0, false),
    };
    let (_, bounds) = *solution
        .moves
        .iter()
        .find(|(other, _)| *other == cell)
        .expect("every move has bounds");
    let estimate = lookahead.estimate_of(cell, bounds);
    Ok(Decision {
        cell,
        prefers_draw: lookahead.prefers_draw(cell, bounds),
        evaluation: Some(Evaluation::of_move(&position, cell, bounds, estimate)),
        complete: Some(complete),
    })
}

/// A choice as [`Runner::run`] takes it: the move, and the nodes that it took.
fn chosen(choice: Result<levels::Choice, impl std::error::Error>) -> (engine::Cell, u64) {
    let choice = choice.expect("the game goes on");
    (choice.cell, choice.nodes)
}

/// The computer's move.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct MoveResponse {
    pub r#move: Cell,
    pub level: Level,
    /// The strength, if one was asked for. `level` is then the nearest of easy, normal and hard.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strength: Option<u8>,
    /// The seed that gives this move again.
    pub seed: u32,
    /// The state after the move.
    pub state: StateResponse,
    /// Perfect only: whether all the best moves were known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// Perfect only: the worth of the move to the player who makes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evaluation: Option<Evaluation>,
    /// In PopOut, true if the computer would claim a draw, else absent. `move` is then its move to play on with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim_draw: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Marks>,
    #[serde(skip)]
    pub seed_was_drawn: bool,
}

impl Answer for MoveResponse {
    fn is_complete(&self) -> bool {
        self.complete != Some(false)
    }

    fn is_repeatable(&self) -> bool {
        self.is_complete() && !self.seed_was_drawn
    }
}
