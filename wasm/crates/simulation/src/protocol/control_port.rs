//! The host's side of the control port (Dani, Table 1).
//!
//! Each cycle the host offers a command. A write takes one edge; a word to encrypt is held until
//! an edge raises `done_o`.

use super::Action;
use super::host::{Handshakes, Host, TIMEOUT_CYCLES, input, port};
use crate::{Circuit, Cycle, InputId, SimError, Simulator};
use chacha_netlist::SignalId;
use std::rc::Rc;

pub(super) const NAME: &str = "control port";
pub(super) const HANDSHAKES: Handshakes =
    Handshakes { clock: "clk_i", answer: "done_o", others: &[] };

const NO_OPERATION: u8 = 0x0;
const FIRST_NONCE_WORD: u8 = 0x1;
const FIRST_KEY_WORD: u8 = 0x4;
const COUNTER: u8 = 0xc;
const ENCRYPT: u8 = 0xd;
const SEED: u8 = 0xe;
const RANDOMNESS: u8 = 0xf;

/// On a masked design's `mask_status_o`.
const UNSEEDED: u64 = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Until {
    Written,
    Elapsed(u32),
    /// The design answers; the host then keeps this many bytes.
    Done(usize),
}

#[derive(Clone)]
struct Command {
    control: u8,
    /// Little-endian, and padded with zeros.
    data: Vec<u8>,
    reset: bool,
    until: Until,
}

const IDLE: Command =
    Command { control: NO_OPERATION, data: Vec::new(), reset: false, until: Until::Written };

#[derive(Clone)]
pub(super) struct ControlPort {
    clock: InputId,
    /// With the number of fast cycles in one of its own.
    slow_clock: Option<(InputId, i32)>,
    reset: InputId,
    control: InputId,
    data_in: InputId,
    data_out: SignalId,
    done: SignalId,
    mask_status: Option<SignalId>,
    commands: Rc<[Command]>,
    /// The command on the pins, and the edges that it has had.
    current: usize,
    waited: u32,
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
    let write = |(word, control): (&[u8], u8)| Command { control, data: word.to_vec(), ..IDLE };
    Ok(bytes.chunks(4).zip(first..).map(write).collect())
}

fn seeding(seed: u64, enabled: bool, seed_cycles: u8) -> Vec<Command> {
    let bytes = seed.to_le_bytes();
    let mut commands = vec![
        Command { control: SEED, data: bytes[4..].to_vec(), ..IDLE },
        Command { control: SEED, data: bytes[..4].to_vec(), ..IDLE },
        Command { control: RANDOMNESS, data: vec![enabled.into()], ..IDLE },
    ];
    commands.resize(2 + usize::from(seed_cycles.max(1)), IDLE);
    commands
}

fn commands(
    action: &Action,
    word_bytes: usize,
    seed_cycles: Option<u8>,
) -> Result<Vec<Command>, SimError> {
    let hold = |cycles, command| {
        if cycles == 0 {
            vec![]
        } else {
            vec![Command { until: Until::Elapsed(cycles), ..command }]
        }
    };
    Ok(match action {
        Action::Key { bytes } => writes("key", FIRST_KEY_WORD, bytes, 32)?,
        Action::Nonce { bytes } => writes("nonce", FIRST_NONCE_WORD, bytes, 12)?,
        Action::Counter { value } => writes("counter", COUNTER, &value.to_le_bytes(), 4)?,
        Action::Masks { seed, enabled } => {
            seeding(*seed, *enabled, seed_cycles.ok_or_else(|| action.unsupported(NAME))?)
        }
        Action::Encrypt { bytes } => (bytes.chunks(word_bytes))
            .map(|word| Command {
                control: ENCRYPT,
                data: word.to_vec(),
                reset: false,
                until: Until::Done(word.len()),
            })
            .collect(),
        Action::Pause { cycles } => hold(*cycles, IDLE),
        Action::Reset { cycles } => hold(*cycles, Command { reset: true, ..IDLE }),
        Action::Drive { control, bytes, cycles } => {
            hold(*cycles, Command { control: *control, data: bytes.clone(), ..IDLE })
        }
        _ => return Err(action.unsupported(NAME)),
    })
}

