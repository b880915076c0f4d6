//! The curves: one value for each sample. NaN means undefined.

use crate::assessment::Assessment;
use crate::sample::whole_classes;
use crate::significance::{corrected_threshold, p_value};
use crate::summary::{Notes, Summary};
use crate::verdict::Finding;
use crate::welch::{Order, signal_to_noise, welch};
use crate::window::Window;
use std::ops::Range;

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
        for column in 0..self.window().sample_count {
            let classes = whole_classes(&self.sums(column));
            for (peak, order) in peaks.iter_mut().zip(self.order().and_below()) {
                *peak = peak.max(welch(&classes, order).t.abs());
            }
        }
        peaks
    }

    /// The samples at which |t| is beyond the threshold corrected for their number, which chance alone
    /// would not reach. They show where a leak is; whether there is one is the [`Summary`]'s verdict.
    pub fn leaking_samples(&self, order: Order) -> Vec<u32> {
        let Window { first_sample, sample_count, .. } = *self.window();
        let threshold = corrected_threshold(sample_count);
        let t = |column| welch(&whole_classes(&self.sums(column)), order).t;
        let leaking = (0..sample_count).filter(|&column| t(column).abs() > threshold);
        leaking.map(|column| (first_sample + column) as u32).collect()
    }

    /// Every curve, with the [`Summary`] of a capture about which nothing else is known.
    pub fn report(&self) -> Report {
        let Summary { findings, warnings, .. } = self.summary(&Notes::default());
        let mut report = Report { warnings, ..self.curves(0..self.window().sample_count) };
        for (curves, finding) in report.orders.iter_mut().zip(findings) {
            curves.finding = finding;
        }
        report
    }

    /// Part of each curve, counting from the window's start, with no findings or warnings.
    pub fn curves(&self, columns: Range<usize>) -> Report {
        let series = || Vec::with_capacity(columns.len());
        let curves = |order| OrderReport {
            order,
            t: series(),
            degrees_of_freedom: series(),
            halves: [series(), series()],
            finding: Finding::default(),
        };
        let mut report = Report {
            class_counts: self.class_counts(),
            orders: self.order().and_below().map(curves).collect(),
            mean: [series(), series()],
            variance: [series(), series()],
            snr: series(),
            warnings: Vec::new(),
        };
        for column in columns {
            let sample = self.sample(column);
            for curves in &mut report.orders {
                let test = welch(&sample.classes, curves.order);
                curves.t.push(test.t);
                curves.degrees_of_freedom.push(test.degrees_of_freedom);
                for (curve, half) in curves.halves.iter_mut().zip(&sample.halves) {
                    curve.push(welch(half, curves.order).t);
                }
            }
            for (index, class) in sample.classes.iter().enumerate() {
                report.mean[index].push(class.mean());
                report.variance[index].push(class.variance());
            }
            report.snr.push(signal_to_noise(&sample.classes));
        }
        report
    }
}
