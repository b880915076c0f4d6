//! Gaussian noise in whole transitions, which is the oscilloscope's resolution.

use crate::random::Stream;
use statrs::distribution::{ContinuousCDF, Normal};

const LEVELS: usize = 1 << 16;

/// Samples whose noise comes from one random word.
pub(crate) const DRAW: usize = 4;

pub(crate) struct Noise {
    /// Equally likely values. The largest is 4.3 standard deviations.
    quantiles: Box<[i16; LEVELS]>,
    stream: Stream,
}

impl Noise {
    pub fn new(deviation: f64, stream: Stream) -> Self {
        let normal = Normal::standard();
        let mut quantiles = Box::new([0; LEVELS]);
        for (level, value) in quantiles.iter_mut().enumerate() {
            let quantile = normal.inverse_cdf((level as f64 + 0.5) / LEVELS as f64);
            *value = (deviation * quantile).round() as i16;
        }
        Self { quantiles, stream }
    }

    /// `samples` lie at `position` and onward in `trace`. Positions are whole cycles, not columns,
    /// so that a shorter window crops the noise too.
    pub fn add(&self, trace: u64, position: u64, samples: &mut [i16]) {
        let stream = self.stream.branch(trace);
        let add = |draw: u64, skipped: usize, samples: &mut [i16]| {
            let word = stream.at(draw) >> (16 * skipped);
            for (index, sample) in samples.iter_mut().enumerate() {
                let level = usize::from((word >> (16 * index)) as u16);
                *sample = sample.saturating_add(self.quantiles[level]);
            }
        };
        let (first, skipped) = (position / DRAW as u64, (position % DRAW as u64) as usize);
        let (head, rest) = samples.split_at_mut(samples.len().min(DRAW - skipped));
        add(first, skipped, head);
        let (whole, tail) = rest.as_chunks_mut::<DRAW>();
        whole.iter_mut().zip(first + 1..).for_each(|(samples, draw)| add(draw, 0, samples));
        add(first + 1 + whole.len() as u64, 0, tail);
    }
}
