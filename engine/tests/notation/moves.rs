use fourcast_engine::Rules;
use fourcast_engine::notation::ErrorCode::*;
use fourcast_engine::notation::{Moves, Setup};

use crate::{from_zero, refused, sized, strings};

fn setup(moves: Moves) -> Setup {
    Setup {
        moves: Some(moves),
        ..Setup::default()
    }
}

fn number(text: &str) -> Setup {
    setup(Moves::Number(text.to_owned()))
}

fn items(items: &[&str]) -> Setup {
    setup(Moves::Items(strings(items)))
}

#[track_caller]
fn canonical(setup: &Setup, rules: Rules) -> String {
    setup
        .read(rules)
        .unwrap_or_else(|error| panic!("{setup:?}: {error}"))
        .moves_text()
        .unwrap()
}

#[test]
fn every_spelling_gives_the_same_game() {
    #[rustfmt::skip]
    let texts = [
        "4453", "4 4 5 3", "4,4,5,3", "4, 4, 5, 3,", "4-4-5-3", "4 - 4 - 5 - 3", "4;4;5;3", "4\t4\t5\t3", "4 -> 4 -> 5 -> 3",
        "4–4–5–3", "44 53", "ddec", "D D E C", "d1 d2 e1 c1", "d1d2e1c1", "d1-d2 e1-c1", "d1 4 e 3", "4d2ec",
        "1. d1 d2 2. e1 c1", "1) D1 d2 2) E1? c1!", "1.d1 d2\n2.e1!? c1 3.", "1. 4 4 2. 5 3", "1.4 4 2.5 3",
        "1. d1 2. d2 3. e1 4. c1", "1. d1 1... d2 2. e1 2… c1", "\u{feff} 4453\r\n", "４４５３", "４，４，５，３", "ｄｄｅｃ",
        "4\u{fe0f}\u{20e3}4\u{fe0f}\u{20e3}5\u{20e3}3\u{20e3}", "[4,4,5,3]", "[4 4 5 3]", r#"["d1", "d2", "e1", "c1"]"#,
        "'4453", "\"4453\"", "4453.0", "4,453", "4,4, 5 ,3", "4\n4\n5\n3\n", "4 4 5\n3", "d1,d2; e1,c1",
        "1. 4 4\n2. 5 3", "4-4-5-3-", "|4|4|5|3|", "4,4,5,3,,,", r#""4","4","5","3""#, "- 4\n- 4\n- 5\n- 3",
    ];
    let others = [
        number("4453"),
        number("4453.0"),
        items(&["4", "4", "5", "3"]),
        items(&["D1", " d2 ", "E1?", "c"]),
        items(&["4.0", "４", "5.0", "3.0"]),
    ];
    for setup in texts.map(Setup::of_moves).iter().chain(&others) {
        assert_eq!(canonical(setup, Rules::STANDARD), "4453", "{setup:?}");
    }
}

#[test]
fn empty_moves_are_no_moves() {
    for setup in [
        Setup::default(),
        Setup::of_moves(""),
        Setup::of_moves(" \r\n"),
        Setup::of_moves("[]"),
        items(&[]),
    ] {
        assert_eq!(canonical(&setup, Rules::STANDARD), "");
    }
}

#[test]
fn a_run_of_digits_is_one_column_only_over_nine_wide() {
    assert_eq!(
        canonical(&Setup::of_moves("12 1 12"), sized(12, 6, true)),
        "l1 a1 l2"
    );
    assert_eq!(canonical(&number("12"), sized(12, 6, true)), "l1");
    assert_eq!(canonical(&Setup::of_moves("12"), sized(9, 6, true)), "12");
    assert_eq!(
        canonical(&Setup::of_moves("a12b1"), sized(7, 12, false)),
        "a12 b1"
    );
    refused(
        &Setup::of_moves("4453"),
        sized(10, 6, true),
        OutOfRange,
        &["over 9 wide"],
    );
}

#[test]
fn an_illegal_move_is_named_with_its_ply_and_a_fix() {
    for (text, code, ply, mention) in [
        (
            "4444444",
            ColumnFull,
            7,
            "Move 7 drops into column 4, which is full. Open columns: 1, 2, 3, 5, 6, 7.",
        ),
        ("48", OutOfRange, 2, "from 1 to 7"),
        ("330", OutOfRange, 3, "Columns count from 1"),
        ("dh", OutOfRange, 2, "a to g"),
        ("d0", OutOfRange, 1, "Rows count from 1 to 6"),
        ("d1 d7", OutOfRange, 2, "\"d7\""),
        ("a99999999999999999999", OutOfRange, 1, "Rows"),
        (
            "12121212",
            MoveAfterEnd,
            8,
            "first player won with move 7, a4",
        ),
        ("d1 d3", FloatingDisc, 2, "The free cell in column 4 is d2"),
        ("d1 d1", CellTaken, 2, "d1, which is taken"),
        ("4@5", UnreadableMoves, 2, "\"@5\""),
    ] {
        let error = refused(&Setup::of_moves(text), Rules::STANDARD, code, &[mention]);
        assert_eq!((error.field, error.ply), ("moves", Some(ply)), "{text}");
    }
}

