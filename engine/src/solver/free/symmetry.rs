//! The images of a position: four on any board, and eight on a square one.

use super::Node;
use crate::Cell;
use crate::solver::geometry::Geometry;
use crate::solver::word::Bits;

/// The discs of the one image that stands for them all. This walks the discs, so it suits nearly empty boards.
pub(super) fn least_image<B: Bits, const FOUR: bool>(geometry: &Geometry<B, FOUR>, node: &Node<B>) -> (B, B) {
    let (width, height) = (geometry.rules.width(), geometry.rules.height());
    let image = |discs: B, turn: u8| {
        discs.indices().fold(B::ZERO, |image, index| {
            let (column, row) = ((index / geometry.stride()) as u8, (index % geometry.stride()) as u8);
            let column = if turn & 1 == 0 { column + 1 } else { width - column };
            let row = if turn & 2 == 0 { row + 1 } else { height - row };
            image | B::bit(geometry.index(if turn & 4 == 0 { Cell::new(column, row) } else { Cell::new(row, column) }))
        })
    };
    let turns = 1..if width == height { 8 } else { 4 };
    turns.map(|turn| (image(node.mine, turn), image(node.theirs, turn))).fold((node.mine, node.theirs), Ord::min)
}
