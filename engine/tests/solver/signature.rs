//! Node counts over fixed positions. A change that is not meant to alter the search must leave them as they are.

use fastrand::Rng;
use fourcast_engine::Rules;
use fourcast_engine::solver::{Goal, Simd};

use crate::{quiet, rules, solver};

const SIGNATURE: [u64; 6] = [603_088, 545_148, 206_898, 5_621, 23_449, 4_126_453];

#[test]
fn every_vector_path_visits_the_recorded_number_of_nodes() {
    for simd in Simd::available() {
        let mut searcher = solver(simd).searcher();
        let mut rng = Rng::with_seed(1);
        let kinds = [
            (Rules::STANDARD, 13),
            (Rules::SMALL, 5),
            (Rules::LARGE, 28),
            (Rules::NO_GRAVITY, 6),
            (rules(8, 8, 4, true), 40),
            // Early enough for the network to order the first moves.
            (rules(9, 7, 4, true), 27),
        ];
        let nodes = kinds.map(|(rules, ply)| {
            (0..10)
                .map(|_| {
                    searcher
                        .solve(&quiet(rules, ply, &mut rng), Goal::Position { weak: false })
                        .unwrap()
                        .1
                })
                .sum::<u64>()
        });
        assert_eq!(nodes, SIGNATURE, "on the {simd} path");
    }
}
