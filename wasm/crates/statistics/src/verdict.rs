//! The verdict at one order. docs/reference/statistics.md gives the rules.

use crate::evidence::{Evidence, Point, Run};
use crate::sentences;
use crate::significance::{
    FALSE_ALARM, THRESHOLD, chance_of_at_least, normal_p, p_value, score_for,
};
use serde::Serialize;

/// A crossing is leakage if fewer than this share of leak-free tests would show one as high.
pub const DETECTION_CHANCE: f64 = 0.01;
/// Crossings need explaining if fewer than this share of leak-free tests would show the like.
const DOUBT_CHANCE: f64 = 0.05;
/// The halves give four tests at each sample: each alone, their sum and their difference.
const TESTS_OF_HALVES: f64 = 4.0;
/// Fewer adjacent crossings than this are not remarkable, however little noise neighbours share.
const LONG_RUN: usize = 8;
/// Below this many traces in a class, only gross leakage can show.
pub const SMALL_CLASS: u64 = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Detected,
    Inconclusive,
    NotDetected,
    #[default]
    Undefined,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Peak {
    pub sample: usize,
    pub t: f64,
    pub p: f64,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub peak: Option<Peak>,
    pub crossings: u64,
    pub corrected_crossings: u64,
    /// How many samples have no t.
    pub untested: u64,
    /// The samples beyond the threshold in both halves, with the same sign.
    #[serde(skip)]
    pub confirmed: Vec<u32>,
    pub outcome: Outcome,
    pub verdict: String,
}

/// What a verdict depends on, besides its own order's evidence.
pub struct Circumstances<'a> {
    pub class_counts: [u64; 2],
    pub corrected_threshold: f64,
    /// The |t| that drift could give. It is 0 if the classes are interleaved.
    pub t_from_drift: f64,
    /// The |t| that an offset could give each half. It is 0 if the classes were split at one trace.
    pub t_from_split: f64,
    /// Faults that could hide a leak, as sentences.
    pub doubts: &'a [String],
}

pub enum Leak {
    /// In t over all traces, at so many samples.
    Overall { strongest: Point, samples: u64 },
    /// Only when each half is tested alone.
    InHalves(Point),
}

/// Why a test is inconclusive.
pub enum Reason<'a> {
    Drift(Point),
    /// The standard's rule fails it, but t is not reliable here.
    Confirmed(Point),
    /// One class has so many times the standard deviation of the other, but too few traces for t.
    Spread(Point, f64),
    LongRun(Run),
    Crossings(Point),
    Halves(Point),
    Doubt(&'a str),
    NotFinite,
    SmallClass,
}

pub fn judge(evidence: Evidence, circumstances: &Circumstances) -> Finding {
    let sentences = sentences::Verdicts { evidence: &evidence, circumstances };
    let inconclusive = |reason| (Outcome::Inconclusive, sentences.inconclusive(&reason));
    let (outcome, verdict) = if evidence.peak.is_none() {
        (Outcome::Undefined, sentences.undefined())
    } else if let Some(leak) = leak(&evidence, circumstances) {
        match within_drift(&leak, circumstances) {
            Some(point) => inconclusive(Reason::Drift(point)),
            None => (Outcome::Detected, sentences.detected(&leak)),
        }
    } else if let Some(reason) = unexplained(&evidence).or(hiding_fault(&evidence, circumstances)) {
        inconclusive(reason)
    } else {
        (Outcome::NotDetected, sentences.not_detected())
    };
    let peak = |Point { sample, t, degrees_of_freedom, .. }| Peak {
        sample,
        t,
        p: p_value(t, degrees_of_freedom),
    };
    Finding {
        peak: evidence.peak.map(peak),
        crossings: evidence.crossings.len() as u64,
        corrected_crossings: evidence.corrected_crossings,
        untested: evidence.untested,
        confirmed: evidence.confirmed,
        outcome,
        verdict,
    }
}

/// The outcome of a saved result in which an earlier rule detected nothing. That rule could miss a leak
/// that the result's own counts of confirmed samples and of crossings show.
pub fn revised_outcome(confirmed: usize, crossings: usize) -> Outcome {
    match (confirmed, crossings) {
        (1.., _) => Outcome::Detected,
        (0, 1..) => Outcome::Inconclusive,
        (0, 0) => Outcome::NotDetected,
    }
}

