//! A TileLink-UL master, and the register map of the authenticated cipher behind it.
//!
//! The master has one request outstanding, and never polls: the slave holds a request back until it
//! can serve it. So the schedule depends on the lengths alone, not on the data or on a tag's validity.

use super::Action;
use super::host::{Handshakes, Host, TIMEOUT_CYCLES, Verdict, authenticated, input, port};
use crate::{Circuit, Cycle, InputId, SimError, Simulator};
use chacha_cipher::Message;
use chacha_netlist::SignalId;
use std::rc::Rc;

const NAME: &str = "TileLink";
pub(super) const HANDSHAKES: Handshakes =
    Handshakes { clock: "clk_i", answer: "d_valid_o", others: &["a_ready_o", "d_denied_o"] };

const KEY: u16 = 0x00;
const NONCE: u16 = 0x20;
const ENCRYPT: u16 = 0x30;
const DECRYPT: u16 = 0x34;
const AAD: u16 = 0x38;
const TEXT: u16 = 0x3c;
const TAG: u16 = 0x40;
const FINISH: u16 = 0x50;
const STATUS: u16 = 0x54;
/// In the status, after a decryption whose tag matched.
const AUTHENTIC: u8 = 0b10;
/// Only a masked design has these: a seed of two words, and the switch of its masks.
const SEED: u16 = 0x58;
const RANDOMNESS: u16 = 0x60;

/// Writing this counter starts a message. Block 0 makes the one-time key (RFC 8439, section 2.8).
const FIRST_BLOCK: u32 = 1;

const PUT_FULL_DATA: u32 = 0;
const PUT_PARTIAL_DATA: u32 = 1;
const GET: u32 = 4;
/// The base-2 logarithm of a word's bytes.
const WORD_SIZE: u32 = 2;

/// Channel A's fields. [`Action::Drive`] gives them in this order, as 32-bit little-endian words.
const FIELDS: [(&str, usize); 8] = [
    ("a_opcode_i", 3),
    ("a_address_i", 12),
    ("a_mask_i", 4),
    ("a_data_i", 32),
    ("a_size_i", 2),
    ("a_source_i", 4),
    ("a_param_i", 3),
    ("a_corrupt_i", 1),
];

#[derive(Clone, Copy, Default)]
struct Pins {
    fields: [u32; FIELDS.len()],
    valid: bool,
    ready: bool,
    reset: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Until {
    Elapsed(u32),
    Accepted,
    /// The slave answers the request to this address; the host keeps `length` bytes of its data.
    Answered {
        address: u16,
        length: usize,
    },
}

#[derive(Clone, Copy)]
struct Step {
    pins: Pins,
    until: Until,
}

fn little_endian(bytes: &[u8]) -> u32 {
    bytes.iter().rev().fold(0, |word, &byte| (word << 8) | u32::from(byte))
}

pub(super) fn actions(message: &Message) -> Result<Vec<Action>, SimError> {
    authenticated(NAME, message, Some(Action::Counter { value: FIRST_BLOCK }))
}

/// Actions, turned into steps one at a time.
#[derive(Default)]
struct Script {
    seed_cycles: Option<u8>,
    steps: Vec<Step>,
    decrypt: bool,
    latency: u32,
    hold: u32,
    setup_cycles: u32,
    is_set_up: bool,
}

impl Script {
    fn wait(&mut self, cycles: u32, pins: Pins) {
        if cycles > 0 {
            self.steps.push(Step { pins, until: Until::Elapsed(cycles) });
        }
        self.count_set_up(cycles);
    }

    fn count_set_up(&mut self, cycles: u32) {
        if !self.is_set_up {
            self.setup_cycles = self.setup_cycles.saturating_add(cycles);
        }
    }

