//! The search with gravity.

mod expand;
mod follow_up;
mod guide;
mod horizon;
mod kernel;
mod key;
pub(super) mod order;
pub(super) mod pairing;
mod search;
#[cfg(feature = "tuning")]
pub mod tuning;
#[cfg(target_arch = "x86_64")]
pub(super) mod vector;

use kernel::{Kernel, Scalar};
use search::GravitySearch;

use super::Simd;
use super::geometry::{Geometry, Size};
use super::searcher::Context;
use crate::Position;
use crate::word::{Bits, Packed, U128, U256};

/// A position whose mover cannot win at once, and has a move that does not lose at once.
#[derive(Clone, Copy)]
pub(super) struct Node<B> {
    /// The mover's discs.
    mine: B,
    empty: B,
    /// The empty cells that would complete a line for the mover.
    my_threats: B,
    their_threats: B,
    /// The moves that do not lose at once.
    moves: B,
    /// The number of empty cells.
    left: i32,
}

impl<B: Bits> Node<B> {
    /// The node of an unfinished game, or its score if the next two discs settle that.
    fn of<const FOUR: bool>(
        geometry: &Geometry<B, FOUR>,
        position: &Position,
    ) -> Result<Self, i32> {
        let [mine, theirs, empty] = geometry.cells(position);
        let left = empty.count() as i32;
        let my_threats = geometry.threats::<B, true>(mine, empty);
        let their_threats = geometry.threats::<B, true>(theirs, empty);
        let playable = expand::playable(geometry, empty);
        let moves = expand::safe_moves(geometry, empty, their_threats);
        if (my_threats & playable).any() {
            Err((left + 1) / 2)
        } else if moves.any() {
            Ok(Self {
                mine,
                empty,
                my_threats,
                their_threats,
                moves,
                left,
            })
        } else {
            Err(-(left / 2))
        }
    }
}

/// A lower bound of at least `beta` on the score, or an upper bound below it.
pub(super) fn search<'a>(
    context: Context<'a>,
    simd: Simd,
    position: &Position,
    beta: i32,
) -> (i32, Context<'a>) {
    macro_rules! vectorised {
        ($bits:ty, $lanes:literal) => {{
            #[cfg(target_arch = "x86_64")]
            if let (Simd::Avx512, Some(kernel)) = (simd, vector::Avx512::detect()) {
                return run::<$bits, true, $lanes, _>(kernel, context, position, beta);
            } else if let (Simd::Avx2, Some(kernel)) = (simd, vector::Avx2::detect()) {
                return run::<$bits, true, $lanes, _>(kernel, context, position, beta);
            }
            run::<$bits, true, $lanes, _>(Scalar, context, position, beta)
        }};
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = simd;
    match (Size::of(position.rules()), position.rules().connect() == 4) {
        (Size::U64, true) => vectorised!(u64, 8),
        (Size::U64, false) => run::<u64, false, 8, _>(Scalar, context, position, beta),
        (Size::Packed, _) => vectorised!(Packed, 16),
        (Size::U128, true) => vectorised!(U128, 16),
        (Size::U128, false) => run::<U128, false, 16, _>(Scalar, context, position, beta),
        (Size::U256, _) => run::<U256, false, 16, _>(Scalar, context, position, beta),
    }
}

fn run<'a, B: Bits, const FOUR: bool, const N: usize, K: Kernel<B, FOUR, N>>(
    kernel: K,
    context: Context<'a>,
    position: &Position,
    beta: i32,
) -> (i32, Context<'a>) {
    let mut search = GravitySearch::new(context, position, beta);
    let value = Node::of(&search.geometry, position).map_or_else(
        |score| score,
        |node| kernel.search(&mut search, &node, beta),
    );
    (value, search.context)
}
