//! Many questions at once, in one caller's share of the threads.

use std::time::Duration;

use futures_util::TryStreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::sync::OwnedSemaphorePermit;

use super::budget::{Budget, Terms};
use super::review::time_to_grade;
use super::{Analysis, AnalysisError, Answer, Caller, MAX_TIME_LIMIT, Question, Scope, SolveQuestion, most_moves};
use crate::metrics::Route;

/// The bytes that all batches in flight may take together.
pub(super) const MEMORY_OF_ALL: usize = 36 << 20;
/// The bytes that one may take: enough for 1,000 reviews of full 7×6 games.
const MEMORY_OF_ONE: usize = 30 << 20;
/// What an item takes while it is worked on, beside its answer.
const WORKING_BYTES: usize = 3000;
/// How long after the time limit work that has no partial answer is given up.
const GRACE: Duration = Duration::from_millis(10);

/// The answers to a batch. Keep it until they are written out, since it holds their share of the memory.
#[derive(Debug)]
pub struct BatchAnswer {
    /// One for each question, in the same order.
    pub results: Vec<Result<Answer, AnalysisError>>,
    /// Whether no item ran out of time.
    pub complete: bool,
    _memory: OwnedSemaphorePermit,
}

impl Analysis {
    /// Answers every question within one time limit. An item's own limit bounds the search time that it gets.
    ///
    /// An item fails alone, except that the whole batch is refused if the service has no room for it.
    pub async fn batch(
        &self,
        questions: Vec<Question>,
        time_limit: Option<Duration>,
        caller: &Caller,
    ) -> Result<BatchAnswer, AnalysisError> {
        let mut results: Vec<_> = questions.iter().map(|_| Err(AnalysisError::TooLarge)).collect();
        let (mut memory, mut reserve, mut admitted) = (0, Duration::ZERO, Vec::new());
        for (place, question) in questions.into_iter().enumerate() {
            let needed = memory + WORKING_BYTES + answer_bytes(&question);
            if needed <= MEMORY_OF_ONE {
                (memory, reserve) = (needed, reserve + time_to_answer(&question));
                admitted.push((place, question));
            }
        }
        let Ok(_memory) = self.0.batch_memory.clone().try_acquire_many_owned(memory as u32) else {
            self.0.metrics.refusals.inc();
            return Err(AnalysisError::Overloaded);
        };

        let limit = time_limit.unwrap_or(MAX_TIME_LIMIT);
        let budget = &self.budget_on(Terms { caller, limit, reserve, bulk: true });
        // Work may run on into the reserve, but leaves a part of it for the writing.
        let grace = GRACE + reserve.min(limit) / 2;
        let answer = |(place, question)| async move {
            match self.answer_item(question, budget, grace).await {
                Err(AnalysisError::Overloaded) => Err(AnalysisError::Overloaded),
                result => Ok((place, result)),
            }
        };
        let mut items: FuturesUnordered<_> = admitted.into_iter().map(answer).collect();
        while let Some((place, result)) = items.try_next().await? {
            results[place] = result;
        }
        let in_time = |result: &Result<Answer, _>| match result {
            Ok(answer) => answer.is_complete(),
            Err(error) => *error != AnalysisError::OutOfTime,
        };
        let complete = results.iter().all(in_time);
        self.count(Route::Batch, complete);
        Ok(BatchAnswer { results, complete, _memory })
    }

    async fn answer_item(&self, question: Question, batch: &Budget, grace: Duration) -> Result<Answer, AnalysisError> {
        let budget = &batch.for_item(question.time_limit());
        match question {
            Question::State(game) => Ok(Answer::State(game)),
            Question::Solve(question) => self.solve_within(question, budget).await.map(Answer::Solve),
            Question::Hint(question) => self.hint_within(question, budget).await.map(Answer::Hint),
            Question::Move(question) => {
                unless_overdue(self.choose_within(question, budget), budget, grace).await.map(Answer::Move)
            }
            Question::Review(question) => {
                unless_overdue(self.review_within(question, budget), budget, grace).await.map(Answer::Review)
            }
        }
    }
}

/// Gives up on work that cannot be cut short, and that a batch may hold more of than its time allows.
async fn unless_overdue<T>(
    work: impl Future<Output = Result<T, AnalysisError>>,
    budget: &Budget,
    grace: Duration,
) -> Result<T, AnalysisError> {
    tokio::select! {
        biased;
        result = work => result,
        () = budget.overdue(grace) => Err(AnalysisError::OutOfTime),
    }
}

/// Roughly the memory of the answer, and of its JSON, which is the larger form.
fn answer_bytes(question: &Question) -> usize {
    let (cell, evaluation) = (55, 135);
    let (game, moves) = (question.game(), most_moves(question.game()) as usize);
    let played = game.history().len();
    match question {
        Question::State(_) | Question::Move(_) => (played + moves + 10) * cell,
        Question::Hint(_) => moves * cell + 4 * evaluation,
        Question::Solve(SolveQuestion { scope, .. }) => match scope {
            Scope::Position => 2 * evaluation,
            Scope::Moves => (moves + 1) * (cell + evaluation),
            Scope::Line => (moves + 1) * (cell + evaluation) + usize::from(game.position().rules().area()) * cell,
        },
        Question::Review(_) => played * (6 * cell + 2 * evaluation),
    }
}

/// Roughly the time to put the answer together and write it out, which the searches must leave over.
fn time_to_answer(question: &Question) -> Duration {
    let for_moves = Duration::from_nanos(1500) * most_moves(question.game());
    let composing = match question {
        Question::State(_) => Duration::ZERO,
        Question::Solve(_) => Duration::from_micros(50) + for_moves,
        Question::Hint(_) | Question::Move(_) => Duration::from_micros(120) + for_moves,
        Question::Review(review) => time_to_grade(&review.game),
    };
    composing + Duration::from_nanos(8) * answer_bytes(question) as u32
}
