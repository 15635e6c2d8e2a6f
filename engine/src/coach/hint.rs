//! The best move, what it does, and which moves to stay away from.

use strum::{Display, VariantArray, VariantNames};

use super::explanation::Explanation;
use super::language::Language;
use super::outlook;
use super::reasons::{Proven, reasons};
use super::steps::{Step, steps};
use super::tactics::{Effects, Watch, stops_double_threats};
use super::win_search::{LINE_WORK, WinSearch, short_win};
use crate::game::Board;
use crate::lookahead::Lookahead;
use crate::named::impl_names;
use crate::solver::{GameOver, Solution};
use crate::{Bounds, Cell, Position, Score};

/// Something that a hinted move does.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames,
)]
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
    /// With gravity, it neither blocks, threatens nor loses at once, while another move is under a threat.
    WaitingMove,
    /// It is in a middle column.
    Centre,
    /// Every other move is proven to have a worse outcome.
    OnlyMove,
}

impl_names!(Theme);

/// Why a move should be avoided.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames,
)]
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
    /// Every other move for which a reason holds, by column and then row, with the first reason that does. A move that
    /// is proven no worse than the hint is left out.
    pub avoid: Vec<(Cell, Reason)>,
    /// One or two plain sentences for the player.
    pub message: String,
}

/// A hint with its explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The move. Its message is the first reason, and then the outlook for a win or for a loss within 6 plies.
    pub hint: Hint,
    /// Why it is played: at least one reason, the most important first.
    pub reasons: Vec<Explanation>,
    /// The idea, where to look, and the move.
    pub steps: [Step; 3],
    /// Best play to the end, if the move is proven to win within 13 plies.
    pub line: Vec<Cell>,
    /// A sentence about what is proven.
    pub outlook: String,
    /// Whether the solution was complete, and nothing is missing here for lack of time.
    pub complete: bool,
    /// The nodes that the explanation searched.
    pub nodes: u64,
}

/// Enough for the longest line on 7×6, and quick to set up.
const TABLE_BYTES: usize = 64 << 10;

/// The hint of [`advise`], in English.
pub fn hint(
    position: &Position,
    solution: &Solution,
    lookahead: &Lookahead,
) -> Result<Hint, GameOver> {
    advise(
        position,
        solution,
        lookahead,
        Language::english(),
        &mut |_| false,
    )
    .map(|advice| advice.hint)
}

/// The hint that a solution for [`Goal::Hint`](crate::solver::Goal::Hint) supports, and why. Where the solution is
/// partial, the lookahead chooses among the moves that it leaves open.
///
/// The work is bounded, and seldom takes a millisecond. Beyond the first few thousand, `stop` is given the work so far,
/// in nodes of the Standard board, and may cut it short.
pub fn advise(
    position: &Position,
    solution: &Solution,
    lookahead: &Lookahead,
    language: &Language,
    stop: &mut dyn FnMut(u64) -> bool,
) -> Result<Advice, GameOver> {
    let mut board = Board::new(position);
    let mut others = lookahead.rank(solution);
    if position.is_over() || others.is_empty() {
        return Err(GameOver);
    }
    let (cell, mut bounds) = others.remove(place_of_hint(&mut board, &others));

    let mut search = WinSearch::new(position.rules(), TABLE_BYTES, stop);
    let most = short_win(position, bounds.min);
    let line = most
        .and_then(|most| play_out(search.allow(LINE_WORK), position, cell, bounds, most))
        .unwrap_or_default();
    if !line.is_empty() {
        bounds = Bounds::exactly(Score::of_win(position, line.len() as u8 - 1));
    }
    let proven = Proven {
        bounds,
        others: &others,
        line: &line,
    };
    let facts = reasons(position, &mut board, cell, &proven, &mut search);
    let steps = steps(position, &facts[0], language);
    let reasons: Vec<Explanation> = facts
        .into_iter()
        .map(|fact| fact.explain(language))
        .collect();

    let is_only_move = others
        .iter()
        .all(|(_, other)| other.max.outcome() < bounds.min.outcome());
    let outlook = language.say(&outlook::phrase(
        position,
        bounds,
        solution.bounds,
        is_only_move && !others.is_empty(),
    ));
    let told = outlook::is_news(position, bounds, solution.bounds).then(|| outlook.clone());
    let message = language.paragraph([reasons[0].text.clone()].into_iter().chain(told));
    let themes = themes(&mut board, cell, is_only_move);
    let avoid = avoid(position, &mut board, bounds, &others);
    let complete = solution.complete && !search.interrupted && most.is_none() == line.is_empty();
    let hint = Hint {
        cell,
        bounds,
        themes,
        avoid,
        message,
    };
    Ok(Advice {
        hint,
        reasons,
        steps,
        line,
        outlook,
        complete,
        nodes: search.nodes,
    })
}

