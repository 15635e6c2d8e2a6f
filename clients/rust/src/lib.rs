#![doc = include_str!("../README.md")]

mod error;
mod question;
mod retry;

pub use error::Error;
pub use fourcast_proto::current;
pub use question::Question;
pub use retry::Retry;
use tonic::Request;
use tonic::metadata::AsciiMetadataValue;
use tonic::transport::{Channel, Endpoint};

/// The answer to a large batch is well over tonic's default of 4 MiB.
const MAX_ANSWER_BYTES: usize = 256 << 20;
const SCHEMES: [&str; 3] = ["http", "https", "unix"];

/// A connection to a Fourcast service. Clones share it.
#[derive(Clone, Debug)]
pub struct Client {
    stub: question::Stub,
    authorization: Option<AsciiMetadataValue>,
    retry: Retry,
}

impl Client {
    /// Connects to a URL such as `http://127.0.0.1:8080`. To an `https` one it speaks TLS, and trusts the system's
    /// certificates.
    pub async fn connect(url: impl Into<String>) -> Result<Self, Error> {
        let url = url.into();
        // tonic would take any other scheme, such as `grpcs`, for `http`, and send the key in clear.
        let scheme = url.split(':').next().unwrap_or_default();
        if !SCHEMES
            .iter()
            .any(|known| scheme.eq_ignore_ascii_case(known))
        {
            return Err(Error::UnknownScheme);
        }
        Ok(Self::new(Endpoint::new(url)?.connect().await?))
    }

    /// Uses a channel of the caller's making, for a client certificate, timeouts or load balancing.
    pub fn new(channel: Channel) -> Self {
        let stub = question::Stub::new(channel).max_decoding_message_size(MAX_ANSWER_BYTES);
        Self {
            stub,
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

    /// Asks a question, which is any request of [`current`]. The request's type picks the RPC.
    pub async fn ask<Q: Question>(&self, request: Q) -> Result<Q::Answer, Error> {
        let send = || {
            let call = Q::send(self.stub.clone(), self.authorized(request.clone()));
            async move { Ok(call.await?.into_inner()) }
        };
        self.retry.run(send).await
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
