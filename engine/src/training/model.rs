//! The network in floating point, with back-propagation and Adam.

use bytemuck::Zeroable;
use fastrand::Rng;
use multiversion::multiversion;

use super::self_play::Sample;
use crate::network::layers::{CEILING, HEAD_ONE, Head, Layers, NARROW, ONE, WIDE};

/// The weights of one [`Head`].
const HEAD: usize = size_of::<Head>() / size_of::<i16>();
/// What of Adam's two averages one batch keeps.
const DECAY: [f32; 2] = [0.9, 0.995];
/// The pull toward zero, for each unit of step size. It keeps the weights of rare inputs small.
const WEIGHT_DECAY: f32 = 0.01;

/// Each list holds the two heads, laid out as [`Head`] is, and then the first layer.
pub(super) struct Model {
    weights: Vec<f32>,
    gradient: Vec<f32>,
    /// The running averages of the gradient, and of its square.
    moments: [Vec<f32>; 2],
    batches: i32,
}

impl Model {
    pub fn random(inputs: usize, rng: &mut Rng) -> Self {
        let spread = |place| if place < 2 * HEAD { 0.4 } else { 0.15 };
        Self::new(
            (0..2 * HEAD + inputs * WIDE)
                .map(|place| (rng.f32() - 0.5) * spread(place))
                .collect(),
        )
    }

    pub fn of(layers: &Layers) -> Self {
        let heads = bytemuck::cast_slice::<Head, i16>(&layers.heads)
            .iter()
            .map(|&it| f32::from(it) / HEAD_ONE as f32);
        Self::new(
            heads
                .chain(
                    layers
                        .first
                        .as_flattened()
                        .iter()
                        .map(|&it| f32::from(it) / ONE as f32),
                )
                .collect(),
        )
    }

    fn new(weights: Vec<f32>) -> Self {
        let zeros = vec![0.0; weights.len()];
        Self {
            weights,
            moments: [zeros.clone(), zeros.clone()],
            gradient: zeros,
            batches: 0,
        }
    }

    /// The weights as inference takes them.
    pub fn rounded(&self) -> Layers {
        let round = |weight: f32, one: i32| weight * one as f32 + 0.5_f32.copysign(weight);
        let (head_weights, first) = self.weights.split_at(2 * HEAD);
        let mut heads = [Head::zeroed(); 2];
        for (whole, &weight) in bytemuck::cast_slice_mut(&mut heads)
            .iter_mut()
            .zip(head_weights)
        {
            *whole = round(weight, HEAD_ONE) as i16;
        }
        Layers {
            heads,
            first: first
                .as_chunks()
                .0
                .iter()
                .map(|row| row.map(|it| round(it, ONE) as i8))
                .collect(),
        }
    }

    /// Takes one step toward the samples' targets.
    pub fn learn(&mut self, batch: &[&Sample], rate: f32) {
        self.batches = self.batches.saturating_add(1);
        learn(self, batch, rate);
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn learn(model: &mut Model, batch: &[&Sample], rate: f32) {
    for sample in batch {
        add_gradient(&model.weights, &mut model.gradient, sample);
    }
    let rate =
        rate * (1.0 - DECAY[1].powi(model.batches)).sqrt() / (1.0 - DECAY[0].powi(model.batches));
    let [means, squares] = &mut model.moments;
    for (((weight, slope), mean), square) in model
        .weights
        .iter_mut()
        .zip(&mut model.gradient)
        .zip(means)
        .zip(squares)
    {
        // The small terms keep the averages of an input that never holds from becoming subnormal, which is slow.
        *mean = DECAY[0] * *mean + (1.0 - DECAY[0]) * *slope + 1e-20;
        *square = DECAY[1] * *square + (1.0 - DECAY[1]) * *slope * *slope + 1e-8;
        *weight -= rate * (*mean / square.sqrt() + WEIGHT_DECAY * *weight);
        *slope = 0.0;
    }
    let most = f32::from(i8::MAX) / ONE as f32;
    for weight in &mut model.weights[2 * HEAD..] {
        *weight = weight.clamp(-most, most);
    }
}

/// Adds the slope of the cross-entropy between the network's chance of a win and the sample's.
#[inline(always)]
fn add_gradient(weights: &[f32], gradient: &mut [f32], sample: &Sample) {
    let head = HEAD * sample.mover as usize;
    let ceiling = (CEILING / ONE) as f32;
    let biases = head + NARROW * WIDE;
    let output = head + NARROW * WIDE + NARROW;
    let first = |input: u16| 2 * HEAD + usize::from(input) * WIDE;

    let mut wide = [0.0; WIDE];
    for &input in &sample.inputs {
        add(&mut wide, 1.0, &weights[first(input)..]);
    }
    for sum in &mut wide {
        *sum = sum.clamp(0.0, ceiling);
    }
    let mut narrow = [0.0; NARROW];
    let mut log_odds = 0.0;
    for unit in 0..NARROW {
        narrow[unit] = (dot(&wide, &weights[head + unit * WIDE..]) + weights[biases + unit])
            .clamp(0.0, ceiling);
        log_odds += narrow[unit] * weights[output + unit];
    }

    let error = 1.0 / (1.0 + (-log_odds).exp()) - (1.0 + sample.target) / 2.0;
    let mut wide_errors = [0.0; WIDE];
    for unit in 0..NARROW {
        if narrow[unit] > 0.0 {
            let its_error = error * weights[output + unit];
            gradient[output + unit] += error * narrow[unit];
            gradient[biases + unit] += its_error;
            add(&mut gradient[head + unit * WIDE..], its_error, &wide);
            add(&mut wide_errors, its_error, &weights[head + unit * WIDE..]);
        }
    }
    for (error, sum) in wide_errors.iter_mut().zip(wide) {
        *error = if sum > 0.0 { *error } else { 0.0 };
    }
    for &input in &sample.inputs {
        add(&mut gradient[first(input)..], 1.0, &wide_errors);
    }
}

/// Adds a multiple of one row to another. Each is the start of its slice.
#[inline(always)]
fn add(sums: &mut [f32], factor: f32, row: &[f32]) {
    for (sum, weight) in sums[..WIDE].iter_mut().zip(&row[..WIDE]) {
        *sum += factor * weight;
    }
}

/// Sums in lanes, since the compiler may not reorder a sum of floats into vectors.
#[inline(always)]
fn dot(values: &[f32; WIDE], row: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (values, weights) in values
        .as_chunks::<8>()
        .0
        .iter()
        .zip(row[..WIDE].as_chunks::<8>().0)
    {
        for lane in 0..8 {
            lanes[lane] += values[lane] * weights[lane];
        }
    }
    (lanes[0] + lanes[4] + (lanes[2] + lanes[6])) + (lanes[1] + lanes[5] + (lanes[3] + lanes[7]))
}
