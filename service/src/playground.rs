//! The playground: a page that plays the game through the JSON API, embedded so that it works offline.

use axum::Router;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, IF_NONE_MATCH, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use xxhash_rust::xxh3::xxh3_64;

/// The page may load its own files and call its own service, and nothing else: no inline code, and no text as markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

#[derive(Clone, Copy)]
struct File {
    name: &'static str,
    text: &'static str,
}

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(File { name: $name, text: include_str!(concat!("../playground/site/", $name)) }),*]
    };
}

const FILES: &[File] = embed![
    "css/base.css",
    "css/board.css",
    "css/cards.css",
    "css/dialogs.css",
    "css/page.css",
    "css/phones.css",
    "icon.svg",
    "index.html",
    "js/analysis.js",
    "js/api.js",
    "js/board/board.js",
    "js/board/clicks.js",
    "js/board/grid.js",
    "js/board/shapes.js",
    "js/board/typing.js",
    "js/dom.js",
    "js/events.js",
    "js/hints.js",
    "js/latest.js",
    "js/link.js",
    "js/main.js",
    "js/match.js",
    "js/opener.js",
    "js/play.js",
    "js/replay.js",
    "js/saved.js",
    "js/scores.js",
    "js/settings.js",
    "js/sound.js",
    "js/storage.js",
    "js/views/advice.js",
    "js/views/graph.js",
    "js/views/notice.js",
    "js/views/request.js",
    "js/views/review.js",
    "js/views/saved.js",
    "js/views/score.js",
    "js/views/settings.js",
    "js/views/setup.js",
    "js/words.js",
];

/// The page at `/`, and its files under `/playground/`. None of them needs an API key.
pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().fold(Router::new(), |router, &file| {
        router.route(&file.route(), get(move |headers: HeaderMap| async move { file.respond(&headers) }))
    })
}

impl File {
    fn route(self) -> String {
        if self.name == "index.html" { "/".to_owned() } else { format!("/playground/{}", self.name) }
    }

    fn content_type(self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/plain; charset=utf-8",
        }
    }

    /// Browsers ask again on every visit, so an upgrade never leaves them with a mix of old and new modules.
    fn respond(self, request: &HeaderMap) -> Response {
        let tag = format!("\"{:016x}\"", xxh3_64(self.text.as_bytes()));
        let held = request.get(IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
        let headers = [
            (CONTENT_TYPE, self.content_type()),
            (CACHE_CONTROL, "no-cache"),
            (ETAG, &format!("W/{tag}")),
            (CONTENT_SECURITY_POLICY, POLICY),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (REFERRER_POLICY, "no-referrer"),
        ];
        if held.is_some_and(|tags| tags.contains(&tag)) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else {
            (headers, self.text).into_response()
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::{Path, PathBuf};

    use axum::body::Body;
    use axum::http::Request;
    use tower::ServiceExt;

    use super::*;

    fn files_under(directory: &Path) -> Vec<PathBuf> {
        let entries = directory.read_dir().unwrap().map(|entry| entry.unwrap().path());
        entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
    }

    async fn fetch(route: &str, held: &str) -> Response {
        let request = Request::get(route).header(IF_NONE_MATCH, held).body(Body::empty()).unwrap();
        routes().oneshot(request).await.unwrap()
    }

    #[test]
    fn every_file_of_the_site_is_embedded() {
        let site = Path::new(env!("CARGO_MANIFEST_DIR")).join("playground/site");
        for path in files_under(&site).into_iter().filter(|path| !path.ends_with("types.d.ts")) {
            assert!(FILES.iter().any(|file| site.join(file.name) == path), "add {} to FILES", path.display());
        }
    }

    #[tokio::test]
    async fn page_is_sent_with_its_policy_until_the_browser_holds_it() {
        let page = fetch("/?moves=4453", "\"older\"").await;
        assert_eq!(page.status(), StatusCode::OK);
        assert_eq!(page.headers()[CONTENT_TYPE], "text/html; charset=utf-8");
        assert_eq!(page.headers()[CONTENT_SECURITY_POLICY], POLICY);

        let tag = page.headers()[ETAG].to_str().unwrap();
        assert_eq!(fetch("/", tag).await.status(), StatusCode::NOT_MODIFIED);
        assert_eq!(fetch("/playground/js/main.js", tag).await.status(), StatusCode::OK);
    }
}
