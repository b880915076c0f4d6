//! Pearson's correlation between predicted toggles and measured samples.

use std::iter::Sum;

/// Sums of products of deviations from the mean. Adding two pools their samples, each centred on
/// its own mean.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scatter {
    pub predicted: f64,
    pub measured: f64,
    pub joint: f64,
}

impl Scatter {
    pub fn of(predicted: &[f64], measured: &[f64]) -> Self {
        Self {
            predicted: centred_products(predicted, predicted),
            measured: centred_products(measured, measured),
            joint: centred_products(predicted, measured),
        }
    }

    /// 0 if either side never varies.
    pub fn correlation(self) -> f64 {
        let spread = (self.predicted * self.measured).sqrt();
        if spread > 0.0 { self.joint / spread } else { 0.0 }
    }

    /// The least-squares gain from predicted to measured.
    pub fn slope(self) -> f64 {
        if self.predicted > 0.0 { self.joint / self.predicted } else { 0.0 }
    }
}

impl Sum for Scatter {
    fn sum<I: Iterator<Item = Self>>(scatters: I) -> Self {
        scatters.fold(Self::default(), |left, right| Self {
            predicted: left.predicted + right.predicted,
            measured: left.measured + right.measured,
            joint: left.joint + right.joint,
        })
    }
}

pub(crate) fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

pub(crate) fn centred_products(left: &[f64], right: &[f64]) -> f64 {
    let (left_mean, right_mean) = (mean(left), mean(right));
    left.iter().zip(right).map(|(left, right)| (left - left_mean) * (right - right_mean)).sum()
}

pub(crate) fn as_floats(samples: &[i16]) -> Vec<f64> {
    samples.iter().copied().map(f64::from).collect()
}
