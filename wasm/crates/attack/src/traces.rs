//! All that the attack knows of the device. Only the samples that it will use are kept.

use crate::AttackError;
use crate::column::COLUMNS;
use std::collections::BTreeMap;

/// The counter and the nonce: words 12 to 15 of the state, little-endian.
pub const PUBLIC_BYTES: usize = 4 * COLUMNS;

pub(crate) struct Traces {
    sample_count: usize,
    samples: BTreeMap<usize, Vec<i16>>,
    public: [Vec<u32>; COLUMNS],
}

impl Traces {
    pub fn new(kept: &[usize], sample_count: usize) -> Result<Self, AttackError> {
        if let Some(&sample) = kept.iter().max().filter(|&&sample| sample >= sample_count) {
            return Err(AttackError::NoSuchSample { sample, sample_count });
        }
        let samples = kept.iter().map(|&sample| (sample, Vec::new())).collect();
        Ok(Self { sample_count, samples, public: Default::default() })
    }

    /// Samples 0, 1, … and the public words of one column alone.
    pub fn of_column(
        samples: impl Iterator<Item = Vec<i16>>,
        column: usize,
        words: &[u32],
    ) -> Self {
        let samples: BTreeMap<_, _> = samples.enumerate().collect();
        let public =
            std::array::from_fn(|at| if at == column { words.to_vec() } else { Vec::new() });
        Self { sample_count: samples.len(), samples, public }
    }

    pub fn add(&mut self, samples: &[i16], public: &[u8]) -> Result<(), AttackError> {
        let sample_count = self.sample_count;
        let (rows, spare) = public.as_chunks::<PUBLIC_BYTES>();
        if !spare.is_empty() || rows.len().checked_mul(sample_count) != Some(samples.len()) {
            let (samples, bytes) = (samples.len(), public.len());
            return Err(AttackError::Unmatched { samples, bytes, sample_count });
        }
        for (&sample, values) in &mut self.samples {
            values.extend(samples.chunks_exact(sample_count).map(|trace| trace[sample]));
        }
        for (column, words) in self.public.iter_mut().enumerate() {
            words.extend(rows.iter().map(|row| u32::from_le_bytes(row.as_chunks().0[column])));
        }
        Ok(())
    }

    /// One of the kept samples, in every trace.
    pub fn sample(&self, sample: usize) -> &[i16] {
        &self.samples[&sample]
    }

    /// A column's `d`, in every trace.
    pub fn public(&self, column: usize) -> &[u32] {
        &self.public[column]
    }
}
