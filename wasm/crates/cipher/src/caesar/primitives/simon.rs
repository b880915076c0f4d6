//! SIMON 96/96. As in JAMBU's code, each word has its lowest byte first, a block is y and then x,
//! and the key is k₀ and then k₁.

use super::BlockCipher;
use crate::caesar::blocks::zero_extended;

const WORD_BYTES: usize = 6;
const WORD_MASK: u64 = (1 << 48) - 1;
/// The 50 bits of the sequence z₂ that the key schedule uses, with the first bit highest.
const Z2: u64 = 0b10_1011_1101_1100_0000_1101_0010_0110_0010_1000_0100_0111_1110;

pub struct Simon([u64; 52]);

impl Simon {
    pub fn new(key: &[u8]) -> Self {
        let mut keys = [0; 52];
        (keys[0], keys[1]) = words(key);
        for index in 0..50 {
            let rotated = rotate_left(keys[index + 1], 45) ^ rotate_left(keys[index + 1], 44);
            keys[index + 2] = keys[index] ^ rotated ^ (WORD_MASK - 3) ^ (Z2 >> (49 - index) & 1);
        }
        Self(keys)
    }
}

impl BlockCipher for Simon {
    fn block_bytes(&self) -> usize {
        2 * WORD_BYTES
    }

    fn encrypt(&self, block: &mut [u8]) {
        let (mut y, mut x) = words(block);
        for key in &self.0 {
            (x, y) = (y ^ (rotate_left(x, 1) & rotate_left(x, 8)) ^ rotate_left(x, 2) ^ key, x);
        }
        let joined = u128::from(x) << 48 | u128::from(y);
        block.copy_from_slice(&joined.to_le_bytes()[..2 * WORD_BYTES]);
    }
}

fn words(bytes: &[u8]) -> (u64, u64) {
    let joined = u128::from_le_bytes(zero_extended(bytes));
    (joined as u64 & WORD_MASK, (joined >> 48) as u64)
}

fn rotate_left(word: u64, bits: u32) -> u64 {
    (word << bits | word >> (48 - bits)) & WORD_MASK
}
