//! A test vector of an authenticated cipher, after Diehl et al. (2018): messages that are encrypted
//! and decrypted in turn, under one key.
//!
//! Its words are the key, then each message's nonce, associated data, text and tag. Each field is
//! padded with zeros to whole words, and an encryption's tag is zeros.

use crate::generator::{KEY, NONCE};
use crate::{Campaign, Inputs, RecordingError, Vector};
use chacha_cipher::{Rounds, encrypt};
use chacha_simulation::Action;
use poly1305::Poly1305;
use poly1305::universal_hash::{KeyInit, UniversalHash};
use std::ops::Range;

pub const MAX_MESSAGES: usize = 8;
/// Of the associated data, and of the text.
pub const MAX_FIELD_BYTES: usize = 128;

/// Block 0 makes the one-time key (RFC 8439, section 2.8).
const FIRST_BLOCK: u32 = 1;

/// Where one message's fields lie, in bytes.
struct Message {
    decrypt: bool,
    nonce: Range<usize>,
    aad: Range<usize>,
    text: Range<usize>,
    tag: Range<usize>,
}

pub(crate) struct Layout {
    messages: Vec<Message>,
    byte_count: usize,
}

fn chacha20(bytes: &[u8], message: &Message, counter: u32, text: &[u8]) -> Vec<u8> {
    let key = bytes.first_chunk().expect("a vector starts with its key");
    let nonce = bytes[message.nonce.clone()].try_into().expect("a nonce has twelve bytes");
    let rounds = Rounds::try_from(20).expect("ChaCha20 has twenty rounds");
    encrypt(key, counter, nonce, rounds, text).expect("the text is a few blocks long")
}

impl Layout {
    pub fn new(vector: &Vector) -> Result<Self, RecordingError> {
        let longest = vector.aad.len().max(vector.plaintext.len());
        if !(1..=MAX_MESSAGES).contains(&vector.messages) || longest > MAX_FIELD_BYTES {
            return Err(RecordingError::Vector);
        }
        let mut byte_count = 4 * KEY.end;
        let mut field = |length: usize| {
            let start = byte_count;
            byte_count += length.next_multiple_of(4);
            start..start + length
        };
        let messages = (0..vector.messages).map(|index| Message {
            decrypt: index % 2 == 1,
            nonce: field(12),
            aad: field(vector.aad.len()),
            text: field(vector.plaintext.len()),
            tag: field(16),
        });
        Ok(Self { messages: messages.collect(), byte_count })
    }

    /// As in TLS 1.3, a message's number is XORed into the end of the nonce.
    pub fn fixed(&self, block: &Inputs, vector: &Vector) -> Inputs {
        let mut bytes = block.bytes(KEY);
        bytes.resize(self.byte_count, 0);
        for (message, number) in self.messages.iter().zip(0..) {
            bytes[message.nonce.clone()].copy_from_slice(&block.bytes(NONCE));
            bytes[message.nonce.end - 1] ^= number;
            bytes[message.aad.clone()].copy_from_slice(&vector.aad);
            let text = match message.decrypt {
                true => chacha20(&bytes, message, FIRST_BLOCK, &vector.plaintext),
                false => vector.plaintext.clone(),
            };
            bytes[message.text.clone()].copy_from_slice(&text);
        }
        self.with_valid_tags(&Inputs::from_bytes(&bytes))
    }

    /// The bits that the random class draws.
    pub fn drawn(&self, campaign: Campaign) -> Result<Inputs, RecordingError> {
        let mut bytes = vec![0; self.byte_count];
        for Message { nonce, aad, text, .. } in &self.messages {
            let fields: &[&Range<usize>] = match campaign {
                Campaign::Vector => &[nonce, aad, text],
                Campaign::Nonce => &[nonce],
                Campaign::Aad => &[aad],
                Campaign::Message => &[text],
                Campaign::Key => &[&(0..4 * KEY.end)],
                Campaign::Control => &[],
                Campaign::Counter | Campaign::Attack => return Err(RecordingError::Campaign),
            };
            fields.iter().for_each(|&field| bytes[field.clone()].fill(u8::MAX));
        }
        Ok(Inputs::from_bytes(&bytes))
    }

    /// Whether a word is part of a tag, which follows from the rest.
    pub fn is_derived(&self, word: usize) -> bool {
        self.messages.iter().any(|message| message.decrypt && message.tag.contains(&(4 * word)))
    }

    /// Gives each decryption the tag that its ciphertext has (RFC 8439, section 2.8).
    pub fn with_valid_tags(&self, inputs: &Inputs) -> Inputs {
        let mut bytes = inputs.to_bytes();
        for message in self.messages.iter().filter(|message| message.decrypt) {
            let one_time_key = chacha20(&bytes, message, 0, &[0; 32]);
            let mut mac = Poly1305::new(one_time_key[..].into());
            let fields = [&message.aad, &message.text];
            fields.iter().for_each(|&field| mac.update_padded(&bytes[field.clone()]));
            mac.update_padded(
                fields.map(|field| (field.len() as u64).to_le_bytes()).as_flattened(),
            );
            bytes[message.tag.clone()].copy_from_slice(&mac.finalize());
        }
        Inputs::from_bytes(&bytes)
    }

    /// The key is written again for each message, so that each runs as it would alone.
    pub fn actions(&self, inputs: &Inputs) -> Vec<Action> {
        let all = inputs.to_bytes();
        let field = |range: &Range<usize>| all[range.clone()].to_vec();
        let mut actions = Vec::new();
        for Message { decrypt, nonce, aad, text, tag } in &self.messages {
            actions.extend([
                Action::Direction { decrypt: *decrypt },
                Action::Key { bytes: inputs.bytes(KEY) },
                Action::Nonce { bytes: field(nonce) },
            ]);
            actions.extend(decrypt.then(|| Action::Tag { bytes: field(tag) }));
            actions.extend([
                Action::Counter { value: FIRST_BLOCK },
                Action::Aad { bytes: field(aad) },
                Action::Encrypt { bytes: field(text) },
                Action::Finish,
            ]);
        }
        actions
    }
}
