//! A player's games taken together: results, accuracy, habits, and the wins that they missed as puzzles.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::key::Key;
use super::language::{Language, Phrase};
use super::puzzle::Puzzle;
use super::review::{Review, ReviewedMove, accuracy, moves_of};
use super::win_search::{LONGEST_WIN, winners_moves};
use crate::notation::Game;
use crate::{Outcome, Player, Score};

/// A reason becomes a habit once it is given so often.
const LEAST_REPEATS: usize = 2;

/// What a player's games show.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The games that the player won.
    pub wins: u32,
    /// The games that were drawn. An unfinished game has no result.
    pub draws: u32,
    /// The games that the player lost.
    pub losses: u32,
    /// A review's accuracy, over all of the player's moves. It is absent if they never had a choice.
    pub accuracy: Option<f64>,
    /// The costliest first.
    pub habits: Vec<Habit>,
    /// The costliest first, and at most [`Report::MOST_PUZZLES`].
    pub puzzles: Vec<MissedWin>,
    /// Whether every review was complete, and nothing is missing here for lack of time.
    pub complete: bool,
    /// The nodes that were searched for the puzzles.
    pub nodes: u64,
}

impl Report {
    /// The most puzzles that a report has.
    pub const MOST_PUZZLES: usize = 50;
}

/// Where a move is among a player's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MovePlace {
    /// The game, from 0.
    pub game: u32,
    /// The move's place in it, from 1.
    pub ply: u32,
}

/// A kind of error that a player made more than once, and can practise avoiding.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Habit {
    /// The reason that their reviews give.
    pub key: Key,
    /// What happened, and what to do about it.
    pub text: String,
    /// The moves, in the order of the games.
    pub moves: Vec<MovePlace>,
}

/// A short win that the player passed over, and whose first move is the only one that fast.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MissedWin {
    /// The move that missed it.
    pub place: MovePlace,
    /// The game before that move, and the way to win it.
    pub puzzle: Puzzle,
}

/// Reports on whoever played the given side of each game, given a [review](super::review()) of each.
///
/// The work is bounded. `stop` is given the work so far, in nodes of the Standard board, and if it fires the remaining
/// puzzles are left out.
pub fn report(
    games: &[(Game, Player)],
    reviews: &[Review],
    language: &Language,
    stop: &mut dyn FnMut(u64) -> bool,
) -> Report {
    let mut own_moves = Vec::new();
    for (game, ((_, player), review)) in (0..).zip(games.iter().zip(reviews)) {
        for reviewed in moves_of(&review.moves, *player) {
            let ply = reviewed.ply;
            own_moves.push((MovePlace { game, ply }, reviewed));
        }
    }
    let count = |outcome| {
        let results = games
            .iter()
            .map(|(game, player)| game.position().status().outcome_for(*player));
        results.filter(|&result| result == Some(outcome)).count() as u32
    };
    let mut report = Report {
        wins: count(Outcome::Win),
        draws: count(Outcome::Draw),
        losses: count(Outcome::Loss),
        accuracy: accuracy(own_moves.iter().map(|&(_, reviewed)| reviewed)),
        habits: habits(&own_moves, language),
        puzzles: Vec::new(),
        complete: reviews.len() == games.len() && reviews.iter().all(|review| review.complete),
        nodes: 0,
    };

    let mut work = 0;
    for (place, win_in) in missed_wins(&own_moves) {
        if report.puzzles.len() == Report::MOST_PUZZLES {
            break;
        }
        let game = games[place.game as usize]
            .0
            .truncated(place.ply as usize - 1);
        let attempt = Puzzle::of_game(game, win_in, language, &mut |more| stop(work + more));
        work += attempt.work;
        report.nodes += attempt.nodes;
        if attempt.was_stopped {
            report.complete = false;
            break;
        }
        let missed = attempt.puzzle.map(|puzzle| MissedWin { place, puzzle });
        report.puzzles.extend(missed);
    }
    report
}

