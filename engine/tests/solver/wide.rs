//! Boards over 8×7, in each of their layouts and on each vector path.

use fastrand::Rng;
use fourcast_engine::Score;
use fourcast_engine::solver::{Goal, Simd, Solver, SolverOptions};

use crate::{plain, quiet, rules, score, solver};

/// One word with no spare bits, up to all 64 of them, and then two words, up to all 128.
const SIZES: [(u8, u8); 10] = [
    (9, 5),
    (10, 6),
    (9, 7),
    (8, 8),
    (15, 3),
    (15, 4),
    (4, 15),
    (9, 8),
    (15, 7),
    (8, 15),
];

#[test]
fn endgames_score_as_in_the_plain_search() {
    let mut searchers: Vec<_> = Simd::available()
        .map(|simd| solver(simd).searcher())
        .collect();
    let mut rng = Rng::with_seed(1);
    for rules in SIZES[..8]
        .iter()
        .map(|&(width, height)| rules(width, height, 4, true))
    {
        for _ in 0..12 {
            let position = quiet(rules, rules.area() - rng.u8(12..14), &mut rng);
            let wanted = Score(plain::score(&position));
            for searcher in &mut searchers {
                assert_eq!(score(searcher, &position), wanted, "{position:?}");
            }
        }
    }
}

#[test]
fn with_many_moves_open_every_path_finds_the_quick_wins_in_the_same_nodes() {
    let solvers: Vec<_> = Simd::available().map(solver).collect();
    let mut searchers = solvers.iter().map(Solver::searcher).collect::<Vec<_>>();
    let mut rng = Rng::with_seed(2);
    for rules in SIZES.map(|(width, height)| rules(width, height, 4, true)) {
        let mut decided = 0;
        for _ in 0..20 {
            let position = quiet(rules, rng.u8(14..28), &mut rng);
            let results = solvers
                .iter()
                .zip(&mut searchers)
                .map(|(solver, searcher)| {
                    let proof = solver
                        .proof(&position, Goal::Position { weak: false })
                        .unwrap();
                    (
                        searcher.prove(&proof, &mut |nodes| nodes > 30_000),
                        proof.solution().bounds,
                    )
                });
            let results: Vec<_> = results.collect();
            assert!(
                results.iter().all(|result| *result == results[0]),
                "{results:?} for {position:?}"
            );
            let bounds = results[0].1;
            let wanted = plain::within(&position, 5);
            if wanted == 0 {
                assert!(
                    bounds
                        .score()
                        .is_none_or(|score| score.plies(&position) > 5),
                    "{position:?}"
                );
            } else {
                assert!(bounds.contains(Score(wanted)), "{position:?}");
                decided += usize::from(bounds.score().is_some());
            }
        }
        assert!(
            decided > 0 || rules.width() == 4,
            "no position of {rules} had a quick win"
        );
    }
}

/// Too deep for the plain search. A mirror image has other keys, other lanes and other neighbours across a word's edge.
#[test]
fn middle_games_score_as_their_mirror_images_do_even_with_the_smallest_tables() {
    let tiny = Solver::new(SolverOptions {
        table_mb: 1,
        searchers: 8,
        ..SolverOptions::default()
    })
    .unwrap();
    let mut tiny = tiny.searcher();
    let mut roomy = solver(Simd::Auto).searcher();
    let mut rng = Rng::with_seed(3);
    for rules in SIZES[..8]
        .iter()
        .map(|&(width, height)| rules(width, height, 4, true))
    {
        for _ in 0..8 {
            let position = quiet(rules, rules.area() - 23, &mut rng);
            assert_eq!(
                score(&mut roomy, &position),
                score(&mut tiny, &position.mirrored()),
                "{position:?}"
            );
        }
    }
}
