//! A solve whose answer is sent each time that it improves.

use std::sync::Arc;
use std::time::Duration;

use fourcast_engine::notation::Game;
use fourcast_questions::questions::{Solve, SolveResponse};
use fourcast_questions::{Error, Question};
use futures_util::{Stream, stream};
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::job::Job;
use super::prover::{FirstTry, Search};
use super::{Analysis, RequestContext};

/// How often a watched search is looked at: often enough to animate a display.
const WATCH_EVERY: Duration = Duration::from_millis(25);

/// An event of a watched solve.
#[derive(Clone, Debug, PartialEq)]
pub enum Update {
    /// A better answer than the one before, with more to come.
    Progress(SolveResponse),
    /// The last answer.
    Result(SolveResponse),
}

impl Analysis {
    /// Solves, with each better answer on the way. A refusal comes before the stream.
    pub async fn watch(
        &self,
        question: Solve,
        context: &RequestContext,
    ) -> Result<impl Stream<Item = Result<Update, Error>> + Send + use<>, Error> {
        let budget = self.budget(context, &question.cost(), false).await?;
        let (game, goal) = question.into_goal()?;
        let search = self
            .0
            .prover
            .begin(game.position(), goal, FirstTry::Full, &budget)
            .await?;
        let queued = match &search {
            Search::Open(job) => Some(self.0.prover.enqueue(job, &budget)?),
            Search::Ended(_) => None,
        };

        // A task of its own ends the search on time even if the caller stops reading.
        let analysis = self.clone();
        let (updates, mut reader) = mpsc::channel(1);
        tokio::spawn(async move {
            let knowledge = match search {
                Search::Ended(knowledge) => Ok(knowledge),
                Search::Open(job) => tokio::select! {
                    biased;
                    () = analysis.0.prover.wait(&job, &budget) => job.knowledge(),
                    () = updates.closed() => return,
                    () = send_progress(&game, &job, &updates) => job.knowledge(),
                },
            };
            drop((queued, budget));
            let result = knowledge.map(|knowledge| SolveResponse::new(&game, knowledge));
            let result = result.inspect(|answer| analysis.count("stream", answer.complete));
            let _ = updates.send(result.map(Update::Result)).await;
        });
        Ok(stream::poll_fn(move |context| reader.poll_recv(context)))
    }
}

/// Sends each partial answer that differs from the last. A slow reader skips some, and gets the newest.
async fn send_progress(game: &Game, job: &Arc<Job>, updates: &mpsc::Sender<Result<Update, Error>>) {
    let mut version = None;
    let mut sent = None;
    while let Ok(slot) = updates.reserve().await {
        if version.replace(job.version()) != version {
            let Ok(knowledge) = job.knowledge() else {
                return;
            };
            let latest = SolveResponse::new(game, knowledge);
            if !latest.complete && sent.as_ref() != Some(&latest) {
                slot.send(Ok(Update::Progress(sent.insert(latest).clone())));
            }
        }
        sleep(WATCH_EVERY).await;
    }
}
