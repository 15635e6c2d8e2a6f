//! Scores, and what is proven about them.

use std::fmt;
use std::ops::Neg;

use strum::{Display, VariantArray, VariantNames};

use super::{Cell, Player, Position, Status};
use crate::named::impl_names;

/// The result of best play for the player to move: 0 for a draw, above 0 for a win and higher the sooner it comes.
///
/// The winner scores ([length](crate::Rules::length) + 1 − the ply before the game's last move) / 2, and the loser
/// minus that.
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

impl Status {
    /// How the game ended for the player, if it has.
    pub fn outcome_for(self, player: Player) -> Option<Outcome> {
        match self {
            Self::InProgress => None,
            Self::Draw => Some(Outcome::Draw),
            Self::Won(winner) if winner == player => Some(Outcome::Win),
            Self::Won(_) => Some(Outcome::Loss),
        }
    }
}

impl Score {
    /// The score of a drawn game.
    pub const DRAW: Self = Self(0);

    /// The winner's score if the game is decided by the move that follows `waited` more.
    pub(crate) fn of_win(position: &Position, waited: u8) -> Self {
        let left = i16::from(position.plies_left());
        Self(((left + 1 - i16::from(waited)).max(0) / 2) as i8)
    }

    /// The score of a finished game, for the player who would move next.
    pub fn of_finished(position: &Position) -> Option<Self> {
        let winners = Self((position.plies_left() / 2 + 1) as i8);
        match position.status() {
            Status::InProgress => None,
            Status::Draw => Some(Self::DRAW),
            Status::Won(winner) if winner == position.mover() => Some(winners),
            Status::Won(_) => Some(-winners),
        }
    }

    /// Who wins.
    pub const fn outcome(self) -> Outcome {
        match self.0 {
            ..0 => Outcome::Loss,
            0 => Outcome::Draw,
            1.. => Outcome::Win,
        }
    }

    /// The moves still to be made with best play, the next one included, if this is the position's score.
    pub fn plies(self, position: &Position) -> u8 {
        if self == Self::DRAW {
            return position.plies_left();
        }
        let mover_makes_the_line = (self > Self::DRAW) == position.rules().lines_win();
        let least_wait = u8::from(!mover_makes_the_line);
        let soonest = Self::of_win(position, least_wait);
        let rounds = (soonest.0 as u8).saturating_sub(self.0.unsigned_abs());
        least_wait + 2 * rounds + 1
    }

    /// Like [`plies`](Self::plies), if this is the score of a move. A pop that hands the opponent a line can score the
    /// same as a loss one move later, so with pops the score alone does not tell.
    pub fn plies_of_move(self, position: &Position, cell: Cell) -> u8 {
        let ends_the_game = || position.after(cell).is_ok_and(|next| next.is_over());
        if !position.rules().discs_stay() && ends_the_game() {
            1
        } else {
            self.plies(position)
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
        let soonest = position.rules().variant().soonest_end();
        Self {
            min: -Score::of_win(position, soonest.loss - 1),
            max: Score::of_win(position, soonest.win - 1),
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

/// The bounds as the other player sees them.
impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            min: -self.max,
            max: -self.min,
        }
    }
}
