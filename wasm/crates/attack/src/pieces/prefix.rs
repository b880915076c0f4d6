//! A quarter round on a masked Sklansky adder, predicted on the assumption that every mask is zero.
//!
//! The adder is empty when it fetches the operands of `c += d`, so that edge reveals the new `d`,
//! and with it `b`. The next edge writes level 0, whose propagate bits reveal `c`.

use super::shares::{Shares, unmasked, weight};
use super::{Model, Step, Toggles, nibble};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PrefixSamples {
    /// Where the empty adder takes `c` and `d`. Level 0 follows.
    pub c_fetch: usize,
}

fn xor(a: Shares, b: Shares) -> Shares {
    [0, 1, 2].map(|share| a[share] ^ b[share])
}

/// x y ^ z, as `chacha_ti_and` shares it.
fn and_xor(x: Shares, y: Shares, z: Shares) -> Shares {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| x[i] & (y[i] ^ y[j]) ^ x[j] & y[i] ^ z[i])
}

fn sum(a: Shares, b: Shares) -> Shares {
    let (mut g, mut p) = (and_xor(a, b, [0; 3]), xor(a, b));
    for half in [1, 2, 4, 8, 16] {
        let joining = || (0..32).filter(move |bit| bit & half != 0);
        let partners = |word: u32| -> u32 {
            joining().map(|bit| (word >> (bit / half * half - 1) & 1) << bit).sum()
        };
        let joins = partners(u32::MAX);
        let merged = |old: Shares, new: Shares| [0, 1, 2].map(|s| old[s] & !joins | new[s] & joins);
        (g, p) = (
            merged(g, and_xor(p, g.map(partners), g)),
            merged(p, and_xor(p, p.map(partners), [0; 3])),
        );
    }
    xor(xor(a, b), g.map(|share| share << 1))
}

/// Four bits, from this one up.
#[derive(Clone, Copy)]
pub(crate) enum Target {
    /// Of `d ^ a`, before its rotation.
    Fetch(u32),
    LevelZero(u32),
}

pub(crate) struct Prefix {
    a1: Shares,
    c: Shares,
}

impl Model for Prefix {
    type Samples = PrefixSamples;
    type Target = Target;

    fn steps(PrefixSamples { c_fetch }: PrefixSamples) -> Vec<Step<Target>> {
        let of_b = (0..32).step_by(4).map(|low| Step {
            target: Target::Fetch(low),
            masks: [0xf << low, 0],
            samples: vec![c_fetch],
        });
        // Including the fetch keeps the correlation defined when a guess predicts a constant number
        // of generate and propagate toggles.
        let of_c = (0..32).step_by(4).map(|low| Step {
            target: Target::LevelZero(low),
            masks: [0, 0xf << low],
            samples: vec![c_fetch, c_fetch.saturating_add(1)],
        });
        of_b.chain(of_c).collect()
    }

    fn offset(_: u32) -> u32 {
        0
    }

    fn new(a: u32, [b, c]: [u32; 2]) -> Self {
        Self { a1: sum(unmasked(a), unmasked(b)), c: unmasked(c) }
    }

    #[inline]
    fn toggles(&self, target: Target, d: u32) -> Toggles {
        let mixed = xor(unmasked(d), self.a1);
        match target {
            Target::Fetch(low) => [weight(mixed, 0xf << low), 0, 0, 0, 0],
            Target::LevelZero(low) => {
                let addend = mixed.map(|share| share.rotate_left(16));
                let propagates = weight(xor(self.c, addend), 0xf << low);
                // The top bit has no generate.
                let generates = weight(and_xor(self.c, addend, [0; 3]), 0xf << low & u32::MAX >> 1);
                [weight(addend, 0xf << low), propagates + generates, 0, 0, 0]
            }
        }
    }

    #[inline]
    fn class(&self, target: Target, d: u32) -> Option<u32> {
        Some(match target {
            Target::Fetch(low) => nibble(d, low),
            Target::LevelZero(low) => nibble(d.rotate_left(16), low),
        })
    }
}
