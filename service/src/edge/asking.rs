//! The way from a request to its answer, which all edges share.
//!
//! A question's type is hidden as soon as it has been read. So this code is compiled once for each edge, and a
//! question's own work once in all, in place of once for each pair of them.

use fourcast_questions::{Endpoint, Error, Question};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use crate::analysis::{Analysis, RequestContext};

/// A question of any type that has been read, and whose answer an edge will write as a `T`.
pub type Pending<T> = Box<dyn Ask<T>>;

/// An answer of any type, as the function that writes it.
type Answered<T> = Box<dyn FnOnce() -> T + Send>;

/// What can be done with a [`Pending`] question.
pub trait Ask<T>: Send {
    fn ask<'a>(
        self: Box<Self>,
        analysis: &'a Analysis,
        context: &'a RequestContext,
    ) -> BoxFuture<'a, Result<Answered<T>, Error>>;
}

/// Pairs a question with the function that will write its answer.
pub fn pending<Q: Question, T: 'static>(
    question: Q,
    write: impl FnOnce(Q::Answer) -> T + Send + 'static,
) -> Pending<T> {
    Box::new((question, write))
}

impl<Q, T, Write> Ask<T> for (Q, Write)
where
    Q: Question,
    T: 'static,
    Write: FnOnce(Q::Answer) -> T + Send + 'static,
{
    fn ask<'a>(
        self: Box<Self>,
        analysis: &'a Analysis,
        context: &'a RequestContext,
    ) -> BoxFuture<'a, Result<Answered<T>, Error>> {
        let (question, write) = *self;
        let answered = |answer| Box::new(move || write(answer)) as Answered<T>;
        Box::pin(ask(analysis, context, question).map(|answer| answer.map(answered)))
    }
}

/// Asks a question. The future is boxed so that its code is not copied into each caller.
#[inline(never)]
pub fn ask<'a, Q: Question>(
    analysis: &'a Analysis,
    context: &'a RequestContext,
    question: Q,
) -> BoxFuture<'a, Result<Q::Answer, Error>> {
    Box::pin(analysis.ask(question, context))
}

/// Reads a question, asks it and writes the answer. A bulky one is read and written off the async threads.
pub async fn answer<T: Send + 'static>(
    analysis: &Analysis,
    context: &RequestContext,
    endpoint: &Endpoint,
    read: impl FnOnce() -> Result<Pending<T>, Error> + Send + 'static,
) -> Result<T, Error> {
    if endpoint.bulk {
        let question = analysis.off_thread(context, read).await??;
        let write = question.ask(analysis, context).await?;
        analysis.off_thread(context, write).await
    } else {
        let question = read()?;
        let write = question.ask(analysis, context).await?;
        Ok(write())
    }
}
