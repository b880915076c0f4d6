//! What goes on each pin of a core that has ports of its own, as its bench file says.

use crate::{Circuit, SimError};
use chacha_netlist::{Net, SignalId};
use serde::Deserialize;
use std::ops::Range;

/// Some bits of a port, least significant first.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PortBits {
    pub port: String,
    pub bits: Vec<usize>,
}

/// An input or an output. It is the XOR of its shares, which are equally wide.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SharedValue {
    pub name: String,
    pub shares: Vec<PortBits>,
}

impl SharedValue {
    pub fn width(&self) -> usize {
        self.shares.first().map_or(0, |share| share.bits.len())
    }
}

/// A pin that none of these names is held low.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct PortMap {
    pub clock: Option<String>,
    pub reset: Option<String>,
    pub reset_is_high: bool,
    /// High for the first cycle after reset.
    pub start: Option<String>,
    pub done: Option<String>,
    /// How long an operation takes or, with `done`, how long it may take.
    pub cycles: u32,
    pub held_high: Vec<PortBits>,
    pub inputs: Vec<SharedValue>,
    /// New bits in every cycle.
    pub random: Vec<PortBits>,
    pub outputs: Vec<SharedValue>,
}

impl PortMap {
    pub fn takes_masks(&self) -> bool {
        !self.random.is_empty() || self.inputs.iter().any(|input| input.shares.len() > 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Pin {
    Held(bool),
    Reset,
    Start,
    Share(Drive),
    /// Its place among a cycle's random bits.
    Random(u64),
}

/// A pin's level in one cycle: the XOR of these three.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drive {
    pub constant: bool,
    /// A position in [`PortMap::inputs`], and a bit of that input.
    pub input: Option<(usize, usize)>,
    /// Bits of the stream that the seed decides.
    pub random: Range<u64>,
}

/// Bits `32 * word` on of a run's masks and fresh randomness.
#[inline]
pub fn random_word(seed: u64, word: u64) -> u32 {
    crate::split_mix(seed, word) as u32
}

/// A [`PortMap`] checked against a circuit.
pub struct Pinout {
    pub clock: Option<SignalId>,
    pub done: Option<SignalId>,
    pub has_reset: bool,
    reset_is_high: bool,
    ports: Vec<(SignalId, Vec<Pin>)>,
    /// For each output, each share's nets.
    pub(super) outputs: Vec<Vec<Vec<Net>>>,
    /// The stream has the masks, then each cycle's random bits.
    mask_bits: u64,
    cycle_bits: u64,
}

fn port_mismatch(port: &str) -> SimError {
    SimError::Protocol(format!("the port {port} as its bench file says"))
}

impl Pinout {
    pub fn new(circuit: &Circuit, map: &PortMap) -> Result<Self, SimError> {
        let signal = |name: &Option<String>| name.as_ref().map(|name| circuit.signal(name));
        let mut pinout = Self {
            clock: signal(&map.clock).transpose()?,
            done: signal(&map.done).transpose()?,
            has_reset: map.reset.is_some(),
            reset_is_high: map.reset_is_high,
            ports: Vec::new(),
            outputs: Vec::new(),
            mask_bits: 0,
            cycle_bits: 0,
        };
        for (port, pin) in [(&map.reset, Pin::Reset), (&map.start, Pin::Start)] {
            if let Some(port) = port.clone() {
                pinout.assign(circuit, &PortBits { port, bits: vec![0] }, |_| pin.clone())?;
            }
        }
        for bits in &map.held_high {
            pinout.assign(circuit, bits, |_| Pin::Held(true))?;
        }
        for (input, value) in map.inputs.iter().enumerate() {
            pinout.assign_shares(circuit, input, value)?;
        }
        for bits in &map.random {
            let first = pinout.cycle_bits;
            pinout.assign(circuit, bits, |bit| Pin::Random(first + bit as u64))?;
            pinout.cycle_bits += bits.bits.len() as u64;
        }
        for value in &map.outputs {
            let nets = |PortBits { port, bits }: &PortBits| {
                let all = &circuit.netlist().signal(circuit.signal(port)?).bits;
                let nets: Option<Vec<_>> = bits.iter().map(|&bit| all.get(bit).copied()).collect();
                nets.filter(|nets| nets.len() == value.width()).ok_or_else(|| port_mismatch(port))
            };
            pinout.outputs.push(value.shares.iter().map(nets).collect::<Result<_, _>>()?);
        }
        Ok(pinout)
    }

    /// The first share is the value XOR all the others, which are masks.
    fn assign_shares(
        &mut self,
        circuit: &Circuit,
        input: usize,
        value: &SharedValue,
    ) -> Result<(), SimError> {
        let (first, masks) = (self.mask_bits, value.shares.len().saturating_sub(1) as u64);
        for (share, bits) in (0..).zip(&value.shares) {
            if bits.bits.len() != value.width() {
                return Err(port_mismatch(&bits.port));
            }
            self.assign(circuit, bits, |bit| {
                let start = first + masks * bit as u64;
                let (input, random) = match share {
                    0 => (Some((input, bit)), start..start + masks),
                    _ => (None, start + share - 1..start + share),
                };
                Pin::Share(Drive { constant: false, input, random })
            })?;
        }
        self.mask_bits += masks * value.width() as u64;
        Ok(())
    }

    fn assign(
        &mut self,
        circuit: &Circuit,
        PortBits { port, bits }: &PortBits,
        pin: impl Fn(usize) -> Pin,
    ) -> Result<(), SimError> {
        let signal = circuit.signal(port)?;
        circuit.input(signal).ok_or_else(|| port_mismatch(port))?;
        let place = self.ports.iter().position(|(known, _)| *known == signal);
        let place = place.unwrap_or_else(|| {
            self.ports.push((signal, vec![Pin::Held(false); circuit.width(signal)]));
            self.ports.len() - 1
        });
        for (index, &bit) in bits.iter().enumerate() {
            *self.ports[place].1.get_mut(bit).ok_or_else(|| port_mismatch(port))? = pin(index);
        }
        Ok(())
    }

    /// The ports that may change in a cycle of an operation, each with its pins' levels. Reset lasts
    /// for cycle −1, so cycle 0 is the first with the inputs on the pins.
    pub fn drives(
        &self,
        cycle: i32,
    ) -> impl Iterator<Item = (SignalId, impl Iterator<Item = Drive>)> {
        let is_fresh = |pin: &Pin| matches!(pin, Pin::Random(_));
        (self.ports.iter())
            .filter(move |(_, pins)| cycle <= 1 || pins.iter().any(is_fresh))
            .map(move |(port, pins)| (*port, pins.iter().map(move |pin| self.drive(pin, cycle))))
    }

    fn drive(&self, pin: &Pin, cycle: i32) -> Drive {
        let level = |constant| Drive { constant, ..Drive::default() };
        match (pin, u64::try_from(cycle)) {
            (Pin::Held(constant), _) => level(*constant),
            (Pin::Reset, _) => level((cycle < 0) == self.reset_is_high),
            (Pin::Start, _) => level(cycle == 0),
            (_, Err(_)) => level(false),
            (Pin::Share(drive), _) => drive.clone(),
            (Pin::Random(place), Ok(cycle)) => {
                let bit = self.mask_bits + cycle * self.cycle_bits + place;
                Drive { random: bit..bit + 1, ..Drive::default() }
            }
        }
    }
}
