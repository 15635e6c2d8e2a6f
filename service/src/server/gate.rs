//! Lets a request through to its route: checks its key, its caller's search time and its body.

use std::panic::AssertUnwindSafe;
use std::time::Instant;

use axum::body::Body;
use axum::extract::Request;
use axum::http::HeaderName;
use axum::http::header::{CONTENT_TYPE, EXPECT};
use axum::http::request::Parts;
use axum::response::Response;
use fourcast_questions::Output;
use futures_util::FutureExt;
use http_body::Body as _;

use super::body::Buffers;
use super::front::{Peer, unindexed};
use super::keys::Keys;
use super::rate_limit::{Payer, RateLimit};
use super::routes::{Routes, refusal};
use super::target::{self, Target};
use crate::analysis::Caller;
use crate::edge::{self, MAX_BODY_BYTES, grpc};
use crate::error::Error;
use crate::metrics::Protocol;

const SERVER_TIMING: HeaderName = HeaderName::from_static("server-timing");
/// The flag and the length before a gRPC message.
const GRPC_PREFIX_BYTES: usize = 5;

/// The checks, and the routes behind them.
pub struct Gate {
    pub routes: Routes,
    pub keys: Option<Keys>,
    pub rate_limit: Option<RateLimit>,
    pub buffers: Buffers,
}

impl Gate {
    /// Answers or refuses a request.
    pub async fn pass(&self, request: Request, target: Target, peer: &Peer) -> Response {
        let content_type = request.headers().get(CONTENT_TYPE).filter(|_| target.protocol != Protocol::Json).cloned();
        let answered = AssertUnwindSafe(self.answer(request, target, peer)).catch_unwind().await;
        answered.unwrap_or(Err(Error::Internal)).unwrap_or_else(|error| refusal(target.protocol, content_type, error))
    }

    async fn answer(&self, request: Request, target: Target, peer: &Peer) -> Result<Response, Error> {
        let (mut parts, mut body) = request.into_parts();
        if peer.past_limit && !target::is_probe(parts.uri.path()) {
            let error = Error::Overloaded("The service has as many connections as it can hold. Try again in a moment.");
            return Err(self.turn_away(error, &parts, body, peer));
        }
        if target::is_streaming(parts.uri.path()) {
            return self.routes.call(target.protocol, Request::from_parts(parts, body)).await;
        }

        let arrived = Instant::now();
        let max_bytes = MAX_BODY_BYTES + if target.protocol == Protocol::Json { 0 } else { GRPC_PREFIX_BYTES };
        let admitted =
            async { Ok((self.admit(&parts, target, peer)?, self.buffers.read(&mut body, max_bytes).await?)) };
        let (caller, (bytes, _share)) = match admitted.await {
            Ok(admitted) => admitted,
            Err(error) => return Err(self.turn_away(error, &parts, body, peer)),
        };
        parts.extensions.insert(caller.clone());
        let mut response = self.routes.call(target.protocol, Request::from_parts(parts, bytes.into())).await?;

        if target.endpoint.is_some_and(|endpoint| endpoint.bulk) {
            *response.body_mut() = self.buffers.hold(std::mem::take(response.body_mut())).await?;
        }
        // A stream's headers go before its search, so they have nothing to tell.
        if target.endpoint.is_some_and(|endpoint| !matches!(endpoint.output, Output::Events))
            && let Ok(timing) = edge::server_timing(arrived.elapsed(), caller.usage()).try_into()
        {
            response.headers_mut().insert(SERVER_TIMING, unindexed(timing));
        }
        Ok(response)
    }

    fn admit(&self, request: &Parts, target: Target, peer: &Peer) -> Result<Caller, Error> {
        let keys = self.keys.as_ref().filter(|_| target.is_question());
        let key = keys.map(|keys| keys.identify(request, target.takes_key_in_query())).transpose()?;
        let mut caller = Caller::new();
        if let Some(limit) = self.rate_limit.as_ref().filter(|_| target.can_search()) {
            let payer = key.map_or_else(|| limit.payer_at(peer.address, &request.headers), Payer::Key);
            caller = caller.charging(limit.admit(payer)?);
        }
        if target.protocol != Protocol::Json
            && let Some(deadline) = grpc::deadline(&request.headers).and_then(|wait| Instant::now().checked_add(wait))
        {
            caller = caller.with_deadline(deadline);
        }
        Ok(caller)
    }

    fn turn_away(&self, error: Error, request: &Parts, unread: Body, peer: &Peer) -> Error {
        // A client that expects to be told to go on has sent no body, and reading would tell it to.
        let is_coming = !unread.is_end_stream() && !request.headers.contains_key(EXPECT);
        if is_coming && !matches!(error, Error::Timeout { .. }) {
            self.buffers.discard(unread, peer.activity.begin());
        }
        error
    }
}
