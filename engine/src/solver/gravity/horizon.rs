//! Questions that the next five discs settle. They are many, and too small to repay a table or an order.

use super::expand::Effects;
use super::kernel::Kernel;
use super::{Node, expand};
use crate::Direction::{self, Falling, Horizontal, Rising};
use crate::solver::geometry::Geometry;
use crate::word::{Bits, Word};

/// Whether the opponent wins with the fourth disc from now, of which there must be as many left.
#[inline(always)]
pub(super) fn loses_in_four<B: Bits, const FOUR: bool, const N: usize>(
    kernel: impl Kernel<B, FOUR, N>,
    geometry: &Geometry<B, FOUR>,
    node: &Node<B>,
    nodes: &mut u64,
) -> bool {
    let mut moves = node.moves;
    let mut cell = node.moves.lowest();
    while cell.any() {
        let effects = expand::effects(geometry, node, cell);
        *nodes += 1;
        if !effects.replies.any() {
            return false;
        }
        let answer = kernel.winning_move(geometry, &node.after(geometry.board, effects));
        if !answer.any() {
            return false;
        }
        // The likeliest defence is to take the cell that has just won.
        moves = moves ^ cell;
        let spoiler = answer & moves;
        cell = spoiler | moves.lowest() & spoiler.if_zero();
    }
    true
}

/// Zero if, with lines of four, the move is sure not to win with the fifth disc from now: the leftmost safe reply leaves
/// no second move that could win with the third. This looks at all second moves at once, so it errs toward not zero.
///
/// A second move wins if it leaves two playable threats, or one with another above it, or every column under a threat.
#[inline(always)]
pub(super) fn promise<W: Word, const FOUR: bool>(
    geometry: &Geometry<W::Bits, FOUR>,
    node: &Node<W::Bits>,
    Effects {
        cell,
        threats,
        replies,
        ..
    }: Effects<W>,
) -> W {
    let mine = W::splat(node.mine) | cell;
    let empty = W::splat(node.empty) ^ cell ^ replies.lowest();
    let playable = expand::playable(geometry, empty);
    let across = Halves::of(geometry, mine, playable, Horizontal);
    let rising = Halves::of(geometry, mine, playable, Rising);
    let falling = Halves::of(geometry, mine, playable, Falling);

    // A move forces a reply in another column, which is then such a move too, or on top of itself.
    let forces_beside = across.once | rising.once | falling.once;
    let twice = across.twice
        | rising.twice
        | falling.twice
        | across.once & rising.once
        | (across.once | rising.once) & falling.once;
    let under_threat = geometry.below(threats);
    let forces_above = under_threat | geometry.above(mine & geometry.above(mine));
    let may_be_under =
        under_threat | geometry.below(across.nearly | rising.nearly | falling.nearly);

    playable
        & (twice
            | forces_beside & (forces_above | may_be_under)
            | forces_above & geometry.below(under_threat))
        | (playable & !may_be_under).without_lowest().if_zero()
}

/// The cells of the lines of four, in one direction, that have two of a player's discs or more.
struct Halves<W> {
    /// In a line whose other cells are playable.
    once: W,
    /// In two such lines.
    twice: W,
    /// In a line of which at most one other cell is not playable.
    nearly: W,
}

impl<W: Word> Halves<W> {
    #[inline(always)]
    fn of<const FOUR: bool>(
        geometry: &Geometry<W::Bits, FOUR>,
        discs: W,
        playable: W,
        direction: Direction,
    ) -> Self {
        let step = geometry.step(direction);
        let open = discs | playable;
        let both = discs & discs.down(step);
        let either = discs | discs.down(step);
        let halves = (both | both.down(2 * step) | either & either.down(2 * step))
            & W::splat(geometry.may_start(direction));
        let both = open & open.down(step);
        let either = open | open.down(step);
        let four = halves & both & both.down(2 * step);
        let three = halves & (both & either.down(2 * step) | either & both.down(2 * step));

        let pairs = four | four.up(step);
        let overlaps = four & four.up(step);
        let nearly = three | three.up(step);
        Self {
            once: pairs | pairs.up(2 * step),
            twice: overlaps | overlaps.up(2 * step) | pairs & pairs.up(2 * step),
            nearly: nearly | nearly.up(2 * step),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word::{Packed, U128};
    use crate::{Position, Rules};

    /// Checks every move of some random games, and counts those with no promise and those with a win in three after them.
    fn check<B: Bits>(width: u8, height: u8) -> (u32, u32) {
        let rules = Rules::new(width, height, 4, true).unwrap();
        let geometry = Geometry::<B, true>::new(rules);
        let mut rng = fastrand::Rng::with_seed(1);
        let mut counts = (0, 0);
        let moves = |node: &Node<B>| {
            node.moves
                .indices()
                .map(|index| expand::effects(&geometry, node, B::bit(index)))
                .collect::<Vec<_>>()
        };
        let lasting = |node: &Node<B>| {
            moves(node)
                .into_iter()
                .filter(|effects| effects.replies.any())
        };
        for _ in 0..500 {
            let mut node = Node::of(&geometry, &Position::new(rules)).ok().unwrap();
            while node.left >= 5
                && let Some(next) = rng.choice(lasting(&node).collect::<Vec<_>>())
            {
                for effects in lasting(&node) {
                    let child = node.after(geometry.board, effects);
                    let answers = moves(&child.after(geometry.board, moves(&child)[0]));
                    let wins = answers.iter().any(|answer| !answer.replies.any());
                    let has_promise = promise(&geometry, &node, effects).any();
                    assert!(
                        has_promise || !wins,
                        "a win is overlooked on {width}×{height}"
                    );
                    counts = (
                        counts.0 + u32::from(!has_promise),
                        counts.1 + u32::from(wins),
                    );
                }
                node = node.after(geometry.board, next);
            }
        }
        counts
    }

    #[test]
    fn a_move_with_no_promise_has_no_win_in_three_after_the_leftmost_reply() {
        let narrow = [(4, 4), (7, 6), (8, 7)].map(|(width, height)| check::<u64>(width, height));
        let packed = [(9, 5), (8, 8), (15, 3), (4, 15)]
            .map(|(width, height)| check::<Packed>(width, height));
        for (dismissed, wins) in narrow
            .into_iter()
            .chain(packed)
            .chain([check::<U128>(10, 7)])
        {
            assert!(
                dismissed > wins && wins > 0,
                "{dismissed} moves had no promise, and {wins} a win"
            );
        }
    }
}
