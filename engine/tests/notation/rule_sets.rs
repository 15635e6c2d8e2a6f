//! Games and grids with pops, blocked cells, filled sides, a joined edge and misère.

use fourcast_engine::notation::ErrorCode::*;
use fourcast_engine::notation::{Game, Setup};
use fourcast_engine::{Player, Position, Rules, Status, Variations};

use crate::boards::{bottom, columns, drawn, text, turn};
use crate::{from_zero, refused, sized};

fn pop_out(moves: &str) -> Game {
    Setup::of_moves(moves).read(Rules::POP_OUT).unwrap()
}

#[track_caller]
fn position(setup: &Setup, rules: Rules) -> Position {
    *setup.read(rules).unwrap().position()
}

/// A 4×3 board with these cells blocked.
fn blocked(names: &[&str]) -> Rules {
    let variations = Variations {
        blocked: names.iter().map(|name| name.parse().unwrap()).collect(),
        ..Variations::default()
    };
    sized(4, 3, true).varied(&variations).unwrap()
}

#[test]
fn a_pop_is_a_column_or_a_cell_after_a_p() {
    for moves in [
        "4453p5",
        "4 4 5 3 P5",
        "ddecpe",
        "d1 d2 e1 c1 pe1",
        "[4,4,5,3,'p5']",
    ] {
        assert_eq!(pop_out(moves).moves_text().unwrap(), "4453p5", "{moves}");
    }
    assert_eq!(pop_out("45p43").to_string(), "d1 e1 pd1 c1");
    let game = from_zero(Setup::of_moves("01p0"))
        .read(Rules::POP_OUT)
        .unwrap();
    assert_eq!(game.to_string(), "a1 b1 pa1");
    assert_eq!(game.moves_text().unwrap(), "01p0");
}

