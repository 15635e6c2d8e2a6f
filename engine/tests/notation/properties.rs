use fastrand::Rng;
use fourcast_engine::notation::{Game, Grid, Layout, Moves, Setup, rows};
use fourcast_engine::{Cell, Player, Position, Rules, Status, Variations};

fn plain_rules(rng: &mut Rng) -> Rules {
    let width = rng.u8(Rules::SIDES);
    let height = rng.u8(Rules::SIDES);
    let connect = rng.u8(3..=width.max(height).min(8));
    Rules::new(width, height, connect, rng.bool()).unwrap()
}

/// Any rule set, with any variations that go together.
pub fn varied_rules(rng: &mut Rng) -> Rules {
    loop {
        let rules = plain_rules(rng);
        let blocked_cells = if rng.u8(..3) == 0 {
            rng.usize(1..=4)
        } else {
            0
        };
        let mut cells: Vec<Cell> = rules.cells().collect();
        rng.shuffle(&mut cells);
        let variations = Variations {
            wrap: rng.u8(..3) == 0,
            misere: rng.u8(..3) == 0,
            blocked: cells[..blocked_cells].to_vec(),
            filled_sides: rng.u8(..3) == 0,
            pop_out: rng.bool(),
        };
        if let Ok(rules) = rules.varied(&variations) {
            return rules;
        }
    }
}

/// A game under plain rules.
pub fn random_game(rng: &mut Rng) -> Game {
    random_game_of(plain_rules(rng), rng)
}

fn varied_game(rng: &mut Rng) -> Game {
    random_game_of(varied_rules(rng), rng)
}

/// Many games, each several times in a row, since a new rule set costs more than reading does.
fn repeated_games(rng: &mut Rng) -> Vec<Game> {
    (0..400).flat_map(|_| vec![varied_game(rng); 8]).collect()
}

fn random_game_of(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    for _ in 0..rng.u8(..=rules.length()) {
        let Some(cell) = rng.choice(game.position().legal_moves()) else {
            break;
        };
        game.play(cell).unwrap();
    }
    game
}

/// What a grid can show of a position. After pops it cannot show the ply, nor so the draw at the last one.
fn shown(position: &Position) -> (Vec<String>, Player, Option<Player>) {
    let winner = match position.status() {
        Status::Won(winner) => Some(winner),
        _ => None,
    };
    (rows(position), position.mover(), winner)
}

pub fn lines(position: &Position, layout: Layout, marks: [&str; 3]) -> Vec<Vec<String>> {
    let width = position.rules().width();
    let height = position.rules().height();
    let mark = |column, row| {
        marks[position
            .at(Cell::new(column, row))
            .map_or(2, |player| player as usize)]
        .to_owned()
    };
    let row = |row| (1..=width).map(|column| mark(column, row)).collect();
    match layout {
        Layout::RowsTopFirst => (1..=height).rev().map(row).collect(),
        Layout::RowsBottomFirst => (1..=height).map(row).collect(),
        Layout::ColumnsBottomFirst => (1..=width)
            .map(|c| (1..=height).map(|r| mark(c, r)).collect())
            .collect(),
        Layout::ColumnsTopFirst => (1..=width)
            .map(|c| (1..=height).rev().map(|r| mark(c, r)).collect())
            .collect(),
    }
}

/// The position as a grid, in a random layout, set of marks and form.
fn random_spelling(position: &Position, rng: &mut Rng) -> Setup {
    let (marks, names_empty, needs_separator) = *rng
        .choice(&[
            (["x", "o", "."], false, false),
            (["O", "X", "-"], false, false),
            (["2", "1", "0"], false, false),
            (["1", "2", "0"], false, false),
            (["a", "b", "_"], false, false),
            (["1", "-1", "0"], false, true),
            (["red", "yellow", "null"], false, true),
            (["0", "1", "-1"], true, true),
            (["🔴", "🟡", "⚪\u{fe0f}"], true, false),
            ([":a:", ":b_2:", ":c:"], true, false),
        ])
        .unwrap();
    let layout = rng.choice(Layout::ALL).unwrap();
    let lines = lines(position, layout, marks);
    let between = rng
        .choice(&["", " ", ",", ", ", "|", " | ", "\t"][usize::from(needs_separator)..])
        .unwrap();
    let texts: Vec<String> = lines.iter().map(|line| line.join(between)).collect();
    let board = match rng.u8(..6) {
        0 => Grid::List(lines.concat()),
        1 => Grid::Nested(lines),
        2 => Grid::List(texts),
        3 => Grid::Text(texts.join(between)),
        4 => Grid::Text(format!("{lines:?}").replace("\\u{fe0f}", "")),
        _ => Grid::Text(texts.join(rng.choice(["\n", "\r\n", "/"]).unwrap())),
    };
    let turn = Some(marks[position.mover() as usize].to_owned());
    let empty = names_empty.then(|| marks[2].to_owned());
    Setup {
        board: Some(board),
        layout,
        turn,
        empty,
        ..Setup::default()
    }
}

