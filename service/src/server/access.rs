//! The layer that says whose a request is, lets it in or refuses it, and charges its work to that caller.

use std::future::poll_fn;
use std::net::{IpAddr, SocketAddr};
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName};
use axum::middleware::Next;
use axum::response::Response;
use fourcast_questions::{Access, Output};
use futures_util::FutureExt;
use ipnet::IpNet;

use super::keys::Keys;
use super::rate_limit::RateLimit;
use super::routes::{Kind, Policy};
use super::transfer::Transfer;
use crate::analysis::RequestContext;
use crate::edge::{self, grpc};
use crate::error::Error;
use crate::shares::Caller;
use crate::telemetry::unindexed;

const SERVER_TIMING: HeaderName = HeaderName::from_static("server-timing");

/// What the operator has said about callers.
#[derive(Default)]
pub struct Callers {
    pub keys: Option<Keys>,
    pub rate_limit: Option<Arc<RateLimit>>,
    pub trusted_proxies: Vec<IpNet>,
}

/// The layer.
pub async fn admit(
    State((callers, policy)): State<(Arc<Callers>, Policy)>,
    mut request: Request,
    next: Next,
) -> Result<Response, Error> {
    let context = callers.admit(&request, policy)?;
    request.extensions_mut().insert(context.clone());
    let mut answer = pin!(AssertUnwindSafe(next.run(request)).catch_unwind());
    // Reading, drawing, writing and compressing happen here, on an async thread.
    let answer = poll_fn(|waker| context.paying_for(|| answer.as_mut().poll(waker)));
    let mut response = answer.await.map_err(|_| Error::Internal)?;

    // A stream's headers go before its search, so they have nothing to tell.
    if policy
        .endpoint()
        .is_some_and(|endpoint| !matches!(endpoint.output, Output::Events))
        && let Ok(timing) =
            edge::server_timing(context.arrived.elapsed(), context.usage()).try_into()
    {
        response
            .headers_mut()
            .insert(SERVER_TIMING, unindexed(timing));
    }
    Ok(response)
}

impl Callers {
    fn admit(&self, request: &Request, policy: Policy) -> Result<RequestContext, Error> {
        let transfer = Transfer::of(request);
        let connection = transfer.connection();
        let footprint = &transfer.footprint;
        let key = self.keys.as_ref().zip(policy.endpoint());
        let key = key.map(|(keys, endpoint)| {
            keys.identify(request, !policy.is_rpc && endpoint.takes_key_in_query())
        });
        let caller = match key {
            Some(Ok(caller)) => caller,
            _ => self.behind_proxies(connection.address, request.headers()),
        };
        if caller != Caller::at(connection.address) {
            footprint.move_to(caller);
        }
        key.transpose()?;

        let access = policy.endpoint().map(|endpoint| endpoint.access);
        if connection.past_limit && access == Some(Access::KeyAndFallback) {
            footprint.hurry.cancel();
        } else if connection.past_limit && !matches!(policy.kind, Kind::Probe) {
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
        let wait = policy
            .is_rpc
            .then(|| grpc::deadline(request.headers()))
            .flatten();
        Ok(
            match wait.and_then(|wait| Instant::now().checked_add(wait)) {
                Some(deadline) => context.with_deadline(deadline),
                None => context,
            },
        )
    }

    /// Each proxy appends the address that it saw to `X-Forwarded-For`, so the list is read from its end, and only as
    /// far as trusted proxies wrote it.
    fn behind_proxies(&self, peer: IpAddr, headers: &HeaderMap) -> Caller {
        let lines =
            std::iter::once_with(|| headers.get_all("x-forwarded-for").into_iter().rev()).flatten();
        let mut hops = lines
            .flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','))
            .map(read_hop);
        let mut address = peer.to_canonical();
        while self
            .trusted_proxies
            .iter()
            .any(|proxies| proxies.contains(&address))
            && let Some(Some(hop)) = hops.next()
        {
            address = hop.to_canonical();
        }
        Caller::at(address)
    }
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
