//! The computer's move.

use fourcast_engine::solver::{GameOver, Goal};
use fourcast_engine::{self as engine, Position, levels};

use super::StateResponse;
use super::prelude::*;

/// What the perfect level's search leaves of the time limit, for the choice among equal moves.
const CHOOSING_TIME: Duration = Duration::from_millis(5);
/// How long after the search's deadline that choice is given up.
const CHOOSING_GRACE: Duration = Duration::from_millis(10);

/// The field that makes a move repeatable.
pub const MOVE_SEED: Field =
    SEED.field("The same position, level and seed give the same move. Drawn at random if absent.");
const LEVEL: Field = Field::new("level", Kind::Named(schema::of::<Level>), "How well to play: normal if absent.");

/// Asks for the computer's move.
#[derive(Clone, Debug)]
pub struct Move {
    pub game: Game,
    pub level: Level,
    /// Drawn at random if absent.
    pub seed: Option<u32>,
    /// Bounds the perfect level. The others are bounded by work.
    pub time_limit: Option<Duration>,
}

impl Question for Move {
    const ENDPOINT: Endpoint = Endpoint {
        name: "move",
        path: "/v1/move",
        rpc: Some("ChooseMove"),
        methods: Methods::GetAndPost,
        access: Access::KeyAndRateLimit,
        fields: Form(&[RULES, DISCS, &[LEVEL, MOVE_SEED, TIME]]),
        output: Output::Json(schema::of::<Self::Answer>),
        bulk: false,
        docs: Docs {
            tag: "game",
            operation: "choose_move",
            summary: "Choose the computer's move",
            about: "The move of a level, and the state after it. One seed serves a whole game.",
            request: "A position, and how well to play in it.",
            example: r#"{"moves": "4453", "level": "hard", "seed": 7}"#,
        },
    };

    type Answer = MoveResponse;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        Ok(Self {
            level: fields.choice("level")?.unwrap_or(Level::Normal),
            seed: fields.integer(SEED)?,
            time_limit: fields.time_limit()?,
            game: fields.game()?,
        })
    }

    fn cost(&self) -> Cost {
        let (composing, bytes) = (time_to_rank(&self.game, 120), StateResponse::bytes(&self.game));
        Cost { time_limit: self.time_limit, reserve: CHOOSING_TIME, composing, bytes, fixed_work: true }
    }

    async fn answer(self, runner: &impl Runner) -> Result<MoveResponse, Error> {
        let (mut game, level) = (in_progress(self.game)?, self.level);
        let (position, seed) = (*game.position(), self.seed.unwrap_or_else(|| runner.draw_seed()));
        let by_level = move || chosen(levels::choose(&position, level.into(), seed));
        let (cell, proof) = match level {
            Level::Easy | Level::Normal => (runner.run(Load::Light, by_level).await?, None),
            Level::Hard => (runner.run(Load::Heavy, by_level).await?, None),
            Level::Perfect => perfect(position, seed, runner).await.map(|(cell, proof)| (cell, Some(proof)))?,
        };
        game.play(cell).expect("every level chooses a legal move");
        let (evaluation, complete) = proof.unzip();
        Ok(MoveResponse {
            r#move: Cell::new(&game, cell),
            level,
            seed,
            state: StateResponse::new(&game),
            complete,
            evaluation,
            marks: Marks::of(&game),
            seed_was_drawn: self.seed.is_none(),
        })
    }
}

/// The perfect level's move, with its evaluation and whether all the best moves were known.
async fn perfect(
    position: Position,
    seed: u32,
    runner: &impl Runner,
) -> Result<(engine::Cell, (Evaluation, bool)), Error> {
    let (solution, outlook) = runner.prove(&position, Goal::BestMoves).await?.with_outlook(&position);
    let known = (solution.clone(), outlook.clone());
    let choice = runner.run(Load::Finishing, move || chosen(levels::perfect(&position, &known.0, &known.1, seed)));
    let (cell, complete) = match runner.unless_overdue(CHOOSING_GRACE, choice).await {
        Some(cell) => (cell?, solution.complete),
        // The first move is as good, but it is not the one that the seed stands for.
        None => (outlook.rank(&solution)[0].0, false),
    };
    let (_, bounds) = *solution.moves.iter().find(|(other, _)| *other == cell).expect("every move has bounds");
    Ok((cell, (Evaluation::new(&position, bounds, outlook.estimate_of(cell, bounds)), complete)))
}

fn chosen(choice: Result<levels::Choice, GameOver>) -> (engine::Cell, u64) {
    choice.map(|choice| (choice.cell, choice.nodes)).expect("the game goes on")
}

/// The computer's move.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct MoveResponse {
    pub r#move: Cell,
    pub level: Level,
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
