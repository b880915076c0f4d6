//! What a probe would give: several samples a cycle, made from each cycle's count.
//!
//! Each clock edge draws its count, and the clock's own pulse, in an instant. Two equal low-pass
//! stages spread that charge out. A sample is the mean current over its own interval, in transitions
//! a cycle, so the samples of a steady circuit average its count plus the clock's pulse. The drift
//! and the noise are added to it, and the converter rounds the sum to a code.

use crate::RecordingError;
use crate::noise::{Gaussian, MOST_DEVIATIONS};
use crate::random::{Purpose, Stream};
use serde::{Deserialize, Serialize};
use std::f64::consts::{E, SQRT_2, TAU};

/// A narrower probe would spread each pulse over hundreds of cycles.
const LEAST_BANDWIDTH: f64 = 0.01;
/// With more, a cycle could last less than half of its period.
const MOST_WANDER: f64 = 0.1;
/// The level drifts to a new value in this many traces.
const DRIFT_TRACES: u64 = 200;
/// After this many time constants, less than 10⁻¹¹ of a pulse remains.
const SETTLING: f64 = 30.0;
/// Later traces may switch more than those from which the range is set.
const HEADROOM: f64 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Probe {
    pub samples_per_cycle: u8,
    /// The frequency that loses 3 dB, as a multiple of the clock's.
    pub bandwidth: f64,
    /// What the clock tree draws at every edge, in transitions.
    pub clock_pulse: f64,
    /// The most whole samples by which a trace's trigger is early or late.
    pub jitter: u16,
    /// The standard deviation of each cycle's length, as a fraction of the period.
    pub wander: f64,
    /// The most by which a trace's level is off, in transitions.
    pub drift: f64,
    /// Of the converter.
    pub bits: u8,
}

/// How to read a probe's samples.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Sampling {
    pub samples_per_cycle: u8,
    /// A cycle's pulse outweighs its neighbours' from this many samples after its edge.
    pub lag: i32,
    /// How many cycles the jitter and the wander may have moved a pulse from the samples of its own.
    pub stray_cycles: u32,
    pub bits: u8,
    /// A code stands for `offset + gain * code` transitions a cycle.
    pub gain: f64,
    pub offset: f64,
    /// Whether some counts of the first batch were clipped before they reached the probe.
    pub counts_clip: bool,
}

impl Probe {
    fn check(&self) -> Result<(), RecordingError> {
        let is_amount = |value: f64| value >= 0.0 && value.is_finite();
        let needs = [
            (self.samples_per_cycle > 0, "at least one sample a cycle"),
            (
                self.bandwidth >= LEAST_BANDWIDTH && self.bandwidth.is_finite(),
                "a bandwidth of at least a hundredth of the clock's frequency",
            ),
            (is_amount(self.clock_pulse), "a clock pulse of 0 or more"),
            ((0.0..=MOST_WANDER).contains(&self.wander), "a wander of 0 to 10%"),
            (is_amount(self.drift), "a drift of 0 or more"),
            ((1..=16).contains(&self.bits), "1 to 16 bits"),
        ];
        needs
            .iter()
            .find(|(is_met, _)| !is_met)
            .map_or(Ok(()), |(_, need)| Err(RecordingError::Probe(need)))
    }

    fn period(&self) -> f64 {
        self.samples_per_cycle.into()
    }

    /// Each stage's pole, in radians a sample. |H|² = (1 + (ω / pole)²)⁻² is ½ at the bandwidth.
    fn pole(&self) -> f64 {
        TAU * self.bandwidth / self.period() / (SQRT_2 - 1.0).sqrt()
    }

    /// The share of a pulse that falls in the sample so many after its edge.
    fn share(&self, sample: i32) -> f64 {
        let remaining = |time: i32| {
            let age = self.pole() * f64::from(time);
            (1.0 + age) * (-age).exp()
        };
        remaining(sample) - remaining(sample + 1)
    }

    /// The range is set as an operator would, so that the highest pulse fits with room to spare.
    fn sampling(&self, noise: f64, cycle_count: usize, highest_count: i16) -> Sampling {
        let (period, cycle) = (self.period(), i32::from(self.samples_per_cycle));
        // One pulse peaks at pole / e, and the tails of all those before it add less than its mean.
        let crest = period * (self.pole() / E).min(1.0) + 1.0;
        let margin = MOST_DEVIATIONS * noise + self.drift;
        let highest = HEADROOM * (f64::from(highest_count) + self.clock_pulse).max(1.0) * crest;
        let half = f64::from(1u32 << (self.bits - 1));
        // The codes at either end stay free, so that they mean clipping.
        let gain = (highest + 2.0 * margin) / (2.0 * half - 3.0).max(1.0);

        let outweighs = |&sample: &i32| self.share(sample) >= self.share(sample + cycle);
        let steady = (0..).find(outweighs).unwrap_or(0);
        // Pulses that come early take samples from the cycle before, up to halfway between the peaks.
        let wandered = 2.0 * self.wander * period * (cycle_count as f64).sqrt();
        let reach = f64::from(self.jitter) + wandered;
        let halfway = (1.0 / self.pole() - period / 2.0).round() as i32;
        Sampling {
            samples_per_cycle: self.samples_per_cycle,
            lag: (steady - reach.round() as i32).max(halfway.min(steady)),
            stray_cycles: (reach / period).round() as u32,
            bits: self.bits,
            gain,
            offset: (half - 1.0) * gain - margin,
            counts_clip: highest_count == i16::MAX,
        }
    }
}

