//! Threads for work that runs to its end. Callers take turns, and each one's work is served in the order that it came.

use std::collections::BTreeMap;
use std::io;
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

/// The size of a [`Pool`].
#[derive(Clone, Copy)]
pub struct PoolSize {
    /// The threads that one caller may have.
    pub threads: usize,
    /// More threads, for work so long that others must not wait for one caller's to end.
    pub spare_threads: usize,
    /// The pieces of work that may wait, or 0 if all of its work is of the kind that is never refused.
    pub places: usize,
}

/// Fixed threads behind a bounded queue, each with tools of type `T`. They end when the pool is dropped.
pub struct Pool<T> {
    pub name: &'static str,
    pub size: PoolSize,
    shared: Arc<Shared<T>>,
    places: Arc<Shares>,
    metrics: Arc<Metrics>,
}

struct Shared<T> {
    queue: Mutex<Queue<T>>,
    work_came: Condvar,
}

struct Queue<T> {
    callers: Turns<Caller, BTreeMap<u64, Work<T>>>,
    added: u64,
    is_closed: bool,
}

impl<T: 'static> Pool<T> {
    /// Starts the threads. Each makes its `tools` at the start, and again after a panic.
    pub fn start(
        name: &'static str,
        size: PoolSize,
        metrics: &Arc<Metrics>,
        tools: impl Fn() -> T + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let queue = Mutex::new(Queue {
            callers: Turns::default(),
            added: 0,
            is_closed: false,
        });
        let shared = Arc::new(Shared {
            queue,
            work_came: Condvar::new(),
        });
        let pool = Self {
            name,
            size,
            shared: shared.clone(),
            places: Shares::new(size.places, 0),
            metrics: metrics.clone(),
        };
        threads::spawn(
            name,
            size.threads + size.spare_threads,
            metrics,
            move || {
                let mut tools = tools();
                while let Some((work, _running)) = shared.next(size.threads) {
                    work(&mut tools);
                }
            },
        )?;
        Ok(pool)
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
            self.metrics.refusals.inc();
            Error::Overloaded
        };
        let place = hurry
            .map(|hurry| self.places.place(caller, hurry.clone()))
            .transpose()
            .map_err(refuse)?;
        let (reply, mut result) = oneshot::channel();
        let waiting = self.shared.add(caller, move |tools| {
            drop(place);
            let _ = reply.send(work(tools));
        });
        if let Some(hurry) = hurry {
            match hurry.run_until_cancelled(&mut result).await {
                Some(result) => return result.map_err(|_| Error::Panicked),
                None if waiting.withdraw().is_some() => return Err(refuse(Full)),
                None => {}
            }
        }
        result.await.map_err(|_| Error::Panicked)
    }

    /// A probe with which running work can tell whether other work waits for a thread.
    pub fn backlog(&self) -> impl Fn() -> bool + Send + use<T> {
        let places = self.places.clone();
        move || places.in_use() > 0
    }
}

impl<T> Drop for Pool<T> {
    fn drop(&mut self) {
        lock(&self.shared.queue).is_closed = true;
        self.shared.work_came.notify_all();
    }
}

impl<T> Shared<T> {
    fn add(&self, caller: Caller, work: impl FnOnce(&mut T) + Send + 'static) -> Waiting<'_, T> {
        let mut queue = lock(&self.queue);
        queue.added += 1;
        let number = queue.added;
        queue.callers.work_of(caller).insert(number, Box::new(work));
        drop(queue);
        self.work_came.notify_one();
        Waiting {
            shared: self,
            caller,
            number,
        }
    }

    fn next(&self, most_threads: usize) -> Option<(Work<T>, Running<'_, T>)> {
        let mut queue = lock(&self.queue);
        while !queue.is_closed {
            let may_run = |work: &BTreeMap<_, _>, threads| {
                (!work.is_empty() && threads < most_threads).then_some(())
            };
            if let Some((turn, work)) = queue.callers.begin(may_run) {
                return Some((
                    work.pop_first()?.1,
                    Running {
                        shared: self,
                        turn,
                        started: Instant::now(),
                    },
                ));
            }
            queue = self
                .work_came
                .wait(queue)
                .unwrap_or_else(PoisonError::into_inner);
        }
        None
    }
}

/// Work that was put in the queue. Dropping it takes the work out.
struct Waiting<'a, T> {
    shared: &'a Shared<T>,
    caller: Caller,
    number: u64,
}

impl<T> Waiting<'_, T> {
    /// Takes the work out, unless it has begun.
    fn withdraw(&self) -> Option<Work<T>> {
        let mut withdrawn = None;
        lock(&self.shared.queue)
            .callers
            .leave_if(self.caller, |work| {
                withdrawn = work.remove(&self.number);
                work.is_empty()
            });
        withdrawn
    }
}

impl<T> Drop for Waiting<'_, T> {
    fn drop(&mut self) {
        self.withdraw();
    }
}

/// A turn in progress. It ends when dropped, so a panic ends it too.
struct Running<'a, T> {
    shared: &'a Shared<T>,
    turn: Turn<Caller>,
    started: Instant,
}

impl<T> Drop for Running<'_, T> {
    fn drop(&mut self) {
        let callers = &mut lock(&self.shared.queue).callers;
        callers.end(self.turn, self.started.elapsed());
        callers.leave_if(self.turn.key, |work| work.is_empty());
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    /// A pool of one thread for a caller, whose tool counts the work done.
    fn pool(places: usize, spare_threads: usize) -> Pool<u32> {
        let size = PoolSize {
            threads: 1,
            spare_threads,
            places,
        };
        Pool::start("test", size, &Arc::new(Metrics::new("portable")), || 0).unwrap()
    }

    async fn count(pool: &Pool<u32>, key: u32) -> Result<u32, Error> {
        let count = |done: &mut u32| {
            *done += 1;
            *done
        };
        pool.run(Caller::Key(key), Some(&CancellationToken::new()), count)
            .await
    }

    /// Keeps a thread for caller 0 until the result is dropped.
    fn block(pool: &Pool<u32>) -> mpsc::Sender<()> {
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
        assert_eq!(pool.metrics.panics.get(), 1);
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
        assert_eq!(pool.metrics.refusals.get(), 1);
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
}
