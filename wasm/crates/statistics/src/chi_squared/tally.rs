//! Both classes' counts at one sample. Bins are a power of two wide, the narrowest with which the range
//! of the values fits, so the counts do not depend on the order of the values or of merges.

use bytemuck::{Pod, Zeroable};

/// Each code of an 8-bit converter has its own.
const BINS: usize = 256;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Tally {
    low: f64,
    high: f64,
    /// A bin is 2 to this power wide.
    exponent: i32,
    flags: u32,
    /// The reciprocal of that width.
    density: f64,
    /// Bin k, which starts at k widths, is at k modulo `BINS`.
    counts: [[u32; 2]; BINS],
}

const HAS_FRACTION: u32 = 1;
const HAS_NOT_FINITE: u32 = 2;
const LEAST_EXPONENT: i32 = -1000;

/// The exponent of the largest power of two that is not above `size`.
fn exponent_of(size: f64) -> i32 {
    (size.abs().to_bits() >> 52) as i32 - 1023
}

impl Tally {
    pub const EMPTY: Self = Self {
        low: f64::INFINITY,
        high: f64::NEG_INFINITY,
        exponent: LEAST_EXPONENT,
        flags: 0,
        density: 0.0,
        counts: [[0; 2]; BINS],
    };

    #[inline(always)]
    fn bin_of(&self, value: f64) -> i64 {
        (value * self.density).floor() as i64
    }

    #[inline(always)]
    pub fn add(&mut self, value: f64, class: usize) {
        if !(value >= self.low && value <= self.high) {
            if !value.is_finite() {
                self.flags |= HAS_NOT_FINITE;
                return;
            }
            self.cover(value, value);
        }
        self.flags |= u32::from(value.trunc() != value) * HAS_FRACTION;
        self.counts[self.bin_of(value) as usize % BINS][class] += 1;
    }

    /// The numbers of the bins from the lowest value to the highest.
    fn used(&self) -> std::ops::RangeInclusive<i64> {
        let is_empty = self.low > self.high;
        self.bin_of(self.low)..=self.bin_of(self.high) - i64::from(is_empty)
    }

    /// Makes room for this range of values too.
    #[cold]
    fn cover(&mut self, low: f64, high: f64) {
        let (used, old_exponent) = (self.used(), self.exponent);
        (self.low, self.high) = (self.low.min(low), self.high.max(high));
        let resolution = exponent_of(self.low.abs().max(self.high.abs())) - 52;
        let spread = exponent_of(self.high / 2.0 - self.low / 2.0) - BINS.ilog2() as i32;
        self.exponent = old_exponent.max(resolution).max(spread);
        loop {
            self.density = 2f64.powi(-self.exponent);
            if self.bin_of(self.high) - self.bin_of(self.low) < BINS as i64 {
                break;
            }
            self.exponent += 1;
        }
        if self.exponent != old_exponent {
            let old = std::mem::replace(&mut self.counts, [[0; 2]; BINS]);
            self.add_bins(&old, used, old_exponent);
        }
    }

    fn add_bins(
        &mut self,
        counts: &[[u32; 2]; BINS],
        used: impl Iterator<Item = i64>,
        exponent: i32,
    ) {
        let widening = (self.exponent - exponent).min(63);
        for bin in used {
            let own = &mut self.counts[(bin >> widening) as usize % BINS];
            let more = counts[bin as usize % BINS];
            *own = [own[0] + more[0], own[1] + more[1]];
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.flags |= other.flags;
        if other.low <= other.high {
            self.cover(other.low, other.high);
            self.add_bins(&other.counts, other.used(), other.exponent);
        }
    }

    pub fn swap_classes(&mut self) {
        self.counts.iter_mut().for_each(|counts| counts.swap(0, 1));
    }

    pub fn is_finite(&self) -> bool {
        self.flags & HAS_NOT_FINITE == 0
    }

    /// Whether the values are whole numbers, of which no two share a bin.
    pub fn has_codes(&self) -> bool {
        self.flags & HAS_FRACTION == 0 && self.exponent <= 0
    }

    /// From the lowest up, unless a value was not finite.
    pub fn bins(&self) -> Option<impl Iterator<Item = [u32; 2]>> {
        self.is_finite().then(|| self.used().map(|bin| self.counts[bin as usize % BINS]))
    }

    /// Whether the bins are so wide that different values may share one of `least` traces or more.
    pub fn is_crowded(&self, least: f64) -> bool {
        let is_full = |[fixed, random]: &[u32; 2]| f64::from(fixed + random) >= 2.0 * least;
        self.is_finite()
            && self.low < self.high
            && !self.has_codes()
            && self.counts.iter().any(is_full)
    }
}
