//! The shape of Yosys's `write_json` output.

use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Deserialize)]
pub struct Design {
    pub modules: BTreeMap<String, Module>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Module {
    pub attributes: Properties,
    pub ports: BTreeMap<String, Port>,
    pub cells: BTreeMap<String, Cell>,
    pub netnames: BTreeMap<String, NetName>,
}

#[derive(Deserialize)]
pub struct Port {
    pub direction: String,
    pub bits: Vec<Bit>,
}

#[derive(Deserialize)]
pub struct Cell {
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(default)]
    pub parameters: Properties,
    #[serde(default)]
    pub attributes: Properties,
    #[serde(default)]
    pub connections: BTreeMap<String, Vec<Bit>>,
}

#[derive(Deserialize)]
pub struct NetName {
    #[serde(default)]
    pub hide_name: u8,
    pub bits: Vec<Bit>,
    #[serde(default)]
    pub attributes: Properties,
}

/// A net numbered within its module, or one of `0`, `1`, `x` and `z`.
#[derive(Deserialize, Clone, Copy, PartialEq, Eq, Hash)]
#[serde(untagged)]
pub enum Bit {
    Net(u32),
    Constant(char),
}

#[derive(Deserialize, Default)]
pub struct Properties(BTreeMap<String, Value>);

impl Properties {
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name)?.as_str()
    }

    /// A constant, least significant bit first, with `x` as 0 and padded with 0 for ever.
    pub fn bits(&self, name: &str) -> impl Iterator<Item = bool> + use<> {
        let digits = match self.0.get(name) {
            Some(Value::String(digits)) => digits.clone(),
            Some(Value::Number(number)) => format!("{:b}", number.as_u64().unwrap_or(0)),
            _ => String::new(),
        };
        digits
            .into_bytes()
            .into_iter()
            .rev()
            .map(|digit| digit == b'1')
            .chain(std::iter::repeat(false))
    }

    pub fn flag(&self, name: &str) -> bool {
        self.bits(name).next() == Some(true)
    }
}
