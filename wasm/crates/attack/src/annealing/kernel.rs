//! The inner loop: the sum, over a block of traces, of a guess's prediction times the trace's
//! weight.

use crate::column::Secret;
use crate::leaks::{CHUNK, LEAKS, ROUND_DISTANCE, Words};

pub(super) const BLOCK: usize = 128;
const LANES: usize = 4;

#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
struct Lanes {
    d: [u32; LANES],
    /// Each weight twice, once for each 16-bit half of a word.
    weights: [[i16; 2]; LANES],
}

/// A short block is padded with traces of weight zero.
pub(super) struct Block([Lanes; BLOCK / LANES]);

impl Block {
    /// From each trace's public word and weight.
    pub fn new(traces: &[(u32, i16)]) -> Self {
        let mut groups = [Lanes::default(); BLOCK / LANES];
        for (trace, &(d, weight)) in traces.iter().enumerate() {
            groups[trace / LANES].d[trace % LANES] = d;
            groups[trace / LANES].weights[trace % LANES] = [weight; 2];
        }
        Self(groups)
    }

    #[inline]
    pub fn weighted(&self, leak: usize, a: u32, secret: Secret) -> i32 {
        match leak {
            ROUND_DISTANCE => self.weighted_distance(a, secret),
            _ => self.weighted_leak(leak, a, secret),
        }
    }

    fn weighted_leak(&self, leak: usize, a: u32, secret: Secret) -> i32 {
        let (mut words, mut sum) = (Words::new(a, secret), 0);
        for groups in self.0.as_chunks::<{ CHUNK / LANES }>().0 {
            words.run(&bytemuck::cast(groups.each_ref().map(|lanes| lanes.d)));
            let weights: [i32; CHUNK] =
                bytemuck::cast(groups.each_ref().map(|lanes| lanes.weights));
            let counts = LEAKS[leak].count(&words);
            sum += (0..CHUNK).map(|at| counts[at] as i32 * (weights[at] >> 16)).sum::<i32>();
        }
        sum
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn weighted_distance(&self, a: u32, secret: Secret) -> i32 {
        let traces = self.0.iter().flat_map(|lanes| lanes.d.iter().zip(&lanes.weights));
        let distance = |d| crate::column::round_distance(a, secret, d) as i32;
        traces.map(|(&d, &[weight, _])| distance(d) * i32::from(weight)).sum()
    }

    /// [`crate::column::round_distance`], four traces at a time.
    #[cfg(target_arch = "wasm32")]
    fn weighted_distance(&self, a: u32, Secret { b, c }: Secret) -> i32 {
        use bytemuck::cast;
        use core::arch::wasm32::*;

        let rotated = |word, bits| v128_or(u32x4_shl(word, bits), u32x4_shr(word, 32 - bits));
        let distance = |left, right| u8x16_popcnt(v128_xor(left, right));
        // Rotating the old `b` back, once, saves rotating every new one.
        let [a, a1, b, b_back, c] =
            [a, a.wrapping_add(b), b, b.rotate_right(7), c].map(|word| u32x4_splat(word));
        let mut sums = i32x4_splat(0);
        for lanes in &self.0 {
            let d = cast(lanes.d);
            let d1 = rotated(v128_xor(d, a1), 16);
            let c1 = u32x4_add(c, d1);
            let b1 = rotated(v128_xor(b, c1), 12);
            let a2 = u32x4_add(a1, b1);
            let d2 = rotated(v128_xor(d1, a2), 8);
            let c2 = u32x4_add(c1, d2);
            let by_byte = u8x16_add(
                u8x16_add(distance(a, a2), distance(d, d2)),
                u8x16_add(distance(c, c2), distance(b_back, v128_xor(b1, c2))),
            );
            let by_half = u16x8_extadd_pairwise_u8x16(by_byte);
            sums = i32x4_add(sums, i32x4_dot_i16x8(by_half, cast(lanes.weights)));
        }
        cast::<_, [i32; LANES]>(sums).iter().sum()
    }
}
