//! What a question states about itself.

use std::time::Duration;

use serde::Serialize;

use crate::request::{self, Fields, Form};
use crate::schema::{Describe, Schemas};
use crate::{Error, Runner};

/// One thing that callers can ask. A value of the type is a request that has been read and checked.
pub trait Question: Clone + Send + Sync + 'static {
    /// How it is reached and documented.
    const ENDPOINT: Endpoint;

    /// How it is offered to AI assistants, if it is one of their tools.
    const TOOL: Option<Tool<Self>> = None;

    /// What it is answered with.
    type Answer: Answer;

    /// Reads a request of any protocol, whose names are all among the endpoint's fields.
    fn read(fields: Fields<'_>) -> Result<Self, Error>;

    /// The time and the room that it asks for.
    fn cost(&self) -> Cost {
        Cost::default()
    }

    /// Answers it. Work of more than a few microseconds goes through the runner.
    fn answer(
        self,
        runner: &impl Runner,
    ) -> impl Future<Output = Result<Self::Answer, Error>> + Send;
}

/// Reads a question from a query string and a JSON body together.
pub fn read_json<Q: Question>(query: &str, body: &[u8]) -> Result<Q, Error> {
    if body.len() > request::MAX_BODY_BYTES {
        return Err(request::body_too_large());
    }
    let entries = request::entries(query, body)?;
    Q::read(Fields::new(&entries, Q::ENDPOINT.fields)?)
}

/// What makes a question a tool, which has the name and the fields of its endpoint.
pub struct Tool<Q: Question> {
    /// When a model should call it.
    pub about: &'static str,
    /// The answer as lines of text that a model can act on.
    pub as_text: fn(&Q, &Q::Answer) -> Vec<String>,
}

/// An answer, in the shape of the contract.
pub trait Answer: Serialize + Sized + Send + 'static {
    /// Whether everything asked for was proven in time.
    fn is_complete(&self) -> bool {
        true
    }

    /// Whether the same question always gets this answer, so that it may be cached.
    fn is_repeatable(&self) -> bool {
        self.is_complete()
    }

    /// The bytes that are sent.
    fn into_body(self) -> Vec<u8> {
        to_json(&self)
    }

    /// One of the pieces that its JSON is sent in, counted from 0, so that a large answer is never held as text.
    fn piece(&self, number: usize) -> Option<Vec<u8>> {
        (number == 0).then(|| to_json(self))
    }
}

/// How a question is reached, and by whom.
pub struct Endpoint {
    /// Its name in a batch, in metrics and in logs.
    pub name: &'static str,
    pub path: &'static str,
    /// Its method in `fourcast.v1.AnalysisService`, if it has one.
    pub rpc: Option<&'static str>,
    pub methods: Methods,
    pub access: Access,
    pub fields: Form,
    pub output: Output,
    /// Whether reading it or writing its answer can take milliseconds, too long for an async thread.
    pub bulk: bool,
    pub docs: Docs,
}

impl Endpoint {
    /// Describes its JSON body: `hint` takes a `HintRequest`.
    pub fn request_schema(&self, schemas: &mut Schemas) -> serde_json::Value {
        let (initial, rest) = self.name.split_at(1);
        let name = format!("{}{rest}Request", initial.to_uppercase());
        self.fields.schema(schemas, &name, self.docs.request)
    }

    /// Whether its callers cannot set a header, and so may put their key in the query string.
    pub fn takes_key_in_query(&self) -> bool {
        self.fields
            .fields()
            .any(|field| field.name == request::KEY.name)
    }
}

/// The HTTP methods of an endpoint.
#[derive(Clone, Copy)]
pub enum Methods {
    Get,
    Post,
    GetAndPost,
    /// The fields are in the query string, and the body is another service's, with this schema.
    PostForeign(Describe),
}

/// What a caller must pass, where the operator has turned it on. No question is open to all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Key,
    KeyAndRateLimit,
    /// In place of a refusal for overload or the rate limit, it gives a cheaper answer.
    KeyAndFallback,
}

/// What an endpoint answers with.
#[derive(Clone, Copy)]
pub enum Output {
    /// JSON with this schema.
    Json(Describe),
    /// A file of this media type.
    File(&'static str),
    /// Server-sent events.
    Events,
}

impl Output {
    /// The answer's `Content-Type`.
    pub const fn media_type(self) -> &'static str {
        match self {
            Self::Json(_) => "application/json",
            Self::File(media_type) => media_type,
            Self::Events => "text/event-stream",
        }
    }
}

/// What OpenAPI says of an endpoint.
pub struct Docs {
    pub tag: &'static str,
    /// The `operationId`, from which generated clients name a method.
    pub operation: &'static str,
    pub summary: &'static str,
    pub about: &'static str,
    /// What a JSON body holds. Empty if there is none.
    pub request: &'static str,
    /// A request that works as it stands, as JSON.
    pub example: &'static str,
}

/// The time and the room that a question asks for, known before any work.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    /// The caller's own limit.
    pub time_limit: Option<Duration>,
    /// The part of the limit that searches must leave for the work after them.
    pub reserve: Duration,
    /// Roughly the time to put the answer together. A batch reserves this for each item.
    pub composing: Duration,
    /// The memory to take for the answer: the size of its JSON, which is its largest form.
    pub bytes: usize,
    /// Whether it has work that a deadline cannot cut short. A batch that is overdue gives such an item up.
    pub fixed_work: bool,
}

impl Cost {
    /// What a Cell takes as JSON.
    pub const CELL_BYTES: usize = 55;
    /// What an Evaluation takes as JSON.
    pub const EVALUATION_BYTES: usize = 135;

    /// How long after the request's arrival searches must end, if the caller will wait no longer than `patience`.
    pub fn search_time(&self, patience: Duration) -> Duration {
        let limit = self
            .time_limit
            .unwrap_or(request::DEFAULT_TIME_LIMIT)
            .min(patience);
        let largest_reserve = limit * 3 / 4;
        limit - self.reserve.min(largest_reserve)
    }
}

/// An answer, ready to send.
#[derive(Debug)]
pub struct Reply {
    pub media_type: &'static str,
    pub body: Vec<u8>,
    /// Whether the same question always gets these bytes.
    pub repeatable: bool,
}

impl Reply {
    /// Writes an answer out.
    pub fn new<Q: Question>(answer: Q::Answer) -> Self {
        Self {
            media_type: Q::ENDPOINT.output.media_type(),
            repeatable: answer.is_repeatable(),
            body: answer.into_body(),
        }
    }
}

/// An answer as JSON.
pub fn to_json(answer: &impl Serialize) -> Vec<u8> {
    /// Room for the state of a whole 7×6 game.
    const USUAL_BYTES: usize = 3 << 10;
    let mut bytes = Vec::with_capacity(USUAL_BYTES);
    serde_json::to_writer(&mut bytes, answer)
        .expect("answers have no maps, and writing to memory cannot fail");
    bytes
}
