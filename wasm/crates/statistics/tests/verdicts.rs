mod support;

use chacha_statistics::*;
use support::*;

fn first_order(traces: &Traces) -> Finding {
    assess(traces, &alternating(traces.len())).orders.remove(0).finding
}

#[test]
fn words_each_outcome() {
    let mut traces = Random(5).noise(1000, 20);
    assert_eq!(first_order(&traces).verdict, "No first-order leakage detected with 1,000 traces.");
    set_t(&mut traces, 3, 4.7);
    assert_eq!(
        first_order(&traces).verdict,
        "Leakage detected at sample 3 (first-order t = 4.7, 1,000 traces). It is below the corrected \
         threshold of ±5.03 and not confirmed in both halves: repeat with more traces."
    );
    set_t(&mut traces, 11, -12.0);
    assert_eq!(
        first_order(&traces).verdict,
        "Leakage detected at 2 samples, most strongly at sample 11 (first-order t = -12.0, 1,000 \
         traces). 1 sample is confirmed in both halves."
    );
}

#[test]
fn a_long_trace_needs_more_than_a_stray_crossing() {
    let mut traces = Random(6).noise(200, 20_000);
    set_t(&mut traces, 12_345, 4.7);
    let stray = first_order(&traces);
    assert_eq!(stray.outcome, Outcome::NotDetected);
    assert!(stray.verdict.contains("chance can explain in a test of 20,000 samples"), "{stray:?}");

    let mut high = traces.clone();
    set_t(&mut high, 19_999, -6.0);
    assert_eq!(first_order(&high).outcome, Outcome::Detected);

    (0..10).for_each(|index| set_t(&mut traces, 100 * index, 5.0));
    assert_eq!(first_order(&traces).outcome, Outcome::Inconclusive);
}

#[test]
fn a_run_of_crossings_needs_explaining() {
    let mut traces = Random(10).noise(200, 20_000);
    (5000..5200).for_each(|sample| set_t(&mut traces, sample, 5.0));
    let Finding { outcome, verdict, .. } = first_order(&traces);
    assert_eq!(outcome, Outcome::Inconclusive);
    assert!(verdict.contains("200 samples in a row, from sample 5000."), "{verdict}");
}

#[test]
fn finding_nothing_is_inconclusive_if_something_could_hide_a_leak() {
    let clean = Random(11).noise(200, 20);
    let check = |spoil: fn(&mut Traces), outcome, reason: &str| {
        let mut traces = clean.clone();
        spoil(&mut traces);
        let finding = first_order(&traces);
        assert!(finding.outcome == outcome && finding.verdict.contains(reason), "{finding:?}");
        set_t(&mut traces, 0, 20.0);
        assert_eq!(first_order(&traces).outcome, Outcome::Detected);
    };
    check(|traces| traces[7][5] = f64::NAN, Outcome::Inconclusive, "1 sample could not be tested");
    check(|traces| traces[7].fill(0.0), Outcome::Inconclusive, "zero in trace 7");
    check(|traces| traces.truncate(40), Outcome::Inconclusive, "fewer than 30 traces");
    check(
        |traces| traces.iter_mut().for_each(|trace| trace[5] = 1.0),
        Outcome::NotDetected,
        "1 sample",
    );

    let notes = Notes { doubts: vec!["A file is missing.".into()], ..Notes::default() };
    let summary = sums_in(Window::whole(20), &clean, &alternating(200)).summary(&notes);
    for Finding { outcome, verdict, .. } in summary.findings {
        assert!(outcome == Outcome::Inconclusive && verdict.ends_with("A file is missing."));
    }
}

#[test]
fn opposite_halves_confirm_nothing() {
    let mut traces = Random(7).noise(400, 1);
    for (index, trace) in traces.iter_mut().enumerate().step_by(2) {
        trace[0] += if index < 200 { 9.0 } else { -2.0 };
    }
    let finding = first_order(&traces);
    assert_eq!((finding.crossings, finding.confirmed), (1, vec![]));
}

#[test]
fn warns_of_each_fault_and_of_nothing_else() {
    let clean = Random(8).noise(100, 50);
    let check = |spoil: fn(&mut Traces), expected: &[&str]| {
        let mut traces = clean.clone();
        spoil(&mut traces);
        let warnings = assess(&traces, &alternating(traces.len())).warnings;
        assert_eq!(warnings.len(), expected.len(), "{warnings:?}");
        assert!(
            warnings.iter().zip(expected).all(|(found, part)| found.contains(part)),
            "{warnings:?}"
        );
    };
    check(|_| (), &[]);
    check(|traces| traces[17][5] = f64::NAN, &["trace 17, sample 5."]);
    check(|traces| traces[3][49] = f64::NEG_INFINITY, &["trace 3, sample 49."]);
    check(|traces| traces[40..42].fill(vec![0.0; 50]), &["zero in traces 40 and 41"]);
    check(|traces| traces[9].fill(0.5), &["constant throughout trace 9"]);
    check(|traces| traces.iter_mut().for_each(|trace| trace[2] = 99.0), &["constant at sample 2"]);
    check(|traces| traces.iter_mut().flatten().for_each(|x| *x = x.max(-2.5)), &["exactly -2.5"]);
    check(|traces| traces.truncate(59), &["random class has only 29 traces"]);

    let mut assessment = Assessment::new(Order::First, Window::whole(2));
    assessment
        .update(&Block::packed(&[1, 2, 3, 127], Element::I8, 2), &groups_of(&[0, 1]), 70)
        .unwrap();
    assert!(assessment.report().warnings[0].contains("limit of its type in trace 71"));
}

