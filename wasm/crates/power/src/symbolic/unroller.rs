//! Clocks a circuit whose wires hold formulas, evaluating only the gates whose inputs changed.

use super::fanout::{Fanout, Pending};
use super::waves::Waves;
use super::{Graph, Literal};
use crate::MAX_OPERATIONS;
use chacha_netlist::Netlist;
use chacha_simulation::{GateKind, GateLevel};

/// Told whenever a wire's formula changes. Its value may yet be the same in some or all traces.
pub(crate) trait Observer {
    /// Whether gates have delays. Without them, only flip-flops are reported.
    fn is_timed(&self) -> bool;

    fn changed(&mut self, graph: &mut Graph, wire: usize, old: Literal, new: Literal);

    /// The output of a gate, which is given with its wire and the step of time.
    #[inline]
    fn gate(
        &mut self,
        graph: &mut Graph,
        _place: (usize, u32),
        kind: GateKind,
        inputs: [Literal; 3],
    ) -> Literal {
        graph.gate(kind, inputs)
    }

    /// A pin or a flip-flop has been given a value.
    fn driven(&mut self, _wire: usize, _new: Literal) {}

    /// The steps of time start again.
    fn settled(&mut self) {}
}

pub(crate) struct Unroller<'a, O> {
    pub graph: Graph,
    pub values: Vec<Literal>,
    pub observer: O,
    circuit: &'a GateLevel,
    gate_readers: Fanout,
    flip_flop_readers: Fanout,
    reset_readers: Fanout,
    stale_gates: Pending,
    stale_flip_flops: Pending,
    resets: Vec<usize>,
    waves: Waves,
}

impl<'a, O: Observer> Unroller<'a, O> {
    /// Powers up with every input low. The observer must not be timed yet.
    pub fn new(netlist: &Netlist, circuit: &'a GateLevel, observer: O) -> Self {
        let wire_count = circuit.wire_count();
        let mut values = vec![Literal::LOW; wire_count];
        values[1] = Literal::HIGH;
        let initially_high = netlist.initially_high.iter().map(|&net| circuit.wire(net) as usize);
        initially_high.filter(|&wire| wire > 1).for_each(|wire| values[wire] = Literal::HIGH);

        let gate_reads = (circuit.gates.iter().zip(0..))
            .flat_map(|(gate, index)| gate.inputs.map(|wire| (wire, index)))
            .filter(|&(wire, _)| wire > 1);
        let flip_flops = || circuit.flip_flops.iter().zip(0..);
        let reset_reads = || flip_flops().filter_map(|(flop, index)| Some((flop.reset?.0, index)));
        let data_reads = flip_flops().map(|(flop, index)| (flop.d, index));
        let mut resets: Vec<_> = reset_reads().map(|(wire, _)| wire as usize).collect();
        resets.sort_unstable();
        resets.dedup();
        let mut unroller = Self {
            graph: Graph::new(),
            values,
            observer,
            circuit,
            gate_readers: Fanout::new(wire_count, gate_reads),
            flip_flop_readers: Fanout::new(wire_count, data_reads.chain(reset_reads())),
            reset_readers: Fanout::new(wire_count, reset_reads()),
            stale_gates: Pending::all(circuit.gates.len()),
            stale_flip_flops: Pending::all(circuit.flip_flops.len()),
            resets,
            waves: Waves::new(wire_count),
        };
        unroller.settle();
        unroller
    }