fn beyond(point: Option<Point>, score: f64) -> Option<Point> {
    point.filter(|point| point.score > score)
}

/// The score that counts as leakage in a test of this length.
pub fn detection_score(evidence: &Evidence) -> f64 {
    score_for(DETECTION_CHANCE, evidence.tested as f64)
}

fn leak(evidence: &Evidence, circumstances: &Circumstances) -> Option<Leak> {
    let tested = evidence.tested as f64;
    let needed = detection_score(evidence);
    let Some(strongest) = beyond(evidence.peak, needed).or(beyond(evidence.best_crossing, needed))
    else {
        let unconfirmed = score_for(FALSE_ALARM, TESTS_OF_HALVES * tested);
        return beyond(evidence.best_confirmed, needed)
            .or(beyond(evidence.best_in_halves, unconfirmed))
            .filter(|point| point.halves.iter().any(|t| t.abs() > circumstances.t_from_split))
            .map(Leak::InHalves);
    };
    // Where chance or skew alone gives some crossings, counting them all would overstate the leak.
    let [fixed, random] = circumstances.class_counts;
    let expected = tested * p_value(THRESHOLD, (fixed.min(random) - 1) as f64);
    let least = if expected >= 1.0 { needed } else { score_for(0.5, tested) };
    let samples = evidence.crossings.iter().filter(|&&score| score >= least as f32).count() as u64;
    Some(Leak::Overall { strongest, samples })
}

fn within_drift(leak: &Leak, circumstances: &Circumstances) -> Option<Point> {
    let (Leak::Overall { strongest: point, .. } | Leak::InHalves(point)) = *leak;
    let Circumstances { t_from_drift, corrected_threshold, .. } = *circumstances;
    (t_from_drift > 0.0 && point.t.abs() < t_from_drift + corrected_threshold).then_some(point)
}

/// Signs of leakage that fall short of a detection.
fn unexplained(evidence: &Evidence) -> Option<Reason<'static>> {
    let tested = evidence.tested as f64;
    if let Some((point, ratio)) = evidence.best_spread
        && point.score > score_for(DOUBT_CHANCE, tested)
    {
        return Some(Reason::Spread(point, ratio));
    }
    let stretch = (evidence.tested / (evidence.sign_changes + 1)) as usize;
    if evidence.longest_run.length >= LONG_RUN.max(2 * stretch) {
        return Some(Reason::LongRun(evidence.longest_run));
    }
    let many_runs = chance_of_at_least(evidence.runs, tested * normal_p(THRESHOLD)) < FALSE_ALARM;
    if many_runs || chance_of_crossings(&evidence.crossings, tested) < DOUBT_CHANCE {
        return evidence.best_crossing.map(Reason::Crossings);
    }
    let in_halves = THRESHOLD.max(score_for(DETECTION_CHANCE, TESTS_OF_HALVES * tested));
    (evidence.best_confirmed.map(Reason::Confirmed))
        .or(beyond(evidence.best_in_halves, in_halves).map(Reason::Halves))
}

/// Simes's test. However samples are correlated, k of them reach a level that each reaches with chance
/// p in at most `tested` · p / k of leak-free tests.
fn chance_of_crossings(scores: &[f32], tested: f64) -> f64 {
    let mut scores = scores.to_vec();
    scores.sort_unstable_by(|left, right| right.total_cmp(left));
    let bound = |(rank, &score): (usize, &f32)| tested * normal_p(score.into()) / (rank + 1) as f64;
    scores.iter().enumerate().map(bound).fold(1.0, f64::min)
}

/// What could have kept a leak from showing.
fn hiding_fault<'a>(evidence: &Evidence, circumstances: &Circumstances<'a>) -> Option<Reason<'a>> {
    let is_small = circumstances.class_counts.iter().any(|&traces| traces < SMALL_CLASS);
    (circumstances.doubts.first().map(|doubt| Reason::Doubt(doubt)))
        .or((evidence.not_finite > 0).then_some(Reason::NotFinite))
        .or(is_small.then_some(Reason::SmallClass))
}
