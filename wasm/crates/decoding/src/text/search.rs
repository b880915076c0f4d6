//! Looks for bytes sixteen at a time.

pub const LANES: usize = 16;

/// Bit `n` is set if byte `n` is one of `wanted`.
#[cfg(target_arch = "wasm32")]
#[inline(always)]
pub fn matches<const N: usize>(bytes: &[u8; LANES], wanted: [u8; N]) -> u16 {
    use core::arch::wasm32::{u8x16_bitmask, u8x16_eq, u8x16_splat, u64x2, v128_or};
    let (halves, _) = bytes.as_chunks();
    let vector = u64x2(u64::from_le_bytes(halves[0]), u64::from_le_bytes(halves[1]));
    let mut found = u8x16_splat(0);
    for byte in wanted {
        found = v128_or(found, u8x16_eq(vector, u8x16_splat(byte)));
    }
    u8x16_bitmask(found)
}

#[cfg(not(target_arch = "wasm32"))]
pub fn matches<const N: usize>(bytes: &[u8; LANES], wanted: [u8; N]) -> u16 {
    bytes.iter().rev().fold(0, |mask, byte| mask << 1 | u16::from(wanted.contains(byte)))
}

/// Calls `visit` with the position of each of the `wanted` bytes, in order. None may be 0.
#[inline(always)]
pub fn each_of<const N: usize>(text: &[u8], wanted: [u8; N], mut visit: impl FnMut(usize)) {
    // Each chunk costs a mispredicted branch, so they are long.
    let (chunks, rest) = text.as_chunks::<{ 4 * LANES }>();
    let mut last = [0; 4 * LANES];
    last[..rest.len()].copy_from_slice(rest);
    for index in 0..=chunks.len() {
        let parts = chunks.get(index).unwrap_or(&last).as_chunks().0;
        let mut mask = parts
            .iter()
            .rev()
            .fold(0, |mask, part| mask << LANES | u64::from(matches(part, wanted)));
        while mask != 0 {
            visit(index * 4 * LANES + mask.trailing_zeros() as usize);
            mask &= mask - 1;
        }
    }
}
