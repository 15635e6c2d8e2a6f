//! Prints the answers, shows progress on a terminal, and counts the bad lines.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::Failure;

pub struct Output {
    progress: ProgressBar,
    shares_the_screen: bool,
    lines: u64,
    bad_lines: u64,
}

impl Output {
    /// Progress goes to standard error if that is a terminal and nobody is typing the input.
    pub fn new() -> Self {
        let shown = io::stderr().is_terminal() && !io::stdin().is_terminal();
        let progress = if shown {
            progress_bar()
        } else {
            ProgressBar::hidden()
        };
        Self {
            progress,
            shares_the_screen: shown && io::stdout().is_terminal(),
            lines: 0,
            bad_lines: 0,
        }
    }

    /// A callback for the number of bytes read so far, which lengthens the bar where the input's size is unknown.
    pub fn on_read(&self) -> impl Fn(u64) + Send + use<> {
        let progress = self.progress.clone();
        move |offset| progress.set_length(offset.max(progress.length().unwrap_or(0)))
    }

    /// Prints the answer to the line that ends at `offset`. An `Err` is printed too, and counted.
    pub fn print(&mut self, answer: Result<String, String>, offset: u64) -> io::Result<()> {
        self.lines += 1;
        self.bad_lines += u64::from(answer.is_err());
        let (Ok(text) | Err(text)) = answer;
        let print = || io::stdout().write_all((text + "\n").as_bytes());
        if self.shares_the_screen {
            self.progress.suspend(print)
        } else {
            print()
        }?;
        if !self.progress.is_hidden() {
            self.progress.set_position(offset);
            self.progress
                .set_message(format!("{} solved", self.lines - self.bad_lines));
        }
        Ok(())
    }

    /// Fails if any line did.
    pub fn finish(self) -> Result<(), Failure> {
        match self.bad_lines {
            0 => Ok(()),
            bad => Err(format!("{bad} of {} lines could not be answered", self.lines).into()),
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.progress.finish_and_clear();
    }
}

/// A bar over the bytes of input: all of a file, or what has come down a pipe so far.
fn progress_bar() -> ProgressBar {
    let size = fs::metadata("/dev/stdin").map_or(0, |input| input.len());
    let style =
        ProgressStyle::with_template("{spinner} {wide_bar} {percent:>3}%  {msg}  {elapsed}");
    let progress = ProgressBar::new(size).with_style(style.expect("the template is valid"));
    progress.enable_steady_tick(Duration::from_millis(100));
    progress
}
