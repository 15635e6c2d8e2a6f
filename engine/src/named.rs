//! Enums whose variants go by fixed names outside the engine.

use crate::prose;

/// Text that names none of an enum's variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {}", prose::list(*.0, "or"))]
pub struct UnknownName(&'static [&'static str]);

/// The variant with this name, in any case and with or without the marks between its words.
pub(crate) fn parse<T: Copy + strum::VariantArray + strum::VariantNames>(
    text: &str,
) -> Result<T, UnknownName> {
    let letters = |name: &str| {
        name.trim()
            .replace(['-', '_', ' '], "")
            .to_ascii_lowercase()
    };
    let names = <T as strum::VariantNames>::VARIANTS;
    let wanted = letters(text);
    let place = names
        .iter()
        .position(|name| letters(name) == wanted)
        .ok_or(UnknownName(names))?;
    Ok(<T as strum::VariantArray>::VARIANTS[place])
}

/// Gives an enum that derives strum's `VariantArray` and `VariantNames` what needs no trait in scope, and `FromStr`.
///
/// The length of `ALL` is part of its type, so this is not for an enum that may grow.
macro_rules! impl_names {
    ($($kind:ident),+) => {$(
        impl $kind {
            /// Every variant, in order.
            pub const ALL: [Self; <Self as strum::VariantArray>::VARIANTS.len()] =
                *<Self as strum::VariantArray>::VARIANTS.first_chunk().unwrap();

            /// The name in snake case.
            pub const fn name(self) -> &'static str {
                <Self as strum::VariantNames>::VARIANTS[self as usize]
            }
        }

        impl std::str::FromStr for $kind {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::named::parse(text)
            }
        }
    )+};
}

pub(crate) use impl_names;
