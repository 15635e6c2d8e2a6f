//! Network files, training, and what the embedded networks are worth.

use fastrand::Rng;
use fourcast_engine::book::Book;
use fourcast_engine::file::Cause;
use fourcast_engine::lookahead::{Lookahead, LookaheadTable};
use fourcast_engine::network::Network;
use fourcast_engine::solver::{Goal, Solver, SolverOptions};
use fourcast_engine::training::Trainer;
use fourcast_engine::{Bounds, Position, Rules};

use crate::game;

fn gravity(width: u8, height: u8, connect: u8) -> Rules {
    Rules::new(width, height, connect, true).unwrap()
}

fn trained(rules: Rules, games: u32) -> Network {
    finish(Trainer::new(rules, 1).unwrap(), games)
}

fn finish(mut trainer: Trainer, games: u32) -> Network {
    while trainer.network().games() < games {
        trainer.step(games);
    }
    trainer.network().clone()
}

fn estimate(position: &Position, table: &mut LookaheadTable) -> f64 {
    let mut lookahead = Lookahead::new(position);
    lookahead.deepen(table, &mut |nodes| nodes > 0);
    lookahead
        .estimate(Bounds::widest(position))
        .unwrap()
        .value()
}

/// Estimates beside the proven results, of positions that careless play reaches and a short search does not settle.
/// Half of them have `ply` discs and half one more, so both colours are to move.
fn estimates_and_results(
    rules: Rules,
    ply: u8,
    count: usize,
    table: &mut LookaheadTable,
) -> Vec<(f64, f64)> {
    let mut rng = Rng::with_seed(1);
    let mut pairs = Vec::new();
    let options = SolverOptions {
        books: Book::embedded(),
        ..SolverOptions::default()
    };
    let mut searcher = Solver::dedicated(rules, options).unwrap().searcher();
    while pairs.len() < count {
        let mut position = Position::new(rules);
        while position.ply() < ply + (pairs.len() % 2) as u8 {
            let is_safe =
                |next: &Position| !next.is_over() && next.winning_moves(next.mover()).is_empty();
            let next = position
                .legal_moves()
                .into_iter()
                .map(|cell| position.after(cell).unwrap())
                .filter(is_safe);
            position = rng
                .choice(next.collect::<Vec<_>>())
                .unwrap_or(Position::new(rules));
        }
        let guess = estimate(&position, table);
        if guess.abs() < 1.0 {
            let proven = searcher
                .solve(&position, Goal::Position { weak: true })
                .unwrap()
                .0
                .bounds;
            pairs.push((guess, proven.min.0.signum().into()));
        }
    }
    pairs
}

fn squared_error(pairs: &[(f64, f64)]) -> f64 {
    pairs
        .iter()
        .map(|(guess, result)| (guess - result).powi(2))
        .sum::<f64>()
        / pairs.len() as f64
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow with debug assertions")]
fn estimates_match_proven_results_in_each_quarter_of_the_range() {
    const LEAST_IN_A_QUARTER: usize = 100;
    const MOST_BIAS: f64 = 0.17;
    for (rules, ply) in [
        (Rules::STANDARD, 9),
        (Rules::STANDARD, 18),
        (Rules::LARGE, 29),
    ] {
        let pairs = estimates_and_results(rules, ply, 1_500, &mut LookaheadTable::new());
        let error = squared_error(&pairs);
        assert!(error < 0.35, "{rules:?} at ply {ply}: {error}");
        for quarter in [-2.0, -1.0, 0.0, 1.0] {
            let errors: Vec<f64> = pairs
                .iter()
                .filter(|(guess, _)| (2.0 * guess).floor() == quarter)
                .map(|(guess, result)| guess - result)
                .collect();
            let bias = errors.iter().sum::<f64>() / errors.len() as f64;

            assert!(
                errors.len() >= LEAST_IN_A_QUARTER && bias.abs() <= MOST_BIAS,
                "{rules:?} at ply {ply}: a bias of {bias} over {} in quarter {quarter}",
                errors.len()
            );
        }
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow with debug assertions")]
fn on_the_wide_boards_estimates_beat_a_guess_of_zero() {
    for (rules, ply) in [
        (gravity(9, 7, 4), 39),
        (gravity(8, 8, 4), 40),
        (gravity(9, 9, 4), 55),
    ] {
        assert!(Network::embedded_for(rules).is_some());
        let pairs = estimates_and_results(rules, ply, 400, &mut LookaheadTable::new());
        let zeros: Vec<_> = pairs.iter().map(|&(_, result)| (0.0, result)).collect();
        assert!(
            squared_error(&pairs) < 0.8 * squared_error(&zeros),
            "{rules:?}: {}",
            squared_error(&pairs)
        );
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow with debug assertions")]
fn training_improves_the_estimates_of_a_loaded_network() {
    let rules = gravity(6, 5, 4);
    let [before, after] = [0, 3_000].map(|games| {
        squared_error(&estimates_and_results(
            rules,
            7,
            200,
            &mut LookaheadTable::with_networks(vec![trained(rules, games)]),
        ))
    });
    assert!(after < 0.85 * before, "{before} before, {after} after");
}

#[test]
fn any_board_with_gravity_can_be_trained() {
    for rules in [
        gravity(3, 3, 3),
        gravity(15, 3, 8),
        gravity(3, 15, 4),
        gravity(15, 15, 3),
        gravity(12, 12, 8),
    ] {
        let network = trained(rules, 100);
        assert_eq!(Network::from_bytes(&network.to_bytes()), Ok(network));
    }
    assert!(Trainer::new(Rules::NO_GRAVITY, 1).is_err());
}

#[test]
fn a_guide_for_a_proof_takes_a_draw_for_a_loss() {
    let drawn = gravity(4, 4, 4);
    let [player, guide] = [
        trained(drawn, 2_000),
        finish(Trainer::new(drawn, 1).unwrap().for_proof(), 8_000),
    ]
    .map(|network| {
        estimate(
            &Position::new(drawn),
            &mut LookaheadTable::with_networks(vec![network]),
        )
    });
    assert!(player.abs() < 0.3 && guide < -0.5, "{player} {guide}");
}

#[test]
fn a_changed_or_missing_byte_is_refused() {
    let bytes = trained(gravity(3, 3, 3), 0).to_bytes();
    for place in (0..20).chain((20..bytes.len()).step_by(97)) {
        let mut changed = bytes.clone();
        changed[place] ^= 4;
        let wanted = match place {
            0..8 => Cause::OtherKind,
            8 => Cause::Version(5),
            _ => Cause::Checksum,
        };
        assert_eq!(Network::from_bytes(&changed).unwrap_err().cause, wanted);
        assert!(Network::from_bytes(&bytes[..place]).is_err());
    }
}

/// The figures hold on every processor, and pin the meaning of each weight in the file.
#[test]
fn a_file_of_format_version_one_gives_its_recorded_estimates() {
    let network = Network::from_bytes(include_bytes!("format-1.net")).unwrap();
    assert_eq!(
        (network.rules(), network.games()),
        (gravity(5, 4, 4), 2_000)
    );
    let estimates = ["", "3", "3324", "123451"].map(|moves| {
        estimate(
            game(network.rules(), moves).position(),
            &mut LookaheadTable::with_networks(vec![network.clone()]),
        )
    });
    assert_eq!(estimates, [0.109, 0.025, 0.093, -0.205]);
}