    /// One for the same circuit, which must be restarted before use.
    pub fn with_observer<P>(&self, observer: P) -> Unroller<'a, P> {
        Unroller {
            graph: Graph::new(),
            values: self.values.clone(),
            observer,
            circuit: self.circuit,
            gate_readers: self.gate_readers.clone(),
            flip_flop_readers: self.flip_flop_readers.clone(),
            reset_readers: self.reset_readers.clone(),
            stale_gates: Pending::all(self.circuit.gates.len()),
            stale_flip_flops: Pending::all(self.circuit.flip_flops.len()),
            resets: self.resets.clone(),
            waves: Waves::new(self.values.len()),
        }
    }

    /// Starts an empty graph, in which the circuit has settled with these pins and flip-flops.
    pub fn restart(&mut self, mut source: impl FnMut(&mut Graph, usize) -> Literal) {
        self.graph.clear();
        for wire in 0..self.circuit.first_gate {
            self.values[wire] = source(&mut self.graph, wire);
            self.observer.driven(wire, self.values[wire]);
        }
        for (gate, wire) in self.circuit.gates.iter().zip(self.circuit.first_gate..) {
            let inputs = gate.inputs.map(|input| self.values[input as usize]);
            self.values[wire] = self.observer.gate(&mut self.graph, (wire, 0), gate.kind, inputs);
        }
        while self.stale_gates.pop().is_some() {}
        self.stale_flip_flops = Pending::all(self.circuit.flip_flops.len());
    }

    /// The values of the wires that no gate drives: the constants, pins and flip-flops.
    pub fn sources(&self) -> &[Literal] {
        &self.values[..self.circuit.first_gate]
    }

    /// Whether the graph has passed its limit. From then on, the values are not kept up to date.
    pub fn is_full(&self) -> bool {
        self.graph.nodes.len() > MAX_OPERATIONS
    }

    pub fn resets(&self) -> &[usize] {
        &self.resets
    }

    /// Changes a pin or a flip-flop. It takes effect at the next [`Self::settle`].
    pub fn drive(&mut self, wire: usize, new: Literal) {
        let old = self.values[wire];
        if new != old {
            self.observer.changed(&mut self.graph, wire, old, new);
            self.observer.driven(wire, new);
            if self.observer.is_timed() {
                self.waves.launch(wire, old, new);
            }
            self.store(wire, new);
        }
    }

    /// Moves clocks to new levels. All the flip-flops that they clock sample before any changes.
    pub fn set_clocks(&mut self, levels: &[(usize, bool)]) {
        let is_edge = |(wire, level): (u32, bool)| {
            levels.contains(&(wire as usize, level))
                && self.values[wire as usize] != Literal::constant(level)
        };
        let (mut sampled, mut waiting) = (Vec::new(), Vec::new());
        while let Some(index) = self.stale_flip_flops.pop() {
            let flop = &self.circuit.flip_flops[index];
            if !is_edge(flop.clock) {
                waiting.push(index);
            } else if flop.reset.is_none_or(|(wire, _)| self.values[wire as usize] != Literal::HIGH)
            {
                sampled.push((flop.q as usize, self.values[flop.d as usize]));
            }
        }
        waiting.into_iter().for_each(|index| self.stale_flip_flops.insert(index));
        sampled.into_iter().for_each(|(wire, value)| self.drive(wire, value));
        levels.iter().for_each(|&(wire, level)| self.drive(wire, Literal::constant(level)));
        self.settle();
    }

    pub fn settle(&mut self) {
        // A reset forces constants, so each flip-flop can change at most once and this ends.
        self.evaluate_stale_gates();
        while self.force_resets() {
            self.evaluate_stale_gates();
        }
    }

    #[inline]
    fn store(&mut self, wire: usize, value: Literal) {
        self.values[wire] = value;
        for &gate in self.gate_readers.of(wire) {
            self.stale_gates.insert(gate as usize);
        }
        for &flop in self.flip_flop_readers.of(wire) {
            self.stale_flip_flops.insert(flop as usize);
        }
    }

    fn evaluate_stale_gates(&mut self) {
        let timed = self.observer.is_timed();
        while let Some(index) = self.stale_gates.pop() {
            let (gate, wire) = (&self.circuit.gates[index], self.circuit.first_gate + index);
            if !timed {
                let inputs = gate.inputs.map(|input| self.values[input as usize]);
                let value = self.observer.gate(&mut self.graph, (wire, 0), gate.kind, inputs);
                if value != self.values[wire] {
                    self.store(wire, value);
                }
            } else if !self.is_full() {
                let points = self.waves.propagate(gate, wire, &self.values, |step, inputs| {
                    self.observer.gate(&mut self.graph, (wire, step), gate.kind, inputs)
                });
                for pair in points.windows(2) {
                    self.observer.changed(&mut self.graph, wire, pair[0].value, pair[1].value);
                }
                if let [_, .., last] = *points {
                    self.store(wire, last.value);
                }
            }
        }
        self.waves.clear();
        self.observer.settled();
    }

    /// Returns whether any flip-flop changed.
    fn force_resets(&mut self) -> bool {
        let active = self.resets.iter().filter(|&&wire| self.values[wire] == Literal::HIGH);
        let forced: Vec<_> = (active.flat_map(|&wire| self.reset_readers.of(wire)))
            .map(|&index| &self.circuit.flip_flops[index as usize])
            .filter_map(|flop| Some((flop.q as usize, Literal::constant(flop.reset?.1))))
            .filter(|&(wire, value)| self.values[wire] != value)
            .collect();
        forced.iter().for_each(|&(wire, value)| self.drive(wire, value));
        !forced.is_empty()
    }
}