#[test]
fn a_pop_is_never_taken_for_a_drop_nor_a_drop_for_a_pop() {
    for (moves, code, mention) in [
        (
            "4p4",
            CellTaken,
            "the first player's. The second player has no disc",
        ),
        (
            "45p3",
            CellTaken,
            "which is empty. Columns that the first player can pop: 4.",
        ),
        ("d1 e1 d1", CellTaken, "d1, which is taken"),
        ("45pd2", OutOfRange, "row 1"),
        ("45p8", OutOfRange, "from 1 to 7"),
        ("D E -D", UnreadableMoves, r#"pop as "p4""#),
        ("45p", UnreadableMoves, "not a move"),
        ("4444444", ColumnFull, "Open columns: 1, 2, 3, 5, 6, 7."),
    ] {
        refused(&Setup::of_moves(moves), Rules::POP_OUT, code, &[mention]);
    }
    refused(
        &Setup::of_moves("45p4"),
        Rules::STANDARD,
        UnreadableMoves,
        &["`pop_out`"],
    );
}

#[test]
fn a_draw_may_be_claimed_from_the_third_time_and_on_a_full_board() {
    let claims = ["12p1p2", "12p1p212p1", "12p1p212p1p2", "12p1p212p1p23"]
        .map(|moves| pop_out(moves).can_claim_draw());
    assert_eq!(claims, [false, false, true, false]);

    let full = turn("x", text("xxoo/ooxx/xxoo"));
    let plain = sized(4, 3, true);
    let with_pops = plain.varied(&Rules::POP_OUT.variations()).unwrap();
    assert!(full.read(with_pops).unwrap().can_claim_draw());
    assert!(!full.read(plain).unwrap().can_claim_draw());
}

#[test]
fn pop_out_ends_at_the_200th_ply() {
    let longest = "12p1p2".repeat(50);
    let game = pop_out(&longest);
    assert_eq!(game.position().status(), Status::Draw);
    assert!(!game.can_claim_draw());
    let longer = Setup::of_moves(&(longest + "1"));
    assert_eq!(
        refused(&longer, Rules::POP_OUT, MoveAfterEnd, &[]).ply,
        Some(201)
    );
}

#[test]
fn a_pop_out_grid_needs_turn_and_may_have_any_counts() {
    let grid = bottom(&["xx.x..o"]);
    refused(&grid, Rules::POP_OUT, TurnAmbiguous, &[r#""x" or "o""#]);
    assert!(drawn(&turn("x", grid.clone()), Rules::POP_OUT).ends_with("xx.x..o"));
    assert!(drawn(&turn("o", grid), Rules::POP_OUT).ends_with("oo.o..x"));
    let odd = turn("x", bottom(&["xx.x..."]));
    assert_eq!(position(&odd, Rules::POP_OUT).mover(), Player::Second);
}

#[test]
fn the_lines_of_a_pop_out_grid_come_from_its_last_move() {
    let both = turn("o", bottom(&["xxxx...", "oooo..x"]));
    assert_eq!(
        position(&both, Rules::POP_OUT).status(),
        Status::Won(Player::First)
    );
    let apart = turn("o", bottom(&["x.....o"; 4]));
    refused(
        &apart,
        Rules::POP_OUT,
        ImpossibleBoard,
        &["before its last move"],
    );
    // Taken for a player, the mark of the empty cells would have many lines.
    let unknown_empty = turn("x", text(&format!("{}bbbxbbb", "bbbbbbb/".repeat(5))));
    refused(
        &unknown_empty,
        Rules::POP_OUT,
        ImpossibleBoard,
        &[r#"`empty` "b""#],
    );
}

#[test]
fn a_disc_falls_through_a_blocked_cell() {
    let rules = blocked(&["b2", "c1"]);
    assert_eq!(drawn(&Setup::of_moves("223"), rules), ".o../.#x./.x#.");
    refused(
        &Setup::of_moves("c1"),
        rules,
        CellTaken,
        &["blocked", "is c2"],
    );
    refused(&Setup::of_moves("222"), rules, ColumnFull, &["1, 3, 4"]);
    refused(&text(".x../.#../..#."), rules, FloatingDisc, &["b3", "b1"]);
}

#[test]
fn a_blocked_cell_may_have_any_mark() {
    let rules = blocked(&["b2", "c1"]);
    for grid in [
        ".o../.#x./.x#.",
        ".o../..x./.x..",
        "0200/0910/0190",
        ".o../.xx./.xo.",
    ] {
        assert_eq!(drawn(&text(grid), rules), ".o../.#x./.x#.", "{grid}");
    }
    assert_eq!(drawn(&columns(text("/x#o/#x/")), rules), ".o../.#x./.x#.");
    refused(
        &columns(text("//x/")),
        rules,
        UnreadableBoard,
        &["rests on it"],
    );
}

#[test]
fn a_grid_with_other_blocked_cells_than_the_rules_names_them() {
    for rules in [blocked(&[]), blocked(&["b2"])] {
        let fix = r#"It would fit with `blocked` "b2 c1"."#;
        refused(&text(".o../.#x./.x#."), rules, UnreadableBoard, &[fix]);
    }
}

#[test]
fn filled_sides_are_in_a_grid_and_not_in_the_moves() {
    let rules = sized(5, 3, true)
        .varied(&Rules::FIVE_IN_A_ROW.variations())
        .unwrap();
    let game = Setup::of_moves("33").read(rules).unwrap();
    assert_eq!(game.moves_text().unwrap(), "33");
    assert_eq!(game.position().ply(), 8);
    // The sides show who started, so equal counts need no `turn`.
    for grid in [
        "x...o/o.o.x/x.x.o",
        "o...x/x.x.o/o.o.x",
        "20001/10102/20201",
    ] {
        assert_eq!(position(&text(grid), rules), *game.position(), "{grid}");
    }
    for (setup, code, mention) in [
        (text("...../...../..x.."), ImpossibleBoard, "a1"),
        (text("x...x/o...o/x...o"), ImpossibleBoard, "e2"),
        (text("x...o/o...x/x.o.o"), DiscCount, "cannot have fewer"),
        (
            turn("o", text("x...o/o...x/x...o")),
            DiscCount,
            "Leave out `turn`",
        ),
    ] {
        refused(&setup, rules, code, &[mention]);
    }
}

#[test]
fn a_line_across_the_joined_edge_ends_the_game() {
    let across = bottom(&["oo...o.", "xx...xx"]);
    assert_eq!(
        position(&across, Rules::STANDARD).status(),
        Status::InProgress
    );
    assert_eq!(
        position(&across, Rules::CYLINDER).status(),
        Status::Won(Player::First)
    );
    let both = bottom(&["oo...oo", "xx...xx"]);
    refused(&both, Rules::CYLINDER, ImpossibleBoard, &["f1 to b1"]);
}

#[test]
fn in_misere_the_player_with_the_line_moved_last_and_lost() {
    let lost = bottom(&["ooo....", "xxxx..."]);
    assert_eq!(
        position(&lost, Rules::MISERE).status(),
        Status::Won(Player::Second)
    );
    let played_on = turn("x", bottom(&["ooo....", "xxxx..o"]));
    refused(&played_on, Rules::MISERE, ImpossibleBoard, &["moved last"]);
}
