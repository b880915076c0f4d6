//! A program of routines gives the counts of one that is written out in full.

mod support;

use chacha_power::{MAX_OPERATIONS, Model, Recording, RecordingError, Request, Span};
use proptest::prelude::*;
use proptest::sample::Index;
use support::*;

/// A counter that never stops, lowest bit first.
fn counter(sketch: &mut Sketch, width: usize) -> Vec<u32> {
    let bits: Vec<_> = (0..width).map(|_| sketch.net()).collect();
    let next = sketch.gate("$not", &bits[..1]);
    let mut carry = sketch.flip_flop(next, bits[0]);
    for &bit in &bits[1..] {
        let next = sketch.gate("$xor", &[bit, carry]);
        sketch.flip_flop(next, bit);
        carry = sketch.gate("$and", &[bit, carry]);
    }
    bits
}

fn whole(model: Model) -> Request {
    Request { span: Span::Whole, ..request(model) }
}

#[test]
fn cycles_that_differ_only_in_a_counter_share_a_routine() {
    let mut sketch = Sketch::default();
    counter(&mut sketch, 8);
    // A ring, in which every stage takes in the same pin.
    let ring: Vec<_> = (0..400).map(|_| sketch.net()).collect();
    for (place, &q) in ring.iter().enumerate() {
        let d = sketch.gate("$xor", &[ring[(place + 1) % ring.len()], pin(0)]);
        sketch.flip_flop(d, q);
    }
    let circuit = sketch.finish();
    for model in [Model::Distance, Model::Weight, Model::Glitch] {
        let mut shared = Recording::with_inline_limit(&circuit, &whole(model), 0).unwrap();
        let description = shared.description();
        assert!(description.operations > 3 * description.program_length as u64, "{model:?}");
        assert!(shared.batch(1) == Recording::new(&circuit, &whole(model)).unwrap().batch(1));
    }
}

#[test]
fn timing_that_depends_on_the_data_is_still_refused() {
    let mut sketch = Sketch::default();
    // The dry run never has both pins high, so only the symbols can tell.
    let stored = [sketch.stored_pin(7), sketch.stored_pin(15)];
    let both = sketch.gate("$and", &stored);
    sketch.done = Some(sketch.gate("$not", &[both]));
    let refusal = Recording::with_inline_limit(&sketch.finish(), &request(Model::Distance), 0);
    assert_eq!(refusal.err(), Some(RecordingError::DataDependent("done_o".into(), -10)));
}

#[test]
fn a_fixed_input_that_changes_the_timing_is_refused() {
    let mut sketch = Sketch::default();
    let top_bit = sketch.stored_pin(31);
    sketch.done = Some(sketch.gate("$not", &[top_bit]));
    let circuit = sketch.finish();
    // No byte of the dry run's inputs has its top bit set, and here no input varies.
    let mut fixed = request(Model::Distance);
    fixed.campaign.draws.clear();
    let refusal = Recording::new(&circuit, &fixed).err();
    assert_eq!(refusal, Some(RecordingError::DataDependent("done_o".into(), 5)));
    fixed.fixed.get_mut("text").unwrap().fill(1);
    assert!(Recording::new(&circuit, &fixed).is_ok());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]

    /// A counter steers the data, so cycles repeat, and wires move between constants and formulas.
    #[test]
    fn any_circuit_counts_the_same_in_any_span(
        gates in prop::collection::vec((0..5usize, any::<[Index; 3]>()), 1..40),
        feedback in any::<[Index; 8]>(),
        cycle in 1..CYCLES as i32,
        limit in prop_oneof![Just(0), 0..3000usize],
        draws in prop::sample::select(&["text", "key"][..]),
    ) {
        let mut sketch = Sketch::default();
        let state = feedback.map(|_| sketch.net());
        let mut nets = [&counter(&mut sketch, 4)[..], &[pin(0), sketch.stored_pin(1)], &state[..4]].concat();
        for (kind, picks) in gates {
            let (name, arity) = [("$not", 1), ("$and", 2), ("$or", 2), ("$xor", 2), ("$mux", 3)][kind];
            let inputs = picks.map(|pick| *pick.get(&nets));
            nets.push(sketch.gate(name, &inputs[..arity]));
        }
        for (pick, q) in feedback.into_iter().zip(state) {
            sketch.flip_flop(*pick.get(&nets), q);
        }
        let circuit = sketch.finish();
        for model in [Model::Distance, Model::Weight, Model::Glitch] {
            let mut request = request(model);
            request.campaign.draws = vec![draws.into()];
            let record = |span| [limit, MAX_OPERATIONS].map(|limit| {
                Recording::with_inline_limit(&circuit, &Request { span, ..request.clone() }, limit).unwrap()
            });
            for span in [Span::Whole, Span::Cycles { first: cycle, last: CYCLES as i32 }] {
                let [mut shared, mut full] = record(span);
                prop_assert!(shared.batch(0) == full.batch(0), "{:?} {:?}", model, span);
            }
            // Routines may list more parts, since they cannot tell that two registers are equal.
            let [mut shared, mut full] = record(Span::Parts { cycle });
            let parts = [&shared, &full].map(|recording| recording.description().parts.clone());
            for index in 0..4 {
                let mut counts = parts[0].iter().zip(trace(&mut shared, index));
                for expected in parts[1].iter().zip(trace(&mut full, index)) {
                    prop_assert!(counts.any(|found| found == expected));
                }
            }
        }
    }
}
