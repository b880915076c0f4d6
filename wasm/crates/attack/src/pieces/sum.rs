//! `c += d` by itself, at a sample that is only suspected of leaking it.
//!
//! The top bit of a piece shows properly only in its carry, so the next piece guesses it again.

use super::{Model, Step, Toggles, correlations_of, with_guess};
use crate::column::{CONSTANTS, Secret};
use crate::traces::Traces;

/// `DISTANCE` chooses between the toggles of `c` and the weight of the sum.
struct Sum<const DISTANCE: bool> {
    a1: u32,
    c: u32,
}

impl<const DISTANCE: bool> Sum<DISTANCE> {
    fn addend(&self, d: u32) -> u32 {
        (d ^ self.a1).rotate_left(16)
    }
}

impl<const DISTANCE: bool> Model for Sum<DISTANCE> {
    type Samples = usize;
    /// The bits of the sum.
    type Target = u32;

    fn steps(sample: usize) -> Vec<Step<u32>> {
        let bits = (0..32).step_by(4).map(|low| 0xf_u32 << low | 1 << low >> 1);
        let step = |bits: u32| Step {
            target: bits,
            masks: [bits.rotate_right(16), bits],
            samples: vec![sample],
        };
        bits.map(step).collect()
    }

    fn offset(a: u32) -> u32 {
        a
    }

    fn new(_: u32, [a1, c]: [u32; 2]) -> Self {
        Self { a1, c }
    }

    #[inline]
    fn toggles(&self, bits: u32, d: u32) -> Toggles {
        let old = if DISTANCE { self.c } else { 0 };
        [((old ^ self.c.wrapping_add(self.addend(d))) & bits).count_ones(), 0, 0, 0, 0]
    }

    #[inline]
    fn class(&self, bits: u32, d: u32) -> Option<u32> {
        let (addend, low) = (self.addend(d), bits.trailing_zeros());
        let carry = (self.c.wrapping_add(addend) ^ addend) >> low & 1;
        Some((addend & bits) >> low << 1 | carry)
    }
}

/// Guesses one byte at one sample, and returns the sum of its two pieces' correlations.
fn guess_byte<M: Model<Samples = usize>>(
    traces: &Traces,
    column: usize,
    (byte, sample, sign): (usize, usize, f64),
    mut known: [u32; 2],
) -> (f64, [u32; 2]) {
    let mut total = 0.0;
    for step in &M::steps(sample)[2 * byte..][..2] {
        known = [known[0] & !step.masks[0], known[1] & !step.masks[1]];
        let correlations = correlations_of::<M>(traces, column, known, step);
        let signed = correlations.iter().map(|correlation| sign * correlation).enumerate();
        let (guess, best) = signed.max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are guesses");
        (total, known) = (total + best, with_guess(known, step.masks, guess));
    }
    (total, known)
}

/// Guesses a column from the sum's lowest byte at `samples[0]`. Each later byte is taken at the
/// best of the next `reach` samples or the same one, because a narrow adder takes several cycles.
///
/// Gives a score and a guess for each of three models. The weight needs only one polarity, since
/// another guess gives the sum's complement.
pub(crate) fn guess_sums(
    traces: &Traces,
    column: usize,
    samples: &[usize],
    reach: usize,
) -> [(f64, Secret); 3] {
    [(false, 1.0), (true, 1.0), (true, -1.0)].map(|(is_distance, sign)| {
        let guess = if is_distance { guess_byte::<Sum<true>> } else { guess_byte::<Sum<false>> };
        let (mut total, mut known, mut place) = (0.0, [0; 2], 0);
        for byte in 0..4 {
            let places = place..samples.len().min(place + 1 + if byte == 0 { 0 } else { reach });
            let tried =
                places.map(|at| (at, guess(traces, column, (byte, samples[at], sign), known)));
            let (at, (score, more)) =
                tried.max_by(|a, b| a.1.0.total_cmp(&b.1.0)).expect("there is a sample");
            (total, known, place) = (total + score, more, at);
        }
        (total, Secret { b: known[0].wrapping_sub(CONSTANTS[column]), c: known[1] })
    })
}
