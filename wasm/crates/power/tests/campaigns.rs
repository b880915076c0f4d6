//! Campaigns follow from a cipher's description, and a masked design is seeded in every one.

mod support;

use chacha_power::{Model, Recording, RecordingError, Request, Span};
use chacha_simulation::Circuit;
use serde_json::{from_value, json};
use std::rc::Rc;
use support::*;

const SEED_ADDRESS: u32 = 0x58;
const RANDOMNESS_ADDRESS: u32 = 0x60;

/// A TileLink peripheral that keeps the seed's first word as a mask. It stores each word on the bus
/// XORed with that mask if masks are on, so its weight says nothing about the word.
fn masked_peripheral() -> Rc<Circuit> {
    let mut sketch = Sketch::default();
    let address: Vec<_> = (0..12).map(|_| sketch.net()).collect();
    let mut register = |at: u32, width: u32| -> Vec<u32> {
        let wanted: Vec<_> = (0..12).map(|bit| (at >> bit & 1).to_string()).collect();
        let is_written = sketch.net();
        sketch.cell("$eq", json!({ "A": address, "B": wanted, "Y": [is_written] }));
        let bits = (0..width).map(|bit| {
            let q = sketch.net();
            let d = sketch.gate("$mux", &[q, pin(bit), is_written]);
            sketch.flip_flop(d, q)
        });
        bits.collect()
    };
    let (seed, enabled) = (register(SEED_ADDRESS, 32), register(RANDOMNESS_ADDRESS, 1)[0]);
    for (seed, bit) in seed.into_iter().zip(0..) {
        let mask = sketch.gate("$and", &[seed, enabled]);
        let (share, q) = (sketch.gate("$xor", &[mask, pin(bit)]), sketch.net());
        sketch.flip_flop(share, q);
    }
    let mut ports = json!({
        "clk_i": input(json!([2])),
        "a_address_i": input(json!(address)),
        "a_data_i": input((0..32).map(pin).collect()),
        "a_ready_o": output(json!(["1"])),
        "d_valid_o": output(json!(["1"])),
        "d_denied_o": output(json!(["0"])),
        "d_data_o": output(json!(vec!["0"; 32])),
    });
    let unused = "rst_ni 1,a_valid_i 1,d_ready_i 1,a_opcode_i 3,a_mask_i 4,a_size_i 2,a_source_i 4,a_param_i 3,a_corrupt_i 1";
    for (name, width) in unused.split(',').filter_map(|port| port.split_once(' ')) {
        ports[name] = input((0..width.parse().unwrap()).map(|_: u32| sketch.net()).collect());
    }
    sketch.with_ports(ports)
}

fn test_vectors(draws: &[&str]) -> Request {
    let cipher = json!({ "name": "chacha-poly1305", "rounds": 20, "authenticates": true, "fields": [
        { "name": "key", "bytes": 32, "secret": true },
        { "name": "nonce", "bytes": 12 },
        { "name": "aad" },
        { "name": "text" },
        { "name": "tag", "bytes": 16 },
    ] });
    let fixed = json!({ "key": even(0..32), "nonce": even(0..12), "aad": [0], "text": even(0..6) });
    Request {
        cipher: from_value(cipher).unwrap(),
        protocol: from_value(json!({ "kind": "tileLink", "seedCycles": 3 })).unwrap(),
        campaign: from_value(json!({ "draws": draws })).unwrap(),
        fixed: from_value(fixed).unwrap(),
        messages: 3,
        span: Span::Whole,
        noise: 1.0,
        ..request(Model::Weight)
    }
}

/// The largest |t| of Welch's test, by two passes over 2,000 traces.
fn largest_t(request: &Request) -> f64 {
    let mut recording = Recording::new(&masked_peripheral(), request).unwrap();
    let mut classes = [Vec::new(), Vec::new()];
    for index in 0..2000 {
        classes[usize::from(recording.is_random(index as u64))].push(trace(&mut recording, index));
    }
    let t = |sample: usize| {
        let [fixed, random] = classes.each_ref().map(|rows| {
            let (values, count) =
                (rows.iter().map(|row| f64::from(row[sample])), rows.len() as f64);
            let mean = values.clone().sum::<f64>() / count;
            (mean, values.map(|value| (value - mean).powi(2)).sum::<f64>() / count / count)
        });
        ((fixed.0 - random.0) / (fixed.1 + random.1).sqrt()).abs()
    };
    (0..recording.description().sample_count).map(t).fold(0.0, f64::max)
}

#[test]
fn a_masked_authenticated_cipher_leaks_only_with_its_masks_off() {
    for draws in [&["nonce", "aad", "text"][..], &["key"]] {
        let masked = test_vectors(draws);
        assert!(largest_t(&masked) < 4.5, "{draws:?}");
        assert!(largest_t(&Request { randomness: false, ..masked }) > 20.0, "{draws:?}");
    }
}

#[test]
fn a_row_has_the_secrets_then_each_message_then_a_new_seed_for_both_classes() {
    let recording = Recording::new(&masked_peripheral(), &test_vectors(&[])).unwrap();
    let columns = &recording.description().columns;
    let places: Vec<_> = columns.iter().map(|at| (&at.name[..], at.start, at.end)).collect();
    let first = [("nonce", 32, 44), ("aad", 44, 45), ("text", 48, 54), ("nonce", 72, 84)];
    assert_eq!((places[0], &places[1..5]), (("key", 0, 32), &first[..]));
    assert_eq!((places[7], places.len()), (("tag", 96, 112), 12));
    assert_eq!(places[11..], [("maskSeed", 152, 160)]);

    let rows = (0..100).map(|trace| recording.inputs(trace).to_bytes());
    let seeds: std::collections::HashSet<_> = rows.map(|row| row[152..].to_vec()).collect();
    assert_eq!(seeds.len(), 100);
}

#[test]
fn only_the_first_message_waits_for_the_seed() {
    let recording = Recording::new(&masked_peripheral(), &test_vectors(&[])).unwrap();
    let messages = &recording.description().messages;
    let set_up: Vec<_> = messages.iter().map(|span| span.origin + 1 - span.start).collect();
    // Two cycles a word: the key, nonce and counter, then the seed and switch, or the tag.
    assert_eq!(set_up, [2 * (12 + 3) + 3, 2 * (12 + 4), 2 * 12]);
}

#[test]
fn a_request_that_does_not_fit_the_description_names_the_cause() {
    let refusal = |request| Recording::new(&masked_peripheral(), &request).err().unwrap();
    assert_eq!(refusal(test_vectors(&["counter"])), RecordingError::NoSuchField("counter".into()));

    let mut short = test_vectors(&[]);
    short.fixed.get_mut("key").unwrap().truncate(16);
    assert_eq!(refusal(short).to_string(), "the fixed key has 16 bytes, but needs 32");

    let mut unknown = test_vectors(&[]);
    unknown.cipher.name = "mine".into();
    assert_eq!(refusal(unknown).to_string(), "there is no reference function for the cipher mine");

    let in_rounds = Request { span: Span::Rounds { first: 1, last: 2 }, ..test_vectors(&[]) };
    assert_eq!(refusal(in_rounds), RecordingError::NoRoundCounter);
}
