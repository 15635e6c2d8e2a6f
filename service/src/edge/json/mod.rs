//! The JSON API: a route for each question of the list, the stream, and the formats of other services.

mod connectx;
mod exchange;
mod legacy_solve;
mod pieces;
mod stream;

use std::sync::Arc;

use axum::body::Body;
use axum::handler::Handler;
use axum::response::Response;
use axum::routing::{MethodFilter, on};
use fourcast_questions::{Endpoint, Methods, Question, Reply, Visitor, read_json};

pub use self::connectx::CONNECTX;
pub use self::exchange::{Audience, PROBLEM_TYPE};
use self::exchange::{Edge, Exchange, JSON_TYPE};
pub use self::legacy_solve::LEGACY_SOLVE;
pub use self::stream::STREAM;
use super::Route;
use super::asking::{self, Pending};
use crate::analysis::Analysis;
use crate::error::Error;

/// Every route that asks a question.
pub fn routes(analysis: &Analysis, audience: Audience) -> Vec<Route> {
    let mut routes = Routes {
        edge: Arc::new(Edge {
            analysis: analysis.clone(),
            audience,
        }),
        routes: Vec::new(),
    };
    fourcast_questions::visit_all(&mut routes);
    routes.add(&STREAM, stream::watch);
    routes.add(&LEGACY_SOLVE, legacy_solve::solve);
    routes.add(&CONNECTX, connectx::connectx);
    routes.routes.push(super::mcp::route(analysis.clone()));
    routes.routes
}

struct Routes {
    edge: Arc<Edge>,
    routes: Vec<Route>,
}

impl Routes {
    fn add_question(&mut self, endpoint: &'static Endpoint, read: Read) {
        self.add(endpoint, move |exchange: Exchange| {
            answer(endpoint, read, exchange)
        });
    }

    fn add<T: 'static>(
        &mut self,
        endpoint: &'static Endpoint,
        handler: impl Handler<T, Arc<Edge>>,
    ) {
        let methods = match endpoint.methods {
            Methods::Get => MethodFilter::GET,
            Methods::Post | Methods::PostForeign(_) => MethodFilter::POST,
            Methods::GetAndPost => MethodFilter::GET.or(MethodFilter::POST),
        };
        let handler = on(methods, handler).with_state(self.edge.clone());
        self.routes.push(Route {
            endpoint,
            path: endpoint.path.into(),
            handler,
        });
    }
}

impl Visitor for Routes {
    fn visit<Q: Question>(&mut self) {
        self.add_question(&Q::ENDPOINT, read::<Q>);
    }
}

/// Reads one kind of question from a query string and a body.
type Read = fn(&str, &[u8]) -> Result<Pending<Written>, fourcast_questions::Error>;

/// An answer, ready to send.
enum Written {
    Whole(Reply),
    /// A large one, with its hash if it is repeatable.
    InPieces((Body, Option<u128>)),
}

fn read<Q: Question>(
    query: &str,
    body: &[u8],
) -> Result<Pending<Written>, fourcast_questions::Error> {
    let write = |answer| {
        if const { Q::ENDPOINT.bulk } {
            Written::InPieces(pieces::body(answer))
        } else {
            Written::Whole(Reply::new::<Q>(answer))
        }
    };
    Ok(asking::pending(read_json::<Q>(query, body)?, write))
}

async fn answer(
    endpoint: &Endpoint,
    read: Read,
    mut exchange: Exchange,
) -> Result<Response, Error> {
    let uri = std::mem::take(&mut exchange.uri);
    let body = std::mem::take(&mut exchange.body);
    let read = move || read(uri.query().unwrap_or_default(), &body);
    let written = asking::answer(exchange.analysis(), &exchange.context, endpoint, read).await?;
    Ok(match written {
        Written::Whole(reply) => exchange.reply(reply),
        Written::InPieces((body, hash)) => exchange.tagged(JSON_TYPE, body, hash),
    })
}