    fn access(&mut self, opcode: u32, address: u16, mask: u32, data: u32, length: usize) {
        let fields = [opcode, address.into(), mask, data, WORD_SIZE, 0, 0, 0];
        let idle = Pins::default();
        self.wait(self.latency, idle);
        self.steps
            .push(Step { pins: Pins { fields, valid: true, ..idle }, until: Until::Accepted });
        self.wait(self.hold, idle);
        let until = Until::Answered { address, length };
        self.steps.push(Step { pins: Pins { ready: true, ..idle }, until });
        self.count_set_up(2);
    }

    fn put(&mut self, address: u16, bytes: &[u8]) {
        let opcode = if bytes.len() == 4 { PUT_FULL_DATA } else { PUT_PARTIAL_DATA };
        self.access(opcode, address, (1 << bytes.len()) - 1, little_endian(bytes), 0);
    }

    fn get(&mut self, address: u16, kept_bytes: usize) {
        self.access(GET, address, 0b1111, 0, kept_bytes);
    }

    fn put_field(
        &mut self,
        field: &'static str,
        first: u16,
        bytes: &[u8],
        expected: usize,
    ) -> Result<(), SimError> {
        if bytes.len() != expected {
            return Err(SimError::Length { field, found: bytes.len(), expected });
        }
        for (word, address) in bytes.chunks(4).zip((first..).step_by(4)) {
            self.put(address, word);
        }
        Ok(())
    }

    fn add(&mut self, action: &Action) -> Result<(), SimError> {
        use Action::{Bus, Counter, Direction, Key, Masks, Nonce, Tag};
        self.is_set_up |= !matches!(
            action,
            Key { .. }
                | Nonce { .. }
                | Counter { .. }
                | Tag { .. }
                | Direction { .. }
                | Bus { .. }
                | Masks { .. }
        );
        match action {
            Key { bytes } => self.put_field("key", KEY, bytes, 32)?,
            Nonce { bytes } => self.put_field("nonce", NONCE, bytes, 12)?,
            Tag { bytes } => self.put_field("tag", TAG, bytes, 16)?,
            Direction { decrypt } => self.decrypt = *decrypt,
            Bus { latency, hold } => {
                (self.latency, self.hold) = ((*latency).into(), (*hold).into())
            }
            Counter { value } => {
                self.put(if self.decrypt { DECRYPT } else { ENCRYPT }, &value.to_le_bytes());
            }
            Action::Aad { bytes } => bytes.chunks(4).for_each(|word| self.put(AAD, word)),
            Action::Encrypt { bytes } => {
                for word in bytes.chunks(4) {
                    self.put(TEXT, word);
                    self.get(TEXT, word.len());
                }
            }
            Action::Finish => {
                self.put(FINISH, &[0; 4]);
                (TAG..FINISH).step_by(4).for_each(|address| self.get(address, 4));
                self.get(STATUS, 0);
            }
            Action::Pause { cycles } => self.wait(*cycles, Pins::default()),
            Action::Reset { cycles } => self.wait(*cycles, Pins { reset: true, ..Pins::default() }),
            Action::Drive { control, bytes, cycles } => {
                let mut words = bytes.chunks(4).map(little_endian);
                let fields = std::array::from_fn(|_| words.next().unwrap_or(0));
                let (valid, ready) = (control & 1 != 0, control & 2 != 0);
                self.wait(*cycles, Pins { fields, valid, ready, reset: false });
            }
            Masks { seed, enabled } => {
                let cycles = self.seed_cycles.ok_or_else(|| action.unsupported(NAME))?;
                self.put_field("seed", SEED, &seed.to_le_bytes(), 8)?;
                self.put(RANDOMNESS, &u32::from(*enabled).to_le_bytes());
                self.wait(cycles.into(), Pins::default());
            }
            _ => return Err(action.unsupported(NAME)),
        }
        Ok(())
    }
}

#[derive(Clone)]
pub(super) struct TileLink {
    clock: InputId,
    reset: InputId,
    fields: Rc<[InputId]>,
    a_valid: InputId,
    a_ready: SignalId,
    d_valid: SignalId,
    d_ready: InputId,
    d_denied: SignalId,
    d_data: SignalId,
    steps: Rc<[Step]>,
    setup_cycles: i32,
    current: usize,
    waited: u32,
    /// As much of it as has been read.
    tag: Vec<u8>,
    verdict: Option<Verdict>,
}

impl TileLink {
    pub fn new(
        circuit: &Circuit,
        seed_cycles: Option<u8>,
        actions: &[Action],
    ) -> Result<Self, SimError> {
        let mut script = Script { seed_cycles, ..Script::default() };
        actions.iter().try_for_each(|action| script.add(action))?;
        let fields = FIELDS.iter().map(|&(name, width)| input(circuit, name, width));
        Ok(Self {
            clock: input(circuit, HANDSHAKES.clock, 1)?,
            reset: input(circuit, "rst_ni", 1)?,
            fields: fields.collect::<Result<_, _>>()?,
            a_valid: input(circuit, "a_valid_i", 1)?,
            a_ready: port(circuit, "a_ready_o", 1)?,
            d_valid: port(circuit, HANDSHAKES.answer, 1)?,
            d_ready: input(circuit, "d_ready_i", 1)?,
            d_denied: port(circuit, "d_denied_o", 1)?,
            d_data: port(circuit, "d_data_o", 32)?,
            steps: script.steps.into(),
            setup_cycles: script.setup_cycles.try_into().map_err(|_| SimError::TooLong)?,
            current: 0,
            waited: 0,
            tag: Vec::new(),
            verdict: None,
        })
    }
}

impl Host for TileLink {
    fn setup_cycles(&self) -> i32 {
        self.setup_cycles
    }

