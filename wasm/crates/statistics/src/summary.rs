//! The verdicts and warnings. They take almost no memory, however long the traces.

use crate::assessment::Assessment;
use crate::drift::{Drift, Shifts};
use crate::evidence::Evidence;
use crate::groups::NOT_INTERLEAVED;
use crate::sample::Sample;
use crate::significance::corrected_threshold;
use crate::text::{Positions, count};
use crate::verdict::{Circumstances, Finding, SMALL_CLASS, judge};

/// What is known of the capture, apart from its values. Each entry is one or more whole sentences.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    /// With that of [`crate::interleaving_warning`] among them, drift is not taken for leakage.
    pub warnings: Vec<String>,
    /// Faults that could hide a leak, so that finding none is inconclusive.
    pub doubts: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub corrected_threshold: f64,
    /// From the first order up.
    pub findings: Vec<Finding>,
    /// Those that come from the values.
    pub warnings: Vec<String>,
    /// Whether a trace reaches the lowest or highest code of its type, as a warning then says.
    pub reaches_type_limit: bool,
    pub class_counts: [u64; 2],
    /// Every fault that could hide a leak.
    pub doubts: Vec<String>,
    /// The |t| that drift could give at the highest order. It is 0 if the classes are interleaved.
    pub t_from_drift: f64,
}

/// The samples at which neither class varies.
#[derive(Default)]
struct Constants {
    equal: Positions,
    different: Positions,
    /// The levels of saturation, less those that some sample always holds, such as padding.
    clipping_levels: Vec<f64>,
}

impl Constants {
    fn add(&mut self, Sample { number, classes: [fixed, random], .. }: &Sample) {
        if fixed.variance() != 0.0 || random.variance() != 0.0 {
            return;
        }
        if fixed.mean() == random.mean() {
            self.equal.add(*number as u64);
            self.clipping_levels.retain(|&level| level != fixed.mean());
        } else {
            self.different.add(*number as u64);
        }
    }

    fn warnings(&self) -> impl Iterator<Item = String> {
        let equal = (self.equal.listed("sample")).map(|samples| {
            format!("Every trace is constant at {samples}, so t is undefined there.")
        });
        equal.into_iter().chain(self.different.listed("sample").map(|samples| {
            format!("The classes are two different constants at {samples}. That is total leakage: t is infinite.")
        }))
    }
}

fn small_class_warnings(class_counts: [u64; 2]) -> impl Iterator<Item = String> {
    let classes = ["fixed", "random"].into_iter().zip(class_counts);
    classes.filter(|&(_, traces)| traces < SMALL_CLASS).map(|(name, traces)| {
        format!(
            "The {name} class has only {}. Below {SMALL_CLASS}, the thresholds are unreliable and only \
             gross leakage can show.",
            count(traces, "trace")
        )
    })
}

impl Assessment {
    /// It is kept apart because V8 optimises whole functions, and a large one slowly.
    #[inline(never)]
    fn survey(
        &self,
        column: usize,
        evidence: &mut [Evidence],
        shifts: &mut [Shifts],
        constants: &mut Constants,
    ) {
        let sample = self.sample(column);
        evidence.iter_mut().for_each(|evidence| evidence.add(&sample));
        shifts.iter_mut().for_each(|shifts| shifts.add(&sample));
        constants.add(&sample);
    }

    pub fn summary(&self, notes: &Notes) -> Summary {
        let width = self.window().sample_count;
        let corrected_threshold = corrected_threshold(width);
        let class_counts = self.class_counts();
        // Saved partial results record this only as the warning.
        let interleaved =
            !notes.warnings.iter().any(|warning| warning.starts_with(NOT_INTERLEAVED));

        let orders = || self.order().and_below();
        let mut evidence: Vec<_> =
            orders().map(|order| Evidence::new(order, corrected_threshold)).collect();
        let shifts = orders().take(if interleaved { 1 } else { usize::MAX });
        let mut drift = Drift {
            shifts: shifts.map(|order| Shifts::new(order, corrected_threshold)).collect(),
            autocorrelation: self
                .differences()
                .autocorrelation(width, |column| self.sample(column)),
        };
        let mut constants = Constants {
            clipping_levels: self.quality().saturation_levels(),
            ..Constants::default()
        };
        for column in 0..width {
            self.survey(column, &mut evidence, &mut drift.shifts, &mut constants);
        }

        let mut doubts = notes.doubts.clone();
        doubts.extend(self.quality().failed_traces());
        let outliers = self.quality().outliers(class_counts.iter().sum());
        doubts.extend(outliers.clone());
        doubts.extend(drift.warning().filter(|_| drift.could_hide_a_leak()));
        let [fixed, random] = class_counts.map(|traces| traces as f64);
        let t_per_deviation =
            if interleaved { 0.0 } else { (fixed * random / (fixed + random)).sqrt() };
        // Version 1 split each class in its own middle. In random order, up to √traces of one class then
        // lie on the wrong side of an offset, and k such traces give a t of √k.
        let was_split_apart = self.differences().is_empty() && drift.could_hide_a_leak();
        let t_from_split = if was_split_apart { (fixed + random).powf(0.25) } else { 0.0 };
        let finding = |evidence: Evidence| {
            let t_from_drift = t_per_deviation * drift.largest_effect(evidence.order);
            judge(
                evidence,
                &Circumstances {
                    class_counts,
                    corrected_threshold,
                    t_from_drift,
                    t_from_split,
                    doubts: &doubts,
                },
            )
        };

        let mut warnings = self.quality().warnings(&constants.clipping_levels);
        warnings.extend(outliers);
        warnings.extend(
            constants.warnings().chain(drift.warning()).chain(small_class_warnings(class_counts)),
        );
        Summary {
            corrected_threshold,
            findings: evidence.into_iter().map(finding).collect(),
            warnings,
            reaches_type_limit: self.quality().reaches_type_limit(),
            class_counts,
            t_from_drift: t_per_deviation * drift.largest_effect(self.order()),
            doubts,
        }
    }
}
