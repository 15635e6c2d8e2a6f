//! The story of a reviewed game: the moment that decided it, and a sentence or two.

use super::cost::{Judgement, MoveCost, Verdict};
use super::proofs::ProvenMove;
use super::{Grade, ReviewedMove, moves_of};
use crate::coach::language::{Language, Phrase};
use crate::notation::Game;
use crate::{Player, Score, Status};

/// How a sentence calls the player whom it is about.
pub(super) fn voice(reader: Option<Player>, subject: Player) -> &'static str {
    match reader {
        Some(reader) if reader == subject => "you",
        Some(_) => "opponent",
        None => "neutral",
    }
}

/// The ply of the loser's error that decided the game: the one with the greatest cost that was never won back, and the
/// latest of equals. Something lost the game, so the loser's costliest move is first raised to an inaccuracy at least.
pub(super) fn key_moment(
    game: &Game,
    turns: &[ProvenMove],
    judgements: &mut [Judgement],
) -> Option<u32> {
    let Status::Won(winner) = game.position().status() else {
        return None;
    };
    let loser = winner.opponent();
    let places = (0..turns.len()).filter(|&place| turns[place].before.mover() == loser);

    let costliest = places.clone().max_by_key(|&place| judgements[place].cost)?;
    let cost = &mut judgements[costliest].cost;
    if *cost == MoveCost::NOTHING {
        return None;
    }
    *cost = MoveCost::INACCURACY.max(*cost);

    let lasting_cost = |&place: &usize| {
        let judgement = &judgements[place];
        let later = judgements[place..].iter();
        let best_later = later.map(|it| it.chances_after.points(loser)).max();
        let lasting_fall = i32::from(judgement.chances_before.points(loser))
            - i32::from(best_later.unwrap_or_default());
        lasting_fall.min(judgement.cost.points().into())
    };
    let errors = places.filter(|&place| judgements[place].verdict().is_error());
    errors
        .max_by_key(lasting_cost)
        .map(|place| turns[place].ply)
}

/// The result, and then the key moment or else a count of mistakes.
pub(super) fn summary(
    game: &Game,
    moves: &[ReviewedMove],
    key_moment: Option<u32>,
    language: &Language,
    reader: Option<Player>,
) -> String {
    let about_the_game = |id| {
        let voice = if reader.is_some() { "you" } else { "neutral" };
        Phrase::new(id).word("voice", voice)
    };
    let result = match game.position().status() {
        _ if moves.is_empty() => return language.say(&about_the_game("summary_empty")),
        Status::Won(winner) => about_player("summary_won", winner, reader),
        Status::Draw => about_the_game("summary_drawn"),
        Status::InProgress => about_the_game("summary_unfinished"),
    };
    let mistakes = |player| {
        let own = moves_of(moves, player);
        own.filter(|it| it.verdict >= Verdict::Mistake).count()
    };
    let story = match (key_moment, reader) {
        (Some(ply), _) => tell_key_moment(moves, &moves[ply as usize - 1], reader),
        _ if Player::BOTH.map(mistakes) == [0, 0] => about_the_game("summary_clean"),
        (None, Some(reader)) => Phrase::new("summary_your_mistakes")
            .number("yours", mistakes(reader))
            .number("theirs", mistakes(reader.opponent())),
        (None, None) => Phrase::new("summary_mistakes")
            .number("first", mistakes(Player::First))
            .number("second", mistakes(Player::Second)),
    };
    let sentences = [result.number("ply", moves.len()), story];
    language.paragraph(sentences.map(|phrase| language.say(&phrase)))
}

fn about_player(id: &'static str, player: Player, reader: Option<Player>) -> Phrase {
    Phrase::new(id)
        .word("player", player.name())
        .word("voice", voice(reader, player))
}

fn tell_key_moment(moves: &[ReviewedMove], key: &ReviewedMove, reader: Option<Player>) -> Phrase {
    let id = if key.verdict >= Verdict::Mistake || !key.refutation.is_empty() {
        "summary_error"
    } else if was_last_chance(moves, key) {
        "summary_last_chance"
    } else {
        "summary_slide"
    };
    about_player(id, key.before.mover(), reader)
        .number("ply", key.ply as usize)
        .cell("move", key.cell)
        .cell("better", key.better.unwrap_or(key.cell))
}

/// Whether the error is proven to have lost the game for good, where the better move is proven to hold it.
fn was_last_chance(moves: &[ReviewedMove], error: &ReviewedMove) -> bool {
    let mut own = moves_of(moves, error.before.mover());
    let last_hope = own.rfind(|reviewed| reviewed.best_bounds.max >= Score::DRAW);
    last_hope.is_some_and(|reviewed| reviewed.ply == error.ply)
        && error.grade == Grade::Blunder
        && error
            .better
            .is_some_and(|better| error.best_moves.contains(&better))
}
