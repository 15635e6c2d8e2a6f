use std::collections::BTreeSet;

use fastrand::Rng;
use fourcast_engine::coach::{
    Fault, Grade, Key, Language, MoveCost, Review, ReviewedMove, ShortProofs, Verdict, review,
    review_goals,
};
use fourcast_engine::notation::{Game, Grid, Setup};
use fourcast_engine::solver::Solution;
use fourcast_engine::{Bounds, Engine, Outcome, Player, Position, Rules, Score, Status};

use crate::definitions::is_best_play;
use crate::explanations::{plausible_game, small_variants};
use crate::plain::{self, Plain};
use crate::{EVERY_SCORE, Oracle, bounds_of, game, loosened, many_rules, random_game, rules};

/// A review whose own searches stop after so much work.
fn review_within(game: &Game, solutions: &[Solution], work: u64) -> Review {
    let stop = &mut |done| done >= work;
    let short_proofs = ShortProofs::find(game, stop);
    review(
        game,
        &short_proofs,
        solutions,
        Language::english(),
        None,
        stop,
    )
}

fn without_deep_proofs(game: &Game) -> Review {
    review_within(game, &[], u64::MAX)
}

fn is_lost_within_8_plies(position: &Position, bounds: Bounds) -> bool {
    bounds.max < Score::DRAW && bounds.max.plies(position) <= 8
}

/// The table of docs/guides/review.md, for one move.
fn assert_verdict_follows_the_table(reviewed: &ReviewedMove) {
    let ReviewedMove {
        before,
        cell,
        verdict,
        ..
    } = *reviewed;
    let me = before.mover();
    let board = Plain::of(&before);
    let wins = board.wins(me);
    let mut safe = board.moves(me);
    safe.retain(|&it| !board.loses_at_once(it, me));
    let allows_fork =
        board.winner(cell, me).is_none() && !board.with(cell, me).forks(me.opponent()).is_empty();

    let mut least = Verdict::Best;
    if reviewed.bounds.max.outcome() < reviewed.best_bounds.min.outcome() {
        least = Verdict::Inaccuracy;
    }
    let passes_over_win = !wins.is_empty() && !wins.contains(&cell);
    let loses_needlessly = !safe.is_empty() && !safe.contains(&cell);
    let walks_into_loss =
        is_lost_within_8_plies(&before, reviewed.bounds) && reviewed.best_bounds.max >= Score::DRAW;
    if passes_over_win || loses_needlessly || walks_into_loss {
        least = Verdict::Mistake;
    }
    if is_lost_within_8_plies(&before, reviewed.best_bounds) {
        assert_ne!(verdict, Verdict::Blunder, "{reviewed:?}");
    } else if !safe.contains(&cell) || allows_fork {
        least = Verdict::Blunder;
    }
    assert!(verdict >= least, "{least} at least: {reviewed:?}");

    let had_no_choice = safe == [cell] || board.moves(me) == [cell];
    assert_eq!(
        verdict == Verdict::Forced,
        had_no_choice && !wins.contains(&cell),
        "{reviewed:?}"
    );
    let thresholds = [MoveCost::INACCURACY, MoveCost::MISTAKE, MoveCost::BLUNDER];
    let errors = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];
    assert_eq!(
        thresholds.map(|cost| reviewed.cost >= cost),
        errors.map(|error| verdict >= error),
        "{reviewed:?}"
    );
}

fn assert_errors_are_explained(reviewed: &ReviewedMove) {
    let is_error = reviewed.verdict.is_error();
    assert_eq!(reviewed.better.is_some(), is_error, "{reviewed:?}");
    assert_eq!(!reviewed.reasons.is_empty(), is_error, "{reviewed:?}");
    let before = reviewed.before;
    assert!(
        reviewed
            .better
            .is_none_or(|better| better != reviewed.cell && before.is_playable(better)),
        "{reviewed:?}"
    );
    let mut line = [reviewed.cell]
        .into_iter()
        .chain(reviewed.refutation.clone());
    let end = line.try_fold(before, |at, cell| at.after(cell)).unwrap();
    let is_won = end.status() == Status::Won(before.mover().opponent());
    assert!(reviewed.refutation.is_empty() || is_won, "{reviewed:?}");
    assert!(reviewed.refutation.len() <= 13, "{reviewed:?}");
}

