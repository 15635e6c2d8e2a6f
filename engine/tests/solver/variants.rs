//! The variants and their combinations, against the plain model of their rules.

use std::collections::HashSet;

use fastrand::Rng;
use fourcast_engine::solver::{Goal, Searcher, Simd, Solution};
use fourcast_engine::{Bounds, Cell, Outcome, Position, Rules, Score, Variations};

use crate::model::{Memo, Model};
use crate::{quiet, rules, score, solver};

const WHOLE_GAME: i32 = 255;

/// Every valid combination of the variations on a board.
fn combinations(plain: Rules) -> impl Iterator<Item = Rules> {
    (1..32).filter_map(move |switches: u8| {
        let is_on = |place: u8| switches >> place & 1 == 1;
        let blocked = if is_on(4) {
            vec![Cell::new(2, 2), Cell::new(3, 1)]
        } else {
            Vec::new()
        };
        let variations = Variations {
            wrap: is_on(0),
            misere: is_on(1),
            filled_sides: is_on(2),
            pop_out: is_on(3),
            blocked,
        };
        plain.varied(&variations).ok()
    })
}

fn pop_out(width: u8, height: u8, connect: u8) -> Rules {
    rules(width, height, connect, true)
        .varied(&Rules::POP_OUT.variations())
        .unwrap()
}

/// The positions of a random game, the last included. It avoids the end while it can, and mostly drops.
fn random_game(rules: Rules, rng: &mut Rng) -> Vec<(Position, Model)> {
    let mut game = vec![(Position::new(rules), Model::new(rules))];
    let patience = rng.u8(..=rules.length());
    while let Some((position, model)) = game.last().filter(|(position, _)| !position.is_over()) {
        let rank = |&cell: &Cell| {
            let ends_early = position.ply() < patience && position.after(cell).unwrap().is_over();
            (ends_early, rng.u8(..100) + 50 * u8::from(cell.is_pop()))
        };
        let cell = position.legal_moves().into_iter().min_by_key(rank).unwrap();
        game.push((position.after(cell).unwrap(), model.after(cell)));
    }
    game
}

fn within_nodes(searcher: &mut Searcher, position: &Position, goal: Goal, most: u64) -> Solution {
    let proof = searcher.solver().proof(position, goal).unwrap();
    searcher.prove(&proof, &mut |nodes| nodes > most);
    proof.solution()
}

fn assert_exact(searcher: &mut Searcher, position: &Position, model: &Model, memo: &mut Memo) {
    let (solution, _) = searcher
        .solve(position, Goal::Moves { weak: false })
        .unwrap();
    let context = format!("{:?}\n{position}", position.rules());
    assert_eq!(
        solution.bounds.score(),
        Some(Score(model.score(WHOLE_GAME, memo))),
        "{context}"
    );
    for (cell, bounds) in solution.moves {
        let wanted = Score(-model.after(cell).score(WHOLE_GAME, memo));
        assert_eq!(bounds.score(), Some(wanted), "{cell} in {context}");
    }
}

#[test]
fn moves_endings_and_lines_are_those_of_the_model() {
    let mut rng = Rng::with_seed(1);
    let boards = [
        rules(4, 4, 3, true),
        Rules::STANDARD,
        rules(5, 5, 4, false),
        rules(15, 15, 5, true),
    ];
    for rules in boards.into_iter().flat_map(combinations) {
        for (position, model) in (0..3).flat_map(|_| random_game(rules, &mut rng)) {
            assert_eq!(position.status(), model.status(), "{position:?}");
            if !position.is_over() {
                assert_eq!(position.legal_moves(), model.moves(), "{position:?}");
            }
            let mut in_lines: Vec<Cell> = position
                .winning_lines()
                .into_iter()
                .flat_map(|line| line.cells)
                .collect();
            in_lines.sort_unstable();
            in_lines.dedup();
            let wanted = model.line_owner().map(|owner| model.discs_in_lines(owner));
            assert_eq!(in_lines, wanted.unwrap_or_default(), "{position:?}");
        }
    }
}

/// One searcher serves all the rule sets, so a table that forgot one of their fields would give a wrong score.
#[test]
fn every_position_of_small_boards_under_every_combination() {
    let mut searcher = solver(Simd::Auto).searcher();
    let boards = [rules(4, 3, 3, true), rules(3, 3, 3, false)];
    for rules in boards
        .into_iter()
        .flat_map(combinations)
        .filter(|rules| rules.discs_stay())
    {
        let mut memo = Memo::new();
        let mut seen = HashSet::new();
        let mut waiting = vec![(Position::new(rules), Model::new(rules))];
        while let Some((position, model)) = waiting.pop() {
            if !position.is_over() && seen.insert(position) {
                assert_exact(&mut searcher, &position, &model, &mut memo);
                let moves = position.legal_moves().into_iter();
                waiting
                    .extend(moves.map(|cell| (position.after(cell).unwrap(), model.after(cell))));
            }
        }
    }
}

