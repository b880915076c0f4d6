//! Gaussian noise, drawn from a table of equally likely values.

use crate::random::Stream;
use statrs::distribution::{ContinuousCDF, Normal};

const LEVELS: usize = 1 << 16;

/// Samples whose noise comes from one random word.
pub(crate) const DRAW: usize = 4;

/// No value of the table is this many standard deviations from 0.
pub(crate) const MOST_DEVIATIONS: f64 = 4.33;

fn quantiles() -> impl Iterator<Item = f64> {
    let normal = Normal::standard();
    (0..LEVELS).map(move |level| normal.inverse_cdf((level as f64 + 0.5) / LEVELS as f64))
}

/// Values of standard deviation 1.
pub(crate) struct Gaussian(Box<[f32; LEVELS]>);

impl Gaussian {
    pub fn new() -> Self {
        let mut table = Box::new([0.0; LEVELS]);
        table.iter_mut().zip(quantiles()).for_each(|(value, quantile)| *value = quantile as f32);
        Self(table)
    }

    /// Those of a stream, from position `first` on.
    pub fn values(&self, stream: Stream, first: usize) -> impl Iterator<Item = f64> {
        let mut word = stream.at((first / DRAW) as u64);
        (first..).map(move |position| {
            if position % DRAW == 0 {
                word = stream.at((position / DRAW) as u64);
            }
            self.0[usize::from((word >> (16 * (position % DRAW))) as u16)].into()
        })
    }
}

/// In whole transitions, which is the resolution of a cycle's count.
pub(crate) struct Noise {
    quantiles: Box<[i16; LEVELS]>,
    stream: Stream,
}

impl Noise {
    pub fn new(deviation: f64, stream: Stream) -> Self {
        let mut table = Box::new([0; LEVELS]);
        for (value, quantile) in table.iter_mut().zip(quantiles()) {
            *value = (deviation * quantile).round() as i16;
        }
        Self { quantiles: table, stream }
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
