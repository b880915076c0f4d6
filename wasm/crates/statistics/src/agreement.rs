//! Checks whether merging captures would hide or invent leakage, from their sums alone.
//!
//! Each capture's t is compared with the others'. Their weighted sum (Stouffer's method), which no
//! difference of level or scale disturbs, is compared with the merged t.

use crate::LeakageError;
use crate::assessment::Assessment;
use crate::sample::whole_classes;
use crate::significance::THRESHOLD;
use crate::summary::Notes;
use crate::verdict::{Finding, Outcome};
use crate::welch::{Order, welch};
use serde::Serialize;
use std::ops::Range;

/// Noise that differs by more than this factor is taken for another unit or gain.
const MOST_NOISE_RATIO: f64 = 4.0;
const FEWEST_TRACES_FOR_NOISE: u64 = 10;
/// Stands for an infinite t in a sum.
const LARGEST_T: f64 = 1e6;

/// Captures count from 0, in the order that they were added.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Disagreement {
    /// The median standard deviations of an earlier capture and of this one.
    Noise { earlier: usize, capture: usize, noises: [f64; 2] },
    /// `before` is the combined t of the captures before this one.
    Sign { capture: usize, order: usize, sample: usize, t: f64, before: f64 },
    /// This capture shows leakage, and the merge does not.
    LeaksAlone { capture: usize, order: usize },
    /// The largest combined |t| shows leakage, and the merge does not.
    LeaksCombined { order: usize, combined: f64 },
    /// The merge shows leakage that the captures do not.
    LeaksOnlyMerged { order: usize, sample: usize, t: f64, combined: f64 },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Disagreements {
    /// Reasons to refuse the merge.
    pub objections: Vec<Disagreement>,
    /// Reasons that finding no leakage in it is inconclusive.
    pub doubts: Vec<Disagreement>,
}

/// At one sample, Σ t √w and Σ w over the captures, where w = n₀ n₁ / (n₀ + n₁).
#[derive(Clone, Copy, Default)]
struct Stouffer {
    sum: f64,
    weight: f64,
}

impl Stouffer {
    fn t(self) -> f64 {
        self.sum / self.weight.sqrt()
    }

    /// Whether a further capture and those so far both show a difference, in opposite directions.
    fn is_opposed_by(self, t: f64, weight: f64, corrected_threshold: f64) -> bool {
        let before = self.t();
        let difference =
            (t * self.weight.sqrt() - before * weight.sqrt()) / (weight + self.weight).sqrt();
        t * before < 0.0
            && t.abs().min(before.abs()) > THRESHOLD / 2.0
            && difference.abs() > corrected_threshold
    }
}

/// One order, over the captures so far.
struct Combined {
    order: Order,
    columns: Vec<Stouffer>,
    /// The first capture that shows leakage alone.
    leaking: Option<usize>,
}

/// Takes the captures one at a time, so that only one set of sums need be in memory.
pub struct Agreement {
    samples: Range<usize>,
    orders: Vec<Combined>,
    captures: usize,
    noises: Vec<(usize, f64)>,
    opposition: Option<Disagreement>,
    all_tested: bool,
}

fn median_noise(sums: &Assessment) -> Option<f64> {
    let noise = |column| {
        let [fixed, random] = whole_classes(&sums.sums(column));
        fixed.variance().midpoint(random.variance()).sqrt()
    };
    let mut noises: Vec<_> =
        (0..sums.window().sample_count).map(noise).filter(|&noise| noise > 0.0).collect();
    let middle = noises.len() / 2;
    (!noises.is_empty()).then(|| *noises.select_nth_unstable_by(middle, f64::total_cmp).1)
}

impl Agreement {
    /// For captures that were tested at these samples, up to this order.
    pub fn new(order: Order, samples: Range<usize>) -> Self {
        let combined = |order| Combined {
            order,
            columns: vec![Stouffer::default(); samples.len()],
            leaking: None,
        };
        Self {
            orders: order.and_below().map(combined).collect(),
            samples,
            captures: 0,
            noises: Vec::new(),
            opposition: None,
            all_tested: true,
        }
    }

