//! The best move, what it does, and which moves to stay away from.

use strum::{Display, VariantArray, VariantNames};

use super::message::Lesson;
use super::tactics::{Effects, Watch};
use crate::lookahead::{Board, Outlook};
use crate::named::impl_names;
use crate::solver::{GameOver, Solution};
use crate::{Bounds, Cell, Position, Score};

/// Something that a hinted move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    /// It completes a line. No other theme comes with this one.
    Wins,
    /// It takes a cell where the opponent would win next.
    Blocks,
    /// It leaves two or more playable winning cells.
    DoubleThreat,
    /// With gravity, it leaves a playable winning cell with another of the mover's directly above.
    StackedThreat,
    /// The opponent had a move that made a double threat, and now has none.
    StopsDoubleThreat,
    /// It leaves exactly one playable winning cell.
    ForcesReply,
    /// With gravity and an even height, it makes a threat for later on the mover's rows: odd for the first player.
    ParityThreat,
    /// With gravity, it makes no threat, while another column's free cell is under a threat of the opponent's.
    WaitingMove,
    /// It is in a middle column.
    Centre,
    /// Every other move is proven to have a worse outcome.
    OnlyMove,
}

impl_names!(Theme);

/// Why a move should be avoided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// With gravity, the opponent wins on top of it.
    UnderThreat,
    /// It leaves a win unblocked.
    AllowsWin,
    /// The opponent can then make a double threat that leaves the mover no win.
    AllowsDoubleThreat,
    /// It is proven to lose, and the hinted move is proven not to.
    Loses,
}

impl_names!(Reason);

/// Advice for the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move to play.
    pub cell: Cell,
    /// What is proven about that move's score.
    pub bounds: Bounds,
    /// Every theme that holds, in the order of [`Theme::ALL`].
    pub themes: Vec<Theme>,
    /// Every other move for which a reason holds, by column and then row, with the first reason that does.
    pub avoid: Vec<(Cell, Reason)>,
    /// One or two plain sentences for the player.
    pub message: String,
}

/// The hint that a solution for [`Goal::Hint`](crate::solver::Goal::Hint) supports. Where the solution is partial, the
/// outlook chooses among the moves that it leaves open.
pub fn hint(position: &Position, solution: &Solution, outlook: &Outlook) -> Result<Hint, GameOver> {
    let mut ranked = outlook.rank(solution).into_iter().filter(|_| !position.is_over());
    let (cell, bounds) = ranked.next().ok_or(GameOver)?;
    let others: Vec<(Cell, Bounds)> = ranked.collect();

    let mut board = Board::new(position);
    let effects = Effects::of(&mut board, cell);
    let is_only_move = others.iter().all(|(_, other)| other.max.outcome() < bounds.min.outcome());
    let holds = |theme: &Theme| match theme {
        Theme::Wins => effects.wins,
        _ if effects.wins => false,
        Theme::Blocks => effects.blocks,
        Theme::DoubleThreat => effects.winning_cells.len() > 1,
        Theme::StackedThreat => effects.stacked.is_some(),
        Theme::StopsDoubleThreat => !effects.stopped.is_empty(),
        Theme::ForcesReply => effects.winning_cells.len() == 1,
        Theme::ParityThreat => effects.parity_threat.is_some(),
        Theme::WaitingMove => effects.new_threats.is_empty() && !effects.closed.is_empty(),
        Theme::Centre => (2 * cell.column()).abs_diff(position.rules().width() + 1) <= 1,
        Theme::OnlyMove => is_only_move,
    };
    let themes: Vec<Theme> = Theme::ALL.into_iter().filter(holds).collect();

    let mut watch = Watch::new(&mut board);
    let warn = |&(other, its): &(Cell, Bounds)| {
        let dangers = watch.dangers(other);
        let loses = its.max < Score::DRAW && bounds.min >= Score::DRAW;
        let held = [dangers.under_threat, dangers.unblocked, dangers.double_threat, loses];
        Reason::ALL.into_iter().zip(held).find_map(|(reason, holds)| holds.then_some((other, reason)))
    };
    let mut avoid: Vec<(Cell, Reason)> = others.iter().filter_map(warn).collect();
    avoid.sort_unstable();

    let lesson = Lesson { position, cell, bounds, best: solution.bounds, effects: &effects, themes: &themes };
    Ok(Hint { cell, bounds, message: lesson.message(), themes, avoid })
}
