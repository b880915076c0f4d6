//! Which pairs are tested, and the order in which they are kept: by first sample, then by second.

use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub struct Band {
    samples: usize,
    max_lag: usize,
}

impl Band {
    pub fn new(samples: usize, max_lag: usize) -> Self {
        Self { samples, max_lag: max_lag.min(samples.saturating_sub(1)) }
    }

    pub fn samples(self) -> usize {
        self.samples
    }

    pub fn max_lag(self) -> usize {
        self.max_lag
    }

    pub fn count(self) -> usize {
        self.start_of(self.samples)
    }

    pub fn seconds(self, first: usize) -> Range<usize> {
        first + 1..self.samples.min(first + self.max_lag + 1)
    }

    /// How many pairs come before those of `first`. The last samples have fewer each than `max_lag`.
    pub fn start_of(self, first: usize) -> usize {
        let short = first.saturating_sub(self.samples - self.max_lag);
        first * self.max_lag - short * (short + 1) / 2
    }

    /// The pairs from this place on.
    pub fn pairs_from(self, place: usize) -> impl Iterator<Item = (usize, usize)> {
        let mut first = place / self.max_lag.max(1);
        while first + 1 < self.samples && self.start_of(first + 1) <= place {
            first += 1;
        }
        (first..self.samples)
            .flat_map(move |first| self.seconds(first).map(move |second| (first, second)))
            .skip(place - self.start_of(first))
    }
}
