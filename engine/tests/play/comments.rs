use std::collections::BTreeSet;

use fastrand::Rng;
use fourcast_engine::coach::{Commentary, Grade, Key, Language, Verdict, comment, review_goals};
use fourcast_engine::levels::chances;
use fourcast_engine::notation::Game;
use fourcast_engine::solver::Solution;
use fourcast_engine::{Position, Rules, Status};

use crate::definitions::{is_best_play, worth};
use crate::explanations::plausible_game;
use crate::{EVERY_SCORE, Oracle, game, many_rules, random_game, rules, unproven};

fn commentary(game: &Game, solutions: &[Solution]) -> Commentary {
    comment(game, solutions, Language::english(), &mut |_| false)
}

fn without_proof(game: &Game) -> Vec<Solution> {
    review_goals(game)
        .iter()
        .map(|(position, _)| unproven(position))
        .collect()
}

/// Checks what needs no scores.
fn assert_sound(game: &Game, said: &Commentary) {
    assert_eq!(said.comments.len(), game.history().len());
    let mut falls = Vec::new();
    for (ply, ((before, cell), it)) in (1..).zip(game.turns().zip(&said.comments)) {
        let after = before.after(cell).unwrap();
        let mover = before.mover();
        let is_safe = |&cell: &_| {
            before
                .after(cell)
                .is_ok_and(|next| next.winning_moves(next.mover()).is_empty())
        };
        let safe: Vec<_> = before.legal_moves().into_iter().filter(is_safe).collect();
        let missed_win =
            !before.winning_moves(mover).is_empty() && after.status() != Status::Won(mover);
        let threw = missed_win || !safe.is_empty() && !safe.contains(&cell);
        assert!(
            !threw || it.verdict >= Verdict::Mistake,
            "{it:?} at {ply} of {game:?}"
        );
        assert_eq!(
            it.verdict == Verdict::Forced,
            safe == [cell] || before.legal_moves() == [cell],
            "{ply} of {game:?}"
        );
        let has = [
            it.better.is_some(),
            !it.reasons.is_empty(),
            !it.refutation.is_empty(),
        ];
        assert_eq!(
            (has, it.chances),
            ([it.verdict.is_error(); 3], chances(&after)),
            "{ply} of {game:?}"
        );
        assert!(
            it.better
                .is_none_or(|better| better != cell && before.is_playable(better))
        );
        assert!(
            it.refutation.len() <= 13
                && it
                    .refutation
                    .iter()
                    .try_fold(after, |at, &cell| at.after(cell))
                    .is_ok()
        );
        if game.position().status() == Status::Won(mover.opponent()) {
            falls.push((
                i32::from(it.chances.points(mover)) - i32::from(chances(&before).points(mover)),
                ply,
            ));
        }
    }
    assert_eq!(said.key_moment, falls.into_iter().min().map(|(_, ply)| ply));
}

#[test]
fn verdicts_agree_with_the_proof_and_refutations_are_best_play() {
    let mut oracle = Oracle::new();
    let mut rng = Rng::with_seed(1);
    let mut verdicts = BTreeSet::new();
    for rules in [
        rules(5, 4, 4, true),
        rules(5, 5, 4, true),
        rules(4, 4, 3, true),
        rules(4, 3, 3, false),
    ]
    .repeat(10)
    {
        let whole = random_game(rules, &mut rng);
        let mut game = Game::new(rules);
        whole
            .history()
            .iter()
            .take(rng.usize(3..30))
            .for_each(|&cell| game.play(cell).unwrap());
        let solutions: Vec<_> = review_goals(&game)
            .iter()
            .map(|(position, goal)| oracle.solve(position, *goal))
            .collect();
        let said = commentary(&game, &solutions);
        assert!(said.complete);
        assert_sound(&game, &said);

        let scores = &mut |position: &Position| oracle.solve(position, EVERY_SCORE).bounds.score();
        for (reviewed, it) in said.review.moves.iter().zip(&said.comments) {
            verdicts.insert(it.verdict);
            assert!(
                reviewed.grade < Grade::Mistake || it.verdict >= Verdict::Mistake,
                "{reviewed:?}"
            );
            assert_eq!(
                reviewed.grade == Grade::Best,
                [Verdict::Best, Verdict::Forced].contains(&it.verdict)
            );
            let Some(better) = it.better else { continue };
            let after = reviewed.before.after(reviewed.cell).unwrap();
            let score = reviewed.bounds.min;
            assert!(reviewed.best_moves.contains(&better));
            assert_eq!(
                worth(&after, it.refutation[0], scores),
                Some(-score),
                "{reviewed:?}"
            );
            let is_short = score.0 < 0 && score.plies(&reviewed.before) <= 14;
            assert!(
                !is_short || is_best_play(&after, &it.refutation, scores),
                "{reviewed:?}"
            );
        }
    }
    assert_eq!(verdicts.len(), 6, "{verdicts:?}");
}

#[test]
fn every_move_has_a_verdict_on_every_board_even_with_no_proof_and_no_time() {
    let mut rng = Rng::with_seed(2);
    for rules in many_rules() {
        let game = plausible_game(rules, &mut rng);
        for is_late in [true, false] {
            let said = comment(
                &game,
                &without_proof(&game),
                Language::english(),
                &mut |_| is_late,
            );
            assert!(!said.complete);
            assert_sound(&game, &said);
        }
    }
}

#[test]
fn ignoring_three_in_a_row_is_the_blunder_that_decides_the_game() {
    let game = game(Rules::STANDARD, "4142434");
    let said = commentary(&game, &without_proof(&game));
    let sixth = &said.comments[5];
    assert_eq!(
        (sixth.verdict, sixth.reasons[0].key, said.key_moment),
        (Verdict::Blunder, Key::MissedBlock, Some(6))
    );
    assert_eq!(
        said.summary,
        "The first player won on move 7. The key moment was move 6, when the second player chose c1 and d4 was better."
    );
}

#[test]
fn a_fork_is_blamed_on_the_move_that_allowed_it() {
    let game = game(Rules::LARGE, "24868537");
    let said = commentary(&game, &without_proof(&game));
    assert_eq!(
        (said.key_moment, said.comments[4].reasons[0].key),
        (Some(5), Key::AllowedDoubleThreat)
    );
    assert_eq!(said.comments[4].refutation.len(), 3);
}

#[test]
fn a_game_with_no_moves_has_a_summary() {
    let said = commentary(&Game::new(Rules::STANDARD), &[]);
    assert_eq!(
        (said.summary.as_str(), said.complete),
        ("There are no moves to review.", true)
    );
}
