//! The embedded proof that the first player wins Large.

use fastrand::Rng;
use fourcast_engine::book::{Book, BookEntry};
use fourcast_engine::bookmaking::{MOST_COLD_NODES, search_again};
use fourcast_engine::levels::{self, Level};
use fourcast_engine::lookahead::{Lookahead, LookaheadTable};
use fourcast_engine::notation::Setup;
use fourcast_engine::solver::{Goal, Simd, Solver, SolverOptions};
use fourcast_engine::{Bounds, Cell, Player, Position, Rules, Score, Status};

use crate::books::with_books;
use crate::solver;

#[test]
fn the_embedded_proof_wins_large_from_the_empty_board_against_every_reply() {
    let solver = with_books(Book::embedded());
    for moves in ["", "41", "42", "43", "44", "45", "46", "47", "48", "54"] {
        let position = *Setup::of_moves(moves)
            .read(Rules::LARGE)
            .unwrap()
            .position();
        let (cell, bounds) = solver
            .proof(&position, Goal::BestMoves)
            .unwrap()
            .solution()
            .moves[0];
        assert!(bounds.min > Score::DRAW, "{moves}");
        let entry = BookEntry::new(
            Bounds {
                min: Score(1),
                ..Bounds::widest(&position)
            },
            Some(cell),
        );
        assert_eq!(
            search_again(&mut solver.searcher(), &position, entry),
            Some(entry.bounds),
            "{moves}"
        );
    }
}

/// Perfect's move, if cold tables prove within the walk's nodes that it wins.
fn cold_winning_move(position: &Position, seed: u32) -> Option<Cell> {
    let solver = Solver::new(SolverOptions {
        books: Book::embedded(),
        table_mb: 256,
        ..SolverOptions::default()
    })
    .unwrap();
    let proof = solver.proof(position, Goal::BestMoves).unwrap();
    let is_won = || proof.solution().moves[0].1.min > Score::DRAW;
    let stop = &mut |nodes| nodes > MOST_COLD_NODES || is_won();
    solver.searcher().prove(&proof, stop);
    let choice = levels::perfect(position, &proof.solution(), &Lookahead::new(position), seed);
    is_won().then(|| choice.unwrap().cell)
}

/// Perfect starts on Large against each level and random replies in turn, and must prove each of its moves.
fn perfect_stays_inside_the_proof_of_large(games: u32) {
    let mut rng = Rng::with_seed(1);
    let mut moves = 0;
    for seed in 0..games {
        let level = Level::ALL.get(seed as usize % (Level::ALL.len() + 1));
        let mut position = Position::new(Rules::LARGE);
        while !position.is_over() {
            let cell = match (position.mover(), level) {
                (Player::First, _) => {
                    moves += 1;
                    cold_winning_move(&position, seed)
                        .unwrap_or_else(|| panic!("no proof in {position:?}"))
                }
                (_, Some(Level::Perfect)) => toughest_reply(&position, seed),
                (_, Some(&level)) => levels::choose(&position, level, seed).unwrap().cell,
                (_, None) => rng.choice(position.legal_moves()).unwrap(),
            };
            position.play(cell).unwrap();
        }
        assert_eq!(position.status(), Status::Won(Player::First));
    }
    println!("{moves} moves in {games} games");
}

/// Perfect's move after a short proof and a short lookahead.
fn toughest_reply(position: &Position, seed: u32) -> Cell {
    let solver = solver(Simd::Auto);
    let proof = solver.proof(position, Goal::BestMoves).unwrap();
    solver
        .searcher()
        .prove(&proof, &mut |nodes| nodes > 500_000);
    let mut lookahead = Lookahead::new(position);
    lookahead.deepen(&mut LookaheadTable::new(), &mut |nodes| nodes > 20_000);
    let choice = levels::perfect(position, &proof.solution(), &lookahead, seed);
    choice.unwrap().cell
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow with debug assertions")]
fn perfect_starting_on_large_proves_every_move_from_cold() {
    for moves in ["4558476777", "45445678"] {
        let game = Setup::of_moves(moves).read(Rules::LARGE).unwrap();
        for image in [*game.position(), game.position().mirrored()] {
            assert!(cold_winning_move(&image, 0).is_some(), "{image:?}");
        }
    }
    perfect_stays_inside_the_proof_of_large(5);
}

#[test]
#[ignore = "takes minutes"]
fn perfect_starting_on_large_proves_every_move_of_200_games() {
    perfect_stays_inside_the_proof_of_large(200);
}
