//! The trait that each port protocol implements, and helpers that find its ports.

use super::Action;
use crate::{Circuit, Cycle, InputId, SimError, Simulator, split_mix};
use chacha_cipher::Message;
use chacha_netlist::SignalId;

/// Far longer than any design takes over a block.
pub(super) const TIMEOUT_CYCLES: u32 = 1 << 20;

/// The ports that decide a host's timing. If none of the outputs depends on the data, every run of
/// the same lengths takes the same cycles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Handshakes {
    /// The input that has one rising edge in each cycle.
    pub clock: &'static str,
    /// The output that is high when the design gives an answer.
    pub answer: &'static str,
    /// The other outputs that the host reacts to.
    pub others: &'static [&'static str],
}

/// With more back-pressure, a run would spend nearly all its cycles waiting.
const MOST_PERCENT: u8 = 95;

/// When a host with [`Action::BackPressure`] stalls.
#[derive(Clone, Copy, Default)]
pub(super) struct Stalls {
    seed: u64,
    percent: u8,
}

impl Stalls {
    pub fn new(seed: u64, percent: u8) -> Result<Self, SimError> {
        if percent > MOST_PERCENT {
            return Err(SimError::Protocol(format!(
                "back-pressure in {percent}% of cycles; the most is {MOST_PERCENT}%"
            )));
        }
        Ok(Self { seed, percent })
    }

    /// Whether the host holds back its data, and whether it refuses output.
    pub fn draw(self, cycle: u64) -> [bool; 2] {
        let bits = split_mix(split_mix(self.seed, 0), cycle);
        [bits >> 32, bits & u64::from(u32::MAX)].map(|half| half % 100 < u64::from(self.percent))
    }
}

/// What a host reads at the end of an authenticated message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// A decryption keeps its tag to itself, so this is then empty or zeros.
    pub tag: Vec<u8>,
    /// Whether it was a decryption whose tag matched.
    pub authentic: bool,
}

/// Works through a script of actions on a design's pins.
pub(crate) trait Host {
    /// The cycles of the writes that open the script. The last of them is cycle 0.
    fn setup_cycles(&self) -> i32;

    fn is_finished(&self) -> bool;

    /// Gives the rising edge that leads to `cycle`, and nothing else.
    fn clock_edge(&self, simulator: &mut Simulator<u8>, cycle: Cycle);

    /// Puts the next command on the pins, and lets them settle.
    fn offer(&self, simulator: &mut Simulator<u8>);

    /// Gives an edge, looks at the outputs before or after it, and passes on any ciphertext.
    fn exchange(
        &mut self,
        simulator: &mut Simulator<u8>,
        cycle: Cycle,
        receive: &mut dyn FnMut(&[u8]),
    ) -> Result<(), SimError>;

    /// Of the last message that has ended.
    fn verdict(&self) -> Option<&Verdict> {
        None
    }

    /// Every checkpoint holds one, so copies should share their script.
    fn duplicate(&self) -> Box<dyn Host>;
}

impl Clone for Box<dyn Host> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// Refuses a message with a field that is not among those that a host sends.
fn check_fields(protocol: &'static str, message: &Message, sent: &[&str]) -> Result<(), SimError> {
    message.fields.iter().find(|(name, _)| !sent.contains(name)).map_or(Ok(()), |(name, _)| {
        Err(SimError::Unsupported { protocol, action: format!("send the field “{name}”") })
    })
}

/// A message to an authenticated cipher. `start` comes between its set-up and its data.
pub(super) fn authenticated(
    protocol: &'static str,
    message: &Message,
    start: Option<Action>,
) -> Result<Vec<Action>, SimError> {
    check_fields(protocol, message, &["key", "nonce", "tag", "aad", "text"])?;
    let field = |name| message.bytes(name).map(<[u8]>::to_vec);
    let mut actions = vec![
        Action::Direction { decrypt: message.decrypt },
        Action::Key { bytes: field("key")? },
        Action::Nonce { bytes: field("nonce")? },
    ];
    if message.decrypt {
        actions.push(Action::Tag { bytes: field("tag")? });
    }
    actions.extend(start);
    actions.extend([
        Action::Aad { bytes: field("aad")? },
        Action::Encrypt { bytes: field("text")? },
        Action::Finish,
    ]);
    Ok(actions)
}

/// A message to a stream cipher, which decrypts as it encrypts.
pub(super) fn encryption(
    protocol: &'static str,
    message: &Message,
) -> Result<Vec<Action>, SimError> {
    check_fields(protocol, message, &["nonce", "key", "counter", "text"])?;
    Ok(vec![
        Action::Nonce { bytes: message.bytes("nonce")?.to_vec() },
        Action::Key { bytes: message.bytes("key")?.to_vec() },
        Action::Counter { value: u32::from_le_bytes(*message.array("counter")?) },
        Action::Encrypt { bytes: message.bytes("text")?.to_vec() },
    ])
}

pub(super) fn port(
    circuit: &Circuit,
    name: &'static str,
    width: usize,
) -> Result<SignalId, SimError> {
    let signal = circuit.signal(name).ok().filter(|&signal| circuit.width(signal) == width);
    signal.ok_or(SimError::MissingPort { name, width })
}

pub(super) fn input(
    circuit: &Circuit,
    name: &'static str,
    width: usize,
) -> Result<InputId, SimError> {
    circuit.input(port(circuit, name, width)?).ok_or(SimError::MissingPort { name, width })
}
