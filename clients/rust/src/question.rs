//! The requests that [`Client::ask`](crate::Client::ask) takes, each with its RPC and its answer.

use tonic::transport::Channel;
use tonic::{Request, Response, Status, Streaming};

use crate::current as pb;
use crate::current::analysis_service_client::AnalysisServiceClient;

pub(crate) type Stub = AnalysisServiceClient<Channel>;

/// A request message of [`current`](crate::current).
pub trait Question: Clone + Send + Sync {
    /// What the service answers it with.
    type Answer: Send;

    #[doc(hidden)]
    fn send(
        stub: Stub,
        request: Request<Self>,
    ) -> impl Future<Output = Result<Response<Self::Answer>, Status>> + Send;
}

macro_rules! questions {
    ($($rpc:ident($request:ty) -> $answer:ty;)*) => {$(
        impl Question for $request {
            type Answer = $answer;

            async fn send(mut stub: Stub, request: Request<Self>) -> Result<Response<$answer>, Status> {
                stub.$rpc(request).await
            }
        }
    )*};
}

questions! {
    list_rules(pb::ListRulesRequest) -> pb::ListRulesResponse;
    get_state(pb::GetStateRequest) -> pb::GetStateResponse;
    choose_move(pb::ChooseMoveRequest) -> pb::ChooseMoveResponse;
    get_hint(pb::GetHintRequest) -> pb::GetHintResponse;
    solve(pb::SolveRequest) -> pb::SolveResponse;
    watch_solve(pb::WatchSolveRequest) -> Streaming<pb::WatchSolveResponse>;
    review_game(pb::ReviewGameRequest) -> pb::ReviewGameResponse;
    get_chances(pb::GetChancesRequest) -> pb::GetChancesResponse;
    estimate_strength(pb::EstimateStrengthRequest) -> pb::EstimateStrengthResponse;
    get_puzzle(pb::GetPuzzleRequest) -> pb::GetPuzzleResponse;
    report_games(pb::ReportGamesRequest) -> pb::ReportGamesResponse;
    run_batch(pb::RunBatchRequest) -> pb::RunBatchResponse;
}
