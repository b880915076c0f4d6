//! Samples and predictions as vectors over the traces.

use crate::leaks::CHUNK;

pub(super) fn dot(left: &[f32], right: &[f32]) -> f64 {
    let parts = left.chunks(64 * CHUNK).zip(right.chunks(64 * CHUNK)).map(|(left, right)| {
        let mut sums = [0.0; CHUNK];
        for (left, right) in left.as_chunks::<CHUNK>().0.iter().zip(right.as_chunks::<CHUNK>().0) {
            (0..CHUNK).for_each(|at| sums[at] += left[at] * right[at]);
        }
        f64::from(sums.iter().sum::<f32>())
    });
    parts.sum()
}

pub(super) fn add_scaled(sum: &mut [f32], more: &[f32], factor: f64) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += factor as f32 * more);
}

/// The values less their mean, and that mean.
pub(super) fn centred(counts: &[u8]) -> (Vec<f32>, f32) {
    let total: u32 = counts.iter().map(|&count| u32::from(count)).sum();
    let mean = (f64::from(total) / counts.len() as f64) as f32;
    (counts.iter().map(|&count| f32::from(count) - mean).collect(), mean)
}

/// Subtracts the least-squares fit of `regressor`.
pub(super) fn remove(values: &mut [f32], regressor: &[f32]) {
    let spread = dot(regressor, regressor);
    if spread > 0.0 {
        add_scaled(values, regressor, -dot(values, regressor) / spread);
    }
}

/// One bit of each word, centred.
pub(super) fn bit_of(words: &[u32], bit: u32) -> Vec<f32> {
    centred(&words.iter().map(|word| (word >> bit & 1) as u8).collect::<Vec<_>>()).0
}

/// The samples that may leak one column, with a mean of 0. The traces fill whole chunks.
pub(super) struct Signals<'a> {
    pub a: u32,
    pub public: &'a [u32],
    pub samples: Vec<Vec<f32>>,
}
