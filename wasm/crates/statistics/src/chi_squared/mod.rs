//! Pearson's χ² test of each sample's two histograms, after Moradi, Richter, Schneider and Standaert,
//! "Leakage Detection with the χ²-Test" (2018). It sees any difference between the distributions.

mod table;
mod tally;

use crate::family::{Family, Wording};
use crate::pairs::take;
use crate::significance::{normal_p, normal_score};
use crate::text::{Positions, agree, count, grouped};
use crate::{Block, Group, LeakageError, Outcome, Summary, Window};
use serde::Serialize;
use std::f64::consts::LN_10;
use table::Table;
use tally::Tally;

/// Tallies are saved in pieces of this many samples. It is part of the saved form.
const SAMPLES_IN_PIECE: usize = 1000;
/// A pooled bin holds enough traces for each class to expect this many of them: Cochran's rule.
const LEAST_EXPECTED: f64 = 5.0;
/// Values that are not a converter's codes are pooled into this many bins at most.
const MOST_POOLED_BINS: f64 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ChiSquaredPeak {
    pub sample: usize,
    pub chi2: f64,
    pub degrees_of_freedom: usize,
    pub log10p: f64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ChiSquaredFinding {
    pub outcome: Outcome,
    pub verdict: String,
    /// For log₁₀ p, corrected for the number of samples. It is negative.
    pub threshold: f64,
    /// The smallest p.
    pub peak: Option<ChiSquaredPeak>,
    /// How many samples are beyond the threshold, and how many have no p.
    pub crossings: u64,
    pub untested: u64,
}

pub struct ChiSquared {
    first_sample: usize,
    tallies: Vec<Tally>,
    decoded: Vec<f64>,
}

impl ChiSquared {
    pub fn new(window: &Window) -> Self {
        let tallies = vec![Tally::EMPTY; window.sample_count];
        Self { first_sample: window.first_sample, tallies, decoded: Vec::new() }
    }

    pub fn update(&mut self, block: &Block, groups: &[Group]) -> Result<(), LeakageError> {
        let width = self.tallies.len();
        Window::whole(width).check(block, groups.len())?;
        block.for_each_batch(width, &mut self.decoded, |first_row, values| {
            for (column, tally) in self.tallies.iter_mut().enumerate() {
                for (&value, group) in
                    values[column..].iter().step_by(width).zip(&groups[first_row..])
                {
                    tally.add(value, group.class());
                }
            }
        });
        Ok(())
    }

    pub fn swap_classes(&mut self) {
        self.tallies.iter_mut().for_each(Tally::swap_classes);
    }

    pub fn piece_count(&self) -> usize {
        self.tallies.len().div_ceil(SAMPLES_IN_PIECE)
    }

    pub fn piece(&self, index: usize) -> Vec<u8> {
        let tallies = self.tallies.chunks(SAMPLES_IN_PIECE).nth(index).unwrap_or_default();
        bytemuck::cast_slice(tallies).to_vec()
    }

    pub fn merge_piece(&mut self, index: usize, mut bytes: &[u8]) -> Result<(), LeakageError> {
        let own = self.tallies.chunks_mut(SAMPLES_IN_PIECE).nth(index).unwrap_or_default();
        let others = take(&mut bytes, own.len())?;
        own.iter_mut().zip(others).for_each(|(own, other)| own.merge(other));
        if bytes.is_empty() { Ok(()) } else { Err(LeakageError::Damaged) }
    }

    /// log₁₀ p at each sample, and the verdict. `summary` is that of the same traces' t-test.
    pub fn report(&self, summary: &Summary) -> (Vec<f64>, ChiSquaredFinding) {
        let class_counts = summary.class_counts;
        let traces = (class_counts[0] + class_counts[1]) as f64;
        let least = LEAST_EXPECTED * traces / class_counts[0].min(class_counts[1]) as f64;
        let mut family = Family::new(self.tallies.len() as f64);
        let mut curve = vec![f64::NAN; self.tallies.len()];
        let mut crowded = Positions::default();
        for (column, tally) in self.tallies.iter().enumerate() {
            let sample = self.first_sample + column;
            let least =
                if tally.has_codes() { least } else { least.max(traces / MOST_POOLED_BINS) };
            let Some(table) = tally.bins().and_then(|bins| Table::pooled(bins, least)) else {
                family.skip(tally.is_finite());
                if tally.is_crowded(least) {
                    crowded.add(sample as u64);
                }
                continue;
            };
            let (chi2, degrees_of_freedom) = (table.pearson(), table.degrees_of_freedom());
            let ln_p = table.ln_p(chi2);
            curve[column] = ln_p / LN_10;
            let peak = ChiSquaredPeak { sample, chi2, degrees_of_freedom, log10p: curve[column] };
            // Pearson's statistic overstates a surplus in a sparse bin, and G a shortage.
            let score = || normal_score(table.ln_p(chi2.min(table.likelihood_ratio())));
            family.add(peak, normal_score(ln_p), score);
        }
        family.fault = crowded.listed("sample").map(|samples| {
            format!("A few extreme values leave all the others in one bin at {samples}.")
        });

        let Family { crossings, tested, .. } = family;
        let threshold = normal_p(family.threshold).log10();
        let wording = Wording {
            test: "χ² test",
            noun: "sample",
            leakage: "by the χ² test",
            place: &|peak: ChiSquaredPeak| format!("sample {}", peak.sample),
            value: &|peak| format!("log₁₀ p = {:.1}", peak.log10p),
            extent: format!(
                "{} of {} {} beyond the threshold of {threshold:.1}.",
                grouped(crossings),
                count(tested, "sample"),
                agree(crossings, "is", "are")
            ),
        };
        let (outcome, verdict) = family.judge(&wording, class_counts, summary);
        let untested = self.tallies.len() as u64 - tested;
        let peak = family.peak();
        (curve, ChiSquaredFinding { outcome, verdict, threshold, peak, crossings, untested })
    }
}
