//! What a curve of t amounts to.

use crate::report::{Notes, OrderReport};
use crate::significance::{
    FALSE_ALARM, THRESHOLD, chance_in_any, chance_of_at_least, corrected_threshold, p_value,
};
use crate::welch::Order;
use crate::words::{agree, count, grouped};
use serde::Serialize;

/// A crossing is put down to chance if more than this share of leak-free tests would show one as high.
const PLAUSIBLE_CHANCE: f64 = 0.01;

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

pub fn judge(
    curves: &OrderReport,
    first_sample: usize,
    class_counts: [u64; 2],
    notes: &Notes,
) -> Finding {
    let OrderReport { t, halves: [early, late], .. } = curves;
    let beyond = |threshold: f64| t.iter().filter(|t| t.abs() > threshold).count() as u64;
    let confirmed = (0..t.len())
        .filter(|&index| early[index].abs() > THRESHOLD && late[index].abs() > THRESHOLD)
        .filter(|&index| early[index].signum() == late[index].signum());
    let defined = t.iter().enumerate().filter(|(_, t)| !t.is_nan());
    let mut finding = Finding {
        peak: defined
            .reduce(|peak, next| if next.1.abs() > peak.1.abs() { next } else { peak })
            .map(|(index, &t)| Peak {
                sample: first_sample + index,
                t,
                p: p_value(t, curves.degrees_of_freedom[index]),
            }),
        crossings: beyond(THRESHOLD),
        corrected_crossings: beyond(corrected_threshold(t.len())),
        confirmed: confirmed.map(|index| (first_sample + index) as u32).collect(),
        untested: t.iter().filter(|t| t.is_nan()).count() as u64,
        ..Finding::default()
    };

    let order = match curves.order {
        Order::First => "first-order",
        Order::Second => "second-order",
        Order::Third => "third-order",
    };
    let traces = count(class_counts.iter().sum(), "trace");
    let Some(peak) = finding.peak else {
        finding.verdict = format!("No {order} test is possible: t is undefined at every sample.");
        return finding;
    };
    let untested = finding.untested;
    let tested = (t.len() as u64 - untested) as f64;
    // Welch's degrees of freedom are never fewer than this.
    let fewest_degrees = (class_counts[0].min(class_counts[1]) - 1) as f64;
    let expected = tested * p_value(THRESHOLD, fewest_degrees);

    let too_high = too_high_for_chance(curves, tested);
    if too_high > 0 || are_too_many_for_chance(t, expected) {
        // Where chance alone gives some crossings, counting them all would overstate the leak.
        let discounts = expected >= 1.0 && (1..finding.crossings).contains(&too_high);
        let leaking = if discounts { too_high } else { finding.crossings };
        finding.outcome = Outcome::Detected;
        finding.verdict = detection(&finding, leaking, peak, order, &traces, t.len());
        if discounts {
            finding.verdict += &format!(
                " ±{THRESHOLD} is also crossed at {}, as chance may do in a test of this length.",
                count(finding.crossings - too_high, "other sample"),
            );
        }
        return finding;
    }
    if let Some(doubt) = notes.doubts.first() {
        finding.outcome = Outcome::Inconclusive;
        finding.verdict = format!(
            "The {order} test is inconclusive with {traces}. It found no leakage, but a fault in the \
             capture could hide some. {doubt}"
        );
        return finding;
    }
    finding.outcome = Outcome::NotDetected;
    finding.verdict = format!("No {order} leakage detected with {traces}.");
    if finding.crossings > 0 {
        finding.verdict += &format!(
            " ±{THRESHOLD} is crossed at {} (peak t = {:.1} at sample {}), which chance can explain \
             in a test of {}. Repeat with fresh traces to see whether the same samples cross.",
            count(finding.crossings, "sample"),
            peak.t,
            peak.sample,
            count(tested as u64, "sample"),
        );
    }
    if untested > 0 {
        finding.verdict += &format!(" {} could not be tested.", count(untested, "sample"));
    }
    finding
}

/// How many crossings are too high for a leak-free trace of this length.
fn too_high_for_chance(curves: &OrderReport, tested: f64) -> u64 {
    let crossings =
        curves.t.iter().zip(&curves.degrees_of_freedom).filter(|(t, _)| t.abs() > THRESHOLD);
    crossings
        .filter(|&(&t, &degrees)| chance_in_any(p_value(t, degrees), tested) < PLAUSIBLE_CHANCE)
        .count() as u64
}

fn are_too_many_for_chance(t: &[f64], expected_crossings: f64) -> bool {
    // Neighbours share their noise, so a run of crossings counts once.
    let runs =
        t.split(|t| t.is_nan() || t.abs() <= THRESHOLD).filter(|run| !run.is_empty()).count();
    chance_of_at_least(runs as u64, expected_crossings) < FALSE_ALARM
}

fn detection(
    finding: &Finding,
    leaking: u64,
    peak: Peak,
    order: &str,
    traces: &str,
    samples: usize,
) -> String {
    let height = match peak.t {
        f64::INFINITY => "∞".into(),
        f64::NEG_INFINITY => "-∞".into(),
        t => format!("{t:.1}"),
    };
    let place = match leaking {
        1 => format!("sample {}", peak.sample),
        many => format!("{}, most strongly at sample {}", count(many, "sample"), peak.sample),
    };
    let confirmed = finding.confirmed.len() as u64;
    let support = match (confirmed, finding.corrected_crossings) {
        (0, 0) => format!(
            "It is below the corrected threshold of ±{:.2} and not confirmed in both halves: repeat \
             with more traces.",
            corrected_threshold(samples)
        ),
        (0, _) => "It is not confirmed in both halves: repeat with more traces.".into(),
        _ => format!(
            "{} {} confirmed in both halves.",
            grouped(confirmed),
            agree(confirmed, "sample is", "samples are")
        ),
    };
    format!("Leakage detected at {place} ({order} t = {height}, {traces}). {support}")
}
