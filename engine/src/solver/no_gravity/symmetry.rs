//! The images of a position: four on any board, and eight on a square one.

use super::Node;
use crate::Cell;
use crate::solver::geometry::Geometry;
use crate::word::Bits;

/// The discs of the one image that stands for them all. This walks the discs, so it suits nearly empty boards.
pub(super) fn least_image<B: Bits, const FOUR: bool>(
    geometry: &Geometry<B, FOUR>,
    node: &Node<B>,
) -> (B, B) {
    let width = geometry.rules.width();
    let height = geometry.rules.height();
    let image = |discs: B, turn: u8| {
        discs.indices().fold(B::ZERO, |image, index| {
            let cell = geometry.cell(index);
            let column = if turn & 1 == 0 {
                cell.column()
            } else {
                width + 1 - cell.column()
            };
            let row = if turn & 2 == 0 {
                cell.row()
            } else {
                height + 1 - cell.row()
            };
            image
                | B::bit(geometry.index(if turn & 4 == 0 {
                    Cell::new(column, row)
                } else {
                    Cell::new(row, column)
                }))
        })
    };
    let turns = 1..if width == height { 8 } else { 4 };
    turns
        .map(|turn| (image(node.mine, turn), image(node.theirs, turn)))
        .fold((node.mine, node.theirs), Ord::min)
}
