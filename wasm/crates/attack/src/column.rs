//! What the attacker knows of the cipher: a column of round one.

pub(crate) const COLUMNS: usize = 4;

/// Each column's `a`: “expand 32-byte k”.
pub(crate) const CONSTANTS: [u32; COLUMNS] = [0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574];

/// A column's two key words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Secret {
    pub b: u32,
    pub c: u32,
}

/// How many of a column's 128 bits the quarter round changes.
#[inline]
pub(crate) fn round_distance(a: u32, Secret { b, c }: Secret, d: u32) -> u32 {
    let a1 = a.wrapping_add(b);
    let d1 = (d ^ a1).rotate_left(16);
    let c1 = c.wrapping_add(d1);
    let b1 = (b ^ c1).rotate_left(12);
    let a2 = a1.wrapping_add(b1);
    let d2 = (d1 ^ a2).rotate_left(8);
    let c2 = c1.wrapping_add(d2);
    let b2 = (b1 ^ c2).rotate_left(7);
    [a ^ a2, b ^ b2, c ^ c2, d ^ d2].map(u32::count_ones).iter().sum()
}
