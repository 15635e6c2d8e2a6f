//! How long each level takes over a move, from the smallest preset to the largest boards.

use std::time::{Duration, Instant};

use fourcast_engine::levels::Level;
use fourcast_engine::{Position, Rules};

use crate::players::{level_move, positions};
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
/// Each level with its limit in milliseconds.
const LIMITS: [(Level, f64); 3] = [(Level::Easy, 0.5), (Level::Normal, 0.5), (Level::Hard, 50.0)];

/// The time of a move. The work is the same on each try, so the quicker of two leaves out the machine's hiccups.
fn time(position: &Position, level: Level) -> Duration {
    let once = || {
        let start = Instant::now();
        std::hint::black_box(level_move(position, Some(level), 0));
        start.elapsed()
    };
    once().min(once())
}

pub fn report(run: &mut Run) {
    print_heading(&[&["ms a move: mean, longest"][..], &LIMITS.map(|(level, _)| level.name())].concat());
    for (width, height, connect, gravity) in BOARDS {
        let rules = Rules::new(width, height, connect, gravity).expect("the rules are valid");
        let sample: Vec<Position> = positions(rules).step_by(5).take(run.sample(100) as usize).collect();
        let figures = LIMITS.map(|(level, limit)| {
            let times: Vec<f64> = sample.iter().map(|position| 1000.0 * time(position, level).as_secs_f64()).collect();
            let (mean, longest) =
                (times.iter().sum::<f64>() / times.len() as f64, times.into_iter().fold(0.0, f64::max));
            let digits = if level == Level::Hard { 1 } else { 3 };
            run.judge(format!("{mean:.digits$}, {longest:.digits$}"), longest <= limit)
        });
        let title = format!("{width}×{height}, connect {connect}{}", if gravity { "" } else { ", no gravity" });
        print_row([title].into_iter().chain(figures));
    }
}
