//! What the next two discs prove, with no search.

use super::general;
use super::geometry::{Geometry, Size};
use crate::word::{Bits, U256};
use crate::{Bounds, Cell, Position, Score};

/// Every legal move in tie order, with its bounds.
pub(super) fn move_bounds(position: &Position) -> Vec<(Cell, Bounds)> {
    let rules = position.rules();
    let mut moves = position.legal_moves();
    rules.sort_in_tie_order(&mut moves);
    match (Size::of(rules), rules.connect() == 4) {
        _ if !rules.plays_plainly() => general::judge_moves(position, &moves),
        (Size::U64, true) => judge_moves::<u64, true>(position, &moves),
        _ => judge_moves::<U256, false>(position, &moves),
    }
}

fn judge_moves<B: Bits, const FOUR: bool>(
    position: &Position,
    moves: &[Cell],
) -> Vec<(Cell, Bounds)> {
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
    moves.iter().map(|&cell| (cell, judge(cell))).collect()
}
