//! API keys.

use reqwest::Method;
use serde_json::Value;
use tonic::{Code, Request};
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_client::HealthClient;

use crate::grpc::state_of;
use crate::harness::{ENDGAME, Service, binary, scratch_file, send};

const KEY: &str = "c2Vjb25k+a2V5=";
const PICTURE_KEY: &str = "for-the-chat";

async fn keyed(name: &str) -> Service {
    let file = scratch_file(
        name,
        &format!("\u{feff}first-key\r\n\r\n# the bots\r\n {KEY} \r\nPicture: {PICTURE_KEY}\r\n"),
    );
    Service::start(&["--api-keys-file", &file, "--log-level=debug"]).await
}

#[tokio::test]
async fn every_documented_question_needs_a_key() {
    let service = keyed("keys-needed").await;
    let document = service.get("/openapi.json").await.answer();
    for (path, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let reply = send(service.request(method.to_uppercase().parse().unwrap(), path)).await;
            if operation["security"] == Value::Array(Vec::new()) {
                assert_eq!(reply.status, 200, "{path}");
            } else {
                reply.refusal(401, "unauthenticated");
                assert_eq!(reply.header("www-authenticate"), "Bearer");
            }
        }
    }
    for open in ["/", "/docs", "/docs/swagger-ui.css"] {
        assert_eq!(service.get(open).await.status, 200, "{open}");
    }
}

#[tokio::test]
async fn only_a_whole_key_is_let_in_and_none_is_logged() {
    let service = keyed("keys-whole").await;
    for good in ["Bearer first-key".into(), format!("bearer  {KEY}")] {
        let reply = service.get_with("/v1/state", "authorization", &good).await;
        assert_eq!(
            (reply.status, reply.header("cache-control")),
            (200, "private, max-age=86400".into())
        );
    }
    for bad in [
        "Bearer first-ke",
        "Bearer first-key2",
        "Bearer ",
        "Bearer # the bots",
        "Basic first-key",
        "first-key",
    ] {
        service
            .get_with("/v1/state", "authorization", bad)
            .await
            .refusal(401, "unauthenticated");
    }

    for path in [
        format!("/solve?pos={ENDGAME}"),
        format!("/v1/solve/stream?moves={ENDGAME}"),
    ] {
        assert_eq!(
            service.get(&format!("{path}&key={KEY}")).await.status,
            200,
            "{path}"
        );
        service
            .get(&format!("{path}&key=first-ke"))
            .await
            .refusal(401, "unauthenticated");
    }
    service
        .post(&format!("/connectx?key={KEY}"), "{}")
        .await
        .refusal(400, "invalid_value");
    send(
        service
            .request(Method::GET, "/v1/state?key=first-key")
            .header("x-request-id", "last"),
    )
    .await
    .refusal(401, "unauthenticated");

    service.logged("request_id", "last").await;
    assert!(!service.log().contains("first-ke") && !service.log().contains("c2Vjb25k"));
}

#[tokio::test]
async fn the_address_of_a_picture_takes_only_a_key_that_opens_nothing_else() {
    let service = keyed("keys-pictures").await;
    let bearer = format!("Bearer {PICTURE_KEY}");
    let pictures = ["/v1/board.svg", "/v1/board.png"];
    for path in pictures {
        assert_eq!(
            service
                .get(&format!("{path}?key={PICTURE_KEY}"))
                .await
                .status,
            200
        );
        for header in [&bearer, "Bearer first-key"] {
            assert_eq!(
                service.get_with(path, "authorization", header).await.status,
                200
            );
        }
        let refused = service.get(&format!("{path}?key=first-key")).await;
        assert!(
            refused
                .refusal(401, "unauthenticated")
                .contains("picture: KEY")
        );
    }

    let document = service.get("/openapi.json").await.answer();
    let documented = document["paths"]
        .as_object()
        .unwrap()
        .keys()
        .map(String::as_str);
    for path in documented.chain(["/mcp", "/metrics"]) {
        if pictures.contains(&path) || ["/healthz", "/readyz"].contains(&path) {
            continue;
        }
        for method in [Method::GET, Method::POST] {
            let in_header = service
                .request(method.clone(), path)
                .header("authorization", &bearer);
            let in_address = service.request(method, &format!("{path}?key={PICTURE_KEY}"));
            for request in [in_header, in_address] {
                send(request).await.refusal(401, "unauthenticated");
            }
        }
    }
    let mut request = Request::new(state_of("4"));
    request
        .metadata_mut()
        .insert("authorization", bearer.parse().unwrap());
    let refused = service.grpc().await.get_state(request).await.unwrap_err();
    assert_eq!(refused.code(), Code::Unauthenticated);
}

#[test]
fn a_key_for_pictures_must_be_there_and_be_no_other_key() {
    for (text, cause) in [
        ("secret\npicture:\n", "has no key"),
        ("secret\npicture: secret\n", "repeats a key"),
        ("picture: secret\nsecret\n", "repeats a key"),
    ] {
        let file = scratch_file("keys-marked", text);
        let output = binary().args(["--api-keys-file", &file]).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && message.contains("line 2 ") && message.contains(cause),
            "{message}"
        );
    }
}

#[tokio::test]
async fn metrics_need_a_key_unless_they_have_a_port_of_their_own() {
    let service = keyed("keys-metrics").await;
    service
        .get("/metrics")
        .await
        .refusal(401, "unauthenticated");
    let scrape = service
        .get_with("/metrics", "authorization", "Bearer first-key")
        .await;
    assert!(scrape.text().contains("fourcast_requests_total"));

    let file = scratch_file("keys-metrics-apart", "secret");
    let mut apart =
        Service::start(&["--api-keys-file", &file, "--metrics-listen=127.0.0.1:0"]).await;
    let listening = apart.logged("message", "listening").await;
    apart.address = listening["metrics_address"].as_str().unwrap().into();
    assert_eq!(apart.get("/metrics").await.status, 200);
}

#[tokio::test]
async fn grpc_needs_a_key_but_its_health_does_not() {
    let service = keyed("keys-grpc").await;
    let mut client = service.grpc().await;
    assert_eq!(
        client.get_state(state_of("4")).await.unwrap_err().code(),
        Code::Unauthenticated
    );
    let mut request = Request::new(state_of("4"));
    request
        .metadata_mut()
        .insert("authorization", "Bearer first-key".parse().unwrap());
    assert_eq!(client.get_state(request).await.unwrap().get_ref().ply, 1);
    HealthClient::new(service.channel().await)
        .check(HealthCheckRequest::default())
        .await
        .unwrap();
}

#[test]
fn a_key_with_an_invisible_character_is_refused_by_its_line() {
    for (bad, name) in [
        ("\u{feff}# the second file", "U+FEFF"),
        ("sec\u{200b}ret", "U+200B"),
        ("sec\u{a0}ret", "U+00A0"),
        ("secret\u{1b}", "U+001B"),
        ("secret\u{fe0f}", "U+FE0F"),
        ("one\rtwo", "U+000D"),
    ] {
        let file = scratch_file(
            "keys-invisible",
            &format!("\u{feff}# the first file\nclé\"\n{bad}\n"),
        );
        let output = binary().args(["--api-keys-file", &file]).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && message.contains("line 3 ") && message.contains(name),
            "{message}"
        );
    }
}
