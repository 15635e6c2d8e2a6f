//! How far a long command has got: a bar on a terminal, and otherwise a line now and then.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

const REPORT_EVERY: Duration = Duration::from_secs(30);

pub struct Progress {
    bar: ProgressBar,
    total: u64,
    unit: &'static str,
    reported: Mutex<Instant>,
}

impl Progress {
    pub fn new(unit: &'static str, done: u64, total: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left")
            .expect("it is well formed");
        let bar = ProgressBar::new(total)
            .with_style(style)
            .with_message(unit)
            .with_finish(ProgressFinish::AndClear);
        bar.set_position(done);
        bar.reset_eta();
        Self {
            bar,
            total,
            unit,
            reported: Instant::now().into(),
        }
    }

    pub fn advance(&self, by: u64) {
        self.bar.inc(by);
        if self.bar.is_hidden()
            && let Ok(mut reported) = self.reported.try_lock()
            && reported.elapsed() > REPORT_EVERY
        {
            *reported = Instant::now();
            report!(
                "{}/{} {}, {} left",
                self.bar.position(),
                self.total,
                self.unit,
                HumanDuration(self.bar.eta())
            );
        }
    }
}
