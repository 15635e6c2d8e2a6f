//! Threads for work that is not sliced.
//!
//! Callers take [`Turns`], and within a caller's turns the pool's queues do. In a queue, each caller's work is served in
//! the order that it came.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Instant;

use fourcast_questions::Error;
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use super::threads;
use super::turns::{Turn, Turns};
use crate::analysis::lock;
use crate::metrics::Metrics;
use crate::shares::{Caller, Full, Shares};

type Work<T> = Box<dyn FnOnce(&mut T) + Send>;
type QueueName = &'static str;

/// The size of a [`Pool`].
#[derive(Clone, Copy)]
pub struct PoolSize {
    /// The threads that one caller may have, for all the queues together.
    pub threads_per_caller: usize,
    /// More threads, for work so long that others must not wait for one caller's to end.
    pub spare_threads: usize,
}

/// The size of a [`Queue`].
#[derive(Clone, Copy)]
pub struct QueueSize {
    /// The threads that one caller's work of this queue may have.
    pub threads_per_caller: usize,
    /// The pieces of work that may wait, or `None` if its work is never refused.
    pub places: Option<usize>,
}

/// Fixed threads, each with tools of type `T`. They end when the pool and its queues have been dropped.
pub struct Pool<T> {
    shared: Arc<Shared<T>>,
    metrics: Arc<Metrics>,
}

/// The way into a pool for one kind of work. A clone is the same queue.
pub struct Queue<T> {
    name: QueueName,
    threads_per_caller: usize,
    places: Option<Arc<Shares>>,
    pool: Arc<Pool<T>>,
}

struct Shared<T> {
    state: Mutex<State<T>>,
    work_came: Condvar,
    /// The pieces of work that wait for a thread.
    waiting: AtomicUsize,
}

struct State<T> {
    callers: Turns<Caller, Turns<QueueName, Backlog<T>>>,
    added: u64,
    is_closed: bool,
}

/// The work that one caller has waiting in one queue.
#[derive(Default)]
struct Backlog<T> {
    /// By the order of arrival.
    work: BTreeMap<u64, Work<T>>,
    most_threads: usize,
}

impl<T> Backlog<T> {
    fn may_start(&self, threads: usize) -> bool {
        !self.work.is_empty() && threads < self.most_threads
    }
}

impl<T: Default + 'static> Pool<T> {
    /// Starts the threads. Each has new tools at the start, and again after a panic.
    pub fn start(
        name: &'static str,
        size: PoolSize,
        metrics: &Arc<Metrics>,
    ) -> io::Result<Arc<Self>> {
        let shared = Arc::new(Shared {
            state: Mutex::new(State {
                callers: Turns::default(),
                added: 0,
                is_closed: false,
            }),
            work_came: Condvar::new(),
            waiting: AtomicUsize::new(0),
        });
        let pool = Arc::new(Self {
            shared: shared.clone(),
            metrics: metrics.clone(),
        });
        let count = size.threads_per_caller + size.spare_threads;
        threads::spawn(name, count, metrics, move || {
            let mut tools = T::default();
            while let Some((work, _running)) = shared.next(size.threads_per_caller) {
                work(&mut tools);
            }
        })?;
        Ok(pool)
    }

    /// Adds a queue, under a name that no other of the pool has.
    pub fn queue(self: &Arc<Self>, name: QueueName, size: QueueSize) -> Queue<T> {
        Queue {
            name,
            threads_per_caller: size.threads_per_caller,
            places: size.places.map(|places| Shares::new(places, 0)),
            pool: self.clone(),
        }
    }
}

impl<T> Drop for Pool<T> {
    fn drop(&mut self) {
        lock(&self.shared.state).is_closed = true;
        self.shared.work_came.notify_all();
    }
}

impl<T> Clone for Queue<T> {
    fn clone(&self) -> Self {
        Self {
            places: self.places.clone(),
            pool: self.pool.clone(),
            ..*self
        }
    }
}