/// Checks all that the manual says of a review, whatever was proven in time.
fn assert_one_story(game: &Game, review: &Review) {
    assert_eq!(review.moves.len(), game.history().len());
    for reviewed in &review.moves {
        assert_verdict_follows_the_table(reviewed);
        assert_errors_are_explained(reviewed);
        assert_eq!(
            reviewed.faults,
            plain::faults(&reviewed.before, reviewed.cell),
            "{reviewed:?}"
        );
    }
    for pair in review.moves.windows(2) {
        let [before, after] = [0, 1].map(|it| pair[it].chances.points(pair[1].before.mover()));
        assert!(
            pair[1].verdict < Verdict::Mistake || after <= before,
            "{pair:?}"
        );
    }
    let moves_of = |player| {
        let moves = review.moves.iter();
        moves.filter(move |it| it.before.mover() == player)
    };
    for (player, accuracy) in Player::BOTH.into_iter().zip(review.accuracy) {
        let had_choice = moves_of(player).any(|it| it.before.legal_moves().len() > 1);
        let has_error = moves_of(player).any(|it| it.verdict.is_error());
        let cost_nothing = moves_of(player).all(|it| it.cost == MoveCost::NOTHING);
        assert_eq!(accuracy.is_some(), had_choice, "{game:?}");
        assert!(accuracy.is_none_or(|it| it == 100.0 || !cost_nothing));
        assert!(accuracy.is_none_or(|it| it < 100.0 || !has_error));
    }
    let has_costly_loss = match game.position().status() {
        Status::Won(winner) => moves_of(winner.opponent()).any(|it| it.cost > MoveCost::NOTHING),
        _ => false,
    };
    assert_eq!(review.key_moment.is_some(), has_costly_loss, "{game:?}");
    if let Some(ply) = review.key_moment {
        let key = &review.moves[ply as usize - 1];
        let winner = key.before.mover().opponent();
        assert_eq!(game.position().status(), Status::Won(winner));
        assert!(key.verdict.is_error(), "{key:?}");
        assert!(review.summary.contains(&key.cell.to_string()), "{review:?}");
    }
}

