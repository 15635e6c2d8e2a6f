//! The benchmarks' own positions.

use fourcast_engine::levels::{Level, choose};
use fourcast_engine::notation::Game;
use fourcast_engine::{Player, Rules};

const MOST_SEEDS: u32 = 100_000;

/// Seeded games of Normal against itself that last to this ply, and in which nobody is then about to win.
pub fn of_normal(rules: Rules, ply: u8) -> impl Iterator<Item = Game> {
    (0..MOST_SEEDS).filter_map(move |seed| {
        let mut game = Game::new(rules);
        while game.position().ply() < ply {
            game.play(choose(game.position(), Level::Normal, seed).ok()?.cell)
                .ok()?;
        }
        let position = game.position();
        let is_quiet = Player::BOTH
            .iter()
            .all(|&player| position.winning_moves(player).is_empty());
        (is_quiet && !position.is_over()).then_some(game)
    })
}
