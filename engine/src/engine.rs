//! The one type that most programs need, which puts the solver, the books, the lookahead and the coach together.

use crate::book::Book;
use crate::coach::{self, Advice, Commentary, Language, NoPuzzle, Puzzle};
use crate::levels::{self, Chances, Level, Strength, StrengthEstimate};
use crate::lookahead::{Estimate, Lookahead, LookaheadTable};
use crate::notation::Game;
use crate::solver::{
    GameOver, Goal, Proof, Searcher, Solution, Solver, SolverError, SolverOptions,
};
use crate::{Bounds, Cell, Player, Position, Rules};

/// Answers questions about any rules, on the thread that asks. Keep one: what it has proven speeds up later answers.
///
/// A question stops after a set amount of [work](Self::with_work), and its answer says how much is proven. The search
/// recurses once for each disc, so give the thread 8 MB of stack for the largest boards.
pub struct Engine {
    solver: Solver,
    searcher: Searcher,
    table: LookaheadTable,
    language: Language,
    work: u64,
}

/// The move that an [`Engine`] thinks best.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BestMove {
    /// Where the disc goes.
    pub cell: Cell,
    /// What is proven about its score.
    pub bounds: Bounds,
    /// Whether it is proven that no move is better.
    pub proven: bool,
    /// A guess at its outcome, unless the bounds settle that.
    pub estimate: Option<Estimate>,
}

impl Engine {
    /// The [work](Self::with_work) that a question may take at first: a second or two.
    pub const DEFAULT_WORK: u64 = 20_000;

    /// An engine with the embedded books and 64 MB of tables, which explains in English.
    pub fn new() -> Result<Self, SolverError> {
        Solver::new(SolverOptions {
            books: Book::embedded(),
            ..SolverOptions::default()
        })
        .map(Self::from)
    }

    /// Sets how long a question's proof may take, in steps of roughly 100 µs. `u64::MAX` proves whatever it takes.
    ///
    /// Steps are counted in nodes and not by a clock, so the same calls give the same answers on any machine. Where a
    /// move must be chosen with no whole proof, the lookahead takes a quarter as many again.
    #[must_use]
    pub fn with_work(self, steps: u64) -> Self {
        Self {
            work: steps,
            ..self
        }
    }

    /// Sets the language of hints, reviews and puzzles: one of [`coach::Languages`].
    #[must_use]
    pub fn with_language(self, language: &Language) -> Self {
        Self {
            language: language.clone(),
            ..self
        }
    }

    /// The best move, with the reasons for it and the moves to avoid.
    pub fn hint(&mut self, position: &Position) -> Result<Advice, GameOver> {
        let (solution, lookahead) = self.study(position, Goal::Hint)?;
        coach::advise(position, &solution, &lookahead, &self.language, &mut |_| {
            false
        })
    }

    /// The move with the best score, and of equal ones the nearest to the middle.
    pub fn best_move(&mut self, position: &Position) -> Result<BestMove, GameOver> {
        let (solution, lookahead) = self.study(position, Goal::BestMoves)?;
        let &(cell, bounds) = lookahead.rank(&solution).first().ok_or(GameOver)?;
        let proven = bounds.min >= solution.bounds.max;
        Ok(BestMove {
            cell,
            bounds,
            proven,
            estimate: lookahead.estimate_of(cell, bounds),
        })
    }

    /// The score of the position and of every move, or the bounds that are proven when the work runs out.
    pub fn solve(&mut self, position: &Position) -> Result<Solution, GameOver> {
        self.solution(position, Goal::Moves { weak: false })
    }

    /// Grades and explains every move of a game. Its positions share the work of one question.
    pub fn review(&mut self, game: &Game) -> Commentary {
        let begin = |(position, goal)| {
            self.solver
                .proof(&position, goal)
                .expect("no goal is about a finished game")
        };
        let proofs: Vec<Proof> = coach::review_goals(game).into_iter().map(begin).collect();
        // Turns that grow keep one hard position from starving the rest. The late ones go first, and help the early.
        let mut left = self.work;
        let mut turn = 16_u64;
        while left > 0 && !proofs.iter().all(Proof::is_complete) {
            for proof in proofs.iter().rev() {
                left -= self.prove(proof, turn.min(left));
            }
            turn = turn.saturating_mul(2);
        }
        let solutions: Vec<Solution> = proofs.iter().map(Proof::solution).collect();
        coach::comment(game, &solutions, &self.language, &mut |_| false)
    }

    /// The computer's move at a level. Unlike in [`levels::choose`], Perfect has the solver behind it.
    pub fn move_at_level(
        &mut self,
        position: &Position,
        level: Level,
        seed: u32,
    ) -> Result<Cell, GameOver> {
        if level != Level::Perfect {
            return Ok(levels::choose(position, level, seed)?.cell);
        }
        let (solution, lookahead) = self.study(position, Goal::BestMoves)?;
        Ok(levels::perfect(position, &solution, &lookahead, seed)?.cell)
    }

    /// The computer's move at a strength from 1 to 100.
    pub fn move_at_strength(
        &self,
        position: &Position,
        strength: Strength,
        seed: u32,
    ) -> Result<Cell, GameOver> {
        Ok(levels::choose_at(position, strength, seed)?.cell)
    }

    /// How strongly somebody played, given their games and their side in each.
    pub fn estimate_strength(&self, games: &[(Game, Player)]) -> StrengthEstimate {
        levels::estimate_strength(games, &mut |_| false)
    }

    /// Each side's chances between fallible players.
    pub fn chances(&self, position: &Position) -> Chances {
        levels::chances(position)
    }

    /// A position whose mover wins in so many moves, with its solution.
    pub fn puzzle(&self, rules: Rules, win_in: u8, seed: u32) -> Result<Puzzle, NoPuzzle> {
        coach::puzzle(rules, win_in, seed, &self.language, &mut |_| false)
    }

    /// What can be proven, and guesses for the rest.
    fn study(
        &mut self,
        position: &Position,
        goal: Goal,
    ) -> Result<(Solution, Lookahead), GameOver> {
        let solution = self.solution(position, goal)?;
        let mut lookahead = Lookahead::new(position);
        if !solution.complete {
            let mut steps = 0..self.work / 4;
            lookahead.deepen(&mut self.table, &mut |_| steps.next().is_none());
        }
        Ok((solution, lookahead))
    }

    fn solution(&mut self, position: &Position, goal: Goal) -> Result<Solution, GameOver> {
        let proof = self.solver.proof(position, goal)?;
        self.prove(&proof, self.work);
        Ok(proof.solution())
    }

    /// Works on a proof for at most so many steps, and returns how many it took.
    fn prove(&mut self, proof: &Proof, steps: u64) -> u64 {
        let mut taken = 0;
        if steps > 0 {
            self.searcher.prove(proof, &mut |_| {
                taken = steps.min(taken + 1);
                taken == steps
            });
        }
        taken
    }
}

/// An engine with a solver's tables and books. Engines on several threads can share them through clones of one solver.
impl From<Solver> for Engine {
    fn from(solver: Solver) -> Self {
        let searcher = solver.searcher();
        let language = Language::english().clone();
        Self {
            solver,
            searcher,
            table: LookaheadTable::new(),
            language,
            work: Self::DEFAULT_WORK,
        }
    }
}
