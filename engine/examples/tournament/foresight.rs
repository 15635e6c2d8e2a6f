//! Hard's promise to see eight plies ahead, checked against the solver.

use fourcast_engine::levels::Level;
use fourcast_engine::solver::Goal;
use fourcast_engine::{Outcome, Score};

use crate::players::{Referee, level_move, positions};
use crate::{Run, print_heading, print_row};

const PLIES: u8 = 8;
/// A position that needs more to score every move is left out.
const PROOF_NODES: u64 = 100_000;

pub fn report(run: &mut Run, referee: &mut Referee) {
    print_heading(&[
        "hard, within 8 plies",
        "positions solved",
        "forced wins found",
        "avoidable losses avoided",
    ]);
    for preset in crate::PLAIN_PRESETS {
        let mut solved = 0;
        let mut wins = Vec::new();
        let mut escapes = Vec::new();
        for (seed, position) in (0..run.sample(1500)).zip(positions(preset.rules())) {
            let solution = referee.solve(&position, Goal::Moves { weak: false }, PROOF_NODES);
            if !solution.complete {
                continue;
            }
            solved += 1;
            let soon = |outcome, score: Score| {
                score.outcome() == outcome && score.plies(&position) <= PLIES
            };
            let cell = level_move(&position, Some(Level::Hard), seed);
            let chosen = solution
                .moves
                .iter()
                .find(|(other, _)| *other == cell)
                .expect("every move is scored")
                .1
                .min;
            let best = solution.bounds.min;
            let worst = solution.moves[solution.moves.len() - 1].1.min;
            if soon(Outcome::Win, best) {
                wins.push(soon(Outcome::Win, chosen));
            }
            if soon(Outcome::Loss, worst) && !soon(Outcome::Loss, best) {
                escapes.push(!soon(Outcome::Loss, chosen));
            }
        }
        let figures = [wins, escapes].map(|results| {
            let good = results.iter().filter(|&&is_good| is_good).count();
            run.judge(
                format!("{good} of {}", results.len()),
                good == results.len(),
            )
        });
        print_row(
            [preset.name().to_owned(), solved.to_string()]
                .into_iter()
                .chain(figures),
        );
    }
}
