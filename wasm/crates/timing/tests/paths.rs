//! Circuits whose longest paths can be worked out on paper.

use chacha_netlist::Netlist;
use chacha_simulation::Circuit;
use chacha_timing::{
    CAPTURE_NS, CARRY_BIT_NS, CARRY_NS, LAUNCH_NS, LUT_NS, Routing, StepKind, Timing, analyse,
};
use serde_json::{Map, Value, json};

const WIRE_NS: f64 = 1.0;
const FLAT: Routing = Routing { wire_ns: WIRE_NS, doubling_ns: 0.0 };
const CLOCKS: [(&str, u32); 2] = [("clk_i", 2), ("clk_slow_i", 3)];
const INPUT: u32 = 4;

#[derive(Default)]
struct Sketch {
    cells: Map<String, Value>,
    names: Map<String, Value>,
    nets: u32,
}

impl Sketch {
    fn bits(&mut self, width: usize) -> Vec<u32> {
        self.nets += width as u32;
        (10 + self.nets - width as u32..10 + self.nets).collect()
    }

    fn cell(&mut self, kind: &str, connections: Value) {
        let cell = json!({ "type": kind, "parameters": { "CLK_POLARITY": 1 }, "connections": connections });
        self.cells.insert(format!("cell{}", self.cells.len()), cell);
    }

    fn logic(&mut self, kind: &str, a: &[u32], b: &[u32]) -> Vec<u32> {
        let y = self.bits(a.len());
        self.cell(kind, json!({ "A": a, "B": b, "Y": y }));
        y
    }

    fn store(&mut self, name: &str, clock: usize, d: &[u32], q: &[u32]) {
        self.cell("$dff", json!({ "CLK": [CLOCKS[clock].1], "D": d, "Q": q }));
        self.names.insert(name.to_owned(), json!({ "bits": q }));
    }

    fn register(&mut self, name: &str, clock: usize, d: &[u32]) -> Vec<u32> {
        let q = self.bits(d.len());
        self.store(name, clock, d, &q);
        q
    }

    /// A register on the fast clock that a port feeds, so that no timed path ends at it.
    fn source(&mut self, width: usize) -> Vec<u32> {
        self.register(&format!("source{}_q", self.nets), 0, &vec![INPUT; width])
    }

    fn timing(&self, clock: usize, routing: Routing) -> Timing {
        let mut names = self.names.clone();
        let mut ports = Map::new();
        for (name, net) in CLOCKS.into_iter().chain([("in_i", INPUT)]) {
            ports.insert(name.to_owned(), json!({ "direction": "input", "bits": [net] }));
            names.insert(name.to_owned(), json!({ "bits": [net] }));
        }
        let module = json!({ "ports": ports, "netnames": names, "cells": self.cells });
        let netlist =
            Netlist::from_yosys_json(&json!({ "modules": { "top": module } }).to_string());
        let circuit = Circuit::new(netlist.unwrap()).unwrap();
        analyse(&circuit, CLOCKS[clock].0, routing, &[] as &[&str]).unwrap()
    }
}

#[track_caller]
fn assert_period(timing: &Timing, between_flip_flops: f64) {
    let wanted = LAUNCH_NS + between_flip_flops;
    assert!((timing.period_ns - wanted).abs() < 1e-9, "{} is not {wanted}", timing.period_ns);
    let along_path: f64 = timing.path.iter().map(|step| step.logic_ns + step.routing_ns).sum();
    assert!((along_path - wanted).abs() < 1e-9, "the path adds up to {along_path}");
}

#[test]
fn a_chain_of_gates_is_rebuilt_as_a_tree_of_luts() {
    for (length, luts) in [(1, 1), (3, 1), (4, 2), (15, 2), (16, 3), (63, 3)] {
        let mut sketch = Sketch::default();
        let mut value = sketch.source(1);
        for _ in 0..length {
            let other = sketch.source(1);
            value = sketch.logic("$xor", &value, &other);
        }
        sketch.register("end_q", 0, &value);
        let timing = sketch.timing(0, FLAT);
        assert_period(&timing, f64::from(luts) * (WIRE_NS + LUT_NS) + CAPTURE_NS);
        assert_eq!(timing.wires, luts);
    }
}

#[test]
fn an_adder_ripples_along_its_carry_chain() {
    let mut sketch = Sketch::default();
    let (a, b) = (sketch.source(32), sketch.source(32));
    let sum = sketch.logic("$add", &a, &b);
    sketch.register("sum_q", 0, &sum);
    let timing = sketch.timing(0, FLAT);
    let bit_ns = |bit: usize| WIRE_NS + CARRY_NS + bit as f64 * CARRY_BIT_NS + CAPTURE_NS;
    assert_period(&timing, bit_ns(31));

    let kinds: Vec<_> = timing.path.iter().map(|step| step.kind).collect();
    assert_eq!(kinds, [StepKind::Launch, StepKind::Carry, StepKind::Capture]);
    assert_eq!(timing.path[2].signal.as_deref(), Some("sum_q[31]"));
    let [register] = timing.registers.as_slice() else { panic!("only sum_q is reached") };
    assert_eq!(register.arrivals.len(), 32);
    for (bit, arrival) in register.arrivals.iter().enumerate() {
        assert!((arrival - LAUNCH_NS - bit_ns(bit)).abs() < 1e-9);
    }
}

/// Low bits start the second addition early, unless a rotation puts the last bit first.
#[test]
fn two_adders_overlap_unless_a_rotation_is_between_them() {
    for (rotation, rippled) in [(0, 31), (1, 62), (16, 47)] {
        let mut sketch = Sketch::default();
        let (a, b, c) = (sketch.source(32), sketch.source(32), sketch.source(32));
        let mut first = sketch.logic("$add", &a, &b);
        first.rotate_right(rotation);
        let second = sketch.logic("$add", &first, &c);
        sketch.register("sum_q", 0, &second);
        let ripple = f64::from(rippled) * CARRY_BIT_NS;
        assert_period(&sketch.timing(0, FLAT), 2.0 * (WIRE_NS + CARRY_NS) + ripple + CAPTURE_NS);
    }
}

#[test]
fn a_register_cuts_a_path_and_each_clock_has_its_own() {
    let mut sketch = Sketch::default();
    let (a, b) = (sketch.source(8), sketch.source(8));
    let sum = sketch.logic("$add", &a, &b);
    let crossed = sketch.register("crossed_q", 1, &sum);
    sketch.register("slow_q", 1, &crossed);
    let mixed = sketch.logic("$xor", &a, &b);
    sketch.register("fast_q", 0, &mixed);
    assert_period(&sketch.timing(0, FLAT), WIRE_NS + LUT_NS + CAPTURE_NS);
    assert_period(&sketch.timing(1, FLAT), WIRE_NS);
}

#[test]
fn an_enable_takes_no_lut_and_slows_with_its_readers() {
    let mut sketch = Sketch::default();
    let (enable, data) = (sketch.source(1), sketch.source(64));
    let (q, d) = (sketch.bits(64), sketch.bits(64));
    sketch.cell("$mux", json!({ "A": q, "B": data, "S": enable, "Y": d }));
    sketch.store("held_q", 0, &d, &q);
    let timing = sketch.timing(0, Routing { wire_ns: WIRE_NS, doubling_ns: 0.25 });
    assert_period(&timing, WIRE_NS + 6.0 * 0.25);
    assert_eq!((timing.wires, timing.doublings), (1, 6.0));
}
