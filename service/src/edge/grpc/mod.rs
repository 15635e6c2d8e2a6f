//! The gRPC API. [`mapping`] pairs each question with its messages, and the rest is the same for all of them.

mod batch;
mod codec;
mod mapping;
mod read;
mod status;
mod trim;
mod write;

use axum::body::Body;
use axum::extract::Request;
use axum::routing::{MethodRouter, post};
use bytes::Bytes;
use fourcast_proto::current as pb;
use fourcast_proto::current::analysis_service_server::SERVICE_NAME;
use fourcast_questions::{Endpoint, Question};
use futures_util::StreamExt;
use prost::Message;
use tonic::{Response, Status};

use self::read::IntoFields;
pub use self::status::{deadline, error_of, explain};
use self::write::Wire;
use super::Route;
use super::asking::{self, Pending};
use super::json::STREAM;
use crate::analysis::{Analysis, RequestContext, Update};
use crate::error::Error;

/// Every method of the service.
pub fn routes(analysis: &Analysis) -> Vec<Route> {
    let mut routes = vec![
        batch::route(analysis.clone()),
        watch_solve(analysis.clone()),
    ];
    for rpc in mapping::rpcs() {
        routes.push(rpc.route(analysis.clone()));
    }
    routes
}

/// A method that takes one message and gives one.
#[derive(Clone, Copy)]
struct Rpc {
    endpoint: &'static Endpoint,
    read: fn(Bytes) -> Result<Pending<Vec<u8>>, fourcast_questions::Error>,
}

impl Rpc {
    /// The method that reads a `Q` from an `In`, and writes its answer as an `Out`.
    fn new<Q, In, Out>() -> Self
    where
        Q: Question<Answer: Wire<Out>>,
        In: Message + Default + IntoFields,
        Out: Message + 'static,
    {
        Self {
            endpoint: &Q::ENDPOINT,
            read: |bytes| {
                let message: In = codec::decode(bytes)?;
                let write = |answer: Q::Answer| answer.wire().encode_to_vec();
                Ok(asking::pending(read::question::<Q>(message)?, write))
            },
        }
    }

    fn route(self, analysis: Analysis) -> Route {
        let handler = async move |request: Request| {
            let method = tower::service_fn(|request| self.answer(&analysis, request));
            codec::server().unary(method, request).await.map(Body::new)
        };
        route(self.endpoint, post(handler))
    }

    async fn answer(
        self,
        analysis: &Analysis,
        request: tonic::Request<Bytes>,
    ) -> Result<Response<Vec<u8>>, Status> {
        let (bytes, context) = open(request);
        let read = move || (self.read)(bytes);
        let answer = asking::answer(analysis, &context, self.endpoint, read).await;
        Ok(codec::respond(answer.map_err(Error::from)?))
    }
}

fn watch_solve(analysis: Analysis) -> Route {
    let handler = async move |request: Request| {
        let method = tower::service_fn(|request| async {
            let (bytes, context) = open(request);
            let question = codec::decode::<pb::WatchSolveRequest>(bytes)
                .and_then(read::question)
                .map_err(Error::from)?;
            let updates = analysis
                .watch(question, &context)
                .await
                .map_err(Error::from)?;
            Ok(Response::new(updates.map(encode_update)))
        });
        let response = codec::server().server_streaming(method, request).await;
        response.map(Body::new)
    };
    route(&STREAM, post(handler))
}

fn encode_update(update: Result<Update, fourcast_questions::Error>) -> Result<Vec<u8>, Status> {
    let (Update::Progress(answer) | Update::Result(answer)) = update.map_err(Error::from)?;
    let message: pb::WatchSolveResponse = answer.wire();
    Ok(message.encode_to_vec())
}

fn route(endpoint: &'static Endpoint, handler: MethodRouter) -> Route {
    let method = endpoint
        .rpc
        .expect("a question with messages names its RPC");
    Route {
        endpoint,
        path: format!("/{SERVICE_NAME}/{method}"),
        handler,
    }
}

/// A call's message, and the context that the server gave it.
fn open(request: tonic::Request<Bytes>) -> (Bytes, RequestContext) {
    let (_, mut extensions, message) = request.into_parts();
    (message, extensions.remove().unwrap_or_default())
}
