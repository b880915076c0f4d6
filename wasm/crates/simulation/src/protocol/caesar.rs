//! The host's side of the CAESAR hardware API, with 32-bit ports.
//!
//! It offers one word at a time, on the public, the secret or the random port, and reads the output
//! port all the while. Its schedule depends on the lengths alone.

mod script;

use super::Action;
use super::host::{Handshakes, Host, Verdict, input, port};
use crate::bench::Bench;
use crate::{Circuit, Cycle, InputId, SimError, Simulator};
use chacha_netlist::SignalId;
use script::{Script, Step, Task};
use std::rc::Rc;

pub(super) const NAME: &str = "CAESAR";
pub(super) const HANDSHAKES: Handshakes = Handshakes {
    clock: "clk_i",
    answer: "do_valid_o",
    others: &["pdi_ready_o", "sdi_ready_o", "rdi_ready_o", "do_last_o"],
};

/// Each input port's data, valid and ready, in the order of [`script::Port`].
const PORTS: [[&str; 3]; 3] = [
    ["pdi_data_i", "pdi_valid_i", "pdi_ready_o"],
    ["sdi_data_i", "sdi_valid_i", "sdi_ready_o"],
    ["rdi_data_i", "rdi_valid_i", "rdi_ready_o"],
];

/// The bits of [`Action::Drive`]'s control that follow the three ports' valid.
const OUTPUT_READY: u8 = 1 << 3;
const MASKS_OFF: u8 = 1 << 4;

/// No word waits as long as this, so a broken design is soon reported.
const TIMEOUT_CYCLES: u32 = 1 << 16;
/// The status word of a message that was encrypted, or whose tag matched.
const SUCCESS: u32 = 0xe << 28;
/// On `mask_status_o`.
const UNSEEDED: u64 = 0;

struct Pins {
    clock: InputId,
    reset: InputId,
    ports: Vec<(InputId, InputId, SignalId)>,
    output: SignalId,
    output_valid: SignalId,
    output_last: SignalId,
    output_ready: InputId,
    masks_off: InputId,
    mask_status: SignalId,
}

impl Pins {
    fn find(circuit: &Circuit) -> Result<Self, SimError> {
        let ports = PORTS.iter().map(|&[data, valid, ready]| {
            Ok((input(circuit, data, 32)?, input(circuit, valid, 1)?, port(circuit, ready, 1)?))
        });
        Ok(Self {
            clock: input(circuit, HANDSHAKES.clock, 1)?,
            reset: input(circuit, "rst_ni", 1)?,
            ports: ports.collect::<Result<_, SimError>>()?,
            output: port(circuit, "do_data_o", 32)?,
            output_valid: port(circuit, HANDSHAKES.answer, 1)?,
            output_last: port(circuit, "do_last_o", 1)?,
            output_ready: input(circuit, "do_ready_i", 1)?,
            masks_off: input(circuit, "masks_off_i", 1)?,
            mask_status: port(circuit, "mask_status_o", 2)?,
        })
    }
}

#[derive(Clone)]
pub(super) struct Caesar {
    pins: Rc<Pins>,
    steps: Rc<[Step]>,
    setup_cycles: i32,
    current: usize,
    waited: u32,
    /// Since power-up. It decides the stalls.
    edges: u64,
    /// A word that has been offered stays on the pins until it is taken.
    offering: bool,
    refusing: bool,
    /// Of the segment that is coming out, and whether that is text.
    bytes_due: usize,
    is_text: bool,
    /// As much of it as has come out.
    tag: Vec<u8>,
    verdict: Option<Verdict>,
}

impl Caesar {
    pub fn new(circuit: &Rc<Circuit>, masked: bool, actions: &[Action]) -> Result<Self, SimError> {
        let Script { steps, setup_steps, .. } = Script::new(masked, actions)?;
        let mut host = Self {
            pins: Rc::new(Pins::find(circuit)?),
            steps: steps[..setup_steps].into(),
            setup_cycles: 0,
            current: 0,
            waited: 0,
            edges: 0,
            offering: true,
            refusing: false,
            bytes_due: 0,
            is_text: false,
            tag: Vec::new(),
            verdict: None,
        };
        // The design decides how long it takes over a key and a nonce, so they are tried first.
        let mut trial = Bench::new(circuit.clone(), host.duplicate());
        while !trial.is_finished() {
            trial.step(|_| {})?;
        }
        (host.steps, host.setup_cycles) = (steps.into(), trial.cycle.0);
        Ok(host)
    }

