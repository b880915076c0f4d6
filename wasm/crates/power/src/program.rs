//! A recording as straight-line code, and the routines that it calls.

use crate::code::Code;
use crate::generator::InputGenerator;
use crate::library::SharedCode;
use crate::parts::Parts;
use crate::replay::{Timeline, Walk};
use crate::stepper::Stepper;
use crate::symbolic::{Operation, Unroller};
use crate::tally::Tally;
use crate::{Instance, Part, RecordingError, Request, Span};
use chacha_netlist::Net;
use chacha_simulation::{Circuit, GateKind, GateLevel, Protocol};
use std::ops::Range;
use std::rc::Rc;

pub(crate) struct Program {
    pub main: Code,
    pub shared: SharedCode,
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
        inline_limit: usize,
    ) -> Result<Self, RecordingError> {
        let (netlist, mut gates) = (circuit.netlist(), circuit.gate_level());
        for signal in circuit.signals(&request.trigger.assumed_low)? {
            netlist.signal(signal).bits.iter().for_each(|&net| tie_low(&mut gates, net));
        }
        let parts = Parts::new(netlist, &gates, request);
        let tally = Tally::new(request.model, &parts, matches!(request.span, Span::Parts { .. }));
        let mut stepper = Stepper::new(Unroller::new(netlist, &gates, tally), inline_limit);

        let inputs = (0..32 * generator.word_count() as u32)
            .map(|bit| stepper.graph().push(Operation::Input, [bit, 0, 0]))
            .collect();
        let walk = Walk { circuit, gates: &gates, request, generator, inputs };
        let timeline = match &request.protocol {
            Protocol::OwnPorts { map } => walk.drive_own_ports(map, &mut stepper)?,
            _ => walk.replay_host(&mut stepper)?,
        };

        let (main, shared, tally) = stepper.finish();
        let part = |&part: &u32| parts.parts[part as usize].clone();
        let size = |registers| {
            let chosen = parts.parts.iter().filter(|part| part.is_register == registers);
            chosen.map(|part| part.size).sum()
        };
        Ok(Self {
            main,
            shared,
            bound: tally.bound,
            timeline,
            sampled_parts: tally.sampled_parts.iter().map(part).collect(),
            counted: [size(true), size(false)],
            instances: parts.instances.clone(),
        })
    }

    /// How many operations a batch takes.
    pub fn operations(&self) -> u64 {
        let length = |ranges: &Vec<Range<u32>>| ranges.iter().map(|range| range.len() as u64).sum();
        let routines: Vec<u64> = self.shared.routines.iter().map(length).collect();
        let lengths = self.main.nodes.iter().map(|node| match node.operation {
            Operation::Call => routines[node.operands[0] as usize],
            _ => 1,
        });
        lengths.sum()
    }

    pub fn length(&self) -> usize {
        let SharedCode { code, routines } = &self.shared;
        self.main.nodes.len() + code.nodes.len() + routines.iter().map(Vec::len).sum::<usize>()
    }

    /// The words of the inputs on which any sample depends.
    pub fn words_read(&self) -> Vec<usize> {
        let inputs = self.main.nodes.iter().take_while(|node| node.operation == Operation::Input);
        let mut words: Vec<_> = inputs.map(|node| node.operands[0] as usize / 32).collect();
        words.dedup();
        words
    }
}