/// The charge that each of the two stages still holds.
#[derive(Default)]
struct Filter(f64, f64);

pub(crate) struct Sampler {
    probe: Probe,
    pub sampling: Sampling,
    noise: f64,
    gaussian: Gaussian,
    seed: u64,
}

impl Sampler {
    /// `first_counts` are those of the first batch, from which the converter's range is set.
    pub fn new(
        probe: Probe,
        noise: f64,
        seed: u64,
        cycle_count: usize,
        first_counts: &[i16],
    ) -> Result<Self, RecordingError> {
        probe.check()?;
        let highest = first_counts.iter().copied().max().unwrap_or(0);
        let sampling = probe.sampling(noise, cycle_count, highest);
        Ok(Self { probe, sampling, noise, gaussian: Gaussian::new(), seed })
    }

    /// When each edge comes, in samples, and what it draws. The clock also runs before and after
    /// the counted cycles, from `earliest` on, and starts to wander at the trigger.
    fn edges(&self, trace: u64, counts: &[i16], earliest: f64) -> impl Iterator<Item = (f64, f64)> {
        let Probe { clock_pulse, jitter, wander, .. } = self.probe;
        let period = self.probe.period();
        let choice = Purpose::Trigger.stream(self.seed).at(trace) % (2 * u64::from(jitter) + 1);
        let delay = choice as f64 - f64::from(jitter);
        let before = ((delay - earliest) / period).max(0.0) as u32;
        let idle = (1..=before).rev().map(move |ago| (delay - f64::from(ago) * period, 0));
        let lengths = self.gaussian.values(Purpose::Wander.stream(self.seed).branch(trace), 0);
        let times = lengths.scan(delay, move |next, deviation| {
            Some(std::mem::replace(next, *next + period * (1.0 + wander * deviation)))
        });
        idle.chain(times.zip(counts.iter().copied().chain(std::iter::repeat(0))))
            .filter(move |&(time, _)| time >= earliest)
            .map(move |(time, count)| (time, f64::from(count) + clock_pulse))
    }

    /// It moves smoothly from one random level to the next.
    fn level(&self, trace: u64) -> f64 {
        let levels = Purpose::Drift.stream(self.seed);
        let [from, to] = [0, 1].map(|step| signed_fraction(levels, trace / DRIFT_TRACES + step));
        let part = (trace % DRIFT_TRACES) as f64 / DRIFT_TRACES as f64;
        self.probe.drift * (from + (to - from) * part * part * (3.0 - 2.0 * part))
    }

    /// Fills `codes` with a trace's samples from `first_sample` on.
    pub fn sample(&self, trace: u64, counts: &[i16], first_sample: usize, codes: &mut [i16]) {
        let (period, pole) = (self.probe.period(), self.probe.pole());
        let decay = (-pole).exp();
        let mut now = first_sample as f64 - (SETTLING / pole).ceil();
        let settling = (first_sample as f64 - now) as usize;
        let mut edges = self.edges(trace, counts, now);
        let mut next_edge = || edges.next().unwrap_or((f64::INFINITY, 0.0));
        let (mut edge, mut held) = (next_edge(), Filter::default());
        // The charge that leaves the filter in the next sample.
        let mut step = || {
            let mut charge = held.0 + held.1;
            held = Filter(decay * held.0, decay * (held.1 + pole * held.0));
            now += 1.0;
            while edge.0 < now {
                let age = pole * (now - edge.0);
                let kept = edge.1 * (-age).exp();
                held = Filter(held.0 + kept, held.1 + age * kept);
                charge += edge.1;
                edge = next_edge();
            }
            charge - held.0 - held.1
        };
        (0..settling).for_each(|_| _ = step());

        let Sampling { gain, offset, bits, .. } = self.sampling;
        let [scale, level, noise] =
            [period, self.level(trace) - offset, self.noise].map(|value| value / gain);
        let half = 1 << (bits - 1);
        let stream = Purpose::ProbeNoise.stream(self.seed).branch(trace);
        for (code, deviation) in codes.iter_mut().zip(self.gaussian.values(stream, first_sample)) {
            let value = scale * step() + level + noise * deviation;
            *code = (value.round_ties_even() as i32).clamp(-half, half - 1) as i16;
        }
    }
}

/// Uniform from −1 to 1.
fn signed_fraction(stream: Stream, position: u64) -> f64 {
    stream.at(position) as i64 as f64 / -(i64::MIN as f64)
}

#[cfg(test)]
mod tests;
