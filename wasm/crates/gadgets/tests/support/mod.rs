#![allow(dead_code)]

use chacha_gadgets::{Fraction, Gadget};

pub fn source(preset: &str) -> String {
    let root = env!("CARGO_MANIFEST_DIR");
    std::fs::read_to_string(format!("{root}/../../../web/core/gadgets/presets/{preset}.gadget"))
        .unwrap()
}

pub fn gadget(source: &str) -> Gadget {
    source.parse().unwrap_or_else(|problem| panic!("{problem}\n{source}"))
}

pub fn preset(name: &str) -> Gadget {
    gadget(&source(name))
}

/// A preset as a student might change it.
pub fn edited(name: &str, old: &str, new: &str) -> Gadget {
    assert!(source(name).contains(old), "{name} has no “{old}”");
    gadget(&source(name).replace(old, new))
}

pub fn wire(gadget: &Gadget, name: &str) -> usize {
    gadget.logic.find(name).unwrap()
}

/// The logic in front of a named register.
pub fn register_input(gadget: &Gadget, name: &str) -> usize {
    let wires = &gadget.logic.wires;
    *wires[wires[wire(gadget, name)].operands[0]].operands.last().unwrap()
}

pub fn ratio(numerator: u64, denominator: u64) -> Fraction {
    Fraction::new(numerator, denominator)
}
