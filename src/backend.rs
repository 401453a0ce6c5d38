//! Detecting which SIMD instruction sets this CPU supports.
#![allow(unsafe_code)]

use crate::{Error, ErrorKind};
use core::fmt;

/// An instruction set that this CPU is known to have.
///
/// Every back end agrees on whether there is a solution, and on how many there are. The vector
/// kernels may find the solutions in a different order from the portable code.
///
/// ```
/// use tryback::Backend;
///
/// assert_eq!(Backend::available().last(), Some(Backend::best()));
/// assert_eq!(Backend::named("portable"), Ok(Backend::PORTABLE));
/// ```
#[derive(Clone, Copy)]
pub struct Backend(pub(crate) Token);

/// Proof that the CPU supports an instruction set. A kernel needs a token to use those
/// instructions.
#[derive(Clone, Copy)]
pub(crate) enum Token {
    Portable,
    #[cfg(all(vectors, target_arch = "x86_64"))]
    Avx2(fearless_simd::x86::Avx2),
    #[cfg(all(vectors, target_arch = "x86_64"))]
    Avx512(fearless_simd::x86::Avx512),
    #[cfg(all(vectors, target_arch = "aarch64"))]
    Neon(fearless_simd::aarch64::Neon),
    #[cfg(all(vectors, target_arch = "wasm32"))]
    Simd128(fearless_simd::wasm32::WasmSimd128),
}

impl Backend {
    /// The back end without SIMD, which runs everywhere.
    pub const PORTABLE: Self = Self(Token::Portable);

    /// The name of every back end, whether or not this CPU has it.
    pub const NAMES: [&'static str; 5] = ["portable", "avx2", "avx512", "neon", "simd128"];

    /// The fastest back end of this CPU.
    #[inline]
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self::PORTABLE)
    }

    /// The back ends of this CPU, from the slowest to the fastest.
    #[inline]
    pub fn available() -> impl Iterator<Item = Self> {
        core::iter::once(Token::Portable).chain(probe().into_iter().flatten()).map(Self)
    }

    /// The back end with one of the [`NAMES`](Self::NAMES), if this CPU has it.
    pub fn named(name: &str) -> Result<Self, Error> {
        let missing = Error::new(ErrorKind::Unsupported, "this CPU lacks that back end", []);
        Self::available().find(|backend| backend.name() == name).ok_or(missing)
    }

    /// One of the [`NAMES`](Self::NAMES).
    pub const fn name(self) -> &'static str {
        match self.0 {
            Token::Portable => "portable",
            #[cfg(all(vectors, target_arch = "x86_64"))]
            Token::Avx2(_) => "avx2",
            #[cfg(all(vectors, target_arch = "x86_64"))]
            Token::Avx512(_) => "avx512",
            #[cfg(all(vectors, target_arch = "aarch64"))]
            Token::Neon(_) => "neon",
            #[cfg(all(vectors, target_arch = "wasm32"))]
            Token::Simd128(_) => "simd128",
        }
    }
}

impl Default for Backend {
    fn default() -> Self {
        Self::best()
    }
}

impl PartialEq for Backend {
    fn eq(&self, other: &Self) -> bool {
        core::mem::discriminant(&self.0) == core::mem::discriminant(&other.0)
    }
}

impl Eq for Backend {}

impl fmt::Debug for Backend {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Detects CPU features. The two lists match the requirements of each token's `assume_supported`.
#[cfg(all(vectors, target_arch = "x86_64"))]
#[inline]
fn probe() -> [Option<Token>; 2] {
    use fearless_simd::x86::{Avx2, Avx512};
    cpufeatures::new! {
        haswell, "avx2", "bmi1", "bmi2", "cmpxchg16b", "f16c", "fma", "fxsr", "lzcnt", "movbe",
        "popcnt", "xsave"
    }
    cpufeatures::new! {
        ice_lake, "adx", "aes", "avx512bitalg", "avx512bw", "avx512cd", "avx512dq", "avx512f",
        "avx512ifma", "avx512vbmi", "avx512vbmi2", "avx512vl", "avx512vnni", "avx512vpopcntdq",
        "gfni", "pclmulqdq", "rdrand", "rdseed", "sha", "vaes", "vpclmulqdq", "xsavec", "xsaveopt",
        "xsaves"
    }
    let avx2 = haswell::get();
    [
        // SAFETY: the CPU has every feature that the token stands for.
        avx2.then(|| Token::Avx2(unsafe { Avx2::assume_supported() })),
        // SAFETY: likewise; this token stands for both lists.
        (avx2 && ice_lake::get()).then(|| Token::Avx512(unsafe { Avx512::assume_supported() })),
    ]
}

#[cfg(all(vectors, target_arch = "aarch64"))]
fn probe() -> [Option<Token>; 1] {
    [fearless_simd::Level::baseline().as_neon().map(Token::Neon)]
}

#[cfg(all(vectors, target_arch = "wasm32"))]
fn probe() -> [Option<Token>; 1] {
    [fearless_simd::Level::baseline().as_wasm_simd128().map(Token::Simd128)]
}

#[cfg(not(vectors))]
fn probe() -> [Option<Token>; 0] {
    []
}

/// Compiles `$kernel` once for each instruction set of the target, with `$simd` as its token, and
/// runs the one for `$backend`.
///
/// Every function that the kernel calls must be `#[inline(always)]`, or it is compiled without the
/// instruction set.
#[cfg(vectors)]
macro_rules! vectorize {
    ($backend:expr, $simd:ident => $kernel:expr, portable => $portable:expr $(,)?) => {
        match $backend.0 {
            $crate::backend::Token::Portable => $portable,
            #[cfg(all(vectors, target_arch = "x86_64"))]
            $crate::backend::Token::Avx2($simd) => vectorize!($simd, $kernel),
            #[cfg(all(vectors, target_arch = "x86_64"))]
            $crate::backend::Token::Avx512($simd) => vectorize!($simd, $kernel),
            #[cfg(all(vectors, target_arch = "aarch64"))]
            $crate::backend::Token::Neon($simd) => vectorize!($simd, $kernel),
            #[cfg(all(vectors, target_arch = "wasm32"))]
            $crate::backend::Token::Simd128($simd) => vectorize!($simd, $kernel),
        }
    };
    ($simd:ident, $kernel:expr) => {
        fearless_simd::Simd::vectorize(
            $simd,
            #[inline(always)]
            || $kernel,
        )
    };
}
#[cfg(vectors)]
pub(crate) use vectorize;
