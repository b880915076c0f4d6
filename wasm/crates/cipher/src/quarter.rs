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

/// One operation on particular words, down to the bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Working {
    pub operation: Operation,
    /// The target word before the operation.
    pub before: u32,
    /// The source word; 0 for a rotation.
    pub operand: u32,
    pub result: u32,
    /// Bit i is set if an addition carries out of column i.
    pub carries: u32,
    /// The bits in which `result` differs from `before`.
    pub changed: u32,
}

/// A quarter round by itself.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct QuarterTrace {
    pub workings: Vec<Working>,
    /// The four words at the start, and after each operation.
    pub states: Vec<[u32; 4]>,
}

pub fn trace_quarter(mut words: [u32; 4]) -> QuarterTrace {
    let mut trace = QuarterTrace { workings: Vec::new(), states: vec![words] };
    for operation in QUARTER_ROUND {
        trace.workings.push(operation.work(words));
        words = operation.apply(words);
        trace.states.push(words);
    }
    trace
}

/// The working of `before + operand`.
pub(crate) fn addition(before: u32, operand: u32) -> Working {
    Add { target: A, source: B }.work([before, operand, 0, 0])
}

impl Operation {
    #[must_use]
    pub fn work(self, words: [u32; 4]) -> Working {
        let (target, operand) = match self {
            Add { target, source } | Xor { target, source } => (target, words[source]),
            Rotate { target, .. } => (target, 0),
        };
        let (before, result) = (words[target], self.apply(words)[target]);
        let carries = match self {
            // A column carries if both its bits are set, or one is and an incoming carry cleared it.
            Add { .. } => (before & operand) | ((before ^ operand) & !result),
            Xor { .. } | Rotate { .. } => 0,
        };
        Working { operation: self, before, operand, result, carries, changed: before ^ result }
    }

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
