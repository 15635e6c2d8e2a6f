//! Exact scores, on each vector path that this machine has.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use fourcast_engine::solver::{Goal, Searcher, Simd, Solver, SolverOptions};
use fourcast_engine::{Position, Rules, Score};

use crate::{dropped, plain, quiet, rules, score, solver};

/// Only gravity with lines of four has vector code.
fn searchers(rules: Rules) -> Vec<Searcher> {
    let paths = if rules.gravity() && rules.connect() == 4 {
        usize::MAX
    } else {
        1
    };
    Simd::available()
        .take(paths)
        .map(|simd| solver(simd).searcher())
        .collect()
}

fn check_everything_after(start: &Position, searchers: &mut [Searcher]) -> usize {
    let mut scores = HashMap::new();
    plain::minimax(start, &mut scores);
    let mut scores: Vec<_> = scores.into_iter().collect();
    // The fullest boards come first, so that no answer is simply read from an earlier search's table.
    scores.sort_by_cached_key(|(position, _)| {
        (!position.ply(), position.discs().collect::<Vec<_>>())
    });
    for searcher in searchers {
        for (position, wanted) in &scores {
            assert_eq!(score(searcher, position), Score(*wanted), "{position:?}");
        }
    }
    scores.len()
}

fn check_whole_games(all: &[Rules]) {
    for &rules in all {
        let positions = check_everything_after(&Position::new(rules), &mut searchers(rules));
        println!("{positions} positions of {rules:?}");
    }
}

#[test]
fn every_position_of_small_boards_with_gravity() {
    let sizes = [
        (4, 4, 4),
        (5, 3, 4),
        (3, 5, 4),
        (4, 4, 3),
        (5, 3, 3),
        (3, 6, 3),
        (3, 5, 5),
    ];
    check_whole_games(&sizes.map(|(width, height, connect)| rules(width, height, connect, true)));
}

#[test]
fn every_position_of_small_boards_without_gravity() {
    check_whole_games(&[
        rules(3, 3, 3, false),
        rules(4, 3, 3, false),
        rules(3, 4, 4, false),
    ]);
}

#[test]
#[ignore = "takes minutes"]
fn every_position_of_larger_boards() {
    let sizes = [
        (5, 4, 4, true),
        (4, 5, 4, true),
        (6, 3, 4, true),
        (3, 8, 4, true),
        (5, 4, 3, true),
        (5, 3, 3, false),
    ];
    check_whole_games(
        &sizes.map(|(width, height, connect, gravity)| rules(width, height, connect, gravity)),
    );
}

#[test]
fn every_position_of_seeded_endgames() {
    let mut rng = Rng::with_seed(1);
    for rules in [
        Rules::STANDARD,
        Rules::SMALL,
        Rules::LARGE,
        rules(9, 6, 4, true),
        rules(7, 6, 5, true),
    ] {
        let mut searchers = searchers(rules);
        for _ in 0..6 {
            check_everything_after(
                &quiet(rules, rules.area() - rng.u8(12..14), &mut rng),
                &mut searchers,
            );
        }
    }
}

#[test]
fn seeded_play_under_many_rules() {
    let mut rng = Rng::with_seed(2);
    for (rules, left, games) in [
        (Rules::STANDARD, 17, 60),
        (Rules::SMALL, 16, 60),
        (Rules::LARGE, 16, 30),
        (rules(7, 7, 4, true), 15, 20),
        (rules(8, 7, 8, true), 11, 10),
        (rules(8, 8, 4, true), 15, 10),
        (rules(15, 4, 4, true), 12, 10),
        (rules(4, 15, 4, true), 16, 10),
        (rules(15, 7, 6, true), 12, 10),
        (rules(12, 11, 6, true), 12, 10),
        (rules(15, 15, 7, true), 11, 5),
        (Rules::NO_GRAVITY, 10, 30),
        (rules(4, 4, 4, false), 9, 20),
        (rules(5, 5, 4, false), 10, 30),
        (rules(8, 7, 5, false), 9, 10),
        (rules(9, 9, 6, false), 9, 5),
        (rules(12, 12, 7, false), 8, 3),
    ] {
        let mut searchers = searchers(rules);
        for _ in 0..games {
            let position = quiet(rules, rules.area() - left + rng.u8(..2), &mut rng);
            let wanted = Score(plain::score(&position));
            for searcher in &mut searchers {
                assert_eq!(score(searcher, &position), wanted, "{position:?}");
            }
        }
    }
}

