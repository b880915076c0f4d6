//! What a pass notices of the traces and their inputs, beside its sums.

use crate::aes::Bytes;
use crate::report::counted;
use chacha_statistics::Glitches;
use serde::{Deserialize, Serialize};

/// Keys are checked against the first traces' texts. More than one, in case the first is spoilt.
pub const PAIRS_KEPT: usize = 2;
const DIGEST_BITS: u32 = 12;
/// Inputs are taken to repeat if a trace's input is that of this many traces, on average.
const REPEATED: f64 = 2.0;

#[derive(Default, Serialize, Deserialize)]
pub struct InputSummary {
    pub traces: usize,
    pub fixed: usize,
    pub not_finite: usize,
    /// The trace and sample of the first value that is not finite.
    pub first_not_finite: Option<(u64, usize)>,
    pub pairs: Vec<[Bytes; 2]>,
    pub glitches: Glitches,
    /// The bits of the public bytes that were ever set, and ever clear.
    bits: [u128; 2],
    /// How often a digest of the public bytes has each value.
    digests: Vec<u64>,
}

fn digest(public: u128) -> usize {
    let mixed = |word: u64| (word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let word = mixed(mixed(mixed(mixed(public as u64)) ^ (public >> 64) as u64));
    (word >> (64 - DIGEST_BITS)) as usize
}

impl InputSummary {
    pub fn add(&mut self, public: Bytes) {
        let bits = u128::from_le_bytes(public);
        self.traces += 1;
        self.bits = [self.bits[0] | bits, self.bits[1] | !bits];
        self.digests.resize(1 << DIGEST_BITS, 0);
        self.digests[digest(bits)] += 1;
    }

    pub fn merge(&mut self, other: Self) {
        self.traces += other.traces;
        self.fixed += other.fixed;
        self.not_finite += other.not_finite;
        self.first_not_finite =
            self.first_not_finite.into_iter().chain(other.first_not_finite).min();
        self.pairs.extend(other.pairs);
        self.pairs.truncate(PAIRS_KEPT);
        self.glitches.merge(&other.glitches);
        self.bits = [0, 1].map(|at| self.bits[at] | other.bits[at]);
        self.digests.resize(1 << DIGEST_BITS, 0);
        self.digests.iter_mut().zip(other.digests).for_each(|(ours, theirs)| *ours += theirs);
    }

    /// How many of the 16 public bytes are the same in every trace.
    pub fn constant_bytes(&self) -> usize {
        (self.bits[0] & self.bits[1]).to_le_bytes().iter().filter(|&&bits| bits == 0).count()
    }

    /// If inputs repeat, a sentence that says so and what to do.
    pub fn repeats(&self) -> Option<String> {
        let (traces, buckets) = (self.traces as f64, self.digests.len() as f64);
        // The digests' spread beyond that of distinct inputs gives the mean number of repeats.
        let excess = |&count: &u64| (count as f64 - traces / buckets).powi(2);
        let repeats = self.digests.iter().map(excess).sum::<f64>() / traces;
        let share = *self.digests.iter().max()? as f64 / traces;
        (repeats >= REPEATED).then(|| {
            if share >= 0.1 && 2.0 * share * share * traces > repeats {
                format!(
                    "{:.0}% of the traces have one input, and any guess can fit those. If they are \
                     a fixed class, give the classes: only the random one is then used.",
                    100.0 * share
                )
            } else {
                format!(
                    "Each input comes about {repeats:.0} times, so wrong guesses correlate more \
                     than the threshold allows for. Record a new random input for each trace."
                )
            }
        })
    }

    /// Which traces were left out, in sentences.
    pub fn left_out(&self) -> Vec<String> {
        let fixed = (self.fixed > 0).then(|| {
            let traces = counted(self.fixed, "trace");
            format!("The attack used the random class, and left out {traces} of the fixed class.")
        });
        let not_finite = self.first_not_finite.map(|(trace, sample)| {
            format!(
                "The attack left out {} with NaN or infinity, the first at trace {trace}, sample {sample}.",
                counted(self.not_finite, "trace")
            )
        });
        fixed.into_iter().chain(not_finite).collect()
    }
}
