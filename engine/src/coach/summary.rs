//! The story of a reviewed game: the moment that decided it, and a sentence or two.

use std::cmp::Reverse;

use super::commentary::{Comment, Verdict};
use super::language::{Language, Phrase};
use super::review::{Grade, Review};
use crate::levels::Chances;
use crate::notation::Game;
use crate::{Player, Score, Status};

/// The ply of the loser's move with the largest fall in their chances, and the earliest of equals.
pub(super) fn key_moment(
    game: &Game,
    review: &Review,
    start: Chances,
    comments: &[Comment],
) -> Option<u32> {
    let Status::Won(winner) = game.position().status() else {
        return None;
    };
    let points = |chances: Chances| i32::from(chances.points(winner.opponent()));
    let afters = comments.iter().map(|comment| points(comment.chances));
    let falls = [points(start)]
        .into_iter()
        .chain(afters.clone())
        .zip(afters)
        .map(|(before, after)| before - after);
    let losers = review
        .moves
        .iter()
        .zip(falls)
        .filter(|(reviewed, _)| reviewed.before.mover() != winner);
    losers
        .min_by_key(|&(_, fall)| Reverse(fall))
        .map(|(reviewed, _)| reviewed.ply)
}

pub(super) fn summary(
    game: &Game,
    review: &Review,
    comments: &[Comment],
    key_moment: Option<u32>,
    language: &Language,
) -> String {
    let result = match game.position().status() {
        _ if comments.is_empty() => return language.say(&Phrase::new("summary_empty")),
        Status::Won(winner) => Phrase::new("summary_won").word("player", winner.name()),
        Status::Draw => Phrase::new("summary_drawn"),
        Status::InProgress => Phrase::new("summary_unfinished"),
    };
    let mistakes = Player::BOTH.map(|player| {
        let moves = review.moves.iter().zip(comments);
        moves
            .filter(|(reviewed, comment)| {
                reviewed.before.mover() == player && comment.verdict >= Verdict::Mistake
            })
            .count()
    });
    let about = |id, ply: u32| {
        let reviewed = &review.moves[ply as usize - 1];
        let better = comments[ply as usize - 1].better;
        let phrase = Phrase::new(id)
            .number("ply", ply as usize)
            .word("player", reviewed.before.mover().name());
        phrase
            .cell("move", reviewed.cell)
            .cell("better", better.unwrap_or(reviewed.cell))
    };
    let story = match key_moment {
        Some(ply) if comments[ply as usize - 1].verdict.is_error() => about("summary_error", ply),
        Some(ply) => match last_chance(
            review,
            comments,
            review.moves[ply as usize - 1].before.mover(),
        ) {
            Some(ply) => about("summary_last_chance", ply),
            None => about("summary_slide", ply),
        },
        None if mistakes == [0, 0] => Phrase::new("summary_clean"),
        None => Phrase::new("summary_mistakes")
            .number("first", mistakes[0])
            .number("second", mistakes[1]),
    };
    language.paragraph(
        [result.number("ply", comments.len()), story].map(|phrase| language.say(&phrase)),
    )
}

/// The ply of the move with which the loser is proven to have lost for good, where the better move is proven to hold.
fn last_chance(review: &Review, comments: &[Comment], loser: Player) -> Option<u32> {
    let mut own = review
        .moves
        .iter()
        .zip(comments)
        .filter(|(reviewed, _)| reviewed.before.mover() == loser);
    let (reviewed, comment) = own.rfind(|(reviewed, _)| reviewed.best_bounds.max >= Score::DRAW)?;
    (reviewed.grade == Grade::Blunder && reviewed.best_moves.contains(&comment.better?))
        .then_some(reviewed.ply)
}
