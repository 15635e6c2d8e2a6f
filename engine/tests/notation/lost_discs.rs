//! No reading drops a disc, and nor does any fix that a refusal suggests.

use fastrand::Rng;
use fourcast_engine::notation::ErrorCode::*;
use fourcast_engine::notation::{Game, Grid, Layout, Moves, Setup};
use fourcast_engine::{Position, Rules};

use crate::boards::{bottom, columns, drawn, empty, text};
use crate::properties::{lines, random_game};
use crate::{refused, sized};

/// Both players' marks and the empty one. Many have a player whose mark usually means an empty cell.
const MARKS: [[&str; 3]; 14] = [
    ["0", "1", "."],
    ["1", "0", "."],
    ["0", "1", "null"],
    ["0", "1", "_"],
    ["0", "1", "-"],
    ["X", "0", "."],
    ["+", "-", "."],
    ["-", "+", "0"],
    ["1", "2", "0"],
    ["1", "-1", "0"],
    ["x", "o", "b"],
    ["🔴", "🟡", "⚪"],
    ["0", "1", "-1"],
    ["0", "1", "2"],
];

/// Mostly an opening, where the counts give no warning of a lost disc.
fn random_position(rng: &mut Rng) -> Position {
    let game = random_game(rng);
    let plies = if rng.u8(..4) == 0 {
        usize::MAX
    } else {
        rng.usize(..6)
    };
    game.turns()
        .nth(plies)
        .map_or(*game.position(), |(position, _)| position)
}

/// The position as a program might keep it, with no `empty`, and often with no `turn` or the wrong `layout`.
fn careless_spelling(position: &Position, rng: &mut Rng) -> Setup {
    // On a crowded board the last two can spell another legal game, in which 0 is empty, and no reader could tell.
    let is_crowded = position.ply() > position.rules().area() / 3;
    let marks = *rng
        .choice(&MARKS[..MARKS.len() - if is_crowded { 2 } else { 0 }])
        .unwrap();
    let as_stacks = position.rules().gravity() && rng.bool();
    let layout = if as_stacks {
        Layout::ColumnsBottomFirst
    } else {
        rng.choice(Layout::ALL).unwrap()
    };
    let mut lines = lines(position, layout, marks);
    if as_stacks {
        lines
            .iter_mut()
            .for_each(|stack| stack.retain(|mark| mark != marks[2]));
    }
    let texts: Vec<String> = lines.iter().map(|line| line.join(" ")).collect();
    let board = match rng.u8(..4) {
        0 => Grid::Text(format!("{lines:?}")),
        1 => Grid::Text(texts.join("/")),
        2 => Grid::List(texts),
        _ => Grid::Nested(lines),
    };
    let layout = if rng.u8(..4) == 0 {
        rng.choice(Layout::ALL).unwrap()
    } else {
        layout
    };
    let turn = rng
        .bool()
        .then(|| marks[position.mover() as usize].to_owned());
    Setup {
        board: Some(board),
        layout,
        turn,
        ..Setup::default()
    }
}

/// Reads the setup again with each fix that its refusal names.
fn with_each_fix(setup: &Setup, rules: Rules, detail: &str) -> Vec<Game> {
    let Some((_, fixes)) = detail.split_once("It would fit with ") else {
        return Vec::new();
    };
    let apply = |fix: &str| {
        let value = |field: &str| {
            let (_, rest) = fix.split_once(&format!("`{field}` "))?;
            rest.strip_prefix('"').map_or_else(
                || rest.split([' ', '.']).next(),
                |rest| rest.split('"').next(),
            )
        };
        let number =
            |field, sent| value(field).map_or(sent, |number: &str| number.parse().unwrap());
        let width = number("width", rules.width());
        let height = number("height", rules.height());
        let rules = Rules::new(
            width,
            height,
            number("connect", rules.connect()),
            rules.gravity() && value("gravity").is_none(),
        )
        .unwrap();
        let mut setup = Setup {
            layout: Layout::ALL
                .into_iter()
                .find(|it| Some(it.name()) == value("layout"))
                .unwrap_or(setup.layout),
            empty: value("empty").map(str::to_owned),
            ..setup.clone()
        };
        if fix.contains("a `turn`") {
            let ask = setup.read(rules).unwrap_err().detail;
            setup.turn = ask.split('"').nth(1).map(str::to_owned);
        }
        setup
            .read(rules)
            .unwrap_or_else(|error| panic!("{setup:?} with {fix}: {error}"))
    };
    fixes
        .split(" or with ")
        .flat_map(|fixes| fixes.split(", "))
        .map(apply)
        .collect()
}

