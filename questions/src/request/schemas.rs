//! The JSON schemas of requests, from their forms.

use serde_json::{Map, Value, json};

use super::{Field, Form, KEY, Kind};
use crate::schema::{self, Schemas};

impl Form {
    /// Describes an object that callers send. Numbers and booleans are nullable, so that a generated client can tell
    /// an absent one from zero or false.
    pub fn schema(self, schemas: &mut Schemas, name: &str, about: &str) -> Value {
        let property = |field: &Field| {
            let mut schema = field.kind.schema(schemas);
            if matches!(field.kind, Kind::Boolean | Kind::Integer(_)) {
                schema["type"] = json!([schema["type"], "null"]);
            }
            schema["description"] = field.about.into();
            (field.name.to_owned(), schema)
        };
        // A key is read from the query string alone.
        let properties: Map<_, _> = self
            .fields()
            .filter(|field| field.name != KEY.name)
            .map(property)
            .collect();
        let object = json!({
            "type": "object",
            "description": about,
            "properties": properties,
            "additionalProperties": false,
        });
        schema::named(schemas, name, object)
    }
}

impl Kind {
    /// Describes the type of a field.
    pub fn schema(self, schemas: &mut Schemas) -> Value {
        match self {
            Self::Text => json!({"type": "string"}),
            Self::Boolean => json!({"type": "boolean"}),
            Self::Integer(range) => {
                json!({"type": "integer", "format": "int32", "minimum": range.min, "maximum": range.max})
            }
            Self::Integers => {
                json!({"type": "array", "items": {"type": "integer", "format": "int32"}})
            }
            Self::Named(describe) => describe(schemas),
            Self::List(describe, most) => {
                json!({"type": "array", "items": describe(schemas), "maxItems": most})
            }
        }
    }
}
