//! Every route and RPC, asked without a key.

use prost_reflect::DescriptorPool;
use reqwest::Method;
use serde_json::Value;

use crate::harness::{Service, scratch_file, send};

const OPEN_PATHS: [&str; 3] = ["/healthz", "/readyz", "/openapi.json"];
const UNAUTHENTICATED: &str = "16";

async fn keyed(name: &str) -> Service {
    Service::start(&["--api-keys-file", &scratch_file(name, "secret")]).await
}

#[tokio::test]
async fn no_route_answers_any_method_without_a_key_unless_it_is_open() {
    let service = keyed("access-routes").await;
    let Value::Object(paths) = service.get("/openapi.json").await.answer()["paths"].take() else {
        panic!()
    };
    let paths = paths
        .keys()
        .filter(|path| !OPEN_PATHS.contains(&path.as_str()));
    assert!(paths.clone().count() >= 12);
    for path in paths {
        for method in [Method::GET, Method::HEAD, Method::POST, Method::PUT] {
            for content_type in ["application/json", "application/grpc-web"] {
                let request = service
                    .request(method.clone(), path)
                    .header("content-type", content_type);
                assert_eq!(
                    send(request.body("{}")).await.status,
                    401,
                    "{method} {path} as {content_type}"
                );
            }
        }
    }
}

#[tokio::test]
async fn no_rpc_answers_without_a_key_in_grpc_or_grpc_web() {
    let service = keyed("access-rpcs").await;
    let pool = DescriptorPool::decode(fourcast_proto::FILE_DESCRIPTOR_SET).unwrap();
    let methods: Vec<_> = pool
        .services()
        .flat_map(|service| service.methods().collect::<Vec<_>>())
        .collect();
    assert!(methods.len() >= 8);
    for method in methods {
        let path = format!(
            "/{}/{}?key=secret",
            method.parent_service().full_name(),
            method.name()
        );
        let web = service
            .request(Method::POST, &path)
            .header("content-type", "application/grpc-web");
        assert_eq!(
            send(web.body(vec![0; 5])).await.header("grpc-status"),
            UNAUTHENTICATED,
            "{path}"
        );

        let mut client = tonic::client::Grpc::new(service.channel().await);
        client.ready().await.unwrap();
        let call = client.unary::<(), (), _>(
            tonic::Request::new(()),
            path.parse().unwrap(),
            tonic_prost::ProstCodec::default(),
        );
        assert_eq!(
            call.await.unwrap_err().code(),
            tonic::Code::Unauthenticated,
            "{path}"
        );
    }
}
