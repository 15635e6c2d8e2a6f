//! A hint in three steps: the idea, where to look, and the move.

use super::explanation::Fact;
use super::key::Key;
use super::language::{Language, MOST_NAMED, Phrase, Value};
use super::shapes::Partners;
use super::tactics::natural_moves;
use crate::{Cell, Player, Position};

/// Where no cells show the idea, the move is hidden among so many, itself included.
const CANDIDATES: usize = 3;

/// What one press of a hint button gives away.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// One sentence.
    pub text: String,
    /// The cells to mark, which are those that the sentence names.
    pub cells: Vec<Cell>,
}

/// The steps toward the move of a hint's first reason.
pub(super) fn steps(position: &Position, fact: &Fact, language: &Language) -> [Step; 3] {
    let played = fact.cells[0];
    let nudge = Phrase::new(nudge(fact)).number("moves", fact.cells.len().div_ceil(2));
    let (id, cells) =
        look(position, fact).unwrap_or_else(|| ("look_choice", candidates(position, played)));
    let look = Phrase::new(id)
        .with("cells", Value::All(cells.clone()))
        .number("count", cells.len());
    let step = |phrase: Phrase, cells| Step {
        text: language.say(&phrase),
        cells,
    };
    [
        step(nudge, Vec::new()),
        step(look, cells),
        step(Phrase::new("step_move").cell("move", played), vec![played]),
    ]
}

fn nudge(fact: &Fact) -> &'static str {
    match fact.key {
        Key::Wins | Key::PopWins => "nudge_win",
        Key::Blocks | Key::PopDefends => "nudge_block",
        Key::DoubleThreat | Key::OpenThree => "nudge_fork",
        Key::StackedThreat => "nudge_stack",
        Key::ForcesLine if fact.cells.len() == 2 => "nudge_zugzwang",
        Key::Zugzwang | Key::LimitsSafeMoves => "nudge_zugzwang",
        Key::ForcedWin | Key::ForcesLine => "nudge_forced_win",
        Key::ForcesReply => "nudge_force",
        Key::StopsDoubleThreat | Key::BlocksOpenTwo => "nudge_stop_fork",
        Key::PreparesDoubleThreat | Key::OpenTwo => "nudge_prepare",
        Key::FollowUp | Key::FollowUpLine | Key::FollowUpDraw => "nudge_plan",
        Key::ClosesColumn | Key::ParityThreat | Key::UndercutsThreat | Key::SetsThreat => {
            "nudge_threat"
        }
        Key::WaitingMove | Key::KeepsThreat => "nudge_wait",
        Key::AvoidsForcedLoss | Key::AvoidsGivingCell | Key::AvoidsWorseMove => "nudge_careful",
        Key::StopsThreat | Key::SpoilsLine => "nudge_spoil",
        Key::BuildsLine => "nudge_build",
        Key::BuildsAndSpoils => "nudge_both",
        Key::LastTry => "nudge_last_try",
        Key::Centre | Key::MostLines => "nudge_room",
        Key::OnlyLegalMove => "nudge_no_choice",
        Key::OnlySafeMove => "nudge_one_safe",
        Key::NoSafeMove | Key::MustCompleteLine => "nudge_lost",
        Key::AvoidsLine => "nudge_avoid_line",
        Key::ForbidsCell => "nudge_forbid",
        Key::FewestLines => "nudge_keep_apart",
        Key::ThreatensPop | Key::PopShifts => "nudge_pop",
        _ => "nudge_quiet",
    }
}

