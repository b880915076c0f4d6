//! JAMBU v2, whose nonce, blocks and tag are half as long as its block cipher's block. The state's
//! first half gives the keystream, and its second half takes the data.

use crate::caesar::blocks::{Text, blocks_to_pad, xor, xor_padded};
use crate::caesar::primitives::BlockCipher;

// Added to the state's first byte, to tell the phases apart.
const START: u8 = 5;
const AAD: u8 = 1;
const TEXT: u8 = 0;
const TAG: u8 = 3;

pub fn jambu(cipher: &dyn BlockCipher, nonce: &[u8], aad: &[u8], text: &mut Text) -> Vec<u8> {
    let half = nonce.len();
    let mut state = cipher.zero_block();
    // The specification's R: the sum of the second halves so far.
    let mut sum = vec![0; half];
    let advance = |state: &mut [u8], sum: &mut [u8], phase: u8| {
        xor(sum, &state[half..]);
        cipher.encrypt(state);
        xor(state, sum);
        state[0] ^= phase;
    };

    xor(&mut state, nonce);
    advance(&mut state, &mut sum, START);
    for block in blocks_to_pad(aad.len(), half) {
        advance(&mut state, &mut sum, AAD);
        xor_padded(&mut state[half..], &aad[block]);
    }
    for block in blocks_to_pad(text.len(), half) {
        advance(&mut state, &mut sum, TEXT);
        let (plaintext, _) = text.add_keystream(block, &state);
        xor_padded(&mut state[half..], plaintext);
    }
    advance(&mut state, &mut sum, TAG);
    advance(&mut state, &mut sum, 0);

    let mut tag = state.split_off(half);
    xor(&mut tag, &state);
    tag
}