#[test]
fn warns_of_classes_that_are_not_interleaved() {
    let mut random = Random(9);
    let mut warning = |chance: fn(usize) -> f64| {
        let classes: Vec<u8> =
            (0..2000).map(|trace| (random.uniform() < chance(trace)).into()).collect();
        interleaving_warning(&classes)
    };
    assert_eq!(warning(|_| 0.5), None);
    assert_eq!(warning(|_| 0.02), None);
    assert_eq!(warning(|trace| (trace % 2) as f64), None);
    assert!(warning(|trace| (trace / 1000) as f64).unwrap().contains("only 2 runs"));
    assert!(warning(|trace| (trace / 100 % 2) as f64).unwrap().contains("only 20 runs"));
    assert!(warning(|trace| 0.3 + trace as f64 / 5000.0).unwrap().contains("earlier"));
}

#[test]
fn chance_crossings_do_not_swell_a_real_leak() {
    // With twelve traces in a class, a few of 20,000 samples cross by chance.
    let mut traces = Random(9).noise(24, 20_000);
    set_t(&mut traces, 777, 40.0);
    let Finding { verdict, crossings, .. } = first_order(&traces);
    assert!(crossings > 2);
    assert!(verdict.starts_with("Leakage detected at sample 777 ("), "{verdict}");
    assert!(
        verdict.contains(&format!("also crossed at {} other samples", crossings - 1)),
        "{verdict}"
    );
}

#[test]
fn leaking_samples_are_those_beyond_the_corrected_threshold() {
    // The normal quantile at (1 - (1 - 1e-5)^(1/20)) / 2, from Python's `statistics.NormalDist`.
    const CORRECTED: f64 = 5.026311925;
    let classes = alternating(2000);
    let mut traces = Random(8).noise(2000, 20);
    for (sample, t) in [(2, 4.8), (5, 5.03), (6, 5.02), (9, -5.03), (19, 30.0)] {
        set_t(&mut traces, sample, t);
    }
    for (trace, &class) in traces.iter_mut().zip(&classes) {
        trace[12] *= 1.0 + f64::from(class);
        trace[14] = 1.0;
    }
    let window = Window { first_sample: 100, ..Window::whole(20) };
    let assessment = sums_in(window, &traces, &classes);
    for order in [Order::First, Order::Second, Order::Third] {
        let t = |sample: u32| two_pass_t(&traces, &classes, sample as usize - 100, order as usize);
        let expected: Vec<_> = (100..120).filter(|&sample| t(sample).abs() > CORRECTED).collect();
        assert_eq!(assessment.leaking_samples(order), expected);
    }
    assert_eq!(assessment.leaking_samples(Order::First), [105, 109, 119]);
    assert_eq!(assessment.leaking_samples(Order::Second), [112]);
}

#[test]
fn a_glitch_that_hides_a_leak_is_named() {
    let mut traces = Random(9).noise(1000, 20);
    set_t(&mut traces, 5, 12.0);
    for glitch in [9.9e37, -2000.0] {
        // One in each half, or the other half would show the leak.
        (traces[7][5], traces[907][5]) = (glitch, glitch);
        let finding = &assess(&traces, &alternating(1000)).orders[0].finding;
        assert_eq!(finding.outcome, Outcome::Inconclusive);
        assert!(
            finding.verdict.contains("in traces 7 and 907, far outside"),
            "{}",
            finding.verdict
        );
    }
}

#[test]
fn glitches_of_different_heights_do_not_pass_for_an_absence_of_leakage() {
    let classes = alternating(6000);
    let mut traces = Random(21).noise(6000, 30);
    set_t(&mut traces, 20, 11.0);
    // Each is lower than those before, so the last ones are at no extreme of the capture.
    for (index, trace) in [100, 1301, 3500, 4701, 5900].into_iter().enumerate() {
        traces[trace][20] = 2500.0 - 100.0 * index as f64;
    }
    let whole = sums_in(Window::whole(30), &traces, &classes);
    let mut saved = Assessment::new(Order::Third, Window::whole(30));
    (0..whole.piece_count()).for_each(|at| saved.merge_piece(at, &whole.piece(at)).unwrap());
    for Report { orders, warnings, .. } in [whole.report(), saved.report()] {
        assert_eq!(orders[0].finding.outcome, Outcome::Inconclusive);
        let named = "Trace 100 is far larger than the rest, like 4 other traces.";
        assert!(warnings[0].starts_with(named), "{warnings:?}");
    }
}
