//! The answer: one value for each sample of the window. NaN means undefined.

use crate::assessment::Assessment;
use crate::significance::{corrected_threshold, p_value};
use crate::verdict::{Finding, judge};
use crate::welch::{Class, Order, signal_to_noise, welch};
use crate::words::{count, listed};

/// Below this many traces in a class, t is far from normal.
const SMALL_CLASS: u64 = 30;

/// What is known of the capture, apart from its values. Each entry is one or more whole sentences.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub warnings: Vec<String>,
    /// Faults that could hide a leak, so that finding none is inconclusive.
    pub doubts: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct OrderReport {
    pub order: Order,
    /// Fixed minus random.
    pub t: Vec<f64>,
    pub degrees_of_freedom: Vec<f64>,
    pub halves: [Vec<f64>; 2],
    pub finding: Finding,
}

impl OrderReport {
    /// Two-sided. They are computed on request, since they cost more than all the rest.
    pub fn p_values(&self) -> Vec<f64> {
        self.t
            .iter()
            .zip(&self.degrees_of_freedom)
            .map(|(&t, &degrees)| p_value(t, degrees))
            .collect()
    }
}

#[derive(Clone, Debug)]
pub struct Report {
    pub class_counts: [u64; 2],
    pub corrected_threshold: f64,
    pub orders: Vec<OrderReport>,
    pub mean: [Vec<f64>; 2],
    pub variance: [Vec<f64>; 2],
    pub snr: Vec<f64>,
    pub warnings: Vec<String>,
}

impl Assessment {
    /// The largest |t| at each order.
    pub fn max_t(&self) -> Vec<f64> {
        let mut peaks = vec![f64::NAN; self.order() as usize];
        self.for_each_sample(|[early, late]| {
            let classes = [0, 1].map(|class| Class::new(early[class].merged(&late[class])));
            for (peak, order) in peaks.iter_mut().zip(self.order().and_below()) {
                *peak = peak.max(welch(&classes, order).t.abs());
            }
        });
        peaks
    }

    pub fn report(&self) -> Report {
        self.report_with(&Notes::default())
    }

    pub fn report_with(&self, notes: &Notes) -> Report {
        let series = || Vec::with_capacity(self.window().sample_count);
        let curves = |order| OrderReport {
            order,
            t: series(),
            degrees_of_freedom: series(),
            halves: [series(), series()],
            finding: Finding::default(),
        };
        let mut report = Report {
            class_counts: self.class_counts(),
            corrected_threshold: corrected_threshold(self.window().sample_count),
            orders: self.order().and_below().map(curves).collect(),
            mean: [series(), series()],
            variance: [series(), series()],
            snr: series(),
            warnings: Vec::new(),
        };
        self.for_each_sample(|[early, late]| {
            let classes = [0, 1].map(|class| Class::new(early[class].merged(&late[class])));
            let halves = [early.map(Class::new), late.map(Class::new)];
            for curves in &mut report.orders {
                let test = welch(&classes, curves.order);
                curves.t.push(test.t);
                curves.degrees_of_freedom.push(test.degrees_of_freedom);
                for (curve, half) in curves.halves.iter_mut().zip(&halves) {
                    curve.push(welch(half, curves.order).t);
                }
            }
            for (index, class) in classes.iter().enumerate() {
                report.mean[index].push(class.mean());
                report.variance[index].push(class.variance());
            }
            report.snr.push(signal_to_noise(&classes));
        });
        for curves in &mut report.orders {
            curves.finding = judge(curves, self.window().first_sample, report.class_counts, notes);
        }
        report.warnings = self.warnings(&report);
        report
    }

    fn warnings(&self, report: &Report) -> Vec<String> {
        let Report { mean, variance, .. } = report;
        let (constant, separated): (Vec<_>, Vec<_>) = (0..report.snr.len())
            .filter(|&index| variance[0][index] == 0.0 && variance[1][index] == 0.0)
            .partition(|&index| mean[0][index] == mean[1][index]);
        let samples = |indices: &[usize]| {
            let first = self.window().first_sample;
            let samples: Vec<_> = indices.iter().map(|index| (first + index) as u64).collect();
            listed("sample", &samples, samples.len() as u64)
        };

        let is_constant_level = |level| constant.iter().any(|&index| mean[0][index] == level);
        let mut warnings = self.quality().warnings(is_constant_level);
        if !constant.is_empty() {
            let samples = samples(&constant);
            warnings
                .push(format!("Every trace is constant at {samples}, so t is undefined there."));
        }
        if !separated.is_empty() {
            warnings.push(format!(
                "The classes are two different constants at {}. That is total leakage: t is infinite.",
                samples(&separated)
            ));
        }
        for (name, traces) in ["fixed", "random"].into_iter().zip(report.class_counts) {
            if traces < SMALL_CLASS {
                warnings.push(format!(
                    "The {name} class has only {}. Below {SMALL_CLASS}, the thresholds are unreliable \
                     and only gross leakage can show.",
                    count(traces, "trace")
                ));
            }
        }
        warnings
    }
}
