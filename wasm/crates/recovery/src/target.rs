//! What is attacked, and which bytes of a trace's inputs the attack is shown.

use crate::RecoveryError;
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Target {
    Chacha,
    AesFirstRound,
    AesLastRound,
}

/// The oscilloscope's rows: key, counter and nonce, then 64 bytes of text and the masks' seed.
const RECORDED_WIDTH: usize = 112;

impl Target {
    /// The 16 public bytes, in a row of `width`. A key beside them is never among these.
    pub fn public_bytes(self, width: usize) -> Result<Range<usize>, RecoveryError> {
        let start = match (self, width) {
            (_, 16) | (Self::AesFirstRound, 32) => 0,
            (Self::AesLastRound, 32) => 16,
            (Self::Chacha, 48 | RECORDED_WIDTH..) => 32,
            _ => return Err(RecoveryError::Width { width, needed: self.needs() }),
        };
        Ok(start..start + 16)
    }

    fn needs(self) -> &'static str {
        match self {
            Self::Chacha => {
                "16 bytes of counter and nonce, or rows that start with the key, counter and nonce, \
                 as the oscilloscope writes them"
            }
            Self::AesFirstRound => "16 bytes of plaintext, or 32 of plaintext and then ciphertext",
            Self::AesLastRound => "16 bytes of ciphertext, or 32 of plaintext and then ciphertext",
        }
    }

    pub fn key_bytes(self) -> usize {
        if self == Self::Chacha { 32 } else { 16 }
    }
}
