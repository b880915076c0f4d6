//! The Galois/Counter Mode of NIST SP 800-38D, with a nonce of 96 bits.

use crate::caesar::blocks::{Text, blocks, zero_extended};
use crate::caesar::primitives::BlockCipher;

pub fn gcm(cipher: &dyn BlockCipher, nonce: &[u8], aad: &[u8], text: &mut Text) -> Vec<u8> {
    let number = |bytes: &[u8]| u128::from_be_bytes(zero_extended(bytes));
    let encrypt = |block: u128| {
        let mut bytes = block.to_be_bytes();
        cipher.encrypt(&mut bytes);
        bytes
    };
    let counter_block = |counter: u32| encrypt(number(nonce) | u128::from(counter));
    let hash_key = number(&encrypt(0));

    let mut hash = 0;
    for block in aad.chunks(16) {
        hash = multiply(hash ^ number(block), hash_key);
    }
    for (block, counter) in blocks(text.len(), 16).zip(2..) {
        let (_, ciphertext) = text.add_keystream(block, &counter_block(counter));
        hash = multiply(hash ^ number(ciphertext), hash_key);
    }
    let bit_lengths = 8 * ((aad.len() as u128) << 64 | text.len() as u128);
    (multiply(hash ^ bit_lengths, hash_key) ^ number(&counter_block(1))).to_be_bytes().to_vec()
}

/// Modulo x¹²⁸ + x⁷ + x² + x + 1. The highest bit is the coefficient of x⁰.
fn multiply(mut left: u128, mut right: u128) -> u128 {
    let mut product = 0;
    while left != 0 {
        product ^= (left >> 127) * right;
        right = (right >> 1) ^ ((right & 1) * (0xe1 << 120));
        left <<= 1;
    }
    product
}
