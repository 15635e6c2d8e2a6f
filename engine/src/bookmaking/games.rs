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

/// A node of a hint's search is kept if it cost so many nodes.
const COSTLY_NODES: u64 = 10_000;
/// A node that is kept has at most so many discs more than the hint's position.
const COSTLY_REACH: u8 = 4;
/// So many neighbours in a layer stay together when it is put in order, since they share much of their trees.
const STRETCH: usize = 4096;

/// How often games meet a position. In this type's order the most frequent come first, and then the earliest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Meetings {
    times: Reverse<u32>,
    ply: u8,
    first_met: usize,
}

/// The positions of fewer than `ply` discs that so many games meet, mirror images once, and in which a hint needs a
/// search beyond the solver's books. Those met most often come first: an entry saves, each time that it is met, what
/// it cost once.
pub fn positions_met(solver: &Solver, rules: Rules, ply: u8, games: u32) -> Vec<Position> {
    let needs_search = |position: &Position| {
        solver
            .proof(position, Goal::Hint)
            .is_ok_and(|proof| !proof.is_complete())
    };
    let mut met: Vec<_> = play_games(solver, rules, ply, games)
        .into_iter()
        .filter(|(position, _)| needs_search(position))
        .collect();
    met.sort_unstable_by_key(|&(_, meetings)| meetings);
    met.into_iter().map(|(position, _)| position).collect()
}

/// The positions of a [layer](super::layer()), with those stretches first in which so many games need the most scores.
/// A build that is cut short has then done the most useful part.
pub fn most_met_first<'a>(solver: &Solver, layer: &'a [Position], games: u32) -> Vec<&'a Position> {
    let Some(first) = layer.first() else {
        return Vec::new();
    };
    let mut needs = HashMap::<Position, u32>::new();
    for (position, meetings) in play_games(solver, first.rules(), first.ply(), games) {
        if position.ply() + 1 == first.ply() {
            for cell in position.legal_moves() {
                let (next, _) = position.after_unchecked(cell).canonical();
                *needs.entry(next).or_default() += meetings.times.0;
            }
        }
    }
    let need = |position: &Position| needs.get(&position.canonical().0).copied().unwrap_or(0);
    let mut stretches: Vec<&[Position]> = layer.chunks(STRETCH).collect();
    stretches.sort_by_cached_key(|stretch| Reverse(stretch.iter().map(need).sum::<u32>()));
    stretches.into_iter().flatten().collect()
}

/// Plays seeded games between random pairs of levels, and counts their positions of fewer than `ply` discs.
fn play_games(solver: &Solver, rules: Rules, ply: u8, games: u32) -> HashMap<Position, Meetings> {
    let mut met = HashMap::new();
    let mut earlier_moves = HashMap::<_, EarlierMoves>::new();
    let mut rng = Rng::with_seed(1);
    for _ in 0..games {
        let mut position = Position::new(rules);
        let players = [(); 2].map(|()| Level::ALL[usize::from(rng.u8(..Level::ALL.len() as u8))]);
        while position.ply() + 1 < ply {
            let level = players[position.mover() as usize];
            let earlier = earlier_moves.entry((position, level)).or_default();
            let Ok(cell) = earlier.choose(solver, &position, level, &mut rng) else {
                break;
            };
            position = position.after_unchecked(cell).canonical().0;
            let never = Meetings {
                times: Reverse(0),
                ply: position.ply(),
                first_met: met.len(),
            };
            met.entry(position).or_insert(never).times.0 += 1;
        }
    }
    met
}

/// How a level has played one position. The more often it comes there, the more of its moves are drawn from the earlier
/// ones, since the strong levels take milliseconds.
#[derive(Default)]
struct EarlierMoves {
    visits: usize,
    moves: Vec<Cell>,
}

impl EarlierMoves {
    fn choose(
        &mut self,
        solver: &Solver,
        position: &Position,
        level: Level,
        rng: &mut Rng,
    ) -> Result<Cell, GameOver> {
        self.visits += 1;
        let is_slow = matches!(level, Level::Hard | Level::Perfect);
        // The moves that are searched for grow as twice the square root of the visits.
        let has_enough = self.moves.len().pow(2) >= 4 * self.visits;
        if is_slow && has_enough {
            return Ok(self.moves[rng.u32(..self.moves.len() as u32) as usize]);
        }
        let cell = choose(solver, position, level, rng.u32(..))?;
        self.moves.push(cell);
        Ok(cell)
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
        searcher.costly =
            CostlyNodes::new(COSTLY_NODES, position.ply().saturating_add(COSTLY_REACH));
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
