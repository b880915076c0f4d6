//! The host's side of the control port (Dani, Table 1).
//!
//! Each cycle the host offers a command. A write takes one edge; a word to encrypt is held until
//! an edge raises `done_o`.

use super::{Action, Protocol};
use crate::{Circuit, InputId, Lanes, SimError, Simulator};
use chacha_netlist::SignalId;

const NO_OPERATION: u8 = 0x0;
const FIRST_NONCE_WORD: u8 = 0x1;
const FIRST_KEY_WORD: u8 = 0x4;
const COUNTER: u8 = 0xc;
const ENCRYPT: u8 = 0xd;
const SEED: u8 = 0xe;
const RANDOMNESS: u8 = 0xf;

/// Far longer than any design takes over a block.
const PATIENCE: u32 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Until {
    Written,
    Elapsed(u32),
    /// The design answers; the host then keeps this many bytes.
    Done(usize),
}

#[derive(Clone, Copy)]
struct Command {
    control: u8,
    data: u64,
    reset: bool,
    until: Until,
}

const IDLE: Command =
    Command { control: NO_OPERATION, data: 0, reset: false, until: Until::Written };

/// How far the host has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HostState {
    command: usize,
    waited: u32,
    pub bytes_received: usize,
}

pub(crate) struct ControlPort {
    clock: InputId,
    /// With the number of fast cycles in one of its own.
    slow_clock: Option<(InputId, i32)>,
    reset: InputId,
    control: InputId,
    data_in: InputId,
    data_out: SignalId,
    done: SignalId,
    commands: Vec<Command>,
}

fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |word, &byte| (word << 8) | u64::from(byte))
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
    let write = |(word, control)| Command { control, data: little_endian(word), ..IDLE };
    Ok(bytes.chunks(4).zip(first..).map(write).collect())
}

fn seeding(seed: u64, enabled: bool, seed_cycles: u8) -> Vec<Command> {
    let mut commands = vec![
        Command { control: SEED, data: seed >> 32, ..IDLE },
        Command { control: SEED, data: seed & u64::from(u32::MAX), ..IDLE },
        Command { control: RANDOMNESS, data: enabled.into(), ..IDLE },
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
            seed_cycles.map_or_else(Vec::new, |cycles| seeding(*seed, *enabled, cycles))
        }
        Action::Encrypt { bytes } => (bytes.chunks(word_bytes))
            .map(|word| Command {
                control: ENCRYPT,
                data: little_endian(word),
                reset: false,
                until: Until::Done(word.len()),
            })
            .collect(),
        Action::Pause { cycles } => hold(*cycles, IDLE),
        Action::Reset { cycles } => hold(*cycles, Command { reset: true, ..IDLE }),
        Action::Drive { control, bytes, cycles } => {
            hold(*cycles, Command { control: *control, data: little_endian(bytes), ..IDLE })
        }
    })
}

impl ControlPort {
    pub fn new(
        circuit: &Circuit,
        protocol: Protocol,
        actions: &[Action],
    ) -> Result<Self, SimError> {
        let Protocol::ControlPort { word_bits, clock_ratio, seed_cycles } = protocol;
        if !matches!(word_bits, 32 | 64) || !(1..=1024).contains(&clock_ratio) {
            return Err(SimError::Protocol(format!(
                "{word_bits}-bit words at a clock ratio of {clock_ratio}"
            )));
        }
        let port = |name: &'static str, width| {
            let signal = circuit.signal(name).ok().filter(|&signal| circuit.width(signal) == width);
            signal.ok_or(SimError::MissingPort { name, width })
        };
        let input = |name, width| {
            circuit.input(port(name, width)?).ok_or(SimError::MissingPort { name, width })
        };
        let slow_clock = (clock_ratio > 1).then(|| input("clk_slow_i", 1)).transpose()?;
        let commands: Result<Vec<_>, _> =
            actions.iter().map(|action| commands(action, word_bits / 8, seed_cycles)).collect();
        Ok(Self {
            clock: input("clk_i", 1)?,
            slow_clock: slow_clock.map(|clock| (clock, clock_ratio as i32)),
            reset: input("rst_ni", 1)?,
            control: input("control_i", 4)?,
            data_in: input("in_i", word_bits)?,
            data_out: port("out_o", word_bits)?,
            done: port("done_o", 1)?,
            commands: commands?.concat(),
        })
    }

    /// The writes that open the script.
    pub fn setup_cycles(&self) -> i32 {
        self.commands.iter().take_while(|command| command.until == Until::Written).count() as i32
    }

    pub fn is_finished(&self, host: HostState) -> bool {
        host.command == self.commands.len()
    }

    /// Gives the edge that leads to `cycle`. The slow clock rises with the first edge after set-up.
    pub fn clock_edge<L: Lanes>(&self, simulator: &mut Simulator<L>, cycle: i32) {
        simulator.set_clocks(&[(self.clock, false)]);
        match self.slow_clock {
            Some((slow, ratio)) => simulator.set_clocks(&[
                (self.clock, true),
                (slow, (cycle - 1).rem_euclid(ratio) < ratio / 2),
            ]),
            None => simulator.set_clocks(&[(self.clock, true)]),
        }
    }

    pub fn offer<L: Lanes>(&self, simulator: &mut Simulator<L>, host: HostState) {
        let command = self.commands.get(host.command).unwrap_or(&IDLE);
        simulator.set_number(self.reset, u64::from(!command.reset));
        simulator.set_number(self.control, u64::from(command.control));
        simulator.set_number(self.data_in, command.data);
        simulator.settle();
    }

    /// Looks at the outputs after an edge, and passes on any ciphertext.
    pub fn observe<L: Lanes>(
        &self,
        simulator: &Simulator<L>,
        host: &mut HostState,
        receive: impl FnOnce(&[u8]),
    ) -> Result<(), SimError> {
        host.waited += 1;
        match self.commands[host.command].until {
            Until::Elapsed(cycles) if host.waited < cycles => return Ok(()),
            Until::Done(_) if simulator.read_number(self.done, 0) == 0 => {
                return if host.waited < PATIENCE {
                    Ok(())
                } else {
                    Err(SimError::NoAnswer(PATIENCE))
                };
            }
            Until::Done(length) => {
                receive(&simulator.read_number(self.data_out, 0).to_le_bytes()[..length]);
                host.bytes_received += length;
            }
            Until::Written | Until::Elapsed(_) => {}
        }
        host.command += 1;
        host.waited = 0;
        Ok(())
    }
}
