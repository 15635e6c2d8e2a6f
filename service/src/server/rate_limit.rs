//! The limit on the search time that one caller may use.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;
use ipnet::IpNet;
use moka::policy::EvictionPolicy;
use moka::sync::Cache;

use super::keys::KeyId;
use crate::error::Error;

const WINDOW: Duration = Duration::from_secs(60);
/// Past this many callers the least recent is forgotten, which bounds the memory at a few megabytes.
const MAX_CALLERS: u64 = 20_000;

/// Who a request is charged to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Payer {
    Key(KeyId),
    Address(IpAddr),
}

/// A token bucket for each caller, which holds one minute's allowance and refills evenly.
///
/// A search is paid for as it runs, so a bucket can be overdrawn. The caller is refused until the debt is made up.
pub struct RateLimit {
    allowance: Duration,
    trusted_proxies: Vec<IpNet>,
    epoch: Instant,
    /// For each caller, when its bucket will be full again, in microseconds since `epoch`.
    full_at: Cache<Payer, Arc<AtomicU64>>,
}

impl RateLimit {
    /// Lets each caller search for `allowance` a minute.
    pub fn new(allowance: Duration, trusted_proxies: Vec<IpNet>) -> Self {
        let full_at = Cache::builder().max_capacity(MAX_CALLERS).eviction_policy(EvictionPolicy::lru()).build();
        Self { allowance, trusted_proxies, epoch: Instant::now(), full_at }
    }

    /// Refuses a caller in debt, or gives the function that charges it for search time.
    pub fn admit(&self, payer: Payer) -> Result<impl Fn(Duration) + Send + Sync + use<>, Error> {
        let full_at = self.full_at.get_with(payer, Arc::default);
        let debt = Duration::from_micros(full_at.load(Relaxed)).saturating_sub(self.epoch.elapsed() + WINDOW);
        if !debt.is_zero() {
            return Err(Error::RateLimited { retry_after: debt.as_secs() + 1 });
        }
        let (epoch, refill_per_second) = (self.epoch, WINDOW.div_duration_f64(self.allowance));
        Ok(move |searched: Duration| {
            let refill = (searched.as_secs_f64() * refill_per_second * 1e6) as u64;
            full_at.fetch_max(epoch.elapsed().as_micros() as u64, Relaxed);
            full_at.fetch_add(refill, Relaxed);
        })
    }

    /// The caller behind any trusted proxies.
    ///
    /// Each proxy appends its peer to `X-Forwarded-For`, so the list is read from the right, and only as far as the
    /// first address that is not trusted: the caller may have written anything before that.
    pub fn payer_at(&self, peer: IpAddr, headers: &HeaderMap) -> Payer {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(read_hop);
        let mut address = peer.to_canonical();
        while self.trusted_proxies.iter().any(|proxies| proxies.contains(&address))
            && let Some(Some(hop)) = hops.next()
        {
            address = hop.to_canonical();
        }
        Payer::Address(match address {
            IpAddr::V4(_) => address,
            // One IPv6 subscriber holds a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        })
    }
}

fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn payer(peer: &str, forwarded: &[&str]) -> Payer {
        let limit = RateLimit::new(WINDOW, vec!["10.0.0.0/8".parse().unwrap()]);
        let headers = forwarded.iter().map(|line| ("x-forwarded-for".parse().unwrap(), line.parse().unwrap()));
        limit.payer_at(peer.parse().unwrap(), &headers.collect())
    }

    fn address(text: &str) -> Payer {
        Payer::Address(text.parse().unwrap())
    }

    #[test]
    fn only_trusted_proxies_may_name_the_caller() {
        assert_eq!(payer("192.0.2.1", &["192.0.2.9"]), address("192.0.2.1"));
        assert_eq!(payer("10.0.0.1", &["192.0.2.9"]), address("192.0.2.9"));
        assert_eq!(payer("::ffff:10.0.0.1", &["192.0.2.9:5000"]), address("192.0.2.9"));
        assert_eq!(payer("10.0.0.1", &["192.0.2.7, 192.0.2.9", "10.0.0.2"]), address("192.0.2.9"));
        assert_eq!(payer("10.0.0.1", &["192.0.2.7, unknown"]), address("10.0.0.1"));
    }

    #[test]
    fn an_ipv6_network_is_one_caller() {
        assert_eq!(payer("2001:db8:0:1::5", &[]), payer("2001:db8:0:1:ffff::6", &[]));
        assert_ne!(payer("2001:db8:0:1::5", &[]), payer("2001:db8:0:2::5", &[]));
    }

    #[test]
    fn a_debt_takes_as_long_to_repay_as_to_earn() {
        let limit = RateLimit::new(Duration::from_secs(2), Vec::new());
        let caller = address("192.0.2.1");
        limit.admit(caller).unwrap()(Duration::from_secs(1));
        limit.admit(caller).unwrap()(Duration::from_secs(5));
        assert!(matches!(limit.admit(caller), Err(Error::RateLimited { retry_after: 100..=120 })));
        assert!(limit.admit(address("192.0.2.2")).is_ok());
    }
}
