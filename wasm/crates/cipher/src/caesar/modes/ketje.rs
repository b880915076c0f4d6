//! Ketje Jr v2: MonkeyWrap on the twisted Keccak-p[200]. Each byte has its lowest bit first.

use crate::caesar::blocks::{Text, at_least_one_block, xor};
use crate::caesar::primitives::twisted_keccak_p as permute;

const RATE: usize = 2;
const TAG_BYTES: usize = 12;
const START_ROUNDS: usize = 12;
const STRIDE_ROUNDS: usize = 6;

// The frame bits that follow a block, first bit lowest, and above them the padding's first one.
const MORE_AAD: u8 = 0b100;
const LAST_AAD: u8 = 0b110;
const MORE_TEXT: u8 = 0b111;
const LAST_TEXT: u8 = 0b101;
const MORE_TAG: u8 = 0b10;

pub fn ketje_jr(key: &[u8], nonce: &[u8], aad: &[u8], text: &mut Text) -> Vec<u8> {
    // The key pack (its length, the key and a one), then the nonce and its padding.
    let mut state = [0; 25];
    (state[0], state[13], state[24]) = (14, 0x01, 0x81);
    xor(&mut state[1..], key);
    xor(&mut state[14..], nonce);
    permute(&mut state, START_ROUNDS);

    for block in at_least_one_block(aad.len(), RATE) {
        let frame = if block.end < aad.len() { MORE_AAD } else { LAST_AAD };
        duplex(&mut state, &aad[block], frame, 1);
    }
    for block in at_least_one_block(text.len(), RATE) {
        let (frame, rounds) =
            if block.end < text.len() { (MORE_TEXT, 1) } else { (LAST_TEXT, STRIDE_ROUNDS) };
        let (plaintext, _) = text.add_keystream(block, &state);
        duplex(&mut state, plaintext, frame, rounds);
    }

    let mut tag = vec![0; TAG_BYTES];
    for block in tag.chunks_mut(RATE) {
        xor(block, &state);
        duplex(&mut state, &[], MORE_TAG, 1);
    }
    tag
}

/// The padding's last one is bit 19, the last of the rate and four more bits.
fn duplex(state: &mut [u8; 25], block: &[u8], frame: u8, rounds: usize) {
    xor(state, block);
    state[block.len()] ^= frame;
    state[RATE] ^= 0x08;
    permute(state, rounds);
}
