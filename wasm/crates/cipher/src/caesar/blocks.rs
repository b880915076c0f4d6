//! Splitting, padding and combining strings of bytes, for all the modes.

use std::ops::Range;

/// A text being encrypted or decrypted. Both add a keystream, so a mode is written once for both.
pub struct Text<'a> {
    decrypt: bool,
    given: &'a [u8],
    output: Vec<u8>,
}

impl<'a> Text<'a> {
    pub fn new(given: &'a [u8], decrypt: bool) -> Self {
        Self { decrypt, given, output: given.to_vec() }
    }

    pub fn len(&self) -> usize {
        self.given.len()
    }

    /// Encrypts or decrypts the bytes in `block`, and gives their plaintext and their ciphertext.
    pub fn add_keystream(&mut self, block: Range<usize>, keystream: &[u8]) -> (&[u8], &[u8]) {
        let (given, output) = (&self.given[block.clone()], &mut self.output[block]);
        xor(output, keystream);
        if self.decrypt { (output, given) } else { (given, output) }
    }

    pub fn into_output(self) -> Vec<u8> {
        self.output
    }
}

/// Blocks of `size` bytes, of which the last may be shorter. An empty string has none.
pub fn blocks(length: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    ranges(length.div_ceil(size), length, size)
}

/// The same, but an empty string has one empty block.
pub fn at_least_one_block(length: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    ranges(length.div_ceil(size).max(1), length, size)
}

/// The last block always has room for padding, so it is empty after a full one.
pub fn blocks_to_pad(length: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    ranges(length / size + 1, length, size)
}

fn ranges(count: usize, length: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..count).map(move |index| index * size..length.min((index + 1) * size))
}

/// As many bytes as the shorter has.
pub fn xor(target: &mut [u8], source: &[u8]) {
    target.iter_mut().zip(source).for_each(|(target, source)| *target ^= source);
}

/// A source shorter than the target is padded with a one bit and zeros.
pub fn xor_padded(target: &mut [u8], source: &[u8]) {
    xor(target, source);
    if let Some(next) = target.get_mut(source.len()) {
        *next ^= 0x80;
    }
}

/// The bytes as an array, with zeros after them.
pub fn zero_extended<const LENGTH: usize>(bytes: &[u8]) -> [u8; LENGTH] {
    let mut array = [0; LENGTH];
    xor(&mut array, bytes);
    array
}
