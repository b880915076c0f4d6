//! Random numbers by position, so that a trace is the same in every worker and in every window.

use chacha_simulation::split_mix;

#[derive(Clone, Copy)]
pub(crate) struct Stream(u64);

impl Stream {
    pub fn new(seed: u64) -> Self {
        Self(seed).branch(0)
    }

    #[inline(always)]
    pub fn at(self, position: u64) -> u64 {
        split_mix(self.0, position)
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
    ProbeNoise,
    Trigger,
    Wander,
    Drift,
}

impl Purpose {
    pub fn stream(self, seed: u64) -> Stream {
        Stream::new(seed).branch(self as u64)
    }
}
