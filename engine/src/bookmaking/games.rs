//! The positions that games between the levels meet, and the entries that let a hint there do without a search.

use std::cmp::Reverse;
use std::collections::HashMap;

use fastrand::Rng;

use crate::book::Entry;
use crate::levels::{self, Level};
use crate::lookahead::Outlook;
use crate::solver::{GameOver, Goal, Searcher, Solver};
use crate::{Cell, Position, Rules};

/// The positions of fewer than `ply` discs that so many games meet, mirror images once, and in which a hint needs a
/// search beyond the solver's books. Those met most often come first: an entry saves, each time that it is met, what
/// it cost once.
pub fn positions_met(solver: &Solver, rules: Rules, ply: u8, games: impl IntoIterator<Item = u32>) -> Vec<Position> {
    let mut met: HashMap<Position, (Reverse<u32>, u8, usize)> = HashMap::new();
    for seed in games {
        let (mut position, mut rng) = (Position::new(rules), Rng::with_seed(seed.into()));
        let players = [(); 2].map(|()| Level::ALL[usize::from(rng.u8(..Level::ALL.len() as u8))]);
        while position.ply() + 1 < ply
            && let Ok(cell) = choose(solver, &position, players[position.mover() as usize], rng.u32(..))
        {
            position = position.after_unchecked(cell);
            if solver.proof(&position, Goal::Hint).is_ok_and(|proof| !proof.is_complete()) {
                let first_met = (Reverse(0), position.ply(), met.len());
                met.entry(position.canonical().0).or_insert(first_met).0.0 += 1;
            }
        }
    }
    let mut met: Vec<_> = met.into_iter().collect();
    met.sort_unstable_by_key(|&(_, order)| order);
    met.into_iter().map(|(position, _)| position).collect()
}

/// A level's move. Beyond the books Hard stands in for Perfect, whose search would cost as much as the entries do.
fn choose(solver: &Solver, position: &Position, level: Level, seed: u32) -> Result<Cell, GameOver> {
    let solution = solver.proof(position, Goal::BestMoves)?.solution();
    let choice = match level {
        Level::Perfect if solution.complete => levels::perfect(position, &solution, &Outlook::new(position), seed),
        Level::Perfect => levels::choose(position, Level::Hard, seed),
        level => levels::choose(position, level, seed),
    };
    Ok(choice?.cell)
}

/// The entries after each move with which a hint and Perfect, here or in the mirror image, need no search.
pub fn hint_entries(searcher: &mut Searcher, position: &Position) -> Result<Vec<(Position, Entry)>, GameOver> {
    let (best, outcomes) = (searcher.solve(position, Goal::BestMoves)?.0, searcher.solve(position, Goal::Hint)?.0);
    let entries = best.moves.iter().chain(&outcomes.moves).filter_map(|&(cell, bounds)| {
        let next = position.after_unchecked(cell);
        let needs_entry = !next.is_over() && next.winning_moves(next.mover()).is_empty();
        needs_entry.then(|| (next, Entry::new(-bounds, None)))
    });
    Ok(entries.collect())
}
