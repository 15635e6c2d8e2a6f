//! The search without gravity, where a further disc never hurts its owner and the game is a race of threats.

mod open_lines;
mod search;
mod sequence;
mod symmetry;

use search::NoGravitySearch;

use super::geometry::Size;
use super::searcher::Context;
use crate::Position;
use crate::word::{Bits, U128, U256};

/// A position, from the mover's side.
#[derive(Clone, Copy)]
struct Node<B> {
    mine: B,
    theirs: B,
    empty: B,
}

impl<B: Bits> Node<B> {
    /// The position after the mover takes `cell`, or passes if that is zero.
    fn after(&self, cell: B) -> Self {
        Self {
            mine: self.theirs,
            theirs: self.mine | cell,
            empty: self.empty ^ cell,
        }
    }
}

/// A lower bound of at least `beta` on the score, or an upper bound below it.
pub(super) fn search<'a>(
    context: Context<'a>,
    position: &Position,
    beta: i32,
) -> (i32, Context<'a>) {
    match (Size::of(position.rules()), position.rules().connect() == 4) {
        (Size::U64, true) => NoGravitySearch::<u64, true>::run(context, position, beta),
        (Size::U64, false) => NoGravitySearch::<u64, false>::run(context, position, beta),
        (Size::Packed | Size::U128, _) => {
            NoGravitySearch::<U128, false>::run(context, position, beta)
        }
        (Size::U256, _) => NoGravitySearch::<U256, false>::run(context, position, beta),
    }
}
