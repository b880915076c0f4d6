//! PRESENT-80. As in SILC's code, the key and the block have their lowest bytes first.

use super::BlockCipher;
use crate::caesar::blocks::zero_extended;

pub const SBOX: [u8; 16] = [12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2];

pub struct Present([u64; 32]);

impl Present {
    pub fn new(key: &[u8]) -> Self {
        let mut register = u128::from_le_bytes(zero_extended(key));
        let mut keys = [0; 32];
        for (key, round) in keys.iter_mut().zip(1..) {
            *key = (register >> 16) as u64;
            let rotated = register << 61 | register >> 19;
            let top = u128::from(SBOX[(rotated >> 76) as usize & 15]);
            register = (top << 76 | rotated & ((1 << 76) - 1)) ^ round << 15;
        }
        Self(keys)
    }
}

impl BlockCipher for Present {
    fn block_bytes(&self) -> usize {
        8
    }

    fn encrypt(&self, block: &mut [u8]) {
        let mut state = u64::from_le_bytes(zero_extended(block));
        for key in &self.0[..31] {
            let keyed = state ^ key;
            // The permutation moves bit b of S-box n to place 16b + n.
            state = (0..16).fold(0, |next, nibble| {
                let bits = u64::from(SBOX[(keyed >> (4 * nibble)) as usize & 15]);
                let spread = (bits | bits << 15 | bits << 30 | bits << 45) & 0x0001_0001_0001_0001;
                next | spread << nibble
            });
        }
        block.copy_from_slice(&(state ^ self.0[31]).to_le_bytes());
    }
}
