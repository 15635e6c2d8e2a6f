//! The questions that name one move: the computer's, and the hint.

use std::time::{Duration, Instant};

use fourcast_engine::levels::{self, Choice, Level};
use fourcast_engine::solver::{GameOver, Goal};
use fourcast_engine::{Cell, Position, coach};

use super::budget::{Budget, Terms};
use super::schedule::Pool;
use super::{
    Analysis, AnalysisError, Caller, Evaluation, HintAnswer, HintQuestion, MAX_SEED, MoveAnswer, MoveProof,
    MoveQuestion, in_progress,
};
use crate::metrics::{Route, SearchKind};

/// What the perfect level's search leaves of the time limit, for the choice among equal moves.
const CHOOSING_TIME: Duration = Duration::from_millis(5);
/// How long after the search's deadline that choice is given up.
const CHOOSING_GRACE: Duration = Duration::from_millis(10);

impl Analysis {
    /// Chooses the computer's move.
    pub async fn choose(&self, question: MoveQuestion, caller: &Caller) -> Result<MoveAnswer, AnalysisError> {
        let budget = self.budget_on(Terms { reserve: CHOOSING_TIME, ..Terms::single(caller, question.time_limit) });
        let answer = self.choose_within(question, &budget).await?;
        self.count(Route::Move, answer.proof.is_none_or(|proof| proof.complete));
        Ok(answer)
    }

    /// Finds the best move, and why it is good.
    pub async fn hint(&self, question: HintQuestion, caller: &Caller) -> Result<HintAnswer, AnalysisError> {
        let budget = self.budget(caller, question.time_limit);
        let answer = self.hint_within(question, &budget).await?;
        self.count(Route::Hint, answer.complete);
        Ok(answer)
    }

    pub(super) async fn choose_within(
        &self,
        question: MoveQuestion,
        budget: &Budget,
    ) -> Result<MoveAnswer, AnalysisError> {
        let MoveQuestion { game, level, seed: given_seed, .. } = question;
        let mut game = in_progress(game)?;
        let (position, seed) = (*game.position(), given_seed.unwrap_or_else(|| fastrand::u32(0..=MAX_SEED)));
        let by_level = move || levels::choose(&position, level, seed);
        let (cell, proof) = match level {
            Level::Easy | Level::Normal => (think(&self.0.light, budget, by_level).await?, None),
            Level::Hard => (think(&self.0.heavy, budget, by_level).await?, None),
            Level::Perfect => self.perfect(position, seed, budget).await.map(|(cell, proof)| (cell, Some(proof)))?,
        };
        game.play(cell).expect("every level chooses a legal move");
        Ok(MoveAnswer { game, cell, level, seed, seed_was_drawn: given_seed.is_none(), proof })
    }

    pub(super) async fn hint_within(
        &self,
        question: HintQuestion,
        budget: &Budget,
    ) -> Result<HintAnswer, AnalysisError> {
        let game = in_progress(question.game)?;
        let position = game.position();
        let (solution, outlook) = self.0.prover.learn(position, Goal::Hint, budget).await?.with_outlook(position);
        let hint = coach::hint(position, &solution, &outlook).expect("the game goes on");
        let evaluation = Evaluation::new(position, hint.bounds, outlook.estimate_of(hint.cell, hint.bounds));
        Ok(HintAnswer { game, hint, evaluation, complete: solution.complete })
    }

    async fn perfect(
        &self,
        position: Position,
        seed: u32,
        budget: &Budget,
    ) -> Result<(Cell, MoveProof), AnalysisError> {
        let (solution, outlook) =
            self.0.prover.learn(&position, Goal::BestMoves, budget).await?.with_outlook(&position);
        let known = (solution.clone(), outlook.clone());
        let choice = think(&self.0.finishing, budget, move || levels::perfect(&position, &known.0, &known.1, seed));
        let (cell, complete) = tokio::select! {
            biased;
            cell = choice => (cell?, solution.complete),
            // The first move is as good, but it is not the one that the seed stands for.
            () = budget.overdue(CHOOSING_GRACE) => (outlook.rank(&solution)[0].0, false),
        };
        let (_, bounds) = *solution.moves.iter().find(|(other, _)| *other == cell).expect("every move has bounds");
        let evaluation = Evaluation::new(&position, bounds, outlook.estimate_of(cell, bounds));
        Ok((cell, MoveProof { evaluation, complete }))
    }
}

/// Runs a level's fixed work in a pool, and records it.
async fn think(
    pool: &Pool<()>,
    budget: &Budget,
    choose: impl FnOnce() -> Result<Choice, GameOver> + Send + 'static,
) -> Result<Cell, AnalysisError> {
    let account = budget.clone();
    let work = move |(): &mut ()| {
        let started = Instant::now();
        let choice = choose().expect("the game goes on");
        account.record(SearchKind::Level, false, started.elapsed(), choice.nodes);
        choice.cell
    };
    budget.run(pool, work).await
}
