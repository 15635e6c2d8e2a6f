//! A hint in three steps: the idea, where to look, and the move.

use super::explanation::{Fact, Key};
use super::language::{Language, MOST_NAMED, Phrase, Value};
use super::shapes::Partners;
use super::win_search::natural_moves;
use crate::{Cell, Player, Position};

/// What one press of a hint button gives away.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// One sentence.
    pub text: String,
    /// The cells to mark.
    pub cells: Vec<Cell>,
}

/// The steps toward the move of a hint's first reason.
pub(super) fn steps(position: &Position, fact: &Fact, language: &Language) -> [Step; 3] {
    let played = fact.cells[0];
    let nudge = Phrase::new(nudge(fact.key)).number("moves", fact.cells.len().div_ceil(2));
    let (id, mut cells) =
        look(position, fact).unwrap_or_else(|| ("look_choice", candidates(position, played)));
    cells.truncate(MOST_NAMED + 2);
    let look = Phrase::new(id)
        .with("cells", Value::All(cells.clone()))
        .number("count", cells.len());
    [
        (nudge, Vec::new()),
        (look, cells),
        (Phrase::new("step_move").cell("move", played), vec![played]),
    ]
    .map(|(phrase, cells)| Step {
        text: language.say(&phrase),
        cells,
    })
}

fn nudge(key: Key) -> &'static str {
    match key {
        Key::Wins => "nudge_win",
        Key::Blocks => "nudge_block",
        Key::DoubleThreat | Key::OpenThree => "nudge_fork",
        Key::StackedThreat => "nudge_stack",
        Key::Zugzwang => "nudge_zugzwang",
        Key::ForcedWin => "nudge_forced_win",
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
        Key::OnlyLegalMove | Key::OnlySafeMove => "nudge_no_choice",
        Key::NoSafeMove => "nudge_lost",
        _ => "nudge_quiet",
    }
}

/// The cells that show the idea without being the move, if the reason has any.
fn look(position: &Position, fact: &Fact) -> Option<(&'static str, Vec<Cell>)> {
    let me = position.mover();
    let connect = position.rules().connect();
    let played = fact.cells[0];
    let rest = &fact.cells[1..];
    // The player's discs in the lines through these cells that lack no more than so many.
    let discs = |player: Player, cells: &[Cell], lack: u8| -> Vec<Cell> {
        cells
            .iter()
            .flat_map(|&cell| Partners::of(position, cell, player, connect - lack).discs)
            .collect()
    };
    let (id, mut cells) = match fact.key {
        Key::Wins => ("look_own", discs(me, &[played], 1)),
        Key::Blocks => ("look_theirs", discs(me.opponent(), &[played], 1)),
        Key::StopsDoubleThreat => ("look_theirs", discs(me.opponent(), rest, 2)),
        Key::StopsThreat => ("look_theirs", discs(me.opponent(), &[played], 2)),
        Key::SpoilsLine | Key::BlocksOpenTwo => ("look_theirs", rest.to_vec()),
        Key::BuildsLine | Key::OpenTwo => ("look_own", rest.to_vec()),
        Key::PreparesDoubleThreat => ("look_own", discs(me, &[played], connect)),
        Key::ForcedWin => ("look_own", winning_discs(position, &fact.cells)),
        Key::DoubleThreat | Key::StackedThreat | Key::ForcesReply => {
            ("look_own", threat_discs(position, played, rest))
        }
        Key::ClosesColumn | Key::ParityThreat | Key::UndercutsThreat | Key::SetsThreat => {
            ("look_own", threat_discs(position, played, &rest[..1]))
        }
        Key::BuildsAndSpoils => ("look_own", discs(me, &[played], connect)),
        Key::Zugzwang => ("look_threat", rest.to_vec()),
        Key::FollowUp => ("look_threat", rest[..1].to_vec()),
        Key::WaitingMove | Key::KeepsThreat => ("look_threat", rest[1..].to_vec()),
        Key::AvoidsForcedLoss | Key::AvoidsGivingCell | Key::AvoidsWorseMove => {
            ("look_tempting", rest[..1].to_vec())
        }
        _ => return None,
    };
    cells.retain(|&cell| cell != played);
    cells.sort_unstable();
    cells.dedup();
    (!cells.is_empty()).then_some((id, cells))
}

/// The mover's discs in the lines that these cells would complete after the move.
fn threat_discs(position: &Position, played: Cell, threats: &[Cell]) -> Vec<Cell> {
    let after = position.after_unchecked(played);
    let least = position.rules().connect() - 1;
    threats
        .iter()
        .flat_map(|&threat| Partners::of(&after, threat, position.mover(), least).discs)
        .collect()
}

/// The discs on the board that end up in the winning line.
fn winning_discs(position: &Position, line: &[Cell]) -> Vec<Cell> {
    let end = line
        .iter()
        .fold(*position, |position, &cell| position.after_unchecked(cell));
    end.winning_lines()
        .into_iter()
        .flat_map(|line| line.cells)
        .filter(|&cell| position.at(cell).is_some())
        .collect()
}

/// The move, hidden among two others.
fn candidates(position: &Position, played: Cell) -> Vec<Cell> {
    let mut cells = vec![played];
    for other in natural_moves(position)
        .into_iter()
        .chain(position.legal_moves())
    {
        if cells.len() < 3 && !cells.contains(&other) {
            cells.push(other);
        }
    }
    cells.sort_unstable();
    cells
}