/// The message of the second step and the cells that show the idea without being the move, if the reason has any.
fn look(position: &Position, fact: &Fact) -> Option<(&'static str, Vec<Cell>)> {
    let me = position.mover();
    let opponent = me.opponent();
    let connect = position.rules().connect();
    let played = fact.cells[0];
    let rest = &fact.cells[1..];
    let own = |discs| ("look_own", held_by(position, me, discs));
    let theirs = |discs| ("look_theirs", held_by(position, opponent, discs));
    let (id, mut cells) = match fact.key {
        Key::Wins => own(partners(position, me, &[played], connect - 1)),
        Key::Blocks => theirs(partners(position, opponent, &[played], connect - 1)),
        Key::PopDefends => theirs(partners(position, opponent, rest, connect - 1)),
        Key::StopsDoubleThreat => theirs(partners(position, opponent, rest, connect - 2)),
        Key::StopsThreat => theirs(partners(position, opponent, &[played], connect - 2)),
        Key::ForbidsCell => theirs(partners(position, opponent, rest, connect - 1)),
        Key::SpoilsLine | Key::BlocksOpenTwo => theirs(rest.to_vec()),
        Key::BuildsLine | Key::OpenTwo | Key::PopWins => own(rest.to_vec()),
        Key::AvoidsLine => own(partners(position, me, rest, connect - 1)),
        Key::PreparesDoubleThreat | Key::BuildsAndSpoils => {
            own(partners(position, me, &[played], 1))
        }
        Key::ForcedWin => own(last_line(position, &fact.cells)),
        Key::ForcesLine => theirs(last_line(position, &fact.cells)),
        Key::DoubleThreat | Key::StackedThreat | Key::ForcesReply => {
            let after = position.after_unchecked(played);
            own(partners(&after, me, rest, connect - 1))
        }
        Key::ClosesColumn | Key::ParityThreat | Key::UndercutsThreat | Key::SetsThreat => {
            let after = position.after_unchecked(played);
            own(partners(&after, me, &rest[..1], connect - 1))
        }
        Key::OnlySafeMove => ("look_threat", threats_on_top(position)),
        Key::Zugzwang | Key::NoSafeMove => ("look_threat", rest.to_vec()),
        Key::FollowUp => ("look_threat", rest[..1].to_vec()),
        Key::WaitingMove | Key::KeepsThreat => ("look_threat", rest[1..].to_vec()),
        Key::AvoidsForcedLoss | Key::AvoidsGivingCell | Key::AvoidsWorseMove => {
            ("look_tempting", rest[..1].to_vec())
        }
        _ => return None,
    };
    cells.retain(|&cell| cell != played);
    // A sentence names only a few cells, so those nearest the move are kept.
    let distance =
        |cell: Cell| cell.column().abs_diff(played.column()) + cell.row().abs_diff(played.row());
    cells.sort_unstable_by_key(|&cell| (distance(cell), cell));
    cells.dedup();
    cells.truncate(MOST_NAMED);
    cells.sort_unstable();
    (!cells.is_empty()).then_some((id, cells))
}

fn held_by(position: &Position, player: Player, mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.retain(|&cell| position.holds(player, cell));
    cells
}

/// The player's discs in the open lines through these cells that hold at least `least` of them.
fn partners(position: &Position, player: Player, cells: &[Cell], least: u8) -> Vec<Cell> {
    cells
        .iter()
        .filter(|cell| !cell.is_pop())
        .flat_map(|&cell| Partners::of(position, cell, player, least).discs)
        .collect()
}

/// The cells of the lines that end the game after these moves.
fn last_line(position: &Position, moves: &[Cell]) -> Vec<Cell> {
    let end = moves
        .iter()
        .fold(*position, |position, &cell| position.after_unchecked(cell));
    let lines = end.winning_lines().into_iter();
    lines.flat_map(|line| line.cells).collect()
}

/// The opponent's threats that are directly above a legal move.
fn threats_on_top(position: &Position) -> Vec<Cell> {
    let moves = position.legal_moves().into_iter();
    moves
        .filter_map(|cell| position.rules().above(cell))
        .filter(|&above| position.completes_line(above, position.mover().opponent()))
        .collect()
}

/// The move, hidden among others.
fn candidates(position: &Position, played: Cell) -> Vec<Cell> {
    let mut cells = vec![played];
    for other in natural_moves(position)
        .into_iter()
        .chain(position.legal_moves())
    {
        if cells.len() < CANDIDATES && !cells.contains(&other) {
            cells.push(other);
        }
    }
    cells.sort_unstable();
    cells
}
