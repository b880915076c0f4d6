//! A small design behind the control port: it sums the data it sees, and answers at every edge.

use chacha_netlist::Netlist;
use chacha_simulation::Circuit;
use serde_json::{Value, json};
use std::rc::Rc;

fn nets(first: u32, width: u32) -> Value {
    (first..first + width).collect()
}

pub fn accumulator_json() -> Value {
    let (data, sum, next) = (nets(10, 32), nets(50, 32), nets(90, 32));
    let signals = [
        ("clk_i", "input", nets(2, 1)),
        ("rst_ni", "input", nets(3, 1)),
        ("control_i", "input", nets(4, 4)),
        ("in_i", "input", data.clone()),
        ("out_o", "output", sum.clone()),
        ("done_o", "output", json!(["1"])),
    ];
    let ports: Value = signals
        .iter()
        .map(|(name, direction, bits)| (*name, json!({ "direction": direction, "bits": bits })))
        .collect();
    json!({ "modules": { "accumulator": {
        "ports": ports,
        "netnames": ports,
        "cells": {
            "adder": { "type": "$add", "connections": { "A": data, "B": sum, "Y": next } },
            "register": {
                "type": "$adff",
                "parameters": { "CLK_POLARITY": 1, "ARST_POLARITY": 0, "ARST_VALUE": "101" },
                "connections": { "CLK": [2], "ARST": [3], "D": next, "Q": sum },
            },
        },
    }}})
}

pub const RESET_VALUE: u32 = 0b101;

pub fn accumulator() -> Rc<Circuit> {
    let netlist = Netlist::from_yosys_json(&accumulator_json().to_string()).unwrap();
    Rc::new(Circuit::new(netlist).unwrap())
}
