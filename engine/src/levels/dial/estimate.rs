//! The setting of the dial that best explains a player's moves.

use std::iter;

use super::sight::{SEARCHES, Scene, View};
use super::{Strength, WAVER};
use crate::game::Board;
use crate::levels::fixed::{BIT, WHOLE, halved, log2};
use crate::notation::Game;
use crate::{Cell, Outcome, Player, Position};

/// The budget for all the games, in nodes of the Standard board.
const WORK: u64 = 6_000_000;
/// What it costs, in the same units, to weigh one legal move at every setting.
const WEIGHING: u64 = 25;
/// The deepest search that is repeated. It stands in for the last, which would cost too much.
const DEEPEST: i32 = SEARCHES[SEARCHES.len() - 2].sight;
/// One move in so many is put down to a slip of the hand, so that no single move rules a setting out.
const SLIPS: u64 = 64;
/// Before any move is seen, a setting so far from the middle is taken to be half as likely as the middle.
const PRIOR_HALVING: i32 = 24;
/// Nobody but the dial errs just as the dial does. So the setting that plays most like a player is not quite the one that
/// is an even match for them, however many moves are judged. These allow for an even match below it and above it.
/// A player who searches in another way makes moves that the dial would not, and is stronger than those make it look.
const MISFIT_BELOW: i32 = 4;
const MISFIT_ABOVE: i32 = 13;

/// With fewer judged moves than this, the next opponent is chosen from [`FIRST_OPPONENT`] and not from the estimate.
const LEAST_TELLING_MOVES: u32 = 10;
const FIRST_OPPONENT: Strength = Strength(40);
/// Each win among so many of the latest results makes the next opponent stronger by a step, and each loss weaker.
const RECENT_RESULTS: usize = 3;
const RESULT_STEP: i32 = 2;

/// How strongly a player played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StrengthEstimate {
    /// The setting that plays most like them.
    pub strength: Strength,
    /// The bottom of a range that holds the setting of an even match four times in five.
    pub low: Strength,
    /// The top of that range.
    pub high: Strength,
    /// How many of their moves it rests on. One that was the only legal move does not count.
    pub moves_judged: u32,
    /// How many positions it visited.
    pub nodes: u64,
}

impl StrengthEstimate {
    /// The setting to play next, given the settings that the latest games were played against and how each ended for
    /// the player, the latest last. It is near the estimate, but weaker than the last opponent after a loss and stronger
    /// after a win, as far as the dial goes.
    pub fn next(&self, results: &[(Strength, Outcome)]) -> Strength {
        let step = |outcome| match outcome {
            Outcome::Win => RESULT_STEP,
            Outcome::Draw => 0,
            Outcome::Loss => -RESULT_STEP,
        };
        let start = if self.moves_judged < LEAST_TELLING_MOVES {
            FIRST_OPPONENT
        } else {
            let recent = results.iter().rev().take(RECENT_RESULTS);
            shifted(self.strength, recent.map(|&(_, it)| step(it)).sum())
        };
        match results.last() {
            Some(&(against, Outcome::Win)) => start.max(shifted(against, RESULT_STEP)),
            Some(&(against, Outcome::Loss)) => start.min(shifted(against, -RESULT_STEP)),
            _ => start,
        }
    }
}

/// Estimates the strength of whoever played the given side of each game. It judges moves from the last game back, up to
/// a fixed amount of work.
///
/// `stop` is polled before each move with the work done so far. Once it says so, the estimate rests on the moves that
/// have been judged.
pub fn estimate_strength(
    games: &[(Game, Player)],
    stop: &mut dyn FnMut(u64) -> bool,
) -> StrengthEstimate {
    let mut evidence = Evidence::new();
    let turns = games.iter().rev().flat_map(|(game, player)| {
        let own = game.turns().filter(|(position, _)| {
            position.mover() == *player && position.legal_moves().len() > 1
        });
        own.collect::<Vec<_>>().into_iter().rev()
    });
    for (position, cell) in turns {
        if evidence.work >= WORK || stop(evidence.work) {
            break;
        }
        evidence.judge(&position, cell);
    }
    evidence.estimate()
}

struct Evidence {
    /// For each setting, the logarithm of how likely it was beforehand, times the chance that it would play the moves.
    likelihoods: Vec<(Strength, i32)>,
    moves: u32,
    nodes: u64,
    work: u64,
}

impl Evidence {
    fn new() -> Self {
        let likelihoods = Strength::RANGE
            .map(|number| (Strength(number), prior(Strength(number))))
            .collect();
        Self {
            likelihoods,
            moves: 0,
            nodes: 0,
            work: 0,
        }
    }

