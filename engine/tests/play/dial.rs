use std::collections::BTreeSet;

use fourcast_engine::levels::{Level, Strength, choose_at, estimate_strength};
use fourcast_engine::notation::Game;
use fourcast_engine::solver::GameOver;
use fourcast_engine::{Cell, Outcome, Player, Position, Rules, Status};

use crate::{game, many_rules, positions, standard};

fn strength(number: u8) -> Strength {
    Strength::new(number).unwrap()
}

fn chosen(position: &Position, number: u8, seed: u32) -> Cell {
    choose_at(position, strength(number), seed).unwrap().cell
}

pub fn play(rules: Rules, numbers: [u8; 2], seed: u32) -> Game {
    let mut game = Game::new(rules);
    while !game.position().is_over() {
        game.play(chosen(
            game.position(),
            numbers[game.position().mover() as usize],
            seed,
        ))
        .unwrap();
    }
    game
}

/// Games against one opponent, starting in turn, each with the player's side.
fn games(rules: Rules, player: u8, opponent: u8, count: u32) -> Vec<(Game, Player)> {
    let game = |seed: u32| match seed % 2 {
        0 => (play(rules, [player, opponent], seed), Player::First),
        _ => (play(rules, [opponent, player], seed), Player::Second),
    };
    (0..count).map(game).collect()
}

/// For how many of a thousand seeds the setting plays in the column.
fn rate(moves: &str, number: u8, column: u8) -> usize {
    let position = standard(moves);
    (0..1000)
        .filter(|&seed| chosen(&position, number, seed).column() == column)
        .count()
}

#[test]
fn the_dial_runs_from_1_to_100_and_names_the_nearest_level() {
    assert_eq!(
        [0, 1, 100, 101].map(|number| Strength::new(number).is_some()),
        [false, true, true, false]
    );
    assert_eq!(
        [Strength::MIN, Strength::MAX].map(Strength::nearest_level),
        [Level::Easy, Level::Hard]
    );
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        assert_eq!(Strength::of_level(level).unwrap().nearest_level(), level);
    }
    assert_eq!(Strength::of_level(Level::Perfect), None);
}

#[test]
fn every_setting_plays_legal_and_repeatable_moves_under_any_rules() {
    for position in many_rules()
        .into_iter()
        .flat_map(|rules| positions(rules, 1).step_by(7).take(3))
    {
        for strength in [1, 17, 50, 73, 100].map(strength) {
            let choice = choose_at(&position, strength, 5).unwrap();
            assert!(
                position.legal_moves().contains(&choice.cell),
                "{strength} in {position:?}"
            );
            assert_eq!(choose_at(&position, strength, 5), Ok(choice));
        }
    }
    assert_eq!(
        choose_at(&standard("1212121"), Strength::MAX, 0),
        Err(GameOver)
    );
}

/// A saved seed must give the same game on every platform. A change to the dial or to a network shows here first.
#[test]
fn a_seed_gives_a_known_game() {
    let games =
        [[20, 50], [85, 65]].map(|numbers| play(Rules::STANDARD, numbers, 7).moves_text().unwrap());
    assert_eq!(
        games,
        ["74777414455362", "64463366433344664355555215172222211"]
    );
}

#[test]
fn games_vary_with_the_seed() {
    for number in [1, 50, 80] {
        let games: BTreeSet<_> = (0..8)
            .map(|seed| play(Rules::SMALL, [number; 2], seed).moves_text())
            .collect();
        assert!(games.len() >= 6, "{number}");
    }
}

#[test]
fn weak_settings_miss_diagonal_and_split_threes_first() {
    let threes = [("12121", 1), ("11223", 4), ("11224", 3), ("122343344", 4)];
    for number in [20, 30] {
        let [vertical, horizontal, split, diagonal] =
            threes.map(|(moves, column)| rate(moves, number, column));
        assert!(
            vertical.min(horizontal) > split.max(diagonal) + 50,
            "{number}"
        );
    }
}

#[test]
fn weak_settings_like_natural_moves() {
    assert!(rate("", 20, 4) > rate("", 20, 1) * 3 / 2);
}

