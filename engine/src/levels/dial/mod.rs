//! The strength dial: one player, whose sight and focus grow with the setting.
//!
//! *Sight* is how much the player takes in, from nothing, through a plain line of its own, to a deep search. It wavers
//! from move to move. *Focus* is how surely the player picks the move that looks best. The chance of every move follows
//! from the two, which is what lets [`estimate_strength`] work backwards from moves to the setting.

mod estimate;
mod sight;

use std::fmt;
use std::ops::RangeInclusive;

pub use estimate::{StrengthEstimate, estimate_strength};
use sight::Scene;

use super::chooser::Chooser;
use super::{Choice, Level};
use crate::Position;
use crate::solver::GameOver;

/// Sight and focus at 0, 10 and so on to 100, with straight lines between. They are spaced so that the tournament finds
/// each about as far above the last.
const MARKS: [(i32, i32); 11] = [
    (-80, 0),
    (10, 4),
    (92, 8),
    (160, 13),
    (228, 18),
    (292, 24),
    (365, 33),
    (460, 48),
    (563, 66),
    (660, 100),
    (900, 250),
];
/// A move's sight is the setting's, plus one throw of a die with so many faces, less another.
const WAVER: i32 = 150;
/// The settings that are an even match for the levels on Standard.
const LEVELS: [(Level, Strength); 3] = [
    (Level::Easy, Strength(25)),
    (Level::Normal, Strength(52)),
    (Level::Hard, Strength(81)),
];

/// How well the computer plays, from 1 (nearly at random) to 100 (its best in a fixed amount of work).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

impl Strength {
    /// The numbers on the dial.
    pub const RANGE: RangeInclusive<u8> = Self::MIN.0..=Self::MAX.0;
    /// 1.
    pub const MIN: Self = Self(1);
    /// 50, the players that [`chances`](super::chances()) speaks of.
    pub const MIDDLE: Self = Self(50);
    /// 100.
    pub const MAX: Self = Self(100);

    /// The setting, if the number is on the dial.
    pub fn new(number: u8) -> Option<Self> {
        Self::RANGE.contains(&number).then_some(Self(number))
    }

    /// The number on the dial.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The setting that is an even match for a level on Standard. Perfect is off the dial.
    pub fn of_level(level: Level) -> Option<Self> {
        LEVELS
            .into_iter()
            .find(|&(known, _)| known == level)
            .map(|(_, strength)| strength)
    }

    /// The nearest of Easy, Normal and Hard, or the weaker of two that are as near.
    pub fn nearest_level(self) -> Level {
        let nearest = LEVELS
            .into_iter()
            .min_by_key(|(_, strength)| strength.0.abs_diff(self.0));
        nearest.map_or_else(Level::default, |(level, _)| level)
    }

    fn sight(self) -> i32 {
        self.between_marks(|(sight, _)| sight) / 10
    }

    /// How many times a move's chance halves if it looks 10,240 units of value worse than another.
    fn focus(self) -> i32 {
        self.between_marks(|(_, focus)| focus)
    }

    /// Ten times the sight or the focus at this setting, on the straight line between its two marks.
    fn between_marks(self, part: fn((i32, i32)) -> i32) -> i32 {
        let below = MARKS[usize::from(self.0 / 10)];
        let above = MARKS[usize::from(self.0.div_ceil(10))];
        10 * part(below) + (part(above) - part(below)) * i32::from(self.0 % 10)
    }

    /// Of the `WAVER`² throws of the dice, how many leave a move's sight below this.
    fn throws_below(self, sight: i32) -> u64 {
        let triangle = |side: i32| side.max(0) * (side + 1) / 2;
        let shortfall = sight.saturating_sub(self.sight()).clamp(-WAVER, WAVER);
        (if shortfall <= 0 {
            triangle(WAVER - 1 + shortfall)
        } else {
            WAVER * WAVER - triangle(WAVER - shortfall)
        }) as u64
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The move of a setting of the dial. The same position, strength and seed give the same move on any machine.
///
/// ```
/// use fourcast_engine::Rules;
/// use fourcast_engine::levels::{Strength, choose_at};
/// use fourcast_engine::notation::Setup;
///
/// let game = Setup::of_moves("12121").read(Rules::STANDARD)?;
/// assert_eq!(choose_at(game.position(), Strength::new(60).unwrap(), 7)?.cell.to_string(), "a4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose_at(position: &Position, strength: Strength, seed: u32) -> Result<Choice, GameOver> {
    let mut chooser = Chooser::new(position, seed)?;
    let sight = strength.sight() + chooser.rng.i32(0..WAVER) - chooser.rng.i32(0..WAVER);
    let view = Scene::new(position, &chooser.board).view(sight);
    let cell = chooser
        .pick(view.weights(strength.focus()))
        .ok_or(GameOver)?;
    Ok(Choice {
        cell,
        nodes: view.nodes,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_count_of_throws_is_that_of_the_dice() {
        let strength = Strength::MIDDLE;
        let sights: Vec<i32> = (0..WAVER * WAVER)
            .map(|dice| strength.sight() + dice / WAVER - dice % WAVER)
            .collect();
        for limit in (-WAVER - 2..=WAVER + 2)
            .map(|step| strength.sight() + step)
            .chain([i32::MIN, i32::MAX])
        {
            assert_eq!(
                strength.throws_below(limit),
                sights.iter().filter(|&&sight| sight < limit).count() as u64
            );
        }
    }

    #[test]
    fn each_setting_sees_further_than_the_last_and_the_top_always_does_its_best() {
        for (weaker, stronger) in (1..100).map(|number| (Strength(number), Strength(number + 1))) {
            assert!(
                weaker.sight() < stronger.sight() && weaker.focus() < stronger.focus(),
                "{stronger}"
            );
        }
        assert_eq!(
            Strength::MAX.throws_below(sight::SEARCHES[sight::SEARCHES.len() - 1].sight),
            0
        );
    }
}
