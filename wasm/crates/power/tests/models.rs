mod support;

use chacha_power::{Inputs, MAX_OPERATIONS, Model, Recording, RecordingError, Span};
use chacha_simulation::{Circuit, GateKind};
use proptest::prelude::*;
use serde_json::json;
use support::*;

/// What the data pins hold before each edge: the counter, the plaintext, and then nothing.
fn words_on_pins(inputs: &Inputs) -> Vec<u32> {
    [&inputs.0[8..9], &inputs.0[12..28], &[0]].concat()
}

/// Checks each cycle of many traces against a rule on the first pin's last two levels.
fn expect_transitions(build: impl Fn(&mut Sketch, u32), rising: i16, falling: i16) {
    let mut sketch = Sketch::default();
    let x = sketch.stored_pin(0);
    build(&mut sketch, x);
    let mut recording = Recording::new(&sketch.finish(), &request(Model::Glitch)).unwrap();
    for index in 0..50 {
        let words = words_on_pins(&recording.inputs(index as u64));
        let expected = words.windows(2).take(CYCLES).map(|pair| match (pair[0] & 1, pair[1] & 1) {
            (0, 1) => rising,
            (1, 0) => falling,
            _ => 0,
        });
        assert_eq!(trace(&mut recording, index), expected.collect::<Vec<_>>());
    }
}

#[test]
fn x_and_not_x_pulses_only_as_x_rises() {
    let hazard = |sketch: &mut Sketch, x| {
        let late = sketch.gate("$not", &[x]);
        sketch.gate("$and", &[x, late]);
    };
    expect_transitions(hazard, 4, 2);
}

#[test]
fn an_xor_of_unequal_paths_pulses_at_both_edges() {
    let unequal = |sketch: &mut Sketch, x| {
        let late = sketch.gate("$not", &[x]);
        let later = sketch.gate("$not", &[late]);
        sketch.gate("$xor", &[x, later]);
    };
    expect_transitions(unequal, 5, 5);
}

#[test]
fn an_xor_of_equal_paths_holds_still_and_twin_gates_both_count() {
    let equal = |sketch: &mut Sketch, x| {
        let twins = [sketch.gate("$not", &[x]), sketch.gate("$not", &[x])];
        sketch.gate("$xor", &twins);
    };
    expect_transitions(equal, 3, 3);
}

#[test]
fn each_xor_of_a_chain_fed_by_x_switches_once_more_than_the_last() {
    let chain = |sketch: &mut Sketch, x| {
        let first = sketch.gate("$not", &[x]);
        (0..5).fold(first, |last, _| sketch.gate("$xor", &[x, last]));
    };
    let total = 1 + (1..=6).sum::<i16>();
    expect_transitions(chain, total, total);
}

#[test]
fn a_count_beyond_the_range_is_clipped() {
    let many = |sketch: &mut Sketch, x| {
        let outputs: Vec<_> = (0..40_000).map(|_| sketch.net()).collect();
        sketch.cell("$not", json!({ "A": vec![x; outputs.len()], "Y": outputs }));
    };
    expect_transitions(many, i16::MAX, i16::MAX);
}

#[test]
fn an_offset_brings_a_larger_count_into_the_range() {
    for (gates, expected) in [(40_000, 10_001), (70_000, i16::MAX)] {
        let mut sketch = Sketch::default();
        let x = sketch.stored_pin(0);
        let outputs: Vec<_> = (0..gates).map(|_| sketch.net()).collect();
        sketch.cell("$not", json!({ "A": vec![x; gates], "Y": outputs }));
        let mut lowered = request(Model::Glitch);
        lowered.trigger.glitch_offset = 30_000;
        let mut recording = Recording::new(&sketch.finish(), &lowered).unwrap();
        let values: std::collections::BTreeSet<_> = recording.batch(0).iter().copied().collect();
        assert_eq!(values, [-30_000, expected].into());
    }
}

#[test]
fn a_design_whose_timing_depends_on_the_data_is_refused() {
    let mut sketch = Sketch::default();
    sketch.done = Some(sketch.stored_pin(9));
    let refusal = Recording::new(&sketch.finish(), &request(Model::Distance)).err();
    assert_eq!(refusal, Some(RecordingError::DataDependent("done_o".into(), -11)));
}

