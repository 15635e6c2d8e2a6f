//! Scores, at once or as they are found.

use std::sync::Arc;
use std::time::Duration;

use fourcast_engine::notation::Game;
use fourcast_engine::solver::Goal;
use futures_util::{Stream, stream};
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::budget::Budget;
use super::job::{Job, Knowledge};
use super::prover::{FirstTry, Search};
use super::{Analysis, AnalysisError, Caller, Evaluation, Scope, SolveAnswer, SolveQuestion, Update, in_progress};
use crate::metrics::Route;

/// How often a watched search is looked at: often enough to animate a display.
const WATCH_EVERY: Duration = Duration::from_millis(25);

impl Analysis {
    /// Scores a position as far as the time allows.
    pub async fn solve(&self, question: SolveQuestion, caller: &Caller) -> Result<SolveAnswer, AnalysisError> {
        let budget = self.budget(caller, question.time_limit);
        let answer = self.solve_within(question, &budget).await?;
        self.count(Route::Solve, answer.complete);
        Ok(answer)
    }

    pub(super) async fn solve_within(
        &self,
        question: SolveQuestion,
        budget: &Budget,
    ) -> Result<SolveAnswer, AnalysisError> {
        let (goal, game) = (question.goal(), in_progress(question.game)?);
        let knowledge = self.0.prover.learn(game.position(), goal, budget).await?;
        Ok(answer(game, knowledge))
    }

    /// Like [`solve`](Self::solve), with each better answer on the way. A refusal comes before the stream.
    pub async fn watch(
        &self,
        question: SolveQuestion,
        caller: &Caller,
    ) -> Result<impl Stream<Item = Result<Update, AnalysisError>> + Send + use<>, AnalysisError> {
        let budget = self.budget(caller, question.time_limit);
        let (goal, game) = (question.goal(), in_progress(question.game)?);
        let search = self.0.prover.begin(game.position(), goal, FirstTry::Full, &budget).await?;
        let queued = match &search {
            Search::Open(job) => Some(self.0.prover.enqueue(job, &budget)?),
            Search::Ended(_) => None,
        };

        // A task of its own ends the search on time even if the caller stops reading.
        let (analysis, (updates, mut reader)) = (self.clone(), mpsc::channel(1));
        tokio::spawn(async move {
            let knowledge = match search {
                Search::Ended(knowledge) => Ok(knowledge),
                Search::Open(job) => tokio::select! {
                    biased;
                    () = job.ended() => job.knowledge(),
                    () = budget.spent() => job.knowledge(),
                    () = updates.closed() => return,
                    () = send_progress(&game, &job, &updates) => job.knowledge(),
                },
            };
            drop((queued, budget));
            let result = knowledge.map(|knowledge| answer(game, knowledge));
            let result = result.inspect(|answer| analysis.count(Route::Stream, answer.complete));
            let _ = updates.send(result.map(Update::Result)).await;
        });
        Ok(stream::poll_fn(move |context| reader.poll_recv(context)))
    }
}

/// Sends each partial answer that differs from the last. A slow reader skips some, and gets the newest.
async fn send_progress(game: &Game, job: &Arc<Job>, updates: &mpsc::Sender<Result<Update, AnalysisError>>) {
    let (mut version, mut sent) = (None, None);
    while let Ok(slot) = updates.reserve().await {
        if version.replace(job.version()) != version {
            let Ok(knowledge) = job.knowledge() else { return };
            let latest = answer(game.clone(), knowledge);
            if !latest.complete && sent.as_ref() != Some(&latest) {
                slot.send(Ok(Update::Progress(sent.insert(latest).clone())));
            }
        }
        sleep(WATCH_EVERY).await;
    }
}

impl SolveQuestion {
    fn goal(&self) -> Goal {
        let weak = self.weak;
        match self.scope {
            Scope::Position => Goal::Position { weak },
            Scope::Moves => Goal::Moves { weak },
            Scope::Line => Goal::Line { weak },
        }
    }
}

fn answer(game: Game, knowledge: Knowledge) -> SolveAnswer {
    let position = game.position();
    let (solution, outlook) = if knowledge.solution.complete {
        (knowledge.solution, None)
    } else {
        let (solution, outlook) = knowledge.with_outlook(position);
        (solution, Some(outlook))
    };
    let outlook = outlook.as_ref();
    let estimate = outlook.and_then(|outlook| outlook.estimate(solution.bounds));
    let ranked = outlook.map(|outlook| outlook.rank(&solution)).unwrap_or(solution.moves);
    let evaluate = |(cell, bounds)| {
        (cell, Evaluation::new(position, bounds, outlook.and_then(|outlook| outlook.estimate_of(cell, bounds))))
    };
    SolveAnswer {
        evaluation: Evaluation::new(position, solution.bounds, estimate),
        ranked_moves: ranked.into_iter().map(evaluate).collect(),
        line: solution.line,
        complete: solution.complete,
        game,
    }
}
