//! Turns a word-level netlist into gates in evaluation order.
//!
//! Wires are numbered: the two constants, the input ports, the flip-flops, then the gates.

use super::builder::{Builder, Gate};
use super::cells;
use super::gate::Wire;
use super::order::order;
use crate::SimError;
use chacha_netlist::{Control, FlipFlops, Net, Netlist, Origin, ResetTiming, ScopeId, SignalKind};
use std::collections::BTreeMap;

/// What a `FlipFlops` cell samples, once its enable and synchronous reset are gates.
pub(super) struct Storage {
    pub d: Vec<Wire>,
    /// High while the asynchronous reset acts.
    pub reset: Option<Wire>,
}

pub(super) struct Lowered {
    /// The wire of each net.
    pub wires: Vec<Wire>,
    pub first_gate: u32,
    pub gates: Vec<Gate>,
    pub storage: Vec<Storage>,
}

pub(super) fn lower(netlist: &Netlist) -> Result<Lowered, SimError> {
    let inputs = netlist.signals.iter().filter(|signal| signal.kind == SignalKind::Input);
    let sources: Vec<_> = (inputs.map(|signal| (&signal.bits, signal.origin)))
        .chain(netlist.flip_flops.iter().map(|flip_flops| (&flip_flops.q, flip_flops.origin)))
        .collect();
    let logic = netlist.cells.iter().map(|cell| (&cell.y, cell.origin));
    let mut driven = vec![false; netlist.net_count as usize];
    driven[..2].fill(true);
    for (bits, origin) in sources.iter().copied().chain(logic) {
        if bits.iter().any(|net| std::mem::replace(&mut driven[net.index()], true)) {
            return Err(SimError::MultipleDrivers { place: netlist.describe(origin) });
        }
    }

    let mut wires = vec![None; driven.len()];
    let source_nets =
        [Net::ZERO, Net::ONE].iter().chain(sources.iter().flat_map(|(bits, _)| bits.iter()));
    let mut first_gate = 0;
    for net in source_nets {
        wires[net.index()] = Some(Wire(first_gate));
        first_gate += 1;
    }

    let builder = Builder::new(first_gate, Origin { scope: ScopeId(0), source: None });
    let mut lowering = Lowering { builder, wires, inverted: BTreeMap::new() };
    lowering.lower_cells(netlist);
    let storage =
        netlist.flip_flops.iter().map(|flip_flops| lowering.lower_storage(flip_flops)).collect();
    let wires = lowering.wires.into_iter().map(|wire| wire.unwrap_or(Wire::LOW)).collect();
    Lowered { wires, first_gate, gates: lowering.builder.gates, storage }.sorted(netlist)
}

struct Lowering {
    builder: Builder,
    wires: Vec<Option<Wire>>,
    /// One inverter serves all the flip-flops on an active-low control.
    inverted: BTreeMap<Wire, Wire>,
}

impl Lowering {
    fn read(&mut self, nets: &[Net]) -> Vec<Wire> {
        let wire =
            |net: &Net| *self.wires[net.index()].get_or_insert_with(|| self.builder.placeholder());
        nets.iter().map(wire).collect()
    }

    /// Cells may form a cycle whose bits do not, as in `carry[8:1] = f(carry[7:0])`. Placeholders
    /// bridge it here, and only a cycle of gates is an error.
    fn lower_cells(&mut self, netlist: &Netlist) {
        let mut drivers = vec![None; self.wires.len()];
        for (index, cell) in netlist.cells.iter().enumerate() {
            cell.y.iter().for_each(|net| drivers[net.index()] = Some(index));
        }
        let dependencies = |index: usize| {
            let cell = &netlist.cells[index];
            cell.a.iter().chain(&*cell.b).chain(&*cell.s).filter_map(|net| drivers[net.index()])
        };
        for index in order(netlist.cells.len(), dependencies).nodes {
            let cell = &netlist.cells[index];
            self.builder.begin_cell(cell.origin);
            let (a, b, s) = (self.read(&cell.a), self.read(&cell.b), self.read(&cell.s));
            let outputs = cells::lower(&mut self.builder, cell, [&a, &b, &s]);
            for (net, wire) in cell.y.iter().zip(outputs) {
                if let Some(placeholder) = self.wires[net.index()].replace(wire) {
                    self.builder.drive(placeholder, wire);
                }
            }
        }
    }

    fn active(&mut self, control: Control) -> Wire {
        let wire = self.read(&[control.net])[0];
        if control.level {
            wire
        } else {
            *self.inverted.entry(wire).or_insert_with(|| self.builder.not(wire))
        }
    }

    fn lower_storage(&mut self, flip_flops: &FlipFlops) -> Storage {
        self.builder.begin_cell(flip_flops.origin);
        let reset = flip_flops.reset.as_ref().map(|reset| {
            let value: Vec<_> = reset.value.iter().map(|&level| Wire::constant(level)).collect();
            (reset.timing, self.active(reset.control), value)
        });
        let mut d = self.read(&flip_flops.d);
        if let Some((ResetTiming::Enabled, active, value)) = &reset {
            d = self.builder.mux_vector(&d, value, *active);
        }
        if let Some(enable) = flip_flops.enable {
            let (held, enabled) = (self.read(&flip_flops.q), self.active(enable));
            d = self.builder.mux_vector(&held, &d, enabled);
        }
        if let Some((ResetTiming::Synchronous, active, value)) = &reset {
            d = self.builder.mux_vector(&d, value, *active);
        }
        let asynchronous = reset.filter(|(timing, ..)| *timing == ResetTiming::Asynchronous);
        Storage { d, reset: asynchronous.map(|(_, active, _)| active) }
    }
}

impl Lowered {
    fn sorted(mut self, netlist: &Netlist) -> Result<Self, SimError> {
        let first_gate = self.first_gate;
        let gate_of = move |wire: Wire| wire.0.checked_sub(first_gate).map(|gate| gate as usize);
        let sorted =
            order(self.gates.len(), |gate| self.gates[gate].inputs.into_iter().filter_map(gate_of));
        if let Some(cycle) = sorted.cycle {
            return Err(self.loop_error(netlist, &cycle));
        }

        let mut places = vec![0; self.gates.len()];
        sorted.nodes.iter().zip(first_gate..).for_each(|(&gate, place)| places[gate] = place);
        let gate_inputs = self.gates.iter_mut().flat_map(|gate| &mut gate.inputs);
        let sampled = self
            .storage
            .iter_mut()
            .flat_map(|storage| storage.d.iter_mut().chain(&mut storage.reset));
        for wire in gate_inputs.chain(sampled).chain(&mut self.wires) {
            *wire = gate_of(*wire).map_or(*wire, |gate| Wire(places[gate]));
        }
        self.gates = sorted.nodes.iter().map(|&gate| self.gates[gate]).collect();
        Ok(self)
    }

    fn loop_error(&self, netlist: &Netlist, cycle: &[usize]) -> SimError {
        let mut on_loop = vec![false; self.first_gate as usize + self.gates.len()];
        cycle.iter().for_each(|gate| on_loop[self.first_gate as usize + gate] = true);
        let names: Vec<_> = (netlist.signals.iter())
            .filter(|signal| signal.bits.iter().any(|net| on_loop[self.wires[net.index()].index()]))
            .map(|signal| signal.name.as_str())
            .take(6)
            .collect();
        let signals = if names.is_empty() { "unnamed nets".to_owned() } else { names.join(", ") };
        SimError::Loop { signals, place: netlist.describe(self.gates[cycle[0]].origin) }
    }
}