impl<T: Default + 'static> Queue<T> {
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn threads_per_caller(&self) -> usize {
        self.threads_per_caller
    }

    /// Whether it refuses work when it is full.
    pub fn is_bounded(&self) -> bool {
        self.places.is_some()
    }

    /// Runs `work` on a thread of the pool, unless this future is dropped before its turn.
    ///
    /// Work with `hurry` needs a place, and is given up if that is cancelled while it waits. Other work is never refused.
    pub async fn run<R: Send + 'static>(
        &self,
        caller: Caller,
        hurry: Option<&CancellationToken>,
        work: impl FnOnce(&mut T) -> R + Send + 'static,
    ) -> Result<R, Error> {
        let refuse = |Full| {
            self.pool.metrics.refusals.inc();
            Error::Overloaded
        };
        let place = match (&self.places, hurry) {
            (Some(places), Some(hurry)) => {
                Some(places.place(caller, hurry.clone()).map_err(refuse)?)
            }
            _ => None,
        };
        let (reply, mut result) = oneshot::channel();
        let waiting = self.add(
            caller,
            Box::new(move |tools| {
                drop(place);
                let _ = reply.send(work(tools));
            }),
        );
        if let Some(hurry) = hurry {
            match hurry.run_until_cancelled(&mut result).await {
                Some(result) => return result.map_err(|_| Error::Panicked),
                None if waiting.withdraw().is_some() => return Err(refuse(Full)),
                None => {}
            }
        }
        result.await.map_err(|_| Error::Panicked)
    }

    /// A probe with which running work can tell whether other work, of any queue, waits for a thread of the pool.
    pub fn backlog(&self) -> impl Fn() -> bool + Send + use<T> {
        let shared = self.pool.shared.clone();
        move || shared.waiting.load(Relaxed) > 0
    }

    fn add(&self, caller: Caller, work: Work<T>) -> Waiting<'_, T> {
        let shared = &*self.pool.shared;
        let mut state = lock(&shared.state);
        state.added += 1;
        let number = state.added;
        let backlog = state.callers.work_of(caller).work_of(self.name);
        backlog.most_threads = self.threads_per_caller;
        backlog.work.insert(number, work);
        shared.waiting.fetch_add(1, Relaxed);
        drop(state);
        shared.work_came.notify_one();
        Waiting {
            shared,
            caller,
            queue: self.name,
            number,
        }
    }
}

impl<T: Default> Shared<T> {
    /// Waits for the next piece of work, unless the pool closes.
    fn next(&self, threads_per_caller: usize) -> Option<(Work<T>, Running<'_, T>)> {
        let mut state = lock(&self.state);
        while !state.is_closed {
            let next_caller = state.callers.begin(|queues, threads| {
                (threads < threads_per_caller && queues.any(Backlog::may_start)).then_some(())
            });
            if let Some((of_caller, queues)) = next_caller {
                let (of_queue, backlog) =
                    queues.begin(|backlog, threads| backlog.may_start(threads).then_some(()))?;
                let (_, work) = backlog.work.pop_first()?;
                self.waiting.fetch_sub(1, Relaxed);
                let running = Running {
                    shared: self,
                    of_caller,
                    of_queue,
                    started: Instant::now(),
                };
                return Some((work, running));
            }
            state = self
                .work_came
                .wait(state)
                .unwrap_or_else(PoisonError::into_inner);
        }
        None
    }
}

impl<T: Default> State<T> {
    /// Lets `change` take work from a backlog, and then forgets the backlog and its caller if they are idle.
    fn update(&mut self, caller: Caller, queue: QueueName, change: impl FnOnce(&mut Backlog<T>)) {
        self.callers.leave_if(caller, |queues| {
            queues.leave_if(queue, |backlog| {
                change(backlog);
                backlog.work.is_empty()
            });
            queues.is_empty()
        });
    }
}

/// Work that was put in a queue. Dropping it takes the work out.
struct Waiting<'a, T: Default> {
    shared: &'a Shared<T>,
    caller: Caller,
    queue: QueueName,
    number: u64,
}

impl<T: Default> Waiting<'_, T> {
    /// Takes the work out, unless it has begun.
    fn withdraw(&self) -> Option<Work<T>> {
        let mut withdrawn = None;
        lock(&self.shared.state).update(self.caller, self.queue, |backlog| {
            withdrawn = backlog.work.remove(&self.number);
        });
        withdrawn.inspect(|_| _ = self.shared.waiting.fetch_sub(1, Relaxed))
    }
}

impl<T: Default> Drop for Waiting<'_, T> {
    fn drop(&mut self) {
        self.withdraw();
    }
}

/// A turn in progress. It ends when dropped, so a panic ends it too.
struct Running<'a, T: Default> {
    shared: &'a Shared<T>,
    of_caller: Turn<Caller>,
    of_queue: Turn<QueueName>,
    started: Instant,
}

