//! The host of a core with ports of its own: it resets the core, holds its inputs, and waits.

use super::host::Host;
use super::{Action, Drive, Pinout, PortMap, random_word};
use crate::{Circuit, Cycle, InputId, Lanes, SimError, Simulator, Snapshot};
use chacha_cipher::Message;
use std::rc::Rc;

pub(super) const NAME: &str = "bench file’s";

/// A `done` that is high in reset must fall within this many cycles, or it counts as high at once.
const FALL_CYCLES: i32 = 16;

/// From this cycle on, and each time that it doubles, the core is watched for a repeated state.
const FIRST_WATCHED_CYCLE: u32 = 1 << 16;
const LONGEST_REPEAT: u32 = 4096;

pub(super) fn actions(message: &Message) -> Vec<Action> {
    let input =
        |&(name, bytes): &(&str, &[u8])| Action::Input { name: name.into(), bytes: bytes.into() };
    message.fields.iter().map(input).chain([Action::Operate { output_bytes: 0 }]).collect()
}

struct Script {
    pinout: Pinout,
    clock: Option<InputId>,
    done_name: Option<String>,
    cycles: u32,
    has_fresh_bits: bool,
    /// Each with its highest byte first.
    inputs: Vec<Vec<u8>>,
    /// None if the masks are off.
    seed: Option<u64>,
}

#[derive(Clone)]
pub(super) struct OwnPorts {
    script: Rc<Script>,
    /// Within the present operation.
    cycle: i32,
    /// Whether `done` is still high from before the start, as a `ready` is.
    is_idle: bool,
    /// The first operation's cycles, which the later ones repeat.
    latency: Option<i32>,
    bytes_left: usize,
    watched_state: Option<Rc<Snapshot>>,
}

impl OwnPorts {
    pub fn new(circuit: &Circuit, map: &PortMap, actions: &[Action]) -> Result<Self, SimError> {
        let pinout = Pinout::new(circuit, map)?;
        let mut inputs = vec![None; map.inputs.len()];
        let (mut stream, mut bytes_left) = (None, 0);
        for action in actions {
            match action {
                Action::Input { name, bytes } => {
                    let fits = |input: &super::SharedValue| {
                        input.name == *name && input.width().div_ceil(8) == bytes.len()
                    };
                    let place = map.inputs.iter().position(fits);
                    let wrong = format!("{} bytes into an input named {name}", bytes.len());
                    inputs[place.ok_or(SimError::Protocol(wrong))?] = Some(bytes.clone());
                }
                &Action::Masks { seed, enabled } if map.takes_masks() => {
                    stream = Some(enabled.then_some(seed));
                }
                Action::Operate { output_bytes: 0 } => {
                    bytes_left = map.outputs.iter().map(|value| value.width().div_ceil(8)).sum();
                }
                &Action::Operate { output_bytes } => bytes_left = output_bytes,
                _ => return Err(action.unsupported(NAME)),
            }
        }
        if map.takes_masks() && stream.is_none() {
            return Err(SimError::Unseeded);
        }
        if map.outputs.iter().all(|value| value.width() == 0) {
            return Err(SimError::Protocol("a core that has no output".into()));
        }
        let given = |(bytes, input): (Option<_>, &super::SharedValue)| {
            bytes.ok_or_else(|| SimError::Protocol(format!("{} without a value", input.name)))
        };
        let script = Script {
            clock: pinout.clock.and_then(|clock| circuit.input(clock)),
            pinout,
            done_name: map.done.clone(),
            cycles: map.cycles,
            has_fresh_bits: !map.random.is_empty() && stream.flatten().is_some(),
            inputs: inputs.into_iter().zip(&map.inputs).map(given).collect::<Result<_, _>>()?,
            seed: stream.flatten(),
        };
        Ok(Self {
            script: script.into(),
            cycle: -1,
            is_idle: false,
            latency: None,
            bytes_left,
            watched_state: None,
        })
    }

    fn level(&self, Drive { constant, input, random }: Drive) -> bool {
        let Script { inputs, seed, .. } = &*self.script;
        let data = input.is_some_and(|(input, bit)| {
            inputs[input].iter().nth_back(bit / 8).is_some_and(|byte| byte.lane(bit % 8))
        });
        let mask =
            |bit: u64| seed.is_some_and(|seed| random_word(seed, bit / 32) >> (bit % 32) & 1 == 1);
        random.fold(constant ^ data, |level, bit| level ^ mask(bit))
    }

    fn tick(&self, simulator: &mut Simulator<u8>) {
        if let Some(clock) = self.script.clock {
            simulator.rising_edge(clock);
        }
    }

