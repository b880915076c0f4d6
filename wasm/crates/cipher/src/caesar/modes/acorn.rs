//! ACORN-128 v3. Each byte enters with its lowest bit first.

use crate::caesar::blocks::{Text, blocks};
use crate::caesar::primitives::AcornState;

pub fn acorn(key: &[u8], nonce: &[u8], aad: &[u8], text: &mut Text) -> Vec<u8> {
    let mut state = AcornState::default();
    for index in 0..224 {
        let source = if (16..32).contains(&index) { nonce } else { key };
        state.step(source[index % 16] ^ u8::from(index == 32), true, true);
    }

    for &byte in aad {
        state.step(byte, true, true);
    }
    pad(&mut state, true);

    for byte in blocks(text.len(), 1) {
        let (plaintext, _) = text.add_keystream(byte, &[state.keystream()]);
        state.step(plaintext[0], true, false);
    }
    pad(&mut state, false);

    // The tag is the keystream of the last 128 of 768 steps.
    let mut keystream = [0; 96];
    keystream.fill_with(|| state.step(0, true, true));
    keystream[80..].to_vec()
}

/// A one bit and 255 zeros, with ca cleared for the second half.
fn pad(state: &mut AcornState, cb: bool) {
    for index in 0..32 {
        state.step(u8::from(index == 0), index < 16, cb);
    }
}
