//! The setting of the dial that best explains a player's moves.

use std::iter;

use super::sight::{SEARCHES, Scene, View};
use super::{Strength, WAVER};
use crate::levels::fixed::{WHOLE, halved, log2};
use crate::lookahead::Board;
use crate::notation::Game;
use crate::{Cell, Player, Position};

/// The budget for all the games, in nodes of the Standard board.
const WORK: u64 = 6_000_000;
/// What it costs, in the same units, to weigh one legal move at every setting.
const WEIGHING: u64 = 25;
/// The deepest search that is repeated. It stands in for the last, which would cost too much.
const DEEPEST: i32 = SEARCHES[SEARCHES.len() - 2].sight;
/// One move in so many is put down to a slip of the hand, so that no single move rules a setting out.
const SLIPS: u64 = 64;

/// How strongly a player played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StrengthEstimate {
    /// The setting that plays most like them.
    pub strength: Strength,
    /// The bottom of a range that holds the true setting four times in five.
    pub low: Strength,
    /// The top of that range.
    pub high: Strength,
    /// How many of their moves it rests on. One that was the only legal move does not count.
    pub moves_judged: u32,
    /// How many positions it visited.
    pub nodes: u64,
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
    /// For each setting, the logarithm of the chance that it would have played the moves.
    likelihoods: Vec<(Strength, i32)>,
    moves: u32,
    nodes: u64,
    work: u64,
}

impl Evidence {
    fn new() -> Self {
        let likelihoods = Strength::RANGE
            .map(|number| (Strength(number), 0))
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

    /// The median and the middle four fifths of the belief, with every setting as likely as any other beforehand.
    fn estimate(&self) -> StrengthEstimate {
        let best = self
            .likelihoods
            .iter()
            .map(|&(_, likelihood)| likelihood)
            .max()
            .unwrap_or(0);
        let beliefs = self
            .likelihoods
            .iter()
            .map(|&(strength, likelihood)| (strength, halved(best - likelihood)));
        let total: u64 = beliefs.clone().map(|(_, belief)| belief).sum();
        // Each setting, with the percentage of the belief that lies below its middle and below its top.
        let mut passed = 0;
        let places = beliefs.map(|(strength, belief)| {
            passed += belief;
            (
                strength,
                100 * (passed - belief / 2) / total,
                100 * passed / total,
            )
        });
        let places: Vec<_> = places.collect();
        let strength = places
            .iter()
            .find(|&&(.., top)| top >= 50)
            .map_or(Strength::MIDDLE, |place| place.0);
        // Going by the middles, a range of a few whole settings holds too little as often as too much.
        let inner = places
            .iter()
            .filter(|(_, middle, _)| (10..90).contains(middle));
        let (low, high) = inner.fold((strength, strength), |(low, high), &(it, ..)| {
            (low.min(it), high.max(it))
        });
        let (low, high) = if self.moves == 0 {
            (Strength::MIN, Strength::MAX)
        } else {
            (low, high)
        };
        StrengthEstimate {
            strength,
            low,
            high,
            moves_judged: self.moves,
            nodes: self.nodes,
        }
    }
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
    use crate::notation::Setup;

    #[test]
    fn the_chance_of_a_move_is_how_often_the_dial_plays_it() {
        for (moves, number) in [
            ("4453", 45),
            ("11224", 20),
            ("112244", 8),
            ("2233447", 30),
            ("1223433", 35),
        ] {
            let position = *Setup::of_moves(moves)
                .read(Rules::STANDARD)
                .unwrap()
                .position();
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
                    "{cell} after {moves}: {seen}, not {said}"
                );
            }
        }
    }
}
