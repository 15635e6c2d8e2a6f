//! Books of chosen positions: those that games meet, and those of a proof.

use std::collections::HashMap;

use fastrand::Rng;
use fourcast_engine::book::{Book, BookEntry};
use fourcast_engine::bookmaking::{
    BuildError, ColdSearch, Draft, WinProver, confirms_win, hint_entries, positions_met,
    proof_ends, search_again, search_cold, winners_positions,
};
use fourcast_engine::levels::{self, Level};
use fourcast_engine::lookahead::{Lookahead, LookaheadTable};
use fourcast_engine::solver::{Goal, Simd, Solver, SolverOptions};
use fourcast_engine::{Bounds, Cell, Player, Position, Rules, Score, Status};

use crate::{dropped, plain, quiet, rules, score, solver};

fn with_book(book: &Book) -> Solver {
    Solver::new(SolverOptions {
        books: vec![book.clone()],
        table_mb: 8,
        ..SolverOptions::default()
    })
    .unwrap()
}

fn proof_of(position: &Position, try_nodes: u64) -> (bool, Book) {
    let mut draft = Draft::new(position.rules(), 0).unwrap();
    let mut entries = Vec::new();
    let mut prover = WinProver::new(&solver(Simd::Auto), LookaheadTable::new(), try_nodes);
    let wins = std::iter::repeat_with(|| prover.step(position, &mut entries))
        .flatten()
        .next()
        .unwrap();
    entries
        .into_iter()
        .for_each(|(position, entry)| draft.add(&position, entry).unwrap());
    (wins, draft.to_book())
}

#[test]
fn true_bounds_in_a_book_change_no_answer() {
    for rules in [
        rules(4, 4, 3, true),
        rules(5, 3, 3, true),
        rules(4, 3, 3, false),
    ] {
        let mut rng = Rng::with_seed(1);
        let mut scores = HashMap::new();
        let mut draft = Draft::new(rules, 0).unwrap();
        plain::minimax(&Position::new(rules), &mut scores);
        let mut positions: Vec<Position> = scores
            .keys()
            .copied()
            .filter(|it| it.ply() <= 6 && !it.is_over())
            .collect();
        positions.sort_by_cached_key(|position| position.discs().collect::<Vec<_>>());
        for position in positions.iter().step_by(3) {
            let widest = Bounds::widest(position);
            let score = scores[position];
            let bounds = Bounds {
                min: Score(rng.i8(widest.min.0..=score)),
                max: Score(rng.i8(score..=widest.max.0)),
            };
            let reaches = |&cell: &Cell| {
                scores
                    .get(&position.after(cell).unwrap())
                    .is_some_and(|&it| -it >= bounds.min.0)
            };
            draft
                .add(
                    position,
                    BookEntry::new(bounds, position.legal_moves().into_iter().find(reaches)),
                )
                .unwrap();
        }
        let mut aided = with_book(&draft.to_book()).searcher();
        let mut unaided = solver(Simd::Auto).searcher();
        for position in &positions {
            for goal in [Goal::Moves { weak: false }, Goal::Hint] {
                assert_eq!(
                    aided.solve(position, goal).unwrap().0,
                    unaided.solve(position, goal).unwrap().0
                );
            }
        }
    }
}

#[test]
fn the_entries_for_games_spare_a_hint_its_search() {
    let unaided = solver(Simd::Auto);
    let mut draft = Draft::new(Rules::SMALL, 0).unwrap();
    let positions = positions_met(&unaided, Rules::SMALL, 8, 8);
    let mut searcher = unaided.searcher();
    assert!(positions.len() > 20 && positions.iter().all(|position| position.ply() < 8));
    for position in &positions {
        for (next, entry) in hint_entries(&mut searcher, position).unwrap() {
            draft.add(&next, entry).unwrap();
        }
    }
    let aided = with_book(&draft.to_book());
    for position in positions
        .iter()
        .flat_map(|position| [*position, position.mirrored()])
    {
        let from_the_book = aided.proof(&position, Goal::Hint).unwrap().solution();
        assert_eq!(
            from_the_book,
            searcher.solve(&position, Goal::Hint).unwrap().0
        );
    }
}

#[test]
fn the_costly_nodes_of_a_hint_are_kept_with_true_bounds() {
    let mut rng = Rng::with_seed(5);
    let mut searcher = solver(Simd::Auto).searcher();
    let mut deeper = 0;
    for position in (0..4).map(|_| quiet(Rules::STANDARD, 13, &mut rng)) {
        for (node, entry) in hint_entries(&mut solver(Simd::Auto).searcher(), &position).unwrap() {
            assert!(
                entry.bounds.contains(score(&mut searcher, &node)),
                "{node:?}"
            );
            deeper += u32::from(node.ply() > position.ply() + 1);
        }
    }
    assert!(deeper > 0);
}

