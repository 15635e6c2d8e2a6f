//! The one measure of a review: what a move cost its player.
//!
//! The cost is the fall in the player's chances, but no more than a better move would have saved. The chances are a
//! model's guess, which leans toward a player the more, the sooner they are proven to win. What the board or a proof
//! shows beyond doubt then sets a floor on the cost.

use strum::{Display, IntoStaticStr};

use super::proofs::{ProvenMove, bounds_of, is_proven_best};
use super::{Grade, ReviewedMove};
use crate::coach::tactics::{Danger, DangerFinder, natural_moves_on};
use crate::coach::win_search::{WinSearch, winners_moves};
use crate::game::Board;
use crate::levels::{Chances, chances};
use crate::lookahead::{Lookahead, LookaheadTable, node_cost};
use crate::{Bounds, Cell, Outcome, Position, Score, Status};

/// By the winner's moves in a proven win: the percentage of the way from the model's chances to certainty. People
/// seldom miss a win in one, and seldom find one in seven.
const LEAN_PERCENT: [u16; 8] = [100, 95, 90, 80, 70, 50, 35, 20];
/// A loss within so many plies is near enough for a person to see.
const NEAR_LOSS_PLIES: u8 = 8;
/// A position that is not proven lost within so many plies still gives a person a fighting chance.
const FIGHTING_CHANCE_PLIES: u8 = 14;
/// The work for finding the lookahead's move where no move is proven best.
const GUESS_WORK: u64 = 1_500;

/// What a move cost its player, in the [points](Chances::points) of which a whole game has 2,000.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MoveCost(u16);

impl MoveCost {
    /// That of a move than which none is better.
    pub const NOTHING: Self = Self(0);
    /// The least that makes an inaccuracy: a tenth of the game.
    pub const INACCURACY: Self = Self(200);
    /// The least that makes a mistake.
    pub const MISTAKE: Self = Self(500);
    /// The least that makes a blunder.
    pub const BLUNDER: Self = Self(800);
    const WHOLE_GAME: Self = Self(2000);

    /// The cost as a number.
    pub const fn points(self) -> u16 {
        self.0
    }
}

/// What a teacher would say of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// No move is proven better or, failing a proof, looks better.
    Best,
    /// It cost less than an inaccuracy.
    Good,
    /// It was the only move that was legal or did not lose at once.
    Forced,
    /// It cost at least [`MoveCost::INACCURACY`].
    Inaccuracy,
    /// It cost at least [`MoveCost::MISTAKE`].
    Mistake,
    /// It cost at least [`MoveCost::BLUNDER`].
    Blunder,
}

impl Verdict {
    /// The name in snake case.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it is an inaccuracy, a mistake or a blunder.
    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }
}

/// How a move stands beside the others that could have been played.
#[derive(Clone, Copy)]
enum Standing {
    Forced,
    Best,
    /// This other move is proven better, or looks it.
    Behind(Cell),
}

/// The measure of one move.
pub(super) struct Judgement {
    pub cost: MoveCost,
    /// The part of the cost that shows in the chances, before any floor.
    pub shown_cost: MoveCost,
    pub chances_before: Chances,
    pub chances_after: Chances,
    standing: Standing,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match self.standing {
            Standing::Forced => Verdict::Forced,
            Standing::Best => Verdict::Best,
            Standing::Behind(_) if self.cost >= MoveCost::BLUNDER => Verdict::Blunder,
            Standing::Behind(_) if self.cost >= MoveCost::MISTAKE => Verdict::Mistake,
            Standing::Behind(_) if self.cost >= MoveCost::INACCURACY => Verdict::Inaccuracy,
            Standing::Behind(_) => Verdict::Good,
        }
    }

    /// For an error, the move to have played.
    pub fn correction(&self) -> Option<Cell> {
        match self.standing {
            Standing::Behind(better) if self.verdict().is_error() => Some(better),
            _ => None,
        }
    }
}

/// Measures each move of a game.
pub(super) fn judge(turns: &[ProvenMove], search: &mut WinSearch) -> Vec<Judgement> {
    let mut judgements: Vec<Judgement> = Vec::with_capacity(turns.len());
    for turn in turns {
        let chances_before = match judgements.last() {
            Some(last) => last.chances_after,
            None => informed_chances(&turn.before, turn.solution.bounds, search),
        };
        judgements.push(judge_move(turn, chances_before, search));
    }
    judgements
}

fn judge_move(turn: &ProvenMove, chances_before: Chances, search: &mut WinSearch) -> Judgement {
    let mut board = Board::new(&turn.before);
    let mover = turn.before.mover();
    let mut judgement = Judgement {
        cost: MoveCost::NOTHING,
        shown_cost: MoveCost::NOTHING,
        chances_before,
        chances_after: informed_chances(&turn.after, -turn.bounds, search),
        standing: standing(turn, &mut board, search),
    };
    let Standing::Behind(better) = judgement.standing else {
        return judgement;
    };

    let points_after = judgement.chances_after.points(mover);
    let mut fall = chances_before.points(mover).saturating_sub(points_after);
    if fall > 0 && search.has_time() {
        let instead = turn.before.after_unchecked(better);
        let chances = informed_chances(&instead, -bounds_of(turn.solution, better), search);
        fall = fall.min(chances.points(mover).saturating_sub(points_after));
    }
    judgement.shown_cost = MoveCost(fall);
    judgement.cost = MoveCost(fall)
        .max(floor(turn, &mut board))
        .min(ceiling(turn));

    // The model can overlook what the floor knows, and a graph must not rise with its player's mistake.
    if judgement.cost >= MoveCost::MISTAKE && points_after >= chances_before.points(mover) {
        judgement.chances_after = chances_before;
    }
    judgement
}

