mod support;

use chacha_statistics::*;
use support::*;

const SAMPLES: usize = 20;
const LEAKING: usize = 7;

struct Capture {
    traces: Traces,
    classes: Vec<u8>,
}

impl Capture {
    fn new(seed: u64, classes: Vec<u8>) -> Self {
        Self { traces: Random(seed).noise(classes.len(), SAMPLES), classes }
    }

    /// 1,000 alternating traces, with the fixed class moved so that t is exactly this.
    fn with_t(seed: u64, t: f64) -> Self {
        let mut capture = Self::new(seed, alternating(1000));
        set_t(&mut capture.traces, LEAKING, t);
        capture
    }

    fn mapped(mut self, change: impl Fn(f64) -> f64) -> Self {
        self.traces.iter_mut().flatten().for_each(|value| *value = change(*value));
        self
    }

    fn sums(&self) -> Assessment {
        sums_in(Window::whole(SAMPLES), &self.traces, &self.classes)
    }

    fn t(&self, sample: usize) -> f64 {
        two_pass_t(&self.traces, &self.classes, sample, 1)
    }
}

/// The objections of each capture come before those of the merge.
fn compare(captures: &[Capture]) -> Disagreements {
    let mut agreement = Agreement::new(Order::Third, 0..SAMPLES);
    let mut merged = Assessment::new(Order::Third, Window::whole(SAMPLES));
    let mut objections = Vec::new();
    for sums in captures.iter().map(Capture::sums) {
        objections.extend(agreement.add(&sums).unwrap());
        merged.merge(&sums).unwrap();
    }
    let found = agreement.compare(&merged, &Notes::default()).unwrap();
    Disagreements { objections: [objections, found.objections].concat(), ..found }
}

#[test]
fn captures_that_are_alike_agree() {
    for t in [0.0, 3.0, 12.0] {
        let captures = [1, 2, 3].map(|seed| Capture::with_t(seed, t));
        assert_eq!(compare(&captures), Disagreements::default(), "t = {t}");
    }
}

#[test]
fn opposite_signs_are_a_doubt() {
    let found =
        compare(&[Capture::with_t(1, 6.0), Capture::with_t(2, 8.0), Capture::with_t(3, -14.0)]);
    let [Disagreement::Sign { capture: 2, order: 1, sample: LEAKING, t, before }] =
        found.doubts[..]
    else {
        panic!("{found:?}")
    };
    assert_close(&[t, before], &[-14.0, (6.0 + 8.0) / 2f64.sqrt()], 1e-9);
}

#[test]
fn noise_in_another_unit_is_refused() {
    let scaled = |gain: f64| {
        compare(&[Capture::with_t(1, 0.0), Capture::with_t(2, 0.0).mapped(|value| gain * value)])
    };
    assert_eq!(scaled(3.0).objections, []);
    for gain in [5.0, 0.001] {
        let found = scaled(gain);
        let [Disagreement::Noise { earlier: 0, capture: 1, noises }] = found.objections[..] else {
            panic!("{found:?}")
        };
        assert_close(&[noises[0], noises[1] / gain], &[1.0, 1.0], 0.03);
    }
}

#[test]
fn a_leak_that_an_offset_hides_is_a_doubt() {
    let apart = |first: f64, second: f64| {
        let raised = Capture::with_t(2, second).mapped(|value| value + 50.0);
        compare(&[Capture::with_t(1, first), raised]).doubts
    };
    assert_eq!(apart(0.0, 9.0), [Disagreement::LeaksAlone { capture: 1, order: 1 }]);
    let doubts = apart(4.0, 4.2);
    let [Disagreement::LeaksCombined { order: 1, combined }] = doubts[..] else {
        panic!("{doubts:?}")
    };
    assert_close(&[combined], &[(4.0 + 4.2) / 2f64.sqrt()], 1e-9);
}

#[test]
fn an_offset_between_unequal_shares_is_refused() {
    let classes = |rare: u8| (0..1000).map(|trace| rare ^ u8::from(trace % 5 > 0)).collect();
    let captures =
        [Capture::new(1, classes(0)), Capture::new(2, classes(1)).mapped(|value| value + 2.0)];
    let found = compare(&captures);
    let Some(&Disagreement::LeaksOnlyMerged { order: 1, sample, t, combined }) =
        found.objections.first()
    else {
        panic!("{found:?}")
    };
    let [first, second] = captures;
    let own = (first.t(sample) + second.t(sample)) / 2f64.sqrt();
    let whole = Capture {
        traces: [first.traces, second.traces].concat(),
        classes: [first.classes, second.classes].concat(),
    };
    assert_close(&[t, combined], &[whole.t(sample), own], 1e-9);
}

#[test]
fn other_samples_or_orders_are_refused() {
    let sums = Capture::with_t(1, 0.0).sums();
    for (order, samples) in [(Order::First, 0..SAMPLES), (Order::Third, 1..SAMPLES + 1)] {
        assert_eq!(Agreement::new(order, samples).add(&sums), Err(LeakageError::Mismatch));
    }
}