#[test]
fn without_gravity_every_move_is_a_cell() {
    assert_eq!(
        canonical(&Setup::of_moves("D4c3"), Rules::NO_GRAVITY),
        "d4 c3"
    );
    refused(
        &Setup::of_moves("44"),
        Rules::NO_GRAVITY,
        UnreadableMoves,
        &["cell"],
    );
    refused(
        &Setup::of_moves("d4 d"),
        Rules::NO_GRAVITY,
        UnreadableMoves,
        &["Move 2"],
    );
    refused(
        &Setup::of_moves("d4 d4"),
        Rules::NO_GRAVITY,
        CellTaken,
        &["d4"],
    );
}

#[test]
fn text_that_could_be_misread_is_refused() {
    for text in [
        "4.4.5.3",
        "1.2.3.4",
        "4 2.",
        "1.5",
        "1.",
        "1.23E+15",
        "1.23e15",
        "4E+15",
        "(4,1)",
        "[[4,1],[4,2]]",
        "1/2-1/2",
    ] {
        refused(
            &Setup::of_moves(text),
            Rules::STANDARD,
            UnreadableMoves,
            &[],
        );
    }
    for text in ["-1", "4,-1,5", "4 -1", "4--1", "[4,-1]"] {
        let setup = Setup::of_moves(text);
        refused(&setup, Rules::STANDARD, OutOfRange, &["sign"]);
    }
    refused(
        &Setup::of_moves("[44,5]"),
        Rules::STANDARD,
        OutOfRange,
        &["from 1"],
    );
}

#[test]
fn text_with_two_readings_is_refused_with_both() {
    for (text, width, mentions) in [
        ("6,4; 5,4; 6,5", 7, ["pairs", "columns"]),
        ("4 1\r\n4 2\r\n", 7, ["pairs", "columns"]),
        ("1,4,1 2,4,2", 7, ["pairs", "columns"]),
        ("d-1 d-2", 7, ["pairs", "columns"]),
        ("1. 4,1 2. 4,2", 7, ["pairs", "columns"]),
        (r#""4,1","4,2""#, 7, ["pairs", "columns"]),
        ("1.1 2.1", 7, ["pairs", "numbered"]),
        ("D E -D", 7, ["sign", "separator"]),
        ("D E D-", 7, ["sign", "separator"]),
        ("1-0", 7, ["result", "two moves"]),
        ("3-3-4 1-0", 7, ["result", "two moves"]),
        ("3,3,4,0-1", 7, ["result", "two moves"]),
        ("3 3 1-0 4", 7, ["result", "two moves"]),
        ("4,,5", 7, ["missing", "one separator"]),
        ("5aba", 11, ["first column", "10"]),
        ("ba1", 11, ["first column", "10"]),
    ] {
        for setup in [Setup::of_moves(text), from_zero(Setup::of_moves(text))] {
            refused(&setup, sized(width, 6, true), UnreadableMoves, &mentions);
        }
    }
}

#[test]
fn a_result_after_the_last_move_is_no_move() {
    for result in ["1-0", "0-1", "1 – 0", "1/2-1/2", "½-½", "*"] {
        for moves in ["3 3 4 2", "3342", "3, 3, 4, 2,", "1. d1 d2 2. e1 c1 3."] {
            let setup = from_zero(Setup::of_moves(&format!("{moves} {result}\r\n")));
            assert_eq!(canonical(&setup, Rules::STANDARD), "3342", "{setup:?}");
        }
    }
    for (text, moves) in [("3-3-1-0", "3310"), ("1-0-3", "103"), ("3 - 0 - 1", "301")] {
        let setup = from_zero(Setup::of_moves(text));
        assert_eq!(canonical(&setup, Rules::STANDARD), moves);
    }
}

#[test]
fn a_number_that_may_have_been_rounded_is_refused() {
    assert_eq!(
        canonical(&number("123456712345671"), Rules::STANDARD),
        "123456712345671"
    );
    for text in ["1234567123456712", "1.8446744073709552e19", "1e308"] {
        refused(
            &number(text),
            Rules::STANDARD,
            UnreadableMoves,
            &["15 digits", "string"],
        );
    }
    refused(
        &number("1.5"),
        Rules::STANDARD,
        UnreadableMoves,
        &["whole number"],
    );
    refused(&number("0"), Rules::STANDARD, OutOfRange, &["count from 1"]);
}

#[test]
fn each_item_of_an_array_is_one_move() {
    refused(&items(&["44"]), Rules::STANDARD, OutOfRange, &["\"44\""]);
    for item in ["d1 d2", "dd", "", "4.5"] {
        assert_eq!(
            refused(
                &items(&["4", item]),
                Rules::STANDARD,
                UnreadableMoves,
                &["one move"]
            )
            .ply,
            Some(2)
        );
    }
}
