//! A netlist made ready to simulate.

mod builder;
mod cells;
mod gate;
mod gate_level;
mod lower;
mod order;
mod schedule;
mod sweep;

pub use gate::GateKind;
pub(crate) use gate::Wire;
pub use gate_level::{FlatFlipFlop, FlatGate, GateLevel};
pub(crate) use schedule::{Bank, Marks, Readers, Schedule};

use crate::SimError;
use chacha_netlist::{Netlist, SignalId};
use std::collections::HashMap;

/// An input port of a circuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputId(pub(crate) usize);

pub struct Circuit {
    netlist: Netlist,
    /// The wire of each net.
    wires: Vec<Wire>,
    names: HashMap<String, SignalId>,
    pub(crate) schedule: Schedule,
}

impl Circuit {
    pub fn new(netlist: Netlist) -> Result<Self, SimError> {
        let lowered = lower::lower(&netlist)?;
        let schedule = Schedule::new(&netlist, &lowered)?;
        let names = netlist
            .signals
            .iter()
            .zip(0..)
            .map(|(signal, id)| (signal.name.clone(), SignalId(id)))
            .collect();
        Ok(Self { netlist, wires: lowered.wires, names, schedule })
    }

    pub fn netlist(&self) -> &Netlist {
        &self.netlist
    }

    pub fn signal(&self, name: &str) -> Result<SignalId, SimError> {
        self.names.get(name).copied().ok_or_else(|| SimError::UnknownSignal(name.to_owned()))
    }

    pub fn signals(&self, names: &[impl AsRef<str>]) -> Result<Vec<SignalId>, SimError> {
        names.iter().map(|name| self.signal(name.as_ref())).collect()
    }

    pub fn width(&self, signal: SignalId) -> usize {
        self.netlist.signal(signal).bits.len()
    }

    pub fn input(&self, signal: SignalId) -> Option<InputId> {
        self.schedule.inputs.iter().position(|input| input.signal == signal).map(InputId)
    }

    pub(crate) fn wire(&self, net: chacha_netlist::Net) -> Wire {
        self.wires[net.index()]
    }
}
