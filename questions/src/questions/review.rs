//! The review of a whole game.

use fourcast_engine as engine;
use fourcast_engine::coach::{self, Language, ShortProofs};
use fourcast_engine::lookahead::Lookahead;
use fourcast_engine::solver::Solution;

use super::coaching::{LANG, explain, language};
use super::prelude::*;
use crate::is_in_reach;

/// What a move's verdict, chances and sentences usually take as JSON.
const WORDS_BYTES: usize = 230;
/// The cells that a reviewed move usually has in `best_moves`, with gravity, and in its other fields.
const USUAL_BEST_MOVES: usize = 4;
const USUAL_OTHER_CELLS: usize = 5;
/// Roughly the time to judge one move, where its position is likely to be proven and where it is not.
const PROVEN_MOVE_MICROSECONDS: u64 = 450;
const GUESSED_MOVE_MICROSECONDS: u64 = 2000;

const PLAYER: Field = Field::new(
    "player",
    Kind::Named(schema::of::<Player>),
    "The side that the sentences speak to as \"you\". Without it they speak of both sides alike.",
);

/// For each position of a game, the lookahead if one ran.
type Lookaheads = [Option<Box<Lookahead>>];

/// Asks for a verdict on every move of a game, finished or not.
#[derive(Clone, Debug)]
pub struct Review {
    pub game: Game,
    /// For the whole game.
    pub time_limit: Option<Duration>,
    /// Whom the sentences speak to.
    pub player: Option<engine::Player>,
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
        fields: Form(&[RULES, DISCS, &[TIME, LANG, PLAYER]]),
        output: Output::Json(schema::of::<Self::Answer>),
        bulk: false,
        docs: Docs {
            tag: "coaching",
            operation: "review_game",
            summary: "Judge every move of a game",
            about: "A verdict on every move, what was better and why, the moment that decided the game, and the proven grades.",
            request: "A game in `moves`, finished or not.",
            example: r#"{"moves": "4455667"}"#,
        },
    };

    const TOOL: Option<Tool<Self>> = Some(Tool {
        about: "Review a game, finished or not: how it went, and each error with its reason and the better move.",
        as_text,
    });

    type Answer = ReviewResponse;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        Ok(Self {
            time_limit: fields.time_limit()?,
            lang: fields.text(LANG.name)?.map(Into::into),
            player: fields.choice::<Player>(PLAYER.name)?.map(Into::into),
            game: fields.game()?,
        })
    }

    fn cost(&self) -> Cost {
        // Without gravity every empty cell may be a best move.
        let best_moves = if self.game.start().rules().gravity() {
            USUAL_BEST_MOVES
        } else {
            most_moves(&self.game)
        };
        let cell_bytes = (best_moves + USUAL_OTHER_CELLS) * Cost::CELL_BYTES;
        let move_bytes = cell_bytes + 2 * Cost::EVALUATION_BYTES + WORDS_BYTES;
        let reserve = time_to_judge(&self.game);
        Cost {
            time_limit: self.time_limit,
            reserve,
            composing: reserve,
            bytes: self.game.history().len() * move_bytes,
            fixed_work: true,
        }
    }

    async fn answer(self, runner: &impl Runner) -> Result<ReviewResponse, Error> {
        let language = language(runner, self.lang.as_deref())?;
        let grace = time_to_judge(&self.game);
        review_game(runner, &self.game, &language, self.player, grace, response).await
    }
}

/// Roughly the time for the chances and the reasons, and for the lookahead where the opening is beyond proof.
pub(super) fn time_to_judge(game: &Game) -> Duration {
    let microseconds = if is_in_reach(game.start()) {
        PROVEN_MOVE_MICROSECONDS
    } else {
        GUESSED_MOVE_MICROSECONDS
    };
    time_to_rank(game, microseconds) * game.history().len() as u32
}