/// The first of the ranked moves. But when it loses at once, and so do the rest, not to block would look like a fault.
fn place_of_hint(board: &mut Board, ranked: &[(Cell, Bounds)]) -> usize {
    let is_win = Effects::of(board, ranked[0].0).wins;
    let threats = board.wins(board.mover().opponent());
    ranked
        .iter()
        .position(|&(cell, _)| !is_win && threats.contains(cell.into()))
        .unwrap_or(0)
}

/// The line of a move that is proven to win within `most` moves, though a partial proof may have missed a faster way.
fn play_out(
    search: &mut WinSearch,
    position: &Position,
    cell: Cell,
    bounds: Bounds,
    most: u8,
) -> Option<Vec<Cell>> {
    let mut moves = most;
    let after = position.after_unchecked(cell);
    if after.is_over() {
        return Some(vec![cell]);
    }
    while bounds.score().is_none() && moves > 2 && search.loses_within(&after, moves - 2)? {
        moves -= 1;
    }
    search.line(position, moves, Some(cell))
}

fn themes(board: &mut Board, cell: Cell, is_only_move: bool) -> Vec<Theme> {
    let effects = Effects::of(board, cell);
    let holds = |theme: &Theme| match theme {
        Theme::Wins => effects.wins,
        _ if effects.wins => false,
        Theme::Blocks => effects.blocks,
        Theme::DoubleThreat => effects.winning_cells.len() > 1,
        Theme::StackedThreat => effects.stacked.is_some(),
        Theme::StopsDoubleThreat => stops_double_threats(board, cell),
        Theme::ForcesReply => effects.winning_cells.len() == 1,
        Theme::ParityThreat => effects.has_parity_threat,
        Theme::WaitingMove => effects.is_waiting(),
        Theme::Centre => (2 * cell.column()).abs_diff(board.rules().width() + 1) <= 1,
        Theme::OnlyMove => is_only_move,
    };
    Theme::ALL.into_iter().filter(holds).collect()
}

fn avoid(
    position: &Position,
    board: &mut Board,
    hinted: Bounds,
    others: &[(Cell, Bounds)],
) -> Vec<(Cell, Reason)> {
    let mut watch = Watch::new(board);
    let warn = |&(other, its): &(Cell, Bounds)| {
        let dangers = watch.dangers(other);
        // A move that does not lose to the next disc lasts until the opponent's one after.
        let least = -Score::of_win(
            position,
            if dangers.under_threat || dangers.unblocked {
                1
            } else {
                3
            },
        );
        let loses = its.max < Score::DRAW && hinted.min >= Score::DRAW;
        let held = [
            dangers.under_threat,
            dangers.unblocked,
            dangers.double_threat,
            loses,
        ];
        let reason = Reason::ALL
            .into_iter()
            .zip(held)
            .find_map(|(reason, holds)| holds.then_some(reason))?;
        (loses || least.max(its.min) < hinted.max).then_some((other, reason))
    };
    let mut avoid: Vec<(Cell, Reason)> = others.iter().filter_map(warn).collect();
    avoid.sort_unstable();
    avoid
}
