//! What to record.

use crate::Probe;
use chacha_simulation::Protocol;
use serde::Deserialize;
use serde_bytes::ByteBuf;
use std::collections::BTreeMap;
use std::num::NonZeroU64;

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

/// One named input of a cipher.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Field {
    pub name: String,
    /// Without one, it is as long as its fixed value.
    #[serde(default)]
    pub bytes: Option<usize>,
    /// If it is not whole bytes, the first byte's highest bits are never drawn.
    #[serde(default)]
    pub bits: Option<usize>,
    #[serde(default)]
    pub secret: bool,
}

/// A cipher's description, as `hdl/catalogue/ciphers.ts` has it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Cipher {
    /// Chooses the reference function, which only a trace with a decryption needs.
    pub name: String,
    pub rounds: u8,
    /// Whether its field `tag` is given to decryptions alone.
    #[serde(default)]
    pub authenticates: bool,
    pub fields: Vec<Field>,
    /// Whether its rows of inputs end with a mask seed even for a design that takes none.
    #[serde(default)]
    pub always_lists_mask_seed: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Campaign {
    /// The fields that the random class draws afresh for each trace.
    pub draws: Vec<String>,
    /// Whether every trace is of the random class.
    #[serde(default)]
    pub without_fixed_class: bool,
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

/// The signals that say how many rounds the first block has been through. The greatest counts.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RoundCounter {
    pub signals: Vec<String>,
    /// Whether a signal's value is the number of its high bits, as in a shift register.
    #[serde(default)]
    pub unary: bool,
    /// The value at which round 1 is complete, and what each further round adds.
    pub first: u64,
    #[cfg_attr(feature = "typescript", tsify(type = "number"))]
    pub step: NonZeroU64,
}

/// Where in a design its cipher is computed, as its catalogue entry says.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Trigger {
    /// Without one, a span cannot be given in rounds.
    pub rounds: Option<RoundCounter>,
    /// The instances that compute the cipher. Everything outside them belongs to the ports.
    pub core: Vec<String>,
    /// Control signals of up to 32 bits that say what each cycle is for, each under a label.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    pub watched: BTreeMap<String, String>,
    /// Outputs of gates that are taken to be low, since inputs that raise them are too rare to be
    /// drawn. A masked design's test for a seed of 0 would otherwise make its timing depend on data.
    pub assumed_low: Vec<String>,
    /// Taken off each cycle's count of glitches, in a design where that would otherwise be clipped.
    pub glitch_offset: u16,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Request {
    pub cipher: Cipher,
    pub protocol: Protocol,
    pub trigger: Trigger,
    pub span: Span,
    /// Counts the ports too, and widens a span of rounds to their writing and reading.
    pub ports: bool,
    pub model: Model,
    /// The standard deviation, in transitions.
    pub noise: f64,
    /// Without one, a sample is a cycle's count. A span of parts never goes through it.
    #[serde(default)]
    pub probe: Option<Probe>,
    /// Whether a masked design draws masks.
    pub randomness: bool,
    pub campaign: Campaign,
    pub seed: u64,
    /// The fixed class's value of each field but the tag.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Uint8Array>"))]
    pub fixed: BTreeMap<String, ByteBuf>,
    /// In each trace. They are encrypted and decrypted in turn.
    pub messages: usize,
}
