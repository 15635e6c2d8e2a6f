//! What must hold of any input. An input starts with five bytes that choose the rules and options, and goes on as text.

use fourcast_engine::notation::{Base, Game, Grid, Setup, rows};
use fourcast_engine::{Cell, Rules, Variations};

/// No refusal is longer, in bytes.
const LONGEST_MESSAGE: usize = 4000;

/// The rules, a byte of options and the text. A header of `7600` and any digit is Standard, so seeds can be plain text.
pub fn split(data: &[u8]) -> Option<(Rules, u8, &str)> {
    let (&[width, height, kind, variations, options], text) = data.split_first_chunk()?;
    let connect = 3 + (kind % 8 + 1) % 6;
    let gravity = kind & 8 == 0;
    let plain = Rules::new(width % 16, height % 16, connect, gravity).ok()?;
    let rules = plain.varied(&variations_of(variations)).ok()?;
    Some((rules, options % 48, str::from_utf8(text).ok()?))
}

/// A variation for each bit in which the byte differs from the digit 0.
fn variations_of(byte: u8) -> Variations {
    let has = |bit: usize| (byte ^ b'0') >> bit & 1 == 1;
    let blockable = [
        Cell::new(2, 1),
        Cell::new(2, 2),
        Cell::new(3, 3),
        Cell::new(1, 2),
    ];
    let blocked = (4..).zip(blockable).filter(|&(bit, _)| has(bit));
    Variations {
        pop_out: has(0),
        wrap: has(1),
        misere: has(2),
        filled_sides: has(3),
        blocked: blocked.map(|(_, cell)| cell).collect(),
    }
}

/// A refusal is short and printable. A game is legal, and is read back from what an answer would show of it.
pub fn check(setup: &Setup, rules: Rules) {
    for base in [Base::One, Base::Zero] {
        let setup = Setup {
            base,
            ..setup.clone()
        };
        match setup.read(rules) {
            Ok(game) => check_game(&game, rules),
            Err(error) => {
                assert!(error.detail.len() < LONGEST_MESSAGE, "{error:?}");
                assert!(!error.detail.contains(char::is_control), "{error:?}");
            }
        }
    }
}

fn check_game(game: &Game, rules: Rules) {
    let position = game.position();
    let mover = position.mover();
    if rules.discs_stay() {
        let own = position.discs().filter(|&(_, player)| player == mover);
        let turns = usize::from(position.ply() / 2);
        assert_eq!(own.count(), turns, "the players did not take turns");
        assert!(!position.has_line(mover), "the game went on after a line");
    }

    let grid = Setup {
        board: Some(Grid::List(rows(position))),
        turn: rules
            .pop_out()
            .then(|| ["x", "o"][mover as usize].to_owned()),
        ..Setup::default()
    };
    let read = grid.read(rules).expect("an answer's board is read");
    assert!(read.position().repeats(position), "the discs differ");
    assert_eq!(read.position().mover(), mover);

    if let Some(text) = game.moves_text() {
        let moves = Setup {
            base: game.base(),
            ..Setup::of_moves(&text)
        };
        assert_eq!(moves.read(rules).as_ref(), Ok(game));
    }
}
