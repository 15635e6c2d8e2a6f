//! The playground: a page that plays the game through the JSON API, embedded so that it works offline.

use axum::Router;
use axum::http::header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY};
use axum::middleware::map_response;
use axum::response::Response;

use crate::server::file;

/// The page may load its own files and call its own service, and nothing else: no inline code, and no text as markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

#[derive(rust_embed::Embed)]
#[folder = "playground/site"]
struct Site;

/// The page at `/`, and its files under `/playground/`.
pub fn routes() -> Router {
    let files = Site::iter()
        .filter(|name| !name.ends_with(".d.ts"))
        .filter_map(|name| Some((Site::get(&name)?, name)));
    let routes = files.fold(Router::new(), |routes, (found, name)| {
        let path = if name == "index.html" {
            "/".to_owned()
        } else {
            format!("/playground/{name}")
        };
        routes.route(&path, file(found.metadata.mimetype(), found.data))
    });
    let headers = [
        (CONTENT_SECURITY_POLICY, POLICY),
        (REFERRER_POLICY, "no-referrer"),
    ];
    routes.route_layer(map_response(move |response: Response| {
        std::future::ready((headers.clone(), response))
    }))
}
