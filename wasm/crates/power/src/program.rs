//! A recording as straight-line code.

use crate::generator::InputGenerator;
use crate::parts::Parts;
use crate::replay::{Timeline, Walk};
use crate::symbolic::{Graph, Literal, Node, Operation, Unroller};
use crate::tally::Tally;
use crate::{Instance, Part, RecordingError, Request, Span};
use chacha_netlist::Net;
use chacha_simulation::{Circuit, GateKind, GateLevel, Protocol};
use std::rc::Rc;

pub(crate) struct Program {
    /// Their operands are slots. Slot 0 is always low.
    pub nodes: Vec<Node>,
    /// The slot that each node writes.
    pub targets: Vec<u32>,
    pub slot_count: usize,
    /// No sample can be larger.
    pub bound: usize,
    pub timeline: Timeline,
    /// What each sample counts, if the span is of parts.
    pub sampled_parts: Vec<Part>,
    /// The flip-flops and the gates that are counted.
    pub counted: [usize; 2],
    pub instances: Vec<Instance>,
}

/// Leaves a net alone if no gate drives it.
fn tie_low(circuit: &mut GateLevel, net: Net) {
    if let Some(index) = (circuit.wire(net) as usize).checked_sub(circuit.first_gate) {
        let gate = &mut circuit.gates[index];
        (gate.kind, gate.inputs) = (GateKind::And, [0; 3]);
    }
}

impl Program {
    pub fn new(
        circuit: &Rc<Circuit>,
        request: &Request,
        generator: &InputGenerator,
    ) -> Result<Self, RecordingError> {
        let (netlist, mut gates) = (circuit.netlist(), circuit.gate_level());
        for signal in circuit.signals(&request.trigger.assumed_low)? {
            netlist.signal(signal).bits.iter().for_each(|&net| tie_low(&mut gates, net));
        }
        let parts = Parts::new(netlist, &gates, request);
        let tally = Tally::new(request.model, &parts, matches!(request.span, Span::Parts { .. }));
        let mut unroller = Unroller::new(netlist, &gates, tally);

        let inputs = input_bits(&mut unroller.graph, generator);
        let walk = Walk { circuit, gates: &gates, request, generator, inputs };
        let timeline = match &request.protocol {
            Protocol::OwnPorts { map } => walk.drive_own_ports(map, &mut unroller)?,
            _ => walk.replay_host(&mut unroller)?,
        };

        let Unroller { graph: Graph { mut nodes, .. }, observer: tally, .. } = unroller;
        let (targets, slot_count) = allocate_slots(&mut nodes);
        let part = |&part: &u32| parts.parts[part as usize].clone();
        let size = |registers| {
            let chosen = parts.parts.iter().filter(|part| part.is_register == registers);
            chosen.map(|part| part.size).sum()
        };
        Ok(Self {
            nodes,
            targets,
            slot_count,
            bound: tally.bound,
            timeline,
            sampled_parts: tally.sampled_parts.iter().map(part).collect(),
            counted: [size(true), size(false)],
            instances: parts.instances.clone(),
        })
    }

    /// The words of the inputs on which any sample depends.
    pub fn words_read(&self) -> Vec<usize> {
        let inputs = self.nodes.iter().take_while(|node| node.operation == Operation::Input);
        let mut words: Vec<_> = inputs.map(|node| node.operands[0] as usize / 32).collect();
        words.dedup();
        words
    }
}

fn input_bits(graph: &mut Graph, generator: &InputGenerator) -> Vec<Literal> {
    let literal = |bit: usize| match generator.constant(bit / 32) {
        Some(value) => Literal::constant((value >> (bit % 32)) & 1 == 1),
        None => graph.push(Operation::Input, [bit as u32, 0, 0]),
    };
    (0..32 * generator.word_count()).map(literal).collect()
}

/// Drops the nodes that no sample needs, and lets values whose lives do not overlap share a slot,
/// so that the working set stays in the cache. Returns each node's slot, and the number of slots.
fn allocate_slots(nodes: &mut Vec<Node>) -> (Vec<u32>, usize) {
    const UNUSED: u32 = u32::MAX;
    let mut slots = vec![UNUSED; nodes.len()];
    let (mut free, mut slot_count) = (Vec::new(), 1);
    slots[0] = 0;
    // Going backward, a value takes a slot at its last use, and frees it at its definition.
    for (index, node) in nodes.iter_mut().enumerate().skip(1).rev() {
        match slots[index] {
            _ if !node.operation.has_value() => slots[index] = 0,
            UNUSED => continue,
            slot => free.push(slot),
        }
        for operand in &mut node.operands[..node.operation.arity()] {
            let slot = &mut slots[*operand as usize];
            if *slot == UNUSED {
                *slot = free.pop().unwrap_or_else(|| {
                    slot_count += 1;
                    slot_count - 1
                });
            }
            *operand = *slot;
        }
    }
    slots[0] = UNUSED;
    let mut kept = slots.iter();
    nodes.retain(|_| kept.next() != Some(&UNUSED));
    slots.retain(|&slot| slot != UNUSED);
    (slots, slot_count as usize)
}
