use std::collections::BTreeSet;

use fastrand::Rng;
use fourcast_engine::levels::{Level, NoChoice, choose, perfect};
use fourcast_engine::lookahead::{Lookahead, LookaheadTable};
use fourcast_engine::notation::Game;
use fourcast_engine::solver::Goal;
use fourcast_engine::{Cell, Outcome, Player, Position, Rules, Score, Status};

use crate::{Oracle, bounds_of, game, loosened, many_rules, positions, standard, unproven};

fn chosen(position: &Position, level: Level, seed: u32) -> Cell {
    choose(position, level, seed).unwrap().cell
}

fn play(rules: Rules, levels: [Level; 2], seed: u32) -> Game {
    let mut game = Game::new(rules);
    while !game.position().is_over() {
        game.play(chosen(
            game.position(),
            levels[game.position().mover() as usize],
            seed,
        ))
        .unwrap();
    }
    game
}

/// For how many of a thousand seeds the level plays in the column.
fn rate(moves: &str, level: Level, column: u8) -> usize {
    let position = standard(moves);
    (0..1000)
        .filter(|&seed| chosen(&position, level, seed).column() == column)
        .count()
}

#[test]
fn every_level_plays_legal_and_repeatable_moves_under_any_rules() {
    for position in many_rules()
        .into_iter()
        .flat_map(|rules| positions(rules, 1).step_by(7).take(4))
    {
        for level in [Level::Easy, Level::Normal, Level::Hard] {
            let choice = choose(&position, level, 5).unwrap();
            assert!(
                position.legal_moves().contains(&choice.cell),
                "{level} in {position:?}"
            );
            assert_eq!(choose(&position, level, 5), Ok(choice));
        }
    }
    assert_eq!(
        choose(&standard("1212121"), Level::Easy, 0),
        Err(NoChoice::GameOver)
    );
    assert_eq!(
        choose(&standard("44"), Level::Perfect, 0),
        Err(NoChoice::NeedsProof)
    );
}

/// A saved seed must give the same game on every platform. A change to a level shows here first.
#[test]
fn a_seed_gives_a_known_game() {
    let games = [[Level::Easy, Level::Normal], [Level::Hard, Level::Normal]];
    assert_eq!(
        games.map(|levels| play(Rules::STANDARD, levels, 7).moves_text().unwrap()),
        ["635655337444612224", "33353355655222431666622267571111144"]
    );
}

/// A change to one of these games also calls for the tournament's parts `variants` and `perfect:PRESET`.
#[test]
fn a_seed_gives_a_known_game_under_each_variant() {
    let known = [
        (Rules::CYLINDER, "333311247"),
        (Rules::MISERE, "631717225446563261161167222553333557"),
        (Rules::FIVE_IN_A_ROW, "5558433835533523444244222"),
        (Rules::POP_OUT, "5554545543321p343233p2222"),
    ];
    let played = known.map(|(rules, _)| play(rules, [Level::Hard, Level::Normal], 7));
    assert_eq!(
        played.map(|game| game.moves_text().unwrap()),
        known.map(|(_, moves)| moves)
    );
}

#[test]
fn games_vary_with_the_seed() {
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let games: BTreeSet<_> = (0..8)
            .map(|seed| play(Rules::SMALL, [level; 2], seed).moves_text())
            .collect();
        assert!(games.len() >= 6, "{level}");
    }
    let position = Position::new(crate::rules(5, 4, 4, true));
    let solution = Oracle::new().solve(&position, Goal::BestMoves);
    let moves = (0..20).map(|seed| {
        perfect(&position, &solution, &Lookahead::new(&position), seed)
            .unwrap()
            .cell
    });
    assert!(moves.collect::<BTreeSet<_>>().len() > 1);
}

#[test]
fn stronger_levels_always_win_and_block() {
    for (seed, position) in (0..).zip(
        many_rules()
            .into_iter()
            .flat_map(|rules| positions(rules, 2).take(150)),
    ) {
        let [wins, blocks] =
            [position.mover(), position.mover().opponent()].map(|it| position.winning_moves(it));
        assert!(
            wins.is_empty() || wins.contains(&chosen(&position, Level::Normal, seed)),
            "{position:?}"
        );
        if let Some(urgent) = [wins, blocks].iter().find(|cells| !cells.is_empty()) {
            let unaided = perfect(
                &position,
                &unproven(&position),
                &Lookahead::new(&position),
                seed,
            )
            .unwrap()
            .cell;
            assert!(
                urgent.contains(&chosen(&position, Level::Hard, seed)) && urgent.contains(&unaided),
                "{position:?}"
            );
        }
    }
}

