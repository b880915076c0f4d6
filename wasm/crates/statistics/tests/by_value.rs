//! The SNR and the specific t-test, against slow direct computations and on leak-free data.

mod support;

use chacha_cipher::{Place, Rounds, initial_state, trace_block};
use chacha_statistics::{
    Block, Element, Grouping, Outcome, ValuePlan, ValueReport, ValueSums, Variable, Window,
};
use proptest::prelude::*;
use support::{Random, Traces, assert_close, bytes_of};

fn sums(groupings: &[Grouping], samples: usize) -> ValueSums {
    let variable = |grouping: &Grouping| Variable {
        name: "x".into(),
        start: 0,
        end: 1,
        grouping: grouping.clone(),
    };
    let variables = groupings.iter().map(variable).collect();
    ValueSums::new(
        ValuePlan { input_width: 1, intermediate: None, variables },
        Window::whole(samples),
    )
    .unwrap()
}

fn add(sums: &mut ValueSums, traces: &[Vec<f64>], inputs: &[u8], element: Element, first: usize) {
    let values = traces.iter().flatten();
    let bytes = match element {
        Element::I16 => values.flat_map(|&value| (value as i16).to_le_bytes()).collect(),
        Element::U16 => values.flat_map(|&value| (value as u16).to_le_bytes()).collect(),
        Element::I32 => values.flat_map(|&value| (value as i32).to_le_bytes()).collect(),
        _ => bytes_of(traces),
    };
    let block = Block::packed(&bytes, element, traces[0].len());
    sums.update(&block, None, inputs, |_| true, first as u64).unwrap();
}

fn study(grouping: Grouping, traces: &Traces, inputs: &[u8]) -> ValueReport {
    let mut sums = sums(&[grouping], traces[0].len());
    add(&mut sums, traces, inputs, Element::F64, 0);
    sums.report(&[])
}

fn random_bytes(random: &mut Random, count: usize) -> Vec<u8> {
    (0..count).map(|_| (256.0 * random.uniform()) as u8).collect()
}

/// The size, the mean and the sum of squared deviations of one sample in the chosen traces.
fn described(traces: &Traces, sample: usize, chosen: impl Fn(usize) -> bool) -> [f64; 3] {
    let values: Vec<f64> =
        (0..traces.len()).filter(|&row| chosen(row)).map(|row| traces[row][sample]).collect();
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    [values.len() as f64, mean, values.iter().map(|value| (value - mean).powi(2)).sum()]
}

fn direct_snr(traces: &Traces, groups: &[u8]) -> Vec<f64> {
    let snr = |sample: usize| {
        let [_, centre, _] = described(traces, sample, |_| true);
        let (mut signal, mut noise) = (0.0, 0.0);
        for group in (0..=255).filter(|group| groups.contains(group)) {
            let [size, mean, spread] = described(traces, sample, |row| groups[row] == group);
            signal += size * (mean - centre).powi(2);
            noise += spread;
        }
        signal / noise
    };
    (0..traces[0].len()).map(snr).collect()
}