    fn check(&self, sums: &Assessment) -> Result<(), LeakageError> {
        let window = sums.window();
        let is_alike = sums.order() as usize == self.orders.len()
            && self.samples == (window.first_sample..window.first_sample + window.sample_count);
        if is_alike { Ok(()) } else { Err(LeakageError::Mismatch) }
    }

    /// Takes the sums of one capture alone, and gives any reason to refuse it beside those before.
    pub fn add(&mut self, sums: &Assessment) -> Result<Option<Disagreement>, LeakageError> {
        self.check(sums)?;
        let capture = self.captures;
        self.captures += 1;
        self.all_tested &= sums.class_counts().iter().all(|&traces| traces >= 2);
        self.combine(capture, sums);
        Ok(self.compare_noise(capture, sums))
    }

    fn combine(&mut self, capture: usize, sums: &Assessment) {
        let [fixed, random] = sums.class_counts().map(|traces| traces as f64);
        let weight = fixed * random / (fixed + random);
        let summary = sums.summary(&Notes::default());
        let threshold = summary.corrected_threshold;
        for (combined, Finding { outcome, peak, .. }) in
            self.orders.iter_mut().zip(summary.findings)
        {
            if outcome == Outcome::Detected && peak.is_some_and(|peak| peak.t.abs() > threshold) {
                combined.leaking.get_or_insert(capture);
            }
            for (column, so_far) in combined.columns.iter_mut().enumerate() {
                let classes = whole_classes(&sums.sums(column));
                let t = welch(&classes, combined.order).t.clamp(-LARGEST_T, LARGEST_T);
                if t.is_nan() {
                    continue;
                }
                if so_far.is_opposed_by(t, weight, threshold) {
                    self.opposition.get_or_insert(Disagreement::Sign {
                        capture,
                        order: combined.order as usize,
                        sample: self.samples.start + column,
                        t,
                        before: so_far.t(),
                    });
                }
                so_far.sum += t * weight.sqrt();
                so_far.weight += weight;
            }
        }
    }

    fn compare_noise(&mut self, capture: usize, sums: &Assessment) -> Option<Disagreement> {
        if sums.class_counts().iter().any(|&traces| traces < FEWEST_TRACES_FOR_NOISE) {
            return None;
        }
        let noise = median_noise(sums)?;
        self.noises.push((capture, noise));
        let differs =
            |(_, other): &(usize, f64)| (noise / other).max(other / noise) > MOST_NOISE_RATIO;
        let (earlier, other) = self.noises.iter().copied().find(differs)?;
        Some(Disagreement::Noise { earlier, capture, noises: [other, noise] })
    }

    /// Compares the captures with their merged sums.
    pub fn compare(
        &self,
        merged: &Assessment,
        notes: &Notes,
    ) -> Result<Disagreements, LeakageError> {
        self.check(merged)?;
        let mut found = Disagreements::default();
        if let Some(opposition) = self.opposition {
            found.doubts.push(opposition);
            return Ok(found);
        }
        let summary = merged.summary(notes);
        for (Combined { order, columns, leaking }, finding) in
            self.orders.iter().zip(summary.findings)
        {
            let order = *order as usize;
            let largest = columns.iter().map(|column| column.t().abs()).fold(0.0, f64::max);
            let apart = leaking
                .map(|capture| Disagreement::LeaksAlone { capture, order })
                .or((largest > summary.corrected_threshold)
                    .then_some(Disagreement::LeaksCombined { order, combined: largest }));
            if finding.outcome != Outcome::Detected {
                found.doubts.extend(apart);
            } else if let Some(peak) = finding.peak.filter(|_| apart.is_none() && self.all_tested) {
                let (sample, t) = (peak.sample, peak.t);
                let combined = columns[sample - self.samples.start].t();
                if t.abs() > THRESHOLD && t.abs() > 2.0 * combined.abs() {
                    let objection = Disagreement::LeaksOnlyMerged { order, sample, t, combined };
                    found.objections.push(objection);
                }
            }
        }
        Ok(found)
    }
}
