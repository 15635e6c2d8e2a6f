//! Tunes the weights of the quick move order by simultaneous perturbation: it solves random positions with every weight
//! nudged one way and then the other, and steps toward the side that took fewer nodes.

use fastrand::Rng;

use super::order::{TERMS, WEIGHTS};
use crate::solver::two_discs::move_bounds;
use crate::solver::{Searcher, Solver, SolverOptions, window};
use crate::{Bounds, Position, Rules};

/// A position that takes more nodes than this for one window is dropped.
const PATIENCE: u64 = 200_000;

/// The weights after so many steps from the present ones, on positions that have about `left` empty cells.
pub fn tune(rules: Rules, left: u8, steps: u32, seed: u64) -> [[i16; TERMS]; 4] {
    let mut searcher = Solver::dedicated(rules, SolverOptions::default())
        .expect("64 MB is there")
        .searcher();
    let mut rng = Rng::with_seed(seed);
    let mut weights = WEIGHTS.map(|role| role.map(f64::from));
    for step in 0..steps {
        let position = random_position(rules, rules.length() - left + rng.u8(..3), &mut rng);
        // Half the steps move a term's weight alike in every role, which finds the broad shape sooner.
        let mut draw = || [(); TERMS].map(|()| if rng.bool() { 1.0 } else { -1.0 });
        let nudges = if step % 2 == 0 {
            [draw(); 4]
        } else {
            [(); 4].map(|()| draw())
        };
        let nudged = |size: f64| -> [[f64; TERMS]; 4] {
            std::array::from_fn(|role| {
                std::array::from_fn(|term| weights[role][term] + size * nudges[role][term])
            })
        };
        let mut cost_with = |size: f64| {
            searcher.weights = nudged(size).map(|role| role.map(|weight| weight as i16));
            cost(&mut searcher, &position)
        };
        if let (Some(plus), Some(minus)) = (cost_with(20.0), cost_with(-20.0)) {
            let stake = ((plus + minus) / 10_000.0).sqrt().min(2.0);
            let rate = 12.0 * (1.0 - f64::from(step) / f64::from(steps));
            weights = nudged(rate * stake * (minus - plus) / (minus + plus));
        }
    }
    weights.map(|role| role.map(|weight| weight.round() as i16))
}

/// The nodes that the exact score takes from an empty table.
fn cost(searcher: &mut Searcher, position: &Position) -> Option<f64> {
    searcher.near.clear();
    let mut bounds = Bounds::widest(position);
    let mut nodes = 1;
    while bounds.score().is_none() {
        let (found, more) = searcher.ask(
            position,
            window::next(position, bounds),
            Some(PATIENCE),
            &mut |_| true,
        );
        bounds = bounds.intersect(found?.bounds);
        nodes += more;
    }
    Some(nodes as f64)
}

/// A position from a random game in which nobody wins or lets the other win at once.
fn random_position(rules: Rules, ply: u8, rng: &mut Rng) -> Position {
    let mut position = Position::new(rules);
    while position.ply() < ply {
        let open: Vec<_> = move_bounds(&position)
            .into_iter()
            .filter(|(_, bounds)| bounds.score().is_none())
            .collect();
        position = rng.choice(open).map_or(Position::new(rules), |(cell, _)| {
            position.after_unchecked(cell)
        });
    }
    position
}
