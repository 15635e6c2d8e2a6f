//! The best move, and why.

use fourcast_engine::coach;
use fourcast_engine::solver::Goal;

use super::coaching::{LANG, LESSON_BYTES, explain, language};
use super::prelude::*;

/// How long after the time limit an explanation is cut short.
const EXPLAINING_GRACE: Duration = Duration::from_millis(10);

/// Roughly the time that an explanation takes.
const EXPLAINING_MICROSECONDS: u64 = 400;

/// Asks for the best move, and why.
#[derive(Clone, Debug)]
pub struct Hint {
    pub game: Game,
    pub time_limit: Option<Duration>,
    /// English if absent.
    pub lang: Option<String>,
}

impl Question for Hint {
    const ENDPOINT: Endpoint = Endpoint {
        name: "hint",
        path: "/v1/hint",
        rpc: Some("GetHint"),
        methods: Methods::GetAndPost,
        access: Access::KeyAndRateLimit,
        fields: Form(&[RULES, DISCS, &[TIME, LANG]]),
        output: Output::Json(schema::of::<Self::Answer>),
        bulk: false,
        docs: Docs {
            tag: "coaching",
            operation: "get_hint",
            summary: "Get the best move, and why",
            about: "The message and the steps are ready to show. The reasons let a front end write its own.",
            request: "A position to give a hint for.",
            example: r#"{"moves": "4455"}"#,
        },
    };

    const TOOL: Option<Tool<Self>> = Some(Tool {
        about: "Get the best move for the player to move, with its reasons and the moves to avoid.",
        as_text,
    });

    type Answer = HintResponse;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        Ok(Self {
            time_limit: fields.time_limit()?,
            lang: fields.text(LANG.name)?.map(Into::into),
            game: fields.game()?,
        })
    }

    fn cost(&self) -> Cost {
        let bytes =
            most_moves(&self.game) * Cost::CELL_BYTES + 4 * Cost::EVALUATION_BYTES + LESSON_BYTES;
        Cost {
            time_limit: self.time_limit,
            composing: time_to_rank(&self.game, EXPLAINING_MICROSECONDS),
            bytes,
            ..Cost::default()
        }
    }

    async fn answer(self, runner: &impl Runner) -> Result<HintResponse, Error> {
        let language = language(runner, self.lang.as_deref())?;
        let game = &in_progress(self.game)?;
        let position = *game.position();
        let (solution, lookahead) = runner
            .prove(&position, Goal::Hint)
            .await?
            .with_lookahead(&position);
        let can_claim_draw = game.can_claim_draw();
        let (hint, estimate) = explain(runner, EXPLAINING_GRACE, move |stop| {
            let mut hint = coach::hint(&position, &solution, &lookahead, &language, stop)
                .expect("the game goes on");
            if can_claim_draw {
                hint.consider_draw(&lookahead, &language);
            }
            let estimate = lookahead.estimate_of(hint.cell, hint.bounds);
            let nodes = hint.nodes;
            ((hint, estimate), nodes)
        })
        .await?;
        let avoided = |&(cell, why): &(_, coach::Reason)| AvoidedMove {
            r#move: Cell::new(game, cell),
            reason: why.into(),
        };
        Ok(HintResponse {
            r#move: Cell::new(game, hint.cell),
            evaluation: Evaluation::of_move(&position, hint.cell, hint.bounds, estimate),
            themes: converted(&hint.themes),
            avoid: hint.avoid.iter().map(avoided).collect(),
            message: hint.message,
            reasons: Explanation::list(game, hint.reasons),
            steps: Step::list(game, hint.steps),
            line: Cell::list(game, &hint.line),
            outlook: hint.outlook,
            claim_draw: only_if_true(hint.claim_draw),
            complete: hint.complete,
            marks: Marks::of(game),
        })
    }
}