#[test]
fn endgames_of_larger_boards_under_every_combination() {
    let mut searcher = solver(Simd::Auto).searcher();
    let mut rng = Rng::with_seed(2);
    let mut checked = 0;
    for (plain, left) in [
        (Rules::STANDARD, 11),
        (rules(9, 8, 6, true), 8),
        (rules(5, 4, 4, false), 7),
    ] {
        for rules in combinations(plain).filter(|rules| rules.discs_stay()) {
            let positions = (0..30).flat_map(|_| random_game(rules, &mut rng));
            let is_endgame = |(position, _): &(Position, Model)| {
                position.plies_left() == left && !position.is_over()
            };
            for (position, model) in positions.filter(is_endgame).take(2) {
                assert_exact(&mut searcher, &position, &model, &mut Memo::new());
                checked += 1;
            }
        }
    }
    assert!(checked >= 40, "only {checked} games lasted long enough");
}

/// The model plays every game out to its 200th ply, so the table's shifting of scores between plies is checked too.
#[test]
fn pop_out_is_exact_on_a_small_board_at_every_ply() {
    let mut searcher = solver(Simd::Auto).searcher();
    let mut rng = Rng::with_seed(3);
    let rules = pop_out(3, 3, 3);
    let mut memo = Memo::new();
    let mut claims = 0;
    for (position, model) in (0..40).flat_map(|_| random_game(rules, &mut rng)) {
        if !position.is_over() {
            assert_exact(&mut searcher, &position, &model, &mut memo);
            claims += u32::from(position.can_claim_draw());
        }
    }
    assert!(claims > 0);
}

#[test]
fn pop_out_proves_every_short_win_and_loss_and_nothing_false() {
    const PLIES: u8 = 4;
    let mut searcher = solver(Simd::Auto).searcher();
    let mut rng = Rng::with_seed(4);
    let boards = [rules(5, 4, 4, true), Rules::STANDARD, rules(9, 8, 4, true)];
    let mut decided = 0;
    for rules in boards
        .into_iter()
        .flat_map(combinations)
        .filter(|rules| rules.pop_out())
    {
        let game = random_game(rules, &mut rng);
        for (position, model) in game.iter().rev().skip(1).step_by(5).take(3) {
            let mut memo = Memo::new();
            for (cell, bounds) in
                within_nodes(&mut searcher, position, Goal::Moves { weak: false }, 50_000).moves
            {
                let wanted = Score(-model.after(cell).score((PLIES - 1).into(), &mut memo));
                if wanted == Score::DRAW {
                    let is_short =
                        |score: Score| score != Score::DRAW && score.plies(position) <= PLIES;
                    assert!(
                        !is_short(bounds.min) && !is_short(bounds.max),
                        "{cell} in {position:?}"
                    );
                } else {
                    assert_eq!(bounds, Bounds::exactly(wanted), "{cell} in {position:?}");
                    decided += 1;
                }
            }
        }
    }
    assert!(decided >= 10, "only {decided} moves were decided");
}

#[test]
fn the_general_search_agrees_with_the_tuned_one() {
    let solver = solver(Simd::Auto);
    let mut tuned = solver.searcher();
    let mut general = solver.searcher().with_general_search();
    let mut rng = Rng::with_seed(5);
    for (rules, ply) in [
        (Rules::STANDARD, 18),
        (Rules::FIVE_IN_A_ROW, 24),
        (rules(9, 8, 4, true), 54),
        (rules(4, 4, 4, false), 6),
    ] {
        for _ in 0..10 {
            let position = quiet(rules, ply, &mut rng);
            assert_eq!(
                score(&mut general, &position),
                score(&mut tuned, &position),
                "{position:?}"
            );
        }
    }
}

#[test]
fn in_misere_on_three_by_three_without_gravity_only_the_centre_draws() {
    let rules = rules(3, 3, 3, false)
        .varied(&Rules::MISERE.variations())
        .unwrap();
    let (solution, _) = solver(Simd::Auto)
        .searcher()
        .solve(&Position::new(rules), Goal::Moves { weak: true })
        .unwrap();
    for (cell, bounds) in solution.moves {
        let wanted = if cell == Cell::new(2, 2) {
            Outcome::Draw
        } else {
            Outcome::Loss
        };
        assert_eq!(bounds.outcome(), Some(wanted), "{cell}");
    }
}

#[test]
fn pop_out_on_four_by_five_is_won_from_an_edge_in_25_plies() {
    let position = Position::new(pop_out(4, 5, 4));
    let (solution, _) = solver(Simd::Auto)
        .searcher()
        .solve(&position, Goal::BestMoves)
        .unwrap();
    assert_eq!(
        solution.bounds.score().map(|score| score.plies(&position)),
        Some(25)
    );
    let best = solution
        .moves
        .iter()
        .filter(|(_, bounds)| *bounds == solution.bounds);
    assert_eq!(
        best.map(|(cell, _)| cell.column()).collect::<Vec<_>>(),
        [1, 4]
    );
}

#[test]
#[ignore = "takes some seconds"]
fn pop_out_is_proven_won_with_no_book() {
    let position = Position::new(Rules::POP_OUT);
    let (solution, _) = solver(Simd::Auto)
        .searcher()
        .solve(&position, Goal::Position { weak: true })
        .unwrap();
    assert_eq!(solution.bounds.outcome(), Some(Outcome::Win));
}
