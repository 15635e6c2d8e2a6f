//! The estimate of a player's strength from ten games on 7×6, against opponents from 20 to 80.

use fastrand::Rng;
use fourcast_engine::levels::{StrengthEstimate, estimate_strength};
use fourcast_engine::notation::Game;
use fourcast_engine::{Player, Rules};

use crate::players::{Entrant, level_strengths};
use crate::{Run, print_heading, print_row};

pub fn ten_games(player: Entrant, rng: &mut Rng) -> Vec<(Game, Player)> {
    let game = |side| {
        (
            player.play(
                Entrant::Dial(rng.u8(20..=80)),
                side,
                Rules::STANDARD,
                0,
                rng.u32(..),
            ),
            side,
        )
    };
    Player::BOTH
        .into_iter()
        .cycle()
        .take(10)
        .map(game)
        .collect()
}

/// Estimates, each with the truth.
struct Trials(Vec<(StrengthEstimate, u8)>);

impl Trials {
    fn of(player: Entrant, truth: u8, count: u32, rng: &mut Rng) -> Self {
        Self(
            (0..count)
                .map(|_| {
                    (
                        estimate_strength(&ten_games(player, rng), &mut |_| false),
                        truth,
                    )
                })
                .collect(),
        )
    }

    fn mean(&self, figure: impl Fn(StrengthEstimate, u8) -> u8) -> f64 {
        self.0
            .iter()
            .map(|&(estimate, truth)| f64::from(figure(estimate, truth)))
            .sum::<f64>()
            / self.0.len() as f64
    }

    fn estimate(&self) -> f64 {
        self.mean(|estimate, _| estimate.strength.get())
    }

    fn error(&self) -> f64 {
        self.mean(|estimate, truth| estimate.strength.get().abs_diff(truth))
    }

    fn held(&self) -> f64 {
        self.mean(|estimate, truth| {
            100 * u8::from((estimate.low.get()..=estimate.high.get()).contains(&truth))
        })
    }

    fn print(&self, name: String, estimate: String, error: String, held: String) {
        let width = self.mean(|estimate, _| estimate.high.get() - estimate.low.get());
        print_row([
            name,
            self.0.len().to_string(),
            estimate,
            error,
            format!("{width:.1}"),
            held,
        ]);
    }
}

pub fn report(run: &mut Run) {
    print_heading(&[
        "player",
        "estimates",
        "mean",
        "mean error",
        "width of the range",
        "truth in range",
    ]);
    let mut rng = Rng::with_seed(1);
    let count = run.sample(20);
    let mut all = Trials(Vec::new());
    for strength in (15..=85).step_by(10) {
        let trials = Trials::of(Entrant::Dial(strength), strength, count, &mut rng);
        let error = run.judge(format!("{:.1}", trials.error()), trials.error() <= 8.0);
        trials.print(
            strength.to_string(),
            format!("{:.1}", trials.estimate()),
            error,
            format!("{:.0}%", trials.held()),
        );
        all.0.extend(trials.0);
    }
    let held = run.judge(
        format!("{:.0}%", all.held()),
        (70.0..=90.0).contains(&all.held()),
    );
    all.print(
        "all of those".into(),
        String::new(),
        format!("{:.1}", all.error()),
        held,
    );

    let mut below = 0.0;
    for (level, strength) in level_strengths() {
        let trials = Trials::of(Entrant::Level(level), strength, count, &mut rng);
        let estimate = run.judge(
            format!("{:.1}", trials.estimate()),
            trials.estimate() > below,
        );
        let error = run.judge(format!("{:.1}", trials.error()), trials.error() <= 12.0);
        trials.print(
            format!("{level}, a match for {strength}"),
            estimate,
            error,
            format!("{:.0}%", trials.held()),
        );
        below = trials.estimate();
    }
}
