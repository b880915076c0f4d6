//! TWINE-80, on nibbles. Each byte has its high nibble first.

use super::BlockCipher;

const SBOX: [u8; 16] = [12, 0, 15, 10, 2, 11, 9, 5, 8, 3, 13, 7, 1, 14, 6, 4];
/// Where the shuffle moves each nibble.
const SHUFFLE: [u8; 16] = [5, 0, 1, 4, 7, 12, 3, 8, 13, 6, 9, 2, 15, 10, 11, 14];
/// The nibbles of the key register that make a round's key.
const KEY_NIBBLES: [usize; 8] = [1, 3, 4, 6, 13, 14, 15, 16];

pub struct Twine([[u8; 8]; 36]);

impl Twine {
    pub fn new(key: &[u8]) -> Self {
        let mut register: [u8; 20] = nibbles(key);
        let mut constant = 1;
        let mut keys = [[0; 8]; 36];
        for key in &mut keys {
            *key = KEY_NIBBLES.map(|index| register[index]);
            register[1] ^= substitute(register[0]);
            register[4] ^= substitute(register[16]);
            register[7] ^= constant >> 3;
            register[19] ^= constant & 7;
            let [a, b, c, d, ..] = register;
            register.copy_within(4.., 0);
            register[16..].copy_from_slice(&[b, c, d, a]);
            // The constants are the powers of x, modulo x⁶ + x + 1.
            constant = constant << 1 ^ ((constant >> 5) * 0x43);
        }
        Self(keys)
    }
}

impl BlockCipher for Twine {
    fn block_bytes(&self) -> usize {
        8
    }

    fn encrypt(&self, block: &mut [u8]) {
        let mut state: [u8; 16] = nibbles(block);
        for (round, key) in self.0.iter().enumerate() {
            if round > 0 {
                for (nibble, target) in state.into_iter().zip(SHUFFLE) {
                    state[usize::from(target)] = nibble;
                }
            }
            for ([even, odd], key) in state.as_chunks_mut().0.iter_mut().zip(key) {
                *odd ^= substitute(*even ^ key);
            }
        }
        for (byte, [high, low]) in block.iter_mut().zip(state.as_chunks().0) {
            *byte = high << 4 | low;
        }
    }
}

fn substitute(nibble: u8) -> u8 {
    SBOX[usize::from(nibble & 15)]
}

fn nibbles<const COUNT: usize>(bytes: &[u8]) -> [u8; COUNT] {
    let mut nibbles = [0; COUNT];
    for (pair, byte) in nibbles.as_chunks_mut().0.iter_mut().zip(bytes) {
        *pair = [byte >> 4, byte & 15];
    }
    nibbles
}
