mod support;

use chacha_netlist::Netlist;
use chacha_simulation::{Action, Circuit, Cycle, Protocol, Run, SimError};
use proptest::prelude::*;
use serde_json::json;
use std::rc::Rc;
use support::*;

const PROTOCOL: Protocol =
    Protocol::ControlPort { word_bits: 32, clock_ratio: 1, seed_cycles: None };
const CYCLES: i32 = 20_000;

fn edited(edit: impl FnOnce(&mut serde_json::Value)) -> Result<Rc<Circuit>, SimError> {
    let mut design = accumulator_json();
    edit(&mut design["modules"]["accumulator"]);
    Circuit::new(Netlist::from_yosys_json(&design.to_string()).unwrap()).map(Rc::new)
}

/// Adds `n` to the accumulator in cycle `n`.
fn summing_run(budget_bytes: usize) -> Run {
    let actions = [Action::Encrypt { bytes: (1..=CYCLES).flat_map(i32::to_le_bytes).collect() }];
    Run::with_checkpoint_budget(accumulator(), PROTOCOL, &actions, budget_bytes).unwrap()
}

fn one_checkpoint_bytes() -> usize {
    summing_run(usize::MAX).progress().checkpoint_bytes
}

fn assert_exact_within(budget_bytes: usize, targets: &[i32]) {
    let mut run = summing_run(budget_bytes);
    let sum = run.circuit().signal("out_o").unwrap();
    for &cycle in targets {
        let expected = RESET_VALUE + (cycle * (cycle + 1) / 2) as u32;
        assert_eq!(run.sample(Cycle(cycle), 1, &[sum]).unwrap(), [expected]);
        let used = run.progress().checkpoint_bytes;
        assert!(used <= budget_bytes, "{used} bytes in a budget of {budget_bytes}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn seeks_are_exact_however_few_checkpoints_fit(
        budget in one_checkpoint_bytes()..4000,
        targets in prop::collection::vec(0..=CYCLES, 1..30),
    ) {
        assert_exact_within(budget, &targets);
    }
}

#[test]
fn a_budget_holds_at_the_edges_of_one_two_and_three_checkpoints() {
    let one = one_checkpoint_bytes();
    for budget in [one, 2 * one - 1, 2 * one, 3 * one - 1, 3 * one] {
        assert_exact_within(budget, &[64, 0, 128, 63, CYCLES, 65]);
    }
}

#[test]
fn a_design_that_never_answers_is_an_error_every_time() {
    let silent = edited(|module| module["netnames"]["done_o"]["bits"] = json!(["0"])).unwrap();
    let mut run = Run::new(silent, PROTOCOL, &[Action::Encrypt { bytes: vec![0] }]).unwrap();
    assert!(matches!(run.advance(u32::MAX), Err(SimError::NoAnswer(_))));
    assert!(matches!(run.advance(1), Err(SimError::NoAnswer(_))));
}

#[test]
fn two_drivers_of_one_net_are_refused() {
    let doubled = edited(|module| module["cells"]["twin"] = module["cells"]["adder"].clone());
    assert!(matches!(doubled, Err(SimError::MultipleDrivers { .. })));
}

#[test]
fn an_action_that_a_host_cannot_do_is_refused_by_name() {
    let masks = Action::Masks { seed: 1, enabled: true };
    let back_pressure = Action::BackPressure { seed: 1, percent: 10 };
    let bus = Protocol::TileLink { seed_cycles: None };
    for (protocol, action, expected) in [
        (PROTOCOL, masks.clone(), "control port protocol cannot seed masks"),
        (Protocol::Stream, masks.clone(), "stream protocol cannot seed masks"),
        (bus.clone(), masks, "TileLink protocol cannot seed masks"),
        (PROTOCOL, Action::Aad { bytes: vec![] }, "control port protocol cannot send associated"),
        (Protocol::Stream, Action::Finish, "stream protocol cannot finish"),
        (bus.clone(), back_pressure, "TileLink protocol cannot apply random back-pressure"),
    ] {
        let refusal = Run::new(accumulator(), protocol, &[action]).err().unwrap().to_string();
        assert!(refusal.contains(expected), "{refusal}");
    }

    let message = chacha_cipher::Message { decrypt: false, fields: vec![("tweak", &[0])] };
    for protocol in [PROTOCOL, Protocol::Stream, bus] {
        let refusal = protocol.actions(&message).unwrap_err().to_string();
        assert!(refusal.ends_with("cannot send the field “tweak”"), "{refusal}");
    }
}

#[test]
fn a_protocol_names_the_port_or_field_that_does_not_fit() {
    let two_clocks = Protocol::ControlPort { word_bits: 32, clock_ratio: 4, seed_cycles: None };
    let missing = SimError::MissingPort { name: "clk_slow_i", width: 1 };
    assert_eq!(Run::new(accumulator(), two_clocks, &[]).err(), Some(missing));

    let short = SimError::Length { field: "key", found: 16, expected: 32 };
    assert_eq!(
        Run::new(accumulator(), PROTOCOL, &[Action::Key { bytes: vec![0; 16] }]).err(),
        Some(short)
    );
}
