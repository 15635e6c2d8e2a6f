//! The review of a whole game.

use fourcast_engine::coach;
use fourcast_engine::lookahead::Outlook;
use fourcast_engine::solver::Goal;

use super::prelude::*;
use crate::Knowledge;

/// Asks for a grade for every move of a game, finished or not.
#[derive(Clone, Debug)]
pub struct Review {
    pub game: Game,
    /// For the whole game.
    pub time_limit: Option<Duration>,
}

impl Question for Review {
    const ENDPOINT: Endpoint = Endpoint {
        name: "review",
        path: "/v1/review",
        rpc: Some("ReviewGame"),
        methods: Methods::GetAndPost,
        access: Access::KeyAndRateLimit,
        fields: Form(&[RULES, DISCS, &[TIME]]),
        output: Output::Json(schema::of::<Self::Answer>),
        bulk: false,
        docs: Docs {
            tag: "coaching",
            operation: "review_game",
            summary: "Grade every move of a game",
            about: "Grades and faults, the turning point, and each player's accuracy.",
            request: "A game in `moves`, finished or not.",
            example: r#"{"moves": "4455667"}"#,
        },
    };

    type Answer = ReviewResponse;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        Ok(Self { time_limit: fields.time_limit()?, game: fields.game()? })
    }

    fn cost(&self) -> Cost {
        let played = self.game.history().len();
        // Grading, and the positions that are still to be looked up when time runs out.
        let reserve = Duration::from_nanos((played * (10_000 + 500 * most_moves(&self.game))) as u64);
        let bytes = played * (6 * Cost::CELL_BYTES + 2 * Cost::EVALUATION_BYTES);
        Cost { time_limit: self.time_limit, reserve, composing: reserve, bytes, fixed_work: true }
    }

    async fn answer(self, runner: &impl Runner) -> Result<ReviewResponse, Error> {
        let mut goals: Vec<_> =
            self.game.turns().map(|(position, played)| (position, Goal::Review { played })).collect();
        // From the last move back, so that each search finds the later ones in the table.
        goals.reverse();
        let mut known = runner.prove_each(goals).await?;
        known.reverse();
        runner.run(Load::Finishing, move || (grade(&self.game, known), 0)).await
    }
}

fn grade(game: &Game, known: Vec<Knowledge>) -> ReviewResponse {
    let (solutions, outlooks): (Vec<_>, Vec<_>) =
        known.into_iter().map(|known| (known.solution, known.outlook)).unzip();
    let review = coach::review(game, &solutions);
    let evaluate = |(reviewed, outlook): (coach::ReviewedMove, Option<Box<Outlook>>)| {
        let coach::ReviewedMove { before, cell, bounds, best_bounds, .. } = reviewed;
        let outlook = outlook.map_or_else(|| Outlook::new(&before), |outlook| *outlook);
        ReviewedMove {
            ply: reviewed.ply,
            player: before.mover().into(),
            r#move: Cell::new(game, cell),
            evaluation: Evaluation::new(&before, bounds, outlook.estimate_of(cell, bounds)),
            best_moves: Cell::list(game, &reviewed.best_moves),
            best_evaluation: Evaluation::new(&before, best_bounds, outlook.estimate(best_bounds)),
            grade: reviewed.grade.into(),
            faults: converted(&reviewed.faults),
        }
    };
    ReviewResponse {
        reviewed_moves: review.moves.into_iter().zip(outlooks).map(evaluate).collect(),
        turning_point: review.turning_point,
        accuracy: Accuracy { first: review.accuracy[0], second: review.accuracy[1] },
        complete: review.complete,
        marks: Marks::of(game),
    }
}

/// Every move of a game, graded.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ReviewResponse {
    /// In order of play.
    pub reviewed_moves: Vec<ReviewedMove>,
    /// The ply of the last mistake or blunder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turning_point: Option<u32>,
    pub accuracy: Accuracy,
    /// False when the time ran out first.
    pub complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Marks>,
}

impl Answer for ReviewResponse {
    fn is_complete(&self) -> bool {
        self.complete
    }
}

/// One move of a reviewed game. Both evaluations speak for the player who made it.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ReviewedMove {
    /// Its place in `moves`, from 1.
    pub ply: u32,
    pub player: Player,
    pub r#move: Cell,
    pub evaluation: Evaluation,
    /// The moves that reach the top score.
    pub best_moves: Vec<Cell>,
    pub best_evaluation: Evaluation,
    pub grade: Grade,
    /// Every fault that holds.
    pub faults: Vec<Fault>,
}

/// The percentage of each player's graded moves that kept the outcome, leaving out those played in a lost position.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Accuracy {
    /// Absent when the first player has no such move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 0, maximum = 100)]
    pub first: Option<f64>,
    /// Absent when the second player has no such move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 0, maximum = 100)]
    pub second: Option<f64>,
}

names! {
    /// How a move compares with the best one.
    ///
    /// - `best`: it has the top score.
    /// - `good`: it keeps the outcome.
    /// - `mistake`: it turns a win into a draw.
    /// - `blunder`: it turns a win or a draw into a loss.
    /// - `unknown`: not proven in time.
    Grade = coach::Grade { Best, Good, Mistake, Blunder, Unknown }
}

names! {
    /// Something that a move overlooked.
    Fault = coach::Fault { MissedWin, MissedBlock, PlayedUnderThreat, AllowedDoubleThreat }
}
