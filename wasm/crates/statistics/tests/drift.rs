//! Captures whose level, or whose classes, change on the way.

mod support;

use chacha_statistics::Outcome::{Detected, Inconclusive, NotDetected};
use chacha_statistics::*;
use support::*;

const TRACES: usize = 2000;
const SAMPLES: usize = 12;

/// `level` and `leak` take the time, from 0 to 1. The leak is at sample 6.
fn capture(
    seed: u64,
    classes: &[u8],
    level: impl Fn(f64) -> f64,
    leak: impl Fn(f64) -> f64,
) -> Traces {
    let mut traces = Random(seed).noise(TRACES, SAMPLES);
    for (index, (trace, &class)) in traces.iter_mut().zip(classes).enumerate() {
        let time = index as f64 / TRACES as f64;
        trace.iter_mut().for_each(|value| *value += level(time));
        trace[6] += f64::from(1 - class) * leak(time);
    }
    traces
}

fn summary(traces: &Traces, classes: &[u8]) -> Summary {
    let notes =
        Notes { warnings: interleaving_warning(classes).into_iter().collect(), doubts: vec![] };
    sums_in(Window::whole(SAMPLES), traces, classes).summary(&notes)
}

fn step(at: f64, height: f64) -> impl Fn(f64) -> f64 {
    move |time| if time < at { 0.0 } else { height }
}

fn shuffled(seed: u64) -> Vec<u8> {
    let mut random = Random(!seed);
    (0..TRACES).map(|_| (random.uniform() < 0.5).into()).collect()
}

fn in_turn() -> Vec<u8> {
    (0..TRACES).map(|trace| (trace >= TRACES / 2).into()).collect()
}

#[test]
fn an_offset_between_sittings_hides_no_leak() {
    for classes in [alternating(TRACES), shuffled(1)] {
        for at in [0.5, 0.3, 0.8] {
            let found = summary(&capture(1, &classes, step(at, 40.0), |_| 0.6), &classes);
            let Finding { outcome, verdict, crossings, confirmed, .. } = &found.findings[0];
            assert_eq!((*outcome, *crossings), (Detected, 0), "{verdict}");
            assert!(verdict.starts_with("Leakage detected at sample 6 ("), "{verdict}");
            assert_eq!(confirmed == &[6], at == 0.5);
            assert!(found.warnings[0].starts_with("The level differs between the two halves"));
        }
    }
}

#[test]
fn an_offset_is_no_leak_in_any_random_order() {
    for seed in 0..30 {
        let classes = shuffled(seed);
        for finding in
            summary(&capture(seed, &classes, step(0.5, 40.0), |_| 0.0), &classes).findings
        {
            assert_eq!(finding.outcome, Inconclusive, "{finding:?}");
        }
    }
}

#[test]
fn an_offset_is_no_leak_in_version_1_partial_results() {
    let mut confirmed = 0;
    for seed in 0..60 {
        let classes = shuffled(seed);
        let bytes = bytes_of(&capture(seed, &classes, step(0.5, 40.0), |_| 0.0));
        let past_own_middle = |trace: usize| {
            let same =
                |among: &[u8]| among.iter().filter(|&&class| class == classes[trace]).count();
            same(&classes[..trace]) >= same(&classes).div_ceil(2)
        };
        let groups: Vec<_> = (0..TRACES)
            .map(|trace| Group::new(classes[trace] == 1, past_own_middle(trace)))
            .collect();
        let [mut saved, mut merged] =
            [0, 1].map(|_| Assessment::new(Order::First, Window::whole(SAMPLES)));
        saved.update(&Block::packed(&bytes, Element::F64, SAMPLES), &groups, 0).unwrap();
        merged.merge_piece(0, &saved.piece(0)).unwrap();
        // No faulty traces, and nothing after them.
        merged.merge_piece(1, &[0; 13]).unwrap();
        let finding = merged.report().orders.remove(0).finding;
        assert_eq!(finding.outcome, Inconclusive, "{finding:?}");
        confirmed += finding.confirmed.len();
    }
    assert!(confirmed > 0);
}

