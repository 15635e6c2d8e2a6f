use fourcast_engine::levels::{Chances, chances};
use fourcast_engine::{Player, Position, Rules, Status};

use crate::dial::play;
use crate::{game, many_rules, positions, rules, standard};

fn parts(chances: Chances) -> [u16; 3] {
    [
        chances.win(Player::First),
        chances.draw(),
        chances.win(Player::Second),
    ]
}

#[test]
fn a_finished_game_has_its_result() {
    assert_eq!(parts(chances(&standard("1212121"))), [1000, 0, 0]);
    assert_eq!(parts(chances(&standard("12121232"))), [0, 0, 1000]);
    let drawn = game(rules(3, 3, 3, false), "b2 a1 a2 c2 b1 b3 c1 a3 c3");
    assert_eq!(parts(chances(drawn.position())), [0, 1000, 0]);
}

#[test]
fn a_player_with_no_line_left_has_no_chance() {
    let dead = game(rules(3, 3, 3, false), "b2 a1 a2 c2 b1 b3 c1 a3");
    assert_eq!(parts(chances(dead.position())), [0, 1000, 0]);
}

#[test]
fn chances_add_up_and_ignore_the_mirror_under_any_rules() {
    for position in many_rules()
        .into_iter()
        .flat_map(|rules| positions(rules, 6).take(60))
    {
        let said = chances(&position);
        assert!(said.win(Player::First) + said.win(Player::Second) <= 1000);
        assert_eq!(
            said.points(Player::First) + said.points(Player::Second),
            2000
        );
        assert_eq!(chances(&position.mirrored()), said);
        if !position.winning_moves(position.mover()).is_empty() {
            assert!(
                said.win(position.mover()) >= 950,
                "{said:?} in {position:?}"
            );
        }
    }
}

#[test]
fn a_quiet_opening_keeps_the_bar_near_the_middle() {
    let points: Vec<u16> = (0..=6)
        .map(|ply| chances(&standard(&"444444"[..ply])).points(Player::First))
        .collect();
    assert!(
        points.iter().all(|points| (600..=1400).contains(points)),
        "{points:?}"
    );
    assert!(
        points
            .windows(2)
            .all(|pair| pair[0].abs_diff(pair[1]) <= 240),
        "{points:?}"
    );
}

#[test]
fn chances_foretell_games_between_players_of_strength_50() {
    let mut pairs = Vec::new();
    for seed in 0..900 {
        let game = play(Rules::STANDARD, [50; 2], seed);
        let (position, _) = game
            .turns()
            .nth(seed as usize % game.history().len())
            .unwrap();
        let won = game.position().status() == Status::Won(Player::First);
        pairs.push((
            u32::from(chances(&position).win(Player::First)),
            1000 * u32::from(won),
        ));
    }
    pairs.sort_by_key(|&(said, _)| said);
    let sums = |third: &[(u32, u32)]| {
        third
            .iter()
            .fold((0, 0), |sum, pair| (sum.0 + pair.0, sum.1 + pair.1))
    };
    let thirds: Vec<_> = pairs
        .chunks(300)
        .map(sums)
        .map(|(said, seen)| (said / 300, seen / 300))
        .collect();
    assert!(
        thirds.iter().all(|(said, seen)| said.abs_diff(*seen) <= 90),
        "{thirds:?}"
    );
    assert!(thirds[2].0 > thirds[0].0 + 300, "{thirds:?}");
}

#[test]
fn the_chances_in_misere_favour_the_second_player_as_its_games_do() {
    let is_seconds = |&seed: &u32| {
        play(Rules::MISERE, [50; 2], seed).position().status() == Status::Won(Player::Second)
    };
    let seen = 2 * (0..500).filter(is_seconds).count() as u16;
    let said = chances(&Position::new(Rules::MISERE)).win(Player::Second);
    assert!(said.abs_diff(seen) <= 60, "{said} said, {seen} seen");
}

#[test]
fn pop_out_is_likely_to_be_drawn_only_when_its_plies_run_out() {
    let draw_after = |rounds: usize| {
        let idle = game(Rules::POP_OUT, &"1 2 p1 p2 ".repeat(rounds));
        chances(idle.position()).draw()
    };
    assert!(draw_after(1) < 20, "{}", draw_after(1));
    assert!(draw_after(49) > 900, "{}", draw_after(49));
}