    fn is_finished(&self) -> bool {
        self.current == self.steps.len()
    }

    fn clock_edge(&self, simulator: &mut Simulator<u8>, _: Cycle) {
        simulator.rising_edge(self.clock);
    }

    fn offer(&self, simulator: &mut Simulator<u8>) {
        let pins = self.steps.get(self.current).map_or_else(Pins::default, |step| step.pins);
        simulator.set_number(self.reset, u64::from(!pins.reset));
        simulator.set_number(self.a_valid, pins.valid.into());
        simulator.set_number(self.d_ready, pins.ready.into());
        for (&field, value) in self.fields.iter().zip(pins.fields) {
            simulator.set_number(field, value.into());
        }
        simulator.settle();
    }

    /// A beat passes at an edge before which its channel is both valid and ready.
    fn exchange(
        &mut self,
        simulator: &mut Simulator<u8>,
        cycle: Cycle,
        receive: &mut dyn FnMut(&[u8]),
    ) -> Result<(), SimError> {
        let [accepted, answered, denied] = [self.a_ready, self.d_valid, self.d_denied]
            .map(|signal| simulator.read_number(signal, 0) == 1);
        let data = simulator.read_number(self.d_data, 0).to_le_bytes();
        self.clock_edge(simulator, cycle);
        self.waited += 1;
        match self.steps[self.current].until {
            Until::Elapsed(cycles) if self.waited < cycles => return Ok(()),
            Until::Elapsed(_) => {}
            Until::Accepted if accepted => {}
            Until::Answered { address, .. } if answered && denied => {
                return Err(SimError::Denied(address));
            }
            Until::Answered { address: STATUS, .. } if answered => {
                let (tag, authentic) = (std::mem::take(&mut self.tag), data[0] & AUTHENTIC != 0);
                self.verdict = Some(Verdict { tag, authentic });
            }
            Until::Answered { address: TAG..FINISH, length: 4 } if answered => {
                self.tag.extend(&data[..4]);
            }
            Until::Answered { length, .. } if answered => receive(&data[..length]),
            _ if self.waited < TIMEOUT_CYCLES => return Ok(()),
            _ => return Err(SimError::NoAnswer(TIMEOUT_CYCLES)),
        }
        self.current += 1;
        self.waited = 0;
        Ok(())
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    fn duplicate(&self) -> Box<dyn Host> {
        Box::new(self.clone())
    }
}
