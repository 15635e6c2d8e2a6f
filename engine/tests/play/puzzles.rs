use std::collections::HashSet;

use fourcast_engine::coach::{Language, Puzzle, puzzle};
use fourcast_engine::{Position, Rules, Score, Status};

use crate::definitions::{holds, is_best_play};
use crate::explanations::small_variants;
use crate::{EVERY_SCORE, Oracle, rules};

#[test]
fn a_puzzle_has_one_solution_at_each_step_and_comes_back_for_its_seed() {
    let mut oracle = Oracle::new();
    let [cylinder, misere, ..] = small_variants()[..] else {
        unreachable!()
    };
    for (rules, lengths) in [
        (Rules::SMALL, Puzzle::WIN_IN),
        (rules(5, 6, 4, true), 2..=5),
        (rules(5, 5, 4, false), 2..=3),
        (misere, 2..=3),
        (cylinder, 2..=3),
    ] {
        for win_in in lengths {
            let mut seen = HashSet::new();
            for seed in 0..4 {
                let found =
                    puzzle(rules, win_in, seed, Language::english(), &mut |_| false).unwrap();
                assert_eq!(
                    puzzle(rules, win_in, seed, Language::english(), &mut |_| false).as_ref(),
                    Ok(&found)
                );
                let Puzzle {
                    game,
                    solution,
                    reasons,
                    steps,
                    ..
                } = found;
                assert_eq!(
                    (solution.len(), &steps[2].cells[..]),
                    (
                        usize::from(2 * win_in - u8::from(rules.lines_win())),
                        &solution[..1]
                    )
                );
                let mut position = *game.position();
                let first_moves = oracle.solve(&position, EVERY_SCORE).moves;
                let is_quick_win = |score: Score| {
                    score > Score::DRAW && score.plies(&position).div_ceil(2) <= win_in + 2
                };
                let quick_wins = first_moves.iter().filter(|it| is_quick_win(it.1.min));
                assert_eq!(quick_wins.count(), 1, "{game:?}");
                for pair in solution.chunks_exact(2).take(usize::from(win_in) - 1) {
                    let full = oracle.solve(&position, EVERY_SCORE);
                    let best: Vec<_> = full
                        .moves
                        .iter()
                        .filter(|it| it.1 == full.bounds)
                        .map(|it| it.0)
                        .collect();
                    assert_eq!(best, pair[..1], "{game:?}");
                    position = position.after(pair[0]).unwrap().after(pair[1]).unwrap();
                }
                let scores =
                    &mut |position: &Position| oracle.solve(position, EVERY_SCORE).bounds.score();
                assert!(is_best_play(game.position(), &solution, scores), "{game:?}");
                assert!(
                    reasons
                        .iter()
                        .all(|reason| holds(reason, game.position(), scores)),
                    "{reasons:?}"
                );
                seen.insert(*game.position());
            }
            assert_eq!(seen.len(), 4);
        }
    }
}

#[test]
fn every_variant_has_puzzles() {
    for rules in [
        Rules::CYLINDER,
        Rules::MISERE,
        Rules::FIVE_IN_A_ROW,
        Rules::POP_OUT,
    ] {
        let found = puzzle(rules, 3, 1, Language::english(), &mut |_| false).unwrap();
        let start = *found.game.position();
        let mut solution = found.solution.into_iter();
        let end = solution.try_fold(start, |at, cell| at.after(cell)).unwrap();
        assert_eq!(end.status(), Status::Won(start.mover()));
        assert!(
            found
                .reasons
                .iter()
                .all(|it| holds(it, &start, &mut |_| None))
        );
    }
}

#[test]
fn few_puzzles_start_with_a_forced_block() {
    let starts_with_block = |&seed: &u32| {
        let Puzzle { game, solution, .. } =
            puzzle(Rules::STANDARD, 3, seed, Language::english(), &mut |_| {
                false
            })
            .unwrap();
        game.position()
            .completes_line(solution[0], game.position().mover().opponent())
    };
    assert!((0..40).filter(starts_with_block).count() <= 2);
}

#[test]
fn rules_that_hold_no_such_puzzle_name_a_length_that_works() {
    let tiny = rules(3, 3, 3, false);
    let refusal = puzzle(tiny, 7, 1, Language::english(), &mut |_| false).unwrap_err();
    let instead = refusal.instead.unwrap();
    assert!(
        refusal
            .to_string()
            .ends_with(&format!("win_in {instead} works."))
    );
    assert!(puzzle(tiny, instead, 1, Language::english(), &mut |_| false).is_ok());
}

#[test]
fn a_stopped_search_ends_at_once_and_gives_no_other_puzzle() {
    let barren = Rules::new(4, 4, 3, false).unwrap();
    for (rules, win_in) in [(barren, 7), (Rules::STANDARD, 5)] {
        let mut polls = 0;
        let stop = &mut |_| {
            polls += 1;
            polls > 3
        };
        let refusal = puzzle(rules, win_in, 1, Language::english(), stop).unwrap_err();
        assert!(refusal.stopped && refusal.instead.is_none());
        assert!(refusal.nodes < 10_000, "{}", refusal.nodes);
    }
}
