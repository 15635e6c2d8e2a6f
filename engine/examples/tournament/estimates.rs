//! The estimate of a player's strength from ten games on 7×6, against opponents from 20 to 80.

use fastrand::Rng;
use fourcast_engine::levels::{Strength, StrengthEstimate, estimate_strength};
use fourcast_engine::notation::Game;
use fourcast_engine::{Player, Rules};

use crate::players::{Entrant, level_strengths};
use crate::{Run, print_heading, print_row};

/// The random games that the Monte Carlo player plays out after each of its moves.
const PLAYOUTS: u32 = 30;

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
    all.print(
        "all of those".into(),
        String::new(),
        format!("{:.1}", all.error()),
        format!("{:.0}%", all.held()),
    );

    // The range is meant for players other than the dial.
    let levels = level_strengths()
        .map(|(level, strength)| (level.to_string(), Entrant::Level(level), strength));
    let monte_carlo = Entrant::MonteCarlo { playouts: PLAYOUTS };
    let monte_carlo = (
        "Monte Carlo".to_owned(),
        monte_carlo,
        even_match(monte_carlo, run.sample(100)),
    );
    let mut others = Trials(Vec::new());
    for (name, player, strength) in levels.chain([monte_carlo]) {
        let trials = Trials::of(player, strength, count, &mut rng);
        let error = run.judge(format!("{:.1}", trials.error()), trials.error() <= 12.0);
        trials.print(
            format!("{name}, a match for {strength}"),
            format!("{:.1}", trials.estimate()),
            error,
            format!("{:.0}%", trials.held()),
        );
        others.0.extend(trials.0);
    }
    let held = run.judge(
        format!("{:.0}%", others.held()),
        (70.0..=95.0).contains(&others.held()),
    );
    others.print(
        "all but the dial".into(),
        String::new(),
        format!("{:.1}", others.error()),
        held,
    );
}

/// The setting against which the player takes half the points, found by halving the dial with a match at each step.
fn even_match(player: Entrant, games: u32) -> u8 {
    let mut beaten = Strength::MIN.get();
    let mut unbeaten = Strength::MAX.get();
    while unbeaten - beaten > 1 {
        let middle = beaten.midpoint(unbeaten);
        if player.score(Entrant::Dial(middle), Rules::STANDARD, games) > 50.0 {
            beaten = middle;
        } else {
            unbeaten = middle;
        }
    }
    unbeaten
}
