//! Inference. It is all in integers that wrap, so any order of additions, and so any processor, gives the same bits.

use bytemuck::{Pod, Zeroable};
use multiversion::multiversion;

/// The units of the first layer.
pub(crate) const WIDE: usize = 96;
/// The units of the second.
pub(crate) const NARROW: usize = 32;
/// What stands for 1 in the first layer's weights, in every unit's output, and in the result.
pub(crate) const ONE: i32 = 128;
/// What stands for 1 in a head's weights.
pub(crate) const HEAD_ONE: i32 = 1024;
/// The highest output of a unit.
pub(crate) const CEILING: i32 = 16 * ONE;

/// The layers after the first. Each player has their own, for the positions in which they move.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Head {
    pub hidden: [[i16; WIDE]; NARROW],
    pub biases: [i16; NARROW],
    pub output: [i16; NARROW],
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Layers {
    /// A row for each input. The rows of the playable cells serve as biases.
    pub first: Vec<[i8; WIDE]>,
    pub heads: [Head; 2],
}

/// The network's output, by the widest vectors that the processor has.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub(super) fn log_odds(layers: &Layers, inputs: &[u16], mover: usize) -> i32 {
    forward(layers, inputs, mover)
}

#[inline(always)]
fn forward(layers: &Layers, inputs: &[u16], mover: usize) -> i32 {
    let mut wide = [0_i16; WIDE];
    for &input in inputs {
        for (sum, &weight) in wide.iter_mut().zip(&layers.first[usize::from(input)]) {
            *sum = sum.wrapping_add(weight.into());
        }
    }
    for sum in &mut wide {
        *sum = (*sum).clamp(0, CEILING as i16);
    }
    // Knowing that these are not negative, the compiler would pass over the one instruction that multiplies and adds.
    let wide = std::hint::black_box(&wide);
    let head = &layers.heads[mover];
    let mut sums = [0; NARROW];
    let mut narrow = [0; NARROW];
    for (sum, weights) in sums.iter_mut().zip(&head.hidden) {
        *sum = dot(weights, wide);
    }
    for unit in 0..NARROW {
        let sum = sums[unit].wrapping_add(i32::from(head.biases[unit]) * ONE);
        narrow[unit] = (sum >> HEAD_ONE.ilog2()).clamp(0, CEILING) as i16;
    }
    dot(&head.output, &narrow) / HEAD_ONE
}

#[inline(always)]
fn dot<const N: usize>(weights: &[i16; N], values: &[i16; N]) -> i32 {
    let mut sum = 0_i32;
    for place in 0..N {
        sum = sum.wrapping_add(i32::from(weights[place]) * i32::from(values[place]));
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vectors_give_the_bits_of_the_portable_code_even_where_sums_overflow() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut outputs = std::collections::HashSet::new();
        for reach in [100, i16::MAX] {
            let first = (0..500)
                .map(|_| std::array::from_fn(|_| rng.i8(..)))
                .collect();
            let mut layers = Layers {
                first,
                heads: Zeroable::zeroed(),
            };
            bytemuck::cast_slice_mut(&mut layers.heads).fill_with(|| rng.i16(-reach..=reach));
            for count in 0..300 {
                let inputs: Vec<u16> = (0..count).map(|_| rng.u16(..500)).collect();
                let output = log_odds(&layers, &inputs, count % 2);
                assert_eq!(output, forward(&layers, &inputs, count % 2));
                outputs.insert(output);
            }
        }
        assert!(outputs.len() > 300);
    }
}
