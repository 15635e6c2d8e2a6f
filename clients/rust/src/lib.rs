#![doc = include_str!("../README.md")]

mod error;
mod question;
mod retry;

pub use error::Error;
pub use fourcast_proto::{current, v1};
pub use question::Question;
pub use retry::Retry;
use tonic::metadata::AsciiMetadataValue;
use tonic::transport::{Channel, Endpoint};
use tonic::{Request, Streaming};
use v1::analysis_service_client::AnalysisServiceClient;

/// The answer to a large batch is well over tonic's default of 4 MiB.
const MAX_ANSWER_BYTES: usize = 256 << 20;

/// A connection to a Fourcast service. Clones share it.
#[derive(Clone, Debug)]
pub struct Client {
    stub: question::Stub,
    v1_stub: AnalysisServiceClient<Channel>,
    authorization: Option<AsciiMetadataValue>,
    retry: Retry,
}

macro_rules! methods {
    ($($(#[$doc:meta])* $name:ident($request:ty) -> $response:ty;)*) => {$(
        $(#[$doc])*
        pub async fn $name(&self, request: $request) -> Result<$response, Error> {
            let send = || {
                let mut stub = self.v1_stub.clone();
                let request = self.authorized(Clone::clone(&request));
                async move { Ok(stub.$name(request).await?.into_inner()) }
            };
            self.retry.run(send).await
        }
    )*};
}

impl Client {
    /// Connects to a URL such as `http://127.0.0.1:8080`.
    pub async fn connect(url: impl Into<String>) -> Result<Self, Error> {
        Ok(Self::new(
            Endpoint::from_shared(url.into())?.connect().await?,
        ))
    }

    /// Uses a channel of the caller's making, for TLS, timeouts or load balancing.
    pub fn new(channel: Channel) -> Self {
        let stub = question::Stub::new(channel.clone()).max_decoding_message_size(MAX_ANSWER_BYTES);
        let v1_stub =
            AnalysisServiceClient::new(channel).max_decoding_message_size(MAX_ANSWER_BYTES);
        Self {
            stub,
            v1_stub,
            authorization: None,
            retry: Retry::default(),
        }
    }

    /// Sends an API key with every call.
    pub fn with_api_key(self, key: &str) -> Result<Self, Error> {
        let mut value: AsciiMetadataValue = format!("Bearer {}", key.trim())
            .parse()
            .map_err(|_| Error::InvalidKey)?;
        value.set_sensitive(true);
        Ok(Self {
            authorization: Some(value),
            ..self
        })
    }

    /// Sets how patient the client is with a busy service.
    pub fn with_retry(self, retry: Retry) -> Self {
        Self { retry, ..self }
    }

    /// Asks any question in the messages of [`current`], which have every field. The request's type picks the RPC.
    pub async fn ask<Q: Question>(&self, request: Q) -> Result<Q::Answer, Error> {
        let send = || {
            let call = Q::send(self.stub.clone(), self.authorized(request.clone()));
            async move { Ok(call.await?.into_inner()) }
        };
        self.retry.run(send).await
    }

    methods! {
        /// Lists the presets, levels and limits.
        list_rules(v1::ListRulesRequest) -> v1::ListRulesResponse;
        /// Gives the legal moves, winner, winning lines and threats of a position.
        get_state(v1::GetStateRequest) -> v1::GetStateResponse;
        /// Chooses the computer's move at a level.
        choose_move(v1::ChooseMoveRequest) -> v1::ChooseMoveResponse;
        /// Gives the best move, and why.
        get_hint(v1::GetHintRequest) -> v1::GetHintResponse;
        /// Gives exact scores, or what is proven when the time runs out.
        solve(v1::SolveRequest) -> v1::SolveResponse;
        /// Gives a solve's answer whenever it improves. Dropping the stream stops the search.
        watch_solve(v1::WatchSolveRequest) -> Streaming<v1::WatchSolveResponse>;
        /// Grades every move of a game.
        review_game(v1::ReviewGameRequest) -> v1::ReviewGameResponse;
        /// Answers up to 1,000 questions at once. A bad one fails alone.
        run_batch(v1::RunBatchRequest) -> v1::RunBatchResponse;
    }

    fn authorized<T>(&self, message: T) -> Request<T> {
        let mut request = Request::new(message);
        if let Some(value) = &self.authorization {
            request
                .metadata_mut()
                .insert("authorization", value.clone());
        }
        request
    }
}
