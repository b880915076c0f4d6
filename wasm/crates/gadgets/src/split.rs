//! The encoder and decoder of the thesis's Eqs. 10 and 16, on up to 32 bits at once.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Split {
    /// All but share 0 are random.
    pub shares: Vec<u32>,
    /// Their XOR.
    pub recombined: u32,
}

/// Splits the low `bits` bits of `value`, with masks drawn from `seed`.
pub fn split(value: u32, bits: u32, share_count: usize, seed: u32) -> Split {
    let used = u32::MAX.checked_shr(32u32.saturating_sub(bits)).unwrap_or(0);
    let mut generator = fastrand::Rng::with_seed(seed.into());
    let mut shares: Vec<u32> = (1..share_count).map(|_| generator.u32(..) & used).collect();
    shares.insert(0, shares.iter().fold(value & used, |sum, mask| sum ^ mask));
    Split { recombined: shares.iter().fold(0, |sum, share| sum ^ share), shares }
}
