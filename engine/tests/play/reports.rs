use fastrand::Rng;
use fourcast_engine::coach::{Key, MovePlace};
use fourcast_engine::{Engine, Player, Position, Rules};

use crate::definitions::{holds, is_best_play};
use crate::explanations::small_variants;
use crate::{EVERY_SCORE, Oracle, game, random_game, rules};

#[test]
fn a_report_counts_results_and_names_what_the_player_repeats() {
    let games = [
        ("4142434", Player::Second),
        ("4142434", Player::First),
        ("3132373", Player::Second),
        ("4142431", Player::First),
    ];
    let games = games.map(|(moves, player)| (game(Rules::STANDARD, moves), player));
    let report = Engine::new().unwrap().report(&games);
    assert_eq!([report.wins, report.draws, report.losses], [1, 0, 2]);

    let habit = &report.habits[0];
    assert_eq!(habit.key, Key::MissedBlock);
    assert_eq!(habit.moves, [0, 2].map(|game| MovePlace { game, ply: 6 }));
    assert!(habit.text.starts_with("On 2 turns"), "{}", habit.text);
    assert!(report.habits.iter().all(|it| it.key != Key::MissedWin));

    let missed = &report.puzzles[0];
    assert_eq!(missed.place, MovePlace { game: 3, ply: 7 });
    assert_eq!(missed.puzzle.game, game(Rules::STANDARD, "414243"));
    assert_eq!(missed.puzzle.win_in, 1);
}

#[test]
fn a_reports_puzzle_is_a_missed_win_with_one_fastest_move() {
    let mut rng = Rng::with_seed(1);
    let mut sets = [rules(5, 4, 4, true), rules(4, 3, 3, false)].repeat(4);
    sets.extend(small_variants().into_iter().filter(|it| it.discs_stay()));
    let games: Vec<_> = sets
        .into_iter()
        .zip(Player::BOTH.into_iter().cycle())
        .map(|(rules, player)| (random_game(rules, &mut rng), player))
        .collect();
    let report = Engine::new().unwrap().with_work(u64::MAX).report(&games);
    assert!(report.complete && report.puzzles.len() >= 5, "{report:?}");

    let mut oracle = Oracle::new();
    for missed in report.puzzles {
        let (game, player) = &games[missed.place.game as usize];
        let (position, played) = game.turns().nth(missed.place.ply as usize - 1).unwrap();
        let puzzle = missed.puzzle;
        assert_eq!(
            (puzzle.game.position(), position.mover()),
            (&position, *player)
        );

        let full = oracle.solve(&position, EVERY_SCORE);
        let best = full.moves.iter().filter(|it| it.1 == full.bounds);
        assert_eq!(
            best.map(|it| it.0).collect::<Vec<_>>(),
            puzzle.solution[..1]
        );
        assert_ne!(played, puzzle.solution[0]);
        let scores = &mut |it: &Position| oracle.solve(it, EVERY_SCORE).bounds.score();
        assert!(
            is_best_play(&position, &puzzle.solution, scores),
            "{puzzle:?}"
        );
        assert!(
            puzzle.reasons.iter().all(|it| holds(it, &position, scores)),
            "{puzzle:?}"
        );
    }
}