/// The model's chances, leaning toward a player who is proven to win soon. `bounds` are the position's.
fn informed_chances(position: &Position, bounds: Bounds, search: &mut WinSearch) -> Chances {
    let guess = chances(position);
    search.nodes += guess.nodes();
    let (winner, score) = match bounds.outcome() {
        _ if position.is_over() => return guess,
        Some(Outcome::Win) => (position.mover(), bounds.min),
        Some(Outcome::Loss) => (position.mover().opponent(), bounds.max),
        _ => return guess,
    };
    let moves = usize::from(winners_moves(position, score));
    guess.leaning_toward(winner, LEAN_PERCENT.get(moves).copied().unwrap_or(0))
}

fn standing(turn: &ProvenMove, board: &mut Board, search: &mut WinSearch) -> Standing {
    if turn.after.status() == Status::Won(turn.before.mover()) {
        return Standing::Best;
    }
    if turn.solution.moves.len() == 1 || safe_moves(turn, board) == [turn.cell] {
        return Standing::Forced;
    }
    if turn.grade() == Grade::Best {
        return Standing::Best;
    }
    // Of the best moves, the one that is easiest to think of.
    let mut natural = natural_moves_on(board).into_iter();
    if let Some(better) = natural.find(|&cell| is_proven_best(&turn.before, turn.solution, cell)) {
        return Standing::Behind(better);
    }
    let ranked = ranked_moves(turn, search);
    let looks_best = ranked.first().is_some_and(|&(cell, _)| cell == turn.cell);
    if looks_best && !turn.is_proven_worse() && floor(turn, board) == MoveCost::NOTHING {
        return Standing::Best;
    }
    let may_be_better =
        |&(cell, bounds): &(Cell, Bounds)| cell != turn.cell && bounds.max > turn.bounds.min;
    let better = ranked.into_iter().find(may_be_better);
    better.map_or(Standing::Best, |(cell, _)| Standing::Behind(cell))
}

/// The moves, best first, by the proof and then by the lookahead.
fn ranked_moves(turn: &ProvenMove, search: &mut WinSearch) -> Vec<(Cell, Bounds)> {
    let mut lookahead = Lookahead::new(&turn.before);
    let budget = GUESS_WORK / node_cost(turn.before.rules());
    if search.has_time() {
        let table = &mut LookaheadTable::for_nodes(budget);
        search.nodes += lookahead.deepen(table, &mut |nodes| nodes >= budget);
    }
    // The lookahead takes a complete solution's moves to be in order already.
    let mut unranked = turn.solution.clone();
    unranked.complete = false;
    lookahead.rank(&unranked)
}

/// The moves that win, or at least do not let the opponent win at once.
fn safe_moves(turn: &ProvenMove, board: &Board) -> Vec<Cell> {
    let wins = board.wins(board.mover());
    let self_defeats = board.self_defeats();
    let mut moves = turn.before.legal_moves();
    moves.retain(|&cell| {
        let spot = cell.into();
        wins.contains(spot) || !self_defeats.contains(spot) && !board.lets_opponent_win(spot)
    });
    moves
}

fn is_lost_within(plies: u8, position: &Position, bounds: Bounds) -> bool {
    bounds.max < Score::DRAW && bounds.max.plies(position) <= plies
}

/// The least that a move can cost, by what the board or a proof shows. The move is not the best, and does not win.
fn floor(turn: &ProvenMove, board: &mut Board) -> MoveCost {
    let best = turn.best;
    let danger = DangerFinder::new(board).danger(turn.cell);
    if danger.is_some() && !is_lost_within(NEAR_LOSS_PLIES, &turn.before, best) {
        return MoveCost::BLUNDER;
    }
    let passes_over_win = !board.wins(board.mover()).is_empty();
    let loses_at_once_needlessly = matches!(danger, Some(Danger::DefeatsSelf | Danger::AllowsWin))
        && !safe_moves(turn, board).is_empty();
    let walks_into_near_loss = is_lost_within(NEAR_LOSS_PLIES, &turn.before, turn.bounds)
        && !is_lost_within(FIGHTING_CHANCE_PLIES, &turn.before, best);
    if passes_over_win || loses_at_once_needlessly || walks_into_near_loss {
        MoveCost::MISTAKE
    } else if turn.changes_outcome() {
        MoveCost::INACCURACY
    } else {
        MoveCost::NOTHING
    }
}

/// The most that a move can cost. No move is a blunder in a game that is all but over.
fn ceiling(turn: &ProvenMove) -> MoveCost {
    if is_lost_within(NEAR_LOSS_PLIES, &turn.before, turn.best) {
        MoveCost(MoveCost::BLUNDER.0 - 1)
    } else {
        MoveCost::WHOLE_GAME
    }
}

/// A figure from 0 to 100, to one decimal, for those of the moves that were not the only legal one.
///
/// It is the share of a game that is left after four moves of their mean cost. That spreads ordinary players from about
/// 50 to 95, where the mean alone would put them all above 85.
pub(in crate::coach) fn accuracy<'a>(moves: impl Iterator<Item = &'a ReviewedMove>) -> Option<f64> {
    let choices = moves.filter(|reviewed| reviewed.before.legal_moves().len() > 1);
    let costs: Vec<f64> = choices.map(|reviewed| reviewed.cost.0.into()).collect();
    if costs.is_empty() {
        return None;
    }
    let mean_cost = costs.iter().sum::<f64>() / costs.len() as f64;
    let kept = 1.0 - mean_cost / f64::from(MoveCost::WHOLE_GAME.0);
    // Multiplied out, since `powi` may round differently on another platform.
    let kept_after_four = kept * kept * kept * kept;
    Some((1000.0 * kept_after_four).round() / 10.0)
}