    fn read_word(&mut self, word: u32, receive: &mut dyn FnMut(&[u8])) {
        if self.bytes_due == 0 {
            (self.is_text, self.bytes_due) = script::segment_of(word);
            return;
        }
        let length = self.bytes_due.min(4);
        self.bytes_due -= length;
        let bytes = &word.to_be_bytes()[..length];
        if self.is_text { receive(bytes) } else { self.tag.extend(bytes) }
    }
}

impl Host for Caesar {
    fn setup_cycles(&self) -> i32 {
        self.setup_cycles
    }

    fn is_finished(&self) -> bool {
        self.current == self.steps.len()
    }

    fn clock_edge(&self, simulator: &mut Simulator<u8>, _: Cycle) {
        simulator.rising_edge(self.pins.clock);
    }

    fn offer(&self, simulator: &mut Simulator<u8>) {
        let step = self.steps.get(self.current);
        let task = step.map(|step| step.task);
        let masks_off = if step.is_some_and(|step| step.masks_off) { MASKS_OFF } else { 0 };
        let idle = masks_off | if self.refusing { 0 } else { OUTPUT_READY };
        let (control, word) = match task {
            Some(Task::Send(port, word)) if self.offering => (idle | 1 << port as u8, word),
            Some(Task::Drive { control, word, .. }) => (control, word),
            _ => (idle, 0),
        };
        let pins = &self.pins;
        simulator.set_number(pins.reset, u64::from(!matches!(task, Some(Task::Reset(_)))));
        simulator.set_number(pins.output_ready, u64::from(control & OUTPUT_READY != 0));
        simulator.set_number(pins.masks_off, u64::from(control & MASKS_OFF != 0));
        for (place, &(data, valid, _)) in pins.ports.iter().enumerate() {
            let is_valid = control >> place & 1 == 1;
            simulator.set_number(valid, is_valid.into());
            simulator.set_number(data, if is_valid { word.into() } else { 0 });
        }
        simulator.settle();
    }

    fn exchange(
        &mut self,
        simulator: &mut Simulator<u8>,
        cycle: Cycle,
        receive: &mut dyn FnMut(&[u8]),
    ) -> Result<(), SimError> {
        let (pins, task) = (self.pins.clone(), self.steps[self.current].task);
        let read = |signal| simulator.read_number(signal, 0);
        let ready: [bool; 3] = std::array::from_fn(|place| read(pins.ports[place].2) == 1);
        let is_reading = !self.refusing && !matches!(task, Task::Drive { .. } | Task::Reset(_));
        let arrives = is_reading && read(pins.output_valid) == 1;
        let (word, is_status) = (read(pins.output) as u32, read(pins.output_last) == 1);
        let is_unseeded = read(pins.mask_status) == UNSEEDED;
        self.clock_edge(simulator, cycle);
        (self.edges, self.waited) = (self.edges + 1, self.waited + 1);

        let is_answer = match task {
            Task::AwaitStatus { decrypt } => self.bytes_due == 0 && (decrypt || word == SUCCESS),
            _ => false,
        };
        if arrives && !is_status {
            self.read_word(word, receive);
        } else if arrives && !is_answer {
            return Err(SimError::Refused);
        }
        let is_over = match task {
            Task::Send(script::Port::Random, _) => self.offering && ready[2],
            Task::Send(..) | Task::AwaitReady if is_unseeded => return Err(SimError::Unseeded),
            Task::Send(port, _) => self.offering && ready[port as usize],
            Task::AwaitReady => ready[0],
            Task::AwaitStatus { decrypt } if arrives && is_status => {
                let (tag, authentic) = (std::mem::take(&mut self.tag), decrypt && word == SUCCESS);
                self.verdict = Some(Verdict { tag, authentic });
                true
            }
            Task::AwaitStatus { .. } => false,
            Task::Pause(cycles) => self.waited >= cycles,
            Task::Reset(cycles) | Task::Drive { cycles, .. } => {
                (self.bytes_due, self.tag) = (0, Vec::new());
                self.waited >= cycles
            }
        };
        if is_over {
            (self.current, self.waited, self.offering) = (self.current + 1, 0, false);
        } else if self.waited >= TIMEOUT_CYCLES && !task.is_timed() {
            return Err(SimError::NoAnswer(TIMEOUT_CYCLES));
        }
        let next = self.steps.get(self.current);
        let [holds_back, refuses] = next.map_or([false; 2], |step| step.stalls.draw(self.edges));
        (self.offering, self.refusing) = (self.offering || !holds_back, refuses);
        Ok(())
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    fn duplicate(&self) -> Box<dyn Host> {
        Box::new(self.clone())
    }
}
