//! The usual leakage models of AES's outer rounds.

use super::cipher::{INVERSE_SBOX, SBOX, before_shift_rows};
use crate::Target;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum AesModel {
    SboxOutput,
    SboxInput,
    SboxDistance,
    /// A register that holds the state before the last round, and then the ciphertext.
    StateDistance,
}

/// A model, in the round that it is applied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Model {
    pub name: AesModel,
    pub is_last: bool,
}

impl Model {
    pub fn all(target: Target) -> Vec<Self> {
        use AesModel::{SboxDistance, SboxInput, SboxOutput, StateDistance};
        let is_last = target == Target::AesLastRound;
        let names: &[_] = if is_last {
            &[SboxInput, StateDistance, SboxDistance, SboxOutput]
        } else {
            &[SboxOutput, SboxDistance, SboxInput]
        };
        names.iter().map(|&name| Self { name, is_last }).collect()
    }

    pub fn title(self) -> &'static str {
        match self.name {
            AesModel::SboxOutput => "Hamming weight of the S-box’s output",
            AesModel::SboxInput => "Hamming weight of the S-box’s input",
            AesModel::SboxDistance => "Hamming distance between the S-box’s input and output",
            AesModel::StateDistance => "Hamming distance between the state and the ciphertext",
        }
    }

    /// Whether it is the weight of the text XOR the key. Similar guesses then predict alike, and
    /// a guess's complement predicts the same with the other polarity.
    pub fn is_linear(self) -> bool {
        self.name == if self.is_last { AesModel::SboxOutput } else { AesModel::SboxInput }
    }

    /// For a byte of text XOR a guess. `overwriting` is used by [`AesModel::StateDistance`] alone.
    pub fn weight(self, keyed: u8, overwriting: u8) -> u8 {
        let (input, output) = if self.is_last {
            (INVERSE_SBOX[usize::from(keyed)], keyed)
        } else {
            (keyed, SBOX[usize::from(keyed)])
        };
        let value = match self.name {
            AesModel::SboxOutput => output,
            AesModel::SboxInput => input,
            AesModel::SboxDistance => input ^ output,
            AesModel::StateDistance => input ^ overwriting,
        };
        value.count_ones() as u8
    }

    pub fn predict(self, text: &[u8], byte: usize, guess: u8) -> u8 {
        self.weight(text[byte] ^ guess, text[before_shift_rows(byte)])
    }
}
