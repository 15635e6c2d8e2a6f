//! The workers, which serve long jobs a slice of time at a turn.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::fair_queue::{FairQueue, Lane, Wait, WorkerTurn};
use super::threads;
use crate::analysis::lock;
use crate::metrics::{GaugeGuard, Metrics};
use crate::shares::Caller;

/// A job's first slice. Each later one doubles its time, so that the easy items of a batch finish before the hard.
const SHORTEST_SLICE: Duration = Duration::from_millis(1);
/// The longest slice while other jobs wait.
const CONTENDED_SLICE: Duration = Duration::from_millis(10);
/// The longest slice while none does. A new job cuts it short.
const LONGEST_SLICE: Duration = Duration::from_millis(100);
/// How often a worker offers its core to other threads. Left alone, the system lets a thread that has a request to
/// answer wait for its next tick, several milliseconds, even behind a worker of lower priority.
const OFFER_CORE_EVERY: Duration = Duration::from_micros(400);

/// Work that can stop at any time and go on later, on any thread or on several.
pub trait Resumable: Send + Sync + 'static {
    /// What each worker keeps between slices.
    type Tools;

    /// Works until done, or until the slice is over.
    fn work(&self, tools: &mut Self::Tools, slice: &Slice) -> Progress;
}

/// Whether a task needs more slices.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Unfinished,
    Finished,
}

/// One turn of a worker on a task.
pub struct Slice<'a> {
    /// Whether another worker leads the job, and this one is spare.
    pub helping: bool,
    length: Duration,
    withdrawn: &'a AtomicBool,
    arrivals: &'a AtomicU64,
    arrivals_seen: u64,
    core_offered: Cell<Duration>,
}

impl Slice<'_> {
    /// Whether to stop, so long into the slice. To be asked every 100 µs or so, since it also lets other threads run.
    pub fn is_over(&self, elapsed: Duration) -> bool {
        if elapsed >= self.core_offered.get() + OFFER_CORE_EVERY {
            self.core_offered.set(elapsed);
            thread::yield_now();
        }
        let make_way = self.arrivals.load(Relaxed) != self.arrivals_seen
            && (self.helping || elapsed >= SHORTEST_SLICE);
        make_way || elapsed >= self.length || self.withdrawn.load(Relaxed)
    }
}

/// Fixed threads that share their time fairly among callers. They end when this is dropped.
pub struct Workers<T: Resumable>(Arc<Shared<T>>);

struct Shared<T> {
    /// `None` once the workers are to end.
    queue: Mutex<Option<FairQueue<Arc<QueuedTask<T>>>>>,
    work_came: Condvar,
    arrivals: AtomicU64,
    metrics: Arc<Metrics>,
}

struct QueuedTask<T> {
    task: T,
    withdrawn: AtomicBool,
}

impl<T: Resumable> Workers<T> {
    /// Starts the threads. Each makes its `tools` at the start, and again after a panic.
    pub fn start(
        count: usize,
        metrics: &Arc<Metrics>,
        tools: impl Fn() -> T::Tools + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let shared = Arc::new(Shared {
            queue: Mutex::new(Some(FairQueue::new())),
            work_came: Condvar::new(),
            arrivals: AtomicU64::new(0),
            metrics: metrics.clone(),
        });
        let workers = Self(shared.clone());
        threads::spawn("worker", count, metrics, move || {
            let mut tools = tools();
            while let Some(mut turn) = shared.next_turn() {
                turn.work(&mut tools);
            }
        })?;
        Ok(workers)
    }

    /// Has `task` served, in the share of a caller's lane, until it finishes or the ticket is dropped. Tasks with the
    /// same `job` advance the same work.
    pub fn submit(&self, caller: Caller, lane: Lane, job: u64, task: T) -> Ticket<T> {
        let entry = Arc::new(QueuedTask {
            task,
            withdrawn: AtomicBool::new(false),
        });
        let wait = lock(&self.0.queue).as_mut().map(|queue| {
            self.0.arrivals.fetch_add(1, Relaxed);
            queue.add(caller, lane, job, entry.clone())
        });
        self.0.work_came.notify_one();
        Ticket {
            shared: self.0.clone(),
            wait: wait.expect("the workers run until they are dropped"),
            entry,
        }
    }
}

impl<T: Resumable> Drop for Workers<T> {
    fn drop(&mut self) {
        lock(&self.0.queue).take();
        self.0.work_came.notify_all();
    }
}

impl<T> Shared<T> {
    fn next_turn(&self) -> Option<RunningTurn<'_, T>> {
        let mut queue = lock(&self.queue);
        loop {
            if let Some(turn) = queue.as_mut()?.begin_turn() {
                let arrivals_seen = self.arrivals.load(Relaxed);
                let started = Instant::now();
                drop(queue);
                // Each worker wakes the next, for as long as there is something to help with.
                self.work_came.notify_one();
                let _busy = GaugeGuard::new(&self.metrics.workers_busy);
                return Some(RunningTurn {
                    shared: self,
                    turn,
                    arrivals_seen,
                    started,
                    progress: Progress::Finished,
                    _busy,
                });
            }
            queue = self
                .work_came
                .wait(queue)
                .unwrap_or_else(PoisonError::into_inner);
        }
    }
}

