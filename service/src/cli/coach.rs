//! `fourcast hint`, `review` and `puzzle`: the board and the answer, for a person at a terminal.

use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use fourcast_engine::notation::{self, Base, Game};
use fourcast_engine::solver::Solver;
use fourcast_engine::{Cell, Player, Position, Status};
use fourcast_questions::model::{Evaluation, Outcome};
use fourcast_questions::questions::{Hint, Puzzle, Review, ReviewedMove, WIN_IN};
use fourcast_questions::request::{MAX_TIME_LIMIT, SEED, read_moves};
use fourcast_questions::{Local, Question, block_on};

use super::rules::{BaseArgs, RulesArgs};
use super::{EngineArgs, Failure};

const OUT_OF_TIME: &str = "Not everything was proven in time; a higher --time-limit-ms may help.";

#[derive(clap::Args)]
#[group(id = "coach")]
pub struct Args {
    /// The moves so far, as columns (4453) or cells (d1 d2 e1 c1)
    moves: Vec<String>,
    /// The longest to search for
    #[arg(
        long,
        env = "FOURCAST_TIME_LIMIT_MS",
        value_name = "MS",
        default_value_t = 10_000
    )]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_TIME_LIMIT.as_millis() as u64))]
    time_limit_ms: u64,
    #[command(flatten)]
    common: CommonArgs,
}

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// The number of moves to win in, from 2 to 7 [default: 3]
    #[arg(long, env = "FOURCAST_WIN_IN", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(i64::from(WIN_IN.min)..=WIN_IN.max.into()))]
    win_in: Option<u8>,
    /// The same seed gives the same puzzle [default: drawn at random]
    #[arg(long, env = "FOURCAST_SEED", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(SEED.max)))]
    seed: Option<u32>,
    /// Show the solution too
    #[arg(long, env = "FOURCAST_SOLUTION", value_parser = clap::builder::BoolishValueParser::new())]
    solution: bool,
    #[command(flatten)]
    common: CommonArgs,
}

