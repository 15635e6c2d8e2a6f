//! Which search answers a question.

use super::geometry::Size;
use crate::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// The search that is tuned for the plain game, with gravity or without.
    Tuned,
    /// The search for any rules.
    General,
    /// The general search, where the player who seeks a win makes only drops until the winning move. A win that it
    /// finds is a real one, and its tree is much smaller.
    DropsOnly,
}

impl Method {
    /// The fastest one that gives exact scores under these rules.
    pub fn of(rules: Rules) -> Self {
        if rules.plays_plainly() {
            Self::Tuned
        } else {
            Self::General
        }
    }

    /// The words of a key in the shared table. The tuned search with gravity names a position by one board with spare
    /// bits, and the others by two boards.
    pub fn key_words(self, rules: Rules) -> usize {
        let board = match (self, Size::of(rules)) {
            (Self::Tuned, Size::U64) => 1,
            (Self::Tuned, Size::Packed | Size::U128) => 2,
            (Self::General | Self::DropsOnly, _) if rules.fits_one_word() => 1,
            _ => 4,
        };
        if self == Self::Tuned && rules.gravity() {
            board
        } else {
            2 * board
        }
    }

    /// The nodes that take about 100 µs.
    pub fn poll_interval(self, rules: Rules) -> u64 {
        match (self, rules.gravity(), Size::of(rules)) {
            (Self::Tuned, true, Size::U64) => 1024,
            (Self::Tuned, true, Size::Packed) => 512,
            (Self::Tuned, true, Size::U128) | (Self::Tuned, false, Size::U64) => 128,
            (Self::Tuned, ..) => 16,
            _ if rules.fits_one_word() => 2048 / u64::from(rules.most_moves()),
            _ => 512 / u64::from(rules.most_moves()),
        }
    }
}
