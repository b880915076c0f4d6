//! A circuit as plain lists of gates and flip-flops, for analyses that walk it in their own way.

use super::gate::GateKind;
use super::{Circuit, lower};
use chacha_netlist::{Net, Origin};

/// Wires are numbered: low, high, the input ports, the flip-flops, then the gates.
pub struct GateLevel {
    /// In evaluation order. Gate `n` drives wire `first_gate + n`.
    pub gates: Vec<FlatGate>,
    pub first_gate: usize,
    pub flip_flops: Vec<FlatFlipFlop>,
    wires: Vec<u32>,
}

pub struct FlatGate {
    pub kind: GateKind,
    /// Those that the kind lacks are low.
    pub inputs: [u32; 3],
    pub origin: Origin,
}

pub struct FlatFlipFlop {
    pub q: u32,
    /// With the enable and any synchronous reset already applied by gates.
    pub d: u32,
    /// The clock's wire, and the level to which its active edge goes.
    pub clock: (u32, bool),
    /// A wire that is high during an asynchronous reset, and the level that it forces.
    pub reset: Option<(u32, bool)>,
    pub origin: Origin,
}

impl GateLevel {
    pub fn wire(&self, net: Net) -> u32 {
        self.wires[net.index()]
    }

    pub fn wire_count(&self) -> usize {
        self.first_gate + self.gates.len()
    }
}

impl Circuit {
    /// The very gates that the simulator evaluates.
    pub fn gate_level(&self) -> GateLevel {
        let lowered = lower::lower(&self.netlist).expect("it was lowered once before");
        let wire = |net: Net| lowered.wires[net.index()].0;
        let mut flip_flops = Vec::new();
        for (cell, storage) in self.netlist.flip_flops.iter().zip(&lowered.storage) {
            let reset = storage.reset.zip(cell.reset.as_ref());
            flip_flops.extend(cell.q.iter().enumerate().map(|(bit, &q)| FlatFlipFlop {
                q: wire(q),
                d: storage.d[bit].0,
                clock: (wire(cell.clock.net), cell.clock.level),
                reset: reset.map(|(active, reset)| (active.0, reset.value[bit])),
                origin: cell.origin,
            }));
        }
        let gates = lowered.gates.iter().map(|gate| FlatGate {
            kind: gate.kind,
            inputs: gate.inputs.map(|input| input.0),
            origin: gate.origin,
        });
        GateLevel {
            gates: gates.collect(),
            first_gate: lowered.first_gate as usize,
            flip_flops,
            wires: lowered.wires.iter().map(|wire| wire.0).collect(),
        }
    }
}
