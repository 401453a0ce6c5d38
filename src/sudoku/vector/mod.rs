//! The 9×9 kernels for vector units.
//!
//! A cell is a 16-bit set of candidates. `rules` narrows cells and never looks across lanes, so
//! that two kernels can share it: `kernel` gives a lane to each box of one puzzle, and `lanes` gives
//! one to each of many search nodes. WebAssembly has only the second.

/// `array::from_fn`, unrolled. A closure that is not inlined loses the caller's instruction set.
macro_rules! three {
    (|$i:ident| $body:expr) => {
        three!($i, $body, 0_usize, 1_usize, 2_usize)
    };
    ($i:ident, $body:expr, $($value:literal),*) => {
        [$({ let $i = $value; $body }),*]
    };
}

macro_rules! nine {
    (|$i:ident, $j:ident| $body:expr) => {
        three!(|$i| three!(|$j| $body))
    };
}

mod aligned;
#[cfg(not(target_family = "wasm"))]
mod boxes;
#[cfg(not(target_family = "wasm"))]
mod frames;
#[cfg(not(target_family = "wasm"))]
mod kernel;
mod lanes;
mod nodes;
mod rules;
#[cfg(not(target_family = "wasm"))]
mod single;

pub(super) use lanes::Lanes;
#[cfg(not(target_family = "wasm"))]
pub(crate) use {kernel::LentKernel, single::Single};
