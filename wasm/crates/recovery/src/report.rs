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

    pub(crate) fn inconclusive(&self, reason: &str) -> (KeyOutcome, String) {
        (
            KeyOutcome::Inconclusive,
            format!("The attack on {} is inconclusive. {reason}", self.scope()),
        )
    }

    /// Puts into the verdict a fault that could hide the key, and any clash with the known key.
    pub(crate) fn qualify(&mut self, fault: Option<String>) {
        match (fault, self.outcome) {
            (None, _) => {}
            (Some(fault), KeyOutcome::Recovered) => self.notes.push(fault),
            (Some(fault), _) if self.key.is_some() => self.verdict += &format!(" {fault}"),
            (Some(fault), _) => (self.outcome, self.verdict) = self.inconclusive(&fault),
        }
        let wrong = self.parts.iter().filter(|part| part.correct == Some(false)).count();
        if self.outcome == KeyOutcome::Recovered && wrong > 0 {
            let (noun, check) = match (self.target, self.verified) {
                (Target::Chacha, _) => ("word", "Check the known key, and its byte order."),
                (_, Some(true)) => {
                    ("byte", "It encrypts a plaintext to its ciphertext, so check the known key.")
                }
                _ => (
                    "byte",
                    "Check the known key, and that the inputs are what the cipher was given.",
                ),
            };
            self.verdict = format!(
                "A key was recovered from {}, but it differs from the known key in {wrong} of {}. {check}",
                self.scope(),
                counted(self.parts.len(), noun)
            );
        }
    }

    /// Such as “3 of the 16 bytes are sure”.
    pub(crate) fn sure_text(&self, noun: &str) -> String {
        let all = counted(self.parts.len(), noun);
        match self.sure_count() {
            0 => format!("None of the {all} is sure"),
            1 => format!("Only 1 of the {all} is sure"),
            sure => format!("Only {sure} of the {all} are sure"),
        }
    }

    pub(crate) fn sure_count(&self) -> usize {
        self.parts.iter().filter(|part| part.sure).count()
    }
}