#[derive(clap::Args)]
struct CommonArgs {
    /// The language of the coach's sentences: en, es, fr, de, pt, ja, or one from --locales [default: en]
    #[arg(long, env = "FOURCAST_LANG", value_name = "TAG")]
    lang: Option<String>,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    base: BaseArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

impl Args {
    fn question(&self) -> Result<(Game, Option<Duration>), Failure> {
        let game = read_moves(
            &self.moves.join(" "),
            self.common.rules.stated()?,
            self.common.base.base(),
        )?;
        Ok((game, Some(Duration::from_millis(self.time_limit_ms))))
    }
}

impl CommonArgs {
    /// Asks with tables that are not warmed, since one question may need little of them or none.
    fn ask<Q: Question>(&self, question: Q) -> Result<Q::Answer, Failure> {
        let threads = self.engine.workers();
        let started = Instant::now();
        let solver = Solver::new(self.engine.solver_options(threads)?)?;
        let runner = Local::new(solver, threads, fastrand::u64(..), move || {
            started.elapsed()
        });
        let runner = runner
            .judging_by(self.engine.networks()?)
            .speaking(self.engine.languages()?)
            .start(&question.cost());
        let search = thread::Builder::new()
            .stack_size(Local::STACK_BYTES)
            .spawn(move || block_on(question.answer(&runner)))?;
        Ok(search.join().map_err(|_| "the search failed")??)
    }
}

pub fn hint(args: Args) -> Result<(), Failure> {
    let (game, time_limit) = args.question()?;
    let position = *game.position();
    let hint = args.common.ask(Hint {
        game,
        time_limit,
        lang: args.common.lang.clone(),
    })?;
    let cell = hint.r#move.name.0;
    let mut out = io::stdout().lock();

    write_board(&mut out, &position, Some(cell), args.common.base.base())?;
    let column = if position.rules().gravity() {
        format!(" (column {})", hint.r#move.column)
    } else {
        String::new()
    };
    writeln!(
        out,
        "Hint: {cell}{column}, {}.\n{}",
        describe(hint.evaluation),
        hint.message
    )?;
    for reason in &hint.reasons[1..] {
        writeln!(out, "{}", reason.text)?;
    }
    if hint.line.len() > 1 {
        writeln!(
            out,
            "Line: {}.",
            list(hint.line.iter().map(|cell| cell.name.0))
        )?;
    }
    let mut reasons: Vec<_> = hint
        .avoid
        .iter()
        .map(|avoided| avoided.reason.to_string())
        .collect();
    reasons.sort_unstable();
    reasons.dedup();
    for name in reasons {
        let cells = hint
            .avoid
            .iter()
            .filter(|avoided| avoided.reason.to_string() == name)
            .map(|avoided| avoided.r#move.name.0);
        writeln!(out, "Avoid {}: {}.", list(cells), name.replace('_', " "))?;
    }
    if !hint.complete {
        writeln!(out, "{OUT_OF_TIME}")?;
    }
    Ok(())
}

pub fn review(args: Args) -> Result<(), Failure> {
    let (game, time_limit) = args.question()?;
    if game.history().is_empty() {
        return Err(
            "there are no moves to review; give them as in `fourcast review 4455667`".into(),
        );
    }
    let position = *game.position();
    let answer = args.common.ask(Review {
        game,
        time_limit,
        lang: args.common.lang.clone(),
    })?;
    let mut out = io::stdout().lock();

    write_board(&mut out, &position, None, args.common.base.base())?;
    writeln!(
        out,
        "\n{:>3}  {:<6} {:<8} {:<24} better",
        "ply", "move", "grade", "result"
    )?;
    for graded in &answer.reviewed_moves {
        writeln!(out, "{}", review_row(graded).trim_end())?;
    }
    for error in answer
        .reviewed_moves
        .iter()
        .filter(|reviewed| reviewed.better.is_some())
    {
        write_error(&mut out, error)?;
    }
    writeln!(out, "\n{}", answer.summary)?;
    if let Some(ply) = answer.turning_point {
        writeln!(out, "The game turned at ply {ply}.")?;
    }
    for (player, accuracy) in Player::BOTH
        .into_iter()
        .zip([answer.accuracy.first, answer.accuracy.second])
    {
        if let Some(accuracy) = accuracy {
            writeln!(out, "Accuracy of {}: {accuracy:.0}%.", side(player))?;
        }
    }
    if !answer.complete {
        writeln!(out, "{OUT_OF_TIME}")?;
    }
    Ok(())
}

pub fn puzzle(
    PuzzleArgs {
        win_in,
        seed,
        solution,
        common,
    }: PuzzleArgs,
) -> Result<(), Failure> {
    let mut game = Game::new(common.rules.rules()?).with_base(common.base.base());
    let puzzle = common.ask(Puzzle {
        start: game.clone(),
        win_in,
        seed,
        lang: common.lang.clone(),
    })?;
    puzzle
        .state
        .history
        .iter()
        .try_for_each(|cell| game.play(cell.name.0))?;
    let mut out = io::stdout().lock();

    write_board(&mut out, game.position(), None, game.base())?;
    writeln!(out, "Moves: {}", puzzle.state.moves.unwrap_or_default())?;
    if solution {
        writeln!(
            out,
            "Solution: {}.",
            list(puzzle.solution.iter().map(|cell| cell.name.0))
        )?;
        writeln!(out, "{}", puzzle.reasons[0].text)?;
    } else {
        writeln!(
            out,
            "Win in {} moves. For the answer, add --seed {} --solution.",
            puzzle.win_in, puzzle.seed
        )?;
    }
    Ok(())
}

fn write_error(out: &mut impl Write, error: &ReviewedMove) -> io::Result<()> {
    let better = error.better.iter().map(|cell| cell.name.0);
    let refutation = error.refutation.iter().map(|cell| cell.name.0);
    let ply = error.ply;
    let played = error.r#move.name.0;
    let verdict = error.verdict;
    writeln!(
        out,
        "\n{ply}. {played}: {verdict}. Better: {}. Refutation: {}.",
        list(better),
        list(refutation)
    )?;
    error
        .reasons
        .iter()
        .try_for_each(|reason| writeln!(out, "   {}", reason.text))
}

fn review_row(reviewed: &ReviewedMove) -> String {
    let played = format!(
        "{} {}",
        mark(reviewed.player.into()),
        reviewed.r#move.name.0
    );
    let mut notes: Vec<_> = reviewed
        .faults
        .iter()
        .map(|fault| fault.to_string().replace('_', " "))
        .collect();
    if !reviewed.best_moves.is_empty() && !reviewed.best_moves.contains(&reviewed.r#move) {
        let better = list(reviewed.best_moves.iter().map(|cell| cell.name.0));
        notes.insert(
            0,
            format!("{better}: {}", describe(reviewed.best_evaluation)),
        );
    }
    let ply = reviewed.ply;
    let grade = reviewed.grade;
    let result = describe(reviewed.evaluation);
    format!(
        "{ply:>3}  {played:<6} {grade:<8} {result:<24} {}",
        notes.join("; ")
    )
}

/// The discs with a `*` on the hint, the names of rows and columns, and whose turn it is.
fn write_board(
    out: &mut impl Write,
    position: &Position,
    hint: Option<Cell>,
    base: Base,
) -> io::Result<()> {
    let rules = position.rules();
    for (row, marks) in (1..=rules.height()).rev().zip(notation::rows(position)) {
        let shown = |(column, mark)| {
            if hint == Some(Cell::new(column, row)) {
                '*'
            } else {
                mark
            }
        };
        writeln!(
            out,
            "{row:>2}{}",
            spaced((1..).zip(marks.chars()).map(shown))
        )?;
    }
    writeln!(out, "  {}", spaced(('a'..='z').take(rules.width().into())))?;
    if rules.gravity() {
        writeln!(
            out,
            "  {}",
            spaced(base.number(1)..=base.number(rules.width()))
        )?;
    }
    match position.status() {
        Status::InProgress => writeln!(out, "\nTo move: {}.", side(position.mover())),
        Status::Won(player) => writeln!(out, "\nWon by {}.", side(player)),
        Status::Draw => writeln!(out, "\nDrawn."),
    }
}

/// What is proven, in a few words.
fn describe(
    Evaluation {
        outcome,
        plies,
        min_score,
        ..
    }: Evaluation,
) -> String {
    match (outcome, plies) {
        (Outcome::Unknown, _) => "not proven".into(),
        (Outcome::Draw, _) | (_, None) => outcome.to_string(),
        (Outcome::Win, Some(1)) => format!("win at once ({min_score:+})"),
        (_, Some(plies)) => format!("{outcome} in {plies} plies ({min_score:+})"),
    }
}

fn mark(player: Player) -> char {
    if player == Player::First { 'x' } else { 'o' }
}

fn side(player: Player) -> String {
    format!("{} ({})", player.name(), mark(player))
}

fn spaced(items: impl Iterator<Item = impl std::fmt::Display>) -> String {
    items.map(|item| format!("{item:>3}")).collect()
}

fn list(cells: impl Iterator<Item = Cell>) -> String {
    cells
        .map(|cell| cell.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}
