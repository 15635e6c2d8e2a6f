//! The one type that most programs need, which puts the solver, the books, the lookahead and the coach together.

use std::time::Duration;

use crate::book::Book;
use crate::coach::{self, Hint, Language, NoPuzzle, Puzzle, Report, Review, ShortProofs};
use crate::driver::{self, Driver, Phase, SHORTEST_SLICE, Timer};
use crate::levels::{self, Chances, Level, NoChoice, Strength, StrengthEstimate};
use crate::lookahead::{Estimate, Lookahead, LookaheadTable};
use crate::notation::Game;
use crate::solver::{GameOver, Goal, Searcher, Solution, Solver, SolverError, SolverOptions};
use crate::{Bounds, Cell, Player, Position, Rules};

/// The time that a step of work stands for: a search polls about this often.
const STEP_MICROS: u64 = 100;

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

    /// Sets how long a question's search may take, in steps of roughly 100 µs. `u64::MAX` proves whatever it takes.
    ///
    /// Steps are counted in nodes and not by a clock, so the same calls give the same answers on any machine. Where a
    /// move must be chosen with no whole proof, the lookahead has a share of them.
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
    pub fn hint(&mut self, position: &Position) -> Result<Hint, GameOver> {
        let (solution, lookahead) = self.search(position, Goal::Hint)?;
        coach::hint(position, &solution, &lookahead, &self.language, &mut |_| {
            false
        })
    }

    /// The move with the best score, and of equal ones the nearest to the middle.
    pub fn best_move(&mut self, position: &Position) -> Result<BestMove, GameOver> {
        let (solution, lookahead) = self.search(position, Goal::BestMoves)?;
        let &(cell, bounds) = lookahead.rank(&solution).first().ok_or(GameOver)?;
        let proven = bounds.min >= solution.best(position).max;
        Ok(BestMove {
            cell,
            bounds,
            proven,
            estimate: lookahead.estimate_of(cell, bounds),
        })
    }

    /// The score of the position and of every move, or the bounds that are proven when the work runs out.
    pub fn solve(&mut self, position: &Position) -> Result<Solution, GameOver> {
        let driver = Driver::new(&self.solver, position, Goal::Moves { weak: false })?;
        self.prove(&driver, self.time());
        Ok(driver.knowledge().solution)
    }

    /// Grades and explains every move of a game. Its positions share the work of one question.
    pub fn review(&mut self, game: &Game) -> Review {
        self.review_for(game, None)
    }

    /// Reviews a game in sentences that speak to the `reader`, if there is one, as "you".
    pub fn review_for(&mut self, game: &Game, reader: Option<Player>) -> Review {
        let short_proofs = ShortProofs::find(game, &mut |_| false);
        let begin = |(position, goal)| {
            Driver::new(&self.solver, &position, goal).expect("no goal is about a finished game")
        };
        let drivers: Vec<Driver> = coach::review_goals(game).into_iter().map(begin).collect();
        // Turns that grow keep one hard position from starving the rest. The late ones go first, and help the early.
        let mut left = self.time();
        let mut turn = SHORTEST_SLICE;
        while !left.is_zero() && !drivers.iter().all(Driver::is_complete) {
            for driver in drivers.iter().rev() {
                left = left.saturating_sub(self.prove(driver, turn.min(left)));
            }
            turn = turn.saturating_mul(2);
        }
        let solutions: Vec<Solution> = drivers
            .iter()
            .map(|driver| driver.knowledge().solution)
            .collect();
        coach::review(
            game,
            &short_proofs,
            &solutions,
            &self.language,
            reader,
            &mut |_| false,
        )
    }

    /// Somebody's habits and missed wins, given their games and their side in each. Each game has the work of one
    /// question.
    pub fn report(&mut self, games: &[(Game, Player)]) -> Report {
        let reviews: Vec<Review> = games.iter().map(|(game, _)| self.review(game)).collect();
        coach::report(games, &reviews, &self.language, &mut |_| false)
    }

    /// The computer's move at a level.
    pub fn move_at_level(
        &mut self,
        position: &Position,
        level: Level,
        seed: u32,
    ) -> Result<Cell, GameOver> {
        let choice = match levels::choose(position, level, seed) {
            Ok(choice) => choice,
            Err(NoChoice::GameOver) => return Err(GameOver),
            Err(NoChoice::NeedsProof) => {
                let (solution, lookahead) = self.search(position, Goal::BestMoves)?;
                levels::perfect(position, &solution, &lookahead, seed)?
            }
        };
        Ok(choice.cell)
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
    fn search(
        &mut self,
        position: &Position,
        goal: Goal,
    ) -> Result<(Solution, Lookahead), GameOver> {
        let driver = Driver::new(&self.solver, position, goal)?;
        let time = self.time();
        while !driver.is_complete() && driver.spent() < time {
            let length = driver.next_slice(driver::first_slice(time));
            let mut timer = StepTimer::new(length.min(time - driver.spent()));
            driver.advance(&mut self.searcher, &mut self.table, &mut timer);
        }
        Ok(driver.knowledge().with_lookahead(position))
    }

    /// Works on the proof alone for about `most` at the longest, and returns how long it took.
    fn prove(&mut self, driver: &Driver, most: Duration) -> Duration {
        let mut timer = StepTimer::new(most);
        if !most.is_zero() && !driver.is_complete() {
            driver.prove(&mut self.searcher, &mut timer);
        }
        timer.elapsed
    }

    /// The time that a question's work stands for.
    fn time(&self) -> Duration {
        Duration::from_micros(self.work.saturating_mul(STEP_MICROS))
    }
}

/// Tells the time by counting a search's polls, which come after the same nodes on any machine.
struct StepTimer {
    length: Duration,
    elapsed: Duration,
}

impl StepTimer {
    fn new(length: Duration) -> Self {
        Self {
            length,
            elapsed: Duration::ZERO,
        }
    }
}

impl Timer for StepTimer {
    fn elapsed(&mut self, _: Phase, _nodes: u64) -> Duration {
        self.elapsed += Duration::from_micros(STEP_MICROS);
        self.elapsed
    }

    fn is_over(&mut self, elapsed: Duration) -> bool {
        elapsed >= self.length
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
