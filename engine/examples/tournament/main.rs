//! Measures the computer levels against their targets, and prints the tables of docs/levels.md.
//!
//! `cargo run --release -p fourcast-engine --example tournament -- [--scale PERCENT] [PART]...`
//!
//! Everything but the times follows from fixed seeds. Each part stands alone, so a long run can be taken in pieces. The
//! exit status is 1 if a target is missed.

mod foresight;
mod habits;
mod matches;
mod players;
mod speed;

use std::process::ExitCode;

use fourcast_engine::Preset;
use players::Referee;

const USAGE: &str = "usage: tournament [--scale PERCENT] [habits|foresight|matches|speed|perfect|perfect:PRESET]...";

/// How much of the full sample to take, and whether every target so far was met.
struct Run {
    percent: u32,
    missed: bool,
}

impl Run {
    /// The size of a sample, which is even so that both players start equally often.
    fn sample(&self, full: u32) -> u32 {
        (full * self.percent).div_ceil(200) * 2
    }

    /// A figure for a table, marked if it misses its target.
    fn judge(&mut self, figure: String, is_met: bool) -> String {
        self.missed |= !is_met;
        if is_met { figure } else { format!("{figure} MISSED") }
    }
}

fn print_heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

fn print_row(cells: impl IntoIterator<Item = String>) {
    println!("| {} |", cells.into_iter().collect::<Vec<_>>().join(" | "));
}

fn main() -> ExitCode {
    let mut parts: Vec<String> = std::env::args().skip(1).collect();
    let mut run = Run { percent: 100, missed: false };
    if parts.first().is_some_and(|flag| flag == "--scale") {
        let Some(percent @ 1..=10_000) = parts.get(1).and_then(|text| text.parse().ok()) else { return usage() };
        run.percent = percent;
        parts.drain(..2);
    }
    if parts.is_empty() {
        parts = ["habits", "foresight", "matches", "speed", "perfect"].map(String::from).into();
    }
    for part in parts {
        let preset = Preset::ALL.into_iter().find(|preset| part.strip_prefix("perfect:") == Some(preset.name()));
        match (part.as_str(), preset) {
            ("habits", _) => habits::report(&mut run),
            ("foresight", _) => foresight::report(&mut run, &mut Referee::new()),
            ("matches", _) => matches::report_levels(&mut run),
            ("speed", _) => speed::report(&mut run),
            ("perfect", _) => matches::report_perfect(&mut run, &Preset::ALL),
            (_, Some(preset)) => matches::report_perfect(&mut run, &[preset]),
            _ => return usage(),
        }
    }
    ExitCode::from(u8::from(run.missed))
}

fn usage() -> ExitCode {
    eprintln!("{USAGE}");
    ExitCode::from(2)
}
