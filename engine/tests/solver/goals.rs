//! What each goal proves, and what a proof reports on the way.

use fastrand::Rng;
use fourcast_engine::solver::{GameOver, Goal, Simd, Solution};
use fourcast_engine::{Bounds, Cell, Position, Rules, Score, Status};

use crate::{dropped, plain, quiet, rules, solver};

const EVERY_MOVE: Goal = Goal::Moves { weak: false };

fn endgames(seed: u64) -> Vec<Position> {
    let mut rng = Rng::with_seed(seed);
    let kinds = [
        (Rules::STANDARD, 28),
        (Rules::SMALL, 17),
        (rules(5, 5, 4, false), 16),
        (rules(5, 4, 3, true), 8),
    ];
    kinds
        .repeat(8)
        .into_iter()
        .map(|(rules, ply)| quiet(rules, ply + rng.u8(..2), &mut rng))
        .collect()
}

fn ranked(position: &Position) -> Vec<(Cell, Bounds)> {
    let mut moves: Vec<_> = position
        .legal_moves()
        .into_iter()
        .map(|cell| (cell, plain::score_of_move(position, cell)))
        .collect();
    moves.sort_by(|a, b| b.1.cmp(&a.1).then(position.rules().tie_order(a.0, b.0)));
    moves
        .into_iter()
        .map(|(cell, score)| (cell, Bounds::exactly(Score(score))))
        .collect()
}

fn assert_sound(solution: &Solution, truth: &Solution) {
    assert!(
        solution.bounds.contains(truth.bounds.min),
        "{solution:?} against {truth:?}"
    );
    for (cell, bounds) in &solution.moves {
        assert!(
            truth
                .moves
                .iter()
                .any(|(other, exact)| other == cell && bounds.contains(exact.min)),
            "{solution:?}"
        );
    }
}

#[test]
fn moves_are_ranked_by_score_and_then_by_the_tie_order() {
    let mut searcher = solver(Simd::Auto).searcher();
    for position in endgames(1) {
        let (solution, _) = searcher.solve(&position, EVERY_MOVE).unwrap();
        assert_eq!(solution.moves, ranked(&position));
        assert_eq!(
            searcher.solve(&position.mirrored(), EVERY_MOVE).unwrap().0,
            solution.mirrored(position.rules())
        );
    }
}

#[test]
fn a_complete_solution_does_not_depend_on_what_else_is_known() {
    let mut knowing = solver(Simd::Auto).searcher();
    for position in endgames(2) {
        let (all, _) = knowing.solve(&position, EVERY_MOVE).unwrap();
        let reviews = position
            .legal_moves()
            .into_iter()
            .map(|played| Goal::Review { played });
        let weak = [Goal::Position { weak: true }, Goal::Moves { weak: true }];
        for goal in [Goal::Position { weak: false }, Goal::Hint, Goal::BestMoves]
            .into_iter()
            .chain(weak)
            .chain(reviews)
        {
            let (solution, _) = solver(Simd::Auto)
                .searcher()
                .solve(&position, goal)
                .unwrap();
            assert_sound(&solution, &all);
            assert_eq!(
                Some(&solution),
                all.narrowed(&position, goal).as_ref(),
                "{goal:?}"
            );
            if goal == Goal::Hint {
                assert_eq!(solution.moves[0], all.moves[0]);
                assert!(
                    solution
                        .moves
                        .iter()
                        .all(|(_, bounds)| bounds.outcome().is_some())
                );
            }
        }
    }
}

#[test]
fn a_line_plays_the_first_ranked_move_to_the_end() {
    let mut searcher = solver(Simd::Auto).searcher();
    for start in endgames(3) {
        let (solution, _) = searcher.solve(&start, Goal::Line { weak: false }).unwrap();
        assert_eq!(
            solution.line.len(),
            usize::from(solution.bounds.min.plies(&start))
        );
        let end = solution.line.iter().fold(start, |position, &cell| {
            assert_eq!(cell, ranked(&position)[0].0, "{position:?}");
            position.after(cell).unwrap()
        });
        let (weak, _) = searcher.solve(&start, Goal::Line { weak: true }).unwrap();
        assert_eq!(weak.line[0], weak.moves[0].0);
        assert_eq!(
            weak.line
                .iter()
                .fold(start, |position, &cell| position.after(cell).unwrap())
                .status(),
            end.status()
        );
        assert_ne!(end.status(), Status::InProgress);
    }
}

#[test]
fn a_proof_that_is_stopped_again_and_again_stays_sound_and_ends() {
    let mut rng = Rng::with_seed(4);
    for (rules, ply) in [
        (Rules::STANDARD, 13),
        (Rules::SMALL, 3),
        (Rules::NO_GRAVITY, 6),
        (rules(9, 4, 4, true), 14),
    ] {
        let position = quiet(rules, ply, &mut rng);
        let (truth, _) = solver(Simd::Auto)
            .searcher()
            .solve(&position, EVERY_MOVE)
            .unwrap();
        let solver = solver(Simd::Auto);
        let proof = solver.proof(&position, EVERY_MOVE).unwrap();
        let mut searchers = [solver.searcher(), solver.searcher()];
        let mut slices = 0;
        while !proof.is_complete() {
            assert!(!proof.solution().complete);
            assert_sound(&proof.solution(), &truth);
            searchers[slices % 2].prove(&proof, &mut |nodes| nodes > 3_000);
            slices += 1;
        }
        assert!(slices > 1, "{position:?} was too easy");
        assert_eq!(proof.solution(), truth);
    }
}

#[test]
fn searchers_that_share_a_proof_reach_the_same_solution() {
    let mut rng = Rng::with_seed(5);
    for (rules, ply) in [
        (Rules::STANDARD, 11),
        (rules(7, 5, 4, true), 6),
        (Rules::NO_GRAVITY, 4),
    ]
    .repeat(2)
    {
        let position = quiet(rules, ply, &mut rng);
        let goal = Goal::Line { weak: false };
        let shared = solver(Simd::Auto);
        let proof = shared.proof(&position, goal).unwrap();
        std::thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| shared.searcher().prove(&proof, &mut |_| false));
            }
        });
        assert_eq!(
            proof.solution(),
            solver(Simd::Auto)
                .searcher()
                .solve(&position, goal)
                .unwrap()
                .0
        );
    }
}

#[test]
fn a_finished_game_has_no_proof() {
    let won = dropped(Rules::STANDARD, "1212121");
    assert_eq!(
        solver(Simd::Auto).proof(&won, Goal::Hint).err(),
        Some(GameOver)
    );
}

#[test]
fn a_partial_proof_of_a_win_names_a_move_that_wins() {
    let mut rng = Rng::with_seed(6);
    let mut seen = 0;
    for _ in 0..30 {
        let position = quiet(Rules::STANDARD, 14, &mut rng);
        let solver = solver(Simd::Auto);
        let proof = solver.proof(&position, Goal::Hint).unwrap();
        let mut searcher = solver.searcher();
        searcher.prove(&proof, &mut |_| proof.solution().bounds.min > Score::DRAW);
        let Solution { bounds, moves, .. } = proof.solution();
        if bounds.min == Score(1) && bounds.score().is_none() && moves[0].1.min == Score(1) {
            assert!(
                crate::score(&mut searcher, &position.after(moves[0].0).unwrap()) < Score::DRAW,
                "{position:?}"
            );
            seen += 1;
        }
    }
    assert!(seen >= 3, "only {seen} partial proofs named their move");
}
