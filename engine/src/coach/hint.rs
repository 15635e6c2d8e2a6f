//! The best move, what it does, and which moves to stay away from.

use strum::{Display, VariantArray, VariantNames};

use super::explanation::Explanation;
use super::key::Key;
use super::language::{Language, Phrase};
use super::outlook;
use super::reasons::{Proven, reasons};
use super::steps::{Step, steps};
use super::tactics::{
    Danger, DangerFinder, Effects, forks, is_in_middle_column, is_own_row, with_move,
};
use super::win_search::{LINE_WORK, WinSearch, loss_score, short_win};
use crate::game::Board;
use crate::lookahead::Lookahead;
use crate::named::impl_names;
use crate::solver::{GameOver, Solution};
use crate::{Bounds, Cell, Position, Rules, Score};

/// Something that a hinted move does.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    /// It wins the game. No other theme comes with this one.
    Wins,
    /// It takes a cell where the opponent would win next.
    Blocks,
    /// It leaves two or more winning moves.
    DoubleThreat,
    /// It leaves a playable winning cell with another of the mover's directly above.
    StackedThreat,
    /// The opponent had a fork, and now has none.
    StopsDoubleThreat,
    /// It leaves exactly one playable winning cell.
    ForcesReply,
    /// On a board of even height, it makes a threat for later on the mover's rows: odd for the first player.
    ParityThreat,
    /// It neither blocks, threatens nor loses at once, while another move is under a threat.
    WaitingMove,
    /// It is in a middle column.
    Centre,
    /// Every other move is proven to have a worse outcome.
    OnlyMove,
}

impl_names!(Theme);

impl Theme {
    /// Whether a hint can have the theme under these rules: where the reason that tells of the same fact holds.
    pub fn holds_under(self, rules: Rules) -> bool {
        let key = match self {
            Self::Wins => Key::Wins,
            Self::Blocks => Key::Blocks,
            Self::DoubleThreat => Key::DoubleThreat,
            Self::StackedThreat => Key::StackedThreat,
            Self::StopsDoubleThreat => Key::StopsDoubleThreat,
            Self::ForcesReply => Key::ForcesReply,
            Self::ParityThreat => Key::ParityThreat,
            Self::WaitingMove => Key::WaitingMove,
            Self::Centre => Key::Centre,
            Self::OnlyMove => Key::AvoidsWorseMove,
        };
        key.holds_under(rules)
    }
}

/// Why a move should be avoided.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// With gravity, the opponent wins on top of it.
    UnderThreat,
    /// It lets the opponent win at once in another way, as by leaving a win unblocked.
    AllowsWin,
    /// The opponent can then fork.
    AllowsDoubleThreat,
    /// It is proven to lose, and the hinted move is proven not to.
    Loses,
}

impl_names!(Reason);

/// The move to play, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// The first reason, and then the outlook for a win or for a loss within 6 plies.
    pub message: String,
    /// Why it is played: at least one reason, the most important first.
    pub reasons: Vec<Explanation>,
    /// The idea, where to look, and the move.
    pub steps: [Step; 3],
    /// Best play to the end, if the move is proven to win within 13 plies.
    pub line: Vec<Cell>,
    /// A sentence about what is proven.
    pub outlook: String,
    /// Whether the player may claim a draw, and that looks at least as good as playing on with the move.
    pub claim_draw: bool,
    /// Whether the solution was complete, and nothing is missing here for lack of time.
    pub complete: bool,
    /// The nodes that the explanation searched.
    pub nodes: u64,
}

impl Hint {
    /// Advises claiming a draw, unless the move looks better. [`hint`] does so on a full board. Only a game knows that
    /// a position has come for the third time, so call this for one that has.
    pub fn consider_draw(&mut self, lookahead: &Lookahead, language: &Language) {
        self.claim_draw = lookahead.prefers_draw(self.cell, self.bounds);
        if self.claim_draw {
            self.outlook = language.say(&Phrase::new("outlook_claim_draw"));
            self.message = language.paragraph([self.reasons[0].text.clone(), self.outlook.clone()]);
        }
    }
}

/// Enough for the longest line on 7×6, and quick to set up.
const TABLE_BYTES: usize = 64 << 10;

