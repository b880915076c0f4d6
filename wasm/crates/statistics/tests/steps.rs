mod support;

use chacha_statistics::{
    Advice, Assessment, Block, Element, LeakageError, Order, Pipeline, Report, TraceStep, Window,
    advise, clock_phase, groups_of, mean_spectrum,
};
use std::f64::consts::TAU;
use support::*;

fn saw(length: usize) -> Vec<f64> {
    (0..length).map(|index| ((7 * index * index + 3 * index) % 23 + 100) as f64).collect()
}

fn report_after(steps: &[TraceStep], traces: &Traces) -> Report {
    let mut pipeline = Pipeline::new(steps, 0, traces[0].len()).unwrap();
    let (bytes, mut made) = (bytes_of(traces), Vec::new());
    let block = Block::packed(&bytes, Element::F64, traces[0].len());
    pipeline.apply(&block, 0..traces.len(), 0, &mut made).unwrap();
    let columns = pipeline.columns_made();
    let mut assessment = Assessment::new(Order::Third, Window::whole(columns));
    let groups = groups_of(&alternating(traces.len()));
    let block = Block::packed(&made, Element::F64, columns);
    assessment.update_from(&mut pipeline, &block, &groups).unwrap();
    assessment.report()
}

/// The values are those of SciPy 1.17's `sosfiltfilt`, with `butter(4, …)` or `iirnotch`.
#[test]
fn filters_agree_with_scipy() {
    for (step, expected) in [
        (
            TraceStep::Bandstop { low: 0.1, high: 0.25 },
            [100.0394420206, 102.6553946944, 117.644712199, 104.1556317435],
        ),
        (
            TraceStep::Lowpass { cutoff: 0.1 },
            [99.9941896456, 102.721498824, 115.0995821135, 103.9422364399],
        ),
        (
            TraceStep::Highpass { cutoff: 0.03 },
            [0.04348571694509, 8.689541948837, 9.577242182643, 0.2840532000359],
        ),
        (
            TraceStep::Bandpass { low: 0.05, high: 0.3 },
            [0.01644901466345, 7.199413397569, 4.819691685805, -0.03338405957023],
        ),
        (
            TraceStep::Bandpass { low: 0.2, high: 0.21 },
            [-0.08492967429571, 0.1540340639381, 0.04730594298321, -0.003841025161161],
        ),
        (
            TraceStep::Notch { centre: 0.2, width: 0.02 },
            [99.78136015998, 108.4410492028, 118.985269204, 102.8759648797],
        ),
    ] {
        let filtered = &after(&[step], &vec![saw(64)])[0];
        assert_close(&[0, 1, 30, 63].map(|index| filtered[index]), &expected, 1e-9);
    }
}

/// The values are those of SciPy 1.17's `welch(…, nperseg=64)`.
#[test]
fn the_spectrum_agrees_with_scipy() {
    let powers = mean_spectrum(&[&saw(100)]);
    let expected = [2.015578229084, 1.163598802921, 25.16119530231, 2.12300488077];
    assert_close(&[0, 1, 14, 32].map(|line| powers[line]), &expected, 1e-9);
}

#[test]
fn a_chain_agrees_with_its_direct_computation_under_a_large_offset() {
    let mut traces = Random(1).noise(3, 1001);
    traces.iter_mut().flatten().for_each(|value| *value += 1e9);
    let steps = [
        TraceStep::Dc,
        TraceStep::Abs,
        TraceStep::Average { length: 20 },
        TraceStep::Decimate { factor: 7 },
    ];
    for (found, trace) in after(&steps, &traces).iter().zip(&traces) {
        let mean = trace.iter().map(|value| value - 1e9).sum::<f64>() / 1001.0;
        let sizes: Vec<_> = trace.iter().map(|value| (value - 1e9 - mean).abs()).collect();
        let means = sizes.windows(20).map(|values| values.iter().sum::<f64>() / 20.0);
        assert_close(found, &means.step_by(7).collect::<Vec<_>>(), 1e-12);
    }
}

#[test]
fn an_average_spreads_nan_no_further_than_its_length() {
    let mut trace = saw(200);
    trace[50] = f64::NAN;
    let means: Vec<_> = trace.windows(5).map(|values| values.iter().sum::<f64>() / 5.0).collect();
    assert_close(&after(&[TraceStep::Average { length: 5 }], &vec![trace])[0], &means, 1e-12);
}

#[test]
fn faults_are_found_before_the_steps_hide_them() {
    let mut traces = Random(2).noise(100, 64);
    traces[17].fill(3.0);
    let warnings = report_after(&[TraceStep::Highpass { cutoff: 0.1 }], &traces).warnings;
    assert!(warnings[0].starts_with("The signal is constant throughout trace 17."), "{warnings:?}");
}

