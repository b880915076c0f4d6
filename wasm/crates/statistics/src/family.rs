//! The verdict on a family of tests that has no halves: one for each pair of samples, or a χ² test at
//! each sample. docs/reference/further-tests.md gives the rules.

use crate::significance::{FALSE_ALARM, THRESHOLD, score_for};
use crate::text::count;
use crate::verdict::SMALL_CLASS;
use crate::{Outcome, Summary};

/// A score needs explaining if fewer than this share of leak-free families would hold one as high.
const DOUBT_CHANCE: f64 = 0.01;

/// Sizes and scores are on the scale of a standard normal variable. A score is never above its size.
pub struct Family<Point> {
    pub threshold: f64,
    doubt_level: f64,
    pub tested: u64,
    pub crossings: u64,
    not_finite: u64,
    largest: Option<(Point, f64)>,
    /// The highest score beyond the level of doubt.
    best: Option<(Point, f64)>,
    /// A fault that the test itself found, which could hide a leak.
    pub fault: Option<String>,
}

pub struct Wording<'a, Point> {
    /// Such as "test of pairs".
    pub test: &'a str,
    /// What each test of the family is of.
    pub noun: &'a str,
    /// Follows "Leakage detected".
    pub leakage: &'a str,
    pub place: &'a dyn Fn(Point) -> String,
    pub value: &'a dyn Fn(Point) -> String,
    /// A sentence on how many tests cross the threshold.
    pub extent: String,
}

impl<Point: Copy> Family<Point> {
    pub fn new(tests: f64) -> Self {
        Self {
            threshold: THRESHOLD.max(score_for(FALSE_ALARM, tests)),
            doubt_level: score_for(DOUBT_CHANCE, tests),
            tested: 0,
            crossings: 0,
            not_finite: 0,
            largest: None,
            best: None,
            fault: None,
        }
    }

    /// Counts a test that could not be made.
    pub fn skip(&mut self, is_finite: bool) {
        self.not_finite += u64::from(!is_finite);
    }

    /// `score` is the cautious measure, which takes longer.
    #[inline(always)]
    pub fn add(&mut self, point: Point, size: f64, score: impl FnOnce() -> f64) {
        self.tested += 1;
        self.crossings += u64::from(size > self.threshold);
        if self.largest.is_none_or(|(_, largest)| size > largest) {
            self.largest = Some((point, size));
        }
        let to_beat = self.best.map_or(self.doubt_level, |(_, score)| score);
        if size > to_beat {
            let score = score();
            if score > to_beat {
                self.best = Some((point, score));
            }
        }
    }

    pub fn peak(&self) -> Option<Point> {
        self.largest.map(|(point, _)| point)
    }

    pub fn judge(
        &self,
        wording: &Wording<Point>,
        class_counts: [u64; 2],
        summary: &Summary,
    ) -> (Outcome, String) {
        let Wording { test, noun, leakage, place, value, extent } = wording;
        let traces = count(class_counts.iter().sum(), "trace");
        let Some((peak, size)) = self.largest else {
            let verdict = format!("No {test} is possible: it is undefined for every {noun}.");
            return (Outcome::Undefined, verdict);
        };
        let found = |point: Point| format!("{} at {}", value(point), place(point));
        let why = match self.best {
            Some((point, score)) if score > self.threshold + summary.t_from_drift => {
                let verdict = format!(
                    "Leakage detected {leakage}, most strongly at {} ({}, {traces}). {extent}",
                    place(point),
                    value(point)
                );
                return (Outcome::Detected, verdict);
            }
            Some((point, score)) if score > self.threshold => format!(
                "The classes differ ({}), but they are not interleaved, and the signal drifts enough \
                 within each to explain that. Capture again with the classes in random order.",
                found(point)
            ),
            _ if size > self.threshold => format!(
                "It finds {}, which is beyond the threshold. But that overstates the evidence when a \
                 class is small or the values are skewed. Repeat with more traces, in classes of \
                 equal size.",
                found(peak)
            ),
            Some((point, _)) => format!(
                "It finds {}. That is short of the threshold, but more than chance usually gives. \
                 Repeat with more traces to see whether it grows.",
                found(point)
            ),
            None => match self.hiding_fault(noun, class_counts, summary) {
                Some(fault) => fault,
                None => {
                    let verdict = format!("No leakage detected {leakage} with {traces}.");
                    return (Outcome::NotDetected, verdict);
                }
            },
        };
        (Outcome::Inconclusive, format!("The {test} is inconclusive with {traces}. {why}"))
    }

    fn hiding_fault(
        &self,
        noun: &str,
        class_counts: [u64; 2],
        summary: &Summary,
    ) -> Option<String> {
        if let Some(doubt) = summary.doubts.first().or(self.fault.as_ref()) {
            return Some(format!("A fault in the capture could hide a leak. {doubt}"));
        }
        if self.not_finite > 0 {
            return Some(format!(
                "{} could not be tested, because of NaN, infinity or values too large. Leave out the \
                 faulty traces or samples.",
                count(self.not_finite, noun)
            ));
        }
        class_counts.iter().any(|&traces| traces < SMALL_CLASS).then(|| {
            format!(
                "With fewer than {SMALL_CLASS} traces in a class, only gross leakage can show. \
                 Capture more traces."
            )
        })
    }
}
