//! What a player's games show, taken together.

use fourcast_engine::coach;
use futures_util::future::try_join_all;

use super::coaching::{LANG, LESSON_BYTES, explain, language};
use super::played_games::{GAMES, PlayedGame};
use super::prelude::*;
use super::review::{review_game, time_to_judge};

/// Roughly the time to make one game's puzzles.
const PUZZLE_TIME: Duration = Duration::from_millis(5);
/// What is held for each move of a game while it is reviewed, and for each move that could have been played instead.
const REVIEWED_MOVE_BYTES: usize = 600;
const ALTERNATIVE_BYTES: usize = 10;

const FIELDS: &[Field] = &[
    GAMES,
    TIME_LIMIT_MS.field("How long all the games may take: 30,000 if absent."),
    LANG,
];

/// Asks for a player's habits and missed wins.
#[derive(Clone, Debug)]
pub struct Report {
    pub games: Vec<PlayedGame>,
    /// For all the games. The longest if absent.
    pub time_limit: Option<Duration>,
    /// English if absent.
    pub lang: Option<String>,
}

impl Question for Report {
    const ENDPOINT: Endpoint = Endpoint {
        name: "report",
        path: "/v1/report",
        rpc: Some("ReportGames"),
        methods: Methods::Post,
        access: Access::KeyAndRateLimit,
        fields: Form(&[FIELDS]),
        output: Output::Json(schema::of::<Self::Answer>),
        bulk: true,
        docs: Docs {
            tag: "coaching",
            operation: "report_games",
            summary: "Report on a player's games",
            about: "Their results and accuracy, the errors that they repeat with advice on each, and the wins that \
                    they missed as puzzles.",
            request: "A player's games.",
            example: r#"{"games": [{"moves": "4142434", "player": "second"}, {"moves": "3132373", "player": "second"}]}"#,
        },
    };

    const TOOL: Option<Tool<Self>> = Some(Tool {
        about: "Report on one player's games: results, habits to work on, and missed wins to set as puzzles.",
        as_text,
    });

    type Answer = ReportResponse;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        Ok(Self {
            time_limit: fields.time_limit()?,
            lang: fields.text(LANG.name)?.map(Into::into),
            games: PlayedGame::read_all(fields)?,
        })
    }

    fn cost(&self) -> Cost {
        let mut reserve = Duration::ZERO;
        let mut bytes = 0;
        let mut moves = 0;
        let mut largest_state = 0;
        for PlayedGame { game, .. } in &self.games {
            let played = game.history().len();
            reserve += time_to_judge(game) + PUZZLE_TIME;
            bytes += played * (REVIEWED_MOVE_BYTES + most_moves(game) * ALTERNATIVE_BYTES);
            moves += played;
            largest_state = largest_state.max(StateResponse::bytes(game));
        }
        let most_puzzles = coach::Report::MOST_PUZZLES.min(moves.div_ceil(2));
        Cost {
            time_limit: self.time_limit.or(Some(MAX_TIME_LIMIT)),
            reserve,
            composing: reserve,
            bytes: bytes + most_puzzles * (largest_state + LESSON_BYTES),
            fixed_work: true,
        }
    }

    async fn answer(self, runner: &impl Runner) -> Result<ReportResponse, Error> {
        let language = language(runner, self.lang.as_deref())?;
        let grace = self.cost().reserve;
        let games: Vec<_> = self.games.into_iter().map(PlayedGame::into_pair).collect();
        let mut reviewing = Vec::new();
        for (game, _) in &games {
            let keep_review = |_: &Game, review, _: &[_]| review;
            reviewing.push(review_game(
                runner,
                game,
                &language,
                None,
                grace,
                keep_review,
            ));
        }
        let reviews = try_join_all(reviewing).await?;
        explain(runner, grace, move |stop| {
            let report = coach::report(&games, &reviews, &language, stop);
            let nodes = report.nodes;
            (ReportResponse::from(report), nodes)
        })
        .await
    }
}