#[test]
fn no_accepted_grid_or_suggested_fix_has_fewer_discs_than_were_written() {
    let mut rng = Rng::with_seed(6);
    let mut accepted = 0;
    let mut fixed = 0;
    for _ in 0..3000 {
        let position = random_position(&mut rng);
        let rules = position.rules();
        let setup = careless_spelling(&position, &mut rng);
        let result = setup.read(rules);
        let games = result.clone().map_or_else(
            |error| with_each_fix(&setup, rules, &error.detail),
            |game| vec![game],
        );
        for game in &games {
            assert!(
                game.position().ply() >= position.ply(),
                "{rules:?} {setup:?}: {result:?}"
            );
        }
        *if result.is_ok() {
            &mut accepted
        } else {
            &mut fixed
        } += games.len();
    }
    assert!(
        accepted > 250 && fixed > 1000,
        "{accepted} were accepted and {fixed} fixed"
    );
}

#[test]
fn a_zero_that_may_be_a_disc_is_refused_under_every_layout_and_read_with_empty() {
    let stacks = text("[[],[],[0],[1],[0],[],[]]");
    for layout in Layout::ALL {
        for setup in [
            stacks.clone(),
            bottom(&["..010.."]),
            bottom(&["0......", "0.....0"]),
        ] {
            let detail = Setup { layout, ..setup }
                .read(Rules::STANDARD)
                .unwrap_err()
                .detail;
            assert!(
                detail.contains("`empty`") || layout.name().starts_with("columns"),
                "{layout}: {detail}"
            );
        }
    }
    refused(
        &stacks,
        Rules::STANDARD,
        BoardSize,
        &[r#"`layout` "columns_bottom_first" and `empty` ".""#],
    );
    refused(
        &columns(stacks.clone()),
        Rules::STANDARD,
        UnreadableBoard,
        &[r#"It would fit with `empty` "."."#],
    );
    assert!(drawn(&empty(".", columns(stacks)), Rules::STANDARD).ends_with("/..xox.."));
    refused(
        &columns(text("[[0],[1],[0]]")),
        sized(3, 4, true),
        UnreadableBoard,
        &["`empty`"],
    );
    refused(
        &bottom(&["..+-..."]),
        Rules::STANDARD,
        UnreadableBoard,
        &[r#""-", which may be a disc"#],
    );
}

#[test]
fn a_zero_that_cannot_be_a_disc_is_empty() {
    for board in ["[[0,0,0],[1,0,0],[0,0,0],[0,0,0]]", "[[0],[1],[0],[0]]"] {
        assert_eq!(
            drawn(&columns(text(board)), sized(4, 3, true)),
            "..../..../.x.."
        );
    }
    assert_eq!(
        drawn(&columns(text("[[0],[1,2,0],[1],[]]")), sized(4, 3, true)),
        "..../.o../.xx."
    );
}

#[test]
fn a_row_of_discs_is_never_skipped_as_a_frame() {
    refused(
        &empty(".", text("..../..../.+../+-+-")),
        sized(4, 3, true),
        BoardSize,
        &["4 rows"],
    );
}

#[test]
fn no_fix_is_suggested_that_would_be_refused_or_would_empty_a_disc() {
    let full_column = Setup {
        moves: Some(Moves::Text("bb".to_owned())),
        ..text(".xx./.o../....")
    };
    for setup in [
        columns(text("[[1],[1],[],[]]")),
        text("...../...../xxx.."),
        full_column,
    ] {
        let detail = setup.read(sized(4, 3, true)).unwrap_err().detail;
        assert!(!detail.contains("would fit"), "{detail}");
    }
}