    fn judge(&mut self, position: &Position, cell: Cell) {
        let views = views(position, DEEPEST);
        let legal = position.legal_moves().len() as u64;
        for (strength, likelihood) in &mut self.likelihoods {
            *likelihood += log2(chance(&views, *strength, cell) * (SLIPS - 1) + WHOLE / legal);
        }
        self.moves += 1;
        self.nodes += views.iter().map(|(_, view)| view.nodes).sum::<u64>();
        self.work += views.iter().map(|(_, view)| view.work).sum::<u64>() + legal * WEIGHING;
    }

    /// The median of the belief, and its middle four fifths widened for a player who is not the dial.
    fn estimate(&self) -> StrengthEstimate {
        let mut estimate = StrengthEstimate {
            strength: Strength::MIDDLE,
            low: Strength::MIN,
            high: Strength::MAX,
            moves_judged: self.moves,
            nodes: self.nodes,
        };
        if self.moves == 0 {
            return estimate;
        }
        let [low, median, high] = [10, 50, 90].map(|percent| self.percentile(percent));
        // The two errors are independent, so their squares add.
        let reach = |end: Strength, misfit: i32| {
            let distance = i32::from(end.0.abs_diff(median.0));
            (distance * distance + misfit * misfit).isqrt()
        };
        estimate.strength = median;
        estimate.low = shifted(median, -reach(low, MISFIT_BELOW));
        estimate.high = shifted(median, reach(high, MISFIT_ABOVE));
        estimate
    }

    /// The lowest setting at or below which so many percent of the belief lie.
    fn percentile(&self, percent: u64) -> Strength {
        let likelihoods = self.likelihoods.iter();
        let best = likelihoods.clone().map(|&(_, it)| it).max().unwrap_or(0);
        let beliefs = likelihoods.map(|&(strength, it)| (strength, halved(best - it)));
        let total: u64 = beliefs.clone().map(|(_, belief)| belief).sum();
        let mut passed = 0;
        for (strength, belief) in beliefs {
            passed += belief;
            if 100 * passed >= percent * total {
                return strength;
            }
        }
        Strength::MAX
    }
}

/// The logarithm of how likely a setting is before any move is seen, but for a constant: a bell around the middle.
fn prior(strength: Strength) -> i32 {
    let distance = i32::from(strength.0.abs_diff(Strength::MIDDLE.0));
    -BIT * distance * distance / (PRIOR_HALVING * PRIOR_HALVING)
}

/// The setting so many points higher, or the end of the dial.
fn shifted(strength: Strength, points: i32) -> Strength {
    let number = i32::from(strength.0) + points;
    Strength(number.clamp(Strength::MIN.0.into(), Strength::MAX.0.into()) as u8)
}

/// Each view of the position up to that of the `deepest` sight, with the least sight that gives it.
fn views(position: &Position, deepest: i32) -> Vec<(i32, View)> {
    let board = Board::new(position);
    let scene = Scene::new(position, &board);
    let sights = iter::once(i32::MIN)
        .chain(scene.thresholds())
        .filter(|&sight| sight <= deepest);
    sights.map(|sight| (sight, scene.view(sight))).collect()
}

/// The chance, out of [`WHOLE`], that the setting plays the move.
fn chance(views: &[(i32, View)], strength: Strength, cell: Cell) -> u64 {
    let ends = views
        .iter()
        .skip(1)
        .map(|&(sight, _)| sight)
        .chain([i32::MAX]);
    let shares = views.iter().zip(ends).map(|((start, view), end)| {
        let throws = strength.throws_below(end) - strength.throws_below(*start);
        if throws == 0 {
            return 0;
        }
        let (own, all) = view
            .weights(strength.focus())
            .fold((0, 0), |(own, all), (it, weight)| {
                (if it == cell { weight } else { own }, all + weight)
            });
        throws * (own * WHOLE / all)
    });
    shares.sum::<u64>() / (WAVER * WAVER) as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;
    use crate::levels::choose_at;

    #[test]
    fn the_chance_of_a_move_is_how_often_the_dial_plays_it() {
        for (columns, number) in [
            (vec![4, 4, 5, 3], 45),
            (vec![1, 1, 2, 2, 4], 20),
            (vec![1, 1, 2, 2, 4, 4], 8),
            (vec![2, 2, 3, 3, 4, 4, 7], 30),
            (vec![1, 2, 2, 3, 4, 3, 3], 35),
        ] {
            let mut position = Position::new(Rules::STANDARD);
            for &column in &columns {
                position.play(position.free_cell(column).unwrap()).unwrap();
            }
            let views = views(&position, DEEPEST);
            let strength = Strength(number);
            let played: Vec<Cell> = (0..4000)
                .map(|seed| choose_at(&position, strength, seed).unwrap().cell)
                .collect();
            for cell in position.legal_moves() {
                let seen = played.iter().filter(|&&it| it == cell).count() as u64;
                let said = chance(&views, strength, cell) * 4000 / WHOLE;
                assert!(
                    seen.abs_diff(said) <= 4 * said.isqrt() + 2,
                    "{cell} after {columns:?}: {seen}, not {said}"
                );
            }
        }
    }
}