#[test]
fn a_game_is_read_back_from_its_own_moves_and_rows() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..400 {
        let game = varied_game(&mut rng);
        let position = game.position();
        let rules = position.rules();
        for text in [game.moves_text().unwrap(), game.to_string()] {
            assert_eq!(Setup::of_moves(&text).read(rules).as_ref(), Ok(&game));
        }
        let mover = ["x", "o"][position.mover() as usize];
        let setup = Setup {
            board: Some(Grid::List(rows(position))),
            turn: rules.pop_out().then(|| mover.to_owned()),
            ..Setup::default()
        };
        let read = setup.read(rules).map(|game| shown(game.position()));
        assert_eq!(read, Ok(shown(position)), "{rules}: {game}");
    }
}

#[test]
fn every_spelling_of_a_grid_gives_its_position() {
    let mut rng = Rng::with_seed(2);
    for game in repeated_games(&mut rng) {
        let position = *game.position();
        let rules = position.rules();
        let setup = random_spelling(&position, &mut rng);
        let read = setup.read(rules).map(|game| shown(game.position()));
        assert_eq!(read, Ok(shown(&position)), "{rules}: {setup:?}");
    }
}

#[test]
fn lines_of_another_size_are_never_read() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..2000 {
        let position = *random_game(&mut rng).position();
        let setup = Setup {
            layout: Layout::RowsTopFirst,
            ..random_spelling(&position, &mut rng)
        };
        let rules = position.rules();
        let change = rng.choice([-2, -1, 1, 2]).unwrap();
        let width = rules.width();
        let height = rules.height();
        let sides = [
            (width.saturating_add_signed(change), height),
            (width, height.saturating_add_signed(change)),
        ];
        for other in sides
            .into_iter()
            .flat_map(|(width, height)| Rules::new(width, height, 3, false))
        {
            assert!(setup.read(other).is_err(), "{other:?} {setup:?}");
        }
    }
}

fn assert_short_answer(setup: &Setup, rules: Rules) {
    if let Err(error) = setup.read(rules) {
        assert!(
            error.detail.len() < 1500 && !error.detail.contains(char::is_control),
            "{error:?}"
        );
    }
}

#[test]
fn damaged_input_never_panics_and_gets_a_short_message() {
    let junk: Vec<char> =
        "0123456789abdpxo#*.-_|,;:/[]()<>'\"+! \t\r\n\0é４🔴🇦\u{200d}\u{20e3}\u{fe0f}…"
            .chars()
            .collect();
    let mut rng = Rng::with_seed(4);
    for game in repeated_games(&mut rng) {
        let rules = game.position().rules();
        let mut setup = random_spelling(game.position(), &mut rng);
        let mut damage = |text: &mut String| {
            let mut characters: Vec<char> = text.chars().collect();
            for _ in 0..rng.u8(..4) {
                let start = rng.usize(..=characters.len());
                let end = characters.len().min(start + rng.usize(..3));
                characters.splice(start..end, rng.choice(&junk).copied());
            }
            *text = characters.into_iter().collect();
        };
        match setup.board.as_mut().unwrap() {
            Grid::Text(text) => damage(text),
            Grid::List(items) => items.iter_mut().take(3).for_each(&mut damage),
            Grid::Nested(lines) => lines[0].iter_mut().for_each(&mut damage),
        }
        assert_short_answer(&setup, rules);
        let mut moves = game.moves_text().unwrap();
        damage(&mut moves);
        assert_short_answer(&Setup::of_moves(&moves), rules);
    }
}

#[test]
fn a_megabyte_of_junk_is_refused_in_few_words() {
    for piece in [
        "4",
        "a",
        "1. ",
        "[",
        "x|",
        ":",
        "🔴\u{200d}",
        "\u{301}",
        "\0",
        "./",
    ] {
        let text = piece.repeat((1 << 20) / piece.len());
        let board = |grid| Setup {
            board: Some(grid),
            ..Setup::default()
        };
        for setup in [
            Setup::of_moves(&text),
            Setup {
                moves: Some(Moves::Items(vec![text.clone()])),
                ..Setup::default()
            },
            board(Grid::Text(text.clone())),
            board(Grid::List(vec![piece.to_owned(); 100_000])),
            board(Grid::Nested(vec![Vec::new(); 100_000])),
            Setup {
                turn: Some(text.clone()),
                ..board(Grid::Text(".".repeat(42)))
            },
            Setup {
                empty: Some(text.clone()),
                ..board(Grid::Text(".".repeat(42)))
            },
        ] {
            assert!(setup.read(Rules::STANDARD).unwrap_err().detail.len() < 1000);
        }
    }
}
