//! Compares the scores that came with the input with the solver's own. A difference usually means that the columns
//! count from another base, or that the numbers were meant as moves.

use super::line::Given;

/// What the solver found for a line.
pub struct Found {
    pub score: i8,
    /// Each column's score, with `--analyze`.
    pub columns: Option<Vec<Option<i8>>>,
}

/// How often something happened, and on which line first.
#[derive(Default)]
struct Tally {
    count: usize,
    first_line: Option<u64>,
}

impl Tally {
    fn add(&mut self, count: usize, line: u64) {
        self.count += count;
        self.first_line = self.first_line.or((count > 0).then_some(line));
    }
}

#[derive(Default)]
pub struct Warnings {
    disagreeing: Tally,
    played: Tally,
}

impl Warnings {
    pub fn compare(&mut self, line: u64, given: &Given, found: &Found) {
        let disagreeing = match (given, &found.columns) {
            (Given::Nothing, _) => 0,
            (Given::Played, _) => return self.played.add(1, line),
            (Given::Score(score), _) => usize::from(*score != found.score),
            (Given::Columns(given), Some(own)) => given
                .iter()
                .zip(own)
                .filter(|(given, own)| given != own)
                .count(),
            (Given::Columns(given), None) => {
                usize::from(given.iter().flatten().max() != Some(&found.score))
            }
        };
        self.disagreeing.add(disagreeing, line);
    }

    pub fn print(&self) {
        if let Tally {
            count,
            first_line: Some(line),
        } = self.disagreeing
        {
            let scores = if count == 1 {
                "score disagrees"
            } else {
                "scores disagree"
            };
            report!("warning: {count} ignored {scores} with the solver's, first on line {line}");
        }
        if let Tally {
            count,
            first_line: Some(line),
        } = self.played
        {
            report!(
                "warning: on {count} of the lines, first on line {line}, numbers that may be scores were played as moves"
            );
        }
    }
}
