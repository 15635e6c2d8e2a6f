//! The chances in every position of games between players of strength 50, against how those games ended.

use fourcast_engine::levels::chances;
use fourcast_engine::{Player, Preset, Status};

use crate::players::Entrant;
use crate::variants::VARIANTS;
use crate::{Run, print_heading, print_row};

const RESULTS: [(&str, Status); 3] = [
    ("first", Status::Won(Player::First)),
    ("draw", Status::Draw),
    ("second", Status::Won(Player::Second)),
];
const TENTHS: [&str; 10] = [
    "0–10%", "10–20", "20–30", "30–40", "40–50", "50–60", "60–70", "70–80", "80–90", "90–100",
];
/// A tenth that fewer games pass through shows mostly luck, and is left out.
const FEWEST_GAMES: u32 = 100;
/// How far a result may come more or less often than was said, in points.
const WIDEST_GAP: f64 = 7.0;

/// The positions in which the chance of one result lay in one tenth.
#[derive(Clone, Copy, Default)]
struct Tenth {
    positions: u32,
    games: u32,
    last_game: Option<u32>,
    /// How often the result came, less the sum of the chances.
    surplus: f64,
}

/// What was said in the games under one preset, and what came of it.
struct Record {
    /// For each of the [`RESULTS`].
    tenths: [[Tenth; 10]; 3],
    /// How far each move shifted the first player's points.
    steps: Vec<u16>,
}

impl Record {
    fn of(preset: Preset, games: u32) -> Self {
        let player = Entrant::Dial(50);
        let mut tenths = [[Tenth::default(); 10]; 3];
        let mut steps = Vec::new();
        for seed in 0..games {
            let game = player.play(player, Player::First, preset.rules(), 0, seed);
            let bar: Vec<_> = game
                .turns()
                .map(|(position, _)| chances(&position))
                .collect();
            steps.extend(bar.windows(2).map(|pair| {
                pair[0]
                    .points(Player::First)
                    .abs_diff(pair[1].points(Player::First))
            }));
            for said in bar {
                let parts = [
                    said.win(Player::First),
                    said.draw(),
                    said.win(Player::Second),
                ];
                for ((tenths, part), (_, result)) in tenths.iter_mut().zip(parts).zip(RESULTS) {
                    let tenth = &mut tenths[usize::from(part / 100).min(9)];
                    tenth.positions += 1;
                    tenth.games += u32::from(tenth.last_game.replace(seed) != Some(seed));
                    tenth.surplus +=
                        f64::from(game.position().status() == result) - f64::from(part) / 1000.0;
                }
            }
        }
        Self { tenths, steps }
    }
}

pub fn report(run: &mut Run) {
    print_heading(&[&["seen less said, in points"][..], &TENTHS].concat());
    let mut swings = Vec::new();
    for preset in [Preset::Standard, Preset::Large] {
        let Record { tenths, mut steps } = Record::of(preset, run.sample(5000));
        for (tenths, (name, _)) in tenths.into_iter().zip(RESULTS) {
            let gaps =
                tenths.map(
                    |tenth| match 100.0 * tenth.surplus / f64::from(tenth.positions) {
                        _ if tenth.games < FEWEST_GAMES => String::new(),
                        gap => run.judge(
                            format!("{gap:+.1}").replace('-', "−"),
                            gap.abs() <= WIDEST_GAP,
                        ),
                    },
                );
            print_row(
                [format!("{}, {name}", preset.name())]
                    .into_iter()
                    .chain(gaps),
            );
        }
        steps.sort_unstable();
        swings.push((
            preset,
            [50, 75, 90].map(|percent| f64::from(steps[steps.len() * percent / 100]) / 20.0),
        ));
    }
    print_heading(&[
        "points that one disc moves the bar",
        "median",
        "75th percentile",
        "90th percentile",
    ]);
    for (preset, swings) in swings {
        print_row(
            [preset.name().to_owned()]
                .into_iter()
                .chain(swings.map(|swing| format!("{swing:.1}"))),
        );
    }
}

/// For each result, the gap between seen and said in the tenth of an average position.
pub fn report_variants(run: &mut Run) {
    print_heading(&[&["mean gap, in points"][..], &RESULTS.map(|(name, _)| name)].concat());
    for preset in VARIANTS {
        let record = Record::of(preset, run.sample(5000));
        let gaps = record.tenths.map(|tenths| {
            let total: f64 = tenths.iter().map(|tenth| tenth.surplus.abs()).sum();
            let positions: u32 = tenths.iter().map(|tenth| tenth.positions).sum();
            let gap = 100.0 * total / f64::from(positions);
            run.judge(format!("{gap:.1}"), gap <= WIDEST_GAP)
        });
        print_row([preset.name().to_owned()].into_iter().chain(gaps));
    }
}
