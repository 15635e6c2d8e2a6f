//! The sentence about what is proven of a hinted move, and no more.

use super::language::Phrase;
use crate::{Bounds, Outcome, Position, Score};

/// `bounds` are the move's and `best` the position's. `is_only` says that every other move has a worse outcome.
pub(super) fn phrase(position: &Position, bounds: Bounds, best: Bounds, is_only: bool) -> Phrase {
    let moves = bounds
        .score()
        .map(|score| usize::from(score.plies(position).div_ceil(2)));
    let is_best = bounds.min >= best.max;
    let id = match (bounds.outcome(), moves) {
        (Some(Outcome::Win), Some(1)) => "outlook_win_now",
        (Some(Outcome::Win), Some(_)) if is_only => "outlook_only_win",
        (Some(Outcome::Win), Some(_)) => "outlook_win",
        (Some(Outcome::Win), None) => "outlook_some_win",
        (Some(Outcome::Draw), _) if is_only => "outlook_only_draw",
        (Some(Outcome::Draw), _) if is_best => "outlook_draw",
        (Some(Outcome::Loss), Some(_)) if is_best => "outlook_loss",
        _ if best.outcome() == Some(Outcome::Loss) => "outlook_some_loss",
        (Some(Outcome::Loss), _) => "outlook_move_loses",
        _ if bounds.min >= Score::DRAW => "outlook_no_loss",
        _ => "outlook_unknown",
    };
    Phrase::new(id).number("moves", moves.unwrap_or_default())
}

/// Whether a player should hear it unasked. A loss that is far off only discourages, and seldom comes about.
pub(super) fn is_news(position: &Position, bounds: Bounds, best: Bounds) -> bool {
    bounds.min > Score::DRAW || best.max < Score::DRAW && best.max.plies(position) <= 6
}