/// The hint that a solution for [`Goal::Hint`](crate::solver::Goal::Hint) supports, and why. Where the solution is
/// partial, the lookahead chooses among the moves that it leaves open.
///
/// The work is bounded, and seldom takes a millisecond. Beyond the first few thousand, `stop` is given the work so far,
/// in nodes of the Standard board, and may cut it short.
pub fn hint(
    position: &Position,
    solution: &Solution,
    lookahead: &Lookahead,
    language: &Language,
    stop: &mut dyn FnMut(u64) -> bool,
) -> Result<Hint, GameOver> {
    let mut board = Board::new(position);
    let mut others = lookahead.rank(solution);
    if position.is_over() || others.is_empty() {
        return Err(GameOver);
    }
    let (cell, mut bounds) = others.remove(place_of_hint(&mut board, &others));

    let mut search = WinSearch::new(position.rules(), TABLE_BYTES, stop);
    let win_within = short_win(position, bounds.min);
    let line = win_within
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
    let mut message = vec![reasons[0].text.clone()];
    if outlook::is_worth_telling(position, bounds, solution.bounds) {
        message.push(outlook.clone());
    }
    let lacks_line = win_within.is_some() && line.is_empty();
    let mut hint = Hint {
        cell,
        bounds,
        themes: themes(&mut board, cell, is_only_move),
        avoid: avoid(position, &mut board, bounds, &others),
        message: language.paragraph(message),
        reasons,
        steps,
        line,
        outlook,
        claim_draw: false,
        complete: solution.complete && !search.interrupted && !lacks_line,
        nodes: search.nodes,
    };
    if position.can_claim_draw() {
        hint.consider_draw(lookahead, language);
    }
    Ok(hint)
}

/// The first of the ranked moves. But when it loses at once, and so do the rest, not to block would look like a fault.
fn place_of_hint(board: &mut Board, ranked: &[(Cell, Bounds)]) -> usize {
    if !Effects::of(board, ranked[0].0).loses_at_once() {
        return 0;
    }
    let blocks = board.wins(board.mover().opponent()) & board.playable();
    let self_defeats = board.self_defeats();
    let place_of =
        |is_wanted: &dyn Fn(Cell) -> bool| ranked.iter().position(|&(cell, _)| is_wanted(cell));
    place_of(&|cell| blocks.contains(cell.into()))
        .or_else(|| place_of(&|cell| !self_defeats.contains(cell.into())))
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
    while bounds.score().is_none() && moves > 1 && search.loses_within(&after, moves - 2)? {
        moves -= 1;
    }
    search.line(position, moves, Some(cell))
}

fn themes(board: &mut Board, cell: Cell, is_only_move: bool) -> Vec<Theme> {
    let rules = board.rules();
    let mover = board.mover();
    let effects = Effects::of(board, cell);
    let is_true = |theme: &Theme| match theme {
        Theme::Wins => effects.wins,
        _ if effects.wins => false,
        Theme::Blocks => effects.blocks,
        Theme::DoubleThreat => effects.own_wins.len() > 1,
        Theme::StackedThreat => effects.stacked.is_some(),
        Theme::StopsDoubleThreat => {
            !effects.defeats_self
                && !forks(board, mover.opponent()).is_empty()
                && with_move(board, cell, |board| forks(board, mover.opponent())).is_empty()
        }
        Theme::ForcesReply => effects.own_wins.len() == 1,
        Theme::ParityThreat => effects
            .later_threats
            .iter()
            .any(|&threat| is_own_row(rules, mover, threat)),
        Theme::WaitingMove => effects.is_waiting(),
        Theme::Centre => is_in_middle_column(rules, cell) && !cell.is_pop(),
        Theme::OnlyMove => is_only_move,
    };
    Theme::ALL
        .into_iter()
        .filter(|theme| theme.holds_under(rules))
        .filter(is_true)
        .collect()
}

fn avoid(
    position: &Position,
    board: &mut Board,
    hinted: Bounds,
    others: &[(Cell, Bounds)],
) -> Vec<(Cell, Reason)> {
    let opponent = board.mover().opponent();
    let under_threats = board.playable() & board.below(board.threats(opponent));
    let mut dangers = DangerFinder::new(board);
    let warning = |&(other, bounds): &(Cell, Bounds)| {
        let loses = bounds.max < Score::DRAW && hinted.min >= Score::DRAW;
        let (reason, score) = match dangers.danger(other) {
            Some(Danger::DefeatsSelf) => (Reason::AllowsWin, -Score::of_win(position, 0)),
            Some(Danger::AllowsWin) if under_threats.contains(other.into()) => {
                (Reason::UnderThreat, loss_score(position, 1))
            }
            Some(Danger::AllowsWin) => (Reason::AllowsWin, loss_score(position, 1)),
            Some(Danger::AllowsFork) => (Reason::AllowsDoubleThreat, loss_score(position, 2)),
            None => return loses.then_some((other, Reason::Loses)),
        };
        (score < hinted.max).then_some((other, reason))
    };
    let mut avoid: Vec<(Cell, Reason)> = others.iter().filter_map(warning).collect();
    avoid.sort_unstable();
    avoid
}