#[test]
fn noise_is_gaussian_independent_and_cropped_with_the_window() {
    let circuit = Sketch::default().finish();
    let mut noisy = request(Model::Distance);
    noisy.noise = 100.0;
    let mut recording = Recording::new(&circuit, &noisy).unwrap();
    let values: Vec<_> = (0..20).flat_map(|batch| recording.batch(batch).to_vec()).collect();
    let mean_of = |lag: usize, product: fn(f64, f64) -> f64| {
        let scaled = |value: &i16| f64::from(*value) / 100.0;
        let pairs = values.iter().map(scaled).zip(values[lag..].iter().map(scaled));
        pairs.map(|(a, b)| product(a, b)).sum::<f64>() / values.len() as f64
    };
    assert!(mean_of(0, |a, _| a).abs() < 0.01);
    assert!((mean_of(0, |a, b| a * b) - 1.0).abs() < 0.01);
    assert!((mean_of(0, |a, _| a.powi(4)) - 3.0).abs() < 0.06);
    for lag in [1, 2, 3, 4, CYCLES, CYCLES * chacha_power::BATCH] {
        assert!(mean_of(lag, |a, b| a * b).abs() < 0.01, "lag {lag}");
    }

    for (first, last) in [(2, 2), (3, 12), (4, 7), (5, 16)] {
        noisy.span = Span::Cycles { first, last };
        let cropped = trace(&mut Recording::new(&circuit, &noisy).unwrap(), 1500);
        assert_eq!(cropped, trace(&mut recording, 1500)[first as usize - 1..last as usize]);
    }
}

/// One trace, a bit at a time: every gate reads the last step's levels until none changes.
fn slow_trace(circuit: &Circuit, inputs: Inputs, model: Model) -> Vec<i16> {
    let flat = circuit.gate_level();
    let pins = &circuit.netlist().signal(circuit.signal("in_i").unwrap()).bits;
    let settle = |levels: &mut Vec<u8>| {
        let mut transitions = 0;
        loop {
            let before = levels.clone();
            for (gate, level) in flat.gates.iter().zip(&mut levels[flat.first_gate..]) {
                assert_ne!(gate.kind, GateKind::Buffer);
                let [a, b, c] = gate.inputs.map(|wire| before[wire as usize]);
                *level = gate.kind.apply(a, b, c) & 1;
            }
            match before.iter().zip(&*levels).filter(|(old, new)| old != new).count() {
                0 => return transitions,
                changes => transitions += changes,
            }
        }
    };
    let mut levels = vec![0; flat.wire_count()];
    levels[1] = 1;
    settle(&mut levels);
    let words = [&inputs.0[9..12], &inputs.0[..8], &words_on_pins(&inputs)].concat();
    let cycle = |word: u32| {
        let before = levels.clone();
        flat.flip_flops.iter().for_each(|flop| levels[flop.q as usize] = before[flop.d as usize]);
        let distance = before.iter().zip(&levels).filter(|(old, new)| old != new).count();
        let weight = flat.flip_flops.iter().filter(|flop| levels[flop.q as usize] == 1).count();
        let at_edge = settle(&mut levels);
        pins.iter().zip(0..).for_each(|(&net, bit)| {
            levels[flat.wire(net) as usize] = (word >> bit) as u8 & 1;
        });
        let glitches = distance + at_edge + settle(&mut levels);
        match model {
            Model::Distance => distance as i16,
            Model::Weight => weight as i16,
            Model::Glitch => glitches as i16,
        }
    };
    let samples: Vec<_> = words.into_iter().map(cycle).collect();
    samples[samples.len() - CYCLES..].to_vec()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn any_circuit_gives_what_a_slow_simulation_does(
        gates in prop::collection::vec((0..6usize, any::<[prop::sample::Index; 4]>()), 1..60),
        feedback in any::<[prop::sample::Index; 20]>(),
        index in 0..3000usize,
        inline_limit in prop_oneof![Just(0), 500..20_000usize, Just(MAX_OPERATIONS)],
    ) {
        let mut sketch = Sketch::default();
        let state = feedback.map(|_| sketch.net());
        let mut nets = [&[pin(0), pin(31), sketch.stored_pin(1), sketch.stored_pin(17)], &state[..4]].concat();
        for (kind, picks) in gates {
            let inputs = picks.map(|pick| *pick.get(&nets));
            let kinds = [("$not", 1), ("$and", 2), ("$or", 2), ("$xor", 2), ("$mux", 3)];
            if let Some(&(name, arity)) = kinds.get(kind) {
                nets.push(sketch.gate(name, &inputs[..arity]));
            } else {
                let sum = [(); 3].map(|_| sketch.net());
                sketch.cell("$add", json!({ "A": inputs[..2], "B": inputs[2..], "Y": sum }));
                nets.extend(sum);
            }
        }
        for (pick, q) in feedback.into_iter().zip(state) {
            sketch.flip_flop(*pick.get(&nets), q);
        }
        let circuit = sketch.finish();
        for model in [Model::Distance, Model::Weight, Model::Glitch] {
            let mut recording =
                Recording::with_inline_limit(&circuit, &request(model), inline_limit).unwrap();
            for index in index..index + 4 {
                let expected = slow_trace(&circuit, recording.inputs(index as u64), model);
                prop_assert_eq!(trace(&mut recording, index), expected, "{:?}", model);
            }
        }
    }
}
