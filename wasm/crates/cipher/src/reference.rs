//! The reference function of each cipher that the catalogue or a bench file may name, by the cipher's name.

use crate::{CipherError, Rounds, caesar, encrypt, trace_quarter};
use aes::cipher::BlockEncrypt;
use aes::{Aes128Enc, Aes256Enc};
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

    pub fn sized(&self, field: &'static str, expected: usize) -> Result<&'a [u8], CipherError> {
        let bytes = self.bytes(field)?;
        let found = bytes.len();
        if found == expected {
            Ok(bytes)
        } else {
            Err(CipherError::Length { field, found, expected })
        }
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
        "chacha-original" => chacha_original(rounds.try_into()?, message),
        "quarter-round" => quarter_round(message),
        "aes" => aes(message),
        _ => caesar::reference(cipher, message),
    }
}

fn chacha(rounds: Rounds, message: &Message) -> Result<Outputs, CipherError> {
    let (key, nonce) = (message.array("key")?, message.array("nonce")?);
    let counter = u32::from_le_bytes(*message.array("counter")?);
    let text = encrypt(key, counter, nonce, rounds, message.bytes("text")?)?;
    Ok(Outputs { text, tag: Vec::new() })
}

/// One block with a 64-bit counter and nonce, which share the four words of RFC 8439's.
fn chacha_original(rounds: Rounds, message: &Message) -> Result<Outputs, CipherError> {
    let counter = u64::from_le_bytes(*message.array("counter")?);
    let mut nonce = [0; 12];
    nonce[..4].copy_from_slice(&((counter >> 32) as u32).to_le_bytes());
    nonce[4..].copy_from_slice(message.array::<8>("nonce")?);
    let block = message.array::<64>("text")?;
    let text = encrypt(message.array("key")?, counter as u32, &nonce, rounds, block)?;
    Ok(Outputs { text, tag: Vec::new() })
}

/// Its text is the words a, b, c and d.
fn quarter_round(message: &Message) -> Result<Outputs, CipherError> {
    let (words, _) = message.array::<16>("text")?.as_chunks();
    let trace = trace_quarter(std::array::from_fn(|word| u32::from_le_bytes(words[word])));
    let last = trace.states[trace.states.len() - 1];
    Ok(Outputs { text: last.map(u32::to_le_bytes).concat(), tag: Vec::new() })
}

/// One block's encryption, under a key of 128 or 256 bits.
fn aes(message: &Message) -> Result<Outputs, CipherError> {
    let mut block = aes::Block::from(*message.array::<16>("text")?);
    match message.array::<16>("key") {
        Ok(key) => Aes128Enc::new(key.into()).encrypt_block(&mut block),
        Err(_) => Aes256Enc::new(message.array::<32>("key")?.into()).encrypt_block(&mut block),
    }
    Ok(Outputs { text: block.to_vec(), tag: Vec::new() })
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
