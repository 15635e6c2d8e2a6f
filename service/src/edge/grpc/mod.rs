//! The gRPC API. Each method reads a question, asks it, and writes the answer.

mod batch;
mod read;
mod status;
mod write;

use axum::Router;
use axum::routing::post;
use fourcast_proto::v1 as pb;
use fourcast_proto::v1::analysis_service_server::{AnalysisService, AnalysisServiceServer, SERVICE_NAME};
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use tonic::codec::CompressionEncoding;
use tonic::{Request, Response, Status};

pub use self::status::{deadline, error_of, explain};
use super::{Batch, BatchResults, MAX_BODY_BYTES, view};
use crate::analysis::{Analysis, AnalysisError, Caller, Update};
use crate::error::Error;

type Reply<T> = Result<Response<T>, Status>;

/// The implementation of `fourcast.v1.AnalysisService`.
#[derive(Clone)]
struct Grpc(Analysis);

/// Every method of the service.
pub fn routes(analysis: Analysis) -> Router {
    let service = Grpc(analysis);
    let server = AnalysisServiceServer::new(service.clone())
        .max_decoding_message_size(MAX_BODY_BYTES)
        .accept_compressed(CompressionEncoding::Gzip)
        .send_compressed(CompressionEncoding::Gzip);
    let run_batch = post(async move |request| batch::serve(&service, request).await);
    tonic::service::Routes::new(server).into_axum_router().route(&format!("/{SERVICE_NAME}/RunBatch"), run_batch)
}

fn open<T>(request: Request<T>) -> (T, Caller) {
    let (_, mut extensions, message) = request.into_parts();
    (message, extensions.remove().unwrap_or_default())
}

/// Most clients offer gzip unasked, and for a small answer it costs far more time than it saves.
fn reply<T: prost::Message>(message: T) -> Reply<T> {
    let is_small = message.encoded_len() < super::COMPRESS_FROM_BYTES.into();
    let mut response = Response::new(message);
    if is_small {
        response.disable_compression();
    }
    Ok(response)
}

#[tonic::async_trait]
impl AnalysisService for Grpc {
    type WatchSolveStream = BoxStream<'static, Result<pb::WatchSolveResponse, Status>>;

    async fn list_rules(&self, _: Request<pb::ListRulesRequest>) -> Reply<pb::ListRulesResponse> {
        reply(view::ListRulesResponse::current().into())
    }

    async fn get_state(&self, request: Request<pb::GetStateRequest>) -> Reply<pb::GetStateResponse> {
        reply(view::State::from(&read::game(request.into_inner().position)?).into())
    }

    async fn choose_move(&self, request: Request<pb::ChooseMoveRequest>) -> Reply<pb::ChooseMoveResponse> {
        let (request, caller) = open(request);
        let answer = self.0.choose(read::move_question(request)?, &caller).await?;
        reply(view::MoveResponse::from(&answer).into())
    }

    async fn get_hint(&self, request: Request<pb::GetHintRequest>) -> Reply<pb::GetHintResponse> {
        let (request, caller) = open(request);
        let answer = self.0.hint(read::hint_question(request)?, &caller).await?;
        reply(view::HintResponse::from(&answer).into())
    }

    async fn solve(&self, request: Request<pb::SolveRequest>) -> Reply<pb::SolveResponse> {
        let (request, caller) = open(request);
        let answer = self.0.solve(read::solve_question(request)?, &caller).await?;
        reply(view::SolveResponse::from(&answer).into())
    }

    async fn watch_solve(&self, request: Request<pb::WatchSolveRequest>) -> Reply<Self::WatchSolveStream> {
        let (pb::WatchSolveRequest { position, scope, weak, time_limit_ms }, caller) = open(request);
        let question = read::solve_question(pb::SolveRequest { position, scope, weak, time_limit_ms })?;
        let updates = self.0.watch(question, &caller).await?.map(|update| {
            let (Update::Progress(answer) | Update::Result(answer)) = update?;
            Ok(view::SolveResponse::from(&answer).into())
        });
        Ok(Response::new(updates.boxed()))
    }

    async fn review_game(&self, request: Request<pb::ReviewGameRequest>) -> Reply<pb::ReviewGameResponse> {
        let (request, caller) = open(request);
        let answer = self.0.review(read::review_question(request)?, &caller).await?;
        reply(view::ReviewResponse::from(&answer).into())
    }

    async fn run_batch(&self, request: Request<pb::RunBatchRequest>) -> Reply<pb::RunBatchResponse> {
        let (request, caller) = open(request);
        let write = |BatchResults { results, complete }: &BatchResults| pb::RunBatchResponse {
            results: results.iter().map(|result| view::BatchResult::from(result).into()).collect(),
            complete: *complete,
        };
        reply(Batch::run(&self.0, &caller, move || read::batch(request), write).await?)
    }
}

impl From<AnalysisError> for Status {
    fn from(error: AnalysisError) -> Self {
        Error::from(error).into()
    }
}
