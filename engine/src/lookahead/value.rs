//! What the lookahead thinks of a position. None of it is a proof.

use std::ops::Neg;

use crate::game::variant::Choices;
use crate::game::{Board, Cells};
use crate::network::layers::ONE;
use crate::{Position, Score};

/// A guess at how a position stands for the player to move, from −1 (lost) to 1 (won).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Estimate {
    thousandths: i16,
}

impl Estimate {
    /// The guess as a number, to three decimals.
    pub fn value(self) -> f64 {
        f64::from(self.thousandths) / 1000.0
    }

    pub(crate) fn thousandths(self) -> i32 {
        self.thousandths.into()
    }

    /// A network's guess about a position with so many discs, on the scale of best play.
    ///
    /// A network learns from games with random moves in them, in which a lead is often lost again. So its log-odds are
    /// too small, and most of all in the opening. The factors are fitted to proven results: see docs/network.md.
    pub(super) fn calibrated(self, ply: u8) -> Self {
        const LATE_FACTOR: f64 = 1.8;
        const OPENING_PLIES: u8 = 14;
        const FACTOR_PER_EARLIER_PLY: f64 = 0.14;
        /// Only a win or a loss that the search has seen is shown as ±1.
        const SUREST_GUESS: i16 = 999;

        if self.thousandths.abs() > SUREST_GUESS {
            return self;
        }
        let earlier_plies = f64::from(OPENING_PLIES.saturating_sub(ply));
        let factor = LATE_FACTOR + FACTOR_PER_EARLIER_PLY * earlier_plies;
        let bolder = (factor * self.value().atanh()).tanh();
        Self {
            thousandths: ((1000.0 * bolder).round() as i16).clamp(-SUREST_GUESS, SUREST_GUESS),
        }
    }

    pub(super) fn within(self, least: i8, most: i8) -> Self {
        Self {
            thousandths: self
                .thousandths
                .clamp(i16::from(least) * 1000, i16::from(most) * 1000),
        }
    }
}

/// A search value for the player to move: a guess, or a win or loss that names the ply that ends the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Value(pub(super) i16);

impl Value {
    pub(crate) const DRAW: Self = Self(0);
    pub(super) const HIGHEST: Self = Self(30_000);
    const HIGHEST_GUESS: i16 = 20_000;
    /// The guess that makes an estimate of one half.
    const HALF: i32 = 700;

    pub(super) fn guess(worth: i32) -> Self {
        Self(worth.clamp((-Self::HIGHEST_GUESS).into(), Self::HIGHEST_GUESS.into()) as i16)
    }

    /// The guess whose estimate is the result that a network's output stands for.
    pub(crate) fn of_log_odds(log_odds: i32) -> Self {
        // That is HALF × (eˣ − 1) / 2. The series for eˣ stops early, which keeps near-certain wins apart.
        let x = i64::from(log_odds.unsigned_abs().min(1 << 16));
        let one = i64::from(ONE);
        let series = x * (24 * one.pow(3) + x * (12 * one.pow(2) + x * (4 * one + x.min(4 * one))));
        let worth = series / (48 * one.pow(3)) * i64::from(Self::HALF) / one;
        Self::guess(worth.min(i32::MAX.into()) as i32 * log_odds.signum())
    }

    /// The moves that are worth a search, or the position's value if the next plies settle that.
    pub(crate) fn or_safe_moves(board: &Board) -> Result<Cells, Self> {
        match board.choices() {
            Choices::Among(moves) => Ok(moves),
            Choices::Forced(spot) => Ok([spot].into_iter().collect()),
            Choices::WinsIn(plies) => Err(Self::win(board.ply() + plies)),
            Choices::LosesIn(plies) => Err(-Self::win(board.ply() + plies)),
            Choices::Draw => Err(Self::DRAW),
        }
    }

    /// A win that ends the game at this ply. Counting from the empty board keeps table entries true at any depth.
    pub(super) fn win(disc: u8) -> Self {
        Self(Self::HIGHEST.0 - i16::from(disc))
    }

    /// The ply at which the game ends, if the search saw a win or a loss.
    pub fn last_disc(self) -> Option<u8> {
        (self.0.abs() > Self::HIGHEST_GUESS).then(|| (Self::HIGHEST.0 - self.0.abs()) as u8)
    }

    /// The value as a number, in the units of a plan's margin.
    pub fn worth(self) -> i32 {
        self.0.into()
    }

    /// The least value above this one.
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub(super) fn is_win(self) -> bool {
        self.0 > Self::HIGHEST_GUESS
    }

    pub(super) fn is_loss(self) -> bool {
        self.0 < -Self::HIGHEST_GUESS
    }

    /// A guess moved up or down. A win or a loss stays as it is.
    pub(super) fn nudged(self, amount: i32) -> Self {
        if self.last_disc().is_some() {
            self
        } else {
            Self::guess(i32::from(self.0) + amount)
        }
    }

    pub fn estimate(self) -> Estimate {
        let worth = i32::from(self.0);
        let slack = if self.last_disc().is_some() {
            0
        } else {
            Self::HALF
        };
        Estimate {
            thousandths: (1000 * worth / (worth.abs() + slack)) as i16,
        }
    }

    /// The score that the value suggests for the position's mover, in thousandths.
    pub(super) fn likely_score(self, position: &Position) -> i32 {
        let size = |disc: u8| i32::from(Score::of_win(position, disc - 1 - position.ply()).0);
        self.estimate().thousandths() * self.last_disc().map_or(1, size)
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
