//! CORS.

use reqwest::Method;

use crate::harness::{Service, scratch_file, send};

const ORIGIN: &str = "https://game.example";

#[tokio::test]
async fn any_page_may_call_and_read_refusals() {
    let service = Service::start(&["--api-keys-file", &scratch_file("cors-keys", "secret")]).await;
    for path in ["/v1/move", "/fourcast.v1.AnalysisService/Solve"] {
        let asking = service
            .request(Method::OPTIONS, path)
            .header("access-control-request-method", "POST");
        let preflight = send(asking.header("origin", ORIGIN)).await;
        assert_eq!(
            (
                preflight.status,
                preflight.header("access-control-allow-origin")
            ),
            (200, "*".into())
        );
        let allowed = preflight.header("access-control-allow-headers");
        assert!(
            ["authorization", "content-type", "x-grpc-web", "traceparent"]
                .iter()
                .all(|name| allowed.contains(name))
        );
    }
    let refused = service.get_with("/v1/state", "origin", ORIGIN).await;
    assert_eq!(
        (
            refused.status,
            refused.header("access-control-allow-origin")
        ),
        (401, "*".into())
    );
    let exposed = refused.header("access-control-expose-headers");
    assert!(
        ["retry-after", "server-timing", "grpc-status"]
            .iter()
            .all(|name| exposed.contains(name))
    );
}

#[tokio::test]
async fn a_list_lets_in_only_its_origins() {
    let service = Service::start(&[
        "--cors-origins",
        "http://localhost:3000, https://game.example/",
    ])
    .await;
    for (origin, allowed) in [(ORIGIN, ORIGIN), ("https://game.example.net", "")] {
        let reply = service.get_with("/v1/state", "origin", origin).await;
        assert_eq!(reply.header("access-control-allow-origin"), allowed);
    }
    assert_eq!(service.get("/v1/state").await.header("vary"), "origin");
}

#[tokio::test]
async fn any_origin_may_load_the_elements_whatever_the_list_says() {
    let service = Service::start(&["--cors-origins", ORIGIN]).await;
    let script = service
        .get_with("/fourcast.js", "origin", "https://other.example")
        .await;
    assert_eq!(script.status, 200);
    assert_eq!(script.header("access-control-allow-origin"), "*");
    assert_eq!(
        script.header("content-type"),
        "text/javascript; charset=utf-8"
    );
}

#[tokio::test]
async fn mcp_refuses_an_origin_that_is_not_listed() {
    let listed = Service::start(&["--cors-origins", ORIGIN]).await;
    let open = Service::start(&[]).await;
    for (service, origin, status) in [
        (&listed, Some("https://other.example"), 403),
        (&listed, Some("null"), 403),
        (&listed, Some(ORIGIN), 200),
        (&listed, None, 200),
        (&open, Some("https://other.example"), 200),
    ] {
        let mut request = service
            .request(Method::POST, "/mcp")
            .header("content-type", "application/json")
            .header("accept", "application/json, text/event-stream")
            .body(r#"{"jsonrpc":"2.0","id":1,"method":"ping"}"#);
        if let Some(origin) = origin {
            request = request.header("origin", origin);
        }
        let reply = send(request).await;
        assert_eq!(reply.status, status, "{origin:?}");
        assert_eq!(reply.json()["error"].is_object(), status == 403);
    }
}

#[tokio::test]
async fn the_page_is_sent_with_its_policy_until_the_browser_holds_it() {
    let service = Service::start(&[]).await;
    let page = service
        .get_with("/?moves=4453", "if-none-match", "\"older\"")
        .await;
    assert_eq!(
        (page.status, page.header("content-type")),
        (200, "text/html; charset=utf-8".into())
    );
    assert!(
        page.header("content-security-policy")
            .starts_with("default-src 'none'; script-src 'self';")
    );

    let tag = page.header("etag");
    assert_eq!(
        service.get_with("/", "if-none-match", &tag).await.status,
        304
    );
    let script = service
        .get_with("/playground/js/main.js", "if-none-match", &tag)
        .await;
    assert_eq!(
        (script.status, script.header("content-type")),
        (200, "text/javascript; charset=utf-8".into())
    );
}