#[test]
fn drift_that_swamps_a_leak_is_inconclusive() {
    let levels: [fn(f64) -> f64; 3] = [
        |time| 60.0 * time,
        |time| 30.0 * ((4.0 * time).floor() % 2.0),
        |time| 20.0 * (50.0 * time).sin(),
    ];
    let classes = alternating(TRACES);
    for level in levels {
        let found = summary(&capture(2, &classes, level, |_| 0.5), &classes);
        assert_eq!(found.findings[0].outcome, Inconclusive);
        assert!(found.warnings[0].starts_with("The level"));
    }
    let slight = summary(&capture(2, &classes, step(0.5, 0.4), |_| 0.0), &classes);
    assert_eq!((slight.findings[0].outcome, slight.warnings.len()), (NotDetected, 1));
}

#[test]
fn classes_exchanged_part_way_still_leak() {
    let classes = alternating(TRACES);
    for (at, cause) in [(0.5, "opposite signs"), (0.75, "")] {
        let traces = capture(3, &classes, |_| 0.0, |time| if time < at { 0.5 } else { -0.5 });
        let Finding { outcome, verdict, .. } = &summary(&traces, &classes).findings[0];
        assert!(*outcome == Detected && verdict.contains(cause), "{verdict}");
    }
}

#[test]
fn names_a_confirmed_sample_that_is_not_the_peak() {
    let classes = alternating(TRACES);
    let mut traces = capture(4, &classes, |_| 0.0, |_| 0.5);
    traces.iter_mut().take(TRACES / 2).step_by(2).for_each(|trace| trace[2] += 3.0);
    let verdict = &summary(&traces, &classes).findings[0].verdict;
    assert!(verdict.contains("most strongly at sample 2 "), "{verdict}");
    assert!(verdict.contains("confirmed in both halves: at sample 6,"), "{verdict}");
}

#[test]
fn drift_between_classes_captured_in_turn_is_no_detection() {
    let classes = in_turn();
    for (seed, slope) in (0..).zip([0.3, 0.4, 0.6, 1.0, 5.0, 100.0]) {
        let found = summary(&capture(seed, &classes, |time| slope * time, |_| 0.0), &classes);
        assert!(found.findings.iter().all(|finding| finding.outcome != Detected), "{found:?}");
    }
    for seed in 0..20 {
        let (mut traces, mut random, mut level) =
            (Random(seed).noise(TRACES, SAMPLES), Random(!seed), 0.0);
        for trace in &mut traces {
            level += 0.1 * random.normal();
            trace.iter_mut().for_each(|value| *value += level);
        }
        let found = summary(&traces, &classes);
        assert!(found.findings.iter().all(|finding| finding.outcome != Detected), "{found:?}");
    }
}

#[test]
fn a_leak_beyond_any_drift_is_detected_in_classes_captured_in_turn() {
    let classes = in_turn();
    for (slope, leak) in [(0.0, 0.35), (1.0, 4.0)] {
        let found = summary(&capture(5, &classes, |time| slope * time, |_| leak), &classes);
        assert_eq!(found.findings[0].outcome, Detected);
    }
}

#[test]
fn a_partial_result_of_version_3_merges() {
    // Traces this short are not searched for glitches, so that part is two empty maps.
    let values: Vec<f64> = (0..400).map(|at| f64::from(at * at % 17)).collect();
    let bytes: Vec<u8> = values.iter().flat_map(|value| value.to_le_bytes()).collect();
    let groups: Vec<_> = (0..100).map(|trace| Group::new(trace % 2 == 1, trace >= 50)).collect();
    let [mut saved, mut merged] = [0, 1].map(|_| Assessment::new(Order::First, Window::whole(4)));
    saved.update(&Block::packed(&bytes, Element::F64, 4), &groups, 0).unwrap();
    let last = saved.piece(1);
    merged.merge_piece(0, &saved.piece(0)).unwrap();
    merged.merge_piece(1, last.strip_suffix(&[0, 0]).unwrap()).unwrap();
    assert_eq!(merged.piece(1), last);
}
