//! A game that is written in another program's form is read as that game or refused, and never read as another.

use fastrand::Rng;
use fourcast_engine::notation::{Base, Game, Grid, Layout, Setup, rows};
use fourcast_engine::{Cell, Rules};

use crate::properties::lines;
use crate::sized;

const SEPARATORS: [&str; 9] = [" ", ",", ";", "|", "-", "\t", "\n", " -> ", "\r\n"];
const GAMES: usize = 3000;

/// A game of a few moves, since a misreading of a long one would break a rule sooner or later.
fn short_game(rules: Rules, rng: &mut Rng) -> Game {
    let base = rng.choice([Base::Zero, Base::One]).unwrap();
    let mut game = Game::new(rules).with_base(base);
    for _ in 0..rng.u8(2..=6) {
        let cell = rng.choice(game.position().legal_moves()).unwrap();
        game.play(cell).unwrap();
    }
    game
}

fn any_short_game(rng: &mut Rng) -> Game {
    short_game(sized(rng.u8(4..=15), rng.u8(4..=15), true), rng)
}

fn column_number(game: &Game, cell: Cell) -> String {
    game.base().number(cell.column()).to_string()
}

fn column_letter(cell: Cell) -> String {
    cell.to_string()[..1].to_uppercase()
}

/// Whether the text was accepted. It panics if it was accepted as another game.
#[track_caller]
fn is_read_as(text: &str, game: &Game) -> bool {
    let setup = Setup {
        base: game.base(),
        ..Setup::of_moves(text)
    };
    let read = setup.read(game.start().rules());
    read.inspect(|read| assert_eq!(read.history(), game.history(), "{setup:?}"))
        .is_ok()
}

#[test]
fn cells_as_pairs_or_triples_are_never_read_as_columns() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..GAMES {
        let game = any_short_game(&mut rng);
        let within = rng
            .choice([" ", ",", ", ", ";", "-", "\t", ":", "/", "."])
            .unwrap();
        let between = rng.choice(SEPARATORS).unwrap();
        // With one kind of separator the text is a list of columns, which is Fourcast's own form.
        if within == between || within == ", " && between == "," {
            continue;
        }
        let form = rng.u8(..5);
        let (open, close) = rng
            .choice([("", ""), ("", ""), ("(", ")"), ("[", "]")])
            .unwrap();
        let write = |(ply, &cell): (usize, &Cell)| {
            let column = column_number(&game, cell);
            let row = game.base().number(cell.row()).to_string();
            let parts = match form {
                0 => vec![column, row],
                1 => vec![row, column],
                2 => vec![column_letter(cell), row],
                3 => vec![(ply % 2 + 1).to_string(), column, row],
                _ => vec![(ply + 1).to_string(), column, row],
            };
            format!("{open}{}{close}", parts.join(within))
        };
        let cells: Vec<String> = game.history().iter().enumerate().map(write).collect();
        is_read_as(&cells.join(between), &game);
    }
}

#[test]
fn a_sign_is_never_read_as_a_separator() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..GAMES {
        let game = any_short_game(&mut rng);
        let signed = rng.usize(..game.history().len());
        let form = rng.u8(..3);
        let write = |(ply, &cell): (usize, &Cell)| {
            let sign = if ply == signed { "-" } else { "" };
            match form {
                0 => format!("{sign}{}", column_number(&game, cell)),
                1 => format!("{sign}{}", column_letter(cell)),
                _ => format!("{sign}{cell}"),
            }
        };
        let moves: Vec<String> = game.history().iter().enumerate().map(write).collect();
        let text = moves.join(rng.choice(SEPARATORS).unwrap());
        assert!(!is_read_as(&text, &game), "{text:?}");
    }
}

#[test]
fn a_result_is_never_played() {
    let mut rng = Rng::with_seed(9);
    let mut accepted = 0;
    for _ in 0..GAMES {
        let game = any_short_game(&mut rng);
        let columns = game
            .history()
            .iter()
            .map(|&cell| column_number(&game, cell));
        let moves = Vec::from_iter(columns).join(rng.choice(SEPARATORS).unwrap());
        let result = rng.choice(["1-0", "0-1", "1/2-1/2", "½-½", "*"]).unwrap();
        let gap = rng.choice([" ", "\n", "\t", ", ", ","]).unwrap();
        accepted += usize::from(is_read_as(&format!("{moves}{gap}{result}"), &game));
    }
    assert!(accepted > GAMES / 2, "only {accepted} were accepted");
}

#[test]
fn letters_for_the_columns_from_ten_are_never_read_as_the_first_columns() {
    let mut rng = Rng::with_seed(10);
    for _ in 0..GAMES {
        let game = short_game(sized(rng.u8(11..=15), 6, true), &mut rng);
        let digit = |cell: &Cell| format!("{:x}", game.base().number(cell.column()));
        let run: String = game.history().iter().map(digit).collect();
        // Letters alone, a lone number and the names of cells are Fourcast's own forms.
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let is_cells =
            run.starts_with(is_letter) && run.split(is_letter).skip(1).all(|row| !row.is_empty());
        if run.contains(is_letter) && !run.chars().all(is_letter) && !is_cells {
            assert!(!is_read_as(&run, &game), "{run}");
        }
    }
}

#[test]
fn a_grid_in_which_o_started_is_never_read_with_x_first() {
    let mut rng = Rng::with_seed(11);
    for _ in 0..GAMES {
        let position = *any_short_game(&mut rng).position();
        let marks = [
            ["o", "x", "."],
            ["O", "X", "."],
            ["o", "x", "-"],
            ["O", "X", "_"],
        ];
        let marks = rng.choice(marks).unwrap();
        let between = rng.choice(["", " ", ",", "|"]).unwrap();
        let lines = lines(&position, Layout::RowsTopFirst, marks);
        let texts: Vec<String> = lines.iter().map(|line| line.join(between)).collect();
        let has_own_marks = marks == ["o", "x", "."];
        let board = match rng.u8(..4) {
            0 => Grid::List(lines.concat()),
            1 => Grid::Text(texts.join(between)),
            _ if has_own_marks && between.is_empty() => continue,
            2 => Grid::List(texts),
            _ => Grid::Text(texts.join("\n")),
        };
        let setup = Setup {
            board: Some(board),
            ..Setup::default()
        };
        if let Ok(game) = setup.read(position.rules()) {
            assert_eq!(rows(game.position()), rows(&position), "{setup:?}");
        }
    }
}
