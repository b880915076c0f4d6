//! A quarter round that overwrites one of its registers with each operation.
//!
//! `a += b` is the same in every trace, so the unknowns are that sum and `c`. Bit n of `c += d`
//! toggles according to bit n of `d` and the carry into it, so a piece takes four bits of the sum
//! and the four bits of `c` one place lower. The top bit of `c` shows only in the next operation.

use super::{Model, Step, Toggles, nibble};
use serde::Deserialize;

/// The samples in which round one's second, third and fourth operations are registered.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SequentialSamples {
    pub d_xor: usize,
    pub c_add: usize,
    pub b_xor: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Target {
    /// Four bits of `d` and of `c`, from this one up.
    Nibble(u32),
    WholeB,
}

pub(crate) struct Sequential {
    a1: u32,
    b: u32,
    c: u32,
}

impl Sequential {
    /// The new `d` and `c`.
    fn run(&self, d: u32) -> (u32, u32) {
        let d1 = (d ^ self.a1).rotate_left(16);
        (d1, self.c.wrapping_add(d1))
    }
}

impl Model for Sequential {
    type Samples = SequentialSamples;
    type Target = Target;

    fn steps(SequentialSamples { d_xor, c_add, b_xor }: SequentialSamples) -> Vec<Step<Target>> {
        let nibbles = (0..32).step_by(4).map(|low| Step {
            target: Target::Nibble(low),
            masks: [(0xf_u32 << low).rotate_right(16), 0xf << low >> 1],
            samples: vec![d_xor, c_add],
        });
        let top_bit = Step { target: Target::WholeB, masks: [0, 1 << 31], samples: vec![b_xor] };
        nibbles.chain([top_bit]).collect()
    }

    fn offset(a: u32) -> u32 {
        a
    }

    fn new(a: u32, [a1, c]: [u32; 2]) -> Self {
        Self { a1, b: a1.wrapping_sub(a), c }
    }

    #[inline]
    fn toggles(&self, target: Target, d: u32) -> Toggles {
        let (d1, c1) = self.run(d);
        match target {
            Target::Nibble(low) => [nibble(d ^ d1, low), nibble(self.c ^ c1, low), 0, 0, 0],
            Target::WholeB => [self.b ^ (self.b ^ c1).rotate_left(12), 0, 0, 0, 0],
        }
        .map(u32::count_ones)
    }

    #[inline]
    fn class(&self, target: Target, d: u32) -> Option<u32> {
        let Target::Nibble(low) = target else { return None };
        let (d1, c1) = self.run(d);
        // With a guessed bit of `c`, these two give the carry into the nibble.
        let [bit_below, sum_below] = [d1, c1].map(|word| word << 1 >> low & 1);
        Some(nibble(d, low) << 6 | nibble(d1, low) << 2 | bit_below << 1 | sum_below)
    }
}
