//! Making, storing and consulting books.

use std::collections::HashMap;

use fastrand::Rng;
use fourcast_engine::book::{Book, BuildError, Damage, Draft, layer};
use fourcast_engine::solver::{Goal, Simd, Solver, SolverOptions};
use fourcast_engine::{Position, Rules, Score};

use crate::{plain, quiet, rules, score, solver};

fn build(rules: Rules, ply: u8, positions: &[Position]) -> Book {
    let mut draft = Draft::new(rules, ply).unwrap();
    let mut searcher = solver(Simd::Auto).searcher();
    for position in positions {
        draft
            .insert(position, score(&mut searcher, position))
            .unwrap();
    }
    draft.back_up().unwrap();
    draft.to_book()
}

fn whole(rules: Rules, ply: u8) -> Book {
    build(rules, ply, &layer(rules, ply).unwrap())
}

fn with_books(books: Vec<Book>) -> Solver {
    Solver::new(SolverOptions {
        books,
        ..SolverOptions::default()
    })
    .unwrap()
}

#[test]
fn a_book_scores_every_move_above_its_layer_without_a_search() {
    for rules in [rules(4, 4, 3, true), rules(4, 3, 3, false)] {
        let book = whole(rules, 5);
        let mut scores = HashMap::new();
        plain::minimax(&Position::new(rules), &mut scores);
        let solver = with_books(vec![Book::from_bytes(book.as_bytes().to_vec()).unwrap()]);
        for (position, &wanted) in scores.iter().filter(|(position, _)| position.ply() < 5) {
            let solution = solver
                .proof(position, Goal::Moves { weak: false })
                .unwrap()
                .solution();
            assert_eq!(
                (solution.complete, solution.bounds.score()),
                (true, Some(Score(wanted))),
                "{position:?}"
            );
        }
        for place in 0..book.len() {
            let (position, score) = book.get(place).unwrap();
            assert_eq!(score, Score(scores[&position]));
        }
    }
}

#[test]
fn the_search_probes_a_book_inside_its_tree() {
    let rules = Rules::SMALL;
    let mut draft = Draft::new(Rules::SMALL, 3).unwrap();
    let mut plain = solver(Simd::Auto).searcher();
    let (wanted, unaided) = plain
        .solve(&Position::new(rules), Goal::Position { weak: false })
        .unwrap();
    for position in layer(rules, 3).unwrap() {
        draft
            .insert(&position, score(&mut plain, &position))
            .unwrap();
    }
    let (found, aided) = with_books(vec![draft.to_book()])
        .searcher()
        .solve(&Position::new(rules), Goal::Position { weak: false })
        .unwrap();
    assert_eq!(found, wanted);
    assert!(
        aided > 0 && aided * 100 < unaided,
        "{aided} nodes against {unaided}"
    );
}

#[test]
fn merged_shards_are_the_book_built_whole() {
    let rules = rules(5, 4, 4, true);
    let mut merged = Draft::new(rules, 0).unwrap();
    for shard in layer(rules, 4).unwrap().chunks(50) {
        merged.absorb(&build(rules, 4, shard)).unwrap();
    }
    merged.back_up().unwrap();
    assert_eq!(merged.to_book(), whole(rules, 4));
    assert_eq!(
        merged.absorb(&whole(Rules::SMALL, 0)),
        Err(BuildError::OtherRules)
    );
    assert_eq!(
        merged.insert(&Position::new(rules), Score(3)),
        Err(BuildError::Contradiction)
    );
}

#[test]
fn any_changed_or_missing_byte_is_refused() {
    let bytes = whole(rules(4, 4, 4, true), 2).as_bytes().to_vec();
    for place in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[place] ^= 4;
        let wanted = match place {
            0..8 => Damage::NotABook,
            8 => Damage::Version(6),
            _ => Damage::Checksum,
        };
        assert_eq!(Book::from_bytes(changed), Err(wanted));
        assert!(Book::from_bytes(bytes[..place].to_vec()).is_err());
    }
}

#[test]
fn a_file_of_format_version_one_opens_whole() {
    let book = Book::from_bytes(include_bytes!("format-1.book").to_vec()).unwrap();
    let rules = rules(5, 4, 3, true);
    let wanted = whole(rules, 3);
    assert_eq!(
        (book.rules(), book.ply(), book.len()),
        (rules, 3, wanted.len())
    );
    for place in 0..wanted.len() {
        let (position, score) = wanted.get(place).unwrap();
        assert_eq!(book.score(&position), Some(score));
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow with debug assertions")]
fn a_sample_of_each_embedded_book_agrees_with_the_search() {
    let mut rng = Rng::with_seed(1);
    let mut searcher = solver(Simd::Auto).searcher();
    let books = Book::embedded();
    assert!(
        books
            .iter()
            .map(|book| book.as_bytes().len())
            .sum::<usize>()
            <= 16 << 20
    );
    for book in books {
        assert_eq!(
            Book::from_bytes(book.as_bytes().to_vec()).as_ref(),
            Ok(&book)
        );
        for _ in 0..book.len().min(30) {
            let (position, wanted) = book.get(rng.usize(..book.len())).unwrap();
            assert_eq!(score(&mut searcher, &position), wanted, "{position:?}");
        }
    }
}

#[test]
fn standard_needs_no_search_through_ply_eight() {
    let solver = with_books(Book::embedded());
    let mut rng = Rng::with_seed(2);
    let solve = |position: &Position| {
        solver
            .proof(position, Goal::Moves { weak: false })
            .unwrap()
            .solution()
    };
    for ply in (0..=8).cycle().take(2_000) {
        assert!(solve(&quiet(Rules::STANDARD, ply, &mut rng)).complete);
    }
    let mut opening = solve(&Position::new(Rules::STANDARD)).moves;
    opening.sort_by_key(|&(cell, _)| cell);
    assert_eq!(
        opening
            .iter()
            .map(|(_, bounds)| bounds.min.0)
            .collect::<Vec<_>>(),
        [-2, -1, 0, 1, 0, -1, -2]
    );
}
