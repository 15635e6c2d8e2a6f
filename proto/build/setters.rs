//! Writes a setter for each field, since another crate cannot write a non-exhaustive struct as a literal.

use heck::{ToSnakeCase, ToUpperCamelCase};
use protox::prost_reflect::{DescriptorPool, FieldDescriptor, Kind};

pub fn of_all(pool: &DescriptorPool) -> String {
    let blocks = pool.all_messages().map(|message| {
        let setters: String = message.fields().map(|field| of_field(&field)).collect();
        format!("impl {} {{\n{setters}}}\n", message.name())
    });
    blocks.collect()
}

fn of_field(field: &FieldDescriptor) -> String {
    let name = field.name();
    // A number is taken as it is: with `Into`, a literal's type could not be inferred.
    let (given, stored) = match field.kind() {
        Kind::Bool => ("bool".to_owned(), "value"),
        Kind::Int32 => ("i32".to_owned(), "value"),
        Kind::Double => ("f64".to_owned(), "value"),
        Kind::String => ("impl Into<String>".to_owned(), "value.into()"),
        Kind::Message(message) => (format!("impl Into<{}>", message.name()), "value.into()"),
        Kind::Enum(names) => (
            format!("impl Into<{}>", names.name()),
            "i32::from(value.into())",
        ),
        kind => panic!(
            "{} has the type {kind:?}, which needs a line here",
            field.full_name()
        ),
    };
    let setter = |prefix: &str, given: &str, target: &str, stored: &str| {
        format!(
            "/// Sets `{name}`.\n#[must_use]\n\
             pub fn {prefix}_{name}(mut self, value: {given}) -> Self {{ self.r#{target} = {stored}; self }}\n"
        )
    };

    if let Some(oneof) = field
        .containing_oneof()
        .filter(|oneof| !oneof.is_synthetic())
    {
        let module = field.parent_message().name().to_snake_case();
        let variant = format!(
            "{module}::{}::{}",
            oneof.name().to_upper_camel_case(),
            name.to_upper_camel_case()
        );
        setter(
            "with",
            &given,
            oneof.name(),
            &format!("Some({variant}({stored}))"),
        )
    } else if field.is_list() {
        let items = format!("value.into_iter().map(|value| {stored}).collect()");
        setter(
            "with",
            &format!("impl IntoIterator<Item = {given}>"),
            name,
            &items,
        )
    } else if field.supports_presence() {
        setter("with", &given, name, &format!("Some({stored})"))
            + &setter(
                "maybe",
                &format!("Option<{given}>"),
                name,
                &format!("value.map(|value| {stored})"),
            )
    } else {
        setter("with", &given, name, stored)
    }
}