#[test]
fn from_60_up_the_dial_always_wins_and_blocks() {
    for (seed, position) in (0..).zip(
        many_rules()
            .into_iter()
            .flat_map(|rules| positions(rules, 2).take(150)),
    ) {
        let urgent =
            [position.mover(), position.mover().opponent()].map(|it| position.winning_moves(it));
        if let Some(urgent) = urgent.iter().find(|cells| !cells.is_empty()) {
            assert!(
                [60, 100]
                    .iter()
                    .all(|&number| urgent.contains(&chosen(&position, number, seed))),
                "{position:?}"
            );
        }
    }
}

#[test]
fn twenty_points_more_win_most_games() {
    for (weaker, count) in [(1, 200), (20, 200), (40, 100), (60, 30)] {
        let points = |(game, side): &(Game, Player)| match game.position().status() {
            Status::Won(winner) => 100 * u32::from(winner == *side),
            _ => 50,
        };
        assert!(
            games(Rules::STANDARD, weaker + 20, weaker, count)
                .iter()
                .map(points)
                .sum::<u32>()
                >= 70 * count
        );
    }
}

#[test]
fn the_estimate_finds_the_setting_that_played() {
    for (rules, number) in [
        (Rules::STANDARD, 15),
        (Rules::STANDARD, 70),
        (Rules::SMALL, 45),
        (Rules::NO_GRAVITY, 30),
    ] {
        let estimate = estimate_strength(&games(rules, number, 40, 10), &mut |_| false);
        assert!(
            estimate.strength.get().abs_diff(number) <= 10,
            "{number}: {estimate:?}"
        );
        assert!(estimate.low <= estimate.strength && estimate.strength <= estimate.high);
        assert!(
            estimate.high.get() - estimate.low.get() <= 25,
            "{number}: {estimate:?}"
        );
    }
}

#[test]
fn the_estimate_judges_only_the_players_own_choices() {
    let judged = |rules, moves, player| {
        estimate_strength(&[(game(rules, moves), player)], &mut |_| false).moves_judged
    };
    assert_eq!(
        Player::BOTH.map(|player| judged(Rules::STANDARD, "44536", player)),
        [3, 2]
    );
    // The first player's last disc has one open column to go in.
    assert_eq!(
        judged(crate::rules(3, 3, 3, true), "1112223", Player::First),
        3
    );
}

#[test]
fn with_nothing_to_judge_the_estimate_is_the_whole_dial() {
    for games in [vec![], vec![(game(Rules::STANDARD, "4"), Player::Second)]] {
        let estimate = estimate_strength(&games, &mut |_| false);
        assert_eq!(
            [estimate.low, estimate.strength, estimate.high].map(Strength::get),
            [1, 50, 100]
        );
        assert_eq!(estimate.moves_judged, 0);
    }
}

#[test]
fn the_estimate_spends_its_work_on_the_last_games() {
    let rules = crate::rules(15, 15, 8, false);
    let recent = games(rules, 5, 5, 10);
    let estimate = estimate_strength(
        &[games(Rules::STANDARD, 60, 60, 4), recent.clone()].concat(),
        &mut |_| false,
    );
    let moves: usize = recent
        .iter()
        .map(|(game, _)| game.history().len() / 2)
        .sum();
    assert!(
        (20..moves).contains(&(estimate.moves_judged as usize)) && estimate.strength.get() <= 15,
        "{estimate:?}"
    );
}

#[test]
fn one_disc_says_little_and_the_next_opponent_follows_the_results() {
    let estimate_of = |games: &[_]| estimate_strength(games, &mut |_| false);
    let setting = |number| Strength::new(number).unwrap();
    let newcomer = estimate_of(&[(game(Rules::STANDARD, "4"), Player::First)]);
    assert!(
        newcomer.strength.get() <= 65 && newcomer.low.get() <= 45,
        "{newcomer:?}"
    );
    assert_eq!(newcomer.next(&[]), setting(40));

    let regular = estimate_of(&games(Rules::STANDARD, 30, 30, 4));
    assert_eq!(regular.next(&[]), regular.strength);
    for estimate in [newcomer, regular] {
        for against in Strength::RANGE.map(setting) {
            let after_loss = estimate.next(&[(against, Outcome::Loss)]);
            assert!(after_loss < against || after_loss == Strength::MIN);
            assert!(estimate.next(&[(against, Outcome::Win)]) >= against);
        }
    }
}
