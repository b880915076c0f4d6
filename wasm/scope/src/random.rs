//! Random numbers by position, so that a trace is the same whoever makes it and however it is cropped.

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// The output of a SplitMix64 generator (Steele, Lea and Flood), which can be read in any order.
#[derive(Clone, Copy)]
pub(crate) struct Stream(u64);

impl Stream {
    pub fn new(seed: u64) -> Self {
        Self(seed).branch(0)
    }

    #[inline(always)]
    pub fn at(self, position: u64) -> u64 {
        let word = self.0.wrapping_add(position.wrapping_add(1).wrapping_mul(GOLDEN_GAMMA));
        let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        word ^ (word >> 31)
    }

    #[inline(always)]
    pub fn branch(self, position: u64) -> Self {
        Self(self.at(position))
    }
}

/// The branches of a seed's stream. Each then branches by trace.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Classes,
    Inputs,
    Noise,
    PartNoise,
}

impl Purpose {
    pub fn stream(self, seed: u64) -> Stream {
        Stream::new(seed).branch(self as u64)
    }
}
