//! Says whose a request is, and lets it in or refuses it.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Once};
use std::time::Instant;

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderName, Method};
use fourcast_questions::Access;
use ipnet::IpNet;

use super::keys::Keys;
use super::rate_limit::RateLimit;
use super::routes::{Purpose, Route};
use super::transfer::Transfer;
use crate::analysis::RequestContext;
use crate::edge::grpc;
use crate::error::Error;
use crate::shares::Caller;

const X_FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

/// What the operator has said about callers.
#[derive(Default)]
pub struct Callers {
    pub keys: Option<Keys>,
    pub rate_limit: Option<Arc<RateLimit>>,
    pub trusted_proxies: Vec<IpNet>,
}

impl Callers {
    /// Checks the key, the limit on connections and the rate limit, in that order.
    pub fn admit(
        &self,
        request: &mut Request,
        route: &Route,
        transfer: &Transfer,
    ) -> Result<RequestContext, Error> {
        let connection = transfer.connection();
        let footprint = &transfer.footprint;
        let address = self.behind_proxies(connection.address, request.headers());
        let identified = match &self.keys {
            Some(keys) if route.needs_key() => keys.identify(request, route),
            _ => Ok(address),
        };
        let caller = *identified.as_ref().unwrap_or(&address);
        if caller != Caller::at(connection.address) {
            footprint.move_to(caller);
        }
        let access = route.endpoint().map(|endpoint| endpoint.access);
        if let Err(refusal) = identified {
            if access != Some(Access::KeyAndFallback) || request.method() != Method::POST {
                return Err(refusal);
            }
            // An agent's runner understands a refusal only in a form that depends on its body, so the handler gives it.
            request.extensions_mut().insert(refusal);
        }

        if connection.past_limit && access == Some(Access::KeyAndFallback) {
            footprint.hurry.cancel();
        } else if connection.past_limit && !matches!(route.purpose, Purpose::Probe) {
            return Err(Error::Overloaded(
                "The service has as many connections as it can hold. Try again in a moment.",
            ));
        }
        let mut context = RequestContext::new(caller, Arc::clone(footprint));
        if let Some(limit) = self.rate_limit.as_ref().filter(|_| access.is_some()) {
            context = context.paid_by(limit.bucket(caller));
        }
        if access == Some(Access::KeyAndRateLimit) {
            context.check_rate()?;
        }
        if route.is_rpc
            && let Some(wait) = grpc::deadline(request.headers())
            && let Some(deadline) = Instant::now().checked_add(wait)
        {
            context = context.with_deadline(deadline);
        }
        Ok(context)
    }

    /// Each proxy appends the address that it saw to `X-Forwarded-For`, so the list is read from its end, and only as
    /// far as trusted proxies wrote it.
    fn behind_proxies(&self, peer: IpAddr, headers: &HeaderMap) -> Caller {
        let mut address = peer.to_canonical();
        if !headers.contains_key(X_FORWARDED_FOR) {
            return Caller::at(address);
        }
        if !self.trusts(address) {
            warn_of_untrusted_proxy(address);
        }
        let lines = headers.get_all(X_FORWARDED_FOR).into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        while self.trusts(address)
            && let Some(hop) = hops.next().and_then(read_hop)
        {
            address = hop.to_canonical();
        }
        Caller::at(address)
    }

    fn trusts(&self, address: IpAddr) -> bool {
        self.trusted_proxies
            .iter()
            .any(|proxies| proxies.contains(&address))
    }
}

/// It warns only once, since any caller can send the header.
fn warn_of_untrusted_proxy(peer: IpAddr) {
    static WARNED: Once = Once::new();
    WARNED.call_once(|| {
        tracing::warn!(
            %peer,
            "X-Forwarded-For came from an untrusted peer and is ignored, so all callers behind that peer count as \
             one; if it is your proxy, add it to --trusted-proxies"
        );
    });
}

fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse()
        .or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip()))
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_trusted_proxies_may_name_the_caller() {
        let callers = Callers {
            trusted_proxies: vec!["10.0.0.0/8".parse().unwrap()],
            ..Callers::default()
        };
        for (peer, forwarded, caller) in [
            ("192.0.2.1", &["192.0.2.9"][..], "192.0.2.1"),
            ("10.0.0.1", &["192.0.2.9"], "192.0.2.9"),
            ("::ffff:10.0.0.1", &["192.0.2.9:5000"], "192.0.2.9"),
            (
                "10.0.0.1",
                &["192.0.2.7, 192.0.2.9", "10.0.0.2"],
                "192.0.2.9",
            ),
            ("10.0.0.1", &["192.0.2.7, unknown"], "10.0.0.1"),
        ] {
            let headers = forwarded
                .iter()
                .map(|line| ("x-forwarded-for".parse().unwrap(), line.parse().unwrap()));
            let found = callers.behind_proxies(peer.parse().unwrap(), &headers.collect());
            assert_eq!(
                found,
                Caller::Address(caller.parse().unwrap()),
                "{forwarded:?}"
            );
        }
    }
}
