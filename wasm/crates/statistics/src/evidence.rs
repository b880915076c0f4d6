//! What the verdict needs of one order's curves, gathered a sample at a time so that none is kept.

use crate::sample::Sample;
use crate::score::{deviation_ratio, gross_variance_score, score};
use crate::significance::THRESHOLD;
use crate::welch::{Order, welch};
use std::f64::consts::SQRT_2;

/// One sample's tests.
#[derive(Clone, Copy)]
pub struct Point {
    pub sample: usize,
    pub t: f64,
    pub degrees_of_freedom: f64,
    pub halves: [f64; 2],
    /// The absolute score of whichever test the point was kept for.
    pub score: f64,
}

impl Point {
    pub fn is_confirmed(&self) -> bool {
        let [early, late] = self.halves;
        early.abs() > THRESHOLD && late.abs() > THRESHOLD && early.signum() == late.signum()
    }
}

#[derive(Clone, Copy, Default)]
pub struct Run {
    pub first: usize,
    pub length: usize,
}

pub struct Evidence {
    pub order: Order,
    corrected_threshold: f64,
    pub tested: u64,
    pub untested: u64,
    /// Those untested samples that hold NaN or infinity, or overflow.
    pub not_finite: u64,
    /// The largest |t|.
    pub peak: Option<Point>,
    /// The score of each sample beyond the threshold, and the best of them.
    pub crossings: Vec<f32>,
    pub best_crossing: Option<Point>,
    pub corrected_crossings: u64,
    pub confirmed: Vec<u32>,
    /// By the score of the halves together.
    pub best_confirmed: Option<Point>,
    /// By the score of either half, or of both together whatever their signs.
    pub best_in_halves: Option<Point>,
    /// Of the samples within the threshold where one class varies far more, the best, with the ratio
    /// of the standard deviations.
    pub best_spread: Option<(Point, f64)>,
    /// Runs of neighbours whose score is beyond the threshold.
    pub runs: u64,
    pub longest_run: Run,
    run: Run,
    /// How often t changes sign: rarely, if neighbours share their noise.
    pub sign_changes: u64,
    was_negative: bool,
}

fn keep_best(best: &mut Option<Point>, point: Point) {
    if best.is_none_or(|best| point.score > best.score) {
        *best = Some(point);
    }
}

impl Evidence {
    pub fn new(order: Order, corrected_threshold: f64) -> Self {
        Self {
            order,
            corrected_threshold,
            tested: 0,
            untested: 0,
            not_finite: 0,
            peak: None,
            crossings: Vec::new(),
            best_crossing: None,
            corrected_crossings: 0,
            confirmed: Vec::new(),
            best_confirmed: None,
            best_in_halves: None,
            best_spread: None,
            runs: 0,
            longest_run: Run::default(),
            run: Run::default(),
            sign_changes: 0,
            was_negative: false,
        }
    }

    pub fn add(&mut self, sample: &Sample) {
        let order = self.order;
        let test = welch(&sample.classes, order);
        if test.t.is_nan() {
            self.untested += 1;
            let highest =
                sample.classes.each_ref().map(|class| class.moment(order.highest_power()));
            self.not_finite += u64::from(!(highest[0] + highest[1]).is_finite());
            return;
        }
        self.tested += 1;
        self.sign_changes += u64::from(self.was_negative != (test.t < 0.0));
        self.was_negative = test.t < 0.0;

        let halves = sample.halves.each_ref().map(|half| welch(half, order));
        let mut point = Point {
            sample: sample.number,
            t: test.t,
            degrees_of_freedom: test.degrees_of_freedom,
            halves: halves.each_ref().map(|half| half.t),
            score: 0.0,
        };
        let gross = gross_variance_score(&sample.classes, order, &test);
        if test.t.abs() > THRESHOLD {
            point.score = gross.unwrap_or_else(|| score(&sample.classes, order, &test).abs());
            self.add_crossing(point);
        } else if let Some(score) = gross
            && self.best_spread.is_none_or(|(best, _)| score > best.score)
        {
            self.best_spread = Some((Point { score, ..point }, deviation_ratio(&sample.classes)));
        }
        if self.peak.is_none_or(|peak| test.t.abs() > peak.t.abs()) {
            self.peak = Some(point);
        }

        // No score is above its t, so most samples need none.
        if halves.iter().any(|half| half.t.abs() > THRESHOLD / SQRT_2) {
            let [early, late] =
                [0, 1].map(|half| score(&sample.halves[half], order, &halves[half]).abs());
            let together = (early + late) / SQRT_2;
            keep_best(
                &mut self.best_in_halves,
                Point { score: together.max(early).max(late), ..point },
            );
            if point.is_confirmed() {
                self.confirmed.push(point.sample as u32);
                keep_best(&mut self.best_confirmed, Point { score: together, ..point });
            }
        }
    }

    fn add_crossing(&mut self, point: Point) {
        self.crossings.push(point.score as f32);
        self.corrected_crossings += u64::from(point.t.abs() > self.corrected_threshold);
        keep_best(&mut self.best_crossing, point);
        if point.score <= THRESHOLD {
            return;
        }
        if self.runs == 0 || self.run.first + self.run.length != point.sample {
            self.runs += 1;
            self.run = Run { first: point.sample, length: 0 };
        }
        self.run.length += 1;
        if self.run.length > self.longest_run.length {
            self.longest_run = self.run;
        }
    }
}
