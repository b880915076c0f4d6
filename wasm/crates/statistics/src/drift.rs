//! Change over time within each class. It can hide a leak, and it can pass for one if the classes are
//! not interleaved. Sizes are in standard deviations of a class.

use crate::sample::Sample;
use crate::score::score;
use crate::text::count;
use crate::welch::{Order, welch};

/// A shift between the halves is warned of from this size.
const NOTABLE_SHIFT: f64 = 0.1;
/// From this size it is as large as the noise within a half.
const HIDING_SHIFT: f64 = 0.9;
/// From this correlation of successive traces, t is at most 70% of what it would be without.
const HIDING_AUTOCORRELATION: f64 = 0.5;

/// Steady drift puts classes that were captured in turn twice as far apart as the halves of each, and
/// √12 standard deviations of the drift. These factors leave room for drift that is not steady.
const PER_SHIFT: f64 = 4.0;
const PER_MEAN_SHIFT: f64 = 3.0;
const PER_SLOW_DEVIATION: f64 = 6.0;

/// The later half of a class against its earlier half.
#[derive(Clone, Copy, Default)]
struct Shift {
    size: f64,
    score: f64,
}

/// The shifts at one order, over all samples.
#[derive(Clone)]
pub struct Shifts {
    order: Order,
    /// The score that chance does not reach.
    threshold: f64,
    samples: f64,
    total: Shift,
    /// In either class alone.
    largest: f64,
    /// How many samples have a notable shift common to both classes, and the largest with its sample.
    notable: u64,
    largest_common: (f64, usize),
}

impl Shifts {
    pub fn new(order: Order, threshold: f64) -> Self {
        Self {
            order,
            threshold,
            samples: 0.0,
            total: Shift::default(),
            largest: 0.0,
            notable: 0,
            largest_common: (0.0, 0),
        }
    }

    pub fn add(&mut self, sample: &Sample) {
        let traces = sample.classes[0].count() + sample.classes[1].count();
        let mut common = Shift::default();
        for (index, class) in sample.classes.iter().enumerate() {
            let halves = [sample.halves[1][index], sample.halves[0][index]];
            let test = welch(&halves, self.order);
            if test.t.is_nan() {
                continue;
            }
            let size = (2.0 / (1.0 + class.count() / (test.t * test.t)).sqrt()).copysign(test.t);
            // A score takes long, and differs from t only in the tails.
            let score = if test.t.abs() < 2.0 { test.t } else { score(&halves, self.order, &test) };
            if score.abs() > self.threshold {
                self.largest = self.largest.max(size.abs());
            }
            common.size += size * class.count() / traces;
            common.score += score * (class.count() / traces).sqrt();
        }
        self.samples += 1.0;
        self.total.size += common.size;
        self.total.score += common.score;
        if common.score.abs() > self.threshold {
            self.largest = self.largest.max(common.size.abs());
            if common.size.abs() >= NOTABLE_SHIFT {
                self.notable += 1;
                if common.size.abs() > self.largest_common.0 {
                    self.largest_common = (common.size.abs(), sample.number);
                }
            }
        }
    }

    /// A shift too small to show at any one sample still shows in the mean of them all.
    fn largest_effect(&self) -> f64 {
        let shows = self.total.score.abs() > 3.0 * self.samples.sqrt();
        let mean = if shows { self.total.size.abs() / self.samples } else { 0.0 };
        (PER_SHIFT * self.largest).max(PER_MEAN_SHIFT * mean)
    }
}

pub struct Drift {
    /// From the first order up.
    pub shifts: Vec<Shifts>,
    pub autocorrelation: f64,
}

impl Drift {
    /// How far apart the drift could put two classes that are not interleaved.
    pub fn largest_effect(&self, order: Order) -> f64 {
        let shifts = self.shifts.iter().take(order as usize).map(Shifts::largest_effect);
        shifts.fold(PER_SLOW_DEVIATION * self.autocorrelation.sqrt(), f64::max)
    }

    pub fn could_hide_a_leak(&self) -> bool {
        self.shifts[0].largest_common.0 >= HIDING_SHIFT
            || self.autocorrelation >= HIDING_AUTOCORRELATION
    }

    pub fn warning(&self) -> Option<String> {
        let Shifts { notable, largest_common: (_, sample), .. } = self.shifts[0];
        let sign = match notable {
            0 if self.autocorrelation < HIDING_AUTOCORRELATION => return None,
            0 => "The level changes during the capture, by more than the noise from one trace to the next".into(),
            1 => format!("The level differs between the two halves of the capture at sample {sample}"),
            _ => format!(
                "The level differs between the two halves of the capture at {}, most at sample {sample}",
                count(notable, "sample")
            ),
        };
        Some(format!(
            "{sign}. Drift, or an offset between recording sessions, makes t smaller. Test each \
             session alone, or remove the drift by preprocessing."
        ))
    }
}
