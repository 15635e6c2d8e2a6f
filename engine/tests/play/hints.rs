use std::collections::BTreeSet;

use fastrand::Rng;
use fourcast_engine::coach::{Hint, Key, Language, Reason, Theme, hint};
use fourcast_engine::lookahead::Lookahead;
use fourcast_engine::solver::{GameOver, Goal, Solution};
use fourcast_engine::{Position, Rules, Score};

use crate::explanations::small_variants;
use crate::{EVERY_SCORE, Oracle, bounds_of, loosened, plain, positions, standard, unproven};

/// The hint, once it has been checked against the plain definitions and what the solution proves.
#[track_caller]
fn checked(position: &Position, solution: &Solution) -> Hint {
    let hint = hint(
        position,
        solution,
        &Lookahead::new(position),
        Language::english(),
        &mut |_| false,
    )
    .unwrap();
    let mut others = position.legal_moves();
    others.retain(|&cell| cell != hint.cell);
    let ceiling = |cell| bounds_of(solution, cell).max;

    let is_only_move = others
        .iter()
        .all(|&cell| ceiling(cell).outcome() < hint.bounds.min.outcome());
    assert_eq!(
        hint.themes,
        plain::themes(position, hint.cell, is_only_move),
        "{hint:?} in {position:?}"
    );
    let loses = |cell| ceiling(cell) < Score::DRAW && hint.bounds.min >= Score::DRAW;
    let mut avoid: Vec<_> = others
        .iter()
        .filter_map(|&it| Some((it, plain::reason(position, it, loses(it))?)))
        .collect();
    // The reasons that the board shows lose to the next disc, or to the opponent's one after.
    let longest = (hint.bounds.max < Score::DRAW).then(|| hint.bounds.max.plies(position));
    avoid.retain(|&(_, reason)| match reason {
        Reason::UnderThreat | Reason::AllowsWin => longest.is_none_or(|plies| plies > 2),
        Reason::AllowsDoubleThreat => longest.is_none_or(|plies| plies > 4),
        Reason::Loses => true,
    });
    assert_eq!(hint.avoid, avoid, "{hint:?} in {position:?}");

    assert!(hint.message.contains(&hint.cell.to_string()), "{hint:?}");
    assert!(
        hint.message.ends_with('.') && hint.message.matches('.').count() <= 2,
        "{hint:?}"
    );
    hint
}

#[test]
fn every_theme_and_reason_is_given_exactly_when_it_holds() {
    let mut themes = BTreeSet::new();
    let mut reasons = BTreeSet::new();
    for (position, full) in Oracle::new().samples(200, 1) {
        let hint = checked(&position, &full.narrowed(&position, Goal::Hint).unwrap());
        let best = full
            .moves
            .iter()
            .filter(|(_, bounds)| *bounds == full.bounds);
        let must_block = position.winning_moves(position.mover()).is_empty();
        let block = best.clone().find(|(cell, _)| {
            must_block && position.completes_line(*cell, position.mover().opponent())
        });
        assert_eq!((hint.cell, hint.bounds), *block.unwrap_or(&full.moves[0]));
        assert!(
            best.clone()
                .all(|(cell, _)| hint.avoid.iter().all(|(avoided, _)| avoided != cell)),
            "{hint:?}"
        );
        themes.extend(hint.themes);
        reasons.extend(hint.avoid.into_iter().map(|(_, reason)| reason));
    }
    assert_eq!((themes, reasons), (Theme::ALL.into(), Reason::ALL.into()));
}

#[test]
fn themes_and_warnings_hold_under_every_variant() {
    let mut oracle = Oracle::new();
    for rules in small_variants() {
        for position in positions(rules, 4).take(60) {
            if !rules.discs_stay() {
                checked(&position, &unproven(&position));
            } else if position.plies_left() <= 14 {
                checked(&position, &oracle.solve(&position, EVERY_SCORE));
            }
        }
    }
}

#[test]
fn the_only_safe_move_is_not_offered_as_a_choice() {
    let mut oracle = Oracle::new();
    let late = positions(Rules::SMALL, 5).filter(|it| it.plies_left() <= 8);
    let mut hints = late.map(|it| checked(&it, &oracle.solve(&it, Goal::Hint)));
    let hint = hints
        .find(|it| it.reasons[0].key == Key::OnlySafeMove)
        .unwrap();
    assert_eq!(hint.steps[0].text, "Only one move is safe here.");
    assert!(hint.steps[1].text.starts_with("Think about who will get"));
}

fn outlook(position: &Position, solution: &Solution) -> String {
    hint(
        position,
        solution,
        &Lookahead::new(position),
        Language::english(),
        &mut |_| false,
    )
    .unwrap()
    .outlook
}

#[test]
fn a_partial_hint_claims_only_what_is_proven() {
    let mut rng = Rng::with_seed(2);
    let mut claimed = BTreeSet::new();
    for (position, full) in Oracle::new().samples(100, 2) {
        let loose = loosened(&position, &full, &mut rng);
        let hint = checked(&position, &loose);
        let outlook = outlook(&position, &loose);
        let score = bounds_of(&full, hint.cell).min;
        assert!(hint.bounds.contains(score), "{hint:?} in {position:?}");
        for (claim, is_true) in [
            ("you win in", score > Score::DRAW),
            ("is proven to win", score > Score::DRAW),
            ("proven not to lose", score >= Score::DRAW),
            ("the game is a draw", full.bounds.min == Score::DRAW),
            ("your opponent wins", full.bounds.min < Score::DRAW),
            ("no move holds out longer", score == full.bounds.min),
        ] {
            assert!(
                is_true || !outlook.contains(claim),
                "{outlook} in {position:?}"
            );
            claimed.extend(outlook.contains(claim).then_some(claim));
        }
    }
    assert_eq!(claimed.len(), 6, "{claimed:?}");
}

#[test]
fn a_hint_without_a_proof_says_so_and_still_knows_the_board() {
    for (rules, count) in [(Rules::LARGE, 150), (Rules::NO_GRAVITY, 25)] {
        for position in positions(rules, 3).take(count) {
            checked(&position, &unproven(&position));
            assert!(
                outlook(&position, &unproven(&position)).contains("not proven"),
                "{position:?}"
            );
        }
    }
}

#[test]
fn a_message_tells_of_a_win_and_of_a_loss_that_is_near() {
    let mut oracle = Oracle::new();
    for (moves, message) in [
        (
            "121212",
            "Play a4: it completes your line from a1 to a4. That wins the game.",
        ),
        (
            "4455",
            "Play c1 to make two threats at once: you could then win at b1 or f1, and your opponent can block only \
             one. With best play you win in 2 moves, counting this one.",
        ),
        (
            "44553",
            "Block at b1, where your opponent is about to complete a line. Your opponent can win with their next \
             move, whatever you play.",
        ),
    ] {
        let position = standard(moves);
        let solution = oracle.solve(&position, Goal::Hint);
        assert_eq!(checked(&position, &solution).message, message);
    }
}

#[test]
fn a_finished_game_has_no_hint() {
    let position = standard("1212121");
    assert_eq!(
        hint(
            &position,
            &unproven(&position),
            &Lookahead::new(&position),
            Language::english(),
            &mut |_| false
        ),
        Err(GameOver)
    );
}