fn habits(own_moves: &[(MovePlace, &ReviewedMove)], language: &Language) -> Vec<Habit> {
    #[derive(Default)]
    struct Tally {
        moves: Vec<MovePlace>,
        cost: u32,
    }
    let mut tallies: BTreeMap<Key, Tally> = BTreeMap::new();
    for &(place, reviewed) in own_moves {
        for reason in &reviewed.reasons {
            let tally = tallies.entry(reason.key).or_default();
            tally.moves.push(place);
            tally.cost += u32::from(reviewed.cost.points());
        }
    }
    let mut tallies: Vec<(Key, Tally)> = tallies.into_iter().collect();
    tallies.retain(|(_, tally)| tally.moves.len() >= LEAST_REPEATS);
    tallies.sort_by_key(|(_, tally)| Reverse(tally.cost));
    let habit = |(key, Tally { moves, .. })| {
        let phrase = Phrase::new(advice(key)?).number("count", moves.len());
        let text = language.say(&phrase);
        Some(Habit { key, text, moves })
    };
    tallies.into_iter().filter_map(habit).collect()
}

/// The message that says what to do about a reason, if it is one that can be practised.
fn advice(key: Key) -> Option<&'static str> {
    Some(match key {
        Key::MissedWin => "habit_missed_win",
        Key::MissedBlock => "habit_missed_block",
        Key::PlayedUnderThreat => "habit_played_under_threat",
        Key::AllowedDoubleThreat => "habit_allowed_double_threat",
        Key::AllowedStackedThreat => "habit_allowed_stacked_threat",
        Key::AllowedForcedWin => "habit_allowed_forced_win",
        Key::MissedDoubleThreat => "habit_missed_double_threat",
        Key::MissedForcedWin => "habit_missed_forced_win",
        Key::AllowedFollowUp => "habit_allowed_follow_up",
        Key::AllowedThreat => "habit_allowed_threat",
        Key::WastedThreat => "habit_wasted_threat",
        Key::IdleThreat => "habit_idle_threat",
        Key::GaveCell => "habit_gave_cell",
        Key::MissedThreat => "habit_missed_threat",
        Key::LeftLine => "habit_left_line",
        Key::CompletedLine => "habit_completed_line",
        Key::AllowedZugzwang => "habit_allowed_zugzwang",
        Key::MissedZugzwang => "habit_missed_zugzwang",
        Key::PopGaveWin => "habit_pop_gave_win",
        _ => return None,
    })
}

/// The moves that passed over a short win with only one known first move, each with its length, the costliest first.
fn missed_wins(own_moves: &[(MovePlace, &ReviewedMove)]) -> Vec<(MovePlace, u8)> {
    let mut missed: Vec<(MovePlace, &ReviewedMove, u8)> = Vec::new();
    for &(place, reviewed) in own_moves {
        let Some(best) = reviewed.best_bounds.score() else {
            continue;
        };
        let win_in = winners_moves(&reviewed.before, best);
        let is_short_win = best > Score::DRAW && win_in <= LONGEST_WIN;
        let was_missed = reviewed.best_moves.len() == 1 && reviewed.best_moves != [reviewed.cell];
        // A win that is passed over again and again would make the same puzzle each time.
        let is_repeat = missed.iter().any(|&(earlier_place, earlier, length)| {
            let is_same_win = earlier.best_moves == reviewed.best_moves && length == win_in;
            is_same_win && earlier_place.game == place.game || earlier.before == reviewed.before
        });
        if is_short_win && was_missed && !is_repeat {
            missed.push((place, reviewed, win_in));
        }
    }
    missed.sort_by_key(|&(_, reviewed, win_in)| (Reverse(reviewed.cost), win_in));
    let lengths = missed.into_iter().map(|(place, _, win_in)| (place, win_in));
    lengths.collect()
}
