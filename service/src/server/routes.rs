//! One port's routes, each with the policy that the pipeline applies to it.

use axum::extract::Request;
use axum::http::Method;
use axum::routing::MethodRouter;
use foldhash::HashMap;
use fourcast_questions::Endpoint;
use tonic_web::GrpcWebLayer;

use super::rpc;
use crate::edge;
use crate::error::Error;
use crate::files::File;
use crate::metrics::Protocol;

/// What a route is for, which decides who may use it.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// It needs a key, and its work is charged.
    Question(&'static Endpoint),
    /// It needs a key.
    Private,
    /// It needs no key.
    Open,
    /// It needs no key, and is answered however full the service is.
    Probe,
    /// It needs no key, and its messages come one by one, so its body cannot be read beforehand.
    OpenStream,
}

/// What is at one path.
pub struct Route {
    pub purpose: Purpose,
    pub is_rpc: bool,
    /// Absent where there is nothing.
    pub handler: Option<MethodRouter>,
}

/// The route of every other path. It counts as an RPC, so that a gRPC caller is refused in gRPC.
static UNKNOWN: Route = Route {
    purpose: Purpose::Open,
    is_rpc: true,
    handler: None,
};

impl Route {
    /// The question that the route asks.
    pub fn endpoint(&self) -> Option<&'static Endpoint> {
        match self.purpose {
            Purpose::Question(endpoint) => Some(endpoint),
            _ => None,
        }
    }

    /// Whether it needs a key, where the service has keys.
    pub fn needs_key(&self) -> bool {
        matches!(self.purpose, Purpose::Question(_) | Purpose::Private)
    }

    /// The protocol of a request to it. A JSON route is JSON whatever the content type says.
    pub fn protocol(&self, request: &Request) -> Protocol {
        if self.is_rpc {
            rpc::protocol(request)
        } else {
            Protocol::Json
        }
    }
}

/// The routes of one port, by their paths.
#[derive(Default)]
pub struct Routes(HashMap<String, Route>);

impl Routes {
    /// The route at a path.
    pub fn find(&self, path: &str) -> &Route {
        self.0.get(path).unwrap_or(&UNKNOWN)
    }

    /// The questions that can be asked here, once for each protocol.
    pub fn endpoints(&self) -> Vec<&'static Endpoint> {
        self.0.values().filter_map(Route::endpoint).collect()
    }

    /// Adds questions.
    pub fn add_questions(&mut self, routes: Vec<edge::Route>) {
        for route in routes {
            let purpose = Purpose::Question(route.endpoint);
            if route.path == route.endpoint.path {
                self.add_http(&route.path, purpose, route.handler);
            } else {
                self.add_rpc(&route.path, purpose, route.handler);
            }
        }
    }

    /// Adds files, which need no key.
    pub fn add_files(&mut self, files: Vec<File>) {
        for file in files {
            let path = file.path.clone();
            self.add_http(&path, Purpose::Open, file.into_handler());
        }
    }

    /// Adds a plain HTTP route.
    pub fn add_http(&mut self, path: &str, purpose: Purpose, handler: MethodRouter) {
        let handler = handler.fallback(async |method: Method| Error::MethodNotAllowed(method));
        self.add(path, purpose, false, handler);
    }

    /// Adds a method of gRPC and gRPC-Web.
    pub fn add_rpc(&mut self, path: &str, purpose: Purpose, handler: MethodRouter) {
        self.add(path, purpose, true, handler.layer(GrpcWebLayer::new()));
    }

    fn add(&mut self, path: &str, purpose: Purpose, is_rpc: bool, handler: MethodRouter) {
        let route = Route {
            purpose,
            is_rpc,
            // Giving the state now makes the handler's service once, in place of once for every request.
            handler: Some(handler.with_state(())),
        };
        let earlier = self.0.insert(path.into(), route);
        assert!(earlier.is_none(), "{path} has two routes");
    }
}