#[test]
fn a_guided_proof_agrees_with_the_search_and_so_does_all_that_it_keeps() {
    let mut rng = Rng::with_seed(2);
    let mut searcher = solver(Simd::Auto).searcher();
    let mut kept = [0, 0];
    for _ in 0..12 {
        let position = quiet(Rules::STANDARD, 12, &mut rng);
        let (wins, book) = proof_of(&position, 20_000);
        assert_eq!(
            wins,
            score(&mut searcher, &position) > Score::DRAW,
            "{position:?}"
        );
        for (position, entry) in book.entries() {
            assert_eq!(
                search_again(&mut searcher, &position, entry)
                    .map(|it| it.intersect(entry.bounds) == it),
                Some(true)
            );
            kept[usize::from(entry.by.is_some())] += 1;
        }
    }
    assert!(kept[0] > 0 && kept[1] > 0, "{kept:?}");
}

#[test]
fn a_move_that_does_not_win_fails_the_check() {
    let mut searcher = solver(Simd::Auto).searcher();
    let position = Position::new(rules(4, 4, 3, true));
    let position = position.after(Cell::new(1, 1)).unwrap();
    let claim = BookEntry::new(
        Bounds {
            min: Score(1),
            ..Bounds::widest(&position)
        },
        Some(Cell::new(4, 1)),
    );
    assert_eq!(
        search_again(&mut searcher, &position, claim).unwrap().max,
        Score::DRAW
    );
}

#[test]
fn the_move_of_an_entry_is_mirrored_with_its_position() {
    let position = quiet(Rules::LARGE, 5, &mut Rng::with_seed(3));
    let mut draft = Draft::new(Rules::LARGE, 0).unwrap();
    let bounds = Bounds {
        min: Score(1),
        ..Bounds::widest(&position)
    };
    let cell = position.free_cell(2).unwrap();
    draft
        .add(&position, BookEntry::new(bounds, Some(cell)))
        .unwrap();
    let solver = with_book(&draft.to_book());
    for (position, cell) in [
        (position, cell),
        (position.mirrored(), Rules::LARGE.mirror(cell)),
    ] {
        let (first, its) = solver
            .proof(&position, Goal::Hint)
            .unwrap()
            .solution()
            .moves[0];
        assert_eq!((first, its.min), (cell, Score(1)));
    }
    let lost = BookEntry::new(
        Bounds {
            max: Score::DRAW,
            ..Bounds::widest(&position)
        },
        None,
    );
    assert_eq!(
        draft.add(&position.mirrored(), lost),
        Err(BuildError::Contradiction)
    );
}

#[test]
fn a_proven_win_names_its_move_before_the_exact_score_is_sought() {
    let solver = solver(Simd::Auto);
    let mut rng = Rng::with_seed(4);
    let mut wins = 0;
    for position in (0..20).map(|_| quiet(Rules::LARGE, 26, &mut rng)) {
        // With the outcome in the table, the search of the position itself meets no move.
        let outcome = solver
            .searcher()
            .solve(&position, Goal::Position { weak: true })
            .unwrap()
            .0
            .bounds;
        if outcome.min > Score::DRAW {
            let proof = solver.proof(&position, Goal::BestMoves).unwrap();
            let mut steps_without_a_move = std::collections::HashSet::new();
            solver.searcher().prove(&proof, &mut |_| {
                let solution = proof.solution();
                if solution.bounds.min > Score::DRAW && solution.moves[0].1.min <= Score::DRAW {
                    steps_without_a_move.insert(proof.version());
                }
                false
            });
            assert!(steps_without_a_move.len() <= 1, "{position:?}");
            wins += 1;
        }
    }
    assert!(wins > 5);
}

#[test]
fn a_proof_lists_each_position_after_those_that_follow_from_it() {
    let plies: Vec<u8> = winners_positions(Rules::SMALL, 4, &mut LookaheadTable::new())
        .iter()
        .map(Position::ply)
        .collect();
    assert!(
        plies.starts_with(&[4, 4]) && plies.ends_with(&[2, 0]),
        "{plies:?}"
    );
}

#[test]
fn an_easy_win_gets_an_entry_only_where_it_is_a_gap() {
    let position = dropped(Rules::STANDARD, "4433");
    let prover = || WinProver::new(&solver(Simd::Auto), LookaheadTable::new(), 30_000);
    let mut entries = Vec::new();
    assert_eq!(prover().step(&position, &mut entries), Some(true));
    assert!(entries.is_empty());

    assert_eq!(prover().step_in_gap(&position, &mut entries), Some(true));
    let [(kept, entry)] = entries[..] else {
        panic!("{entries:?}");
    };
    assert!(kept == position && entry.bounds.min > Score::DRAW);
    let next = position.after(entry.by.unwrap()).unwrap();
    assert!(score(&mut solver(Simd::Auto).searcher(), &next) < Score::DRAW);
}