/// Finds a game's short wins, then proves what the time allows, and then judges it, until `grace` after the time has
/// run out. `finish` is given the review, and the lookahead of each position whose proof is incomplete.
pub(super) async fn review_game<T: Send + 'static>(
    runner: &impl Runner,
    game: &Game,
    language: &Language,
    reader: Option<engine::Player>,
    grace: Duration,
    finish: fn(&Game, coach::Review, &Lookaheads) -> T,
) -> Result<T, Error> {
    let searched_game = game.clone();
    let short_proofs = explain(runner, Duration::ZERO, move |stop| {
        let proofs = ShortProofs::find(&searched_game, stop);
        let nodes = proofs.nodes();
        (proofs, nodes)
    })
    .await?;

    // From the last move back, so that each search finds the later ones in the table.
    let goals = coach::review_goals(game).into_iter().rev().collect();
    let known = runner.prove_each(goals).await?.into_iter().rev();
    let (solutions, lookaheads): (Vec<Solution>, Vec<_>) =
        known.map(|it| (it.solution, it.lookahead)).unzip();

    let game = game.clone();
    let language = language.clone();
    explain(runner, grace, move |stop| {
        let review = coach::review(&game, &short_proofs, &solutions, &language, reader, stop);
        let nodes = review.nodes;
        (finish(&game, review, &lookaheads), nodes)
    })
    .await
}

fn as_text(question: &Review, answer: &ReviewResponse) -> Vec<String> {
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

fn response(game: &Game, review: coach::Review, lookaheads: &Lookaheads) -> ReviewResponse {
    let moves = review.moves.into_iter().zip(lookaheads);
    let [first, second] = review.accuracy;
    ReviewResponse {
        reviewed_moves: moves
            .map(|(reviewed, lookahead)| reviewed_move(game, reviewed, lookahead.as_deref()))
            .collect(),
        turning_point: review.turning_point,
        accuracy: Accuracy { first, second },
        key_moment: review.key_moment,
        summary: review.summary,
        complete: review.complete,
        marks: Marks::of(game),
    }
}

fn reviewed_move(
    game: &Game,
    reviewed: coach::ReviewedMove,
    lookahead: Option<&Lookahead>,
) -> ReviewedMove {
    let coach::ReviewedMove {
        before,
        cell,
        bounds,
        best_bounds,
        ..
    } = reviewed;
    let is_settled = bounds.outcome().is_some() && best_bounds.outcome().is_some();
    let first_look = (lookahead.is_none() && !is_settled).then(|| Lookahead::new(&before));
    let lookahead = lookahead.or(first_look.as_ref());
    let estimate = lookahead.and_then(|it| it.estimate_of(cell, bounds));
    let best_estimate = lookahead.and_then(|it| it.estimate(best_bounds));
    ReviewedMove {
        ply: reviewed.ply,
        player: before.mover().into(),
        r#move: Cell::new(game, cell),
        evaluation: Evaluation::of_move(&before, cell, bounds, estimate),
        best_moves: Cell::list(game, &reviewed.best_moves),
        best_evaluation: Evaluation::new(&before, best_bounds, best_estimate),
        grade: reviewed.grade.into(),
        faults: converted(&reviewed.faults),
        verdict: reviewed.verdict.name(),
        chances: reviewed.chances.into(),
        better: reviewed.better.map(|better| Cell::new(game, better)),
        reasons: Explanation::list(game, reviewed.reasons),
        refutation: Cell::list(game, &reviewed.refutation),
    }
}

/// Every move of a game, graded.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ReviewResponse {
    /// In order of play.
    pub reviewed_moves: Vec<ReviewedMove>,
    /// The ply of the last move whose `grade` is a mistake or a blunder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turning_point: Option<u32>,
    pub accuracy: Accuracy,
    /// In a game that was won, the ply of the loser's error that decided it. Absent if none of their moves cost anything.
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
    /// `best`, `good`, `forced`, `inaccuracy`, `mistake` or `blunder`: the word for what the move cost its player, and
    /// the one to show to people. Later releases may add others, so accept any.
    pub verdict: &'static str,
    pub chances: Chances,
    /// For an inaccuracy, mistake or blunder: the move to have played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub better: Option<Cell>,
    /// For an inaccuracy, mistake or blunder: what was wrong with it, the most important first.
    pub reasons: Vec<Explanation>,
    /// For an inaccuracy, mistake or blunder after which the opponent is proven to win within 13 plies: that win, from
    /// their reply on. Else empty.
    pub refutation: Vec<Cell>,
}

/// For each player a figure to show, which is 100 if their moves cost nothing and falls with their mean cost.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Accuracy {
    /// Absent when the first player never had a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 0, maximum = 100)]
    pub first: Option<f64>,
    /// Absent when the second player never had a choice.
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
