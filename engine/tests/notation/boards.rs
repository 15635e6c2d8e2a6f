use fourcast_engine::notation::ErrorCode::*;
use fourcast_engine::notation::{Grid, Layout, Marks, Moves, Setup, rows};
use fourcast_engine::{Player, Rules, Status};

use crate::{refused, sized, strings};

pub fn text(board: &str) -> Setup {
    Setup {
        board: Some(Grid::Text(board.to_owned())),
        ..Setup::default()
    }
}

/// A 7×6 grid with these rows at its bottom.
pub fn bottom(rows: &[&str]) -> Setup {
    let rows = [&vec!["......."; 6 - rows.len()], rows].concat();
    Setup {
        board: Some(Grid::List(strings(&rows))),
        ..Setup::default()
    }
}

pub fn turn(mark: &str, setup: Setup) -> Setup {
    Setup {
        turn: Some(mark.to_owned()),
        ..setup
    }
}

pub fn empty(mark: &str, setup: Setup) -> Setup {
    Setup {
        empty: Some(mark.to_owned()),
        ..setup
    }
}

pub fn columns(setup: Setup) -> Setup {
    Setup {
        layout: Layout::ColumnsBottomFirst,
        ..setup
    }
}

#[track_caller]
pub fn drawn(setup: &Setup, rules: Rules) -> String {
    rows(
        setup
            .read(rules)
            .unwrap_or_else(|error| panic!("{setup:?}: {error}"))
            .position(),
    )
    .join("/")
}

#[track_caller]
pub fn marks(setup: &Setup) -> [Option<String>; 2] {
    let Marks { first, second } = setup
        .read(Rules::STANDARD)
        .unwrap()
        .marks()
        .unwrap()
        .clone();
    [first, second]
}

#[test]
fn printed_boards_are_read_through_their_decoration() {
    for board in [
        "..../.o../.xx.",
        ".....o...xx.",
        ". . . . . o . . . x x .",
        "\u{feff}\r\n....\r\n\r\n.o..\r\n.xx.\r\n",
        r"....\n.o..\n.xx.",
        "----\n-O--\n-XX-\n=======",
        " 1 2 3 4\n| | | | |\n| |o| | |\n| |x|x| |\n+-+-+-+-+",
        " | | | \n |o| | \n |x|x| ",
        " | | | |\n |o| | |\n |x|x| |",
        "|||\n|o||\n|x|x|",
        "| a | b | c | d |\n|---|---|---|---|\n|   |   |   |   |\n|   | o |   |   |\n|   | x | x |   |",
        "┌─┬─┬─┬─┐\n│ │ │ │ │\n├─┼─┼─┼─┤\n│ │o│ │ │\n│ │x│x│ │\n└─┴─┴─┴─┘\n 0 1 2 3",
        "|    |\n| o  |\n| xx |\n+----+",
        "|         |\n|   o     |\n|   x x   |",
        "| . . . . |\n| . o . . |\n| . x x . |",
        "[ ][ ][ ][ ]\n[ ][o][ ][ ]\n[ ][x][x][ ]",
        "3 . . . .\n2 . o . .\n1 . x x .\n  a b c d",
        "```text\n\t....\n\t.o..\n\t.xx.\n```",
        "A,B,C,D\n,,,\n,o,,\n,x,x,\n",
        ";;;\n;\"o\";;\n;\"x\";\"x\";",
        "\t\t\t\n\to\t\t\n\tx\tx\t\n",
        "0,0,0,0,\n0,-1,0,0,\n0,1,1,0,",
        "[[0,0,0,0],[0,2,0,0],[0,1,1,0]]",
        "[[ 0.  0.  0.  0.]\n [ 0. -1.  0. -0.]\n [ 0.  1.  1.  0.]]",
        "[None, None, None, None]\n[None, 'b', None, None]\n[None, 'r', 'r', None]",
        r#"[null,null,null,null,null,"b",null,null,null,"r","r",null]"#,
        r#"["....", ".o..", ".xx."]"#,
        "0,0,0,0\n0,2,0,0\n0,1,1,0\n,,,\n,,,\n",
        "0,0,0,0;0,2,0,0;0,1,1,0",
        "[0, 0, 0, 0; 0, 2, 0, 0; 0, 1, 1, 0]",
        "0,0,0,0;\r\n0,2,0,0;\r\n0,1,1,0;\r\n",
        "００００\n０２００\n０１１０",
    ] {
        assert_eq!(
            drawn(&text(board), sized(4, 3, true)),
            "..../.o../.xx.",
            "{board}"
        );
    }
}

