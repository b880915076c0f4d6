//! A count for each trace of a batch, kept as one plane for each binary digit.

use crate::machine::{BATCH, Plane};
use chacha_simulation::{GateKind, Lanes};

/// Bits are gathered and then added this many at a time, by a tree of full adders (Harley and Seal).
const GATHERED: usize = 16;
const LOW_DIGITS: usize = GATHERED.ilog2() as usize;
const SAMPLE_BITS: usize = i16::BITS as usize;

pub(crate) struct Counter {
    digits: Vec<Plane>,
    gathered: [Plane; GATHERED],
    gathered_count: usize,
    /// How many bits of a sample the count may fill.
    magnitude_bits: usize,
}

impl Counter {
    /// It wraps at some power of two above `bound`. Unsigned samples reach twice as far.
    pub fn new(bound: usize, is_unsigned: bool) -> Self {
        let digit_count = (bound.max(GATHERED).ilog2() + 1) as usize;
        Self {
            digits: vec![Plane::LOW; digit_count],
            gathered: [Plane::LOW; GATHERED],
            gathered_count: 0,
            magnitude_bits: SAMPLE_BITS - usize::from(!is_unsigned),
        }
    }

    pub fn clear(&mut self) {
        self.digits.fill(Plane::LOW);
    }

    #[inline(always)]
    pub fn add(&mut self, bits: Plane) {
        self.gathered[self.gathered_count % GATHERED] = bits;
        self.gathered_count += 1;
        if self.gathered_count == GATHERED {
            self.add_gathered();
        }
    }

    #[inline(never)]
    fn add_gathered(&mut self) {
        let mut count = std::mem::take(&mut self.gathered_count);
        let (low, high) = self.digits.split_at_mut(LOW_DIGITS);
        for digit in low {
            if count % 2 == 1 {
                self.gathered[count] = Plane::LOW;
            }
            count = count.div_ceil(2);
            let mut sum = *digit;
            for pair in 0..count {
                let (a, b) = (self.gathered[2 * pair], self.gathered[2 * pair + 1]);
                self.gathered[pair] = GateKind::Mux.apply(a, sum, a ^ b);
                sum = sum ^ a ^ b;
            }
            *digit = sum;
        }
        let mut carry = self.gathered[0];
        for digit in high {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }

    /// Adds a constant, and returns the counts, which stop at the top of the oscilloscope's range.
    /// Trace `16 * i + j` is element `i` of row `j`.
    pub fn sample(&mut self, constant: u32) -> [[i16; BATCH / SAMPLE_BITS]; SAMPLE_BITS] {
        if self.gathered_count > 0 {
            self.add_gathered();
        }
        let mut carry = Plane::LOW;
        for (place, digit) in self.digits.iter_mut().enumerate() {
            (*digit, carry) = match (constant >> place) & 1 {
                0 => (*digit ^ carry, *digit & carry),
                _ => (!(*digit ^ carry), *digit | carry),
            };
        }

        let magnitude_bits = self.magnitude_bits;
        let clipped =
            self.digits.iter().skip(magnitude_bits).fold(Plane::LOW, |any, &digit| any | digit);
        let mut rows = [Plane::LOW; SAMPLE_BITS];
        rows[..magnitude_bits]
            .iter_mut()
            .zip(&self.digits)
            .for_each(|(row, &digit)| *row = digit | clipped);
        exchange::<8>(&mut rows, 0x00ff_00ff_00ff_00ff);
        exchange::<4>(&mut rows, 0x0f0f_0f0f_0f0f_0f0f);
        exchange::<2>(&mut rows, 0x3333_3333_3333_3333);
        exchange::<1>(&mut rows, 0x5555_5555_5555_5555);
        bytemuck::cast(rows.map(|row| row.0))
    }
}

/// One stage of transposing every square of 16 × 16 bits.
#[inline(always)]
fn exchange<const DISTANCE: usize>(rows: &mut [Plane; SAMPLE_BITS], mask: u64) {
    for block in rows.chunks_exact_mut(2 * DISTANCE) {
        let (upper, lower) = block.split_at_mut(DISTANCE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            for (upper, lower) in upper.0.iter_mut().zip(&mut lower.0) {
                let moved = ((*upper >> DISTANCE) ^ *lower) & mask;
                *upper ^= moved << DISTANCE;
                *lower ^= moved;
            }
        }
    }
}
