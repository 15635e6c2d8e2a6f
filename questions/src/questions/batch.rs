//! Many questions at once, within one time limit.

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde_json::json;

use super::prelude::*;
use super::{Item, ItemResult};
use crate::schema::Schemas;
use crate::{Problem, to_json};

/// The most questions in one batch.
pub const MAX_BATCH: usize = 1000;
/// The bytes that one batch may take: enough for 1,000 reviews of full 7×6 games.
const MAX_BYTES: usize = 20 << 20;
/// What an item takes while it is worked on, beside its answer.
const WORKING_BYTES: usize = 5000;
/// A result is held as a value, and perhaps compressed or encoded, which takes so many times less than its JSON.
const JSON_BYTES_A_HELD_BYTE: usize = 3;
/// The time that a byte of an answer takes to write.
const WRITING: Duration = Duration::from_nanos(8);
/// How long after the time limit work that has no partial answer is given up.
const GRACE: Duration = Duration::from_millis(10);

const FIELDS: &[Field] = &[
    Field::new(
        "requests",
        Kind::List(item_schema, MAX_BATCH),
        "The questions. A bad one fails alone.",
    ),
    TIME_LIMIT_MS.field("How long the whole batch may take: 30,000 if absent."),
];

/// Asks many questions. An item fails alone, unless there is no room for its search.
#[derive(Clone, Debug)]
pub struct Batch {
    items: Vec<Result<Item, Error>>,
    cost: Cost,
}

impl Question for Batch {
    const ENDPOINT: Endpoint = Endpoint {
        name: "batch",
        path: "/v1/batch",
        rpc: Some("RunBatch"),
        methods: Methods::Post,
        access: Access::KeyAndRateLimit,
        fields: Form(&[FIELDS]),
        output: Output::Json(answer_schema),
        bulk: true,
        docs: Docs {
            tag: "coaching",
            operation: "run_batch",
            summary: "Ask up to 1,000 questions",
            about: "The results come in the order of the questions. Hard questions do not starve easy ones.",
            request: "Several questions.",
            example: r#"{"requests": [{"solve": {"moves": "44"}}, {"state": {"moves": "8"}}], "time_limit_ms": 5000}"#,
        },
    };

    type Answer = BatchResponse;

    fn read(fields: Fields<'_>) -> Result<Self, Error> {
        let items = match fields.get("requests") {
            Some(Value::List(items)) => items.as_ref(),
            Some(other) => return Err(invalid("requests", other, "an array of questions")),
            None => &[],
        };
        Self::check_size(items.len())?;
        let time_limit = fields.time_limit()?;
        Ok(Self::new(items.iter().map(Item::read), time_limit))
    }

    fn cost(&self) -> Cost {
        self.cost
    }

    async fn answer(self, runner: &impl Runner) -> Result<BatchResponse, Error> {
        // Work may run on into the reserve, but leaves a part of it for the writing.
        let time_limit = self.cost.time_limit.unwrap_or(MAX_TIME_LIMIT);
        let grace = GRACE + self.cost.reserve.min(time_limit) / 2;
        let answer = |(place, item)| async move { (place, answer_item(item, runner, grace).await) };
        let items: FuturesUnordered<_> = self.items.into_iter().enumerate().map(answer).collect();
        let mut results: Vec<_> = items.collect().await;
        results.sort_unstable_by_key(|&(place, _)| place);
        BatchResponse::new(results.into_iter().map(|(_, result)| result).collect())
    }
}

async fn answer_item(
    item: Result<Item, Error>,
    batch: &impl Runner,
    grace: Duration,
) -> Result<ItemResult, Error> {
    let item = item?;
    let cost = item.cost();
    let runner = batch.for_item(cost.time_limit);
    let answer = item.answer(&runner);
    if cost.fixed_work {
        runner
            .unless_overdue(grace, answer)
            .await
            .ok_or(Error::OutOfTime)?
    } else {
        answer.await
    }
}

impl Batch {
    /// A batch of items, of which some may have failed already. Those fail too whose answers would not fit.
    pub fn new(
        items: impl IntoIterator<Item = Result<Item, Error>>,
        time_limit: Option<Duration>,
    ) -> Self {
        const FULL: &str = "The answers of this batch would be too large with this item. Send it in another batch.";
        let mut total = Cost {
            time_limit: time_limit.or(Some(MAX_TIME_LIMIT)),
            ..Cost::default()
        };
        let mut admit = |item: Item| {
            let cost = item.cost();
            let bytes = WORKING_BYTES + cost.bytes / JSON_BYTES_A_HELD_BYTE;
            if total.bytes + bytes > MAX_BYTES {
                return Err(Error::TooLarge(FULL.into()));
            }
            total.bytes += bytes;
            total.reserve += cost.composing + WRITING * cost.bytes as u32;
            Ok(item)
        };
        Self {
            items: items.into_iter().map(|item| admit(item?)).collect(),
            cost: total,
        }
    }

