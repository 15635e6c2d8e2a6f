//! Finds the gaps in a book's proof, on several threads.

use std::collections::HashSet;
use std::sync::Mutex;

use fourcast_engine::Position;
use fourcast_engine::book::Book;
use fourcast_engine::bookmaking::{ColdSearch, MOST_COLD_NODES, proof_ends, search_cold};
use fourcast_engine::solver::SolverOptions;

use super::{grid, parallel};
use crate::cli::Failure;
use crate::cli::engine::SolverArgs;

/// Walks of a proof. One walk leaves out the positions that an earlier one has searched.
#[derive(Default)]
pub struct Walker {
    searched: HashSet<Position>,
}

impl Walker {
    /// How many positions it has searched.
    pub fn searched(&self) -> usize {
        self.searched.len()
    }

    /// The positions at the ends of the book's proof in which cold tables do not find a winning move in time.
    pub fn find_gaps(&mut self, book: &Book, args: &SolverArgs) -> Result<Vec<Position>, Failure> {
        let mut ends = proof_ends(book)?;
        ends.retain(|&end| self.searched.insert(end));
        let options = SolverOptions {
            books: vec![book.clone()],
            ..args.options(1)
        };
        let gaps = Mutex::new(HashSet::new());
        let search =
            |(): &mut (), end: &Position| match search_cold(end, &options, MOST_COLD_NODES)? {
                ColdSearch::Wins => Ok(()),
                ColdSearch::Gap => {
                    gaps.lock()
                        .expect("a panic here ends the command")
                        .insert(*end);
                    Ok(())
                }
                ColdSearch::DoesNotWin => {
                    Err(format!("the first player does not win {}", grid(end)).into())
                }
            };
        parallel::for_each(args, &ends, 1, || (), search)?;
        let gaps = gaps.into_inner().expect("a panic here ends the command");
        Ok(ends.into_iter().filter(|end| gaps.contains(end)).collect())
    }
}
