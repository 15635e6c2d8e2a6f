//! How a question gets its work done, whoever owns the threads and the clock.

use std::time::Duration;

use fourcast_engine::Position;
use fourcast_engine::coach::Languages;
use fourcast_engine::driver::Knowledge;
use fourcast_engine::solver::Goal;

use crate::Error;

/// Says whether work must end. It has the shape that the engine polls, with the work done so far.
pub type Stop<'a> = &'a mut dyn FnMut(u64) -> bool;

/// The threads and the time that one question has. Dropping one of its futures stops the work done for it.
pub trait Runner: Sized + Send + Sync {
    /// All that can be learned about an unfinished position in the time left.
    fn prove(
        &self,
        position: &Position,
        goal: Goal,
    ) -> impl Future<Output = Result<Knowledge, Error>> + Send;

    /// What can be learned about several positions, in the order given. Each has a brief try first, so that a hard
    /// one starves no easy one.
    fn prove_each(
        &self,
        goals: Vec<(Position, Goal)>,
    ) -> impl Future<Output = Result<Vec<Knowledge>, Error>> + Send;

    /// Does a fixed amount of work, which returns its result and the nodes that it searched.
    ///
    /// The question's time limit does not bound it, so that a seed always gives the same answer. Work that can take
    /// more than some tens of milliseconds must poll its [`Stop`]. That fires once nobody waits for the result: the
    /// caller has left, or [`unless_overdue`](Self::unless_overdue) has given up. What stopped work returns is dropped.
    fn run<T: Send + 'static>(
        &self,
        load: Load,
        work: impl FnOnce(Stop<'_>) -> (T, u64) + Send + 'static,
    ) -> impl Future<Output = Result<T, Error>> + Send;

    /// The result of `work`, unless it is unfinished `grace` after the time ran out. Then all that it runs is stopped.
    fn unless_overdue<T>(
        &self,
        grace: Duration,
        work: impl Future<Output = T> + Send,
    ) -> impl Future<Output = Option<T>> + Send;

    /// For work on another thread: whether it is `grace` after the time ran out.
    fn overdue_check(&self, grace: Duration) -> impl Fn() -> bool + Send + 'static;

    /// The runner of one item of a batch. Its own limit bounds the search time that it gets.
    fn for_item(&self, time_limit: Option<Duration>) -> Self;

    /// A seed for a caller who gave none.
    fn draw_seed(&self) -> u32;

    /// The languages that explanations may be in.
    fn languages(&self) -> &Languages;
}

/// The size of a piece of fixed work. The service has a queue for each, so that none waits behind a slower kind.
#[derive(Clone, Copy, Debug)]
pub enum Load {
    /// Well under a millisecond.
    Light,
    /// Up to tens of milliseconds.
    Heavy,
    /// Up to seconds.
    Long,
    /// What is left to do after a search, for a caller whose time is nearly up.
    Finishing,
}
