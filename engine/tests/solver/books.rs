//! Making, storing and consulting books.

use std::collections::HashMap;

use fastrand::Rng;
use fourcast_engine::book::Book;
use fourcast_engine::bookmaking::{BuildError, Draft, layer, most_met_first};
use fourcast_engine::file::Cause;
use fourcast_engine::solver::{Goal, Simd, Solver, SolverOptions};
use fourcast_engine::training::{TrainError, Trainer};
use fourcast_engine::{Position, Rules, Score};

use crate::{dropped, plain, quiet, rules, score, solver};

/// Where a file has its format version.
const VERSION_BYTE: usize = 8;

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

pub fn whole(rules: Rules, ply: u8) -> Book {
    build(rules, ply, &layer(rules, ply).unwrap())
}

pub fn with_books(books: Vec<Book>) -> Solver {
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
        for (position, entry) in book.entries() {
            assert_eq!(entry.bounds.score(), Some(Score(scores[&position])));
        }
    }
}

#[test]
fn a_layer_gives_true_bounds_one_disc_past_it() {
    for rules in [rules(4, 4, 3, true), rules(4, 3, 3, false)] {
        let mut scores = HashMap::new();
        plain::minimax(&Position::new(rules), &mut scores);
        let unaided = solver(Simd::Auto);
        let (mut narrowed, mut settled) = (0, 0);
        for ply in 2..=8 {
            let aided = with_books(vec![whole(rules, ply)]);
            let past_layer = scores
                .iter()
                .filter(|(position, _)| position.ply() == ply + 1 && !position.is_over());
            for (position, &score) in past_layer {
                let [with_book, without] = [&aided, &unaided].map(|solver| {
                    let proof = solver.proof(position, Goal::Position { weak: false });
                    proof.unwrap().solution().bounds
                });
                assert!(
                    (with_book.min..=with_book.max).contains(&Score(score)),
                    "{position:?}"
                );
                narrowed += usize::from(with_book.min > without.min);
                settled += usize::from(with_book.max < without.max);
            }
        }
        assert!(narrowed > 100 && settled > 100, "{narrowed}, {settled}");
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
            0..VERSION_BYTE => Cause::OtherKind,
            VERSION_BYTE => Cause::Version(changed[place]),
            _ => Cause::Checksum,
        };
        assert_eq!(Book::from_bytes(changed).unwrap_err().cause, wanted);
        assert!(Book::from_bytes(bytes[..place].to_vec()).is_err());
    }
}

#[test]
fn files_of_format_versions_one_and_three_open_whole() {
    let rules = rules(5, 4, 3, true);
    let wanted = whole(rules, 3);
    let fixtures: [(u8, &[u8]); 2] = [
        (1, include_bytes!("format-1.book")),
        (3, include_bytes!("format-3.book")),
    ];
    assert_eq!(wanted.as_bytes(), fixtures[1].1);
    for (version, bytes) in fixtures {
        let book = Book::from_bytes(bytes.to_vec()).unwrap();
        assert_eq!(
            (
                bytes[VERSION_BYTE],
                book.rules(),
                book.ply(),
                book.entry_count()
            ),
            (version, rules, 3, wanted.entry_count())
        );
        for (position, entry) in wanted.entries() {
            assert_eq!(book.entry(&position), Some(entry));
        }
    }
}

#[test]
fn a_layer_is_written_densely_and_a_few_positions_are_not() {
    let rules = rules(5, 4, 4, true);
    let positions = layer(rules, 4).unwrap();
    let version = |book: Book| book.as_bytes()[VERSION_BYTE];
    assert_eq!(version(build(rules, 4, &positions)), 3);
    assert_eq!(version(build(rules, 4, &positions[..5])), 2);
}

#[test]
fn a_dense_book_has_a_score_for_just_the_positions_that_it_was_given() {
    // The scores are arbitrary, and differ between neighbours so that a look-up in the wrong slot shows.
    for (rules, ply) in [
        (rules(4, 3, 4, true), 9),
        (Rules::LARGE, 5),
        (Rules::STANDARD, 6),
    ] {
        let mut rng = Rng::with_seed(3);
        let mut draft = Draft::new(rules, ply).unwrap();
        let mut given = HashMap::new();
        for position in (0..=ply).flat_map(|ply| layer(rules, ply).unwrap()) {
            let score = (rng.u8(..4) > 0).then(|| Score(rng.i8(-6..=6)));
            score.inspect(|&score| draft.insert(&position, score).unwrap());
            given.insert(position.canonical().0, score);
        }
        let book = draft.to_book();
        assert_eq!(book.as_bytes()[VERSION_BYTE], 3);
        for (position, &score) in &given {
            assert_eq!(book.score(position), score, "{position:?}");
            assert_eq!(book.score(&position.mirrored()), score, "{position:?}");
        }
        assert_eq!(book.entries().count(), given.values().flatten().count());
        for (position, entry) in book.entries() {
            assert_eq!(entry.bounds.score(), given[&position.canonical().0]);
        }
        assert_eq!(book.score(&quiet(rules, ply + 1, &mut rng)), None);
    }
}

#[test]
fn a_long_layer_starts_with_what_games_need() {
    let solver = with_books(Book::embedded());
    let mut positions = layer(Rules::STANDARD, 6).unwrap();
    positions.reverse();
    let ordered = most_met_first(&solver, &positions, 10);
    let central = dropped(Rules::STANDARD, "444444");
    let place = ordered.iter().position(|&&it| it == central).unwrap();
    assert_eq!(positions.last(), Some(&central));
    assert!(place < positions.len() * 3 / 4, "{place}");
    assert_eq!(ordered.len(), positions.len());
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow with debug assertions")]
fn a_sample_of_each_embedded_book_agrees_with_the_search() {
    let mut searcher = solver(Simd::Auto).searcher();
    let books = Book::embedded();
    // A packaged crate may have 10 MB, and the sources and networks need some of that.
    let bytes: usize = books.iter().map(|book| book.as_bytes().len()).sum();
    assert!(bytes <= 8_500_000, "{bytes}");
    for book in books {
        assert_eq!(
            Book::from_bytes(book.as_bytes().to_vec()).as_ref(),
            Ok(&book)
        );
        let exact = book
            .sample(60, 1)
            .into_iter()
            .filter(|(_, it)| it.bounds.score().is_some());
        for (position, entry) in exact.take(30) {
            assert_eq!(
                score(&mut searcher, &position),
                entry.bounds.min,
                "{position:?}"
            );
        }
    }
}

#[test]
fn standard_needs_no_search_through_eleven_discs() {
    let solver = with_books(Book::embedded());
    let mut rng = Rng::with_seed(2);
    let solve = |position: &Position| {
        solver
            .proof(position, Goal::Moves { weak: false })
            .unwrap()
            .solution()
    };
    for ply in (0..=11).cycle().take(12_000) {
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

#[test]
fn a_variant_is_refused_by_cause() {
    for rules in [
        Rules::CYLINDER,
        Rules::MISERE,
        Rules::FIVE_IN_A_ROW,
        Rules::POP_OUT,
    ] {
        assert_eq!(Draft::new(rules, 2).unwrap_err(), BuildError::Variant);
        assert!(matches!(Trainer::new(rules, 1), Err(TrainError::Variant)));
    }
}
