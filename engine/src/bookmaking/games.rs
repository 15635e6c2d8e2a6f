//! The positions that games between the levels meet, and the entries that let a hint there do without a search.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::mem;

use fastrand::Rng;

use crate::book::BookEntry;
use crate::levels::{self, Level};
use crate::lookahead::Lookahead;
use crate::solver::{CostlyNodes, GameOver, Goal, Searcher, Solver};
use crate::{Cell, Position, Rules};

/// A node of a hint's search is kept if it cost so many nodes, and has at most so many discs more than the hint's.
const COSTLY: (u64, u8) = (10_000, 4);

/// The positions of fewer than `ply` discs that so many games meet, mirror images once, and in which a hint needs a
/// search beyond the solver's books. Those met most often come first: an entry saves, each time that it is met, what
/// it cost once.
pub fn positions_met(solver: &Solver, rules: Rules, ply: u8, games: u32) -> Vec<Position> {
    let mut met: HashMap<Position, (Reverse<u32>, u8, usize)> = HashMap::new();
    let mut habits = HashMap::<_, Habit>::new();
    let mut rng = Rng::with_seed(1);
    for _ in 0..games {
        let mut position = Position::new(rules);
        let players = [(); 2].map(|()| Level::ALL[usize::from(rng.u8(..Level::ALL.len() as u8))]);
        while position.ply() + 1 < ply
            && let level = players[position.mover() as usize]
            && let Ok(cell) = habits
                .entry((position, level))
                .or_default()
                .choose(solver, &position, level, &mut rng)
        {
            position = position.after_unchecked(cell).canonical().0;
            let first_met = (Reverse(0), position.ply(), met.len());
            met.entry(position).or_insert(first_met).0.0 += 1;
        }
    }
    let needs_search = |position: &Position| {
        solver
            .proof(position, Goal::Hint)
            .is_ok_and(|proof| !proof.is_complete())
    };
    let mut met: Vec<_> = met
        .into_iter()
        .filter(|(position, _)| needs_search(position))
        .collect();
    met.sort_unstable_by_key(|&(_, order)| order);
    met.into_iter().map(|(position, _)| position).collect()
}

/// How a level has played one position. The more often it comes there, the more of its moves are drawn from the earlier
/// ones, since the strong levels take milliseconds.
#[derive(Default)]
struct Habit {
    visits: usize,
    moves: Vec<Cell>,
}

impl Habit {
    fn choose(
        &mut self,
        solver: &Solver,
        position: &Position,
        level: Level,
        rng: &mut Rng,
    ) -> Result<Cell, GameOver> {
        self.visits += 1;
        if matches!(level, Level::Hard | Level::Perfect)
            && self.moves.len().pow(2) >= 4 * self.visits
        {
            return Ok(self.moves[rng.u32(..self.moves.len() as u32) as usize]);
        }
        Ok(*self
            .moves
            .push_mut(choose(solver, position, level, rng.u32(..))?))
    }
}

/// A level's move. Beyond the books Hard stands in for Perfect, whose search would cost as much as the entries do.
fn choose(solver: &Solver, position: &Position, level: Level, seed: u32) -> Result<Cell, GameOver> {
    if level == Level::Perfect {
        let solution = solver.proof(position, Goal::BestMoves)?.solution();
        if solution.complete {
            let lookahead = Lookahead::new(position);
            return Ok(levels::perfect(position, &solution, &lookahead, seed)?.cell);
        }
    }
    let choice = levels::choose(position, level.min(Level::Hard), seed);
    Ok(choice.map_err(|_| GameOver)?.cell)
}

/// The entries with which a hint, here or in the mirror image, needs no search, and those for the costly nodes of that
/// search, which other games come to by other moves.
pub fn hint_entries(
    searcher: &mut Searcher,
    position: &Position,
) -> Result<Vec<(Position, BookEntry)>, GameOver> {
    let mut entries = Vec::new();
    for position in [*position, position.mirrored()] {
        searcher.costly = CostlyNodes::new(COSTLY.0, position.ply().saturating_add(COSTLY.1));
        let hint = searcher.solve(&position, Goal::Hint);
        entries.extend(mem::replace(&mut searcher.costly, CostlyNodes::NONE).into_entries());

        let hint = hint?.0;
        let rules = position.rules();
        entries.push((position, BookEntry::new(hint.bounds, None)));
        for &(cell, mut bounds) in &hint.moves {
            // The hint is the first of the best moves, so those before it are known to be worse.
            if rules.tie_order(cell, hint.moves[0].0).is_lt() {
                bounds.max.0 = bounds.max.0.min(hint.bounds.max.0 - 1);
            }
            entries.push((
                position.after_unchecked(cell),
                BookEntry::new(-bounds, None),
            ));
        }
    }
    entries.retain(|(position, _)| {
        !position.is_over() && position.winning_moves(position.mover()).is_empty()
    });
    Ok(entries)
}
