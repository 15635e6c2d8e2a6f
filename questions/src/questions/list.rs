//! The one list of the questions. Routes, batch items, OpenAPI, metric labels and access are derived from it.

use serde::Serialize;

use super::*;
use crate::request::{Field, Fields, Form, Kind, Limit, Value};
use crate::schema::Schemas;
use crate::{Answer, Cost, Endpoint, Error, Problem, Question, Reply, Runner, read_json};

/// Something to do for every question, with its type at hand.
pub trait Visitor {
    /// Does it for one.
    fn visit<Q: Question>(&mut self);
}

macro_rules! list {
    (batch items: $($item:ident),+; others: $($other:ident),+;) => {
        /// Every question's endpoint.
        pub const ENDPOINTS: &[&Endpoint] = &[$(&$item::ENDPOINT,)+ $(&$other::ENDPOINT),+];

        /// Shows every question to the visitor.
        pub fn visit_all(visitor: &mut impl Visitor) {
            $(visitor.visit::<$item>();)+
            $(visitor.visit::<$other>();)+
        }

        /// Answers the question at `path`, whose fields are in a query string, a JSON body or both. `start` is told
        /// what the question will cost, and gives the runner for it.
        pub async fn ask<R: Runner>(
            path: &str,
            query: &str,
            body: &[u8],
            start: impl FnOnce(&Cost) -> R,
        ) -> Result<Reply, Error> {
            $(if path == $item::ENDPOINT.path { return reply::<$item, R>(query, body, start).await; })+
            $(if path == $other::ENDPOINT.path { return reply::<$other, R>(query, body, start).await; })+
            Err(Error::NotFound(path.into()))
        }

        /// Any question that a batch can hold.
        #[derive(Clone, Debug)]
        pub enum Item {
            $($item($item)),+
        }

        /// The result of one batch item, under the name of its question.
        #[derive(Debug, PartialEq, Serialize)]
        #[serde(rename_all = "snake_case")]
        pub enum ItemResult {
            $($item(Box<<$item as Question>::Answer>),)+
            Error(Box<Problem>),
        }

        impl Item {
            pub(crate) const ENDPOINTS: &[&Endpoint] = &[$(&$item::ENDPOINT),+];

            /// The fields of an item, of which it has one: each holds a question.
            pub(crate) const FORM: Form = Form(&[&[
                $(Field::new($item::ENDPOINT.name, Kind::Named(request_schema::<$item>), $item::ENDPOINT.docs.request)
                    .limit(Limit::ByReader)),+
            ]]);

            pub(crate) fn read_named(name: &str, value: &Value<'_>) -> Result<Self, Error> {
                $(if name == $item::ENDPOINT.name {
                    return $item::read(Fields::of("A question", value, $item::ENDPOINT.fields)?).map(Self::$item);
                })+
                Err(Error::NotFound(name.into()))
            }

            pub(crate) fn cost(&self) -> Cost {
                match self { $(Self::$item(question) => question.cost()),+ }
            }

            pub(crate) async fn answer(self, runner: &impl Runner) -> Result<ItemResult, Error> {
                // Boxed, or each of a thousand items would take the room of the largest question's future.
                Ok(match self {
                    $(Self::$item(question) => ItemResult::$item(Box::pin(question.answer(runner)).await?.into())),+
                })
            }
        }

        impl Answer for ItemResult {
            fn is_complete(&self) -> bool {
                match self { $(Self::$item(answer) => answer.is_complete(),)+ Self::Error(_) => true }
            }

            fn is_repeatable(&self) -> bool {
                match self { $(Self::$item(answer) => answer.is_repeatable(),)+ Self::Error(_) => false }
            }
        }
    };
}

list! {
    batch items: State, Move, Hint, Solve, Review, Chances, Strength, Puzzle, Report;
    others: ListRules, Batch, Svg, Png;
}

fn request_schema<Q: Question>(schemas: &mut Schemas) -> serde_json::Value {
    Q::ENDPOINT.request_schema(schemas)
}

async fn reply<Q: Question, R: Runner>(
    query: &str,
    body: &[u8],
    start: impl FnOnce(&Cost) -> R,
) -> Result<Reply, Error> {
    let question: Q = read_json(query, body)?;
    let runner = start(&question.cost());
    Ok(Reply::new::<Q>(question.answer(&runner).await?))
}
