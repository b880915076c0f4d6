//! The smallest attack: 16 guesses at the lowest hex digit of a column's `c`, from the one sample in
//! which `c += d` is registered. It is told the column's other key word, and so knows what is added.
//!
//! Bit n toggles if the addend's bit n differs from the carry into it, so the digit decides the
//! toggles of five bits. A wrong guess gets the carry out of its lowest wrong bit wrong in half of
//! the traces. Its expected correlation is therefore at most 4/5 of the true one's, for any key.

use crate::AttackError;
use crate::column::{COLUMNS, CONSTANTS};
use crate::correlation::{Scatter, as_floats, mean};
use crate::traces::Traces;
use serde::Serialize;

const GUESSES: u32 = 16;
const PREDICTED_BITS: u32 = 5;
const MASK: u32 = (1 << PREDICTED_BITS) - 1;

/// What each guess says of the lowest five bits in one trace.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Prediction {
    pub addend: u32,
    /// Indexed by guess: the bits that toggle.
    pub toggles: Vec<u32>,
    pub measured: i16,
}

/// The traces for which a guess predicts the same number of toggles.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Group {
    pub toggles: u32,
    pub traces: usize,
    pub mean: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DigitGuess {
    pub correlation: f64,
    /// Empty groups are left out.
    pub groups: Vec<Group>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DigitTest {
    /// Indexed by guess.
    pub guesses: Vec<DigitGuess>,
}

pub struct DigitAttack {
    column: usize,
    /// `a` after `a += b`.
    sum: u32,
    sample: usize,
    traces: Traces,
}

fn toggles(guess: u32, addend: u32) -> u32 {
    (guess ^ (guess + addend)) & MASK
}

impl DigitAttack {
    pub fn new(
        column: usize,
        b: u32,
        sample: usize,
        sample_count: usize,
    ) -> Result<Self, AttackError> {
        let column = column % COLUMNS;
        let traces = Traces::new(&[sample], sample_count)?;
        Ok(Self { column, sum: CONSTANTS[column].wrapping_add(b), sample, traces })
    }

    /// As for [`crate::Attack::add`].
    pub fn add(&mut self, samples: &[i16], public: &[u8]) -> Result<(), AttackError> {
        self.traces.add(samples, public)
    }

    fn addends(&self) -> impl Iterator<Item = u32> {
        self.traces.public(self.column).iter().map(|d| (d ^ self.sum).rotate_left(16) & MASK)
    }

    pub fn prediction(&self, trace: usize) -> Option<Prediction> {
        let addend = self.addends().nth(trace)?;
        Some(Prediction {
            addend,
            toggles: (0..GUESSES).map(|guess| toggles(guess, addend)).collect(),
            measured: self.traces.sample(self.sample)[trace],
        })
    }

    /// Every guess against all the traces so far.
    pub fn test(&self) -> DigitTest {
        let measured = as_floats(self.traces.sample(self.sample));
        let test = |guess| {
            let predicted: Vec<f64> =
                self.addends().map(|addend| toggles(guess, addend).count_ones().into()).collect();
            let group = |toggles: u32| {
                let pairs = predicted.iter().zip(&measured);
                let members: Vec<_> = pairs
                    .filter(|pair| *pair.0 == f64::from(toggles))
                    .map(|pair| *pair.1)
                    .collect();
                Group { toggles, traces: members.len(), mean: mean(&members) }
            };
            DigitGuess {
                correlation: Scatter::of(&predicted, &measured).correlation(),
                groups: (0..=PREDICTED_BITS).map(group).filter(|group| group.traces > 0).collect(),
            }
        };
        DigitTest { guesses: (0..GUESSES).map(test).collect() }
    }
}
