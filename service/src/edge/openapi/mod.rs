//! The OpenAPI document, and the page that shows it.

mod operations;
mod swagger_ui;

use std::sync::LazyLock;

use fourcast_questions::model::Outcome;
use fourcast_questions::schema::Schemas;
use serde_json::json;
use strum::VariantArray;

use crate::files::File;

const DESCRIPTION: &str = "\
All the game logic of Four in a Row: legal moves and winners, computer opponents, hints, exact scores and reviews. \
The service keeps no state: each question carries its position, and is safe to retry.

- Columns and rows count from 1, from the bottom left, unless `base` is 0. The players are `first` and `second`.
- A question takes `GET` with a query string or `POST` with a JSON body, with the same fields and the same answer.
- In an answer, a value that does not apply is absent and a list is always present. In a request, `null` means absent.
- Names of presets, levels and the like are read in any letter case, with `-`, `_` or a space.
- A search that runs out of time still answers 200, with what is proven so far and `\"complete\": false`.";

/// The document, as it is served and committed.
pub fn document() -> &'static str {
    static DOCUMENT: LazyLock<String> = LazyLock::new(|| {
        let mut schemas = Schemas::new();
        let paths = operations::paths(&mut schemas);
        let problems = operations::problems(&mut schemas);
        // Go's constants share one namespace, where `draw` and `unknown` would clash with a status and a grade.
        let names = Outcome::VARIANTS
            .iter()
            .map(|outcome| format!("outcome_{outcome}").to_uppercase());
        schemas["Outcome"]["x-enum-varnames"] = names.collect();
        let mut document = json!({
            "openapi": "3.1.0",
            "info": {
                "title": "Fourcast",
                "version": env!("CARGO_PKG_VERSION"),
                "description": DESCRIPTION,
                "license": {"name": "MIT", "identifier": "MIT"},
            },
            "servers": [{"url": "/", "description": "The service that served this document."}],
            "tags": operations::tags(),
            "security": [{}, {"bearer": []}],
            "paths": paths,
            "components": {
                "schemas": schemas,
                "responses": problems,
                "headers": operations::headers(),
                "securitySchemes": {
                    "bearer": {
                        "type": "http",
                        "scheme": "bearer",
                        "description": "An API key. Needed only if the service runs with `--api-keys-file`.",
                    },
                },
            },
        });
        document.sort_all_objects();
        format!("{document:#}\n")
    });
    &DOCUMENT
}

/// `/openapi.json`, and the page at `/docs` that shows it.
pub fn files() -> Vec<File> {
    let mut files = swagger_ui::files();
    files.push(File::lazy("/openapi.json", || document().into()));
    files
}
