//! Each setting of the strength dial against a lower one, and the dial against the levels.

use std::ops::RangeInclusive;

use fourcast_engine::Rules;
use fourcast_engine::levels::Level;

use crate::players::Entrant::{self, Dial};
use crate::players::level_strengths;
use crate::{Run, plot, print_heading, print_row};

const STEP_OF_10: RangeInclusive<f64> = 58.0..=85.0;
const ANY: RangeInclusive<f64> = 0.0..=100.0;

fn nine_by_seven() -> Rules {
    Rules::new(9, 7, 4, true).expect("the rules are valid")
}

/// Strong settings think for longer, so they play fewer games.
fn games(run: &Run, strength: u8) -> u32 {
    run.sample(match strength {
        ..=60 => 2000,
        61..=75 => 1000,
        76..=85 => 400,
        _ => 200,
    })
}

fn judged(run: &mut Run, score: f64, target: RangeInclusive<f64>) -> String {
    run.judge(format!("{score:.1}%"), target.contains(&score))
}

/// The difference in Elo that a percentage of the points stands for.
fn elo(score: f64) -> f64 {
    let score = score.clamp(0.1, 99.9);
    400.0 * (score / (100.0 - score)).log10()
}

/// Steps of 10 on Standard and Large. Those between the multiples of 10 add up to the ratings.
pub fn report_steps(run: &mut Run) {
    print_heading(&[
        "strength",
        "against",
        "games",
        "Standard",
        "Large",
        "Elo on Standard",
        "Elo on Large",
    ]);
    let boards = [Rules::STANDARD, Rules::LARGE];
    let mut ratings: Vec<(u8, [f64; 2])> = Vec::new();
    for strength in [1, 10, 11].into_iter().chain((15..=100).step_by(5)) {
        let (weaker, name, target) = match strength {
            1 => (Entrant::Random, "random play".to_owned(), 0.0..=70.0),
            10 => (Dial(1), "1".to_owned(), ANY),
            _ => (Dial(strength - 10), (strength - 10).to_string(), STEP_OF_10),
        };
        let games = games(run, strength);
        let scores = boards.map(|rules| Dial(strength).score(weaker, rules, games));
        let mut shown = [const { String::new() }; 2];
        if strength == 1 || strength % 10 == 0 {
            let below = ratings.last().map_or([0.0; 2], |&(_, ratings)| ratings);
            let own = [0, 1].map(|board| below[board] + elo(scores[board]));
            shown = own.map(|rating| format!("{rating:.0}"));
            ratings.push((strength, own));
        }
        let scores = scores.map(|score| judged(run, score, target.clone()));
        print_row(
            [strength.to_string(), name, games.to_string()]
                .into_iter()
                .chain(scores)
                .chain(shown),
        );
    }
    if let Some(path) = &run.plot {
        std::fs::write(path, plot::svg(&ratings)).expect("the plot can be written");
    }
}

/// Steps of 20 on other boards.
pub fn report_boards(run: &mut Run) {
    print_heading(&["strength", "against", "games", "Small", "No gravity", "9×7"]);
    let steps = [(20, 1), (40, 20), (60, 40), (80, 60), (100, 80)];
    let steps =
        steps.map(|(strength, weaker)| (strength, Dial(weaker), weaker.to_string(), 50.0..=100.0));
    for (strength, weaker, name, target) in
        [(1, Entrant::Random, "random play".to_owned(), 0.0..=70.0)]
            .into_iter()
            .chain(steps)
    {
        let games = games(run, strength).div_ceil(4) * 2;
        let scores = [Rules::SMALL, Rules::NO_GRAVITY, nine_by_seven()].map(|rules| {
            judged(
                run,
                Dial(strength).score(weaker, rules, games),
                target.clone(),
            )
        });
        print_row(
            [strength.to_string(), name, games.to_string()]
                .into_iter()
                .chain(scores),
        );
    }
}

/// Each level against its match on the dial, and Hard against the top.
pub fn report_levels(run: &mut Run) {
    print_heading(&["strength", "against", "games", "Standard", "Large", "9×7"]);
    let even =
        level_strengths().map(|(level, strength)| (strength, level, [44.0..=56.0, ANY, ANY]));
    for (strength, level, targets) in even.chain([(100, Level::Hard, [const { 80.0..=100.0 }; 3])])
    {
        let games = games(run, strength);
        let scores = [Rules::STANDARD, Rules::LARGE, nine_by_seven()]
            .into_iter()
            .zip(targets)
            .map(|(rules, target)| {
                judged(
                    run,
                    Dial(strength).score(Entrant::Level(level), rules, games),
                    target,
                )
            });
        print_row(
            [strength.to_string(), level.to_string(), games.to_string()]
                .into_iter()
                .chain(scores),
        );
    }
}
