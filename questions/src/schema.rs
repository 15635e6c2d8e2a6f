//! JSON schemas, and those of answers from their types.

use serde_json::{Map, Value, json};
use utoipa::ToSchema;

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
