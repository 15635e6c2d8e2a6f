//! A kernel's work on all the moves of a node, a vector of them at a time.
//!
//! A narrow board has a column in each lane. A wider one has more columns than a vector has lanes, so only its moves
//! get lanes, and a node with few of them takes fewer vectors.

use super::lanes::{Vector, pack_ranks};
use crate::solver::geometry::Geometry;
use crate::solver::gravity::expand::{self, Children, Effects};
use crate::solver::gravity::order::{self, Weights};
use crate::solver::gravity::{Node, horizon};
use crate::word::{Bits, Word, Words};

const COLUMNS: [u64; 8] = [
    0xFF,
    0xFF << 8,
    0xFF << 16,
    0xFF << 24,
    0xFF << 32,
    0xFF << 40,
    0xFF << 48,
    0xFF << 56,
];

/// A board in each lane: a vector for each of its words.
pub(super) trait Boards: Word<Number: Vector> {
    fn gather<const N: usize>(words: &[[u64; N]], part: usize) -> Self;
    fn scatter<const N: usize>(self, words: &mut [[u64; N]], part: usize);
    /// A bit for each lane whose board is empty.
    fn empty_lanes(self) -> u64;
}

impl<V: Vector> Boards for V {
    #[inline(always)]
    fn gather<const N: usize>(words: &[[u64; N]], part: usize) -> Self {
        V::load(&words[0], part)
    }

    #[inline(always)]
    fn scatter<const N: usize>(self, words: &mut [[u64; N]], part: usize) {
        self.store(&mut words[0], part);
    }

    #[inline(always)]
    fn empty_lanes(self) -> u64 {
        self.zero_lanes()
    }
}

impl<V: Vector, const K: usize> Boards for Words<V, K> {
    #[inline(always)]
    fn gather<const N: usize>(words: &[[u64; N]], part: usize) -> Self {
        let mut vectors = [V::load(&words[0], part); K];
        for word in 1..K {
            vectors[word] = V::load(&words[word], part);
        }
        Self(vectors)
    }

    #[inline(always)]
    fn scatter<const N: usize>(self, words: &mut [[u64; N]], part: usize) {
        for (vector, lanes) in self.0.into_iter().zip(words) {
            vector.store(lanes, part);
        }
    }

    #[inline(always)]
    fn empty_lanes(self) -> u64 {
        self.merged().zero_lanes()
    }
}

/// The cells of a vector's moves. On a wide board they are the lowest of `rest`, which loses them.
#[inline(always)]
fn take<W: Boards>(rest: &mut W::Bits, part: usize) -> W {
    if W::Bits::NARROW {
        return W::gather(&[COLUMNS], part) & W::splat(*rest);
    }
    let mut moves = W::Bits::per_word([0; 8]);
    for lane in 0..W::Number::LANES {
        for word in 0..W::Bits::WORDS {
            moves.as_mut()[word][lane] = rest.word(word);
        }
        *rest = rest.without_lowest();
    }
    W::gather(moves.as_ref(), 0).lowest()
}

#[inline(always)]
pub(super) fn expand<W: Boards, const N: usize, const FOLLOW_UP: bool>(
    geometry: &Geometry<W::Bits, true>,
    node: &Node<W::Bits>,
    children: &mut Children<W::Bits, N>,
) {
    let all = &mut children.effects;
    let mut rest = node.moves;
    let width = W::Number::LANES;
    let mut lanes = 0;
    let mut wins = 0;
    let mut holds = 0;
    for part in 0..N / width {
        let cell = take::<W>(&mut rest, part);
        let Effects {
            threats,
            replies,
            their_lines,
            ..
        } = expand::effects(geometry, node, cell);
        cell.scatter(all.cell.as_mut(), part);
        threats.scatter(all.threats.as_mut(), part);
        replies.scatter(all.replies.as_mut(), part);
        let unused = cell.empty_lanes();
        lanes |= (unused ^ ((1 << width) - 1)) << (part * width);
        wins |= replies.empty_lanes() & !unused;
        if FOLLOW_UP {
            their_lines.scatter(all.their_lines.as_mut(), part);
            holds |= (their_lines.empty_lanes() & !unused) << (part * width);
        }
        if !W::Bits::NARROW && (wins != 0 || !rest.any()) {
            break;
        }
    }
    children.lanes = lanes as u16;
    children.wins = wins != 0;
    children.holds = holds;
}

#[inline(always)]
pub(super) fn winning_move<W: Boards, const N: usize>(
    geometry: &Geometry<W::Bits, true>,
    node: &Node<W::Bits>,
) -> W::Bits {
    let mut rest = node.moves;
    for part in 0..N / W::Number::LANES {
        let cell = take::<W>(&mut rest, part);
        let wins =
            expand::effects(geometry, node, cell).replies.empty_lanes() & !cell.empty_lanes();
        if wins != 0 {
            let mut cells = W::Bits::per_word([0; 8]);
            cell.scatter(cells.as_mut(), 0);
            return W::Bits::from_words(|word| {
                cells.as_ref()[word][wins.lowest_index() as usize % 8]
            });
        }
        if !W::Bits::NARROW && !rest.any() {
            break;
        }
    }
    W::Bits::ZERO
}

#[inline(always)]
pub(super) fn rank<W: Boards, const N: usize>(
    geometry: &Geometry<W::Bits, true>,
    node: &Node<W::Bits>,
    weights: &Weights,
    children: &Children<W::Bits, N>,
) -> [u16; N] {
    let mut ranks = [0; N];
    let mut packed = [0; N];
    for part in 0..N / W::Number::LANES {
        order::rank(geometry, node, weights, effects::<W, N>(children, part))
            .store(&mut ranks, part);
        if is_last::<W, N>(children, part) {
            break;
        }
    }
    for half in 0..N / 8 {
        // SAFETY: only a kernel names a vector type, and every kernel has AVX2.
        packed.as_chunks_mut().0[half] =
            unsafe { pack_ranks(ranks.as_chunks().0[half], 8 * half as i16) };
    }
    packed
}

#[inline(always)]
pub(super) fn promising<W: Boards, const N: usize>(
    geometry: &Geometry<W::Bits, true>,
    node: &Node<W::Bits>,
    children: &Children<W::Bits, N>,
) -> u64 {
    let mut lanes = children.lanes();
    for part in 0..N / W::Number::LANES {
        let promise = horizon::promise(geometry, node, effects::<W, N>(children, part));
        lanes &= !(promise.empty_lanes() << (part * W::Number::LANES));
        if is_last::<W, N>(children, part) {
            break;
        }
    }
    lanes
}

#[inline(always)]
fn effects<W: Boards, const N: usize>(children: &Children<W::Bits, N>, part: usize) -> Effects<W> {
    let all = &children.effects;
    Effects {
        cell: W::gather(all.cell.as_ref(), part),
        threats: W::gather(all.threats.as_ref(), part),
        replies: W::gather(all.replies.as_ref(), part),
        their_lines: W::gather(all.their_lines.as_ref(), part),
    }
}

/// Whether to skip the later vectors. On a narrow board the branch would cost more than it saves.
#[inline(always)]
fn is_last<W: Boards, const N: usize>(children: &Children<W::Bits, N>, part: usize) -> bool {
    !W::Bits::NARROW && children.lanes() >> ((part + 1) * W::Number::LANES) == 0
}
