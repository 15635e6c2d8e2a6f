//! The steps between a request's headers and its route's handler, outermost first.

use std::future::poll_fn;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;

use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, Method};
use axum::response::{IntoResponse, Response};
use fourcast_questions::Output;
use tower::Service;

use super::access::Callers;
use super::cors::Cors;
use super::representation::Preferences;
use super::routes::{Route, Routes};
use super::transfer::Transfer;
use super::{body, rpc};
use crate::analysis::RequestContext;
use crate::edge::{self, mcp};
use crate::error::Error;
use crate::metrics::Protocol;
use crate::telemetry::{Recorder, RequestRecord, unindexed};

const SERVER_TIMING: HeaderName = HeaderName::from_static("server-timing");

/// What answers the requests of one port.
pub struct Pipeline {
    pub routes: Routes,
    pub recorder: Recorder,
    pub cors: Cors,
    pub callers: Arc<Callers>,
}

impl Pipeline {
    /// Finds the route, opens the request's record, and adds what browsers need. The record is written when dropped.
    pub async fn answer(
        &self,
        request: Request,
        transfer: &Arc<Transfer>,
    ) -> (Response, RequestRecord) {
        let route = self.routes.find(request.uri().path());
        let protocol = route.protocol(&request);
        // A preflight asks no question, whatever its path, and nor does plain HTTP at the path of an RPC.
        let asks =
            request.method() != Method::OPTIONS && route.is_rpc == (protocol != Protocol::Json);
        let question = route.endpoint().filter(|_| asks).map(|it| it.name);
        let peer = transfer.connection().address;
        let mut record = self.recorder.open(&request, peer, question, protocol);

        let next = |request| self.answer_in_protocol(request, route, protocol, transfer);
        let mut response = if protocol == Protocol::Grpc {
            next(request).await
        } else if request.uri().path() == mcp::ENDPOINT.path && self.cors.forbids(&request) {
            Cors::mcp_refusal()
        } else {
            self.cors.serve(request, next).await
        };
        record.answered(&mut response);
        (response, record)
    }

    /// Puts any refusal into the protocol of the request.
    async fn answer_in_protocol(
        &self,
        mut request: Request,
        route: &Route,
        protocol: Protocol,
        transfer: &Transfer,
    ) -> Response {
        let grpc_type = match protocol {
            Protocol::Json if route.is_rpc => return not_found(&request).into_response(),
            Protocol::Json => None,
            Protocol::Grpc | Protocol::GrpcWeb => match rpc::prepare(&mut request, protocol) {
                Ok(content_type) => Some(content_type),
                Err(refusal) => return *refusal,
            },
        };
        let outcome = self.admit_and_answer(request, route, transfer).await;
        match grpc_type {
            Some(content_type) => rpc::respond(outcome, content_type),
            None => outcome.into_response(),
        }
    }

    /// Checks the key and the rate limit, and charges the work to the caller. A panic fails this request alone.
    async fn admit_and_answer(
        &self,
        mut request: Request,
        route: &Route,
        transfer: &Transfer,
    ) -> Result<Response, Error> {
        let context = self.callers.admit(&mut request, route, transfer)?;
        request.extensions_mut().insert(context.clone());
        let mut answer = pin!(read_and_answer(request, route, transfer));
        // Reading, drawing, writing and compressing happen in these polls, on an async thread.
        let outcome = poll_fn(|waker| {
            let poll = AssertUnwindSafe(|| answer.as_mut().poll(waker));
            let polled = context.paying_for(|| catch_unwind(poll));
            polled.unwrap_or(Poll::Ready(Err(Error::Internal)))
        });
        let mut response = outcome.await?;
        // A stream's headers go before its search, so they have nothing to tell.
        if route
            .endpoint()
            .is_some_and(|it| !matches!(it.output, Output::Events))
        {
            response
                .headers_mut()
                .insert(SERVER_TIMING, server_timing(&context));
        }
        Ok(response)
    }
}

/// Reads the body, calls the handler, and chooses the form in which the answer travels.
async fn read_and_answer(
    mut request: Request,
    route: &Route,
    transfer: &Transfer,
) -> Result<Response, Error> {
    let Some(handler) = &route.handler else {
        return Err(not_found(&request));
    };
    body::read(&mut request, route, transfer).await?;
    let preferences = (!route.is_rpc).then(|| Preferences::of(&request));
    // The answer to a HEAD states the length of the GET's body, so that body is made, and dropped on the way out.
    if request.method() == Method::HEAD {
        *request.method_mut() = Method::GET;
    }
    let answer = handler.clone().call(request);
    let Ok(mut response) = answer.await;
    if let Some(preferences) = preferences {
        preferences.apply(&mut response).await;
    }
    Ok(response)
}

fn not_found(request: &Request) -> Error {
    Error::NotFound(request.uri().path().into())
}

fn server_timing(context: &RequestContext) -> HeaderValue {
    let text = edge::server_timing(context.arrived.elapsed(), context.usage());
    unindexed(text.try_into().expect("timings are valid in a header"))
}
