//! Each variable's verdict, and that of them all. docs/reference/snr.md gives the rules.

use super::{ValueFinding, ValuePeak, Variable};
use crate::Outcome;
use crate::text::{count, grouped};
use crate::verdict::SMALL_CLASS;

#[derive(Default)]
pub struct Evidence {
    /// The traces in each group that is compared.
    pub sizes: Vec<f64>,
    pub threshold: f64,
    pub crossings: u64,
    pub peak: Option<ValuePeak>,
    /// The largest crossing that the noise's tails do not explain.
    pub leak: Option<ValuePeak>,
    /// Whether the groups differ in when their traces were recorded.
    pub is_ordered: bool,
}

pub struct Circumstances<'a> {
    pub doubts: &'a [String],
    /// One of the doubts, which can also raise a peak.
    pub glitch: Option<&'a str>,
    pub not_finite: bool,
    /// The share of the traces that have one and the same input, if it is remarkable.
    pub repeated: Option<f64>,
}

/// To three significant digits.
fn figure(value: f64) -> String {
    if value.is_infinite() {
        return "infinite".into();
    }
    let decimals = (2.0 - value.abs().log10().floor()).clamp(0.0, 12.0) as usize;
    format!("{value:.decimals$}").replace('-', "−")
}

fn undefined(variable: &Variable, sizes: &[f64]) -> String {
    let filled = sizes.iter().filter(|&&size| size > 0.0).count();
    let cause = if variable.is_t_test() && sizes.iter().any(|&size| size < 2.0) {
        let [low, high] = [0, 1].map(|group| grouped(sizes[group] as u64));
        format!("its groups have {low} and {high} traces, and each needs at least 2")
    } else if filled < 2 {
        "it is the same in every trace".into()
    } else if sizes.iter().all(|&size| size < 2.0) {
        "no two traces share a value".into()
    } else {
        "every sample is constant or not finite".into()
    };
    format!("There is no test of {}: {cause}.", variable.name)
}

/// What could have kept a leak from showing.
fn hiding_fault(
    variable: &Variable,
    sizes: &[f64],
    circumstances: &Circumstances,
) -> Option<String> {
    let traces: f64 = sizes.iter().sum();
    let spare = traces - sizes.iter().filter(|&&size| size > 0.0).count() as f64;
    let outside_largest = traces - sizes.iter().copied().fold(0.0, f64::max);
    if let Some(doubt) = circumstances.doubts.first() {
        Some(doubt.clone())
    } else if circumstances.not_finite {
        Some("Some samples are not finite, and could not be tested.".into())
    } else if spare.min(outside_largest) >= SMALL_CLASS as f64 {
        None
    } else if variable.is_t_test() {
        Some(format!(
            "One group has only {}, so only gross leakage could show.",
            count(outside_largest as u64, "trace")
        ))
    } else {
        Some("Its groups have so few traces that only gross leakage could show.".into())
    }
}

pub fn judge(
    variable: &Variable,
    evidence: Evidence,
    means: Vec<f64>,
    circumstances: &Circumstances,
) -> ValueFinding {
    let Evidence { sizes, threshold, crossings, peak, leak, is_ordered } = evidence;
    let name = &variable.name;
    let symbol = if variable.is_t_test() { "t" } else { "The SNR" };
    let reading =
        |peak: ValuePeak| format!("{symbol} is {} at sample {}", figure(peak.value), peak.sample);
    let inconclusive = |reason: String| {
        (Outcome::Inconclusive, format!("The test of {name} is inconclusive. {reason}"))
    };
    let (outcome, verdict) = match (peak, leak, circumstances.repeated) {
        (None, ..) => (Outcome::Undefined, undefined(variable, &sizes)),
        (_, Some(leak), Some(share)) => inconclusive(format!(
            "{}, but {:.0}% of the traces have one input, so any of its bytes could be the cause. If they are a fixed class, give the classes: only the random one is then used.",
            reading(leak),
            100.0 * share
        )),
        (_, Some(leak), None) if is_ordered => inconclusive(format!(
            "{}, but the value follows the order of the traces, so drift could be the cause. Record the inputs in random order.",
            reading(leak)
        )),
        (_, Some(leak), None) => (
            Outcome::Detected,
            format!(
                "Leakage of {name} detected. {}, and passes the threshold at {}.",
                reading(leak),
                count(crossings, "sample")
            ),
        ),
        (Some(peak), None, _) if crossings > 0 => inconclusive(format!(
            "{}, beyond the threshold, but with these groups and this noise chance could give that. {}",
            reading(peak),
            circumstances.glitch.unwrap_or("Record more traces.")
        )),
        (Some(_), None, _) => match hiding_fault(variable, &sizes, circumstances) {
            Some(fault) => inconclusive(fault),
            None => {
                let traces = count(sizes.iter().sum::<f64>() as u64, "trace");
                let symbol = if variable.is_t_test() { "|t|" } else { symbol };
                let verdict = format!(
                    "No leakage of {name} detected with {traces}. {symbol} stays below {}.",
                    figure(threshold)
                );
                (Outcome::NotDetected, verdict)
            }
        },
    };
    ValueFinding {
        name: name.clone(),
        threshold,
        peak,
        leak,
        crossings,
        counts: sizes,
        means,
        outcome,
        verdict,
    }
}

/// The finding that matters most, and the outcome and verdict of all.
pub fn overall(findings: &[ValueFinding], traces: u64) -> (usize, Outcome, String) {
    let with = |outcome: Outcome| {
        findings.iter().enumerate().filter(move |(_, each)| each.outcome == outcome)
    };
    let strength = |finding: &ValueFinding| {
        finding.leak.or(finding.peak).map_or(0.0, |peak| peak.value.abs() / finding.threshold)
    };
    let (index, finding) = [Outcome::Detected, Outcome::Inconclusive, Outcome::NotDetected]
        .into_iter()
        .find_map(|outcome| {
            with(outcome).rev().max_by(|left, right| strength(left.1).total_cmp(&strength(right.1)))
        })
        .unwrap_or((0, &findings[0]));
    let (alike, tested) =
        (with(finding.outcome).count(), findings.len() - with(Outcome::Undefined).count());
    let verdict = match finding.outcome {
        Outcome::Detected if tested > 1 => {
            let strongest = if alike > 1 { "The strongest is" } else { "It is" };
            let place = finding.leak.map_or(0, |peak| peak.sample);
            format!(
                "Leakage detected in {alike} of the {tested} values tested. {strongest} {}, at sample {place}.",
                finding.name
            )
        }
        Outcome::NotDetected if tested > 1 => {
            format!(
                "No leakage detected in any of the {tested} values tested, with {}.",
                count(traces, "trace")
            )
        }
        _ => finding.verdict.clone(),
    };
    (index, finding.outcome, verdict)
}
