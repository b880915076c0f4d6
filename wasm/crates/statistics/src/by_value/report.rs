//! From the groups' sums to each variable's curve, and to what its verdict needs.

use super::kernel::{Lanes, TILE};
use super::tails::{Tails, chi_squared_p, level_for, snr_p};
use super::verdict::{self, Evidence};
use super::{Tile, ValueSums, shifted};
use crate::Outcome;
use crate::score::{degrees_at_equal_variance, student_to_normal};
use crate::significance::{THRESHOLD, normal_p, p_value, score_for};
use crate::verdict::DETECTION_CHANCE;
use serde::Serialize;
use std::array::from_fn;

/// A variance that is below this share of the one that it is part of is rounding error.
const ROUNDING: f64 = 1e-12;
/// Values are taken to follow the order of the traces if chance would so rarely make them.
const ORDER_CHANCE: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ValuePeak {
    pub sample: usize,
    /// The SNR, or t.
    pub value: f64,
    /// In normal noise, at one sample.
    pub p: f64,
}

/// One variable's result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ValueFinding {
    pub name: String,
    /// For the SNR or for |t|, corrected for the number of samples and variables.
    pub threshold: f64,
    pub peak: Option<ValuePeak>,
    /// The largest crossing that the noise's tails do not explain. An outlier may make the peak another.
    #[serde(skip)]
    pub leak: Option<ValuePeak>,
    /// How many samples are beyond the threshold.
    pub crossings: u64,
    /// The traces in each group.
    pub counts: Vec<f64>,
    /// Each group's mean at the peak. It is NaN for an empty one.
    pub means: Vec<f64>,
    pub outcome: Outcome,
    pub verdict: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ValueReport {
    pub trace_count: f64,
    /// The samples that are constant or not finite.
    pub untested: u64,
    pub findings: Vec<ValueFinding>,
    /// The finding that decides the whole's outcome.
    pub decisive: usize,
    pub outcome: Outcome,
    pub verdict: String,
    /// Faults of single traces.
    pub warnings: Vec<String>,
    /// For each variable, the SNR or t at each sample. NaN means undefined.
    #[serde(skip)]
    pub curves: Vec<Vec<f64>>,
}

/// One variable's groups in one tile.
struct Groups<'a> {
    tile: &'a Tile,
    first_row: usize,
    sizes: &'a [f64],
    is_t_test: bool,
}

/// Central moments 2 to 4 of all the traces.
fn moments(tile: &Tile, lane: usize, traces: f64) -> [f64; 3] {
    let powers: [f64; 4] = from_fn(|power| tile.powers[power][lane]);
    let [_, central @ ..] = shifted(powers, traces, -powers[0] / traces).map(|sum| sum / traces);
    central
}