impl<T: Default> Drop for Running<'_, T> {
    fn drop(&mut self) {
        let took = self.started.elapsed();
        let mut state = lock(&self.shared.state);
        let queues = state.callers.end(self.of_caller, took);
        queues.end(self.of_queue, took);
        state.update(self.of_caller.key, self.of_queue.key, |_| {});
        drop(state);
        // This thread may turn to another caller, and leave work that has only now come under its limit of threads.
        if self.shared.waiting.load(Relaxed) > 1 {
            self.shared.work_came.notify_one();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    fn start(threads_per_caller: usize, spare_threads: usize) -> Arc<Pool<u32>> {
        let size = PoolSize {
            threads_per_caller,
            spare_threads,
        };
        Pool::start("test", size, &Arc::new(Metrics::new("portable"))).unwrap()
    }

    fn one_thread_and(places: usize) -> QueueSize {
        QueueSize {
            threads_per_caller: 1,
            places: Some(places),
        }
    }

    /// The queue of a pool with one thread for a caller, whose tool counts the work done.
    fn pool(places: usize, spare_threads: usize) -> Queue<u32> {
        start(1, spare_threads).queue("only", one_thread_and(places))
    }

    async fn count(pool: &Queue<u32>, key: u32) -> Result<u32, Error> {
        let count = |done: &mut u32| {
            *done += 1;
            *done
        };
        pool.run(Caller::Key(key), Some(&CancellationToken::new()), count)
            .await
    }

    /// Keeps a thread for caller 0 until the result is dropped.
    fn block(pool: &Queue<u32>) -> mpsc::Sender<()> {
        let (started, has_started) = mpsc::channel();
        let (release, released) = mpsc::channel();
        let mut blocker = pin!(pool.run(Caller::Key(0), None, move |_| {
            started.send(()).map(|()| released.recv())
        }));
        assert!(blocker.as_mut().now_or_never().is_none());
        has_started.recv().unwrap();
        release
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_work_and_the_thread_goes_on_with_new_tools() {
        let pool = pool(1, 0);
        assert_eq!(count(&pool, 0).await, Ok(1));
        let faulty = pool.run(Caller::Key(0), None, |_| -> u32 {
            panic!("a fault in the search")
        });
        assert_eq!(faulty.await, Err(Error::Panicked));
        assert_eq!(count(&pool, 0).await, Ok(1));
        assert_eq!(pool.pool.metrics.panics.get(), 1);
    }

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_abandoned_work_leaves_it() {
        let pool = pool(1, 0);
        let blocker = block(&pool);
        assert_eq!(
            count(&pool, 0).now_or_never(),
            None,
            "queued, then abandoned"
        );
        let mut queued = pin!(count(&pool, 0));
        assert_eq!(queued.as_mut().now_or_never(), None);
        assert_eq!(count(&pool, 0).now_or_never(), Some(Err(Error::Overloaded)));
        assert_eq!(pool.pool.metrics.refusals.get(), 1);
        drop(blocker);
        assert_eq!(queued.await, Ok(1));
    }

    #[tokio::test]
    async fn a_caller_who_fills_the_queue_gives_a_place_and_the_next_turn_to_another() {
        let pool = pool(3, 0);
        let blocker = block(&pool);
        let mut work = [0, 0, 0, 1].map(|key| Box::pin(count(&pool, key)));
        assert!(work.iter_mut().all(|work| work.now_or_never().is_none()));
        let [displaced, second, _, polite] = work;
        assert_eq!(displaced.await, Err(Error::Overloaded));
        drop(blocker);
        assert_eq!((polite.await, second.await), (Ok(1), Ok(2)));
    }

    #[tokio::test]
    async fn a_spare_thread_serves_only_other_callers() {
        let pool = pool(2, 1);
        let _blocker = block(&pool);
        let mut own = pin!(count(&pool, 0));
        assert_eq!(own.as_mut().now_or_never(), None);
        assert_eq!(count(&pool, 1).await, Ok(1));
        assert_eq!(own.now_or_never(), None);
    }

    #[tokio::test]
    async fn a_caller_who_fills_one_queue_is_still_served_in_another() {
        let pool = start(2, 0);
        let full = pool.queue("full", one_thread_and(1));
        let other = pool.queue("other", one_thread_and(1));
        let _blocker = block(&full);
        let mut behind = pin!(count(&full, 0));
        assert_eq!(behind.as_mut().now_or_never(), None);
        assert_eq!(count(&other, 0).await, Ok(1));
        assert_eq!(behind.now_or_never(), None);
        assert!(other.backlog()());
    }
}
