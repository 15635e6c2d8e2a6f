//! The limit on the work that one caller may have done.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::analysis::Payer;
use crate::shares::Caller;
use crate::sync::lock;

const WINDOW: Duration = Duration::from_secs(60);
/// At this many callers the half who owe least are forgotten, which bounds the memory at about a megabyte.
const MAX_CALLERS: usize = 20_000;

/// A token bucket for each caller, which holds one minute's allowance and refills evenly.
///
/// Work is paid for as it runs, so a bucket can be overdrawn. The caller is refused until the debt is made up.
pub struct RateLimit {
    allowance: Duration,
    epoch: Instant,
    /// For each caller, when its bucket will be full again, from `epoch`.
    full_at: Mutex<HashMap<Caller, Duration>>,
}

/// One caller's bucket.
pub struct Bucket {
    limit: Arc<RateLimit>,
    caller: Caller,
}

impl RateLimit {
    /// Lets each caller have `allowance` of work a minute.
    pub fn new(allowance: Duration) -> Arc<Self> {
        Arc::new(Self {
            allowance,
            epoch: Instant::now(),
            full_at: Mutex::default(),
        })
    }

    /// The bucket of a caller.
    pub fn bucket(self: &Arc<Self>, caller: Caller) -> Bucket {
        Bucket {
            limit: Arc::clone(self),
            caller,
        }
    }

    fn time_to_earn(&self, work: Duration) -> Duration {
        work.mul_f64(WINDOW.div_duration_f64(self.allowance))
    }
}

impl Payer for Bucket {
    fn pay(&self, work: Duration) {
        let Self { limit, caller } = self;
        let mut callers = lock(&limit.full_at);
        if callers.len() >= MAX_CALLERS {
            let mut times: Vec<_> = callers.values().copied().collect();
            let (_, &mut median, _) = times.select_nth_unstable(MAX_CALLERS / 2);
            callers.retain(|_, full_at| *full_at > median);
        }
        let full_at = callers.entry(*caller).or_default();
        *full_at = limit.epoch.elapsed().max(*full_at) + limit.time_to_earn(work);
    }

    fn retry_after(&self, forgiven: Duration) -> Option<u64> {
        let Self { limit, caller } = self;
        let debt = lock(&limit.full_at)
            .get(caller)?
            .checked_sub(limit.epoch.elapsed() + WINDOW)?;
        (debt > limit.time_to_earn(forgiven)).then_some(debt.as_secs() + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_debt_takes_as_long_to_repay_as_to_earn() {
        let limit = RateLimit::new(2 * SECOND);
        let bucket = limit.bucket(Caller::Key(1));
        bucket.pay(SECOND);
        assert_eq!(bucket.retry_after(Duration::ZERO), None);
        bucket.pay(5 * SECOND);
        assert!(matches!(
            bucket.retry_after(Duration::ZERO),
            Some(100..=120)
        ));
        assert_eq!(
            bucket.retry_after(5 * SECOND),
            None,
            "a request is not refused for its own work"
        );
        assert_eq!(
            limit.bucket(Caller::Key(2)).retry_after(Duration::ZERO),
            None
        );
    }

    #[test]
    fn a_crowd_of_new_callers_clears_no_debt() {
        let limit = RateLimit::new(SECOND);
        limit.bucket(Caller::Key(0)).pay(100 * SECOND);
        (1..2 * MAX_CALLERS as u32).for_each(|key| {
            limit
                .bucket(Caller::Key(key))
                .pay(Duration::from_micros(10))
        });
        assert!(
            limit
                .bucket(Caller::Key(0))
                .retry_after(Duration::ZERO)
                .is_some()
        );
        assert!(lock(&limit.full_at).len() <= MAX_CALLERS);
    }
}
