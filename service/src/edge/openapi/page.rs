//! `/docs`: Swagger UI, from files in the binary.

use std::sync::Arc;

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;

use crate::error::Error;

const PAGE: &str = include_str!("page.html");
/// What the page loads.
const FILES: [&str; 3] = ["swagger-ui.css", "swagger-ui-bundle.js", "favicon-32x32.png"];

pub fn routes() -> Router {
    let page = Router::new()
        .route("/docs", get(async || Html(PAGE)))
        .route("/docs/", get(async || Redirect::permanent("../docs")));
    FILES.into_iter().fold(page, |routes, name| routes.route(&format!("/docs/{name}"), get(async move || file(name))))
}

fn file(name: &str) -> Result<Response, Error> {
    let file = utoipa_swagger_ui::serve(name, Arc::default()).ok().flatten().ok_or(Error::Internal)?;
    Ok(([(CONTENT_TYPE, file.content_type.as_str()), (CACHE_CONTROL, "public, max-age=86400")], file.bytes)
        .into_response())
}