#[test]
fn a_file_of_format_version_two_opens_whole() {
    let book = Book::from_bytes(include_bytes!("format-2.book").to_vec()).unwrap();
    let mut searcher = solver(Simd::Auto).searcher();
    let exact = book.entries().filter(|(_, it)| it.bounds.score().is_some());
    assert_eq!(
        (
            book.rules(),
            book.layer(),
            exact.count(),
            book.entry_count()
        ),
        (Rules::SMALL, 2, 52, 77)
    );
    let mut moves = 0;
    for (position, entry) in book.entries() {
        assert!(entry.bounds.contains(score(&mut searcher, &position)));
        if let Some(cell) = entry.by {
            assert!(-score(&mut searcher, &position.after(cell).unwrap()) >= entry.bounds.min);
            moves += 1;
        }
    }
    assert!(moves > 0);
}

#[test]
fn a_walk_tells_a_whole_proof_from_a_false_one_and_from_a_gap() {
    let walk = |book: Book| {
        let ends = proof_ends(&book).unwrap();
        let options = SolverOptions {
            books: vec![book],
            table_mb: 8,
            ..SolverOptions::default()
        };
        let search = |end| search_cold(end, &options, 20_000).unwrap();
        ends.iter().map(search).collect::<Vec<_>>()
    };
    let claim_of_the_middle = |rules| {
        let start = Position::new(rules);
        let won = Bounds {
            min: Score(1),
            ..Bounds::widest(&start)
        };
        let mut draft = Draft::new(rules, 0).unwrap();
        let claim = BookEntry::new(won, start.free_cell(3));
        draft.add(&start, claim).unwrap();
        draft.to_book()
    };
    // The five replies make three positions, up to mirror images. With lines of four the game is a draw.
    let with_lines_of = |connect| walk(claim_of_the_middle(rules(5, 4, connect, true)));
    assert_eq!(with_lines_of(3), [ColdSearch::Wins; 3]);
    assert!(with_lines_of(4).contains(&ColdSearch::DoesNotWin));

    let nothing = Draft::new(Rules::LARGE, 0).unwrap().to_book();
    assert_eq!(walk(nothing), [ColdSearch::Gap]);
}

#[test]
fn a_win_in_pop_out_holds_at_a_later_ply_and_in_the_mirror_image() {
    let play = |moves: &[Cell]| {
        let start = Position::new(Rules::POP_OUT);
        moves
            .iter()
            .fold(start, |at, &cell| at.after(cell).unwrap())
    };
    let opening = [(3, 1), (3, 2), (4, 1), (4, 2)].map(|(column, row)| Cell::new(column, row));
    let detour = [Cell::new(1, 1), Cell::new(7, 1), Cell::pop(1), Cell::pop(7)];
    let early = play(&opening);
    let late = play(&[opening, detour].concat());
    let win_in_two = |position: &Position, by| {
        let widest = Bounds::widest(position);
        let min = Score(widest.max.0 - 1);
        BookEntry::new(Bounds { min, ..widest }, Some(by))
    };
    let solver = solver(Simd::Auto);
    for (by, image, is_true) in [
        (Cell::new(5, 1), Cell::new(3, 1), true),
        (Cell::pop(3), Cell::pop(5), false),
    ] {
        let mut draft = Draft::new(Rules::POP_OUT, 0).unwrap();
        draft.add(&late, win_in_two(&late, by)).unwrap();
        let book = draft.to_book();
        for (position, by) in [(early, by), (late, by), (late.mirrored(), image)] {
            let entry = book.entry(&position).unwrap();
            assert_eq!(entry, win_in_two(&position, by));
            let confirmed = confirms_win(&solver, &mut solver.searcher(), &position, entry);
            assert_eq!(confirmed, is_true);
        }
    }
}

#[test]
fn perfect_starting_in_pop_out_proves_every_move_within_a_budget_and_wins() {
    const BUDGET: u64 = 500_000;
    let books = Book::embedded();
    for seed in 0..3 {
        let mut position = Position::new(Rules::POP_OUT);
        while !position.is_over() {
            let solver = Solver::new(SolverOptions {
                books: books.clone(),
                ..SolverOptions::default()
            })
            .unwrap();
            let proof = solver.proof(&position, Goal::BestMoves).unwrap();
            let is_won = || proof.solution().moves[0].1.min > Score::DRAW;
            let stop = &mut |nodes| nodes > BUDGET || is_won();
            solver.searcher().prove(&proof, stop);
            assert!(is_won(), "{position:?}");
            let lookahead = Lookahead::new(&position);
            let choice = levels::perfect(&position, &proof.solution(), &lookahead, seed);
            position.play(choice.unwrap().cell).unwrap();
            if let Ok(reply) = levels::choose(&position, Level::Hard, seed) {
                position.play(reply.cell).unwrap();
            }
        }
        assert_eq!(position.status(), Status::Won(Player::First));
    }
}
