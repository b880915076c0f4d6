//! LED-80. The state is four rows of four nibbles, and each row is a `u16` with its first nibble highest.
//!
//! SILC's code mixes LED's two publications, and this follows it. The key is padded with zeros to
//! 128 bits, as at CHES 2011, but the constants hold the key's size, as in ePrint 2012/600.

use super::BlockCipher;
use super::present::SBOX;
use crate::caesar::blocks::zero_extended;

/// Each row's number, added to a nibble of the key's size, 0x50.
const FIRST_COLUMN: [u16; 4] = [0x5, 0x4, 0x2, 0x3];

/// The two halves of the padded key, which are added in turn.
pub struct Led([u64; 2]);

impl Led {
    pub fn new(key: &[u8]) -> Self {
        let padded = u128::from_be_bytes(zero_extended(key));
        Self([(padded >> 64) as u64, padded as u64])
    }
}

impl BlockCipher for Led {
    fn block_bytes(&self) -> usize {
        8
    }

    fn encrypt(&self, block: &mut [u8]) {
        let mut state = u64::from_be_bytes(zero_extended(block));
        let mut constant = 0;
        for index in 0..48 {
            if index % 4 == 0 {
                state ^= self.0[index / 4 % 2];
            }
            constant = (constant << 1 | !(constant >> 5 ^ constant >> 4) & 1) & 0x3f;
            state = round(state, constant);
        }
        block.copy_from_slice(&(state ^ self.0[0]).to_be_bytes());
    }
}

fn round(state: u64, constant: u16) -> u64 {
    // AddConstants, SubCells and ShiftRows.
    let mut rows: [u16; 4] = std::array::from_fn(|row| {
        let second_column = if row % 2 == 0 { constant >> 3 } else { constant & 7 };
        let cells =
            (state >> (48 - 16 * row)) as u16 ^ FIRST_COLUMN[row] << 12 ^ second_column << 8;
        let substitute = |shift: u16| u16::from(SBOX[usize::from(cells >> shift & 15)]) << shift;
        (substitute(12) | substitute(8) | substitute(4) | substitute(0)).rotate_left(4 * row as u32)
    });
    // MixColumnsSerial: four times, the rows move up and a new one is made from 4, 1, 2 and 2 times them.
    for _ in 0..4 {
        let [a, b, c, d] = rows;
        rows = [b, c, d, double(double(a) ^ c ^ d) ^ b];
    }
    rows.into_iter().fold(0, |state, row| state << 16 | u64::from(row))
}

/// Multiplies each nibble by x, modulo x⁴ + x + 1.
fn double(row: u16) -> u16 {
    (row & 0x7777) << 1 ^ ((row >> 3 & 0x1111) * 3)
}
