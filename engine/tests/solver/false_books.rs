//! Books whose checksum is good and whose scores are not.

use fastrand::Rng;
use fourcast_engine::book::{Book, BookEntry, Contradiction};
use fourcast_engine::bookmaking::Draft;
use fourcast_engine::levels::Level;
use fourcast_engine::notation::Game;
use fourcast_engine::solver::Goal;
use fourcast_engine::{Bounds, Engine, Position, Rules, Score};

use crate::books::{whole, with_books};
use crate::{dropped, quiet, rules};

const EVERY_ENTRY: usize = usize::MAX;

fn book_of(rules: Rules, entries: impl IntoIterator<Item = (Position, BookEntry)>) -> Book {
    let mut draft = Draft::new(rules, 0).unwrap();
    for (position, entry) in entries {
        draft.add(&position, entry).unwrap();
    }
    draft.to_book()
}

fn exactly(score: i8) -> BookEntry {
    BookEntry::new(Bounds::exactly(Score(score)), None)
}

#[test]
fn the_embedded_books_agree() {
    let books = Book::embedded();
    for (place, book) in books.iter().enumerate() {
        assert_eq!(book.check(&books[..place], 2_000), Ok(()), "{book:?}");
    }
}

#[test]
fn a_wrong_score_above_the_last_layer_contradicts_the_book_itself() {
    for rules in [rules(4, 4, 3, true), rules(4, 3, 3, false)] {
        let book = whole(rules, 3);
        assert_eq!(book.check(&[], EVERY_ENTRY), Ok(()));
        for (victim, truth) in book.entries().filter(|(it, _)| it.ply() < 3) {
            let score = truth.bounds.min.0;
            let lie = exactly(if score > 0 { score - 1 } else { score + 1 });
            let others = book.entries().filter(|&(position, _)| position != victim);
            let false_book = book_of(rules, others.chain([(victim, lie)]));
            let found = false_book.check(&[], EVERY_ENTRY).unwrap_err();
            assert_eq!(found.other, None);
        }
    }
}

#[test]
fn a_contradiction_between_books_names_the_other_one() {
    let empty = Position::new(Rules::SMALL);
    let next = dropped(Rules::SMALL, "1");
    let one_entry = |position, score| book_of(Rules::SMALL, [(position, exactly(score))]);
    let unrelated = book_of(Rules::STANDARD, []);
    let draws = one_entry(empty, 0);
    let wins = one_entry(empty, 3);
    let first_move_wins = one_entry(next, -3);
    for (book, other) in [
        (&wins, &draws),
        (&first_move_wins, &draws),
        (&draws, &first_move_wins),
    ] {
        assert_eq!(
            book.check(&[unrelated.clone(), other.clone()], EVERY_ENTRY),
            Err(Contradiction {
                position: Some(empty.into()),
                other: Some(1)
            })
        );
    }
    assert_eq!(wins.check(&[first_move_wins], EVERY_ENTRY), Ok(()));
}

#[test]
fn a_score_that_the_rules_rule_out_is_a_contradiction() {
    let wins_at_once = dropped(Rules::SMALL, "121212");
    let book = book_of(Rules::SMALL, [(wins_at_once, exactly(0))]);
    assert!(book.check(&[], EVERY_ENTRY).is_err());
}

#[test]
fn a_search_that_meets_a_contradiction_ends_and_claims_nothing() {
    let empty = Position::new(Rules::SMALL);
    let entries = [
        (empty, exactly(0)),
        (dropped(Rules::SMALL, "1"), exactly(-3)),
    ];
    let mut searcher = with_books(vec![book_of(Rules::SMALL, entries)]).searcher();
    let (solution, _) = searcher.solve(&empty, Goal::Hint).unwrap();
    assert!(!solution.complete && solution.bounds.outcome().is_none());
}

#[test]
fn no_question_panics_or_hangs_on_random_scores() {
    let mut rng = Rng::with_seed(1);
    for rules in [rules(5, 4, 4, true), rules(4, 3, 3, false)] {
        let truth = whole(rules, 4);
        let highest = Bounds::widest(&Position::new(rules)).max.0;
        for one_in in [1, 2, 10, 40] {
            let mut lie = |(position, _)| {
                let is_kept = rng.u8(..one_in) == 0;
                is_kept.then(|| (position, exactly(rng.i8(-highest..=highest))))
            };
            let solver = with_books(vec![book_of(rules, truth.entries().filter_map(&mut lie))]);
            let mut searcher = solver.searcher();
            let mut engine = Engine::from(solver);
            for ply in (0..=4).cycle().take(20) {
                let position = quiet(rules, ply, &mut rng);
                for weak in [false, true] {
                    let (solution, _) = searcher.solve(&position, Goal::Line { weak }).unwrap();
                    assert!(solution.moves.iter().all(|(_, it)| it.min <= it.max));
                }
                assert!(engine.hint(&position).is_ok());
            }
            let mut game = Game::new(rules);
            while let Ok(cell) = engine.move_at_level(game.position(), Level::Perfect, 1) {
                game.play(cell).unwrap();
            }
            assert!(game.position().is_over());
            engine.review(&game);
        }
    }
}