#[test]
fn quick_wins_are_exact_on_boards_too_large_to_solve() {
    let mut rng = Rng::with_seed(3);
    let mut searcher = solver(Simd::Auto).searcher();
    let mut decided = 0;
    for (rules, ply, depth, games) in [
        (rules(15, 15, 4, true), 24, 5, 12),
        (rules(9, 7, 4, true), 16, 7, 12),
        (Rules::NO_GRAVITY, 12, 5, 12),
        (rules(15, 15, 3, false), 2, 3, 2),
    ] {
        for _ in 0..games {
            let position = quiet(rules, ply, &mut rng);
            let proof = solver(Simd::Auto)
                .proof(&position, Goal::Position { weak: false })
                .unwrap();
            searcher.prove(&proof, &mut |nodes| nodes > 200_000);
            let bounds = proof.solution().bounds;
            let wanted = plain::within(&position, depth);
            if wanted == 0 {
                assert!(
                    bounds
                        .score()
                        .is_none_or(|score| score.plies(&position) > depth),
                    "{position:?}"
                );
            } else {
                assert_eq!(bounds.score(), Some(Score(wanted)), "{position:?}");
                decided += 1;
            }
        }
    }
    assert!(decided >= 10, "only {decided} positions had a quick win");
}

#[test]
fn rule_sets_that_share_a_tiny_table_do_not_mix() {
    let solver = Solver::new(SolverOptions {
        table_mb: 1,
        ..SolverOptions::default()
    })
    .unwrap();
    let mut shared = solver.searcher();
    let mut rng = Rng::with_seed(4);
    let all = [
        Rules::SMALL,
        rules(6, 5, 5, true),
        rules(6, 4, 4, true),
        rules(6, 5, 3, true),
    ];
    let mut apart = all.map(|rules| {
        Solver::dedicated(rules, SolverOptions::default())
            .unwrap()
            .searcher()
    });
    for _ in 0..10 {
        let mut columns = *b"112233445566";
        rng.shuffle(&mut columns);
        for (rules, own) in all.into_iter().zip(&mut apart) {
            let position = dropped(rules, std::str::from_utf8(&columns[..4]).unwrap());
            assert_eq!(
                score(&mut shared, &position),
                score(own, &position),
                "{position:?}"
            );
        }
    }
}

#[test]
fn positions_that_differ_only_in_blocked_lines_keep_their_own_scores() {
    let mut searcher = solver(Simd::Auto).searcher();
    assert_eq!(
        score(&mut searcher, &dropped(Rules::STANDARD, "214355131141433")),
        Score(-2)
    );
    assert_eq!(
        score(&mut searcher, &dropped(Rules::STANDARD, "214155133141433")),
        Score(-3)
    );
}

#[test]
fn without_gravity_the_first_player_wins_with_disc_eleven() {
    let position = Position::new(Rules::NO_GRAVITY);
    let score = score(&mut solver(Simd::Auto).searcher(), &position);
    assert_eq!((score, score.plies(&position)), (Score(16), 11));
}

#[test]
fn standard_has_the_known_number_of_positions_at_each_ply() {
    let mut layer = HashSet::from([Position::new(Rules::STANDARD)]);
    for wanted in [7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275] {
        let afters = |position: Position| {
            position
                .legal_moves()
                .into_iter()
                .map(move |cell| position.after(cell).unwrap())
        };
        layer = layer.into_iter().flat_map(afters).collect();
        assert_eq!(layer.len(), wanted);
    }
}
