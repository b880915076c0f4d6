//! Each pair's t, and the verdict on them all.

use super::Pairs;
use super::products::{Products, Shift, shifted};
use crate::family::{Family, Wording};
use crate::score::{degrees_at_equal_variance, student_to_normal};
use crate::sentences::number_text;
use crate::text::{agree, count, grouped};
use crate::{Outcome, Summary};
use serde::Serialize;

/// A variance below this share of the mean square is the kernel's rounding error.
const ROUNDING: f64 = 1e-5;
/// The mean square of a product is at most 3 times that of its samples' together, for Gaussian noise.
/// From this ratio, a few traces hold most of its variance.
const SWOLLEN: f64 = 20.0;
/// Heavy-tailed noise does that to a pair now and then, but glitches do it to many.
const PAIRS_PER_SWOLLEN: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PairPeak {
    pub first: usize,
    pub second: usize,
    pub t: f64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PairsFinding {
    pub outcome: Outcome,
    pub verdict: String,
    /// For |t|, corrected for the number of pairs.
    pub threshold: f64,
    /// The largest |t|, with its sign.
    pub peak: Option<PairPeak>,
    pub max_lag: usize,
    pub count: usize,
    /// How many pairs are beyond the threshold, and how many have no t.
    pub crossings: u64,
    pub untested: u64,
}

/// The centred product in one class.
#[derive(Clone, Copy)]
struct Product {
    count: f64,
    mean: f64,
    /// Over n.
    variance: f64,
    is_swollen: bool,
}

impl Product {
    #[inline(always)]
    fn new(class: &Products, centring: &[Shift], place: usize, pair: (usize, usize)) -> Self {
        let [ab, _, _, aabb] = shifted(class.sums[place], &centring[pair.0], &centring[pair.1]);
        let count = class.count as f64;
        let (mean, square) = (ab / count, aabb / count);
        let variance = square - mean * mean;
        let squares = centring[pair.0].squares() * centring[pair.1].squares();
        // Rounding leaves a trace of variance in a sample that has none.
        let varies = !(squares == 0.0 || variance < ROUNDING * square);
        let is_swollen = varies && aabb * count > SWOLLEN * squares;
        Self { count, mean, variance: if varies { variance } else { 0.0 }, is_swollen }
    }

    fn error(&self) -> f64 {
        self.variance / self.count
    }
}

/// Products of neighbours are as skewed as squares, so this is the smaller of Welch's statistic and the
/// pooled one, as [`crate::score`] explains.
fn score([fixed, random]: [Product; 2], t: f64) -> f64 {
    let error = fixed.error() + random.error();
    let share = |class: Product| (class.error() / error).powi(2) / (class.count - 1.0);
    let degrees = (share(fixed) + share(random)).recip();
    let degrees = degrees.min(degrees_at_equal_variance([fixed.count, random.count]));
    let covariance = |class: Product| class.mean * class.count / (class.count - 1.0);
    let pooled_error = fixed.variance / random.count + random.variance / fixed.count;
    let pooled = (covariance(fixed) - covariance(random)).abs() / pooled_error.sqrt();
    student_to_normal(t, degrees).min(pooled)
}

impl Pairs {
    /// t for each pair in the order of the [`super::Band`], and the verdict. `summary` is that of the
    /// same traces' single samples. The threshold allows for `other_pairs` that were tried beside these.
    /// If steps have numbered the samples afresh, `in_files` gives where one lies, and the verdict names that.
    pub fn report(
        &mut self,
        summary: &Summary,
        other_pairs: f64,
        in_files: Option<&dyn Fn(usize) -> f64>,
    ) -> (Vec<f32>, PairsFinding) {
        self.classes.iter_mut().for_each(Products::flush);
        let band = self.band;
        let class_counts = self.classes.each_ref().map(|class| class.count);
        let [fixed, random] = &self.classes;
        let centring = [fixed.centring(), random.centring()];
        let mut family = Family::new(band.count() as f64 + other_pairs);
        let mut curve = vec![f32::NAN; band.count()];
        let testable = if class_counts.iter().all(|&count| count >= 2) { band.count() } else { 0 };
        let mut swollen = 0;
        for (place, pair) in band.pairs_from(0).take(testable).enumerate() {
            let classes = [
                Product::new(fixed, &centring[0], place, pair),
                Product::new(random, &centring[1], place, pair),
            ];
            let error = classes[0].error() + classes[1].error();
            if !(error > 0.0 && error.is_finite()) {
                family.skip(error.is_finite());
                continue;
            }
            swollen += u64::from(classes[0].is_swollen || classes[1].is_swollen);
            let t = (classes[0].mean - classes[1].mean) / error.sqrt();
            curve[place] = t as f32;
            let (first, second) = (self.first_sample + pair.0, self.first_sample + pair.1);
            family.add(PairPeak { first, second, t }, t.abs(), || score(classes, t));
        }

        family.fault = (swollen > family.tested / PAIRS_PER_SWOLLEN).then(|| {
            format!(
                "A few extreme values swell the variance of {}. Look for traces with glitches, and \
                 leave them out.",
                count(swollen, "pair")
            )
        });

        let Family { threshold, crossings, tested, .. } = family;
        let place = |PairPeak { first, second, .. }| match in_files {
            Some(at) => {
                format!("samples {} and {} of the files", at(first).round(), at(second).round())
            }
            None => format!("samples {first} and {second}"),
        };
        let wording = Wording {
            test: "test of pairs",
            noun: "pair",
            leakage: "in pairs of samples",
            place: &place,
            value: &|peak| format!("t = {}", number_text(peak.t)),
            extent: format!(
                "{} of {} {} beyond ±{threshold:.2}.",
                grouped(crossings),
                count(tested, "pair"),
                agree(crossings, "is", "are")
            ),
        };
        let (outcome, verdict) = family.judge(&wording, class_counts, summary);
        let finding = PairsFinding {
            outcome,
            verdict,
            threshold,
            peak: family.peak(),
            max_lag: band.max_lag(),
            count: band.count(),
            crossings,
            untested: band.count() as u64 - tested,
        };
        (curve, finding)
    }
}
