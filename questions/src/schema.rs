//! JSON schemas: of answers from their types, and of requests from their forms.

use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::Endpoint;
use crate::request::{Field, Form, KEY, Kind};

/// Schemas by name, as OpenAPI's components hold them.
pub type Schemas = Map<String, Value>;

/// Adds a schema, with those that it refers to, and returns a reference to it.
pub type Describe = fn(&mut Schemas) -> Value;

/// Adds a schema under a name, and returns a reference to it.
pub fn named(schemas: &mut Schemas, name: &str, schema: Value) -> Value {
    schemas.insert(name.into(), schema);
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// Describes a type.
pub fn of<T: ToSchema>(schemas: &mut Schemas) -> Value {
    let mut parts = Vec::new();
    T::schemas(&mut parts);
    schemas.extend(
        parts
            .into_iter()
            .map(|(name, schema)| (name, as_answer(json!(schema)))),
    );
    named(schemas, &T::name(), as_answer(json!(T::schema())))
}

/// An answer leaves out what does not apply, where utoipa lets every `Option` be null. It may also gain fields, which
/// the clients generated for Go and Java refuse unless the schema says so.
fn as_answer(mut schema: Value) -> Value {
    if schema.get("properties").is_some() {
        schema["additionalProperties"] = true.into();
    }
    for property in schema
        .get_mut("properties")
        .and_then(Value::as_object_mut)
        .into_iter()
        .flat_map(Map::values_mut)
    {
        if let Some(Value::Array(types)) = property.get("type") {
            property["type"] = types
                .iter()
                .find(|name| *name != "null")
                .cloned()
                .unwrap_or_default();
        } else if let Some(Value::Array(options)) = property.get("oneOf") {
            *property = options
                .iter()
                .find(|option| option["type"] != "null")
                .cloned()
                .unwrap_or_default();
        }
    }
    schema
}

/// Describes the JSON body of an endpoint: `hint` takes a `HintRequest`.
pub fn request(schemas: &mut Schemas, endpoint: &Endpoint) -> Value {
    let (initial, rest) = endpoint.name.split_at(1);
    object(
        schemas,
        &format!("{}{rest}Request", initial.to_uppercase()),
        endpoint.docs.request,
        endpoint.fields,
    )
}

/// Describes an object that callers send. Numbers and booleans are nullable, so that a generated client can tell an
/// absent one from zero or false.
pub fn object(schemas: &mut Schemas, name: &str, about: &str, form: Form) -> Value {
    let property = |field: &Field| {
        let mut schema = of_kind(schemas, field.kind);
        if matches!(field.kind, Kind::Boolean | Kind::Integer(_)) {
            schema["type"] = json!([schema["type"], "null"]);
        }
        schema["description"] = field.about.into();
        (field.name.to_owned(), schema)
    };
    // A key is read from the query string alone.
    let properties: Map<_, _> = form
        .fields()
        .filter(|field| field.name != KEY.name)
        .map(property)
        .collect();
    let schema = json!({
        "type": "object",
        "description": about,
        "properties": properties,
        "additionalProperties": false,
    });
    named(schemas, name, schema)
}

/// The type of a field.
pub fn of_kind(schemas: &mut Schemas, kind: Kind) -> Value {
    match kind {
        Kind::Text => json!({"type": "string"}),
        Kind::Boolean => json!({"type": "boolean"}),
        Kind::Integer(range) => {
            json!({"type": "integer", "format": "int32", "minimum": range.min, "maximum": range.max})
        }
        Kind::Integers => json!({"type": "array", "items": {"type": "integer", "format": "int32"}}),
        Kind::Named(describe) => describe(schemas),
        Kind::List(describe, most) => {
            json!({"type": "array", "items": describe(schemas), "maxItems": most})
        }
    }
}
