use std::collections::BTreeSet;

use fastrand::Rng;
use fourcast_engine::coach::{Hint, Reason, Theme, hint};
use fourcast_engine::lookahead::Outlook;
use fourcast_engine::solver::{GameOver, Goal, Solution};
use fourcast_engine::{Outcome, Position, Rules, Score};

use crate::{Oracle, bounds_of, loosened, plain, positions, standard, unproven};

/// The hint, once it has been checked against the plain definitions and what the solution proves.
#[track_caller]
fn checked(position: &Position, solution: &Solution) -> Hint {
    let hint = hint(position, solution, &Outlook::new(position)).unwrap();
    let mut others = position.legal_moves();
    others.retain(|&cell| cell != hint.cell);
    let ceiling = |cell| bounds_of(solution, cell).max;

    let is_only_move = others.iter().all(|&cell| ceiling(cell).outcome() < hint.bounds.min.outcome());
    assert_eq!(hint.themes, plain::themes(position, hint.cell, is_only_move), "{hint:?} in {position:?}");
    let loses = |cell| ceiling(cell) < Score::DRAW && hint.bounds.min >= Score::DRAW;
    let avoid = others.iter().filter_map(|&cell| Some((cell, plain::reason(position, cell, loses(cell))?)));
    assert_eq!(hint.avoid, avoid.collect::<Vec<_>>(), "{hint:?} in {position:?}");

    assert!(hint.message.contains(&hint.cell.to_string()), "{hint:?}");
    assert!(hint.message.ends_with('.') && hint.message.matches('.').count() <= 2, "{hint:?}");
    hint
}

#[test]
fn every_theme_and_reason_is_given_exactly_when_it_holds() {
    let (mut themes, mut reasons) = (BTreeSet::new(), BTreeSet::new());
    for (position, full) in Oracle::new().samples(200, 1) {
        let hint = checked(&position, &full.narrowed(&position, Goal::Hint).unwrap());
        assert_eq!((hint.cell, hint.bounds), full.moves[0]);
        assert_eq!(hint.message.contains("is lost"), full.bounds.outcome() == Some(Outcome::Loss), "{hint:?}");
        themes.extend(hint.themes);
        reasons.extend(hint.avoid.into_iter().map(|(_, reason)| reason));
    }
    assert_eq!((themes, reasons), (Theme::ALL.into(), Reason::ALL.into()));
}

#[test]
fn a_partial_hint_claims_only_what_is_proven() {
    let mut rng = Rng::with_seed(2);
    for (position, full) in Oracle::new().samples(100, 2) {
        let hint = checked(&position, &loosened(&position, &full, &mut rng));
        let score = bounds_of(&full, hint.cell).min;
        for (claim, is_true) in [
            ("you win in", score > Score::DRAW),
            ("is proven to win", score > Score::DRAW),
            ("proven not to lose", score >= Score::DRAW),
            ("the game is a draw", full.bounds.min == Score::DRAW),
            ("is lost", full.bounds.min < Score::DRAW),
            ("this is the longest defence", score == full.bounds.min),
        ] {
            assert!(is_true || !hint.message.contains(claim), "{hint:?} in {position:?}");
        }
    }
}

#[test]
fn a_hint_without_a_proof_says_so_and_still_knows_the_board() {
    for (rules, count) in [(Rules::LARGE, 150), (Rules::NO_GRAVITY, 25)] {
        for position in positions(rules, 3).take(count) {
            let hint = checked(&position, &unproven(&position));
            assert!(hint.themes == [Theme::Wins] || hint.message.contains("not proven"), "{hint:?}");
        }
    }
}

#[test]
fn messages_teach_the_idea_and_name_its_cells() {
    let mut oracle = Oracle::new();
    for (moves, message) in [
        ("121212", "Play a4 to win: it completes your line from a1 to a4."),
        (
            "4455",
            "Play c1: it makes a fork, threatening b1 and f1 at once, and only one can be blocked. With best play you \
             win in 2 moves, counting this one.",
        ),
        (
            "44553",
            "Play d3, though your opponent can then win at b1 or f1. The game is lost, and no move holds out longer.",
        ),
    ] {
        let position = standard(moves);
        assert_eq!(checked(&position, &oracle.solve(&position, Goal::Hint)).message, message);
    }
    for (moves, idea) in [
        ("", "Take the centre with d1"),
        ("12121", "Block at a4, or your opponent wins there next move"),
        ("445", "to stop a fork: your opponent was about to make two threats at once by playing c1 or f1"),
    ] {
        let position = standard(moves);
        let mut outlook = Outlook::new(&position);
        outlook.deepen(&mut Default::default(), &mut |nodes| nodes > 5000);
        let message = hint(&position, &unproven(&position), &outlook).unwrap().message;
        assert!(message.contains(idea), "{message}");
    }
}

#[test]
fn each_idea_has_its_lesson() {
    for (moves, column, lesson) in [
        ("44", 5, "Play e1 to prepare a fork: unless you are stopped, c1 or f1 will make two threats at once"),
        ("1717", 1, "Play a3: it threatens to win at a4, which forces your opponent to block there"),
        ("122327", 7, "Play g2, a quiet move"),
        ("33353355655222431666622267", 5, "Wait with e6, and stay out from under the threat: after d2 your opponent"),
        ("122337", 3, "Play c3: it sets a threat at d4, so your opponent cannot safely play d3"),
        ("11223", 3, "Play c2, though your opponent can then win at d1"),
        ("5533761", 6, "Play f2: it sets a threat at d2, on an even row, and even rows tend to fall to the second"),
        ("76465313663", 4, "Play d2: it stacks two threats, so when your opponent blocks e2 you win on top at e3"),
    ] {
        let position = standard(moves);
        let mut solution = unproven(&position);
        solution.moves.retain(|(cell, _)| cell.column() == column);
        let message = hint(&position, &solution, &Outlook::new(&position)).unwrap().message;
        assert!(message.starts_with(lesson), "{message}");
    }
}

#[test]
fn a_finished_game_has_no_hint() {
    let position = standard("1212121");
    assert_eq!(hint(&position, &unproven(&position), &Outlook::new(&position)), Err(GameOver));
}
