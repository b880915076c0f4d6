//! Gathers gates into cones of logic and carry chains, roughly as synthesis would.

use chacha_netlist::{CellKind, Netlist};
use chacha_simulation::{GateKind, GateLevel};
use std::collections::HashSet;

/// A gate with more readers is built once and routed to them, instead of being merged into each.
const MAX_MERGED_READERS: u32 = 4;
const WIDEST_CONE: usize = 64;
/// Synthesis builds a narrower adder from LUTs, not a carry chain.
const NARROWEST_CHAIN: usize = 3;

/// What drives a wire. Its inputs are wires, with inverters looked through.
#[derive(Clone, Debug)]
pub enum Node {
    /// A constant, a port, another clock's flip-flop, or logic of only those.
    Untimed,
    Launch,
    /// A buffer or an inverter, which its reader absorbs.
    Alias(usize),
    /// Logic of these wires, which synthesis is free to rebuild as a tree of LUTs.
    Cone(Vec<usize>),
    /// One bit of an adder. `links` come along its own chain, and `operands` are routed to it.
    Carry {
        operands: Vec<usize>,
        links: Vec<usize>,
    },
}

/// A flip-flop of the clock being timed.
pub struct Capture {
    pub flip_flop: usize,
    pub data: usize,
    pub enable: Option<usize>,
}

pub struct Mapping {
    /// By wire, so in evaluation order.
    pub nodes: Vec<Node>,
    pub captures: Vec<Capture>,
}

/// For each wire, the adder or comparator whose gate drives it.
fn chains(netlist: &Netlist, gates: &GateLevel) -> Vec<Option<usize>> {
    use CellKind::{Add, Ge, Gt, Le, Lt, Neg, Sub};
    let mut chains = vec![None; gates.wire_count()];
    for (chain, cell) in netlist.cells.iter().enumerate() {
        let arithmetic = matches!(cell.kind, Add | Sub | Neg | Lt | Le | Gt | Ge);
        if !arithmetic || cell.a.len().max(cell.b.len()) < NARROWEST_CHAIN {
            continue;
        }
        let wire = |&net| gates.wire(net) as usize;
        let operands: HashSet<_> = cell.a.iter().chain(&*cell.b).map(wire).collect();
        let mut pending: Vec<_> = cell.y.iter().map(wire).collect();
        while let Some(wire) = pending.pop() {
            if wire >= gates.first_gate && !operands.contains(&wire) && chains[wire].is_none() {
                chains[wire] = Some(chain);
                pending.extend(
                    gates.gates[wire - gates.first_gate].inputs.map(|input| input as usize),
                );
            }
        }
    }
    chains
}

/// How many gates read each wire, directly or through inverters.
fn readers(gates: &GateLevel) -> Vec<u32> {
    let mut readers = vec![0; gates.wire_count()];
    for (index, gate) in gates.gates.iter().enumerate().rev() {
        let passes_on = matches!(gate.kind, GateKind::Buffer | GateKind::Not);
        let count = if passes_on { readers[gates.first_gate + index] } else { 1 };
        gate.inputs
            .iter()
            .filter(|&&input| input > 1)
            .for_each(|&input| readers[input as usize] += count);
    }
    readers
}

impl Mapping {
    pub fn new(netlist: &Netlist, gates: &GateLevel, clock: u32) -> Self {
        let mut mapping =
            Self { nodes: vec![Node::Untimed; gates.first_gate], captures: Vec::new() };
        let clocked = || {
            gates.flip_flops.iter().enumerate().filter(|(_, flip_flop)| flip_flop.clock.0 == clock)
        };
        clocked().for_each(|(_, flip_flop)| mapping.nodes[flip_flop.q as usize] = Node::Launch);

        let chains = chains(netlist, gates);
        let readers = readers(gates);
        for (gate, wire) in gates.gates.iter().zip(gates.first_gate..) {
            let inputs: Vec<_> = (gate.inputs.iter().map(|&input| mapping.source(input as usize)))
                .filter(|&input| !matches!(mapping.nodes[input], Node::Untimed))
                .collect();
            let node = match (inputs.as_slice(), gate.kind) {
                ([], _) => Node::Untimed,
                (&[input], GateKind::Buffer | GateKind::Not) => Node::Alias(input),
                _ if chains[wire].is_some() => {
                    let (links, operands) =
                        inputs.iter().partition(|&&input| chains[input] == chains[wire]);
                    Node::Carry { operands, links }
                }
                _ => Node::Cone(mapping.leaves(inputs, &readers)),
            };
            mapping.nodes.push(node);
        }
        mapping.captures = clocked().map(|(index, _)| mapping.capture(gates, index)).collect();
        mapping
    }

    /// The wire itself, or what it is a copy or the inverse of.
    pub fn source(&self, wire: usize) -> usize {
        match self.nodes[wire] {
            Node::Alias(source) => source,
            _ => wire,
        }
    }

    /// A gate's inputs, with each cone of low fan-out replaced by its own inputs.
    fn leaves(&self, inputs: Vec<usize>, readers: &[u32]) -> Vec<usize> {
        let mut leaves = Vec::new();
        for &input in &inputs {
            match &self.nodes[input] {
                Node::Cone(inner) if readers[input] <= MAX_MERGED_READERS => leaves.extend(inner),
                _ => leaves.push(input),
            }
        }
        leaves.sort_unstable();
        leaves.dedup();
        if leaves.len() <= WIDEST_CONE { leaves } else { inputs }
    }

    /// A multiplexer that holds the flip-flop's own value is its enable, and takes no LUT.
    fn capture(&self, gates: &GateLevel, flip_flop: usize) -> Capture {
        let (q, d) = (gates.flip_flops[flip_flop].q, gates.flip_flops[flip_flop].d as usize);
        let last = d.checked_sub(gates.first_gate).map(|gate| &gates.gates[gate]);
        let (data, enable) = match last.map(|gate| (gate.kind, gate.inputs)) {
            Some((GateKind::Mux, [low, high, select])) if low == q || high == q => {
                (if low == q { high } else { low } as usize, Some(select as usize))
            }
            _ => (d, None),
        };
        Capture { flip_flop, data: self.source(data), enable: enable.map(|wire| self.source(wire)) }
    }

    /// How many cones, adder bits and flip-flops each wire is routed to. Merged cones count for none.
    pub fn fan_outs(&self) -> Vec<u32> {
        let mut fan_outs = vec![0; self.nodes.len()];
        let mut linked = vec![false; self.nodes.len()];
        for capture in &self.captures {
            capture.enable.iter().chain([&capture.data]).for_each(|&wire| fan_outs[wire] += 1);
        }
        let mut counted = vec![false; self.nodes.len()];
        for (wire, node) in self.nodes.iter().enumerate().rev() {
            match node {
                Node::Cone(leaves) if fan_outs[wire] > 0 => {
                    leaves.iter().for_each(|&leaf| fan_outs[leaf] += 1)
                }
                Node::Carry { operands, links } if fan_outs[wire] > 0 || linked[wire] => {
                    links.iter().for_each(|&link| linked[link] = true);
                    // A bit's sum and carry are one cell, and its operands reach it once.
                    for &operand in operands {
                        fan_outs[operand] += u32::from(!linked[wire] || !counted[operand]);
                        counted[operand] = true;
                    }
                }
                _ => {}
            }
        }
        fan_outs
    }
}