    /// Refuses a batch of too many items.
    pub fn check_size(items: usize) -> Result<(), Error> {
        if items > MAX_BATCH {
            return Err(Error::TooLarge(format!(
                "The batch has {items} requests, but may have {MAX_BATCH}. Split it."
            )));
        }
        Ok(())
    }
}

impl Item {
    /// Reads one item, such as `{"solve":{"moves":"44"}}`.
    pub fn read(item: &Value<'_>) -> Result<Self, Error> {
        let fields = Fields::of("A batch item", item, Self::FORM)?;
        let questions: Vec<_> = fields.present().collect();
        if let [(name, question)] = questions[..] {
            return Self::read_named(name, question);
        }
        let mut names: Vec<_> = Self::FORM.fields().map(|field| field.name).collect();
        let last = names.pop().unwrap_or_default();
        Err(Error::Malformed(format!(
            "A batch item needs one of {} and {last}, but has {}.",
            names.join(", "),
            questions.len()
        )))
    }
}

/// The answers to a batch.
#[derive(Debug, Serialize)]
pub struct BatchResponse {
    pub results: Vec<ItemResult>,
    pub complete: bool,
}

impl BatchResponse {
    /// Puts the results together, unless none is an answer and some may be one later. With no answer to lose, a
    /// refusal of the whole tells the caller when to try again.
    fn new(results: Vec<Result<ItemResult, Error>>) -> Result<Self, Error> {
        let is_busy =
            |error: &Error| matches!(error, Error::Overloaded | Error::RateLimited { .. });
        let mut errors = results.iter().filter_map(|result| result.as_ref().err());
        if results.iter().all(Result::is_err)
            && let Some(refusal) = errors.find(|error| is_busy(error))
        {
            return Err(refusal.clone());
        }
        let complete = results.iter().all(|result| match result {
            Ok(answer) => answer.is_complete(),
            Err(error) => !is_busy(error) && *error != Error::OutOfTime,
        });
        let as_problem = |error| ItemResult::Error(Problem::from(&error).into());
        let results = results
            .into_iter()
            .map(|result| result.unwrap_or_else(as_problem));
        Ok(Self {
            results: results.collect(),
            complete,
        })
    }
}

impl Answer for BatchResponse {
    fn is_complete(&self) -> bool {
        self.complete
    }

    fn is_repeatable(&self) -> bool {
        self.results.iter().all(Answer::is_repeatable)
    }

    fn piece(&self, number: usize) -> Option<Vec<u8>> {
        let Some(place) = number.checked_sub(1) else {
            return Some(br#"{"results":["#.into());
        };
        if place == self.results.len() {
            return Some(format!(r#"],"complete":{}}}"#, self.complete).into());
        }
        let separator: &[u8] = if place == 0 { b"" } else { b"," };
        Some([separator, &to_json(self.results.get(place)?)].concat())
    }
}

fn item_schema(schemas: &mut Schemas) -> serde_json::Value {
    let about = "One question of a batch. It has exactly one of these fields.";
    let mut item = json!({"type": "object", "description": about, "additionalProperties": false});
    for endpoint in Item::ENDPOINTS {
        item["properties"][endpoint.name] = endpoint.request_schema(schemas);
        item["properties"][endpoint.name]["description"] =
            format!("As `{}`.", endpoint.path).into();
    }
    schema::named(schemas, "BatchItem", item)
}

fn answer_schema(schemas: &mut Schemas) -> serde_json::Value {
    let about =
        "The answer to one question of a batch: the field named as the question was, or `error`.";
    let mut result = json!({
        "type": "object",
        "description": about,
        "additionalProperties": true,
        "properties": {"error": schema::of::<Problem>(schemas)},
    });
    for endpoint in Item::ENDPOINTS {
        if let Output::Json(describe) = endpoint.output {
            result["properties"][endpoint.name] = describe(schemas);
        }
    }
    let result = schema::named(schemas, "BatchResult", result);
    let response = json!({
        "type": "object",
        "description": "The answers to a batch.",
        "required": ["results", "complete"],
        "additionalProperties": true,
        "properties": {
            "results": {"type": "array", "items": result, "description": "In the order of the questions."},
            "complete": {"type": "boolean", "description": "False when any question ran out of time."},
        },
    });
    schema::named(schemas, "BatchResponse", response)
}
