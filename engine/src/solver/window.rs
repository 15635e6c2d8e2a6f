//! Which yes-or-no question about a score to ask next.

use super::geometry::Size;
use crate::{Bounds, Position, Score};

/// The `beta` of the next "is the score at least `beta`?", which lies in `bounds.min + 1..=bounds.max`.
///
/// Quick wins and losses are cheap to find or rule out, so the range is first cut in from both ends.
pub(super) fn next(position: &Position, bounds: Bounds) -> Score {
    let min = i32::from(bounds.min.0);
    let max = i32::from(bounds.max.0);
    let (won, lost) = ruled_out(position, bounds);
    // Once the outcome is known, each question moves an eighth of the way out from the end that is nearer a draw.
    let small_step = (max - min - 1) / 8;
    let beta = match deepen(position, bounds) {
        Some(beta) => return beta,
        None if !position.rules().gravity() && max > 0 && (won <= lost || min >= 0) => max,
        None if !position.rules().gravity() => min + 1,
        // The scores that are left lie mostly near zero.
        None if min < 0 && max > 0 => 1,
        None if min >= 0 => min + 1 + small_step,
        None => max - small_step,
    };
    Score(beta.clamp(min + 1, max) as i8)
}

/// The next question when only the outcome matters and is not yet known.
pub(super) fn next_for_outcome(position: &Position, bounds: Bounds) -> Score {
    deepen(position, bounds).unwrap_or(Score(i8::from(bounds.max > Score::DRAW)))
}

/// For how many of each player's moves a win has been ruled out: the mover's, then the opponent's.
fn ruled_out(position: &Position, bounds: Bounds) -> (i32, i32) {
    let widest = Bounds::widest(position);
    (
        i32::from(widest.max.0) - i32::from(bounds.max.0),
        i32::from(bounds.min.0) - i32::from(widest.min.0),
    )
}

/// A question that looks a little further for a quick end, while that is far cheaper than reading to the last disc.
fn deepen(position: &Position, bounds: Bounds) -> Option<Score> {
    let rules = position.rules();
    let min = i32::from(bounds.min.0);
    let max = i32::from(bounds.max.0);
    let (won, lost) = ruled_out(position, bounds);
    // Each question gives up `step` points of score, until only scores within `floor` of a draw are left.
    let (step, floor) = match (rules.gravity(), Size::of(rules)) {
        _ if !rules.discs_stay() => (1, 0),
        (true, Size::U64) => (3, 5),
        (true, _) => (2, 6),
        (false, _) => (1, 2),
    };
    let win = Some(max + 1 - step).filter(|&beta| beta > floor && beta > min);
    let loss = Some(min + step).filter(|&beta| beta <= -floor && beta <= max);
    let beta = if won <= lost {
        win.or(loss)
    } else {
        loss.or(win)
    };
    beta.map(|beta| Score(beta as i8))
}
