use chacha_netlist::{Netlist, NetlistError, SignalKind};

const DESIGN: &str = r#"{ "modules": {
    "top": {
        "attributes": { "top": "1", "src": "top.sv:1.1-9.9" },
        "ports": { "clk": { "direction": "input", "bits": [2] }, "y": { "direction": "output", "bits": [3] } },
        "netnames": { "clk": { "bits": [2] }, "y": { "bits": [3] }, "floating": { "bits": [9] } },
        "cells": { "u_toggle": { "type": "toggle$top.u_toggle", "connections": { "clk": [2], "q": [3] } } }
    },
    "toggle$top.u_toggle": {
        "ports": { "clk": { "direction": "input", "bits": [2] }, "q": { "direction": "output", "bits": [3] } },
        "netnames": {
            "q": { "bits": [3] },
            "level_q": { "bits": [3], "attributes": { "src": "toggle.sv:4.9-4.16", "init": "1" } },
            "synonym": { "bits": [3] }
        },
        "cells": {
            "$1": { "type": "$not", "attributes": { "src": "toggle.sv:6.3" }, "connections": { "A": [3], "Y": [4] } },
            "$driver$level_q": {
                "type": "$dff", "parameters": { "CLK_POLARITY": "1" }, "connections": { "CLK": [2], "D": [4], "Q": [3] }
            }
        }
    }
}}"#;

fn error_after(old: &str, new: &str) -> String {
    Netlist::from_yosys_json(&DESIGN.replace(old, new)).unwrap_err().to_string()
}

#[test]
fn keeps_hierarchy_and_lines_and_counts_an_aliased_register_once() {
    let netlist = Netlist::from_yosys_json(DESIGN).unwrap();
    let outline = netlist.outline();
    let scopes: Vec<_> =
        outline.scopes.iter().map(|scope| (&*scope.path, &*scope.module, scope.parent)).collect();
    assert_eq!(scopes, [("", "top", None), ("u_toggle", "toggle", Some(0))]);

    let registers: Vec<_> =
        netlist.signals.iter().filter(|signal| signal.kind == SignalKind::Register).collect();
    let [register] = registers[..] else { panic!("{registers:?}") };
    assert_eq!(register.name, "u_toggle.level_q");
    assert_eq!(netlist.describe(register.origin), "in u_toggle, at toggle.sv:4");
    assert_eq!(netlist.initially_high, register.bits);
    assert!(
        netlist.signals.iter().any(|signal| signal.name == "y" && signal.bits == register.bits)
    );
    assert!(netlist.signals.iter().all(|signal| signal.name != "floating"));
}

#[test]
fn errors_name_the_cell_and_its_place() {
    assert!(
        error_after("$not", "$mem_v2")
            .starts_with("unsupported cell $mem_v2 (in u_toggle, at toggle.sv:6): run")
    );
    assert!(error_after("$not", "vendor_pll").ends_with("or is a black box"));
    assert!(error_after("$not", "$and").ends_with("it has no port B"));
    assert!(
        error_after(r#""D": [4]"#, r#""D": [4, 4]"#).ends_with("the widths of its ports disagree")
    );
    assert_eq!(error_after("$not", "top"), "module top contains itself");
    assert!(error_after(r#""top": "1""#, r#""top": "0""#).contains("no top module"));
    assert!(error_after("output", "inout").contains("port y is bidirectional"));
    assert!(error_after("modules", "traces").starts_with("this is not a Yosys JSON netlist"));
}

#[test]
fn the_compact_form_round_trips_and_detects_damage() {
    let netlist = Netlist::from_yosys_json(DESIGN).unwrap();
    let bytes = netlist.to_bytes();
    assert_eq!(Netlist::from_bytes(&bytes).unwrap(), netlist);

    assert!((0..bytes.len()).all(|length| Netlist::from_bytes(&bytes[..length]).is_err()));
    assert!(matches!(Netlist::from_bytes(b"<!doctype html>"), Err(NetlistError::NotANetlist)));
    let flipped = |place: usize| {
        let mut damaged = bytes.clone();
        damaged[place] ^= 2;
        Netlist::from_bytes(&damaged)
    };
    assert!(matches!(flipped(4), Err(NetlistError::Version { found: 0, expected: 2 })));
    assert!(matches!(flipped(bytes.len() / 2), Err(NetlistError::Damaged)));
}
