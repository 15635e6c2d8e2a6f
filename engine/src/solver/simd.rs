//! The choice among the vector paths.

use std::fmt;
use std::str::FromStr;

/// The instructions that the search runs on. All give the same scores and visit the same nodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    const ALL: [Self; 4] = [Self::Auto, Self::Avx512, Self::Avx2, Self::Portable];

    /// The paths that this processor can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|path| path.runs_here())
    }

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Portable => "portable",
        }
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

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no vector path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected auto, avx512, avx2 or portable")]
pub struct UnknownSimd;

impl FromStr for Simd {
    type Err = UnknownSimd;

    fn from_str(text: &str) -> Result<Self, UnknownSimd> {
        let name = text.replace(['-', '_', ' '], "");
        Self::ALL.into_iter().find(|path| path.name().eq_ignore_ascii_case(&name)).ok_or(UnknownSimd)
    }
}
