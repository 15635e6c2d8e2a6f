//! The gRPC API: each question with its two messages.

mod batch;
mod games;
mod read;
mod status;
mod write;

use axum::body::Body;
use axum::extract::Request;
use axum::routing::{MethodRouter, post};
use fourcast_proto::current as pb;
use fourcast_proto::current::analysis_service_server::SERVICE_NAME;
use fourcast_questions::questions::*;
use fourcast_questions::request::{Fields, NamedValue};
use fourcast_questions::{Endpoint, ItemResult, Question};
use futures_util::StreamExt;
use prost::Message;
use tonic::codec::CompressionEncoding::Gzip;
use tonic::{Response, Status};
use tonic_prost::ProstCodec;

use self::games::Trimmed;
use self::read::IntoFields;
pub use self::status::{deadline, error_of, explain};
use self::write::Wire;
use super::json::STREAM;
use super::{MAX_BODY_BYTES, Route};
use crate::analysis::{Analysis, RequestContext, Update};
use crate::error::Error;

/// Gives each question that a batch can hold its RPC, and its place in `BatchItem` and `BatchResult`.
macro_rules! rpcs {
    ($($question:ident: $request:ty => $response:ident;)+) => {
        /// Every method of the service.
        pub fn routes(analysis: &Analysis) -> Vec<Route> {
            vec![
                $(unary::<$question, $request, pb::$response>(analysis.clone()),)+
                unary::<ListRules, pb::ListRulesRequest, pb::ListRulesResponse>(analysis.clone()),
                batch::route(analysis.clone()),
                watch_solve(analysis.clone()),
            ]
        }

        fn item_fields(item: pb::BatchItem) -> Option<(&'static str, Vec<NamedValue<'static>>)> {
            match item.question {
                $(Some(pb::batch_item::Question::$question(it)) => Some(($question::ENDPOINT.name, it.into_fields())),)+
                _ => None,
            }
        }

        impl Wire<pb::BatchResult> for ItemResult {
            fn wire(self) -> pb::BatchResult {
                let mut result = pb::BatchResult::default();
                result.answer = Some(match self {
                    $(Self::$question(answer) => pb::batch_result::Answer::$question((*answer).wire()),)+
                    Self::Error(problem) => pb::batch_result::Answer::Error((*problem).wire()),
                });
                result
            }
        }
    };
}

rpcs! {
    State: pb::GetStateRequest => GetStateResponse;
    Move: pb::ChooseMoveRequest => ChooseMoveResponse;
    Hint: pb::GetHintRequest => GetHintResponse;
    Solve: pb::SolveRequest => SolveResponse;
    Review: pb::ReviewGameRequest => ReviewGameResponse;
    Chances: pb::GetChancesRequest => GetChancesResponse;
    Strength: Trimmed<pb::EstimateStrengthRequest> => EstimateStrengthResponse;
    Puzzle: pb::GetPuzzleRequest => GetPuzzleResponse;
}

fn unary<Q, In, Out>(analysis: Analysis) -> Route
where
    Q: Question<Answer: Wire<Out>>,
    In: Message + Default + IntoFields + 'static,
    Out: Message + 'static,
{
    let handler = async move |request: Request| {
        let method = tower::service_fn(|request: tonic::Request<In>| {
            answer::<Q, In, Out>(&analysis, request)
        });
        server().unary(method, request).await.map(Body::new)
    };
    route(&Q::ENDPOINT, post(handler))
}

fn watch_solve(analysis: Analysis) -> Route {
    let handler = async move |request: Request| {
        let method = tower::service_fn(|request: tonic::Request<pb::WatchSolveRequest>| async {
            let (message, context) = open(request);
            let updates = analysis
                .watch(read(message).map_err(Error::from)?, &context)
                .await
                .map_err(Error::from)?;
            Ok(Response::new(updates.map(
                |update| -> Result<pb::WatchSolveResponse, Status> {
                    let (Update::Progress(answer) | Update::Result(answer)) =
                        update.map_err(Error::from)?;
                    Ok(answer.wire())
                },
            )))
        });
        server()
            .server_streaming(method, request)
            .await
            .map(Body::new)
    };
    route(&STREAM, post(handler))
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

fn server<In: Message + Default + 'static, Out: Message + 'static>()
-> tonic::server::Grpc<ProstCodec<Out, In>> {
    let server = tonic::server::Grpc::new(ProstCodec::default());
    server
        .accept_compressed(Gzip)
        .send_compressed(Gzip)
        .max_decoding_message_size(MAX_BODY_BYTES)
}

async fn answer<
    Q: Question<Answer: Wire<Out>>,
    In: IntoFields + Send + 'static,
    Out: Message + 'static,
>(
    analysis: &Analysis,
    request: tonic::Request<In>,
) -> Result<Response<Out>, Status> {
    let (message, context) = open(request);
    Ok(respond(
        super::answer::<Q, Out>(analysis, &context, || read(message), Wire::wire).await?,
    ))
}

/// Most clients offer gzip unasked, and for a small answer it costs far more time than it saves.
fn respond<Out: Message>(message: Out) -> Response<Out> {
    let mut response = Response::new(message);
    if response.get_ref().encoded_len() < super::COMPRESS_FROM_BYTES.into() {
        response.disable_compression();
    }
    response
}

fn open<T>(request: tonic::Request<T>) -> (T, RequestContext) {
    let (_, mut extensions, message) = request.into_parts();
    (message, extensions.remove().unwrap_or_default())
}

fn read<Q: Question>(message: impl IntoFields) -> Result<Q, fourcast_questions::Error> {
    Q::read(Fields::new(&message.into_fields(), Q::ENDPOINT.fields)?)
}
