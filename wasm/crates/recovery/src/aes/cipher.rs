//! What the attack needs of AES-128 (FIPS 197): the S-box, ShiftRows and the key schedule.

use aes::cipher::{BlockEncrypt, KeyInit};

pub type Bytes = [u8; 16];

const fn doubled(value: u8) -> u8 {
    (value << 1) ^ ((value >> 7) * 0x1b)
}

/// Section 5.1.1. The powers of 3 are all the field's units, and 3ⁿ has the inverse 3²⁵⁵⁻ⁿ.
pub const SBOX: [u8; 256] = {
    let mut powers = [1; 256];
    let mut n = 1;
    while n < 256 {
        powers[n] = powers[n - 1] ^ doubled(powers[n - 1]);
        n += 1;
    }
    let mut table = [0x63; 256];
    while n > 1 {
        n -= 1;
        let x = powers[255 - n];
        table[powers[n] as usize] =
            0x63 ^ x ^ x.rotate_left(1) ^ x.rotate_left(2) ^ x.rotate_left(3) ^ x.rotate_left(4);
    }
    table
};

pub const INVERSE_SBOX: [u8; 256] = {
    let (mut table, mut value) = ([0; 256], 0);
    while value < 256 {
        table[SBOX[value] as usize] = value as u8;
        value += 1;
    }
    table
};

/// Where the state held the byte that ShiftRows moves to this place.
pub const fn before_shift_rows(byte: usize) -> usize {
    (byte + 4 * (byte % 4)) % 16
}

/// The word that round `round`, from 1, mixes into its key's first word.
fn mixed_in(key: &Bytes, round: usize) -> [u8; 4] {
    let mut word = [13, 14, 15, 12].map(|at| SBOX[usize::from(key[at])]);
    word[0] ^= (1..round).fold(1, |constant, _| doubled(constant));
    word
}

pub fn last_round_key(mut key: Bytes) -> Bytes {
    for round in 1..=10 {
        let word = mixed_in(&key, round);
        (0..4).for_each(|at| key[at] ^= word[at]);
        (4..16).for_each(|at| key[at] ^= key[at - 4]);
    }
    key
}

/// The key schedule, run backwards from the last round key.
pub fn cipher_key(mut key: Bytes) -> Bytes {
    for round in (1..=10).rev() {
        (4..16).rev().for_each(|at| key[at] ^= key[at - 4]);
        let word = mixed_in(&key, round);
        (0..4).for_each(|at| key[at] ^= word[at]);
    }
    key
}

pub fn encrypt(key: Bytes, plaintext: Bytes) -> Bytes {
    let mut block = plaintext.into();
    aes::Aes128::new(&key.into()).encrypt_block(&mut block);
    block.into()
}
