//! The host's side of three valid/ready streams: configuration, data and cipher (Pfau et al.).
//!
//! A stream moves its payload at an edge that sees both valid and ready. A block of ciphertext
//! counts as received in the cycle before that edge, when both are on the pins.

use super::Action;
use super::host::{Handshakes, Host, Stalls, TIMEOUT_CYCLES, input, port};
use crate::{Circuit, Cycle, InputId, SimError, Simulator};
use chacha_netlist::SignalId;
use std::rc::Rc;

pub(super) const NAME: &str = "stream";
pub(super) const HANDSHAKES: Handshakes = Handshakes {
    clock: "clk_i",
    answer: "cipher_valid_o",
    others: &["config_ready_o", "data_ready_o"],
};

const BLOCK_BYTES: usize = 64;

// Addresses are words of the matrix. The first of RFC 8439's three nonce words is therefore the
// high word of the 64-bit counter.
const FIRST_KEY_WORD: u8 = 4;
const COUNTER_WORD: u8 = 12;
const FIRST_NONCE_WORD: u8 = 13;

// The handshake pins, as bits of `Action::Drive`'s control. The low four are the address.
const CONFIG_VALID: u8 = 0x10;
const DATA_VALID: u8 = 0x20;
const CIPHER_READY: u8 = 0x40;

enum Command {
    Write { address: u8, word: Vec<u8> },
    Encrypt { message: Vec<u8>, back_pressure: Stalls },
    Hold { control: u8, bytes: Vec<u8>, reset: bool, cycles: u32 },
}

fn writes(
    field: &'static str,
    first: u8,
    bytes: &[u8],
    expected: usize,
) -> Result<Vec<Command>, SimError> {
    if bytes.len() != expected {
        return Err(SimError::Length { field, found: bytes.len(), expected });
    }
    let write = |(word, address): (&[u8], u8)| Command::Write { address, word: word.to_vec() };
    Ok(bytes.chunks(4).zip(first..).map(write).collect())
}

fn hold(control: u8, bytes: &[u8], reset: bool, cycles: u32) -> Option<Command> {
    (cycles > 0).then(|| Command::Hold { control, bytes: bytes.to_vec(), reset, cycles })
}

fn commands(actions: &[Action]) -> Result<Vec<Command>, SimError> {
    let mut back_pressure = Stalls::default();
    let mut script = Vec::new();
    for action in actions {
        match action {
            Action::Key { bytes } => script.extend(writes("key", FIRST_KEY_WORD, bytes, 32)?),
            Action::Nonce { bytes } => script.extend(writes("nonce", FIRST_NONCE_WORD, bytes, 12)?),
            Action::Counter { value } => {
                script.extend(writes("counter", COUNTER_WORD, &value.to_le_bytes(), 4)?);
            }
            &Action::BackPressure { seed, percent } => back_pressure = Stalls::new(seed, percent)?,
            Action::Encrypt { bytes } if bytes.is_empty() => {}
            Action::Encrypt { bytes } => {
                script.push(Command::Encrypt { message: bytes.clone(), back_pressure });
            }
            Action::Pause { cycles } => script.extend(hold(CIPHER_READY, &[], false, *cycles)),
            Action::Reset { cycles } => script.extend(hold(CIPHER_READY, &[], true, *cycles)),
            Action::Drive { control, bytes, cycles } => {
                script.extend(hold(*control, bytes, false, *cycles));
            }
            _ => return Err(action.unsupported(NAME)),
        }
    }
    Ok(script)
}

#[derive(Clone, Copy)]
struct Pins {
    clock: InputId,
    reset: InputId,
    config_valid: InputId,
    config_ready: SignalId,
    config_address: InputId,
    config_word: InputId,
    data_valid: InputId,
    data_ready: SignalId,
    data: InputId,
    cipher_valid: SignalId,
    cipher_ready: InputId,
    cipher: SignalId,
}

impl Pins {
    fn find(circuit: &Circuit) -> Result<Self, SimError> {
        Ok(Self {
            clock: input(circuit, HANDSHAKES.clock, 1)?,
            reset: input(circuit, "rst_ni", 1)?,
            config_valid: input(circuit, "config_valid_i", 1)?,
            config_ready: port(circuit, "config_ready_o", 1)?,
            config_address: input(circuit, "config_address_i", 4)?,
            config_word: input(circuit, "config_word_i", 32)?,
            data_valid: input(circuit, "data_valid_i", 1)?,
            data_ready: port(circuit, "data_ready_o", 1)?,
            data: input(circuit, "data_i", 8 * BLOCK_BYTES)?,
            cipher_valid: port(circuit, HANDSHAKES.answer, 1)?,
            cipher_ready: input(circuit, "cipher_ready_i", 1)?,
            cipher: port(circuit, "cipher_o", 8 * BLOCK_BYTES)?,
        })
    }
}

