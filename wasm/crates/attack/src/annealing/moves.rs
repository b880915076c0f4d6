//! The moves from one guess to the next. A key bit enters the quarter round in several places, so
//! flipping one alone spoils much of what a guess had right. Most moves therefore change several
//! bits whose effects partly cancel.

use crate::column::Secret;
use fastrand::Rng;

pub(crate) fn random_guess(rng: &mut Rng) -> Secret {
    Secret { b: rng.u32(..), c: rng.u32(..) }
}

pub(crate) fn neighbour(a: u32, Secret { b, c }: Secret, rng: &mut Rng) -> Secret {
    let bit = 1 << rng.u32(..32);
    // `a + b` is XORed into `d`, which is rotated by 16 and added to `c`. These flip that addend.
    let flipped = |in_addend: u32, in_c: u32| Secret {
        b: (a.wrapping_add(b) ^ in_addend.rotate_right(16)).wrapping_sub(a),
        c: c ^ in_c,
    };
    let opposite_bits = bit | u32::rotate_left(bit, 16);
    match rng.u8(..8) {
        0 => flipped(bit, 0),
        1 if rng.bool() => Secret { b, c: c.wrapping_add(bit) },
        1 => Secret { b, c: c.wrapping_sub(bit) },
        2 => Secret { b: b ^ bit, c: c ^ bit },
        3 => flipped(bit, bit),
        // Inverting a stretch of both operands inverts that stretch of their sum, but for its ends.
        4 => {
            let stretch = (bit << rng.u32(2..=8)).wrapping_sub(bit);
            flipped(stretch, stretch)
        }
        5 => {
            let stretch = if rng.bool() { bit - 1 } else { !(bit - 1) };
            flipped(stretch, stretch)
        }
        // The next XOR, with `b`, roughly undoes these two.
        6 => flipped(opposite_bits, 0),
        _ => flipped(opposite_bits, opposite_bits & rng.u32(..)),
    }
}
