//! The quarter round (RFC 8439, section 2.1) as a list of operations.

use serde::Serialize;

/// One addition, XOR or rotation. `target` and `source` count a, b, c, d from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Operation {
    Add { target: usize, source: usize },
    Xor { target: usize, source: usize },
    Rotate { target: usize, bits: u32 },
}

use Operation::{Add, Rotate, Xor};
const A: usize = 0;
const B: usize = 1;
const C: usize = 2;
const D: usize = 3;

#[rustfmt::skip]
pub const QUARTER_ROUND: [Operation; 12] = [
    Add { target: A, source: B }, Xor { target: D, source: A }, Rotate { target: D, bits: 16 },
    Add { target: C, source: D }, Xor { target: B, source: C }, Rotate { target: B, bits: 12 },
    Add { target: A, source: B }, Xor { target: D, source: A }, Rotate { target: D, bits: 8 },
    Add { target: C, source: D }, Xor { target: B, source: C }, Rotate { target: B, bits: 7 },
];

impl Operation {
    #[must_use]
    pub fn apply(self, mut words: [u32; 4]) -> [u32; 4] {
        match self {
            Add { target, source } => words[target] = words[target].wrapping_add(words[source]),
            Xor { target, source } => words[target] ^= words[source],
            Rotate { target, bits } => words[target] = words[target].rotate_left(bits),
        }
        words
    }
}