impl Groups<'_> {
    fn sum(&self, group: usize, lane: usize) -> f64 {
        self.tile.at(self.first_row + group, lane)
    }

    /// Only a t-test keeps these.
    fn squares(&self, group: usize, lane: usize) -> f64 {
        self.sum(2 + group, lane)
    }

    /// The variance of the groups' means over the mean of their variances, each weighted by its size.
    fn snr(&self, traces: f64) -> Lanes {
        let tile = self.tile;
        let explained = tile.squares_over(self.first_row, self.sizes);
        from_fn(|lane| {
            let (sum, squares) = (tile.powers[0][lane], tile.powers[1][lane]);
            let signal = (explained[lane] - sum * sum / traces).max(0.0);
            match squares - explained[lane] {
                noise if noise > ROUNDING * squares => signal / noise,
                _ if signal > ROUNDING * squares => f64::INFINITY,
                _ => f64::NAN,
            }
        })
    }

    /// Welch's t of group 1 against group 0, and its degrees of freedom.
    fn welch(&self, lane: usize) -> (f64, f64) {
        let [(low, low_error), (high, high_error)] = [0, 1].map(|group| {
            let (size, squares) = (self.sizes[group], self.squares(group, lane));
            let mean = self.sum(group, lane) / size;
            let spread = squares - mean * mean * size;
            (mean, if spread <= ROUNDING * squares { 0.0 } else { spread / (size - 1.0) / size })
        });
        let error = low_error + high_error;
        let gap = if (high - low).abs() <= ROUNDING * high.abs() { 0.0 } else { high - low };
        let share = |own: f64, group: usize| (own / error).powi(2) / (self.sizes[group] - 1.0);
        (gap / error.sqrt(), (share(low_error, 0) + share(high_error, 1)).recip())
    }

    /// A χ² statistic that allows for the noise's tails, with one degree fewer than there are groups.
    fn robust(&self, lane: usize, all_traces: f64) -> f64 {
        let groups = (0..self.sizes.len()).filter(|&group| self.sizes[group] > 0.0);
        let traces: f64 = self.sizes.iter().sum();
        let mean = groups.clone().map(|group| self.sum(group, lane)).sum::<f64>() / traces;
        let squares = if self.is_t_test {
            self.squares(0, lane) + self.squares(1, lane)
        } else {
            self.tile.powers[1][lane]
        };
        let variance = (squares - mean * mean * traces) / (traces - 1.0);
        let tails = Tails::new(moments(self.tile, lane, all_traces));
        let deviance = |group: usize| {
            let size = self.sizes[group];
            tails.deviance(
                (self.sum(group, lane) - mean * size) / (variance * size).sqrt(),
                size,
                traces,
            )
        };
        let pooled = groups.map(deviance).sum();
        if !self.is_t_test {
            return pooled;
        }
        // The groups' variances may differ, so Welch's test must agree.
        let (t, degrees) = self.welch(lane);
        let degrees = degrees.min(degrees_at_equal_variance([self.sizes[0], self.sizes[1]]));
        student_to_normal(t, degrees).powi(2).min(pooled)
    }
}

impl ValueSums {
    /// `doubts` are faults that could hide a leak, as sentences.
    pub fn report(&mut self, doubts: &[String]) -> ValueReport {
        self.flush();
        let traces = self.counts.traces as f64;
        let variances: Vec<f64> = (0..self.window.sample_count)
            .map(|sample| {
                self.tiles
                    .get(sample / TILE)
                    .map_or(0.0, |tile| moments(tile, sample % TILE, traces)[0])
            })
            .collect();
        let tested = variances.iter().filter(|variance| variance.is_normal()).count();
        let variables = 0..self.plan.variables.len();
        let testable = variables.clone().filter(|&index| self.is_testable(index)).count();
        let score = THRESHOLD.max(score_for(DETECTION_CHANCE, tested as f64 * testable as f64));

        let not_finite = variances.iter().any(|variance| !variance.is_finite());
        let glitch = self.counts.glitches.doubt();
        let faults = glitch.iter().cloned().chain(self.counts.quality.failed_traces());
        let doubts = &doubts.iter().cloned().chain(faults).collect::<Vec<_>>();
        let circumstances = verdict::Circumstances {
            doubts,
            glitch: glitch.as_deref(),
            not_finite,
            repeated: self.repeated_share(),
        };
        let (mut findings, mut curves) = (Vec::new(), Vec::new());
        for index in variables {
            let (evidence, curve) = self.examine(index, score);
            let means = evidence.peak.map_or(Vec::new(), |peak| self.means(index, peak.sample));
            findings.push(verdict::judge(
                &self.plan.variables[index],
                evidence,
                means,
                &circumstances,
            ));
            curves.push(curve);
        }
        let (decisive, outcome, verdict) = verdict::overall(&findings, self.counts.traces);
        let warnings = glitch.into_iter().chain(self.counts.quality.warnings(&[])).collect();
        let untested = (variances.len() - tested) as u64;
        ValueReport {
            trace_count: traces,
            untested,
            findings,
            decisive,
            outcome,
            verdict,
            warnings,
            curves,
        }
    }

    fn sizes(&self, index: usize) -> Vec<f64> {
        let compared = &self.counts.groups[index][..self.plan.variables[index].compared()];
        compared.iter().map(|&(size, _)| size as f64).collect()
    }

