//! Import from Yosys's JSON, flat or hierarchical.

mod cells;
mod flatten;
mod json;
mod nets;
mod tracer;

use crate::{Netlist, NetlistError};

impl Netlist {
    /// The simulation has two states: `x`, `z` and undriven nets all read as 0.
    pub fn from_yosys_json(text: &str) -> Result<Self, NetlistError> {
        flatten::flatten(&serde_json::from_str(text)?)
    }
}
