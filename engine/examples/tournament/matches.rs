//! Each level against the one below it.

use std::collections::HashSet;

use fourcast_engine::levels::Level;
use fourcast_engine::{Cell, Player, Position, Preset, Status};

use crate::players::{Referee, level_move, play};
use crate::{PLAIN_PRESETS, Run, print_heading, print_row, variants};

/// A match from the stronger player's side.
#[derive(Default)]
struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    wins_as_first: u32,
    different_games: usize,
}

impl Tally {
    fn of(
        preset: Preset,
        games: u32,
        mut stronger: impl FnMut(&Position, u32) -> Cell,
        weaker: Option<Level>,
    ) -> Self {
        let mut tally = Self::default();
        let mut seen = HashSet::new();
        for seed in 0..games {
            let side = Player::BOTH[seed as usize % 2];
            let game = play(preset.rules(), |position| match position.mover() == side {
                true => stronger(position, seed),
                false => level_move(position, weaker, seed),
            });
            let status = game.position().status();
            tally.wins_as_first += u32::from(side == Player::First && status == Status::Won(side));
            match status {
                Status::Won(winner) if winner == side => tally.wins += 1,
                Status::Won(_) => tally.losses += 1,
                _ => tally.draws += 1,
            }
            seen.insert(game);
        }
        Self {
            different_games: seen.len(),
            ..tally
        }
    }

    /// The share of the points, judged against a target that No gravity has only to exceed.
    fn judged(&self, run: &mut Run, preset: Preset, target: f64) -> String {
        let Self {
            wins,
            draws,
            losses,
            ..
        } = *self;
        let score = 50.0 * f64::from(2 * wins + draws) / f64::from(wins + draws + losses);
        let is_met = if preset == Preset::NoGravity {
            score > 50.0
        } else {
            score >= target
        };
        run.judge(format!("{score:.1}% (+{wins} ={draws} −{losses})"), is_met)
    }
}

pub fn report_levels(run: &mut Run) {
    print_heading(&[&["match"][..], &PLAIN_PRESETS.map(Preset::name)].concat());
    for (level, weaker, games) in [
        (Level::Easy, None, 2000),
        (Level::Normal, Some(Level::Easy), 2000),
        (Level::Hard, Some(Level::Normal), 200),
    ] {
        let scores = PLAIN_PRESETS.map(|preset| {
            let stronger = |position: &Position, seed| level_move(position, Some(level), seed);
            Tally::of(preset, run.sample(games), stronger, weaker).judged(run, preset, 75.0)
        });
        print_row(
            [format!(
                "{level} against {}",
                weaker.map_or("random play", Level::name)
            )]
            .into_iter()
            .chain(scores),
        );
    }
}

pub fn report_perfect(run: &mut Run, presets: &[Preset]) {
    print_heading(&[
        "perfect against hard",
        "score",
        "wins when it starts",
        "moves fully proven",
        "different games",
    ]);
    for &preset in presets {
        let games = run.sample(100);
        let mut referee = Referee::new();
        let mut moves = 0;
        let mut proven = 0;
        let perfect = |position: &Position, seed| {
            let (cell, is_proven) = referee.perfect_move(position, seed);
            moves += 1;
            proven += u32::from(is_proven);
            cell
        };
        let tally = Tally::of(preset, games, perfect, Some(Level::Hard));
        let target = match preset {
            _ if !preset.rules().is_plain() => variants::TARGET,
            Preset::Small => 65.0,
            _ => 75.0,
        };
        let is_forced_win = matches!(
            preset,
            Preset::Standard | Preset::NoGravity | Preset::PopOut
        );
        let as_first = format!("{} of {}", tally.wins_as_first, games / 2);
        print_row([
            preset.name().to_owned(),
            tally.judged(run, preset, target),
            run.judge(as_first, !is_forced_win || tally.wins_as_first == games / 2),
            format!("{:.0}%", 100.0 * f64::from(proven) / f64::from(moves)),
            run.judge(
                format!("{} of {games}", tally.different_games),
                tally.different_games > 2 || games == 2,
            ),
        ]);
    }
}
