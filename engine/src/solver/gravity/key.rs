//! Keys for the transposition tables. Positions that share one must have the same score.
//!
//! The plain key names a position. The late key forgets the discs that are in no line that can still be completed, so
//! positions that differ only in those share an entry. Here `x` is to move:
//!
//! ```text
//!   position    plain key    late key
//!   . . . .     ^ . . .      . . . .      1  a bit for the mover's disc
//!   x . . .     1 ^ ^ .      x . . .      ^  a bit above the top disc
//!   o x o .     . 1 . ^      - x o .      -  a disc of either player
//!   x o x o     1 . 1 .      x - - o
//! ```

use super::Node;
use crate::solver::geometry::Geometry;
use crate::word::Bits;

/// The mover's discs, and a bit above the top disc of each column, which needs a spare bit there.
#[inline(always)]
fn marked<B: Bits, const FOUR: bool>(geometry: &Geometry<B, FOUR>, mine: B, empty: B) -> B {
    mine | (geometry.board ^ empty).plus(geometry.bottom)
}

/// How many of the words of a [`plain`] key count.
pub(super) const fn length<B: Bits>() -> usize {
    if B::PADDED { B::WORDS } else { 2 }
}

/// The words of the plain key. On a narrow board a mirror image is a byte swap, and shares the key.
#[inline(always)]
pub(super) fn plain<B: Bits, const FOUR: bool>(
    geometry: &Geometry<B, FOUR>,
    node: &Node<B>,
) -> [u64; 4] {
    if !B::PADDED {
        return [node.mine.low(), node.empty.low(), 0, 0];
    }
    let key = marked(geometry, node.mine, node.empty);
    if B::NARROW {
        [
            key.low()
                .min(key.low().swap_bytes() >> (64 - 8 * u32::from(geometry.rules.width()))),
            0,
            0,
            0,
        ]
    } else {
        std::array::from_fn(|word| key.word(word % B::WORDS))
    }
}

/// The empty cells that the game can get to. It ends at a cell that wins for both players, or at the upper of two that
/// win for one.
#[inline(always)]
pub(super) fn reachable<B: Bits, const FOUR: bool>(
    geometry: &Geometry<B, FOUR>,
    node: &Node<B>,
) -> B {
    let mine = node.my_threats;
    let theirs = node.their_threats;
    let ends =
        mine & (theirs | geometry.above(mine)) | theirs & geometry.above(theirs) | geometry.guard;
    (ends.minus(geometry.bottom) ^ ends) & node.empty
}

/// What is left of a game: the lines that can still be completed, and the room for moves.
pub(super) struct Remainder<B> {
    /// The late key. On a narrow board it also forgets which of the columns with no such line have the room.
    pub key: [B; 2],
    /// The node's moves, with only one of those in a column with no such line: the others come to the same.
    pub moves: B,
}

impl<B: Bits> Remainder<B> {
    /// `live` has, for the mover and the opponent, the cells of the lines within their discs and the reachable cells.
    #[inline(always)]
    pub fn of<const FOUR: bool>(
        geometry: &Geometry<B, FOUR>,
        node: &Node<B>,
        live: [B; 2],
    ) -> Self {
        let columns = geometry.columns_of((live[0] | live[1]) & node.empty);
        let key = if B::NARROW {
            // The bits of the count go one to a byte, where no disc can be.
            let left =
                (node.left as u64).wrapping_mul(0x0002_0408_1020_4081 << 7) & 0x8080_8080_8080_8080;
            [
                marked(geometry, live[0] & node.mine, node.empty & columns),
                live[1] & !node.empty | B::from_words(|_| left),
            ]
        } else {
            [live[0] | node.empty, live[1] | node.empty]
        };
        Self {
            key,
            moves: node.moves & columns | (node.moves & !columns).lowest(),
        }
    }
}