/// A turn in progress. It ends when dropped, so a panic ends it too, and then counts as the task's finish.
struct RunningTurn<'a, T> {
    shared: &'a Shared<T>,
    turn: WorkerTurn<Arc<QueuedTask<T>>>,
    arrivals_seen: u64,
    started: Instant,
    progress: Progress,
    _busy: GaugeGuard,
}

impl<T: Resumable> RunningTurn<'_, T> {
    fn work(&mut self, tools: &mut T::Tools) {
        let WorkerTurn {
            task: entry,
            helping,
            contended,
            age,
            ..
        } = &self.turn;
        let longest = if *contended {
            CONTENDED_SLICE
        } else {
            LONGEST_SLICE
        };
        let slice = Slice {
            helping: *helping,
            length: (*age).clamp(SHORTEST_SLICE, longest),
            withdrawn: &entry.withdrawn,
            arrivals: &self.shared.arrivals,
            arrivals_seen: self.arrivals_seen,
            core_offered: Cell::default(),
        };
        self.progress = entry.task.work(tools, &slice);
    }
}

impl<T> Drop for RunningTurn<'_, T> {
    fn drop(&mut self) {
        if let Some(queue) = lock(&self.shared.queue).as_mut() {
            queue.end_turn(&self.turn, self.started.elapsed());
            if self.progress == Progress::Finished {
                queue.remove(self.turn.wait);
            }
        }
    }
}

/// A caller's wait for a task. Dropping it stops the work done on that caller's behalf.
#[must_use]
pub struct Ticket<T> {
    shared: Arc<Shared<T>>,
    wait: Wait,
    entry: Arc<QueuedTask<T>>,
}

impl<T> Drop for Ticket<T> {
    fn drop(&mut self) {
        if let Some(queue) = lock(&self.shared.queue).as_mut() {
            queue.remove(self.wait);
        }
        self.entry.withdrawn.store(true, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Receiver, Sender, channel};

    use super::*;

    /// Reports each slice that it gets, and whether as a helper.
    enum Fake {
        Endless(Sender<bool>),
        Panicking(Sender<bool>),
    }

    impl Resumable for Fake {
        type Tools = ();

        fn work(&self, (): &mut (), slice: &Slice) -> Progress {
            let (Self::Endless(slices) | Self::Panicking(slices)) = self;
            let _ = slices.send(slice.helping);
            assert!(matches!(self, Self::Endless(_)), "a fault in the search");
            // No time passes for this task, so only a withdrawal, or an arrival for a helper, ends its slice.
            while !slice.is_over(Duration::ZERO) {
                thread::sleep(Duration::from_micros(100));
            }
            Progress::Unfinished
        }
    }

    fn start(count: usize) -> Workers<Fake> {
        Workers::start(count, &Arc::new(Metrics::new("portable")), || ()).unwrap()
    }

    fn submit(
        workers: &Workers<Fake>,
        id: u64,
        task: fn(Sender<bool>) -> Fake,
    ) -> (Ticket<Fake>, Receiver<bool>) {
        let (sender, slices) = channel();
        (
            workers.submit(Caller::Key(id as u32), Lane::Job(id), id, task(sender)),
            slices,
        )
    }

    #[test]
    fn an_idle_worker_helps_and_leaves_for_a_new_request() {
        let workers = start(2);
        let (_first, slices) = submit(&workers, 0, Fake::Endless);
        assert_eq!(slices.iter().take(2).filter(|&helping| helping).count(), 1);
        let (_second, slices) = submit(&workers, 1, Fake::Endless);
        assert_eq!(slices.recv(), Ok(false));
    }

    #[test]
    fn a_task_that_nobody_waits_for_is_stopped_and_dropped() {
        let workers = start(1);
        let (ticket, slices) = submit(&workers, 0, Fake::Endless);
        assert_eq!(slices.recv(), Ok(false));
        drop(ticket);
        assert!(slices.recv().is_err(), "the task had another slice");
    }

    #[test]
    fn a_panic_is_counted_once_and_the_worker_serves_the_next_task() {
        let workers = start(1);
        let (_faulty, faulty_slices) = submit(&workers, 0, Fake::Panicking);
        assert_eq!(faulty_slices.recv(), Ok(false));
        let (_sound, slices) = submit(&workers, 1, Fake::Endless);
        assert_eq!(slices.recv(), Ok(false));
        assert_eq!(
            (
                workers.0.metrics.panics.get(),
                faulty_slices.try_iter().count()
            ),
            (1, 0)
        );
    }
}
