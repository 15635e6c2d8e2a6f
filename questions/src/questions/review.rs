//! The review of a whole game.

use fourcast_engine::coach;
use fourcast_engine::lookahead::Lookahead;
use fourcast_engine::solver::Solution;

use super::coaching::{LANG, explain, language};
use super::prelude::*;
use crate::is_in_reach;

/// What a move's verdict, chances and sentences usually take as JSON.
const WORDS_BYTES: usize = 230;

/// Asks for a grade for every move of a game, finished or not.
#[derive(Clone, Debug)]
pub struct Review {
    pub game: Game,
    /// For the whole game.
    pub time_limit: Option<Duration>,
    /// English if absent.
    pub lang: Option<String>,
}

impl Question for Review {
    const ENDPOINT: Endpoint = Endpoint {
        name: "review",
        path: "/v1/review",
        rpc: Some("ReviewGame"),
        methods: Methods::GetAndPost,
        access: Access::KeyAndRateLimit,
        fields: Form(&[RULES, DISCS, &[TIME, LANG]]),
        output: Output::Json(schema::of::<Self::Answer>),
        bulk: false,
        docs: Docs {
            tag: "coaching",
            operation: "review_game",
            summary: "Grade every move of a game",
            about: "A verdict on every move, what was better and why, the moment that decided the game, and the proven grades.",
            request: "A game in `moves`, finished or not.",
            example: r#"{"moves": "4455667"}"#,
        },
    };

    const TOOL: Option<Tool<Self>> = Some(Tool {
        about: "Review a game, finished or not: how it went, and each error with its reason and the better move.",
        tell,
    });

    type Answer = ReviewResponse;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        Ok(Self {
            time_limit: fields.time_limit()?,
            lang: fields.text(LANG.name)?.map(Into::into),
            game: fields.game()?,
        })
    }

    fn cost(&self) -> Cost {
        let played = self.game.history().len();
        // The chances and the reasons, and the lookahead where the opening is beyond proof.
        let each = time_to_rank(
            &self.game,
            if is_in_reach(self.game.start()) {
                300
            } else {
                1500
            },
        );
        // Without gravity every empty cell may be a best move.
        let best_moves = if self.game.start().rules().gravity() {
            4
        } else {
            most_moves(&self.game)
        };
        let bytes = played
            * ((best_moves + 5) * Cost::CELL_BYTES + 2 * Cost::EVALUATION_BYTES + WORDS_BYTES);
        let reserve = each * played as u32;
        Cost {
            time_limit: self.time_limit,
            reserve,
            composing: reserve,
            bytes,
            fixed_work: true,
        }
    }

    async fn answer(self, runner: &impl Runner) -> Result<ReviewResponse, Error> {
        let language = language(runner, self.lang.as_deref())?;
        let grace = self.cost().reserve;
        // From the last move back, so that each search finds the later ones in the table.
        let known = runner
            .prove_each(coach::review_goals(&self.game).into_iter().rev().collect())
            .await?;
        let (solutions, lookaheads): (Vec<Solution>, Vec<_>) = known
            .into_iter()
            .rev()
            .map(|known| (known.solution, known.lookahead))
            .unzip();
        explain(runner, grace, move |stop| {
            let said = coach::comment(&self.game, &solutions, &language, stop);
            let nodes = said.nodes;
            (response(&self.game, said, &lookaheads), nodes)
        })
        .await
    }
}

fn tell(question: &Review, answer: &ReviewResponse) -> Vec<String> {
    let mut lines = tool::board_of(&question.game);
    lines.push(answer.summary.clone());
    for ReviewedMove {
        ply,
        player,
        r#move,
        verdict,
        better,
        reasons,
        ..
    } in &answer.reviewed_moves
    {
        if let (Some(better), Some(reason)) = (better, reasons.first()) {
            let played = format!("Move {ply}, {} {}", tool::mark(*player), r#move.name.0);
            lines.push(format!(
                "{played}: {verdict}. Better: {}. {}",
                better.name.0, reason.text
            ));
        }
    }
    lines.extend((!answer.complete).then(|| tool::OUT_OF_TIME.into()));
    lines
}

fn response(
    game: &Game,
    said: coach::Commentary,
    lookaheads: &[Option<Box<Lookahead>>],
) -> ReviewResponse {
    let convert = |((reviewed, comment), lookahead): (
        (coach::ReviewedMove, coach::Comment),
        &Option<Box<Lookahead>>,
    )| {
        let coach::ReviewedMove {
            before,
            cell,
            bounds,
            best_bounds,
            ..
        } = reviewed;
        let lookahead = lookahead
            .as_deref()
            .cloned()
            .unwrap_or_else(|| Lookahead::new(&before));
        ReviewedMove {
            ply: reviewed.ply,
            player: before.mover().into(),
            r#move: Cell::new(game, cell),
            evaluation: Evaluation::new(&before, bounds, lookahead.estimate_of(cell, bounds)),
            best_moves: Cell::list(game, &reviewed.best_moves),
            best_evaluation: Evaluation::new(&before, best_bounds, lookahead.estimate(best_bounds)),
            grade: reviewed.grade.into(),
            faults: converted(&reviewed.faults),
            verdict: comment.verdict.name(),
            chances: comment.chances.into(),
            better: comment.better.map(|better| Cell::new(game, better)),
            reasons: Explanation::list(game, comment.reasons),
            refutation: Cell::list(game, &comment.refutation),
        }
    };
    let review = said.review;
    ReviewResponse {
        reviewed_moves: review
            .moves
            .into_iter()
            .zip(said.comments)
            .zip(lookaheads)
            .map(convert)
            .collect(),
        turning_point: review.turning_point,
        accuracy: Accuracy {
            first: review.accuracy[0],
            second: review.accuracy[1],
        },
        key_moment: said.key_moment,
        summary: said.summary,
        complete: said.complete,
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
    /// In a game that was won, the ply of the loser's move with the largest fall in their chances.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key_moment: Option<u32>,
    /// A sentence or two about how the game went.
    pub summary: String,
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
    /// `best`, `good`, `forced`, `inaccuracy`, `mistake` or `blunder`: from the proof where there is one, and from the
    /// chances elsewhere. Later releases may add others, so accept any.
    pub verdict: &'static str,
    pub chances: Chances,
    /// For an inaccuracy, mistake or blunder: the move to have played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub better: Option<Cell>,
    /// For an inaccuracy, mistake or blunder: what was wrong with it, the most important first.
    pub reasons: Vec<Explanation>,
    /// For an inaccuracy, mistake or blunder: the play that punishes it, from the opponent's reply on. It has at most
    /// 13 plies, and ends with the win if that is proven within them.
    pub refutation: Vec<Cell>,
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