fn direct_t(traces: &Traces, groups: &[u8]) -> Vec<f64> {
    let t = |sample: usize| {
        let [low, high] = [0, 1].map(|group| described(traces, sample, |row| groups[row] == group));
        let error = |[size, _, spread]: [f64; 3]| spread / (size - 1.0) / size;
        (high[1] - low[1]) / (error(low) + error(high)).sqrt()
    };
    (0..traces[0].len()).map(t).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    /// The spreads take the integer kernel's narrow path, its wide one, and both.
    #[test]
    fn any_split_and_type_gives_the_direct_result(
        seed: u64,
        samples in 1..70usize,
        cuts in (1..300usize, 300..599usize),
        spread in prop::sample::select(vec![5.0, 1300.0, 9000.0]),
        elements in prop::array::uniform3(prop::sample::select(vec![Element::I16, Element::U16, Element::I32, Element::F64])),
        with_t: bool,
    ) {
        let mut random = Random(seed);
        let code = |value: &f64| (16000.0 + spread * value).round().clamp(0.0, 32767.0);
        let traces: Traces = random.noise(600, samples).iter().map(|row| row.iter().map(code).collect()).collect();
        let inputs = random_bytes(&mut random, 600);
        let mut groupings = vec![Grouping::Value, Grouping::Weight];
        if with_t {
            groupings.extend([Grouping::Bit { bit: 5 }, Grouping::HighWeight]);
        }
        let (mut whole, mut other) = (sums(&groupings, samples), sums(&groupings, samples));
        add(&mut other, &traces[..cuts.0], &inputs[..cuts.0], elements[0], 0);
        add(&mut whole, &traces[cuts.0..cuts.1], &inputs[cuts.0..cuts.1], elements[1], cuts.0);
        for index in 0..other.piece_count() {
            whole.merge_piece(index, &other.piece(index)).unwrap();
        }
        add(&mut whole, &traces[cuts.1..], &inputs[cuts.1..], elements[2], cuts.1);

        let curves = whole.report(&[]).curves;
        let by = |group: fn(u8) -> u8| inputs.iter().copied().map(group).collect::<Vec<_>>();
        assert_close(&curves[0], &direct_snr(&traces, &inputs), 1e-9);
        assert_close(&curves[1], &direct_snr(&traces, &by(|byte| byte.count_ones() as u8)), 1e-9);
        if with_t {
            assert_close(&curves[2], &direct_t(&traces, &by(|byte| byte >> 5 & 1)), 1e-9);
            let sides = by(|byte| [0, 0, 0, 0, 2, 1, 1, 1, 1][byte.count_ones() as usize]);
            assert_close(&curves[3], &direct_t(&traces, &sides), 1e-9);
        }
    }
}

#[test]
fn integer_sums_pass_32_bits() {
    let mut random = Random(3);
    let inputs: Vec<u8> =
        (0..100_000).map(|row| u8::from(row >= 64 && random.uniform() < 0.9)).collect();
    let level = |&group: &u8| {
        vec![f64::from(group) * 65000.0 - 32700.0 + (50.0 * random.uniform()).floor()]
    };
    let traces: Traces = inputs.iter().map(level).collect();
    let mut sums = sums(&[Grouping::Value], 1);
    add(&mut sums, &traces, &inputs, Element::I16, 0);
    assert_close(&[sums.report(&[]).curves[0][0] / direct_snr(&traces, &inputs)[0]], &[1.0], 1e-7);
}

#[test]
fn every_intermediate_is_that_of_the_traced_block() {
    let state = initial_state(&[7; 32], 9, &[200; 12]);
    for (index, step) in trace_block(&state, Rounds::try_from(20).unwrap()).steps.iter().enumerate()
    {
        assert_eq!(
            Place::new(step.round, step.lane, index % 12).unwrap().working(&state),
            step.working
        );
    }
}

fn leaking(random: &mut Random, inputs: &[u8], gain: f64) -> Traces {
    let mut traces = random.noise(inputs.len(), 20);
    for (trace, input) in traces.iter_mut().zip(inputs) {
        trace[11] += gain * f64::from(input.count_ones());
    }
    traces
}

#[test]
fn a_leak_is_found_at_its_sample() {
    let mut random = Random(1);
    let inputs = random_bytes(&mut random, 4000);
    let traces = leaking(&mut random, &inputs, 1.0);
    let equals = Grouping::Equals { value: vec![1] };
    for grouping in
        [Grouping::Value, Grouping::Weight, Grouping::Bit { bit: 0 }, Grouping::HighWeight, equals]
    {
        let finding = study(grouping.clone(), &traces, &inputs).findings.remove(0);
        // The 16 or so traces with one value are too few to be sure of.
        assert_ne!(finding.outcome, Outcome::NotDetected);
        assert!(
            finding.outcome == Outcome::Detected || matches!(grouping, Grouping::Equals { .. })
        );
        assert_eq!((finding.peak.unwrap().sample, finding.crossings), (11, 1));
    }
}

