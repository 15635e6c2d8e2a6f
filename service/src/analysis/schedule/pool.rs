//! Threads for short work that runs to its end, first come first served.

use std::io;
use std::sync::Arc;

use crossbeam_channel::Sender;
use fourcast_questions::Error;
use tokio::sync::oneshot;

use super::threads;
use crate::metrics::Metrics;

type Work<T> = Box<dyn FnOnce(&mut T) + Send>;

/// Fixed threads behind a bounded queue, each with tools of type `T`. They end when the pool is dropped.
pub struct Pool<T> {
    pub name: &'static str,
    pub threads: usize,
    queue: Sender<Work<T>>,
    metrics: Arc<Metrics>,
}

impl<T: 'static> Pool<T> {
    /// Starts the threads. Each makes its `tools` at the start, and again after a panic.
    pub fn start(
        name: &'static str,
        threads: usize,
        capacity: usize,
        metrics: &Arc<Metrics>,
        tools: impl Fn() -> T + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let (queue, waiting) = crossbeam_channel::bounded::<Work<T>>(capacity);
        threads::spawn(name, threads, metrics, move || {
            let mut tools = tools();
            waiting.iter().for_each(|work| work(&mut tools));
        })?;
        Ok(Self { name, threads, queue, metrics: metrics.clone() })
    }

    /// Runs `work` on a thread of the pool, unless this future is dropped before its turn.
    pub async fn run<R: Send + 'static>(&self, work: impl FnOnce(&mut T) -> R + Send + 'static) -> Result<R, Error> {
        let (reply, result) = oneshot::channel();
        let work = move |tools: &mut T| {
            if !reply.is_closed() {
                let _ = reply.send(work(tools));
            }
        };
        if self.queue.try_send(Box::new(work)).is_err() {
            self.metrics.refusals.inc();
            return Err(Error::Overloaded);
        }
        result.await.map_err(|_| Error::Panicked)
    }

    /// A probe with which running work can tell whether other work waits for a thread.
    pub fn backlog(&self) -> impl Fn() -> bool + Send + use<T> {
        let queue = self.queue.clone();
        move || !queue.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    /// A pool of one thread, with room for one piece of work to wait, whose tool counts the work done.
    fn pool() -> Pool<u32> {
        Pool::start("test", 1, 1, &Arc::new(Metrics::new("portable")), || 0).unwrap()
    }

    fn count(done: &mut u32) -> u32 {
        *done += 1;
        *done
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_work_and_the_thread_goes_on_with_new_tools() {
        let pool = pool();
        assert_eq!(pool.run(count).await, Ok(1));
        assert_eq!(pool.run(|_| -> u32 { panic!("a fault in the search") }).await, Err(Error::Panicked));
        assert_eq!(pool.run(count).await, Ok(1));
        assert_eq!(pool.metrics.panics.get(), 1);
    }

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_abandoned_work_is_skipped() {
        let pool = pool();
        let ((started, has_started), (release, released)) = (mpsc::channel(), mpsc::channel());
        let mut blocker = pin!(pool.run(move |_| started.send(()).map(|()| released.recv())));
        assert!(blocker.as_mut().now_or_never().is_none());
        has_started.recv().unwrap();

        assert_eq!(pool.run(count).now_or_never(), None, "queued, then abandoned");
        assert_eq!(pool.run(count).now_or_never(), Some(Err(Error::Overloaded)));
        assert_eq!(pool.metrics.refusals.get(), 1);

        release.send(()).unwrap();
        assert_eq!(blocker.await, Ok(Ok(Ok(()))));
        while pool.backlog()() {
            tokio::task::yield_now().await;
        }
        assert_eq!(pool.run(count).await, Ok(1));
    }
}
