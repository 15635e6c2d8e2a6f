//! Scores, and what is proven about them.

use std::fmt;
use std::ops::Neg;

use strum::{Display, VariantArray, VariantNames};

use crate::Position;
use crate::named::impl_names;

/// The result of best play for the player to move: 0 for a draw, above 0 for a win and higher the sooner it comes.
///
/// A win scores (cells + 1 − discs on the board before the winning move) / 2, and a loss minus the winner's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub i8);

/// Who wins, for the player to move. A better outcome compares higher.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    /// The opponent wins.
    Loss,
    /// Nobody does.
    Draw,
    /// The player to move wins.
    Win,
}

impl_names!(Outcome);

impl Score {
    /// The score of a drawn game.
    pub const DRAW: Self = Self(0);

    /// The winner's score if the game is won after `waited` more discs, with the next one after those.
    pub(crate) fn of_win(position: &Position, waited: u8) -> Self {
        let empty = i16::from(position.rules().area() - position.ply());
        Self(((empty + 1 - i16::from(waited)).max(0) / 2) as i8)
    }

    /// Who wins.
    pub const fn outcome(self) -> Outcome {
        match self.0 {
            ..0 => Outcome::Loss,
            0 => Outcome::Draw,
            1.. => Outcome::Win,
        }
    }

    /// The discs still to be played with best play, the next one included, if this is the position's score.
    pub fn plies(self, position: &Position) -> u8 {
        let size = self.0.unsigned_abs();
        match self.outcome() {
            Outcome::Draw => position.rules().area() - position.ply(),
            Outcome::Win => 2 * (Self::of_win(position, 0).0 as u8).saturating_sub(size) + 1,
            Outcome::Loss => 2 * (Self::of_win(position, 1).0 as u8).saturating_sub(size) + 2,
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A proven range for a score. It never holds a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    /// The score is at least this.
    pub min: Score,
    /// The score is at most this.
    pub max: Score,
}

impl Bounds {
    /// The range of one score.
    pub const fn exactly(score: Score) -> Self {
        Self {
            min: score,
            max: score,
        }
    }

    /// What holds for the mover, and for each of the mover's moves, without any search.
    pub fn widest(position: &Position) -> Self {
        Self {
            min: -Score::of_win(position, 1),
            max: Score::of_win(position, 0),
        }
    }

    /// The score, if the bounds meet.
    pub fn score(self) -> Option<Score> {
        (self.min == self.max).then_some(self.min)
    }

    /// Who wins, if the bounds settle it.
    pub fn outcome(self) -> Option<Outcome> {
        Some(self.min.outcome()).filter(|&outcome| outcome == self.max.outcome())
    }

    /// Whether the score lies in the range.
    pub fn contains(self, score: Score) -> bool {
        (self.min..=self.max).contains(&score)
    }

    /// What two proofs about the same score show together.
    pub fn intersect(self, other: Self) -> Self {
        Self {
            min: self.min.max(other.min),
            max: self.max.min(other.max),
        }
    }
}

/// The same knowledge from the other player's side.
impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            min: -self.max,
            max: -self.min,
        }
    }
}
