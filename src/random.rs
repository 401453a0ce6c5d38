//! The random source behind every seed.

/// The SplitMix64 generator. A seed produces the same numbers on every target and in every release.
///
/// ```
/// let mut random = tryback::Random::new(7);
/// assert!(random.below(6) < 6);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Random(u64);

impl Random {
    /// Creates a generator from a seed.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The next 64 bits.
    pub const fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        mix(self.0)
    }

    /// A number from 0 to `limit - 1`, or 0 if `limit` is 0.
    pub const fn below(&mut self, limit: u32) -> u32 {
        scale((self.bits() >> 32) as u32, limit)
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, mut items: &mut [T]) {
        while let Some((last, rest)) = items.split_last_mut() {
            // An index of `rest.len()` is out of range, and means that the last item stays in
            // place.
            if let Some(other) = rest.get_mut(self.below(rest.len() as u32 + 1) as usize) {
                core::mem::swap(last, other);
            }
            items = rest;
        }
    }
}

/// The SplitMix64 finaliser: a bijective hash of `x`.
pub(crate) const fn mix(mut x: u64) -> u64 {
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

/// Maps random bits evenly onto `0..limit`, with no division.
pub(crate) const fn scale(bits: u32, limit: u32) -> u32 {
    ((bits as u64 * limit as u64) >> 32) as u32
}
