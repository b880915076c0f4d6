//! Small circuits whose flip-flops take the data pins at every edge.
#![allow(dead_code, reason = "each test file uses a part")]

use chacha_netlist::Netlist;
use chacha_power::{BATCH, Model, Recording, Request};
use chacha_simulation::Circuit;
use serde_json::{Value, json};
use std::rc::Rc;

/// The sixteen cycles whose edges take the plaintext.
pub const CYCLES: usize = 16;

#[derive(Default)]
pub struct Sketch {
    cells: serde_json::Map<String, Value>,
    nets: u32,
    pub done: Option<u32>,
}

pub fn pin(bit: u32) -> u32 {
    10 + bit
}

pub fn input(bits: Value) -> Value {
    json!({ "direction": "input", "bits": bits })
}

pub fn output(bits: Value) -> Value {
    json!({ "direction": "output", "bits": bits })
}

impl Sketch {
    pub fn net(&mut self) -> u32 {
        self.nets += 1;
        100 + self.nets
    }

    pub fn cell(&mut self, kind: &str, connections: Value) {
        let parameters = json!({ "CLK_POLARITY": 1 });
        let cell = json!({ "type": kind, "parameters": parameters, "connections": connections });
        self.cells.insert(format!("cell{}", self.cells.len()), cell);
    }

    pub fn gate(&mut self, kind: &str, inputs: &[u32]) -> u32 {
        let output = self.net();
        let ports = ["A", "B", "S"].into_iter().zip(inputs.iter().copied()).chain([("Y", output)]);
        self.cell(kind, ports.map(|(port, net)| (port, json!([net]))).collect());
        output
    }

    pub fn flip_flop(&mut self, d: u32, q: u32) -> u32 {
        self.cell("$dff", json!({ "CLK": [2], "D": [d], "Q": [q] }));
        q
    }

    pub fn stored_pin(&mut self, bit: u32) -> u32 {
        let q = self.net();
        self.flip_flop(pin(bit), q)
    }

    /// Behind the control port.
    pub fn finish(self) -> Rc<Circuit> {
        let ports = json!({
            "clk_i": input(json!([2])),
            "rst_ni": input(json!([3])),
            "control_i": input((4..8).collect()),
            "in_i": input((0..32).map(pin).collect()),
            "out_o": output(json!(vec!["0"; 32])),
            "done_o": output(self.done.map_or(json!(["1"]), |net| json!([net]))),
        });
        self.with_ports(ports)
    }

    pub fn with_ports(self, ports: Value) -> Rc<Circuit> {
        let module = json!({ "ports": ports, "netnames": ports, "cells": self.cells });
        let text = json!({ "modules": { "sketch": module } }).to_string();
        Rc::new(Circuit::new(Netlist::from_yosys_json(&text).unwrap()).unwrap())
    }
}

pub fn request(model: Model) -> Request {
    let request = json!({
        "cipher": { "name": "chacha", "rounds": 20, "fields": [
            { "name": "key", "bytes": 32, "secret": true },
            { "name": "counter", "bytes": 4 },
            { "name": "nonce", "bytes": 12 },
            { "name": "text", "bytes": 64 },
        ] },
        "protocol": { "kind": "controlPort", "wordBits": 32, "clockRatio": 1 },
        "trigger": {},
        "span": { "kind": "cycles", "first": 1, "last": CYCLES },
        "ports": true,
        "model": "distance",
        "noise": 0,
        "randomness": true,
        "campaign": { "draws": ["counter", "text"] },
        "seed": 7,
        "fixed": { "key": even(0..32), "counter": even(32..36), "nonce": even(36..48), "text": even(48..112) },
        "messages": 1,
    });
    Request { model, ..serde_json::from_value(request).unwrap() }
}

pub fn even(halves: std::ops::Range<u8>) -> Vec<u8> {
    halves.map(|half| 2 * half).collect()
}

pub fn trace(recording: &mut Recording, trace: usize) -> Vec<i16> {
    let length = recording.description().sample_count;
    recording.batch((trace / BATCH) as u64)[trace % BATCH * length..][..length].to_vec()
}