    fn is_testable(&self, index: usize) -> bool {
        let sizes = self.sizes(index);
        let at_least = |least: f64| sizes.iter().filter(|&&size| size >= least).count();
        at_least(1.0) >= 2 && at_least(2.0) > usize::from(self.plan.variables[index].is_t_test())
    }

    fn examine(&self, index: usize, score: f64) -> (Evidence, Vec<f64>) {
        let (traces, sizes) = (self.counts.traces as f64, self.sizes(index));
        let is_t_test = self.plan.variables[index].is_t_test();
        let filled = sizes.iter().filter(|&&size| size > 0.0).count() as f64;
        let mut evidence =
            Evidence { sizes: sizes.clone(), threshold: f64::NAN, ..Evidence::default() };
        let mut curve = vec![f64::NAN; self.window.sample_count];
        if !self.is_testable(index) {
            return (evidence, curve);
        }
        let chance = normal_p(score);
        evidence.threshold =
            if is_t_test { score } else { level_for(chance, |snr| snr_p(snr, filled, traces)) };
        evidence.is_ordered = self.follows_order(index);
        let needed = level_for(chance, |statistic| chi_squared_p(statistic, filled - 1.0));

        // The largest, and the largest that the noise's tails do not explain, each with its degrees.
        let mut best: [Option<(usize, f64, f64)>; 2] = [None; 2];
        for (number, (tile, curve)) in self.tiles.iter().zip(curve.chunks_mut(TILE)).enumerate() {
            let groups =
                Groups { tile, first_row: self.places[index].start, sizes: &sizes, is_t_test };
            let snr = (!is_t_test).then(|| groups.snr(traces));
            for (lane, target) in curve.iter_mut().enumerate() {
                let (value, degrees) =
                    snr.as_ref().map_or_else(|| groups.welch(lane), |snr| (snr[lane], 0.0));
                *target = value;
                let beats = |best: Option<(usize, f64, f64)>| {
                    best.map_or(!value.is_nan(), |best| value.abs() > best.1.abs())
                };
                let point = Some((self.window.first_sample + number * TILE + lane, value, degrees));
                let crosses = value.abs() > evidence.threshold;
                evidence.crossings += u64::from(crosses);
                if beats(best[0]) {
                    best[0] = point;
                }
                if crosses && beats(best[1]) && groups.robust(lane, traces) > needed {
                    best[1] = point;
                }
            }
        }
        [evidence.peak, evidence.leak] = best.map(|point| {
            let (sample, value, degrees) = point?;
            let p = if is_t_test { p_value(value, degrees) } else { snr_p(value, filled, traces) };
            Some(ValuePeak { sample, value, p })
        });
        (evidence, curve)
    }

    fn means(&self, index: usize, sample: usize) -> Vec<f64> {
        let column = sample - self.window.first_sample;
        let (tile, lane) = (&self.tiles[column / TILE], column % TILE);
        let groups = self.places[index].clone().zip(self.sizes(index));
        groups.map(|(row, size)| tile.pivots[lane] + tile.at(row, lane) / size).collect()
    }

    /// Whether the groups differ in when their traces were recorded, as with a counter's high byte.
    fn follows_order(&self, index: usize) -> bool {
        let groups = self.counts.groups[index].iter().filter(|(size, _)| *size > 0);
        let traces = self.counts.traces as f64;
        let centre = groups.clone().map(|(_, numbers)| numbers).sum::<f64>() / traces;
        let between =
            |&(size, numbers): &(u64, f64)| (numbers - centre * size as f64).powi(2) / size as f64;
        let variance = self.counts.squared_numbers / traces - centre * centre;
        let statistic = groups.clone().map(between).sum::<f64>() / variance;
        chi_squared_p(statistic, groups.count() as f64 - 1.0) < ORDER_CHANCE
    }

    /// The share of the traces that have one input, if the others' inputs vary widely.
    fn repeated_share(&self) -> Option<f64> {
        let digests = &self.counts.digests;
        let share = *digests.iter().max()? as f64 / self.counts.traces as f64;
        (share >= 0.2 && digests.iter().filter(|&&count| count > 0).count() >= 64).then_some(share)
    }
}