    fn drive(&self, simulator: &mut Simulator<u8>, cycle: i32) {
        for (port, mut drives) in self.script.pinout.drives(cycle) {
            let input = simulator.circuit().input(port).expect("the pinout has only inputs");
            simulator
                .set_input(input, |_| u8::splat(drives.next().is_some_and(|pin| self.level(pin))));
        }
        simulator.settle();
    }

    fn is_done_high(&self, simulator: &Simulator<u8>) -> bool {
        self.script.pinout.done.is_some_and(|done| simulator.read_number(done, 0) != 0)
    }

    /// Looks ahead in a copy of the simulation.
    fn done_falls_soon(&self, simulator: &Simulator<u8>) -> bool {
        let mut ahead = simulator.clone();
        (self.cycle + 1..=FALL_CYCLES).any(|cycle| {
            self.tick(&mut ahead);
            self.drive(&mut ahead, cycle);
            !self.is_done_high(&ahead)
        })
    }

    fn has_ended(&mut self, simulator: &Simulator<u8>) -> Result<bool, SimError> {
        if let Some(latency) = self.latency {
            return Ok(self.cycle == latency);
        }
        let is_late = self.cycle.unsigned_abs() >= self.script.cycles;
        let script = self.script.clone();
        let Some(name) = &script.done_name else { return Ok(is_late) };
        let is_high = self.is_done_high(simulator);
        self.is_idle &= is_high && (self.cycle > 1 || self.done_falls_soon(simulator));
        match is_high && !self.is_idle {
            false if is_late => Err(SimError::NeverDone(name.clone(), self.script.cycles)),
            false if self.repeats(simulator) => Err(SimError::Repeats(name.clone())),
            ended => Ok(ended),
        }
    }

    /// With its inputs held, a core that returns to a state can never do anything new.
    fn repeats(&mut self, simulator: &Simulator<u8>) -> bool {
        let cycle = self.cycle.unsigned_abs();
        if cycle < FIRST_WATCHED_CYCLE || self.script.has_fresh_bits {
            return false;
        }
        match cycle - (1 << cycle.ilog2()) {
            0 => self.watched_state = Some(simulator.snapshot(0).into()),
            1..=LONGEST_REPEAT => {
                return self.watched_state.as_deref() == Some(&simulator.snapshot(0));
            }
            _ => {}
        }
        false
    }

    fn outputs(&self, simulator: &Simulator<u8>) -> Vec<u8> {
        let mut all = Vec::new();
        for shares in &self.script.pinout.outputs {
            let mut bytes = vec![0; shares.first().map_or(0, Vec::len).div_ceil(8)];
            for (bit, &net) in shares.iter().flat_map(|nets| nets.iter().enumerate()) {
                let wire = simulator.circuit().wire(net).index();
                bytes[bit / 8] ^= u8::from(simulator.level(wire).lane(0)) << (bit % 8);
            }
            all.extend(bytes.iter().rev());
        }
        all
    }
}

impl Host for OwnPorts {
    fn setup_cycles(&self) -> i32 {
        1
    }

    fn is_finished(&self) -> bool {
        self.bytes_left == 0
    }

    /// The first edge waits until the reset is on its pin, since it may be active high.
    fn clock_edge(&self, _: &mut Simulator<u8>, _: Cycle) {}

    fn offer(&self, simulator: &mut Simulator<u8>) {
        if self.cycle < 0 {
            self.drive(simulator, self.cycle);
        }
    }

    fn exchange(
        &mut self,
        simulator: &mut Simulator<u8>,
        _: Cycle,
        receive: &mut dyn FnMut(&[u8]),
    ) -> Result<(), SimError> {
        // Without a reset, an edge would move the core on from its initial values.
        if self.cycle >= 0 || self.script.pinout.has_reset {
            self.tick(simulator);
        }
        let was_high = self.is_done_high(simulator);
        self.cycle += 1;
        self.drive(simulator, self.cycle);
        if self.cycle == 0 {
            self.is_idle = was_high || self.is_done_high(simulator);
        } else if self.has_ended(simulator)? {
            let outputs = self.outputs(simulator);
            let count = outputs.len().min(self.bytes_left);
            receive(&outputs[..count]);
            (self.bytes_left, self.latency) = (self.bytes_left - count, Some(self.cycle));
            if self.bytes_left > 0 {
                self.cycle = -1;
            }
        }
        Ok(())
    }

    fn duplicate(&self) -> Box<dyn Host> {
        Box::new(self.clone())
    }
}
