//! Table keys. Positions that share one must have the same score.

use super::Node;
use crate::solver::geometry::Geometry;
use crate::solver::word::Bits;

/// The mover's discs, and a bit above the top disc of each column.
#[inline(always)]
pub(super) fn plain<B: Bits, const FOUR: bool>(geometry: &Geometry<B, FOUR>, mine: B, empty: B) -> B {
    mine | (geometry.board ^ empty).plus(geometry.bottom)
}

/// The words of the plain key. On a narrow board a mirror image is a byte swap, and shares the key.
#[inline(always)]
pub(super) fn words<B: Bits, const FOUR: bool>(geometry: &Geometry<B, FOUR>, node: &Node<B>) -> [u64; 4] {
    let key = plain(geometry, node.mine, node.empty);
    match B::WORDS {
        1 => [key.low().min(key.low().swap_bytes() >> (64 - 8 * u32::from(geometry.rules.width()))), 0, 0, 0],
        _ => std::array::from_fn(|word| key.word(word % B::WORDS)),
    }
}

/// The empty cells that the game can get to. It ends at a cell that wins for both players, or at the upper of two that
/// win for one.
#[inline(always)]
pub(super) fn reachable<B: Bits, const FOUR: bool>(geometry: &Geometry<B, FOUR>, node: &Node<B>) -> B {
    let (mine, theirs) = (node.my_threats, node.their_threats);
    let ends = mine & (theirs | mine.up(1)) | theirs & theirs.up(1) | geometry.guard;
    (ends.minus(geometry.bottom) ^ ends) & node.empty
}

/// What is left of a game on a narrow board: the lines that can still be completed, and the number of moves.
pub(super) struct Remainder<B> {
    /// A key that forgets the discs in no such line, and which of the columns with no such line have the room.
    pub key: [u64; 2],
    /// The node's moves, with only one of those that touch no such column: the others lead to the same key.
    pub moves: B,
}

impl<B: Bits> Remainder<B> {
    /// `live` has, for the mover and the opponent, the cells of the lines within their discs and the reachable cells.
    #[inline(always)]
    pub fn of<const FOUR: bool>(geometry: &Geometry<B, FOUR>, node: &Node<B>, live: [B; 2]) -> Self {
        let columns = geometry.columns_of((live[0] | live[1]) & node.empty);
        // The bits of the count go one to a byte, where no disc can be.
        let left = (node.left as u64).wrapping_mul(0x0002_0408_1020_4081 << 7) & 0x8080_8080_8080_8080;
        Self {
            key: [
                plain(geometry, live[0] & node.mine, node.empty & columns).low(),
                (live[1] & !node.empty).low() | left,
            ],
            moves: node.moves & columns | (node.moves & !columns).lowest(),
        }
    }
}