#[test]
fn alignment_undoes_each_shift() {
    let mut random = Random(3);
    let pattern: Vec<_> = (0..120).map(|_| 10.0 * random.normal()).collect();
    let mut steady = random.noise(100, 120);
    let levels = pattern.iter().cycle();
    steady.iter_mut().flatten().zip(levels).for_each(|(value, level)| *value += level + 1e6);
    let mut jittered = steady.clone();
    for (index, trace) in jittered.iter_mut().enumerate() {
        trace.rotate_right((120 + (index + 5) % 11 - 5) % 120);
    }
    let align = |reference: &[f64], max_shift| {
        [TraceStep::Align {
            reference: reference.to_vec(),
            column: 40,
            max_shift,
            first: 6,
            count: 108,
        }]
    };
    let report = report_after(&align(&jittered[0][40..70], 6), &jittered);
    let expected = steady.iter().map(|trace| trace[6..114].to_vec()).collect();
    assert_matches_two_passes(&report, &expected, &alternating(100));
    assert_eq!(report.warnings, [""; 0]);
    assert!(
        report_after(&align(&jittered[0][40..70], 5), &jittered).warnings[0]
            .contains("largest shift allowed in traces 5, 6, 16")
    );
    let refusal = Pipeline::new(&align(&[2.0; 9], 1), 0, 120).err();
    assert_eq!(refusal, Some(LeakageError::FlatReference));
}

/// A pulse in each cycle of 12 samples, with heights that all traces share. `trigger` is the largest
/// offset of a trace, and `wander` the standard deviation of a period.
fn clocked(random: &mut Random, trigger: f64, wander: f64, noise: f64) -> (Traces, Vec<f64>) {
    let heights: Vec<_> = (0..70).map(|_| 10.0 + 10.0 * random.uniform()).collect();
    let mut traces = random.noise(96, 720);
    for (number, trace) in traces.iter_mut().enumerate() {
        trace.iter_mut().for_each(|value| *value *= noise);
        let offset = if number == 0 { 0.0 } else { trigger * (2.0 * random.uniform() - 1.0) };
        let mut edge = 12.0 + offset.round();
        for height in &heights {
            for (index, value) in trace.iter_mut().enumerate() {
                *value += height * (-(index as f64 - edge.round()).powi(2) / 4.0).exp();
            }
            edge += 12.0 + wander * random.normal();
        }
    }
    (traces, heights)
}

fn advice_on(traces: &Traces) -> Vec<Advice> {
    advise(&traces.iter().map(Vec::as_slice).collect::<Vec<_>>())
}

#[test]
fn resynchronising_puts_each_cycles_peak_at_one_sample() {
    let (traces, heights) = clocked(&mut Random(4), 4.0, 0.7, 0.01);
    let step = TraceStep::Resync { period: 12.0, phase: clock_phase(&traces[0], 12.0), cycles: 56 };
    for trace in after(&[step], &traces) {
        let peaks: Vec<_> = trace.iter().copied().skip(4).step_by(12).collect();
        assert_close(&peaks, &heights[..56], 0.01);
    }
}

#[test]
fn each_fault_gets_the_step_that_mends_it() {
    let mut random = Random(5);
    let (steady, _) = clocked(&mut random, 0.0, 0.0, 2.0);
    assert_eq!(advice_on(&steady), []);

    let mut drifting = steady;
    for (index, trace) in drifting.iter_mut().enumerate() {
        trace.iter_mut().for_each(|value| *value += 0.5 * (TAU * index as f64 / 96.0).sin());
    }
    assert!(matches!(advice_on(&drifting)[..], [Advice::Dc { .. }]));

    let advice = advice_on(&clocked(&mut random, 4.0, 0.0, 2.0).0);
    assert!(matches!(advice[..], [Advice::Align { max_shift: 5..=9, .. }]), "{advice:?}");

    let advice = advice_on(&clocked(&mut random, 2.0, 0.7, 2.0).0);
    assert!(matches!(advice[..], [Advice::Resync { period: 11.7..12.3, .. }]), "{advice:?}");
}

#[test]
fn noise_gets_no_advice_even_when_it_is_filtered() {
    let mut random = Random(6);
    for steps in [
        vec![],
        vec![TraceStep::Average { length: 12 }],
        vec![TraceStep::Bandpass { low: 0.05, high: 0.1 }],
        vec![TraceStep::Lowpass { cutoff: 0.03 }],
    ] {
        for _ in 0..3 {
            assert_eq!(advice_on(&after(&steps, &random.noise(96, 600))), [], "{steps:?}");
        }
    }
}