#[test]
fn a_mark_is_a_grapheme_or_an_emoji_name() {
    for (heading, [first, second, blank]) in [
        (
            "1\u{fe0f}\u{20e3}2\u{fe0f}\u{20e3}3\u{fe0f}\u{20e3}4\u{fe0f}\u{20e3}",
            ["🔴", "🟡", "⚪\u{fe0f}"],
        ),
        ("🇦 🇧 🇨 🇩", ["👩\u{200d}🚀", "👍🏽", "⬛"]),
        (
            ":one::two::three::four:",
            [":red_circle:", ":yellow_circle:", ":white_circle:"],
        ),
        ("", ["<:red:1234>", "<a:gold:99>", ":black_large_square:"]),
        ("", ["+", "-", "0"]),
        ("", ["x", "o", " "]),
    ] {
        let draw = |c| match c {
            'x' => first,
            'o' => second,
            '.' => blank,
            _ => "\n",
        };
        let board = format!(
            "{heading}\n{}",
            "..../.o../.xx.".chars().map(draw).collect::<String>()
        );
        let board = board.trim_start_matches('\n');
        assert_eq!(
            drawn(
                &empty(&blank.replace('\u{fe0f}', ""), text(board)),
                sized(4, 3, true)
            ),
            "..../.o../.xx."
        );
    }
}

#[test]
fn a_column_may_stop_at_its_top_disc() {
    let list = Setup {
        board: Some(Grid::List(strings(&["", "xo", "x", ""]))),
        ..Setup::default()
    };
    for setup in [
        text("/xo/x/"),
        text("\nxo\nx\n\n"),
        text("./-1 1/-1/."),
        text("[[],[1,2],[1],[]]"),
        list,
    ] {
        assert_eq!(drawn(&columns(setup), sized(4, 3, true)), "..../.o../.xx.");
    }
    assert_eq!(
        drawn(&columns(text("/x//")), sized(4, 3, true)),
        "..../..../.x.."
    );
}

#[test]
fn a_line_of_exactly_width_empty_marks_is_a_row() {
    refused(
        &text("..../.o../.xx./----"),
        sized(4, 3, true),
        BoardSize,
        &["4 rows", "dash"],
    );
    assert_eq!(
        drawn(&text("..../.o../.xx./-----"), sized(4, 3, true)),
        "..../.o../.xx."
    );
    assert_eq!(
        drawn(&empty(".", text("..../.o../.xx./----")), sized(4, 3, true)),
        "..../.o../.xx."
    );
    assert_eq!(
        drawn(&text("1 2 3/0 0 0/0 1 0/0 1 2"), sized(3, 3, true)),
        ".../.x./.xo"
    );
}

#[test]
fn counts_then_turn_then_a_line_then_x_decide_who_started() {
    let pair = |first: &str, second: &str| [Some(first.to_owned()), Some(second.to_owned())];
    assert_eq!(marks(&bottom(&["..oxo.."])), pair("o", "x"));
    assert_eq!(marks(&turn("o", bottom(&["..xo..."]))), pair("o", "x"));
    assert_eq!(marks(&turn("y", bottom(&["..RY..."]))), pair("Y", "R"));
    assert_eq!(marks(&turn("2.0", bottom(&["0012000"]))), pair("2", "1"));
    assert_eq!(marks(&bottom(&["ooo....", "xxxx..o"])), pair("o", "x"));
    assert_eq!(marks(&bottom(&["..ox..."])), pair("x", "o"));
    assert_eq!(marks(&turn("Y", bottom(&["...R..."]))), pair("R", "Y"));
    assert_eq!(marks(&bottom(&["...R..."])), [Some("R".to_owned()), None]);
    assert_eq!(marks(&turn("R", bottom(&[]))), [Some("R".to_owned()), None]);
    assert_eq!(marks(&bottom(&[])), [None, None]);
}

