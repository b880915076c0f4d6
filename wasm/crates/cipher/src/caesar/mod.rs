//! The eleven authenticated ciphers that Diehl et al. compare: ten from the CAESAR competition,
//! and AES-GCM. Each mode encrypts or decrypts a `Text`, and returns the tag.

mod blocks;
mod modes;
mod primitives;

use crate::{CipherError, Message, Outputs};
use aes::{Aes128Enc, cipher::KeyInit};
use blocks::Text;
use modes::{acorn, ascon, cloc, gcm, jambu, ketje_jr, silc};
use primitives::{Led, Present, Simon, Twine};

/// Takes the key, the nonce, the associated data and the text.
type Function = fn(&[u8], &[u8], &[u8], &mut Text) -> Vec<u8>;

/// The name, the bytes of the key and of the nonce, and the function. The numbers given to CLOC
/// and SILC are the variant's parameter byte and the bytes of its tag.
#[rustfmt::skip]
const CIPHERS: [(&str, usize, usize, Function); 11] = [
    ("ascon", 16, 16, ascon),
    ("acorn", 16, 16, acorn),
    ("ketje-jr", 12, 10, ketje_jr),
    ("aes-gcm", 16, 12, |key, nonce, aad, text| gcm(&aes(key), nonce, aad, text)),
    ("jambu-aes", 16, 8, |key, nonce, aad, text| jambu(&aes(key), nonce, aad, text)),
    ("jambu-simon", 12, 6, |key, nonce, aad, text| jambu(&Simon::new(key), nonce, aad, text)),
    ("cloc-aes", 16, 12, |key, nonce, aad, text| cloc(&aes(key), 0xc0, 8, nonce, aad, text)),
    ("cloc-twine", 10, 6, |key, nonce, aad, text| cloc(&Twine::new(key), 0xcc, 4, nonce, aad, text)),
    ("silc-aes", 16, 12, |key, nonce, aad, text| silc(&aes(key), 0xc0, 8, nonce, aad, text)),
    ("silc-present", 10, 6, |key, nonce, aad, text| silc(&Present::new(key), 0xc4, 4, nonce, aad, text)),
    ("silc-led", 10, 6, |key, nonce, aad, text| silc(&Led::new(key), 0xc8, 4, nonce, aad, text)),
];

fn aes(key: &[u8]) -> Aes128Enc {
    Aes128Enc::new(key.into())
}

pub fn reference(cipher: &str, message: &Message) -> Result<Outputs, CipherError> {
    let Some(&(_, key_bytes, nonce_bytes, function)) = CIPHERS.iter().find(|row| row.0 == cipher)
    else {
        return Err(CipherError::NoReference(cipher.into()));
    };
    let (key, nonce) = (message.sized("key", key_bytes)?, message.sized("nonce", nonce_bytes)?);
    let mut text = Text::new(message.bytes("text")?, message.decrypt);
    let tag = function(key, nonce, message.bytes("aad")?, &mut text);
    Ok(Outputs { text: text.into_output(), tag })
}
