//! CLOC v3 and SILC v3. Both hash the nonce and the associated data to a block V, encrypt in
//! cipher feedback mode from V, and authenticate the ciphertext with a CBC-MAC from V.

use crate::caesar::blocks::{Text, at_least_one_block, blocks, xor, xor_padded};
use crate::caesar::primitives::BlockCipher;

// Each of CLOC's tweak functions is a number of shifts by a quarter of the block.
const F1: usize = 8;
const F2: usize = 1;
const G1: usize = 2;
const G2: usize = 1;
const H: usize = 4;

pub fn cloc(
    cipher: &dyn BlockCipher,
    parameter: u8,
    tag_bytes: usize,
    nonce: &[u8],
    aad: &[u8],
    text: &mut Text,
) -> Vec<u8> {
    let mut state = cipher.zero_block();
    let size = state.len();
    let tweak = |state: &mut [u8], shifts| (0..shifts).for_each(|_| shift(state, size / 4));
    let closing = |length: usize| if length > 0 && length.is_multiple_of(size) { F1 } else { F2 };

    for block in at_least_one_block(aad.len(), size) {
        xor_padded(&mut state, &aad[block.clone()]);
        // The first bit is cleared, and selects the tweak h instead. With no data it is the padding's one.
        let first_bit = block.start == 0 && state[0] & 0x80 != 0;
        state[0] ^= u8::from(first_bit) << 7;
        cipher.encrypt(&mut state);
        tweak(&mut state, if first_bit { H } else { 0 });
    }
    state[0] ^= parameter;
    xor_padded(&mut state[1..], nonce);
    tweak(&mut state, closing(aad.len()));

    let mut feedback = state.clone();
    let length = text.len();
    tweak(&mut state, if length == 0 { G1 } else { G2 });
    cipher.encrypt(&mut state);
    for block in blocks(length, size) {
        cipher.encrypt(&mut feedback);
        let (_, ciphertext) = text.add_keystream(block.clone(), &feedback);
        feed_back(&mut feedback, ciphertext);
        xor_padded(&mut state, ciphertext);
        tweak(&mut state, if block.end == length { closing(length) } else { 0 });
        cipher.encrypt(&mut state);
    }
    state.truncate(tag_bytes);
    state
}

pub fn silc(
    cipher: &dyn BlockCipher,
    parameter: u8,
    tag_bytes: usize,
    nonce: &[u8],
    aad: &[u8],
    text: &mut Text,
) -> Vec<u8> {
    let mut state = cipher.zero_block();
    let size = state.len();
    // SILC's one tweak function, g, is a shift by a byte.
    let close = |state: &mut [u8], length: usize| {
        xor(&mut state[size - 8..], &(length as u64).to_be_bytes());
        shift(state, 1);
    };

    let nonce_start = size - nonce.len();
    state[nonce_start - 1] = parameter;
    xor(&mut state[nonce_start..], nonce);
    cipher.encrypt(&mut state);
    for block in aad.chunks(size) {
        xor(&mut state, block);
        cipher.encrypt(&mut state);
    }
    close(&mut state, aad.len());

    let mut feedback = state.clone();
    shift(&mut state, 1);
    cipher.encrypt(&mut state);
    for block in blocks(text.len(), size) {
        cipher.encrypt(&mut feedback);
        let (_, ciphertext) = text.add_keystream(block, &feedback);
        feed_back(&mut feedback, ciphertext);
        xor(&mut state, ciphertext);
        cipher.encrypt(&mut state);
    }
    close(&mut state, text.len());
    cipher.encrypt(&mut state);
    state.truncate(tag_bytes);
    state
}

/// The next keystream block is the encryption of this ciphertext block with its first bit set.
fn feed_back(feedback: &mut [u8], ciphertext: &[u8]) {
    feedback[..ciphertext.len()].copy_from_slice(ciphertext);
    feedback[0] |= 0x80;
}

/// Takes words of `word_bytes` from (X₁, X₂, …, Xₙ) to (X₂, …, Xₙ, X₁ ⊕ X₂).
fn shift(block: &mut [u8], word_bytes: usize) {
    let mut last = [0; 4];
    xor(&mut last, block);
    xor(&mut last, &block[word_bytes..]);
    block.copy_within(word_bytes.., 0);
    let start = block.len() - word_bytes;
    block[start..].copy_from_slice(&last[..word_bytes]);
}
