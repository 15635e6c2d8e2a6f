//! Fits the weights of the chances to games that the dial plays against itself.

use std::array;

use strum::EnumCount;

use super::features::{FEATURES, Features, UNIT};
use super::{Family, Weights};
use crate::levels::fixed::BIT;
use crate::levels::{Strength, choose_at};
use crate::{Player, Position, Rules, Status};

/// A width, a height, the length of a line and gravity, with the share of the games that are played there.
type Lesson = (u8, u8, u8, bool, u32);

/// The rules that are played: the variations of a preset, each time on several boards.
const SYLLABUS: [(Rules, &[Lesson]); 3] = [
    (Rules::STANDARD, PLAIN_LESSONS),
    (Rules::MISERE, MISERE_LESSONS),
    (Rules::POP_OUT, POP_OUT_LESSONS),
];
const PLAIN_LESSONS: &[Lesson] = &[
    (7, 6, 4, true, 32),
    (8, 7, 4, true, 32),
    (6, 5, 4, true, 6),
    (9, 7, 4, true, 4),
    (8, 8, 4, true, 2),
    (4, 4, 4, true, 2),
    (5, 4, 4, true, 2),
    (5, 5, 3, true, 2),
    (7, 7, 4, true, 2),
    (11, 4, 4, true, 2),
    (9, 6, 5, true, 2),
    (10, 10, 5, true, 1),
    (12, 9, 6, true, 1),
    (15, 15, 4, true, 1),
    (7, 6, 4, false, 12),
    (3, 3, 3, false, 6),
    (4, 4, 3, false, 2),
    (4, 4, 4, false, 2),
    (5, 5, 4, false, 3),
    (6, 6, 5, false, 1),
    (8, 8, 6, false, 1),
    (9, 9, 5, false, 2),
    (10, 10, 4, false, 1),
    (15, 15, 5, false, 1),
];
const MISERE_LESSONS: &[Lesson] = &[
    (7, 6, 4, true, 24),
    (6, 5, 4, true, 4),
    (8, 7, 4, true, 4),
    (7, 7, 4, true, 2),
    (8, 8, 4, true, 1),
    (5, 4, 4, true, 2),
    (5, 5, 3, true, 2),
    (9, 6, 5, true, 1),
    (7, 6, 4, false, 2),
    (3, 3, 3, false, 2),
    (5, 5, 4, false, 2),
];
const POP_OUT_LESSONS: &[Lesson] = &[
    (7, 6, 4, true, 24),
    (6, 5, 4, true, 2),
    (8, 7, 4, true, 2),
    (4, 4, 4, true, 1),
    (5, 5, 3, true, 1),
    (9, 6, 5, true, 1),
];
/// Neighbouring positions say much the same, so only one in so many is kept.
const STRIDE: u32 = 5;
/// Pulls each weight towards 0, which keeps it finite where an outcome is certain.
const RIDGE: f64 = 0.1;
const SIZE: usize = 2 * FEATURES;

/// A position's features, and whether the mover and the opponent went on to win.
type Sample = ([f64; FEATURES], [bool; 2]);

/// The weights for each family of rules, from so many games for each share of the syllabus.
pub fn fit(games: u32) -> Vec<Weights> {
    let mut families: [Vec<Sample>; Family::COUNT] = Default::default();
    for (preset, lessons) in SYLLABUS {
        for &(width, height, connect, gravity, share) in lessons {
            let rules = Rules::new(width, height, connect, gravity)
                .expect("the syllabus has valid boards")
                .varied(&preset.variations())
                .expect("the syllabus has valid variations");
            // The tournament, which checks the result, counts its seeds up from 0.
            let played = (0..games * share).flat_map(|game| samples(rules, !game));
            families[Family::of(&Position::new(rules)) as usize].extend(played);
        }
    }
    families.iter().map(|samples| regress(samples)).collect()
}

fn samples(rules: Rules, seed: u32) -> Vec<Sample> {
    let mut position = Position::new(rules);
    let mut kept = Vec::new();
    while let Ok(choice) = choose_at(&position, Strength::MIDDLE, seed) {
        if u32::from(position.ply()) % STRIDE == seed % STRIDE {
            kept.push((Features::of(&position).values, position.mover()));
        }
        position = position.after_unchecked(choice.cell);
    }
    let sample = |(values, mover): ([i32; FEATURES], Player)| {
        let won = [mover, mover.opponent()].map(|player| position.status() == Status::Won(player));
        (values.map(|value| f64::from(value) / f64::from(UNIT)), won)
    };
    kept.into_iter().map(sample).collect()
}

/// Multinomial logistic regression, by Newton's method.
fn regress(samples: &[Sample]) -> Weights {
    let mut weights = [0.0; SIZE];
    for _ in 0..14 {
        // The Hessian, with the gradient as its last column.
        let mut system = [[0.0; SIZE + 1]; SIZE];
        for (place, row) in system.iter_mut().enumerate() {
            row[place] = RIDGE;
            row[SIZE] = RIDGE * weights[place];
        }
        for (values, won) in samples {
            let odds: [f64; 2] = array::from_fn(|side| {
                weights[side * FEATURES..]
                    .iter()
                    .zip(values)
                    .map(|(weight, value)| weight * value)
                    .sum::<f64>()
                    .exp()
            });
            let said = odds.map(|own| own / (1.0 + odds[0] + odds[1]));
            for (place, row) in system
                .iter_mut()
                .enumerate()
                .filter(|(place, _)| values[place % FEATURES] != 0.0)
            {
                let side = place / FEATURES;
                let value = values[place % FEATURES];
                row[SIZE] += value * (said[side] - f64::from(won[side]));
                for (other, cells) in row.chunks_exact_mut(FEATURES).enumerate() {
                    let slope = value * said[side] * (f64::from(side == other) - said[other]);
                    cells
                        .iter_mut()
                        .zip(values)
                        .for_each(|(cell, value)| *cell += slope * value);
                }
            }
        }
        weights
            .iter_mut()
            .zip(solve(system))
            .for_each(|(weight, step)| *weight -= step);
    }
    let in_bits = |weight: f64| (weight * std::f64::consts::LOG2_E * f64::from(BIT)).round() as i32;
    array::from_fn(|side| array::from_fn(|feature| in_bits(weights[side * FEATURES + feature])))
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut system: [[f64; SIZE + 1]; SIZE]) -> [f64; SIZE] {
    for place in 0..SIZE {
        let pivot = system[place].map(|cell| cell / system[place][place]);
        system =
            system.map(|row| array::from_fn(|column| row[column] - row[place] * pivot[column]));
        system[place] = pivot;
    }
    system.map(|row| row[SIZE])
}