fn as_text(question: &Hint, answer: &HintResponse) -> Vec<String> {
    let mut lines = tool::board_of(&question.game);
    lines.push(format!(
        "{} move: {}.",
        if answer.complete { "Best" } else { "Suggested" },
        answer.r#move.name.0
    ));
    lines.extend(
        answer
            .reasons
            .iter()
            .map(|reason| reason.text.clone())
            .chain([answer.outlook.clone()]),
    );
    lines.extend(
        (answer.line.len() > 1).then(|| format!("Best play: {}.", tool::cells(&answer.line))),
    );
    for &reason in <Reason as strum::VariantArray>::VARIANTS {
        let cells = tool::cells(
            answer
                .avoid
                .iter()
                .filter(|it| it.reason == reason)
                .map(|it| &it.r#move),
        );
        lines.extend(
            (!cells.is_empty())
                .then(|| format!("Avoid {cells}: {}.", reason.to_string().replace('_', " "))),
        );
    }
    lines.extend(answer.claim_draw.map(|_| "Claiming a draw is best.".into()));
    lines.extend((!answer.complete).then(|| tool::OUT_OF_TIME.into()));
    lines
}

/// The best move, and why.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct HintResponse {
    pub r#move: Cell,
    pub evaluation: Evaluation,
    /// Every theme that holds for the move.
    pub themes: Vec<Theme>,
    /// Every other move for which a reason holds, unless it is proven no worse than the hint.
    pub avoid: Vec<AvoidedMove>,
    /// The first reason's sentence, and then the outlook for a win or for a loss within 6 plies.
    pub message: String,
    /// Why this move is played: at least one reason, the most important first.
    pub reasons: Vec<Explanation>,
    /// For a button that gives more away at each of three presses: the idea, the cells to look at, and the move.
    pub steps: Vec<Step>,
    /// Best play to the end if the move is proven to win within 13 plies, else empty.
    pub line: Vec<Cell>,
    /// A sentence about what is proven.
    pub outlook: String,
    /// In PopOut, true if claiming a draw is best, else absent. `move` is then the best move to play on with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim_draw: Option<bool>,
    /// Whether the score, the move and every move's outcome are proven, and the explanation is whole.
    pub complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Marks>,
}

impl Answer for HintResponse {
    fn is_complete(&self) -> bool {
        self.complete
    }
}

/// A move to stay away from, with the first reason that holds.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct AvoidedMove {
    pub r#move: Cell,
    pub reason: Reason,
}

names! {
    /// A fact about a hinted move.
    ///
    /// - `wins`: it completes a line.
    /// - `blocks`: it takes a cell where the opponent would win next.
    /// - `double_threat`: it leaves two or more playable winning cells.
    /// - `stacked_threat`: it leaves a playable winning cell with another of the mover's directly above.
    /// - `stops_double_threat`: it leaves the opponent no fork, where they had one.
    /// - `forces_reply`: it leaves exactly one playable winning cell.
    /// - `parity_threat`: it makes a new, not yet playable threat on the mover's rows, odd for first and even for second.
    /// - `waiting_move`: it neither blocks, threatens nor loses at once, while an opponent's threat closes another column.
    /// - `centre`: it is in a middle column.
    /// - `only_move`: it is proven to be the only move that keeps the outcome.
    Theme = coach::Theme {
        Wins, Blocks, DoubleThreat, StackedThreat, StopsDoubleThreat, ForcesReply, ParityThreat, WaitingMove, Centre,
        OnlyMove
    }
}

names! {
    /// Why a move is bad.
    ///
    /// - `under_threat`: the opponent wins on top of it.
    /// - `allows_win`: it lets the opponent win at once in another way, as by leaving a win unblocked.
    /// - `allows_double_threat`: the opponent then has a double threat that leaves the mover no win.
    /// - `loses`: it is proven to lose, and the hint is proven not to.
    Reason = coach::Reason { UnderThreat, AllowsWin, AllowsDoubleThreat, Loses }
}