#[test]
fn a_review_tells_one_story_under_any_rules_and_time_limit() {
    let mut rng = Rng::with_seed(2);
    let presets = [
        Rules::CYLINDER,
        Rules::MISERE,
        Rules::FIVE_IN_A_ROW,
        Rules::POP_OUT,
    ];
    let variants = small_variants().into_iter().chain(presets);
    // The plain definition of a fork is too slow for the largest boards without gravity.
    let is_quick = |rules: &Rules| rules.most_moves() <= Rules::NO_GRAVITY.most_moves();
    for rules in many_rules().into_iter().filter(is_quick).chain(variants) {
        let game = plausible_game(rules, &mut rng).truncated(60);
        for work in [0, 20_000, u64::MAX] {
            let review = review_within(&game, &[], work);
            assert!(!review.complete);
            assert_one_story(&game, &review);
        }
    }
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
fn grades_follow_from_the_scores_and_a_partial_review_claims_no_more() {
    let mut oracle = Oracle::new();
    let mut rng = Rng::with_seed(1);
    let mut grades = BTreeSet::new();
    let mut faults = BTreeSet::new();
    let mut verdicts = BTreeSet::new();
    let mut sets = [
        rules(5, 4, 4, true),
        rules(5, 5, 4, true),
        rules(4, 4, 3, true),
        rules(4, 3, 3, false),
    ]
    .repeat(8);
    sets.extend(small_variants().into_iter().filter(|it| it.discs_stay()));
    for rules in sets {
        let game = random_game(rules, &mut rng).truncated(rng.usize(3..40));
        let goals = review_goals(&game);
        let mut full = Vec::new();
        let mut exact = Vec::new();
        let mut loose = Vec::new();
        for (position, goal) in &goals {
            let solution = oracle.solve(position, EVERY_SCORE);
            exact.push(solution.narrowed(position, *goal).unwrap());
            loose.push(loosened(position, &solution, &mut rng));
            full.push(solution);
        }
        let whole = review_within(&game, &exact, u64::MAX);
        let partial = review_within(&game, &loose, rng.choice([0, u64::MAX]).unwrap());
        assert!(whole.complete && !partial.complete);
        assert_one_story(&game, &whole);
        assert_one_story(&game, &partial);

        // A complete review does not depend on how far the short proofs got.
        let hurried = ShortProofs::find(&game, &mut |_| true);
        let again = review(
            &game,
            &hurried,
            &exact,
            Language::english(),
            None,
            &mut |_| false,
        );
        assert_eq!(again, whole);

        let mut turning_point = None;
        for ((reviewed, guessed), full) in whole.moves.iter().zip(&partial.moves).zip(&full) {
            let score = bounds_of(full, reviewed.cell).min;
            let best = full.bounds.min;
            let mut best_moves: Vec<_> = full.moves.iter().map(|it| it.0).collect();
            best_moves.retain(|&cell| bounds_of(full, cell).min == best);
            assert_eq!(reviewed.bounds.score(), Some(score));
            assert_eq!(reviewed.best_bounds.score(), Some(best));
            assert_eq!(reviewed.grade, grade(score, best));
            assert_eq!(reviewed.best_moves, best_moves);
            assert!(reviewed.better.is_none_or(|it| best_moves.contains(&it)));
            assert_eq!(
                score == best,
                [Verdict::Best, Verdict::Forced].contains(&reviewed.verdict)
            );
            let after = reviewed.before.after(reviewed.cell).unwrap();
            let loses_soon = score < Score::DRAW && score.plies(&reviewed.before) <= 14;
            if reviewed.verdict.is_error() && loses_soon && !after.is_over() {
                let scores = &mut |it: &Position| oracle.solve(it, EVERY_SCORE).bounds.score();
                assert!(
                    is_best_play(&after, &reviewed.refutation, scores),
                    "{reviewed:?}"
                );
            }

            assert!([reviewed.grade, Grade::Unknown].contains(&guessed.grade));
            assert!(guessed.bounds.contains(score), "{guessed:?}");
            assert!(guessed.best_bounds.contains(best), "{guessed:?}");
            assert!(guessed.best_moves.iter().all(|it| best_moves.contains(it)));

            if score.outcome() != best.outcome() {
                turning_point = Some(reviewed.ply);
            }
            grades.extend([reviewed.grade, guessed.grade]);
            faults.extend(reviewed.faults.iter().copied());
            verdicts.insert(reviewed.verdict);
        }
        assert_eq!(whole.turning_point, turning_point);
    }
    assert_eq!((grades, faults), (Grade::ALL.into(), Fault::ALL.into()));
    assert_eq!(verdicts.len(), 6, "{verdicts:?}");
}

#[test]
fn a_game_from_a_grid_counts_its_plies_within_the_moves() {
    let grid = "......./......./......./......./oo...../xxx...o";
    let setup = Setup {
        board: Some(Grid::Text(grid.to_owned())),
        ..Setup::of_moves("4")
    };
    let review = without_deep_proofs(&setup.read(Rules::STANDARD).unwrap());
    let only = &review.moves[0];
    assert_eq!((only.ply, only.grade), (1, Grade::Best));
    assert_eq!(review.accuracy, [Some(100.0), None]);
}

#[test]
fn ignoring_three_in_a_column_decides_the_game_and_the_accuracy() {
    let review = without_deep_proofs(&game(Rules::STANDARD, "4142434"));
    let sixth = &review.moves[5];
    assert_eq!(sixth.verdict, Verdict::Blunder);
    assert_eq!(sixth.reasons[0].key, Key::MissedBlock);
    assert_eq!(
        review.summary,
        "The first player won on move 7. The key moment was move 6, when the second player chose c1 and d4 was better."
    );
    let [winner, loser] = without_deep_proofs(&game(Rules::STANDARD, "1414141")).accuracy;
    assert!(winner > loser);
}

#[test]
fn a_fork_is_blamed_on_the_move_that_allowed_it_with_no_time_at_all() {
    for (rules, moves, ply) in [
        (Rules::LARGE, "24868537", 5),
        (rules(9, 9, 4, true), "5566473", 4),
    ] {
        let review = review_within(&game(rules, moves), &[], 0);
        assert_eq!(review.key_moment, Some(ply));
        let key = &review.moves[ply as usize - 1];
        assert_eq!(key.verdict, Verdict::Blunder);
        assert_eq!(key.reasons[0].key, Key::AllowedDoubleThreat);
        assert_eq!(key.refutation.len(), 3);
        assert_eq!(key.bounds.score().map(|it| it.plies(&key.before)), Some(4));
    }
}

#[test]
fn a_first_disc_is_at_worst_an_inaccuracy_that_shows_far_ahead() {
    let mut engine = Engine::new().unwrap();
    for column in ["1", "2", "3"] {
        let first = &engine.review(&game(Rules::STANDARD, column)).moves[0];
        assert_eq!(first.verdict, Verdict::Inaccuracy);
        assert!(first.reasons[0].text.ends_with("shows only far ahead."));
        assert!(first.refutation.is_empty());
    }
}

#[test]
fn a_review_speaks_to_its_reader_and_judges_the_same() {
    let mut rng = Rng::with_seed(3);
    for rules in [Rules::SMALL, Rules::MISERE, Rules::POP_OUT].repeat(2) {
        let game = plausible_game(rules, &mut rng).truncated(rng.usize(..60));
        let short_proofs = ShortProofs::find(&game, &mut |_| false);
        let [neutral, first, second] =
            [None, Some(Player::First), Some(Player::Second)].map(|it| {
                review(
                    &game,
                    &short_proofs,
                    &[],
                    Language::english(),
                    it,
                    &mut |_| false,
                )
            });
        for spoken in [first, second] {
            let costs = |it: &Review| it.moves.iter().map(|it| it.cost).collect::<Vec<_>>();
            assert_eq!(costs(&spoken), costs(&neutral));
            let reasons = spoken.moves.iter().flat_map(|it| &it.reasons);
            let sentences = spoken.summary.split_inclusive(". ");
            for text in sentences.chain(reasons.map(|it| it.text.as_str())) {
                let text = text.to_lowercase();
                assert!(text.contains("you"), "{text}");
                assert!(
                    !text.contains("player") && !text.contains("the opponent"),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_game_with_no_moves_has_a_summary() {
    let review = without_deep_proofs(&Game::new(Rules::STANDARD));
    assert_eq!(review.summary, "There are no moves to review.");
    assert!(review.complete);
}
