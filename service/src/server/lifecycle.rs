//! The way from serving to stopped, and the signals that start it.

use std::io;

use tokio::sync::watch;

/// How far the server is through shutting down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Serving,
    /// Readiness fails, but requests are served while load balancers catch up.
    Leaving,
    /// No connection is accepted, and the requests in flight finish.
    Draining,
}

/// A view of the server's phase.
#[derive(Clone)]
pub struct Lifecycle(watch::Receiver<Phase>);

impl Lifecycle {
    /// A serving phase, and the means to advance it.
    pub fn new() -> (watch::Sender<Phase>, Self) {
        let (sender, receiver) = watch::channel(Phase::Serving);
        (sender, Self(receiver))
    }

    /// Whether new callers should come here.
    pub fn is_serving(&self) -> bool {
        *self.0.borrow() == Phase::Serving
    }

    /// Returns once the drain has begun.
    pub async fn draining(&self) {
        // A sender that is gone means that the server is, which ends the wait just as well.
        let _ = self
            .0
            .clone()
            .wait_for(|&phase| phase == Phase::Draining)
            .await;
    }
}

/// The requests to stop: SIGTERM and Ctrl-C.
#[cfg(unix)]
pub struct StopSignals([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl StopSignals {
    /// Starts to catch them.
    pub fn new() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self([
            signal(SignalKind::terminate())?,
            signal(SignalKind::interrupt())?,
        ]))
    }

    /// Waits for the next one.
    pub async fn next(&mut self) {
        let [terminate, interrupt] = &mut self.0;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

/// The request to stop: Ctrl-C.
#[cfg(windows)]
pub struct StopSignals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl StopSignals {
    /// Starts to catch it.
    pub fn new() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    /// Waits for the next one.
    pub async fn next(&mut self) {
        self.0.recv().await;
    }
}
