//! The limit on one caller's search time.

use reqwest::Method;
use tonic::Code;
use tonic_types::StatusExt;

use crate::grpc;
use crate::harness::{Reply, Service, eventually, scratch_file, send, unsolvable};

/// So little that one short search leaves a debt of minutes.
const TINY_LIMIT: &str = "--rate-limit=0.001";

async fn search(service: &Service, header: &str, value: &str) -> Reply {
    send(
        service
            .request(Method::POST, "/v1/solve")
            .header(header, value)
            .body(unsolvable(100).to_string()),
    )
    .await
}

async fn use_up(service: &Service, header: &str, value: &str) -> Reply {
    assert_eq!(search(service, header, value).await.status, 200);
    eventually("a refusal", async || {
        Some(search(service, header, value).await).filter(|reply| reply.status != 200)
    })
    .await
}

#[tokio::test]
async fn a_caller_in_debt_may_not_search_by_any_protocol_or_claimed_address() {
    let service = Service::start(&[TINY_LIMIT]).await;
    let refused = use_up(&service, "x-forwarded-for", "192.0.2.1").await;
    refused.refusal(429, "rate_limited");
    assert!(refused.header("retry-after").parse::<u64>().unwrap() >= 1);
    assert_eq!(
        search(&service, "x-forwarded-for", "192.0.2.2")
            .await
            .status,
        429
    );

    let status = service
        .grpc()
        .await
        .solve(grpc::unsolvable(100))
        .await
        .unwrap_err();
    assert_eq!(
        (
            status.code(),
            status.get_details_error_info().unwrap().reason.as_str()
        ),
        (Code::ResourceExhausted, "RATE_LIMITED")
    );
    assert!(
        status.get_details_retry_info().is_some() && status.metadata().contains_key("retry-after")
    );
    assert_eq!(service.get("/v1/state").await.status, 200);
}

#[tokio::test]
async fn callers_behind_a_trusted_proxy_are_told_apart() {
    let service = Service::start(&[TINY_LIMIT, "--trusted-proxies=10.0.0.0/8,127.0.0.1"]).await;
    assert_eq!(
        use_up(&service, "x-forwarded-for", "192.0.2.1")
            .await
            .status,
        429
    );
    assert_eq!(
        search(&service, "x-forwarded-for", "192.0.2.2, 192.0.2.1")
            .await
            .status,
        429
    );
    assert_eq!(
        search(&service, "x-forwarded-for", "192.0.2.2")
            .await
            .status,
        200
    );
}

#[tokio::test]
async fn each_key_has_its_own_time() {
    let service = Service::start(&[
        TINY_LIMIT,
        "--api-keys-file",
        &scratch_file("rate-keys", "one\ntwo\n"),
    ])
    .await;
    assert_eq!(
        use_up(&service, "authorization", "Bearer one").await.status,
        429
    );
    assert_eq!(
        search(&service, "authorization", "Bearer two").await.status,
        200
    );
}
