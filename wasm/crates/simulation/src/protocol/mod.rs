//! Port protocols: how a host's actions become levels on a design's pins.

mod caesar;
mod control_port;
mod host;
mod own_ports;
mod pinout;
mod stream;
mod tile_link;

pub(crate) use host::Host;
pub use host::Verdict;
pub use pinout::{Drive, Pinout, PortMap, random_word};

use crate::{Circuit, SimError};
use caesar::Caesar;
use chacha_cipher::Message;
use control_port::ControlPort;
use host::Handshakes;
use own_ports::OwnPorts;
use pinout::SharedValue;
use serde::Deserialize;
use std::rc::Rc;
use stream::Streams;
use tile_link::TileLink;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Protocol {
    /// Table 1 of Dani's thesis. A design with a slow clock has one slow edge in `clock_ratio`.
    ControlPort {
        word_bits: usize,
        clock_ratio: u32,
        /// How long a masked design takes to expand its seed. Other designs have none.
        #[serde(default)]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        seed_cycles: Option<u8>,
    },
    /// Pfau et al.'s valid/ready streams of configuration words, data and ciphertext.
    Stream,
    /// The authenticated cipher's registers, on a 32-bit TileLink-UL bus.
    TileLink {
        /// How long a masked design takes to expand its seed. Other designs have none.
        #[serde(default)]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        seed_cycles: Option<u8>,
    },
    /// The CAESAR hardware API's streams of public, secret and random data in, and data out.
    Caesar { masked: bool },
    /// A core with ports of its own.
    OwnPorts { map: Box<PortMap> },
}

impl Protocol {
    /// Whether the design takes [`Action::Masks`].
    pub fn takes_masks(&self) -> bool {
        match self {
            Self::ControlPort { seed_cycles, .. } | Self::TileLink { seed_cycles } => {
                seed_cycles.is_some()
            }
            Self::Stream => false,
            Self::Caesar { masked } => *masked,
            Self::OwnPorts { map } => map.takes_masks(),
        }
    }

    /// The input that has one rising edge in each cycle.
    pub fn clock(&self) -> Option<&str> {
        self.timing_ports().0
    }

    /// The outputs that decide the host's timing. The first is high when the design gives an answer.
    pub fn handshakes(&self) -> Vec<&str> {
        self.timing_ports().1
    }

    fn timing_ports(&self) -> (Option<&str>, Vec<&str>) {
        let Handshakes { clock, answer, others } = match self {
            Self::ControlPort { .. } => control_port::HANDSHAKES,
            Self::Stream => stream::HANDSHAKES,
            Self::TileLink { .. } => tile_link::HANDSHAKES,
            Self::Caesar { .. } => caesar::HANDSHAKES,
            Self::OwnPorts { map } => {
                return (map.clock.as_deref(), Vec::from_iter(map.done.as_deref()));
            }
        };
        (Some(clock), [&[answer], others].concat())
    }

    /// The actions that send one message at full speed, in the order that the protocol needs.
    pub fn actions(&self, message: &Message) -> Result<Vec<Action>, SimError> {
        match self {
            Self::ControlPort { .. } => host::encryption(control_port::NAME, message),
            Self::Stream => host::encryption(stream::NAME, message),
            Self::TileLink { .. } => tile_link::actions(message),
            Self::Caesar { .. } => host::authenticated(caesar::NAME, message, None),
            Self::OwnPorts { .. } => Ok(own_ports::actions(message)),
        }
    }

    pub(crate) fn host(
        &self,
        circuit: &Rc<Circuit>,
        actions: &[Action],
    ) -> Result<Box<dyn Host>, SimError> {
        Ok(match *self {
            Self::ControlPort { word_bits, clock_ratio, seed_cycles } => {
                Box::new(ControlPort::new(circuit, word_bits, clock_ratio, seed_cycles, actions)?)
            }
            Self::Stream => Box::new(Streams::new(circuit, actions)?),
            Self::TileLink { seed_cycles } => {
                Box::new(TileLink::new(circuit, seed_cycles, actions)?)
            }
            Self::Caesar { masked } => Box::new(Caesar::new(circuit, masked, actions)?),
            Self::OwnPorts { ref map } => Box::new(OwnPorts::new(circuit, map, actions)?),
        })
    }
}

/// One thing that a host does. An action that its protocol or design lacks is an error.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Action {
    Key {
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    Nonce {
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    Counter {
        value: u32,
    },
    /// Seeds a masked design, switches its randomness, and waits until it is ready. Without this, or
    /// with masks on and a seed of 0, it does not encrypt.
    Masks {
        seed: u64,
        enabled: bool,
    },
    /// From here on, the host of a stream holds back its data in `percent` of cycles, and refuses
    /// ciphertext in as many. The seed decides which.
    BackPressure {
        seed: u64,
        percent: u8,
    },
    /// A last partial word is padded, and uses up a whole word of keystream.
    Encrypt {
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    /// Which way an authenticated cipher works, from its next message on. On TileLink,
    /// [`Self::Counter`] begins that, and otherwise [`Self::Nonce`]. Its text is given to [`Self::Encrypt`] either way.
    Direction {
        decrypt: bool,
    },
    /// The tag that a decryption must match. An encryption ignores it.
    Tag {
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    /// Associated data, which comes before the text.
    Aad {
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    /// Ends an authenticated message, then reads the tag and the status.
    Finish,
    /// From here on, a bus master idles `latency` cycles before each request, and leaves each
    /// answer waiting for `hold`.
    Bus {
        latency: u8,
        hold: u8,
    },
    /// One input of a core with its own ports, with its highest byte first.
    Input {
        name: String,
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    /// Runs such a core once and then, with a cycle of reset between, until this many bytes have
    /// come out. They are its outputs in turn, each with its highest byte first. 0 is one whole run.
    #[serde(rename_all = "camelCase")]
    Operate {
        output_bytes: usize,
    },
    Pause {
        cycles: u32,
    },
    Reset {
        cycles: u32,
    },
    /// Holds the control and data pins at any levels, and ignores what comes back.
    Drive {
        control: u8,
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
        cycles: u32,
    },
}

impl Action {
    /// The error for a host that cannot do this.
    fn unsupported(&self, protocol: &'static str) -> SimError {
        let action = match self {
            Self::Key { .. } => "write a key",
            Self::Nonce { .. } => "write a nonce",
            Self::Counter { .. } => "write a counter",
            Self::Masks { .. } => "seed masks in a design that takes none",
            Self::BackPressure { .. } => "apply random back-pressure",
            Self::Encrypt { .. } => "send text",
            Self::Direction { .. } => "choose a direction",
            Self::Tag { .. } => "write a tag",
            Self::Aad { .. } => "send associated data",
            Self::Finish => "finish an authenticated message",
            Self::Bus { .. } => "set a bus’s latency",
            Self::Input { .. } => "hold a named input",
            Self::Operate { .. } => "run a core through a bench file",
            Self::Pause { .. } => "pause",
            Self::Reset { .. } => "reset",
            Self::Drive { .. } => "drive pins",
        };
        SimError::Unsupported { protocol, action: action.into() }
    }
}
