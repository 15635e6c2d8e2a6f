//! Threat sequences: wins in which every reply is forced.

use super::Node;
use crate::Direction;
use crate::solver::geometry::Geometry;
use crate::solver::meter::Meter;
use crate::word::Bits;

/// Sequences only save work, so the search for one may give up: after this many moves, or on one longer than this.
const EFFORT: u32 = 64;
const LONGEST: i32 = 8;

/// A forced win for the mover.
pub(super) struct Sequence<B> {
    /// The winner's moves, the last included.
    pub length: i32,
    /// The cells that the winner plays or threatens.
    cells: B,
    /// The forced replies.
    replies: B,
}

impl<B: Bits> Sequence<B> {
    /// The cells where one more disc for the loser might spoil the sequence, which starts at `node`.
    ///
    /// A disc elsewhere is in nobody's way, and makes no threat even with all the forced replies on the board.
    pub fn defences<const FOUR: bool>(&self, geometry: &Geometry<B, FOUR>, node: &Node<B>) -> B {
        let discs = node.theirs | self.replies;
        let empty = node.empty & !self.replies;
        self.cells | self.replies | forcing_moves(geometry, discs, empty).0
    }
}

/// Looks for a sequence of at most `moves` moves. The mover must have no threat yet.
pub(super) fn find<B: Bits, const FOUR: bool>(
    geometry: &Geometry<B, FOUR>,
    meter: &mut Meter,
    node: &Node<B>,
    moves: i32,
) -> Option<Sequence<B>> {
    SequenceSearch {
        geometry,
        meter,
        effort: EFFORT,
    }
    .extend(node, moves.min(LONGEST))
}

struct SequenceSearch<'a, 'b, B, const FOUR: bool> {
    geometry: &'a Geometry<B, FOUR>,
    meter: &'a mut Meter<'b>,
    effort: u32,
}

impl<B: Bits, const FOUR: bool> SequenceSearch<'_, '_, B, FOUR> {
    fn extend(&mut self, node: &Node<B>, moves: i32) -> Option<Sequence<B>> {
        let must_block = self.geometry.threats::<B, false>(node.theirs, node.empty);
        if moves < 2 || must_block.without_lowest().any() {
            return None;
        }
        let allowed = if must_block.any() {
            must_block
        } else {
            node.empty
        };
        let (forcing, twice) = forcing_moves(self.geometry, node.mine, node.empty);
        let threats_after = |cell: B| {
            self.geometry
                .threats::<B, false>(node.mine | cell, node.empty ^ cell)
        };
        for cell in (twice & allowed).indices().map(B::bit) {
            let threats = threats_after(cell);
            let second = threats.without_lowest().lowest();
            if second.any() {
                return Some(Sequence {
                    length: 2,
                    cells: cell | threats.lowest() | second,
                    replies: B::ZERO,
                });
            }
        }
        for cell in (forcing & allowed).indices().map(B::bit) {
            if moves == 2 || self.effort == 0 || !self.meter.visit() {
                break;
            }
            self.effort -= 1;
            let reply = self
                .geometry
                .threats::<B, false>(node.mine | cell, node.empty ^ cell);
            if let Some(rest) = self.extend(&node.after(cell).after(reply), moves - 1) {
                return Some(Sequence {
                    length: rest.length + 1,
                    cells: rest.cells | cell,
                    replies: rest.replies | reply,
                });
            }
        }
        None
    }
}

/// The empty cells of the open lines that lack at most two discs: those in any, and those in two or more.
#[inline]
pub(super) fn forcing_moves<B: Bits, const FOUR: bool>(
    geometry: &Geometry<B, FOUR>,
    discs: B,
    empty: B,
) -> (B, B) {
    let mut once = B::ZERO;
    let mut twice = B::ZERO;
    for step in Direction::ALL.map(|direction| geometry.step(direction)) {
        // The starts of the runs so far that lack no disc, at most one and at most two.
        let mut own = discs;
        let mut open = discs | empty;
        let mut none = own;
        let mut one = open;
        let mut two = open;
        for _ in 1..geometry.connect() {
            own = own.down(step);
            open = open.down(step);
            two = two & own | one & open;
            one = one & own | none & open;
            none = none & own;
        }
        for _ in 0..geometry.connect() {
            twice = twice | once & two;
            once = once | two;
            two = two.up(step);
        }
    }
    (once & empty, twice & empty)
}