#[test]
fn x_moved_first_only_in_the_grid_that_answers_show() {
    let rules = sized(4, 3, true);
    for own in [
        "..../..../.ox.",
        "\u{feff}....\r\n....\r\n.ox. \r\n",
        r#"["....","....",".ox."]"#,
        r#"[[".",".",".","."], [".",".",".","."], [".","o","x","."]]"#,
    ] {
        assert_eq!(drawn(&text(own), rules), "..../..../.ox.", "{own}");
    }
    for other in [
        "..../..../.OX.",
        "----/----/-ox-",
        ". . . ./. . . ./. o x .",
        "|....|/|....|/|.ox.|",
        "..../..../.ox./abcd",
        ".........ox.",
        r#"[".",".",".",".",".",".",".",".",".","o","x","."]"#,
    ] {
        refused(&text(other), rules, TurnAmbiguous, &["`turn`"]);
    }
}

#[test]
fn a_title_a_caption_and_a_fen_are_refused_by_name() {
    for (board, mention) in [
        (
            "Board state:\n0 0 0 0\n0 2 0 0\n0 1 1 0",
            r#""Board state:""#,
        ),
        ("Game\n....\n.o..\n.xx.", r#""Game""#),
        ("....\n.o..\n.xx.\nRed to move", r#""Red to move""#),
        ("4/1y2/1rr1 y 2", "FEN"),
        ("....\n.o..\n.xx.\nwin", r#""win""#),
        ("Report,,,\n,,,\n0,0,0,0\n0,2,0,0\n0,1,1,0", "Report"),
        ("4/4/4", "FEN"),
    ] {
        let error = refused(&text(board), sized(4, 3, true), BoardSize, &[mention]);
        assert!(!error.detail.contains("would fit"), "{error}");
    }
}

#[test]
fn a_suggested_mark_is_whole_and_can_be_sent_back() {
    let long = "<:red_disc:123456789012345678>";
    let joined = "👩\u{200d}🚀";
    let board = text(&format!("..../..../.{long}{joined}."));
    let either = format!("Set `turn` to \"{long}\" or \"{joined}\".");
    refused(&board, sized(4, 3, true), TurnAmbiguous, &[&either]);
    let board = text(&"..../..../.x..".replace('.', long));
    let fix = format!("with `empty` \"{long}\".");
    refused(&board, sized(4, 3, true), DiscCount, &[&fix]);
    let board = turn("z", text("..../.o../.xx."));
    refused(
        &board,
        sized(4, 3, true),
        InvalidValue,
        &[r#"Set it to "o"."#],
    );
}

#[test]
fn no_gravity_is_suggested_only_where_no_layout_fits() {
    let rules = sized(4, 3, true);
    let upside_down = refused(&text(".xo./..../...."), rules, FloatingDisc, &["`layout`"]);
    assert!(!upside_down.detail.contains("gravity"), "{upside_down}");
    refused(
        &text("..../.xo./...."),
        rules,
        FloatingDisc,
        &["with `gravity` false"],
    );
}

#[test]
fn moves_are_played_on_top_of_the_grid() {
    let setup = Setup {
        moves: Some(Moves::Text("3. a 4. a".to_owned())),
        ..bottom(&["xx.....", "oox..xo"])
    };
    let game = setup.read(Rules::STANDARD).unwrap();
    assert_eq!(
        (game.start().ply(), game.position().ply(), game.moves_text()),
        (7, 9, None)
    );
    assert_eq!(format!("{:?}", game.history()), "[a3, a4]");

    let won = bottom(&["ooo....", "xxxx..."]);
    assert_eq!(
        won.read(Rules::STANDARD).unwrap().position().status(),
        Status::Won(Player::First)
    );
    let setup = Setup {
        moves: Some(Moves::Text("4".to_owned())),
        ..won
    };
    assert_eq!(
        refused(&setup, Rules::STANDARD, MoveAfterEnd, &["on the board"]).ply,
        Some(1)
    );
}

#[test]
fn a_grid_that_no_game_reaches_is_refused_by_name() {
    let both = Setup {
        cells: Some(vec![0; 42]),
        ..bottom(&[])
    };
    for (setup, code, field, mention) in [
        (bottom(&["...x...", "o......"]), FloatingDisc, "board", "d2"),
        (
            bottom(&["xx.x..o"]),
            DiscCount,
            "board",
            r#""x" has 3 discs and "o" has 1"#,
        ),
        (
            turn("x", bottom(&["...x..."])),
            DiscCount,
            "turn",
            "just moved",
        ),
        (
            bottom(&["oooo...", "xxxx..."]),
            ImpossibleBoard,
            "board",
            "a1 to d1",
        ),
        (
            turn("x", bottom(&["ooo....", "xxxx..o"])),
            ImpossibleBoard,
            "board",
            "moved last",
        ),
        (
            bottom(&["oooxo..", "xxxxo.x"]),
            ImpossibleBoard,
            "board",
            "before its last move",
        ),
        (
            bottom(&["x.....x", "xo...ox", "xo...ox", "xo.o.ox"]),
            ImpossibleBoard,
            "board",
            "before its last move",
        ),
        (
            bottom(&["0012000"]),
            TurnAmbiguous,
            "turn",
            r#"Set `turn` to "1" or "2""#,
        ),
        (
            bottom(&["..xoz.."]),
            UnreadableBoard,
            "board",
            r#"e1 has a third mark, "z""#,
        ),
        (bottom(&["..x.o"]), BoardSize, "board", "row 6"),
        (
            turn("z", bottom(&["..xo..."])),
            InvalidValue,
            "turn",
            r#""x" or "o""#,
        ),
        (
            turn("x", Setup::of_moves("44")),
            InvalidValue,
            "turn",
            "no board",
        ),
        (both, InvalidValue, "cells", "only one"),
        (
            Setup {
                cells: Some(vec![0; 41]),
                ..Setup::default()
            },
            BoardSize,
            "cells",
            "41 marks",
        ),
    ] {
        assert_eq!(
            refused(&setup, Rules::STANDARD, code, &[mention]).field,
            field,
            "{setup:?}"
        );
    }
}

#[test]
fn a_refusal_names_the_layout_size_or_empty_that_would_fit() {
    let blank = "⚪⚪⚪⚪⚪⚪⚪/".repeat(5);
    let flat = Setup {
        cells: Some(vec![0; 56]),
        ..Setup::default()
    };
    for (setup, code, mention) in [
        (
            text(&format!("..ox...{}", "/.......".repeat(5))),
            FloatingDisc,
            r#"with `layout` "rows_bottom_first""#,
        ),
        (
            text(&format!("xo....{}", "/......".repeat(6))),
            BoardSize,
            r#"with `layout` "columns_bottom_first""#,
        ),
        (
            text("[[],[],[],[1,2,1],[],[],[]]"),
            BoardSize,
            r#"with `layout` "columns_bottom_first""#,
        ),
        (
            text(&"....../".repeat(5)),
            BoardSize,
            r#"`width` 6 and `height` 5 (`rules` "small")"#,
        ),
        (
            text("------/------/------/------/--xo--"),
            BoardSize,
            "`width` 6 and `height` 5",
        ),
        (flat, BoardSize, "with `width` 8 and `height` 7"),
        (
            text(&format!("{blank}⚪⚪🔴🟡⚪⚪⚪")),
            UnreadableBoard,
            r#"with `empty` "⚪""#,
        ),
        (
            text(&format!("{blank}⚪⚪🔴⚪⚪⚪⚪")),
            DiscCount,
            r#"with `empty` "⚪""#,
        ),
        (
            text(&format!("⚪⚪🔴🟡⚪⚪⚪/{blank}")),
            UnreadableBoard,
            r#""rows_bottom_first" and `empty` "⚪""#,
        ),
        (bottom(&["..01..."]), UnreadableBoard, r#"with `empty` ".""#),
    ] {
        refused(&setup, Rules::STANDARD, code, &[mention]);
    }
}

#[test]
fn an_empty_column_or_row_is_never_skipped_to_fit() {
    let nested = Setup {
        board: Some(Grid::Nested(vec![Vec::new(); 8])),
        ..Setup::default()
    };
    for setup in [
        nested,
        text("[[1],[2],[1],[],[2],[1],[2],[1]]"),
        text(r#"["x","o","x","o","x","o","x",""]"#),
    ] {
        refused(&columns(setup), Rules::STANDARD, BoardSize, &["8 columns"]);
    }
    refused(
        &text("\t\t\t\n\tx\t\t\n\to\t\t\n\tx\t\t"),
        sized(4, 3, true),
        BoardSize,
        &["4 rows"],
    );
}

#[test]
fn a_narrower_grid_is_never_stretched_to_fit() {
    for row in [
        "|.|.|.|.|.|",
        "| | | | | |",
        "| | | | | | |",
        "|. . . .|",
        "0,0,0,0,0,0,",
        ",,,,,,,",
    ] {
        refused(&text(&[row; 6].join("\n")), Rules::STANDARD, BoardSize, &[]);
    }
}
