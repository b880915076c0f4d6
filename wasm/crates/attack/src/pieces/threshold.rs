//! A quarter round in three shares, predicted share by share, assuming that every mask is zero.
//!
//! Its gadgets move values between shares even then, so a model of unshared words would fail with
//! or without masks, and prove nothing. The first XOR reveals `b`. The carries of `c += d`, which
//! are registered one a cycle, reveal all of `c` but its top bit, which shows only in the sum.

use super::shares::{Shares, unmasked, weight};
use super::{Model, Step, Toggles, nibble};
use serde::Deserialize;

const CARRIES: u32 = 31;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ThresholdSamples {
    /// Where round one's `d ^ a` enters an empty register.
    pub d_xor: usize,
    /// Where the empty adder takes `c` and `d`. Its 31 carries follow, and then its sum.
    pub c_fetch: usize,
}

/// Eq. 6 of Dani's thesis.
fn xor(a: Shares, b: Shares, c: Shares) -> Shares {
    [a[1] ^ b[2] ^ c[1], a[2] ^ b[0] ^ c[2], a[0] ^ b[1] ^ c[0]]
}

/// The carry into each bit, by Eq. 9. Only bits 0 to `top` have settled.
#[inline(always)]
fn carries(a: Shares, b: Shares, top: u32) -> Shares {
    (0..top).fold([0; 3], |c, _| {
        [(1, 2), (2, 0), (0, 1)].map(|(i, j)| {
            let from_a = a[i] & (b[i] ^ b[j] ^ c[i] ^ c[j]) ^ a[j] & (b[i] ^ c[i]);
            (from_a ^ b[i] & c[j] ^ b[j] & (c[i] ^ c[j])) << 1
        })
    })
}

#[derive(Clone, Copy)]
pub(crate) enum Target {
    /// Four bits of `d ^ a`, from this one up.
    Xor(u32),
    /// Four bits of the addend from this one up, and the carry out of each.
    Carries(u32),
    Sum,
}

pub(crate) struct Threshold {
    a1: Shares,
    c: Shares,
}

impl Threshold {
    fn mixed(&self, d: u32) -> Shares {
        xor(unmasked(d), self.a1, [0; 3])
    }

    fn addend(&self, d: u32) -> Shares {
        self.mixed(d).map(|share| share.rotate_left(16))
    }
}

impl Model for Threshold {
    type Samples = ThresholdSamples;
    type Target = Target;

    fn steps(ThresholdSamples { d_xor, c_fetch }: ThresholdSamples) -> Vec<Step<Target>> {
        let after = |cycles: u32| c_fetch.saturating_add(cycles as usize);
        let of_b = (0..32).step_by(4).map(|low| Step {
            target: Target::Xor(low),
            masks: [0xf << low, 0],
            samples: vec![d_xor],
        });
        // The fetch says nothing about `c`, but keeps the correlation defined when no carry varies.
        // It must not be used to choose `b`, or its noise would favour those guesses, which are
        // zeros.
        let of_c = (0..32).step_by(4).map(|low| Step {
            target: Target::Carries(low),
            masks: [0, 0xf << low & u32::MAX >> 1],
            samples: [0].into_iter().chain(low + 1..=CARRIES.min(low + 4)).map(after).collect(),
        });
        let top_bit =
            Step { target: Target::Sum, masks: [0, 1 << 31], samples: vec![after(CARRIES + 1)] };
        of_b.chain(of_c).chain([top_bit]).collect()
    }

    fn offset(_: u32) -> u32 {
        0
    }

    fn new(a: u32, [b, c]: [u32; 2]) -> Self {
        let (a, b) = (unmasked(a), unmasked(b));
        Self { a1: xor(a, b, carries(a, b, CARRIES)), c: unmasked(c) }
    }

    #[inline]
    fn toggles(&self, target: Target, d: u32) -> Toggles {
        let addend = self.addend(d);
        match target {
            Target::Xor(low) => [weight(self.mixed(d), 0xf << low), 0, 0, 0, 0],
            Target::Carries(low) => {
                let carries = carries(self.c, addend, low + 4);
                let out_of = |bit: u32| weight(carries, 2 << (low + bit));
                [weight(addend, 0xf << low), out_of(0), out_of(1), out_of(2), out_of(3)]
            }
            // The sum overwrites `c` at the edge that empties the adder.
            Target::Sum => {
                let carries = carries(self.c, addend, CARRIES);
                let [first, second, third] = xor(self.c, addend, carries);
                let changes = [[first ^ self.c[0], second, third], addend, carries];
                [changes.iter().map(|&shares| weight(shares, u32::MAX)).sum(), 0, 0, 0, 0]
            }
        }
    }

    #[inline]
    fn class(&self, target: Target, d: u32) -> Option<u32> {
        match target {
            Target::Xor(low) => Some(nibble(d, low)),
            Target::Carries(low) => {
                let carry_in = carries(self.c, self.addend(d), low).map(|share| share >> low & 1);
                let bits = nibble(d.rotate_left(16), low);
                Some(carry_in.iter().fold(bits, |class, share| class << 1 | share))
            }
            Target::Sum => None,
        }
    }
}
