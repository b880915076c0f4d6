//! The reference function of each cipher that the catalogue describes, by the cipher's name.

use crate::{CipherError, Rounds, encrypt};
use poly1305::Poly1305;
use poly1305::universal_hash::{KeyInit, UniversalHash};

/// The inputs of one encryption or decryption, under the names in its cipher's description.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message<'a> {
    pub decrypt: bool,
    pub fields: Vec<(&'a str, &'a [u8])>,
}

impl<'a> Message<'a> {
    pub fn get(&self, name: &str) -> Option<&'a [u8]> {
        self.fields.iter().find(|field| field.0 == name).map(|field| field.1)
    }

    pub fn bytes(&self, field: &'static str) -> Result<&'a [u8], CipherError> {
        self.get(field).ok_or(CipherError::MissingField(field))
    }

    pub fn array<const LENGTH: usize>(
        &self,
        field: &'static str,
    ) -> Result<&'a [u8; LENGTH], CipherError> {
        let bytes = self.bytes(field)?;
        let wrong = CipherError::Length { field, found: bytes.len(), expected: LENGTH };
        bytes.try_into().or(Err(wrong))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outputs {
    /// The ciphertext, or a decryption's plaintext.
    pub text: Vec<u8>,
    /// For a decryption, the tag that it must be given. Empty if the cipher does not authenticate.
    pub tag: Vec<u8>,
}

pub fn reference(cipher: &str, rounds: u8, message: &Message) -> Result<Outputs, CipherError> {
    match cipher {
        "chacha" => chacha(rounds.try_into()?, message),
        "chacha-poly1305" => chacha_poly1305(rounds.try_into()?, message),
        _ => Err(CipherError::NoReference(cipher.into())),
    }
}

fn chacha(rounds: Rounds, message: &Message) -> Result<Outputs, CipherError> {
    let (key, nonce) = (message.array("key")?, message.array("nonce")?);
    let counter = u32::from_le_bytes(*message.array("counter")?);
    let text = encrypt(key, counter, nonce, rounds, message.bytes("text")?)?;
    Ok(Outputs { text, tag: Vec::new() })
}

/// RFC 8439, section 2.8. Block 0 makes the one-time key, and the text starts at block 1.
fn chacha_poly1305(rounds: Rounds, message: &Message) -> Result<Outputs, CipherError> {
    let (key, nonce) = (message.array("key")?, message.array("nonce")?);
    let given = message.bytes("text")?;
    let text = encrypt(key, 1, nonce, rounds, given)?;
    let mut mac = Poly1305::new(encrypt(key, 0, nonce, rounds, &[0; 32])?[..].into());
    let authenticated = [message.bytes("aad")?, if message.decrypt { given } else { &text }];
    authenticated.iter().for_each(|field| mac.update_padded(field));
    mac.update_padded(authenticated.map(|field| (field.len() as u64).to_le_bytes()).as_flattened());
    Ok(Outputs { tag: mac.finalize().to_vec(), text })
}
