//! The mean spectrum of some traces, by Welch's method.

use super::remove_mean;
use rustfft::algorithm::Radix4;
use rustfft::num_complex::Complex64;
use rustfft::{Fft, FftDirection};
use std::f64::consts::TAU;

const LONGEST_SEGMENT: usize = 4096;

/// The one-sided power density, at evenly spaced frequencies from 0 to half a cycle a sample. Segments
/// are a power of two long, overlap by half, lose their mean, and are tapered by a Hann window.
pub fn mean_spectrum(traces: &[&[f64]]) -> Vec<f64> {
    let Some(power) = traces.first().and_then(|trace| trace.len().checked_ilog2()) else {
        return Vec::new();
    };
    let length = LONGEST_SEGMENT.min(1 << power);
    let taper: Vec<_> =
        (0..length).map(|index| 0.5 - 0.5 * (TAU * index as f64 / length as f64).cos()).collect();
    let transform = Radix4::new(length, FftDirection::Forward);
    let mut powers = vec![0.0; length / 2 + 1];
    let mut count = 0.0;
    let segments =
        traces.iter().flat_map(|trace| trace.windows(length).step_by(length.div_ceil(2)));
    for segment in segments.filter(|segment| segment.iter().all(|value| value.is_finite())) {
        let mut segment = segment.to_vec();
        remove_mean(&mut segment);
        let mut lines: Vec<_> = segment
            .iter()
            .zip(&taper)
            .map(|(value, taper)| Complex64::from(value * taper))
            .collect();
        transform.process(&mut lines);
        powers.iter_mut().zip(lines).for_each(|(power, line)| *power += line.norm_sqr());
        count += 1.0;
    }
    let energy: f64 = taper.iter().map(|taper| taper * taper).sum();
    let sides = |line: usize| if line == 0 || 2 * line == length { 1.0 } else { 2.0 };
    (0..powers.len()).map(|line| sides(line) * powers[line] / (count * energy)).collect()
}
