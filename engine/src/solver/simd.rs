//! The choice among the vector paths.

use std::str::FromStr;

use strum::{Display, VariantArray, VariantNames};

/// The instructions that the search runs on. All give the same scores and visit the same nodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Simd {
    /// The fastest that this processor has.
    #[default]
    Auto,
    /// Eight moves in one vector.
    Avx512,
    /// Four moves in one vector.
    Avx2,
    /// One move at a time, on any processor.
    Portable,
}

impl Simd {
    /// The paths that this processor can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        <Self as VariantArray>::VARIANTS
            .iter()
            .copied()
            .filter(|path| path.runs_here())
    }

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    fn runs_here(self) -> bool {
        match self {
            Self::Portable => true,
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => super::gravity::vector::Avx512::detect().is_some(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => super::gravity::vector::Avx2::detect().is_some(),
            _ => false,
        }
    }
}

/// A name that is no vector path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected auto, avx512, avx2 or portable")]
pub struct UnknownSimd;

impl FromStr for Simd {
    type Err = UnknownSimd;

    fn from_str(text: &str) -> Result<Self, UnknownSimd> {
        crate::named::parse(text).map_err(|_| UnknownSimd)
    }
}
