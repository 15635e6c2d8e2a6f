//! The OpenAPI document, against the service that it describes.

use serde_json::Value;

use crate::harness::{Service, send};

const COMMITTED: &str = include_str!("../../openapi.json");

fn document() -> Value {
    serde_json::from_str(COMMITTED).unwrap()
}

/// Checks a value against the parts of JSON Schema that answers use, and that it has no field outside the schema.
fn check(document: &Value, schema: &Value, value: &Value) {
    if let Some(reference) = schema["$ref"].as_str() {
        return check(document, document.pointer(&reference[1..]).unwrap(), value);
    }
    match (schema["type"].as_str(), value) {
        (Some("object"), Value::Object(fields)) => {
            let mut required = schema["required"].as_array().into_iter().flatten();
            assert!(
                required.all(|name| fields.contains_key(name.as_str().unwrap())),
                "{value} against {schema}"
            );
            fields
                .iter()
                .for_each(|(name, value)| check(document, &schema["properties"][name], value));
        }
        (Some("array"), Value::Array(items)) => items
            .iter()
            .for_each(|item| check(document, &schema["items"], item)),
        (Some("string"), Value::String(_))
            if schema["enum"]
                .as_array()
                .is_none_or(|names| names.contains(value)) => {}
        (Some("integer"), _) if value.is_i64() => {}
        (Some("number"), Value::Number(_)) | (Some("boolean"), Value::Bool(_)) => {}
        _ => panic!("{value} is outside {schema}"),
    }
}

#[tokio::test]
async fn the_committed_document_is_the_one_served() {
    let served = Service::start(&[])
        .await
        .get("/openapi.json")
        .await
        .answer();
    assert!(
        served == document(),
        "openapi.json is stale: run `cargo run -- openapi > openapi.json`"
    );
}

#[tokio::test]
async fn every_example_gets_the_documented_answer() {
    let service = Service::start(&[]).await;
    let document = document();
    for (path, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let parameters = operation["parameters"].as_array().into_iter().flatten();
            let examples = parameters.filter_map(|parameter| {
                Some((parameter["name"].as_str()?, parameter.get("example")?))
            });
            let query: Vec<_> = examples
                .map(|(name, example)| format!("{name}={}", example.to_string().trim_matches('"')))
                .collect();
            let body = operation
                .pointer("/requestBody/content/application~1json/example")
                .map(Value::to_string);
            assert_eq!(body.is_some(), method == "post", "{path}");
            let request = service.request(
                method.to_uppercase().parse().unwrap(),
                &format!("{path}?{}", query.join("&")),
            );
            let reply = send(request.body(body.unwrap_or_default())).await;

            assert_eq!(reply.status, 200, "{method} {path}: {}", reply.text());
            let content_type = reply.header("content-type");
            let content =
                &operation["responses"]["200"]["content"][content_type.split(';').next().unwrap()];
            assert!(content.is_object(), "{path} answers with {content_type}");
            if content_type == "application/json" {
                check(&document, &content["schema"], &reply.json());
            }
        }
    }
    let problem = service.get("/v1/hint?moves=1212121").await.json();
    check(
        &document,
        &document["components"]["schemas"]["Problem"],
        &problem,
    );
}

#[test]
fn requests_are_flat_and_only_their_numbers_and_booleans_are_nullable() {
    for (name, schema) in document()["components"]["schemas"].as_object().unwrap() {
        let text = schema.to_string();
        assert!(
            ["\"allOf\"", "\"oneOf\"", "\"anyOf\"", "\"default\""]
                .iter()
                .all(|word| !text.contains(word)),
            "{name}"
        );
        if name.ends_with("Request") || name == "PlayedGame" {
            let mut properties = schema["properties"].as_object().unwrap().values();
            assert!(
                properties.all(|it| !matches!(
                    it["type"].as_str(),
                    Some("integer" | "number" | "boolean")
                )),
                "{name}"
            );
        } else if !name.starts_with("Connectx") {
            assert!(!text.contains("\"null\""), "{name}");
        }
    }
}

#[tokio::test]
async fn the_docs_page_loads_nothing_from_elsewhere() {
    let service = Service::start(&[]).await;
    let page = service.get("/docs/").await.text();
    let links: Vec<_> = ["href=\"", "src=\"", "url: \""]
        .iter()
        .flat_map(|start| page.split(start).skip(1))
        .collect();
    assert_eq!(links.len(), 4);
    for link in links {
        let path = format!("/{}", link.split('"').next().unwrap());
        assert_eq!(service.get(&path).await.status, 200, "{path}");
    }
}
