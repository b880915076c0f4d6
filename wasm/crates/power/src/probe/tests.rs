use super::*;
use proptest::prelude::*;

const STEADY: Probe = Probe {
    samples_per_cycle: 12,
    bandwidth: 1.0,
    clock_pulse: 60.0,
    jitter: 0,
    wander: 0.0,
    drift: 0.0,
    bits: 16,
};

fn sampler(probe: Probe, noise: f64, counts: &[i16]) -> Sampler {
    Sampler::new(probe, noise, 7, counts.len(), counts).unwrap()
}

fn codes(sampler: &Sampler, trace: u64, counts: &[i16]) -> Vec<i16> {
    let mut codes = vec![0; counts.len() * usize::from(sampler.probe.samples_per_cycle)];
    sampler.sample(trace, counts, 0, &mut codes);
    codes
}

/// In transitions a cycle.
fn values(sampler: &Sampler, trace: u64, counts: &[i16]) -> Vec<f64> {
    let Sampling { gain, offset, .. } = sampler.sampling;
    codes(sampler, trace, counts).iter().map(|&code| offset + gain * f64::from(code)).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn deviation(values: &[f64]) -> f64 {
    let centre = mean(values);
    mean(&values.iter().map(|value| (value - centre).powi(2)).collect::<Vec<_>>()).sqrt()
}

fn peak(values: &[f64]) -> usize {
    (0..values.len()).max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap()
}

/// Adds up every pulse's impulse response over one sample, by Simpson's rule.
fn direct(probe: &Probe, edges: &[(f64, f64)], sample: f64) -> f64 {
    let period = f64::from(probe.samples_per_cycle);
    let pole = TAU * probe.bandwidth / (period * 0.643_594_252_905_582_6);
    let response = |time: f64| pole * pole * time * (-pole * time).exp();
    let share = |edge: f64| {
        let (from, to) = ((sample - edge).max(0.0), (sample + 1.0 - edge).max(0.0));
        let width = (to - from) / 64.0;
        let strip = |left: f64| {
            response(left) + 4.0 * response(left + width / 2.0) + response(left + width)
        };
        (0..64).map(|index| strip(from + f64::from(index) * width) * width / 6.0).sum::<f64>()
    };
    edges.iter().map(|&(time, charge)| period * charge * share(time)).sum()
}

fn probes() -> impl Strategy<Value = Probe> {
    (2..=16u8, 0.1..3.0, 0.0..100.0, 0..30u16, 0.0..0.1, 0.0..50.0, 4..=16u8).prop_map(
        |(samples_per_cycle, bandwidth, clock_pulse, jitter, wander, drift, bits)| Probe {
            samples_per_cycle,
            bandwidth,
            clock_pulse,
            jitter,
            wander,
            drift,
            bits,
        },
    )
}

fn counts() -> impl Strategy<Value = Vec<i16>> {
    prop::collection::vec(0..500i16, 1..10)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn each_code_is_the_nearest_to_the_direct_sum(probe in probes(), counts in counts(), trace in 0..1000u64) {
        let sampler = sampler(probe, 0.0, &counts);
        let period = f64::from(probe.samples_per_cycle);
        let edges = sampler.edges(trace, &counts, -40.0 * period);
        let edges: Vec<_> = edges.take_while(|edge| edge.0 < 10.0 * period).collect();
        for (sample, value) in values(&sampler, trace, &counts).iter().enumerate() {
            let expected = direct(&probe, &edges, sample as f64) + sampler.level(trace);
            prop_assert!((value - expected).abs() <= 0.51 * sampler.sampling.gain, "{value} {expected}");
        }
    }

    #[test]
    fn a_window_is_a_part_of_the_trace_and_nothing_clips(
        probe in probes(), counts in counts(), noise in 0.0..30.0, trace in 0..1000u64, cut in 0.0..1.0f64,
    ) {
        let sampler = sampler(probe, noise, &counts);
        let whole = codes(&sampler, trace, &counts);
        let first = (cut * whole.len() as f64) as usize;
        let mut window = vec![0; whole.len() - first];
        sampler.sample(trace, &counts, first, &mut window);
        prop_assert_eq!(&window, &whole[first..]);
        let half = 1 << (probe.bits - 1);
        prop_assert!(whole.iter().all(|&code| (1 - half..half - 1).contains(&i32::from(code))));
    }

    #[test]
    fn a_lone_pulse_peaks_in_the_samples_of_its_cycle(
        samples_per_cycle in 2..=32u8, bandwidth in 0.03..5.0, early in 0.0..0.3, trace in 0..1000u64,
    ) {
        let jitter = (early * f64::from(samples_per_cycle)) as u16;
        let probe = Probe { samples_per_cycle, bandwidth, jitter, clock_pulse: 0.0, ..STEADY };
        let mut counts = [0; 12];
        counts[2] = 100;
        let sampler = sampler(probe, 0.0, &counts);
        let place = peak(&values(&sampler, trace, &counts)) as i32 - sampler.sampling.lag;
        prop_assert_eq!(place / i32::from(samples_per_cycle), 2);
    }
}

#[test]
fn a_steady_circuit_averages_its_count_and_the_clock() {
    let counts = [100; 40];
    let values = values(&sampler(Probe { bandwidth: 0.3, ..STEADY }, 0.0, &counts), 0, &counts);
    assert!((mean(&values[240..]) - 160.0).abs() < 0.01);
}

/// From `scipy.signal.step` of two equal poles, placed where `freqs` loses 3 dB at half the clock's
/// frequency: the differences of its values at each eighth of a cycle, times 8 × 100.
#[test]
fn a_pulse_has_scipys_shape() {
    let expected = [
        100.208, 175.559, 161.174, 123.306, 86.407, 57.491, 36.964, 23.195, 14.292, 8.683, 5.217,
        3.105,
    ];
    let probe = Probe { samples_per_cycle: 8, bandwidth: 0.5, clock_pulse: 0.0, ..STEADY };
    let values = values(&sampler(probe, 0.0, &[100, 0]), 0, &[100, 0]);
    for (value, expected) in values.iter().zip(expected) {
        assert!((value - expected).abs() < 0.01, "{value} {expected}");
    }
}

#[test]
fn the_trigger_shifts_a_whole_trace_by_each_of_its_offsets() {
    let counts = [0, 0, 300, 20, 90, 0, 0];
    let steady = codes(&sampler(STEADY, 0.0, &counts), 0, &counts);
    let unsteady = sampler(Probe { jitter: 3, ..STEADY }, 0.0, &counts);
    let mut seen = [0; 7];
    for trace in 0..700 {
        let shifted = codes(&unsteady, trace, &counts);
        seen[(0..7).find(|&shift| shifted[shift..][..78] == steady[3..81]).unwrap()] += 1;
    }
    assert!(seen.iter().all(|times| (70..130).contains(times)), "{seen:?}");
}

#[test]
fn a_wandering_clock_strays_with_the_root_of_the_cycles() {
    let probe = Probe { wander: 0.05, ..STEADY };
    for (cycle, expected) in [(25, 3.0), (100, 6.0)] {
        let mut counts = [0; 110];
        counts[cycle] = 500;
        let sampler = sampler(probe, 0.0, &counts);
        let peaks: Vec<_> =
            (0..1000).map(|trace| peak(&values(&sampler, trace, &counts)) as f64).collect();
        assert!((mean(&peaks) - (12 * cycle + 1) as f64).abs() < 0.6);
        assert!((deviation(&peaks) / expected - 1.0).abs() < 0.08);
        assert_eq!(sampler.sampling.stray_cycles, 1);
    }
}

#[test]
fn drift_is_a_slow_level_and_noise_has_its_deviation() {
    let idle = Probe { clock_pulse: 0.0, ..STEADY };
    let drifting = sampler(Probe { drift: 50.0, ..idle }, 0.0, &[0]);
    let traces: Vec<_> = (0..10_000).map(|trace| values(&drifting, trace, &[0])).collect();
    assert!(traces.iter().all(|trace| deviation(trace) < 1e-9 && trace[0].abs() <= 50.01));
    assert!(traces.windows(2).all(|pair| (pair[0][0] - pair[1][0]).abs() < 0.76));
    assert!(deviation(&traces.iter().map(|trace| trace[0]).collect::<Vec<_>>()) > 20.0);

    let noise = values(&sampler(idle, 9.0, &[0; 2000]), 3, &[0; 2000]);
    assert!(mean(&noise).abs() < 0.2 && (deviation(&noise) - 9.0).abs() < 0.15);
}

#[test]
fn settings_that_cannot_be_sampled_are_refused() {
    for probe in [
        Probe { samples_per_cycle: 0, ..STEADY },
        Probe { bandwidth: 0.001, ..STEADY },
        Probe { bandwidth: f64::NAN, ..STEADY },
        Probe { wander: 0.3, ..STEADY },
        Probe { drift: f64::INFINITY, ..STEADY },
        Probe { bits: 17, ..STEADY },
    ] {
        assert!(matches!(Sampler::new(probe, 0.0, 1, 1, &[0]), Err(RecordingError::Probe(_))));
    }
}