/// Games count from 1 here, as a person counts them.
fn as_text(_: &Report, answer: &ReportResponse) -> Vec<String> {
    let mut lines = vec![format!(
        "Won {}, drawn {}, lost {}.",
        answer.wins, answer.draws, answer.losses
    )];
    lines.extend(answer.accuracy.map(|it| format!("Accuracy: {it:.0}%.")));
    for habit in &answer.habits {
        let MovePlace { game, ply } = habit.moves[0];
        lines.push(format!("{} See game {}, move {ply}.", habit.text, game + 1));
    }
    for puzzle in &answer.puzzles {
        lines.push(format!(
            "Puzzle: game {} before move {}, a win in {}. Solution: {}.",
            puzzle.game + 1,
            puzzle.ply,
            puzzle.win_in,
            tool::cells(&puzzle.solution)
        ));
    }
    lines.extend((!answer.complete).then(|| tool::OUT_OF_TIME.into()));
    lines
}

/// What a player's games show.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ReportResponse {
    /// The games that the player won.
    pub wins: u32,
    /// The games that were drawn. An unfinished game has no result.
    pub draws: u32,
    /// The games that the player lost.
    pub losses: u32,
    /// A review's accuracy, over all of the player's moves. Absent if they never had a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 0, maximum = 100)]
    pub accuracy: Option<f64>,
    /// False when the time ran out first.
    pub complete: bool,
    /// The costliest first.
    pub habits: Vec<Habit>,
    /// The costliest first, and at most 50.
    pub puzzles: Vec<MissedWin>,
}

impl Answer for ReportResponse {
    fn is_complete(&self) -> bool {
        self.complete
    }
}

impl From<coach::Report> for ReportResponse {
    fn from(report: coach::Report) -> Self {
        Self {
            wins: report.wins,
            draws: report.draws,
            losses: report.losses,
            accuracy: report.accuracy,
            complete: report.complete,
            habits: report.habits.into_iter().map(Habit::from).collect(),
            puzzles: report.puzzles.into_iter().map(MissedWin::from).collect(),
        }
    }
}

/// A reason that the player's reviews give at least twice, and that can be practised.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Habit {
    /// The reason's key, such as `missed_block`. Later releases add keys, so accept any.
    pub key: &'static str,
    /// What happened, and what to do about it.
    pub text: String,
    /// The moves, in the order of the games.
    pub moves: Vec<MovePlace>,
}

impl From<coach::Habit> for Habit {
    fn from(habit: coach::Habit) -> Self {
        let place = |coach::MovePlace { game, ply }| MovePlace { game, ply };
        Self {
            key: habit.key.name(),
            text: habit.text,
            moves: habit.moves.into_iter().map(place).collect(),
        }
    }
}

/// Where a move is among a player's games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct MovePlace {
    /// The game's place in `games`, from 0.
    pub game: u32,
    /// The move's place in that game's `moves`, from 1.
    pub ply: u32,
}

/// A win in 1 to 7 that the player missed, and whose first move is the only one that fast, as a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct MissedWin {
    /// The game's place in `games`, from 0.
    pub game: u32,
    /// The move that missed it.
    pub ply: u32,
    pub state: StateResponse,
    /// The number of the solver's moves.
    pub win_in: u8,
    /// The solver's moves and the longest defence, in order of play.
    pub solution: Vec<Cell>,
    /// Why the first move wins.
    pub reasons: Vec<Explanation>,
    /// Three hints: the idea, the cells to look at, and the first move.
    pub steps: Vec<Step>,
}

impl From<coach::MissedWin> for MissedWin {
    fn from(coach::MissedWin { place, puzzle, .. }: coach::MissedWin) -> Self {
        let game = &puzzle.game;
        Self {
            game: place.game,
            ply: place.ply,
            state: StateResponse::new(game),
            win_in: puzzle.win_in,
            solution: Cell::list(game, &puzzle.solution),
            reasons: Explanation::list(game, puzzle.reasons),
            steps: Step::list(game, puzzle.steps),
        }
    }
}
