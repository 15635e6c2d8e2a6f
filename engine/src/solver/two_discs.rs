//! What the next two discs prove, with no search.

use super::geometry::{Geometry, Size};
use crate::word::{Bits, U256};
use crate::{Bounds, Cell, Position, Score};

/// Every legal move in tie order, with its bounds.
pub(super) fn move_bounds(position: &Position) -> Vec<(Cell, Bounds)> {
    match (Size::of(position.rules()), position.rules().connect() == 4) {
        (Size::U64, true) => judge_moves::<u64, true>(position),
        _ => judge_moves::<U256, false>(position),
    }
}

fn judge_moves<B: Bits, const FOUR: bool>(position: &Position) -> Vec<(Cell, Bounds)> {
    let rules = position.rules();
    let widest = Bounds::widest(position);
    let geometry = Geometry::<B, FOUR>::new(rules);
    let [mine, theirs, empty] = geometry.cells(position);
    let wins = geometry.threats::<B, false>(mine, empty);
    let dangers = geometry.threats::<B, false>(theirs, empty);
    let judge = |cell: Cell| {
        let bit = B::bit(geometry.index(cell));
        let left = empty ^ bit;
        let replies = if rules.gravity() {
            left & !left.up(1)
        } else {
            left
        };
        if (wins & bit).any() {
            Bounds::exactly(widest.max)
        } else if (dangers & replies).any() {
            Bounds::exactly(widest.min)
        } else {
            Bounds {
                min: -Score::of_win(position, 3),
                max: Score::of_win(position, 2),
            }
        }
    };
    let mut moves = position.legal_moves();
    moves.sort_by(|&a, &b| rules.tie_order(a, b));
    moves.into_iter().map(|cell| (cell, judge(cell))).collect()
}
