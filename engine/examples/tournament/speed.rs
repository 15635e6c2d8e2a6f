//! How long a move, the chances and an estimate take, from the smallest preset to the largest boards.

use std::hint::black_box;
use std::time::Instant;

use fastrand::Rng;
use fourcast_engine::levels::{Level, chances, estimate_strength};
use fourcast_engine::{Position, Rules};

use crate::estimates::ten_games;
use crate::players::{Entrant, positions};
use crate::{Run, print_heading, print_row};

const BOARDS: [(u8, u8, u8, bool); 9] = [
    (6, 5, 4, true),
    (7, 6, 4, true),
    (8, 7, 4, true),
    (7, 6, 4, false),
    (15, 15, 4, true),
    (15, 15, 8, true),
    (15, 15, 4, false),
    (15, 15, 5, false),
    (15, 15, 8, false),
];

/// A column of a table: its title, its limit in milliseconds, and the work on one position.
type Task<'a> = (&'a str, f64, &'a dyn Fn(&Position));

/// The time in milliseconds. The work is the same on each try, so the quicker of two leaves out the machine's hiccups.
fn time(work: impl Fn()) -> f64 {
    let once = || {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    1000.0 * once().min(once()).as_secs_f64()
}

fn mean_and_longest(run: &mut Run, times: &[f64], limit: f64) -> String {
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let longest = times.iter().copied().fold(0.0, f64::max);
    let digits = if limit > 1.0 { 1 } else { 3 };
    run.judge(
        format!("{mean:.digits$}, {longest:.digits$}"),
        longest <= limit,
    )
}

fn report(run: &mut Run, tasks: [Task; 3]) {
    print_heading(&[&["ms: mean, longest"][..], &tasks.map(|(title, ..)| title)].concat());
    for (width, height, connect, gravity) in BOARDS {
        let rules = Rules::new(width, height, connect, gravity).expect("the rules are valid");
        let sample: Vec<Position> = positions(rules)
            .step_by(5)
            .take(run.sample(100) as usize)
            .collect();
        let figures = tasks.map(|(_, limit, work)| {
            let times: Vec<f64> = sample
                .iter()
                .map(|position| time(|| work(position)))
                .collect();
            mean_and_longest(run, &times, limit)
        });
        let title = format!(
            "{width}×{height}, connect {connect}{}",
            if gravity { "" } else { ", no gravity" }
        );
        print_row([title].into_iter().chain(figures));
    }
}

fn moving(player: Entrant) -> impl Fn(&Position) {
    move |position| _ = black_box(player.choose(position, position.ply().into()))
}

pub fn report_levels(run: &mut Run) {
    let [easy, normal, hard] = [Level::Easy, Level::Normal, Level::Hard]
        .map(Entrant::Level)
        .map(moving);
    report(
        run,
        [
            ("easy", 0.5, &easy),
            ("normal", 0.5, &normal),
            ("hard", 50.0, &hard),
        ],
    );
}

pub fn report_dial(run: &mut Run) {
    let [middle, top] = [50, 100].map(Entrant::Dial).map(moving);
    let bar = |position: &Position| _ = black_box(chances(position));
    report(
        run,
        [
            ("strength 50", 1.0, &middle),
            ("strength 100", 50.0, &top),
            ("chances", 1.0, &bar),
        ],
    );

    print_heading(&["ms: mean, longest", "estimate from ten games on 7×6"]);
    let mut rng = Rng::with_seed(1);
    for strength in [20, 50, 80] {
        let trials: Vec<_> = (0..run.sample(4))
            .map(|_| ten_games(Entrant::Dial(strength), &mut rng))
            .collect();
        let times: Vec<f64> = trials
            .iter()
            .map(|games| time(|| _ = black_box(estimate_strength(games, &mut |_| false))))
            .collect();
        print_row([
            format!("of strength {strength}"),
            mean_and_longest(run, &times, 1000.0),
        ]);
    }
}
