//! What the player who has just moved (the follower) can guarantee by only ever answering.
//!
//! The follower pairs the empty cells of each column from the top down, and takes the upper cell of a pair whenever the
//! mover takes the lower: Allis's claimeven. That leaves the playable cell of some columns single. If there is an even
//! number of these, the follower answers one with another, so the mover never gets an upper cell, and never gets to pass.
//!
//! ```text
//!   U U U U U      x is the mover, and o the follower
//!   L L L L L      U  an upper cell, which o is sure of
//!   s U x U s      L  a lower cell, which x may get
//!   o L o L x      s  a single, which x may get; o then takes the other
//! ```
//!
//! A column ends early at the follower's lowest threat on an upper cell: the game cannot go past it. So when the
//! singles are odd in number, a threat on a lower cell mends that, by pairing its column from the threat down.

use crate::solver::geometry::Geometry;
use crate::word::{Bits, Word};

/// How the empty cells fall.
pub(super) struct Shares<W> {
    /// Every cell that the mover might get.
    pub mover: W,
    /// The cells that the follower is sure of, if the game lasts.
    pub follower: W,
    /// The cells that can be played before the game ends.
    pub reachable: W,
}

/// Splits the `left` cells of `empty`, given the follower's threats. With no pairing, the mover might get them all.
#[inline(always)]
pub(super) fn shares<W: Word, const FOUR: bool>(
    geometry: &Geometry<W::Bits, FOUR>,
    empty: W,
    threats: W,
    left: i32,
) -> Shares<W> {
    let rows = W::splat(geometry.top_rows);
    let unplayable = empty & geometry.above(empty);
    let upper = if left % 2 == 0 {
        rows & unplayable
    } else {
        let threat = (threats & unplayable & !rows).lowest();
        upper_rows(geometry, threat) & unplayable & !threat.if_zero()
    };
    shares_by_pairs(geometry, empty, threats, upper)
}

/// The rows of the upper cells: every second one from the top down, but in the column of `top` from that cell down.
#[inline(always)]
pub(super) fn upper_rows<W: Word, const FOUR: bool>(
    geometry: &Geometry<W::Bits, FOUR>,
    top: W,
) -> W {
    W::splat(geometry.top_rows) ^ geometry.columns_of(top)
}

/// Splits the cells of `empty`, given the follower's threats and the upper cell of each pair.
#[inline(always)]
pub(super) fn shares_by_pairs<W: Word, const FOUR: bool>(
    geometry: &Geometry<W::Bits, FOUR>,
    empty: W,
    threats: W,
    upper: W,
) -> Shares<W> {
    let ends = threats & upper | W::splat(geometry.guard);
    let reachable = (ends.minus(W::splat(geometry.bottom)) ^ ends) & empty;
    Shares {
        mover: reachable & !upper,
        follower: reachable & upper,
        reachable,
    }
}

/// The least that the follower scores, given that the mover's discs and share hold no line.
#[inline(always)]
pub(super) fn guarantee<B: Bits, const FOUR: bool>(
    geometry: &Geometry<B, FOUR>,
    discs: B,
    empty: B,
    threats: B,
    left: i32,
) -> i32 {
    let shares = shares(geometry, empty, threats, left);
    // The mover puts off a loss only by leaving a pair of each of the follower's lines unplayed, with all the pairs above
    // it, and each pair that is left adds one to the score. Count the columns that end early, and one line that needs none.
    let ends = threats & shares.follower;
    let mut score = ((empty ^ shares.reachable).count() / 2 + ends.count()) as i32;
    let mut cells = shares.follower & !geometry.columns_of(ends);
    while geometry.lines(discs | cells).any() {
        score += 1;
        cells = cells & geometry.below(geometry.below(cells) & geometry.board);
    }
    score
}
