//! Zeroed memory for a table, which costs nothing until it is used.
#![allow(unsafe_code)]

use std::io;
use std::ops::Deref;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

#[cfg(not(target_family = "wasm"))]
pub(super) struct Memory(memmap2::MmapRaw);

/// WebAssembly has no memory maps.
#[cfg(target_family = "wasm")]
pub(super) struct Memory(Box<[AtomicU64]>);

impl Memory {
    #[cfg(target_family = "wasm")]
    pub fn new(bytes: usize) -> io::Result<Self> {
        bytemuck::try_zeroed_slice_box(bytes / 8)
            .map(Self)
            .map_err(|()| io::ErrorKind::OutOfMemory.into())
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn new(bytes: usize) -> io::Result<Self> {
        let map = memmap2::MmapMut::map_anon(bytes)?;
        // Huge pages spare most misses of the address cache. The table works without them.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self(map.into()))
    }

    /// Writes to every page. Searches may be under way, so only a word that is zero is written, with zero.
    pub fn warm(&self) {
        for word in self.iter().step_by(4096 / 8) {
            let _ = std::hint::black_box(word).compare_exchange(
                0,
                std::hint::black_box(0),
                Relaxed,
                Relaxed,
            );
        }
    }
}

impl Deref for Memory {
    type Target = [AtomicU64];

    #[cfg(target_family = "wasm")]
    #[inline(always)]
    fn deref(&self) -> &[AtomicU64] {
        &self.0
    }

    #[cfg(not(target_family = "wasm"))]
    #[inline(always)]
    fn deref(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is page-aligned, zeroed, writable and as long-lived as `self`, and is only ever reached
        // through these atomics.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / 8) }
    }
}

/// Starts loading a word into the processor's cache.
#[inline(always)]
pub(super) fn prefetch<T>(word: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch changes nothing and never faults, and every x86-64 processor has the instruction.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(word.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = word;
}