impl ControlPort {
    pub fn new(
        circuit: &Circuit,
        word_bits: usize,
        clock_ratio: u32,
        seed_cycles: Option<u8>,
        actions: &[Action],
    ) -> Result<Self, SimError> {
        if !matches!(word_bits, 32 | 64 | 512) || !(1..=1024).contains(&clock_ratio) {
            return Err(SimError::Protocol(format!(
                "{word_bits}-bit words at a clock ratio of {clock_ratio}"
            )));
        }
        let slow_clock = (clock_ratio > 1).then(|| input(circuit, "clk_slow_i", 1)).transpose()?;
        let commands: Result<Vec<_>, _> =
            actions.iter().map(|action| commands(action, word_bits / 8, seed_cycles)).collect();
        Ok(Self {
            clock: input(circuit, HANDSHAKES.clock, 1)?,
            slow_clock: slow_clock.map(|clock| (clock, clock_ratio as i32)),
            reset: input(circuit, "rst_ni", 1)?,
            control: input(circuit, "control_i", 4)?,
            data_in: input(circuit, "in_i", word_bits)?,
            data_out: port(circuit, "out_o", word_bits)?,
            done: port(circuit, HANDSHAKES.answer, 1)?,
            mask_status: seed_cycles.map(|_| port(circuit, "mask_status_o", 2)).transpose()?,
            commands: commands?.into_iter().flatten().collect(),
            current: 0,
            waited: 0,
        })
    }
}

impl Host for ControlPort {
    fn setup_cycles(&self) -> i32 {
        self.commands.iter().take_while(|command| command.until == Until::Written).count() as i32
    }

    fn is_finished(&self) -> bool {
        self.current == self.commands.len()
    }

    /// The slow clock rises with the first edge after set-up.
    fn clock_edge(&self, simulator: &mut Simulator<u8>, Cycle(cycle): Cycle) {
        simulator.set_clocks(&[(self.clock, false)]);
        match self.slow_clock {
            Some((slow, ratio)) => simulator.set_clocks(&[
                (self.clock, true),
                (slow, (cycle - 1).rem_euclid(ratio) < ratio / 2),
            ]),
            None => simulator.set_clocks(&[(self.clock, true)]),
        }
    }

    fn offer(&self, simulator: &mut Simulator<u8>) {
        let idle = IDLE;
        let command = self.commands.get(self.current).unwrap_or(&idle);
        simulator.set_number(self.reset, u64::from(!command.reset));
        simulator.set_number(self.control, u64::from(command.control));
        simulator.set_bytes(self.data_in, &command.data);
        simulator.settle();
    }

    fn exchange(
        &mut self,
        simulator: &mut Simulator<u8>,
        cycle: Cycle,
        receive: &mut dyn FnMut(&[u8]),
    ) -> Result<(), SimError> {
        self.clock_edge(simulator, cycle);
        self.waited += 1;
        match self.commands[self.current].until {
            Until::Elapsed(cycles) if self.waited < cycles => return Ok(()),
            Until::Done(_) if simulator.read_number(self.done, 0) == 0 => {
                let status = self.mask_status.map(|port| simulator.read_number(port, 0));
                return if status == Some(UNSEEDED) {
                    Err(SimError::Unseeded)
                } else if self.waited < TIMEOUT_CYCLES {
                    Ok(())
                } else {
                    Err(SimError::NoAnswer(TIMEOUT_CYCLES))
                };
            }
            Until::Done(length) => receive(&simulator.read_bytes(self.data_out, 0)[..length]),
            Until::Written | Until::Elapsed(_) => {}
        }
        self.current += 1;
        self.waited = 0;
        Ok(())
    }

    fn duplicate(&self) -> Box<dyn Host> {
        Box::new(self.clone())
    }
}