/// How far the host has got with one command.
#[derive(Clone, Copy, Default)]
struct Place {
    command: usize,
    /// Edges since the command began, or since a block last came back.
    waited: u32,
    sent: usize,
    received: usize,
    /// Once a block is on offer, it stays until it is taken.
    offering: bool,
    refusing: bool,
}

#[derive(Clone)]
pub(super) struct Streams {
    pins: Pins,
    commands: Rc<[Command]>,
    place: Place,
}

fn block(message: &[u8], index: usize) -> Option<&[u8]> {
    message.chunks(BLOCK_BYTES).nth(index)
}

impl Streams {
    pub fn new(circuit: &Circuit, actions: &[Action]) -> Result<Self, SimError> {
        let commands = commands(actions)?.into();
        let mut host = Self { pins: Pins::find(circuit)?, commands, place: Place::default() };
        host.begin(0, Cycle(0));
        Ok(host)
    }

    /// Never refuses in its first cycle, since the last command's last block may be leaving.
    fn begin(&mut self, command: usize, cycle: Cycle) {
        let offering = match self.commands.get(command) {
            Some(Command::Encrypt { back_pressure, .. }) => !back_pressure.draw(cycle.0 as u64)[0],
            _ => false,
        };
        self.place = Place { command, offering, ..Place::default() };
    }
}

impl Host for Streams {
    fn setup_cycles(&self) -> i32 {
        let is_write = |command: &&Command| matches!(command, Command::Write { .. });
        self.commands.iter().take_while(is_write).count() as i32
    }

    fn is_finished(&self) -> bool {
        self.place.command == self.commands.len()
    }

    fn clock_edge(&self, simulator: &mut Simulator<u8>, _: Cycle) {
        simulator.rising_edge(self.pins.clock);
    }

    fn offer(&self, simulator: &mut Simulator<u8>) {
        let Self { pins, place, .. } = self;
        let none: &[u8] = &[];
        let ready = if place.refusing { 0 } else { CIPHER_READY };
        let (control, word, data, reset) = match self.commands.get(place.command) {
            Some(Command::Write { address, word }) => {
                (CONFIG_VALID | ready | address, &word[..], none, false)
            }
            Some(Command::Encrypt { message, .. }) if place.offering => {
                (DATA_VALID | ready, none, block(message, place.sent).unwrap_or(none), false)
            }
            Some(Command::Hold { control, bytes, reset, .. }) => {
                (*control, &bytes[..], &bytes[..], *reset)
            }
            _ => (ready, none, none, false),
        };
        simulator.set_number(pins.reset, u64::from(!reset));
        simulator.set_number(pins.config_valid, u64::from(control & CONFIG_VALID != 0));
        simulator.set_number(pins.data_valid, u64::from(control & DATA_VALID != 0));
        simulator.set_number(pins.cipher_ready, u64::from(control & CIPHER_READY != 0));
        simulator.set_number(pins.config_address, u64::from(control & 0xf));
        simulator.set_bytes(pins.config_word, word);
        simulator.set_bytes(pins.data, data);
        simulator.settle();
    }

    fn exchange(
        &mut self,
        simulator: &mut Simulator<u8>,
        cycle: Cycle,
        receive: &mut dyn FnMut(&[u8]),
    ) -> Result<(), SimError> {
        let pins = self.pins;
        let [config_ready, data_ready] =
            [pins.config_ready, pins.data_ready].map(|pin| simulator.read_number(pin, 0) != 0);
        self.clock_edge(simulator, cycle);

        let place = &mut self.place;
        place.waited += 1;
        let is_over = match &self.commands[place.command] {
            Command::Write { .. } => config_ready,
            Command::Hold { cycles, .. } if place.waited < *cycles => return Ok(()),
            Command::Hold { .. } => true,
            Command::Encrypt { message, back_pressure } => {
                let [holds_back, refuses] = back_pressure.draw(cycle.0 as u64);
                if place.offering && data_ready {
                    (place.sent, place.offering) = (place.sent + 1, false);
                }
                place.offering |= !holds_back && block(message, place.sent).is_some();
                place.refusing = refuses;
                let arrives = !refuses && simulator.read_number(pins.cipher_valid, 0) != 0;
                if arrives && place.received < place.sent {
                    let length = block(message, place.received).map_or(0, <[u8]>::len);
                    receive(&simulator.read_bytes(pins.cipher, 0)[..length]);
                    (place.received, place.waited) = (place.received + 1, 0);
                }
                block(message, place.received).is_none()
            }
        };
        if is_over {
            self.begin(self.place.command + 1, cycle);
        }
        if self.place.waited < TIMEOUT_CYCLES {
            Ok(())
        } else {
            Err(SimError::NoAnswer(TIMEOUT_CYCLES))
        }
    }

    fn duplicate(&self) -> Box<dyn Host> {
        Box::new(self.clone())
    }
}