#[test]
fn a_leak_without_noise_is_infinite() {
    let inputs = random_bytes(&mut Random(1), 500);
    let traces =
        inputs.iter().map(|input| vec![0.1, 0.3 * f64::from(input.count_ones())]).collect();
    let report = study(Grouping::Weight, &traces, &inputs);
    assert_eq!((report.outcome, report.untested), (Outcome::Detected, 1));
    assert!(report.curves[0][0].is_nan() && report.curves[0][1] == f64::INFINITY);
}

#[test]
fn what_could_mislead_is_inconclusive() {
    let mut random = Random(2);
    let inputs = random_bytes(&mut random, 2000);
    let expect = |traces: &Traces, inputs: &[u8], words: &str| {
        let report = study(Grouping::Weight, traces, inputs);
        assert!(report.verdict.contains(words), "{}", report.verdict);
        assert_eq!(report.outcome, Outcome::Inconclusive);
    };
    let quiet = leaking(&mut random, &inputs, 0.0);
    assert_eq!(study(Grouping::Weight, &quiet, &inputs).outcome, Outcome::NotDetected);
    assert_eq!(study(Grouping::Value, &quiet, &[9; 2000]).outcome, Outcome::Undefined);
    expect(&quiet[..25].to_vec(), &inputs[..25], "so few traces");

    let mut faulty = quiet.clone();
    faulty[40].fill(0.0);
    expect(&faulty, &inputs, "zero in trace 40");
    faulty = quiet.clone();
    faulty[7][3] = f64::NAN;
    expect(&faulty, &inputs, "not finite");

    let counter: Vec<u8> = (0..2000).map(|trace| (trace / 8) as u8).collect();
    expect(&leaking(&mut random, &counter, 1.0), &counter, "order of the traces");
    let half_fixed: Vec<u8> =
        inputs.iter().map(|&input| if random.uniform() < 0.5 { 3 } else { input }).collect();
    expect(&leaking(&mut random, &half_fixed, 1.0), &half_fixed, "have one input");
}

/// `npm run bench snr-verdicts` has more noises and sizes, and longer traces.
#[test]
fn at_most_two_percent_of_leak_free_sets_are_detected() {
    const SETS: usize = 200;
    let noises: [fn(&mut Random, f64) -> f64; 4] = [
        |random, _| random.normal(),
        |random, _| random.normal().exp(),
        |random, _| f64::from(random.uniform() < 0.02),
        |random, before| 0.9 * before + random.normal(),
    ];
    let groupings = [
        Grouping::Value,
        Grouping::Weight,
        Grouping::Bit { bit: 0 },
        Grouping::Equals { value: vec![0] },
    ];
    let mut random = Random(4);
    let mut crossed = 0;
    for noise in noises {
        let mut before = 0.0;
        let mut value = || {
            before = noise(&mut random, before);
            before
        };
        let traces: Traces = (0..500).map(|_| (0..256).map(|_| value()).collect()).collect();
        let mut detected = [0; 4];
        for set in 0..SETS {
            // In every other set, low values are far more common than high ones.
            let input = |_| (256.0 * random.uniform().powi(1 + set as i32 % 2)) as u8;
            let inputs: Vec<u8> = (0..traces.len()).map(input).collect();
            let mut sums = sums(&groupings, 256);
            add(&mut sums, &traces, &inputs, Element::F64, 0);
            for (count, finding) in detected.iter_mut().zip(sums.report(&[]).findings) {
                *count += usize::from(finding.outcome == Outcome::Detected);
                crossed += usize::from(finding.crossings > 0);
            }
        }
        assert!(detected.iter().all(|count| 50 * count <= SETS), "{detected:?}");
    }
    // The threshold alone would fail this test.
    assert!(crossed > SETS, "{crossed}");
}
