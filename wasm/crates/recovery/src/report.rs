//! What an attack found, for the page and the command.

use crate::Target;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum KeyOutcome {
    /// The key encrypts correctly or, if that cannot be tried, every part of it is sure.
    Recovered,
    /// Something correlates beyond chance, but it does not settle the key.
    Inconclusive,
    NotRecovered,
}

/// A byte of an AES round key, or a word of a ChaCha key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct KeyPart {
    /// In the key's byte order.
    pub hex: String,
    pub sure: bool,
    pub model: String,
    /// The strongest correlation under that model, and its sample.
    pub correlation: f64,
    pub sample: usize,
    /// Whether it is the known key's, if one was given.
    pub correct: Option<bool>,
    /// At each checkpoint, the rank from 1 of the known key's part, or else of this one.
    pub ranks: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct KeyReport {
    pub target: Target,
    pub outcome: KeyOutcome,
    /// The outcome and its scope, in a sentence or two.
    pub verdict: String,
    /// The cipher's key as it is typed. There is none if nothing correlates beyond chance.
    pub key: Option<String>,
    pub last_round_key: Option<String>,
    /// Whether the key turns a plaintext into its ciphertext, if the inputs hold both.
    pub verified: Option<bool>,
    pub model: String,
    /// Whether the samples fall as the model rises.
    pub inverted: bool,
    /// The |correlation| that rules out chance, over all the guesses, samples and models.
    pub threshold: f64,
    pub trace_count: usize,
    pub first_sample: usize,
    pub sample_count: usize,
    pub parts: Vec<KeyPart>,
    /// The numbers of traces at which the parts are ranked, and among how many guesses.
    pub checkpoints: Vec<usize>,
    pub guess_count: u32,
    pub ranks_known_key: bool,
    pub notes: Vec<String>,
}

/// A part's correlation at each sample.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Curves {
    pub guess: Vec<f32>,
    /// The largest |correlation| of any other guess. It is empty where there are too many to try.
    pub others: Vec<f32>,
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn counted(count: usize, noun: &str) -> String {
    chacha_statistics::counted(count as u64, noun)
}

impl KeyReport {
    /// Such as “2,000 traces of 500 samples”.
    pub(crate) fn scope(&self) -> String {
        format!(
            "{} of {}",
            counted(self.trace_count, "trace"),
            counted(self.sample_count, "sample")
        )
    }

    pub(crate) fn nothing_found(&self) -> String {
        format!(
            "No key was recovered from {}: no guess correlates beyond chance. More traces, better \
             alignment or another leakage model might still recover it.",
            self.scope()
        )
    }

    pub(crate) fn sure_count(&self) -> usize {
        self.parts.iter().filter(|part| part.sure).count()
    }
}
