//! What must hold of any input. An input starts with four bytes that choose the rules and options, and goes on as text.

use fourcast_engine::notation::{Base, Game, Grid, Setup, rows};
use fourcast_engine::{Rules, Status};

/// The rules, a byte of options and the text. A header of `760` and any digit is Standard, so seeds can be plain text.
pub fn split(data: &[u8]) -> Option<(Rules, u8, &str)> {
    let ([width, height, kind, options], text) = data.split_first_chunk()?;
    let rules = Rules::new(
        width % 16,
        height % 16,
        3 + (kind % 8 + 1) % 6,
        kind & 8 == 0,
    )
    .ok()?;
    Some((rules, options % 48, str::from_utf8(text).ok()?))
}

/// A refusal is short and printable. A game is legal, and is read back from what an answer would show of it.
pub fn check(setup: &Setup, rules: Rules) {
    for base in [Base::One, Base::Zero] {
        match setup.read_with(rules, base) {
            Ok(game) => check_game(&game, rules),
            Err(error) => assert!(
                error.detail.len() < 1800 && !error.detail.contains(char::is_control),
                "{error:?}"
            ),
        }
    }
}

fn check_game(game: &Game, rules: Rules) {
    let position = game.position();
    let own = position
        .discs()
        .filter(|&(_, player)| player == position.mover())
        .count();
    assert_eq!(
        own,
        usize::from(position.ply() / 2),
        "the players did not take turns"
    );
    assert_ne!(
        position.status(),
        Status::Won(position.mover()),
        "the winner did not move last"
    );

    let drawn = Setup {
        board: Some(Grid::List(rows(position))),
        ..Setup::default()
    };
    assert_eq!(drawn.read(rules).as_ref().map(Game::position), Ok(position));
    if let Some(text) = game.moves_text() {
        assert_eq!(
            Setup::of_moves(&text)
                .read_with(rules, game.base())
                .as_ref(),
            Ok(game)
        );
    }
}
