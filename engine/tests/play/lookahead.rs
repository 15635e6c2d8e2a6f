use fastrand::Rng;
use fourcast_engine::lookahead::{Lookahead, LookaheadTable};
use fourcast_engine::{Bounds, Position, Rules, Score};

use crate::{Oracle, bounds_of, game, loosened, many_rules, positions, unproven};

fn deepened(position: &Position, table: &mut LookaheadTable, nodes: u64) -> Lookahead {
    let mut lookahead = Lookahead::new(position);
    lookahead.deepen(table, &mut |visited| visited >= nodes);
    lookahead
}

fn estimate(lookahead: &Lookahead, position: &Position) -> f64 {
    lookahead
        .estimate(Bounds::widest(position))
        .unwrap()
        .value()
}

#[test]
fn a_search_to_the_end_finds_a_best_move() {
    let mut table = LookaheadTable::new();
    for (position, full) in Oracle::new().samples(150, 1) {
        if position.rules().gravity() && position.plies_left() <= 16 {
            let lookahead = deepened(&position, &mut table, u64::MAX);
            assert!(lookahead.is_finished());
            assert_eq!(
                bounds_of(&full, lookahead.rank(&unproven(&position))[0].0),
                full.bounds,
                "{position:?}"
            );
        }
    }
}

#[test]
fn a_search_to_the_end_finds_a_best_move_under_the_variants() {
    let mut table = LookaheadTable::new();
    let mut oracle = Oracle::new();
    for variant in [Rules::CYLINDER, Rules::MISERE] {
        let rules = crate::rules(5, 4, 4, true)
            .varied(&variant.variations())
            .unwrap();
        for position in positions(rules, 5)
            .filter(|position| position.plies_left() <= 12)
            .take(100)
        {
            let full = oracle.solve(&position, crate::EVERY_SCORE);
            let (chosen, _) =
                deepened(&position, &mut table, u64::MAX).rank(&unproven(&position))[0];
            assert_eq!(
                bounds_of(&full, chosen).outcome(),
                full.bounds.outcome(),
                "{position:?}"
            );
        }
    }
}

#[test]
fn a_ranking_never_contradicts_the_proof() {
    let mut rng = Rng::with_seed(2);
    let mut table = LookaheadTable::new();
    for (position, full) in Oracle::new().samples(150, 2) {
        let lookahead = deepened(&position, &mut table, rng.u64(..2000));
        let partial = loosened(&position, &full, &mut rng);
        let mut ranked = lookahead.rank(&partial);
        assert!(
            ranked[0].1.min > Score::DRAW || ranked[0].1.max >= partial.bounds.min,
            "{ranked:?}"
        );
        let class = |&(_, bounds): &(_, Bounds)| {
            (
                bounds.min <= Score::DRAW,
                bounds.max.min(partial.bounds.max) < Score::DRAW,
            )
        };
        assert!(
            ranked.is_sorted_by_key(class),
            "proven wins first, and proven losses last: {ranked:?}"
        );
        for (place, &(cell, bounds)) in ranked.iter().enumerate() {
            assert!(
                ranked[place..]
                    .iter()
                    .all(|(_, later)| later.min <= bounds.max),
                "{ranked:?}"
            );
            let guess = lookahead
                .estimate_of(cell, bounds)
                .map(|estimate| estimate.value());
            let range = f64::from(bounds.min.0.signum())..=f64::from(bounds.max.0.signum());
            assert_eq!(
                guess.map(|guess| range.contains(&guess)),
                bounds.outcome().is_none().then_some(true)
            );
        }
        ranked.sort_by_key(|&(cell, _)| cell);
        assert_eq!(
            ranked.into_iter().map(|(cell, _)| cell).collect::<Vec<_>>(),
            position.legal_moves()
        );
        assert_eq!(lookahead.rank(&full), full.moves);
    }
}

#[test]
fn even_a_glance_wins_or_blocks_under_any_rules() {
    for position in many_rules()
        .into_iter()
        .flat_map(|rules| positions(rules, 3).take(120))
    {
        let urgent = [position.mover(), position.mover().opponent()]
            .map(|player| position.winning_moves(player));
        if let Some(urgent) = urgent.iter().find(|cells| !cells.is_empty()) {
            assert!(
                urgent.contains(&Lookahead::new(&position).rank(&unproven(&position))[0].0),
                "{position:?}"
            );
        }
    }
}

#[test]
fn it_stops_when_told_and_goes_on_in_slices() {
    let position = Position::new(Rules::LARGE);
    let mut lookahead = Lookahead::new(&position);
    let mut table = LookaheadTable::new();
    assert_eq!(lookahead.deepen(&mut table, &mut |_| true), 0);
    for _ in 0..100 {
        assert!(lookahead.deepen(&mut table, &mut |nodes| nodes >= 2000) <= 3100);
    }
    assert!(lookahead.depth() >= 8, "depth {}", lookahead.depth());
}

#[test]
fn a_glance_mostly_names_the_winner_of_a_long_game() {
    let is_long =
        |position: &Position, score: Score| score != Score::DRAW && score.plies(position) > 8;
    let samples = Oracle::new()
        .samples(600, 4)
        .into_iter()
        .filter(|(it, full)| is_long(it, full.bounds.min));
    let verdicts = samples.map(|(it, full)| {
        (estimate(&Lookahead::new(&it), &it) > 0.0) == (full.bounds.min > Score::DRAW)
    });
    let (right, wrong): (Vec<bool>, Vec<bool>) = verdicts.partition(|&is_right| is_right);
    assert!(
        right.len() > 2 * wrong.len(),
        "{} right, {} wrong",
        right.len(),
        wrong.len()
    );
}

#[test]
fn an_estimate_is_given_only_while_the_outcome_is_unknown() {
    let position = *game(Rules::NO_GRAVITY, "d3 a1 e3 a6").position();
    let lookahead = deepened(&position, &mut LookaheadTable::new(), 50_000);
    assert_eq!(estimate(&lookahead, &position), 1.0);
    assert_eq!(
        lookahead.estimate(Bounds {
            min: Score(1),
            max: Score(19)
        }),
        None
    );
}

#[test]
fn without_gravity_the_opening_guess_is_near_the_middle() {
    for (side, connect, moves) in [
        (15, 5, ""),
        (15, 4, ""),
        (12, 5, ""),
        (15, 5, "a1"),
        (15, 5, "h8"),
    ] {
        let position = *game(Rules::new(side, side, connect, false).unwrap(), moves).position();
        for nodes in [0, 3_000, 30_000] {
            let cell = deepened(&position, &mut LookaheadTable::new(), nodes)
                .rank(&unproven(&position))[0]
                .0;
            let off = (2 * cell.column())
                .abs_diff(side + 1)
                .max((2 * cell.row()).abs_diff(side + 1))
                / 2;
            assert!(
                off <= 2 * position.ply(),
                "{cell} after {moves:?} on {side}×{side}"
            );
        }
    }
}
