//! Arrivals under the names that the RTL gives them.

use crate::arrivals::{Arrival, Arrivals};
use crate::delays::Routing;
use crate::mapping::{Mapping, Node};
use chacha_netlist::{Netlist, Origin, Signal, SignalId, SourceLine};
use chacha_simulation::GateLevel;
use serde::Serialize;
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum StepKind {
    Launch,
    Lut,
    /// A whole run along one carry chain.
    Carry,
    Capture,
}

/// A cell on a path, and the wire that leads to it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub kind: StepKind,
    pub logic_ns: f64,
    pub routing_ns: f64,
    pub scope: String,
    /// The bit that it drives, such as `u_block.state_q[7]`.
    pub signal: Option<String>,
    pub source: Option<SourceLine>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RegisterTiming {
    pub name: String,
    /// When each bit has its next value. A bit that no timed path reaches is left out.
    pub arrivals: Vec<f64>,
}

/// Times are nanoseconds after the clock's edge.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Timing {
    /// The longest path's delay.
    pub period_ns: f64,
    pub path: Vec<Step>,
    /// The number of routed wires on that path, and the sum of log2 of their fan-outs. The path's
    /// delay is linear in both.
    pub wires: u32,
    pub doublings: f64,
    pub registers: Vec<RegisterTiming>,
    /// When each timed bit of each signal asked for settles.
    pub signals: Vec<Vec<f64>>,
}

pub(crate) struct Report<'a> {
    pub netlist: &'a Netlist,
    pub gates: &'a GateLevel,
    pub mapping: &'a Mapping,
    pub arrivals: &'a Arrivals,
}

impl Report<'_> {
    fn wires_of<'s>(&'s self, signal: &'s Signal) -> impl Iterator<Item = usize> + 's {
        signal.bits.iter().map(|&net| self.gates.wire(net) as usize)
    }

    /// The narrowest of a wire's names in its own instance; a register's is the one declared.
    fn name(&self, wire: usize, origin: Origin) -> Option<String> {
        let stored = wire < self.gates.first_gate;
        let named = |signal: &&Signal| {
            if stored {
                self.netlist.is_stored(signal)
            } else {
                signal.origin.scope == origin.scope
            }
        };
        (self.netlist.signals.iter().filter(named))
            .filter_map(|signal| Some((signal, self.wires_of(signal).position(|bit| bit == wire)?)))
            .min_by_key(|(signal, _)| (signal.bits.len(), Reverse(signal.name.len())))
            .map(|(signal, bit)| format!("{}[{bit}]", signal.name))
    }

    fn step(&self, kind: StepKind, wire: usize, logic_ns: f64, routing_ns: f64) -> Step {
        let origin = match wire.checked_sub(self.gates.first_gate) {
            Some(gate) => self.gates.gates[gate].origin,
            None => {
                self.gates
                    .flip_flops
                    .iter()
                    .find(|stored| stored.q as usize == wire)
                    .expect("only flip-flops launch")
                    .origin
            }
        };
        Step {
            kind,
            logic_ns,
            routing_ns,
            scope: self.netlist.scopes[origin.scope.0 as usize].path.clone(),
            signal: self.name(wire, origin),
            source: origin.source.map(|source| self.netlist.source_line(source)),
        }
    }

    /// The path from a flip-flop's input back to the flip-flop that launched it.
    fn hops(&self, end: usize, arrival: Arrival) -> Vec<(StepKind, usize, Arrival)> {
        let before = |&(_, _, arrival): &(StepKind, usize, Arrival)| {
            let wire = arrival.from?;
            let kind = match self.mapping.nodes[wire] {
                Node::Launch => StepKind::Launch,
                Node::Carry { .. } => StepKind::Carry,
                _ => StepKind::Lut,
            };
            Some((kind, wire, self.arrivals.wires[wire]?))
        };
        std::iter::successors(Some((StepKind::Capture, end, arrival)), before).collect()
    }

    fn path(&self, hops: &[(StepKind, usize, Arrival)]) -> Vec<Step> {
        let along_chain = |(kind, _, arrival): &(StepKind, usize, Arrival), _: &_| {
            *kind == StepKind::Carry && arrival.doublings.is_none()
        };
        let Routing { wire_ns, doubling_ns } = self.arrivals.routing;
        let mut path = Vec::new();
        for run in hops.chunk_by(along_chain).rev() {
            let ((kind, wire, last), (_, _, first)) = (run[0], run[run.len() - 1]);
            let logic_ns = run.iter().map(|(_, _, hop)| hop.logic_ns).sum();
            let routing_ns = first.doublings.map_or(0.0, |count| wire_ns + doubling_ns * count);
            path.push(self.step(kind, wire, logic_ns, routing_ns));
            for _ in 0..last.inner_luts {
                // Only a cone's last LUT drives the wire that has the name.
                path.last_mut().expect("one was just added").signal = None;
                path.push(self.step(kind, wire, logic_ns, wire_ns));
            }
        }
        path
    }

    pub fn timing(&self, signals: &[SignalId]) -> Timing {
        let mut captured = vec![None; self.gates.first_gate];
        for (capture, arrival) in self.mapping.captures.iter().zip(&self.arrivals.captures) {
            captured[self.gates.flip_flops[capture.flip_flop].q as usize] = *arrival;
        }
        let times = |signal: &Signal, arrivals: &[Option<Arrival>]| -> Vec<f64> {
            self.wires_of(signal)
                .filter_map(|wire| Some(arrivals.get(wire).copied()??.ns))
                .collect()
        };
        let registers = (self.netlist.signals.iter())
            .filter(|signal| self.netlist.is_stored(signal))
            .map(|signal| RegisterTiming {
                name: signal.name.clone(),
                arrivals: times(signal, &captured),
            })
            .filter(|register| !register.arrivals.is_empty());
        let last = (captured.iter().enumerate())
            .filter_map(|(wire, arrival)| Some((wire, (*arrival)?)))
            .max_by(|(_, a), (_, b)| a.ns.total_cmp(&b.ns));
        let hops = last.map_or(Vec::new(), |(wire, arrival)| self.hops(wire, arrival));
        let doublings = || hops.iter().filter_map(|(_, _, arrival)| arrival.doublings);
        Timing {
            period_ns: last.map_or(0.0, |(_, arrival)| arrival.ns),
            path: self.path(&hops),
            wires: doublings().count() as u32
                + hops.iter().map(|(_, _, hop)| hop.inner_luts).sum::<u32>(),
            doublings: doublings().sum(),
            registers: registers.collect(),
            signals: signals
                .iter()
                .map(|&id| times(self.netlist.signal(id), &self.arrivals.wires))
                .collect(),
        }
    }
}
