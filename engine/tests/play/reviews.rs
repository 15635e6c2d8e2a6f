use std::collections::BTreeSet;

use fastrand::Rng;
use fourcast_engine::coach::{Fault, Grade, review};
use fourcast_engine::notation::{Game, Grid, Setup};
use fourcast_engine::solver::{Goal, Solution};
use fourcast_engine::{Outcome, Player, Rules, Score};

use crate::{EVERY_SCORE, Oracle, bounds_of, game, loosened, plain, random_game, rules, unproven};

fn solutions(oracle: &mut Oracle, game: &Game) -> Vec<Solution> {
    game.turns()
        .map(|(position, played)| oracle.solve(&position, Goal::Review { played }))
        .collect()
}

fn grade(score: Score, best: Score) -> Grade {
    match score.outcome() {
        _ if score == best => Grade::Best,
        outcome if outcome == best.outcome() => Grade::Good,
        Outcome::Draw => Grade::Mistake,
        _ => Grade::Blunder,
    }
}

#[test]
fn grades_faults_and_totals_follow_from_the_scores_and_the_board() {
    let mut oracle = Oracle::new();
    let mut rng = Rng::with_seed(1);
    let mut grades = BTreeSet::new();
    let mut faults = BTreeSet::new();
    for rules in [
        rules(5, 4, 4, true),
        rules(5, 5, 4, true),
        rules(4, 4, 3, true),
        rules(4, 3, 3, false),
    ]
    .repeat(15)
    {
        let game = random_game(rules, &mut rng);
        let full: Vec<Solution> = game
            .turns()
            .map(|(position, _)| oracle.solve(&position, EVERY_SCORE))
            .collect();
        let loose: Vec<Solution> = game
            .turns()
            .zip(&full)
            .map(|(turn, full)| loosened(&turn.0, full, &mut rng))
            .collect();
        let whole = review(&game, &solutions(&mut oracle, &game));
        let partial = review(&game, &loose);
        assert!(whole.complete && !partial.complete && whole.moves.len() == full.len());

        let mut turning_point = None;
        let mut kept = [Vec::new(), Vec::new()];
        for ((reviewed, guessed), full) in whole.moves.iter().zip(&partial.moves).zip(&full) {
            let score = bounds_of(full, reviewed.cell).min;
            let best = full.bounds.min;
            let best_moves: Vec<_> = full
                .moves
                .iter()
                .filter(|(_, it)| it.min == best)
                .map(|it| it.0)
                .collect();
            assert_eq!(
                (reviewed.bounds.score(), reviewed.best_bounds.score()),
                (Some(score), Some(best))
            );
            assert_eq!(
                (reviewed.grade, &reviewed.best_moves),
                (grade(score, best), &best_moves)
            );
            assert_eq!(
                reviewed.faults,
                plain::faults(&reviewed.before, reviewed.cell)
            );

            assert!(
                [reviewed.grade, Grade::Unknown].contains(&guessed.grade),
                "{guessed:?}"
            );
            assert!(
                guessed.bounds.contains(score) && guessed.best_bounds.contains(best),
                "{guessed:?}"
            );
            assert!(
                guessed
                    .best_moves
                    .iter()
                    .all(|cell| best_moves.contains(cell)),
                "{guessed:?}"
            );

            let keeps = score.outcome() == best.outcome();
            turning_point = if keeps {
                turning_point
            } else {
                Some(reviewed.ply)
            };
            kept[reviewed.before.mover() as usize]
                .extend((best >= Score::DRAW).then_some(f64::from(keeps)));
            grades.extend([reviewed.grade, guessed.grade]);
            faults.extend(reviewed.faults.iter().copied());
        }
        assert_eq!(whole.turning_point, turning_point);
        for (accuracy, kept) in whole.accuracy.into_iter().zip(kept) {
            assert_eq!(accuracy.is_some(), !kept.is_empty());
            assert!(accuracy.is_none_or(|it| {
                (it - 100.0 * kept.iter().sum::<f64>() / kept.len() as f64).abs() < 0.051
            }));
        }
    }
    assert_eq!((grades, faults), (Grade::ALL.into(), Fault::ALL.into()));
}

#[test]
fn a_game_from_a_grid_counts_its_plies_within_the_moves() {
    let board = Some(Grid::Text(
        "......./......./......./......./oo...../xxx...o".to_owned(),
    ));
    let game = Setup {
        board,
        ..Setup::of_moves("4")
    }
    .read(Rules::STANDARD)
    .unwrap();
    let review = review(&game, &solutions(&mut Oracle::new(), &game));
    let only = &review.moves[0];
    assert_eq!(
        (only.ply, only.before.mover(), only.grade),
        (1, Player::First, Grade::Best)
    );
    assert_eq!(
        (review.turning_point, review.accuracy),
        (None, [Some(100.0), None])
    );
}

#[test]
fn faults_need_no_proof() {
    let game = game(Rules::STANDARD, "4455776");
    let review = review(
        &game,
        &game
            .turns()
            .map(|(position, _)| unproven(&position))
            .collect::<Vec<_>>(),
    );
    assert_eq!(review.moves[3].faults, [Fault::AllowedDoubleThreat]);
    assert!(review.moves[5].faults.contains(&Fault::MissedBlock));
    assert_eq!(
        (review.moves[3].grade, review.turning_point, review.complete),
        (Grade::Unknown, None, false)
    );
}
