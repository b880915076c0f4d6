//! Ascon-128 v1.2, the CAESAR version. NIST SP 800-232 has another byte order, rate and constants.

use crate::caesar::blocks::{Text, blocks_to_pad, xor, xor_padded, zero_extended};
use crate::caesar::primitives::ascon_permutation as permute;

const RATE: usize = 8;

pub fn ascon(key: &[u8], nonce: &[u8], aad: &[u8], text: &mut Text) -> Vec<u8> {
    // The bits of the key and of the rate, and the two numbers of rounds.
    let mut state = zero_extended(&[128, 64, 12, 6]);
    xor(&mut state[8..], key);
    xor(&mut state[24..], nonce);
    permute(&mut state, 12);
    xor(&mut state[24..], key);

    if !aad.is_empty() {
        for block in blocks_to_pad(aad.len(), RATE) {
            xor_padded(&mut state[..RATE], &aad[block]);
            permute(&mut state, 6);
        }
    }
    state[39] ^= 1;

    for block in blocks_to_pad(text.len(), RATE) {
        let (plaintext, _) = text.add_keystream(block, &state);
        xor_padded(&mut state[..RATE], plaintext);
        if plaintext.len() == RATE {
            permute(&mut state, 6);
        }
    }

    xor(&mut state[RATE..], key);
    permute(&mut state, 12);
    xor(&mut state[24..], key);
    state[24..].to_vec()
}
