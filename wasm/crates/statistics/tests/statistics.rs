mod support;

use chacha_statistics::*;
use support::*;

/// The figures are from SciPy's `ttest_ind(equal_var=False)`, and SCALib 0.6.4's `Ttest` and `SNR`.
#[test]
fn agrees_with_scipy_and_scalib() {
    let classes: Vec<u8> = (0..200).map(|trace| u8::from(trace * 7 % 5 < 2)).collect();
    let value = |trace: i64, sample: i64| {
        let base = (trace * trace * 31 + trace * sample * 17 + sample * 5) % 101 - 50;
        (base + i64::from(classes[trace as usize]) * (sample * base * base / 40)) as f64
    };
    let traces =
        (0..200).map(|trace| (0..3).map(|sample| value(trace, sample)).collect()).collect();
    let Report { orders, snr, .. } = assess(&traces, &classes);
    assert_close(&orders[0].t, &[0.138562316525656, -4.26029294262845, -7.11866612502721], 1e-12);
    assert_close(
        &orders[0].degrees_of_freedom,
        &[169.801757264351, 153.464275981472, 115.897673788973],
        1e-12,
    );
    assert_close(
        &orders[0].p_values(),
        &[0.889960213032996, 3.5475679450624e-5, 9.786480351e-11],
        1e-12,
    );
    assert_close(&orders[1].t, &[0.091216441319261, -1.53726056725014, -3.2802561672315], 1e-12);
    assert_close(&orders[2].t, &[0.0260907246363, -2.39637035285556, -1.97714993953197], 1e-12);
    assert_close(&snr, &[0.0000968, 0.0967553, 0.3109209], 1e-6);
}

#[test]
fn p_values_and_thresholds_agree_with_scipy() {
    for (t, degrees, expected) in [
        (4.5, 1.0, 0.1392089745461279),
        (-2.1, 7.3, 0.0722467134248534),
        (4.5, 98.6, 1.861608038024232e-5),
        (0.5, 2e4, 0.6170805784301557),
        (30.0, 5e4, 5.417005900281031e-196),
        (4.5, 1e5, 6.802991763451701e-6),
        (1.7, 1e6, 0.08913123649034883),
        (0.01, 1e7, 0.9920212875702178),
        (1.75, 3e7, 0.08011832395059776),
        (4.5, 1e9, 6.795347013682782e-6),
        (1.7, 1e9, 0.08913092582805937),
    ] {
        assert_close(&[p_value(t, degrees) / expected], &[1.0], 1e-5);
    }
    let thresholds = [1, 1000, 5000, 1_000_000].map(corrected_threshold);
    assert_close(
        &thresholds,
        &[4.5, 5.730728021038474, 5.997806202996113, 6.806501771072754],
        1e-9,
    );
}

#[test]
fn survives_offset_drift_steps_and_a_wild_first_trace() {
    let mut traces = Random(1).noise(20_000, 4);
    for (index, trace) in traces.iter_mut().enumerate() {
        trace[0] += 1e12;
        trace[1] += 1e9 + 50.0 * index as f64;
        trace[2] += if index < 100 { 1e7 } else { 0.0 };
    }
    traces[1][3] = 1e6;
    let classes = alternating(traces.len());
    assert_matches_two_passes(&assess(&traces, &classes), &traces, &classes);
}

#[test]
fn constants_are_exactly_undefined_or_infinite() {
    let classes = alternating(999);
    let traces = classes
        .iter()
        .map(|&class| vec![0.1, 0.1 + f64::from(class), 1e9 / 3.0 - f64::from(class)])
        .collect();
    let report = assess(&traces, &classes);
    assert!(report.orders[0].t[0].is_nan());
    assert_eq!(report.orders[0].t[1..], [f64::NEG_INFINITY, f64::INFINITY]);
    assert_eq!(report.orders[0].finding.confirmed, [1, 2]);
    assert_eq!(report.variance, [[0.0; 3]; 2]);
    let outcomes: Vec<_> = report.orders.iter().map(|curves| curves.finding.outcome).collect();
    assert_eq!(outcomes, [Outcome::Detected, Outcome::Undefined, Outcome::Undefined]);
}

#[test]
fn each_half_is_the_earlier_or_later_half_of_each_class() {
    let traces = Random(2).noise(200, 3);
    let two_sets: Vec<u8> = (0..200).map(|trace| u8::from(trace >= 80)).collect();
    let early_of_sets: Vec<_> = (0..40).chain(80..140).collect();
    for (classes, early) in [(alternating(200), (0..100).collect()), (two_sets, early_of_sets)] {
        let report = assess(&traces, &classes);
        for half in 0..2 {
            let members = (0..200).filter(|trace| early.contains(trace) == (half == 0));
            let (traces, classes): (Traces, Vec<u8>) =
                members.map(|trace| (traces[trace].clone(), classes[trace])).unzip();
            for order in 1..=3 {
                let expected = [0, 1, 2].map(|sample| two_pass_t(&traces, &classes, sample, order));
                assert_close(&report.orders[order - 1].halves[half], &expected, 1e-9);
            }
        }
    }
}

#[test]
fn histograms_count_every_finite_value_in_its_bin() {
    let mut random = Random(4);
    let classes = alternating(3000);
    let shapes: [fn(f64) -> f64; 5] =
        [|x| x, |x| (2.0 * x).round(), |x| 1e9 + x / 100.0, |x| x * 1e300, |_| 0.25];
    for shape in shapes {
        let mut traces: Traces = (0..3000).map(|_| vec![shape(random.normal())]).collect();
        traces[7][0] = f64::NAN;
        let groups = groups_of(&classes);
        let histogram_of = |rows: std::ops::Range<usize>| {
            let mut histogram = Histogram::new(0);
            let bytes = bytes_of(&traces[rows.clone()]);
            histogram.update(&Block::packed(&bytes, Element::F64, 1), &groups[rows]).unwrap();
            histogram
        };
        let Bins { edges, counts } = histogram_of(0..3000).bins();

        // Parts have bins of their own widths, and the part with only the NaN has none.
        let mut merged = Histogram::new(0);
        for rows in [7..8, 0..1, 8..3000, 1..7] {
            merged.merge_bytes(&histogram_of(rows).to_bytes()).unwrap();
        }
        assert_eq!((&merged.bins().edges, &merged.bins().counts), (&edges, &counts));
        assert!(edges.len() <= 66);
        assert_eq!(counts.concat().iter().sum::<u32>(), 2999);
        for (class, counts) in counts.iter().enumerate() {
            let values = || traces.iter().skip(class).step_by(2);
            let inside = |bin: &[f64]| {
                values().filter(|trace| (bin[0]..bin[1]).contains(&trace[0])).count() as u32
            };
            assert_eq!(*counts, edges.windows(2).map(inside).collect::<Vec<_>>());
        }
    }
}
