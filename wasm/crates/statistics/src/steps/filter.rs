//! Butterworth and notch filters. Each runs forward and then backward, so that no leak is moved in time.
//! They are those of SciPy's `butter(4, …)`, `iirnotch` and `sosfiltfilt`.

use rustfft::num_complex::Complex64;
use std::f64::consts::PI;

const ORDER: usize = 4;

/// (b₀ + b₁z⁻¹ + b₂z⁻²) / (1 + a₁z⁻¹ + a₂z⁻²).
#[derive(Clone, Copy)]
struct Section {
    b: [f64; 3],
    a: [f64; 2],
}

impl Section {
    /// From an analogue pole and its conjugate, by the bilinear transform, with a gain of 1 at `passed`.
    fn new(pole: Complex64, zeros: [f64; 3], passed: f64) -> Self {
        let pole = (1.0 + pole) / (1.0 - pole);
        let section = Self { b: zeros, a: [-2.0 * pole.re, pole.norm_sqr()] };
        let gain = section.response(passed).norm();
        Self { b: zeros.map(|zero| zero / gain), ..section }
    }

    fn response(&self, frequency: f64) -> Complex64 {
        let delay = Complex64::cis(-2.0 * PI * frequency);
        let Self { b, a } = *self;
        (b[0] + delay * (b[1] + delay * b[2])) / (1.0 + delay * (a[0] + delay * a[1]))
    }
}

pub struct Filter(Vec<Section>);

fn is_frequency(frequency: f64) -> bool {
    frequency > 0.0 && frequency < 0.5
}

/// The analogue frequency that the bilinear transform takes to this one.
fn warped(frequency: f64) -> Option<f64> {
    is_frequency(frequency).then(|| (PI * frequency).tan())
}

/// One of each conjugate pair of the analogue prototype's poles.
fn poles() -> impl Iterator<Item = Complex64> {
    let angle = |index: usize| PI * (2 * index + 1 + ORDER) as f64 / (2 * ORDER) as f64;
    (0..ORDER / 2).map(move |index| Complex64::cis(angle(index)))
}

impl Filter {
    pub fn lowpass(cutoff: f64) -> Option<Self> {
        let cutoff = warped(cutoff)?;
        Some(Self(poles().map(|pole| Section::new(cutoff * pole, [1.0, 2.0, 1.0], 0.0)).collect()))
    }

    pub fn highpass(cutoff: f64) -> Option<Self> {
        let cutoff = warped(cutoff)?;
        Some(Self(poles().map(|pole| Section::new(cutoff / pole, [1.0, -2.0, 1.0], 0.5)).collect()))
    }

    pub fn bandpass(low: f64, high: f64) -> Option<Self> {
        Self::band(low, high, |centre| ([1.0, 0.0, -1.0], centre))
    }

    pub fn bandstop(low: f64, high: f64) -> Option<Self> {
        Self::band(low, high, |centre| ([1.0, -2.0 * (2.0 * PI * centre).cos(), 1.0], 0.0))
    }

    /// Both kinds have the same poles. From the band's centre, `kind` gives each section's zeros, and a
    /// frequency that it passes.
    fn band(low: f64, high: f64, kind: impl Fn(f64) -> ([f64; 3], f64)) -> Option<Self> {
        let (low, high) = (warped(low)?, warped(high)?);
        let (zeros, passed) = kind((low * high).sqrt().atan() / PI);
        let sections = poles().flat_map(|pole| {
            let middle = pole * (high - low) / 2.0;
            let apart = (middle * middle - low * high).sqrt();
            [middle + apart, middle - apart].map(|pole| Section::new(pole, zeros, passed))
        });
        (low < high).then(|| Self(sections.collect()))
    }

    /// One pass halves the power at the ends of a band of this `width`.
    pub fn notch(centre: f64, width: f64) -> Option<Self> {
        let gain = (1.0 + warped(width)?).recip();
        let turn = -2.0 * gain * (2.0 * PI * centre).cos();
        let section = Section { b: [gain, turn, gain], a: [turn, 2.0 * gain - 1.0] };
        is_frequency(centre).then(|| Self(vec![section]))
    }

    /// `padded` is room to work in. Each end is first extended by its own reflection through the last
    /// value, which keeps the level and the slope.
    pub fn apply(&self, values: &mut [f64], padded: &mut Vec<f64>) {
        let last = values.len() - 1;
        let margin = last.min(3 * (2 * self.0.len() + 1));
        padded.clear();
        padded.extend((1..=margin).rev().map(|index| 2.0 * values[0] - values[index]));
        padded.extend_from_slice(values);
        padded.extend((1..=margin).map(|index| 2.0 * values[last] - values[last - index]));
        for _ in 0..2 {
            // Two sections in one loop keep the processor busy while each waits for its last output.
            let (pairs, rest) = self.0.as_chunks::<2>();
            let mut level = padded[0];
            pairs.iter().for_each(|pair| run(pair, &mut level, padded));
            rest.iter().for_each(|&section| run(&[section], &mut level, padded));
            padded.reverse();
        }
        values.copy_from_slice(&padded[margin..=margin + last]);
    }
}

/// Starts as if the input had always been at `level`, and leaves there the output that this gives.
fn run<const COUNT: usize>(sections: &[Section; COUNT], level: &mut f64, values: &mut [f64]) {
    let mut states = sections.map(|section @ Section { b, a }| {
        let input = *level;
        *level *= section.response(0.0).re;
        [*level - b[0] * input, b[2] * input - a[1] * *level]
    });
    for value in values {
        for (Section { b, a }, state) in sections.iter().zip(&mut states) {
            let (input, output) = (*value, b[0] * *value + state[0]);
            *state = [b[1] * input + state[1] - a[0] * output, b[2] * input - a[1] * output];
            *value = output;
        }
    }
}
