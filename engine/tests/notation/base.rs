//! Columns that count from 0.

use fastrand::Rng;
use fourcast_engine::Rules;
use fourcast_engine::notation::ErrorCode::*;
use fourcast_engine::notation::{Base, Moves, Setup, rows};

use crate::boards::text;
use crate::properties::random_game;
use crate::{from_zero, refused, sized};

#[test]
fn numbers_shift_and_names_do_not() {
    for moves in [
        "3340",
        "3 3 4 0",
        "[3,3,4,0]",
        "ddea",
        "d1 3 e1 0",
        "1. 3 3 2. 4 0",
        "tensor([3, 3, 4, 0])",
    ] {
        let game = from_zero(Setup::of_moves(moves))
            .read(Rules::STANDARD)
            .unwrap();
        assert_eq!(
            format!("{:?}", game.history()),
            "[d1, d2, e1, a1]",
            "{moves}"
        );
        assert_eq!(game.moves_text().unwrap(), "3340");
        assert_eq!(game.with_base(Base::One).moves_text().unwrap(), "4451");
    }
}

#[test]
fn a_game_is_read_back_from_its_columns_and_its_own_text() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..500 {
        let game = random_game(&mut rng).with_base(Base::Zero);
        let rules = game.position().rules();
        assert_eq!(
            from_zero(Setup::of_moves(&game.moves_text().unwrap()))
                .read(rules)
                .as_ref(),
            Ok(&game)
        );
        if rules.gravity() {
            let columns = game
                .history()
                .iter()
                .map(|cell| (cell.column() - 1).to_string())
                .collect();
            let setup = Setup {
                moves: Some(Moves::Items(columns)),
                ..Setup::default()
            };
            assert_eq!(from_zero(setup).read(rules), Ok(game));
        }
    }
}

#[test]
fn messages_count_from_the_base() {
    for (moves, width, code, mention) in [
        (
            "0000000",
            7,
            ColumnFull,
            "column 0, which is full. Open columns: 1, 2, 3, 4, 5, 6.",
        ),
        (
            "7",
            7,
            OutOfRange,
            "from 0 to 6, or a to g. If yours count from 1, leave out `base`.",
        ),
        ("3 -1", 7, OutOfRange, "sign"),
        ("d0", 7, OutOfRange, "Rows count from 1 to 6"),
        ("d2", 7, FloatingDisc, "The free cell in column 3 is d1"),
        ("03", 12, OutOfRange, "split the moves"),
        ("255", 12, OutOfRange, "from 0 to 11"),
    ] {
        let error = from_zero(Setup::of_moves(moves))
            .read(sized(width, 6, true))
            .unwrap_err();
        assert!(
            error.code == code && error.detail.contains(mention),
            "{moves}: {error}"
        );
    }
    refused(
        &Setup::of_moves("330"),
        Rules::STANDARD,
        OutOfRange,
        &["set `base` to 0"],
    );
}

#[test]
fn printed_row_numbers_may_count_from_the_base_or_as_names_do() {
    for board in [
        "3 ....\n2 ....\n1 .o..\n0 .xx.\n  0123",
        "4 ....\n3 ....\n2 .o..\n1 .xx.\n  abcd",
    ] {
        let game = from_zero(text(board)).read(sized(4, 4, true)).unwrap();
        assert_eq!(rows(game.position()).join("/"), "..../..../.o../.xx.");
    }
}

#[test]
fn the_other_base_is_suggested_only_if_the_moves_are_a_game_under_it() {
    for setup in [Setup::of_moves("307"), from_zero(Setup::of_moves("370"))] {
        let error = refused(&setup, Rules::STANDARD, OutOfRange, &[]);
        assert!(!error.detail.contains("base"), "{error}");
    }
}
