//! Trying again when the service says when.

use std::time::Duration;

use crate::Error;

/// How patient a client is with a service that refuses a call and says when to come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retry {
    /// How often to send a call again. 3 by default.
    pub retries: u32,
    /// A longer wait than this is returned as an error. 30 seconds by default.
    pub max_wait: Duration,
}

impl Default for Retry {
    fn default() -> Self {
        Self {
            retries: 3,
            max_wait: Duration::from_secs(30),
        }
    }
}

impl Retry {
    pub(crate) async fn run<T, F: Future<Output = Result<T, Error>>>(
        self,
        send: impl Fn() -> F,
    ) -> Result<T, Error> {
        for _ in 0..self.retries {
            let wait = match send().await {
                Err(Error::Refused {
                    retry_after: Some(wait),
                    ..
                }) if wait <= self.max_wait => wait,
                result => return result,
            };
            tokio::time::sleep(wait).await;
        }
        send().await
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::time::Instant;

    use super::*;

    /// Whether a call gets through a service that refuses it `refusals` times, and how often it was sent.
    async fn outcome(refusals: u32, retry_after: Option<Duration>) -> (bool, u32) {
        let sent = Cell::new(0);
        let send = || async {
            sent.set(sent.get() + 1);
            if sent.get() > refusals {
                Ok(())
            } else {
                Err(Error::Refused {
                    problem: Box::default(),
                    retry_after,
                })
            }
        };
        (Retry::default().run(send).await.is_ok(), sent.get())
    }

    #[tokio::test]
    async fn a_retry_waits_as_long_as_it_is_told() {
        let start = Instant::now();
        let wait = Duration::from_millis(50);
        assert_eq!(outcome(2, Some(wait)).await, (true, 3));
        assert!(start.elapsed() >= 2 * wait);
    }

    #[tokio::test]
    async fn retries_run_out() {
        assert_eq!(outcome(9, Some(Duration::ZERO)).await, (false, 4));
    }

    #[tokio::test]
    async fn a_plain_refusal_or_a_long_wait_is_returned_at_once() {
        assert_eq!(outcome(1, None).await, (false, 1));
        assert_eq!(outcome(1, Some(Duration::from_secs(31))).await, (false, 1));
    }
}
