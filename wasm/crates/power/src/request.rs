//! What to record.

use chacha_simulation::Protocol;
use serde::Deserialize;

/// What a sample counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Model {
    /// The flip-flops that change.
    Distance,
    /// The flip-flops that are high after the edge.
    Weight,
    /// Every transition of every flip-flop and gate, with each gate one step of time late.
    Glitch,
}

/// What the random class draws afresh for each trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Campaign {
    /// The counter and the plaintext.
    Counter,
    Key,
    /// Nothing.
    Control,
    /// The counter and the nonce. There is no fixed class.
    Attack,
    /// Of an authenticated cipher: each message's nonce, associated data and text.
    Vector,
    Nonce,
    Aad,
    Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Span {
    /// Rounds count from 1. The first brings the load with it, and the last the final addition.
    Rounds {
        first: u32,
        last: u32,
    },
    /// All that the host does, from its first write to its last read.
    Whole,
    Cycles {
        first: i32,
        last: i32,
    },
    /// One cycle, with a sample for each part of the circuit instead of their sum.
    Parts {
        cycle: i32,
    },
}

/// What a design's catalogue entry says about its block computation.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Trigger {
    pub rounds: u32,
    /// The greatest of these signals is how many rounds the first block has been through.
    pub round_signals: Vec<String>,
    /// The instances that compute the block. Everything outside them belongs to the ports.
    pub instances: Vec<String>,
    /// Control signals of up to 32 bits, whose values say what each cycle is for.
    pub watched: Vec<String>,
    /// Outputs of gates that are taken to be low, since inputs that raise them are too rare to be
    /// drawn. A masked design's test for a seed of 0 would otherwise make its timing depend on data.
    pub assumed_low: Vec<String>,
}

/// The fixed class's messages to an authenticated cipher, which encrypts and decrypts them in turn.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Vector {
    pub messages: usize,
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    #[serde(with = "serde_bytes")]
    pub aad: Vec<u8>,
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    #[serde(with = "serde_bytes")]
    pub plaintext: Vec<u8>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Request {
    pub protocol: Protocol,
    pub trigger: Trigger,
    pub span: Span,
    /// Counts the ports too, and widens a span of rounds to their writing and reading.
    pub ports: bool,
    pub model: Model,
    /// The standard deviation, in transitions.
    pub noise: f64,
    /// Whether a masked design draws masks.
    pub randomness: bool,
    pub campaign: Campaign,
    pub seed: u64,
    /// The fixed class's key, nonce, counter and block of plaintext, laid out as [`crate::Inputs`].
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    #[serde(with = "serde_bytes")]
    pub fixed: Vec<u8>,
    /// Takes the place of the counter and the block.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub vector: Option<Vector>,
}
