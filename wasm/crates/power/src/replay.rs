//! Takes a circuit through the cycles of a trace, with symbols on its pins.

use crate::dry_run::DryRun;
use crate::generator::InputGenerator;
use crate::markers::PinByte;
use crate::stepper::{Stepper, Stimulus};
use crate::symbolic::Literal;
use crate::{RecordingError, Request, RoundEnd};
use chacha_netlist::SignalId;
use chacha_simulation::{Circuit, GateLevel};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The recorded cycles, and what is known to happen in them.
pub(crate) struct Timeline {
    pub cycles: RangeInclusive<i32>,
    pub round_ends: Vec<RoundEnd>,
    pub watched: BTreeMap<String, Vec<u32>>,
    pub done_reads_data: Option<i32>,
}

pub(crate) struct Walk<'a> {
    pub circuit: &'a Rc<Circuit>,
    pub gates: &'a GateLevel,
    pub request: &'a Request,
    pub generator: &'a InputGenerator,
    /// Each bit of a row of inputs, even if it is the same in every trace.
    pub inputs: Vec<Literal>,
}

impl Walk<'_> {
    /// One bit of a row of inputs, as a constant if it is one.
    pub fn input(&self, bit: usize) -> Literal {
        let word = self.generator.constant(bit / 32);
        word.map_or(self.inputs[bit], |word| Literal::constant((word >> (bit % 32)) & 1 == 1))
    }

    pub fn wires_of(&self, signal: SignalId) -> Vec<usize> {
        let nets = self.circuit.netlist().signal(signal).bits.iter();
        nets.map(|&net| self.gates.wire(net) as usize).collect()
    }

    /// Repeats what the host did in a dry run, which holds only while no handshake depends on the data.
    pub fn replay_host(&self, stepper: &mut Stepper) -> Result<Timeline, RecordingError> {
        let mut dry_run = DryRun::new(self.circuit, self.request, self.generator)?;
        let cycles = dry_run.cover(self.request)?;
        let ports: Vec<_> = dry_run.inputs.iter().map(|&signal| self.wires_of(signal)).collect();
        let pin_bytes: Vec<_> = ports.iter().flat_map(|wires| wires.chunks(8)).collect();
        let flip_flops = &self.gates.flip_flops;
        let is_clock: Vec<_> = (pin_bytes.iter())
            .map(|wires| flip_flops.iter().any(|flop| wires[..] == [flop.clock.0 as usize]))
            .collect();
        let clock = self.wires_of(dry_run.clock)[0];
        let handshakes: Vec<_> = (dry_run.handshakes.iter())
            .map(|(name, signal)| (name, self.wires_of(*signal)[0]))
            .collect();

        for (frame, cycle) in dry_run.frames.iter().zip(dry_run.first_cycle..=*cycles.end()) {
            let pins = |clocks: bool| {
                let all = pin_bytes.iter().zip(&frame.pins).zip(&is_clock);
                all.filter(move |(_, is_clock)| **is_clock == clocks).map(|(byte, _)| byte)
            };
            let levels: Vec<_> =
                pins(true).map(|(wires, &byte)| (wires[0], byte == PinByte::Constant(1))).collect();
            // As constants, fixed inputs would make every cycle that meets them a different one.
            let all_vary = stepper.calls_routines();
            let bits = pins(false).flat_map(|(wires, &byte)| {
                wires
                    .iter()
                    .enumerate()
                    .map(move |(bit, &wire)| (wire, self.literal(byte, bit, all_vary)))
            });
            let stimulus = Stimulus { clocks: &[&[(clock, false)], &levels], pins: bits.collect() };
            stepper.step(cycle, &cycles, stimulus)?;
            // A fixed input can also take another path than the dry run's inputs did.
            for (place, &(name, wire)) in handshakes.iter().enumerate() {
                if stepper.level(wire) != Some(frame.handshake(place)) {
                    return Err(RecordingError::DataDependent(name.clone(), cycle));
                }
            }
        }
        let (round_ends, watched) = (dry_run.round_ends(&cycles), dry_run.watched(&cycles));
        Ok(Timeline { cycles, round_ends, watched, done_reads_data: None })
    }

    fn literal(&self, byte: PinByte, bit: usize, all_vary: bool) -> Literal {
        match byte {
            PinByte::Constant(levels) => Literal::constant((levels >> bit) & 1 == 1),
            PinByte::Input(position) if all_vary => self.inputs[8 * usize::from(position) + bit],
            PinByte::Input(position) => self.input(8 * usize::from(position) + bit),
        }
    }
}
