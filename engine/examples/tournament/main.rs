//! Measures the levels, the dial and the chances against their targets, and prints the tables of docs/performance.md.
//!
//! `cargo run --release -p fourcast-engine --example tournament -- [--scale PERCENT] [--plot FILE] [PART]...`
//!
//! Everything but the times follows from fixed seeds. Each part stands alone, so a long run can be taken in pieces. The
//! exit status is 1 if a target is missed.

mod chances;
mod dial;
mod estimates;
mod foresight;
mod habits;
mod matches;
mod players;
mod plot;
mod speed;
mod variants;

use std::path::PathBuf;
use std::process::ExitCode;

use fourcast_engine::Preset;
use players::Referee;

/// The presets of the plain game, for which the levels have the highest targets.
const PLAIN_PRESETS: [Preset; 4] = [
    Preset::Standard,
    Preset::Small,
    Preset::Large,
    Preset::NoGravity,
];

type Report = fn(&mut Run);

const PARTS: [(&str, Report); 13] = [
    ("habits", habits::report),
    ("foresight", |run| {
        foresight::report(run, &mut Referee::new())
    }),
    ("matches", matches::report_levels),
    ("speed", speed::report_levels),
    ("perfect", |run| matches::report_perfect(run, &Preset::ALL)),
    ("dial-steps", dial::report_steps),
    ("dial-boards", dial::report_boards),
    ("dial-levels", dial::report_levels),
    ("dial-speed", speed::report_dial),
    ("variants", variants::report),
    ("estimates", estimates::report),
    ("chances", chances::report),
    ("variant-chances", chances::report_variants),
];

/// How much of the full sample to take, and whether every target so far was met.
struct Run {
    percent: u32,
    /// Where `dial-steps` draws the ratings.
    plot: Option<PathBuf>,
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
        if is_met {
            figure
        } else {
            format!("{figure} MISSED")
        }
    }
}

fn print_heading(columns: &[&str]) {
    println!(
        "\n| {} |\n|{}",
        columns.join(" | "),
        "---|".repeat(columns.len())
    );
}

fn print_row(cells: impl IntoIterator<Item = String>) {
    println!("| {} |", cells.into_iter().collect::<Vec<_>>().join(" | "));
}

fn main() -> ExitCode {
    let mut parts: Vec<String> = std::env::args().skip(1).collect();
    let mut run = Run {
        percent: 100,
        plot: None,
        missed: false,
    };
    while let [flag, value, ..] = &parts[..] {
        match (flag.as_str(), value.parse()) {
            ("--scale", Ok(percent @ 1..=10_000)) => run.percent = percent,
            ("--plot", _) => run.plot = Some(value.into()),
            _ => break,
        }
        parts.drain(..2);
    }
    if parts.is_empty() {
        parts = PARTS.map(|(name, _)| name.into()).into();
    }
    for part in parts {
        let preset = Preset::ALL
            .into_iter()
            .find(|preset| part.strip_prefix("perfect:") == Some(preset.name()));
        match (PARTS.into_iter().find(|(name, _)| *name == part), preset) {
            (Some((_, report)), _) => report(&mut run),
            (_, Some(preset)) => matches::report_perfect(&mut run, &[preset]),
            _ => return usage(),
        }
    }
    ExitCode::from(u8::from(run.missed))
}

fn usage() -> ExitCode {
    let parts = PARTS.map(|(name, _)| name).join("|");
    eprintln!("usage: tournament [--scale PERCENT] [--plot FILE] [{parts}|perfect:PRESET]...");
    ExitCode::from(2)
}
