//! The sentence about what is proven of a hinted move, and no more.

use super::language::Phrase;
use super::win_search::winners_moves;
use crate::{Bounds, Outcome, Position, Score};

/// A loss that is further off only discourages, and seldom comes about.
const LONGEST_LOSS_TO_MENTION_PLIES: u8 = 6;

/// `bounds` are the move's and `best` the position's. `is_only` says that every other move has a worse outcome.
pub(super) fn phrase(position: &Position, bounds: Bounds, best: Bounds, is_only: bool) -> Phrase {
    let moves = bounds
        .score()
        .map(|score| usize::from(winners_moves(position, score)));
    let is_best = bounds.min >= best.max;
    let id = match (bounds.outcome(), moves) {
        (Some(Outcome::Win), Some(1)) => "outlook_win_now",
        (Some(Outcome::Win), Some(_)) if is_only => "outlook_only_win",
        (Some(Outcome::Win), Some(_)) => "outlook_win",
        (Some(Outcome::Win), None) => "outlook_some_win",
        (Some(Outcome::Draw), _) if is_only => "outlook_only_draw",
        (Some(Outcome::Draw), _) if is_best => "outlook_draw",
        (Some(Outcome::Loss), Some(0)) if is_best => "outlook_loss_now",
        (Some(Outcome::Loss), Some(_)) if is_best => "outlook_loss",
        _ if best.outcome() == Some(Outcome::Loss) => "outlook_some_loss",
        (Some(Outcome::Loss), _) => "outlook_move_loses",
        _ if bounds.min >= Score::DRAW => "outlook_no_loss",
        _ => "outlook_unknown",
    };
    Phrase::new(id).number("moves", moves.unwrap_or_default())
}

/// Whether a player should hear the outlook unasked: the move wins, or the position is lost soon.
pub(super) fn is_worth_telling(position: &Position, bounds: Bounds, best: Bounds) -> bool {
    let is_lost_soon =
        best.max < Score::DRAW && best.max.plies(position) <= LONGEST_LOSS_TO_MENTION_PLIES;
    bounds.min > Score::DRAW || is_lost_soon
}
