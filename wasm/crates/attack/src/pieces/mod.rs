//! Guessing a few bits at a time. Carries run upward, so each piece builds on those below it.

mod classes;
mod prefix;
mod sequential;
mod shares;
mod sum;
mod threshold;

use crate::column::{COLUMNS, CONSTANTS, Secret};
use crate::traces::Traces;
use classes::Classes;
use serde::Serialize;

pub(crate) use prefix::Prefix;
pub use prefix::PrefixSamples;
pub(crate) use sequential::Sequential;
pub use sequential::SequentialSamples;
pub(crate) use sum::guess_sums;
pub(crate) use threshold::Threshold;
pub use threshold::ThresholdSamples;

/// Some bits of a column, and how well each of their values explains the traces.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Piece {
    pub column: usize,
    /// The column's two unknowns are its first key word plus this offset, and its second key word.
    pub offset: u32,
    /// The bits of each unknown that this piece covers.
    pub masks: [u32; 2],
    /// Indexed by guess. A guess packs the covered bits from the lowest up, the first unknown's
    /// first.
    pub correlations: Vec<f64>,
}

const MAX_SAMPLES: usize = 5;

/// A prediction for each of a step's samples.
pub(crate) type Toggles = [u32; MAX_SAMPLES];

/// The bits that one piece guesses, and the samples that reveal them.
pub(crate) struct Step<Target> {
    target: Target,
    masks: [u32; 2],
    samples: Vec<usize>,
}

/// What a circuit would toggle under one guess of a column's unknowns.
pub(crate) trait Model {
    type Samples: Copy;
    /// What a step predicts.
    type Target: Copy;

    fn steps(samples: Self::Samples) -> Vec<Step<Self::Target>>;
    /// See [`Piece::offset`].
    fn offset(a: u32) -> u32;
    fn new(a: u32, unknowns: [u32; 2]) -> Self;
    fn toggles(&self, target: Self::Target, d: u32) -> Toggles;
    /// A small number that two public words share only if every guess of the step's bits predicts
    /// the same toggles for both. It is called on the model that has only the earlier steps' bits.
    fn class(&self, target: Self::Target, d: u32) -> Option<u32>;
}

/// Four bits from `low` up.
fn nibble(word: u32, low: u32) -> u32 {
    word >> low & 0xf
}

pub(crate) fn samples_of<M: Model>(samples: M::Samples) -> Vec<usize> {
    M::steps(samples).into_iter().flat_map(|step| step.samples).collect()
}

/// `known`, with the bits of `guess` scattered into the positions that `masks` selects.
fn with_guess(mut known: [u32; 2], masks: [u32; 2], mut guess: usize) -> [u32; 2] {
    for (word, mask) in known.iter_mut().zip(masks) {
        let mut left = mask;
        while left != 0 {
            *word |= (guess as u32 & 1) << left.trailing_zeros();
            (guess, left) = (guess >> 1, left & (left - 1));
        }
    }
    known
}

/// The correlation of each guess of a step's bits, which are zero in `known`.
fn correlations_of<M: Model>(
    traces: &Traces,
    column: usize,
    known: [u32; 2],
    &Step { target, masks, ref samples }: &Step<M::Target>,
) -> Vec<f64> {
    let a = CONSTANTS[column];
    let earlier = M::new(a, known);
    let classes = Classes::new(traces, column, samples, |d| earlier.class(target, d));
    let correlation = |guess| {
        let model = M::new(a, with_guess(known, masks, guess));
        classes.correlation(|d| model.toggles(target, d))
    };
    (0..1 << (masks[0].count_ones() + masks[1].count_ones())).map(correlation).collect()
}

pub(crate) fn recover<M: Model>(
    traces: &Traces,
    samples: M::Samples,
    pieces: &mut Vec<Piece>,
) -> [Secret; COLUMNS] {
    std::array::from_fn(|column| {
        let a = CONSTANTS[column];
        let offset = M::offset(a);
        let mut known = [0; 2];
        for step in M::steps(samples) {
            let correlations = correlations_of::<M>(traces, column, known, &step);
            let (guesses, masks) = (0..correlations.len(), step.masks);
            let best = guesses.max_by(|&a, &b| correlations[a].total_cmp(&correlations[b]));
            known = with_guess(known, masks, best.unwrap_or(0));
            pieces.push(Piece { column, offset, masks, correlations });
        }
        Secret { b: known[0].wrapping_sub(offset), c: known[1] }
    })
}