#[test]
fn easy_and_normal_miss_diagonal_and_split_threes_more_than_vertical_ones() {
    let threes = [("12121", 1), ("11223", 4), ("11224", 3), ("122343344", 4)];
    for (level, range) in [(Level::Easy, 350..=650), (Level::Normal, 850..=970)] {
        let [vertical, horizontal, split, diagonal] =
            threes.map(|(moves, column)| rate(moves, level, column));
        let rates = [vertical, horizontal, split, diagonal];
        assert!(
            rates.iter().all(|rate| range.contains(rate)) && vertical > split.max(diagonal) + 50,
            "{level}: {rates:?}"
        );
    }
    assert!((700..1000).contains(&rate("112244", Level::Easy, 3)));
}

#[test]
fn hard_sees_every_win_and_loss_within_eight_plies() {
    let mut wins = 0;
    let mut traps = 0;
    for (seed, (position, full)) in (0..).zip(Oracle::new().samples(250, 3)) {
        let soon =
            |outcome, score: Score| score.outcome() == outcome && score.plies(&position) <= 8;
        let score = bounds_of(&full, chosen(&position, Level::Hard, seed)).min;
        let best = full.bounds.min;
        assert!(
            !soon(Outcome::Win, best) && !soon(Outcome::Loss, score) || score == best,
            "{position:?}"
        );
        wins += u32::from(soon(Outcome::Win, best) && best.plies(&position) == 7);
        traps += u32::from(
            full.moves
                .iter()
                .any(|(_, it)| it.min < best && it.min.0 < 0 && it.min.plies(&position) == 8),
        );
    }
    assert!(
        wins >= 10 && traps >= 10,
        "the sample has only {wins} wins in 7 and {traps} losses in 8"
    );
}

#[test]
fn each_level_beats_the_one_below() {
    for (weaker, stronger, games) in [
        (Level::Easy, Level::Normal, 200),
        (Level::Normal, Level::Hard, 30),
    ] {
        let points = |seed: u32| {
            let side = Player::BOTH[seed as usize % 2];
            let mut levels = [weaker; 2];
            levels[side as usize] = stronger;
            match play(Rules::STANDARD, levels, seed).position().status() {
                Status::Won(winner) => 100 * u32::from(winner == side),
                _ => 50,
            }
        };
        assert!(
            (0..games).map(points).sum::<u32>() >= 75 * games,
            "{stronger}"
        );
    }
}

#[test]
fn perfect_plays_a_best_move_and_never_one_proven_worse() {
    let mut rng = Rng::with_seed(4);
    for (seed, (position, full)) in (0..).zip(Oracle::new().samples(80, 4)) {
        let lookahead = Lookahead::new(&position);
        let partial = loosened(&position, &full, &mut rng);
        let best_moves = full.narrowed(&position, Goal::BestMoves).unwrap();
        let choice = perfect(&position, &best_moves, &lookahead, seed).unwrap();
        assert_eq!(bounds_of(&full, choice.cell), full.bounds, "{position:?}");
        assert_eq!(perfect(&position, &full, &lookahead, seed), Ok(choice));

        let chosen = bounds_of(
            &partial,
            perfect(&position, &partial, &lookahead, seed).unwrap().cell,
        );
        assert!(
            partial
                .moves
                .iter()
                .all(|(_, other)| other.min <= chosen.max)
        );
        // A proven win is taken over a guess at which move wins sooner.
        assert!(partial.bounds.min <= chosen.max || chosen.min.0 > 0);
    }
}

#[test]
fn a_search_that_is_cut_short_never_leads_perfect_into_a_loss_that_it_had_seen() {
    let mut rng = Rng::with_seed(5);
    for (position, full) in Oracle::new()
        .samples(150, 5)
        .into_iter()
        .filter(|(it, _)| it.rules().gravity())
    {
        let mut lookahead = Lookahead::new(&position);
        let mut table = LookaheadTable::new();
        while !lookahead.is_finished() && lookahead.depth() < 8 {
            lookahead.deepen(&mut table, &mut |nodes| nodes > 0);
            let cell = perfect(&position, &unproven(&position), &lookahead, rng.u32(..))
                .unwrap()
                .cell;
            let score = bounds_of(&full, cell).min;
            let was_in_sight =
                score < Score::DRAW && score.plies(&position) <= lookahead.depth() + 2;
            assert!(
                !was_in_sight || score == full.bounds.min,
                "{cell} in {position:?}"
            );
        }
    }
}

#[test]
fn perfect_blocks_even_when_every_move_loses_at_once() {
    let position = *game(Rules::STANDARD, "44553").position();
    let solution = Oracle::new().solve(&position, Goal::BestMoves);
    for seed in 0..10 {
        assert!(
            [2, 6].contains(
                &perfect(&position, &solution, &Lookahead::new(&position), seed)
                    .unwrap()
                    .cell
                    .column()
            )
        );
    }
}
