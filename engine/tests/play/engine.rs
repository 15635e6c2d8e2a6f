//! The one type that answers everything.

use fourcast_engine::coach::{Grade, Languages};
use fourcast_engine::levels::{self, Level, Strength};
use fourcast_engine::notation::{Game, Setup};
use fourcast_engine::solver::GameOver;
use fourcast_engine::{Bounds, Cell, Engine, Player, Position, Rules, Score};

fn position(moves: &str) -> Position {
    *moves.parse::<Game>().unwrap().position()
}

#[test]
fn the_books_are_on_so_the_empty_board_takes_no_search() {
    let mut engine = Engine::new().unwrap().with_work(0);
    let empty = position("");
    let mut solution = engine.solve(&empty).unwrap();
    solution.moves.sort_by_key(|&(cell, _)| cell);
    let scores: Vec<_> = solution
        .moves
        .iter()
        .map(|(_, bounds)| bounds.score().unwrap().0)
        .collect();
    assert_eq!(scores, [-2, -1, 0, 1, 0, -1, -2]);
    let best = engine.best_move(&empty).unwrap();
    assert_eq!(
        (best.cell, best.bounds, best.proven, best.estimate),
        (Cell::new(4, 1), Bounds::exactly(Score(1)), true, None)
    );
    assert_eq!(engine.hint(&empty).unwrap().cell, best.cell);
}

#[test]
fn perfect_and_the_best_move_keep_the_score_through_a_whole_game() {
    let mut engine = Engine::new().unwrap();
    let mut position = position("214355131141433");
    while let Ok(solution) = engine.solve(&position) {
        let score_of = |cell| {
            solution
                .moves
                .iter()
                .find(|&&(other, _)| other == cell)
                .unwrap()
                .1
        };
        let perfect = engine.move_at_level(&position, Level::Perfect, 1).unwrap();
        assert!(solution.complete);
        assert_eq!(
            [
                score_of(perfect),
                score_of(engine.best_move(&position).unwrap().cell)
            ],
            [solution.bounds; 2]
        );
        position.play(perfect).unwrap();
    }
    // The score at the start is −2, so the first player wins with the last but one of their 21 discs.
    assert_eq!(position.ply(), 39);
    assert_eq!(engine.best_move(&position), Err(GameOver));
    assert!(engine.hint(&position).is_err());
}

#[test]
fn where_the_work_runs_out_the_answer_says_so() {
    let mut engine = Engine::new().unwrap().with_work(40);
    let game = Setup::of_moves("5 5 6 6")
        .read("11x8".parse().unwrap())
        .unwrap();
    let best = engine.best_move(game.start()).unwrap();
    assert!(!best.proven && best.estimate.is_some() && game.start().is_playable(best.cell));
    assert!(!engine.solve(game.start()).unwrap().complete);
    let review = engine.review(&game);
    assert!(!review.complete && review.moves.len() == 4);
}

#[test]
fn a_review_finds_the_move_that_lost() {
    let review = Engine::new().unwrap().review(&"4455667".parse().unwrap());
    assert_eq!(
        (review.complete, review.turning_point, review.moves[3].grade),
        (true, Some(4), Grade::Blunder)
    );
}

#[test]
fn hints_and_puzzles_come_in_the_chosen_language() {
    let mut french = Engine::new()
        .unwrap()
        .with_language(Languages::embedded().get("fr").unwrap());
    assert_eq!(
        french.hint(&position("1212127")).unwrap().steps[2].text,
        "Jouez b4."
    );
    let puzzle = french.puzzle(Rules::STANDARD, 2, 1).unwrap();
    assert_eq!(
        puzzle.steps[2].text,
        format!("Jouez {}.", puzzle.solution[0])
    );
    assert_eq!(
        french.best_move(puzzle.game.position()).unwrap().cell,
        puzzle.solution[0]
    );
}

#[test]
fn the_fallible_players_are_those_of_the_levels() {
    let mut engine = Engine::new().unwrap();
    let game = "445362".parse::<Game>().unwrap();
    let position = *game.position();
    let strength = "30".parse::<Strength>().unwrap();
    for seed in 0..8 {
        assert_eq!(
            engine.move_at_level(&position, Level::Easy, seed),
            Ok(levels::choose(&position, Level::Easy, seed).unwrap().cell)
        );
        assert_eq!(
            engine.move_at_strength(&position, strength, seed),
            levels::choose_at(&position, strength, seed).map(|it| it.cell)
        );
    }
    assert!(engine.chances(&position).win(Player::First) > 700);
    assert!(
        engine
            .estimate_strength(&[(game, Player::Second)])
            .moves_judged
            > 0
    );
}
