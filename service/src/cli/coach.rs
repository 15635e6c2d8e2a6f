//! `fourcast hint` and `fourcast review`: the board and the answer, for a person at a terminal.

use std::io::{self, Write};
use std::time::Duration;

use fourcast_engine::notation::{self, Game, Setup};
use fourcast_engine::{Cell, Outcome, Player, Position, Status};

use super::rules::RulesArgs;
use super::{EngineArgs, Failure, block_on};
use crate::analysis::{Caller, Evaluation, GradedMove, HintQuestion, MAX_TIME_LIMIT, ReviewQuestion};

const OUT_OF_TIME: &str = "Not everything was proven in time; a higher --time-limit-ms may help.";

#[derive(clap::Args)]
#[group(id = "coach")]
pub struct Args {
    /// The moves so far, as columns (4453) or cells (d1 d2 e1 c1)
    moves: Vec<String>,
    /// The longest to search for
    #[arg(long, env = "FOURCAST_TIME_LIMIT_MS", value_name = "MS", default_value_t = 10_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_TIME_LIMIT.as_millis() as u64))]
    time_limit_ms: u64,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

impl Args {
    fn question(&self) -> Result<(Game, Option<Duration>), Failure> {
        let game = Setup::of_moves(&self.moves.join(" ")).read(self.rules.rules()?).map_err(|error| error.detail)?;
        Ok((game, Some(Duration::from_millis(self.time_limit_ms))))
    }
}

pub fn hint(args: Args) -> Result<(), Failure> {
    let ((game, time_limit), analysis) = (args.question()?, args.engine.start_cold()?);
    let answer = block_on(async { Ok(analysis.hint(HintQuestion { game, time_limit }, &Caller::new()).await?) })?;
    let (position, hint, mut out) = (answer.game.position(), &answer.hint, io::stdout().lock());

    write_board(&mut out, position, Some(hint.cell))?;
    let column = if position.rules().gravity() { format!(" (column {})", hint.cell.column()) } else { String::new() };
    writeln!(out, "Hint: {}{column}, {}.\n{}", hint.cell, describe(answer.evaluation), hint.message)?;
    let mut reasons: Vec<_> = hint.avoid.iter().map(|(_, reason)| reason.name()).collect();
    reasons.sort_unstable();
    reasons.dedup();
    for name in reasons {
        let cells = hint.avoid.iter().filter(|(_, reason)| reason.name() == name).map(|(cell, _)| *cell);
        writeln!(out, "Avoid {}: {}.", list(cells), name.replace('_', " "))?;
    }
    if !answer.complete {
        writeln!(out, "{OUT_OF_TIME}")?;
    }
    Ok(())
}

pub fn review(args: Args) -> Result<(), Failure> {
    let (game, time_limit) = args.question()?;
    if game.history().is_empty() {
        return Err("there are no moves to review; give them as in `fourcast review 4455667`".into());
    }
    let analysis = args.engine.start_cold()?;
    let answer = block_on(async { Ok(analysis.review(ReviewQuestion { game, time_limit }, &Caller::new()).await?) })?;
    let mut out = io::stdout().lock();

    write_board(&mut out, answer.game.position(), None)?;
    writeln!(out, "\n{:>3}  {:<6} {:<8} {:<24} better", "ply", "move", "grade", "result")?;
    for graded in &answer.moves {
        writeln!(out, "{}", review_row(graded).trim_end())?;
    }
    writeln!(out)?;
    if let Some(ply) = answer.turning_point {
        writeln!(out, "The game turned at ply {ply}.")?;
    }
    for (player, accuracy) in Player::BOTH.into_iter().zip(answer.accuracy) {
        if let Some(accuracy) = accuracy {
            writeln!(out, "Accuracy of {}: {accuracy:.0}%.", side(player))?;
        }
    }
    if !answer.complete {
        writeln!(out, "{OUT_OF_TIME}")?;
    }
    Ok(())
}

fn review_row(GradedMove { reviewed, evaluation, best_evaluation }: &GradedMove) -> String {
    let played = format!("{} {}", mark(reviewed.before.mover()), reviewed.cell);
    let mut notes: Vec<_> = reviewed.faults.iter().map(|fault| fault.name().replace('_', " ")).collect();
    if !reviewed.best_moves.is_empty() && !reviewed.best_moves.contains(&reviewed.cell) {
        notes.insert(0, format!("{}: {}", list(reviewed.best_moves.iter().copied()), describe(*best_evaluation)));
    }
    let (ply, grade, result) = (reviewed.ply, reviewed.grade.name(), describe(*evaluation));
    format!("{ply:>3}  {played:<6} {grade:<8} {result:<24} {}", notes.join("; "))
}

/// The discs with a `*` on the hint, the names of rows and columns, and whose turn it is.
fn write_board(out: &mut impl Write, position: &Position, hint: Option<Cell>) -> io::Result<()> {
    let rules = position.rules();
    for (row, marks) in (1..=rules.height()).rev().zip(notation::rows(position)) {
        let shown = |(column, mark)| if hint == Some(Cell::new(column, row)) { '*' } else { mark };
        writeln!(out, "{row:>2}{}", spaced((1..).zip(marks.chars()).map(shown)))?;
    }
    writeln!(out, "  {}", spaced(('a'..='z').take(rules.width().into())))?;
    if rules.gravity() {
        writeln!(out, "  {}", spaced(1..=rules.width()))?;
    }
    match position.status() {
        Status::InProgress => writeln!(out, "\nTo move: {}.", side(position.mover())),
        Status::Won(player) => writeln!(out, "\nWon by {}.", side(player)),
        Status::Draw => writeln!(out, "\nDrawn."),
    }
}

/// What is proven, in a few words.
fn describe(Evaluation { bounds, plies, .. }: Evaluation) -> String {
    match (bounds.outcome(), plies) {
        (None, _) => "not proven".into(),
        (Some(Outcome::Draw), _) => "draw".into(),
        (Some(outcome), None) => outcome.name().into(),
        (Some(Outcome::Win), Some(1)) => format!("win at once ({:+})", bounds.min.0),
        (Some(outcome), Some(plies)) => format!("{} in {plies} plies ({:+})", outcome.name(), bounds.min.0),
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
    cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join(", ")
}
