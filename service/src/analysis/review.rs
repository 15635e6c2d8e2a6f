//! The review of a whole game.

use std::time::Duration;

use fourcast_engine::coach::{self, ReviewedMove};
use fourcast_engine::lookahead::Outlook;
use fourcast_engine::notation::Game;
use fourcast_engine::solver::Goal;

use super::budget::{Budget, Terms};
use super::job::Knowledge;
use super::prover::{FirstTry, Search};
use super::{Analysis, AnalysisError, Caller, Evaluation, GradedMove, ReviewAnswer, ReviewQuestion, most_moves};
use crate::metrics::Route;

impl Analysis {
    /// Grades every move of a game, as far as the time allows.
    pub async fn review(&self, question: ReviewQuestion, caller: &Caller) -> Result<ReviewAnswer, AnalysisError> {
        let terms = Terms { reserve: time_to_grade(&question.game), ..Terms::single(caller, question.time_limit) };
        let answer = self.review_within(question, &self.budget_on(terms)).await?;
        self.count(Route::Review, answer.complete);
        Ok(answer)
    }

    /// Goes from the last move back, so that each search finds the later ones in the table. It does so twice, briefly
    /// at first, so that one hard position leaves no easy one before it ungraded.
    pub(super) async fn review_within(
        &self,
        question: ReviewQuestion,
        budget: &Budget,
    ) -> Result<ReviewAnswer, AnalysisError> {
        let (game, prover) = (question.game, &self.0.prover);
        // Few at a time, so that a batch with too little time reviews some games rather than a part of each.
        let first_pass = budget.gate("review", self.0.finishing.threads).await;
        let mut known = Vec::with_capacity(game.history().len());
        let mut open = Vec::new();
        for (position, played) in game.turns().collect::<Vec<_>>().into_iter().rev() {
            let goal = Goal::Review { played };
            let knowledge = match prover.begin(&position, goal, FirstTry::Brief, budget).await? {
                Search::Ended(knowledge) => knowledge,
                Search::Open(job) => {
                    open.push((known.len(), position, goal));
                    job.knowledge()?
                }
            };
            known.push(knowledge);
        }
        drop(first_pass);
        for (place, position, goal) in open.into_iter().take_while(|_| !budget.is_spent()) {
            known[place] = prover.learn(&position, goal, budget).await?;
        }
        known.reverse();
        budget.run(&self.0.finishing, move |()| grade(game, known)).await
    }
}

/// Roughly what [`grade`] takes, and the positions that are still to be looked up when time runs out.
pub(super) fn time_to_grade(game: &Game) -> Duration {
    (Duration::from_micros(10) + Duration::from_nanos(500) * most_moves(game)) * game.history().len() as u32
}

fn grade(game: Game, known: Vec<Knowledge>) -> ReviewAnswer {
    let (solutions, outlooks): (Vec<_>, Vec<_>) =
        known.into_iter().map(|known| (known.solution, known.outlook)).unzip();
    let review = coach::review(&game, &solutions);
    let evaluate = |(reviewed, outlook): (ReviewedMove, Option<Box<Outlook>>)| {
        let ReviewedMove { before, cell, bounds, best_bounds, .. } = reviewed;
        let outlook = outlook.map_or_else(|| Outlook::new(&before), |outlook| *outlook);
        GradedMove {
            evaluation: Evaluation::new(&before, bounds, outlook.estimate_of(cell, bounds)),
            best_evaluation: Evaluation::new(&before, best_bounds, outlook.estimate(best_bounds)),
            reviewed,
        }
    };
    ReviewAnswer {
        game,
        moves: review.moves.into_iter().zip(outlooks).map(evaluate).collect(),
        turning_point: review.turning_point,
        accuracy: review.accuracy,
        complete: review.complete,
    }
}
