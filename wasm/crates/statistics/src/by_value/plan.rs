//! Which values the traces are grouped by, and how each follows from a trace's inputs.

use crate::LeakageError;
use chacha_cipher::{Place, initial_state};
use serde::Deserialize;

/// The key, the counter or the nonce. A counter has its lowest byte first.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CipherOperand {
    /// Its first byte in each trace's inputs.
    At(usize),
    /// The same in every trace.
    Fixed(Vec<u8>),
}

/// The word that one operation of ChaCha writes, lowest byte first. Its numbers count from 1.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Intermediate {
    pub round: u8,
    pub quarter: usize,
    pub step: usize,
    /// Takes the bits in which it differs from the word that it overwrites.
    pub distance: bool,
    pub key: CipherOperand,
    pub counter: CipherOperand,
    pub nonce: CipherOperand,
}

/// How some bytes put a trace in a group. The last three give a t-test, of group 1 against group 0.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Grouping {
    /// Of one byte.
    Value,
    /// The Hamming weight.
    Weight,
    /// From the lowest bit of the first byte.
    Bit {
        bit: usize,
    },
    Equals {
        value: Vec<u8>,
    },
    /// More than half the bits are set. Traces with exactly half are in neither group.
    HighWeight,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Variable {
    /// Fits in a sentence, such as “byte 3 of the inputs”.
    pub name: String,
    /// Its bytes, of the intermediate value if there is one, and otherwise of the inputs.
    pub start: usize,
    pub end: usize,
    pub grouping: Grouping,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ValuePlan {
    /// The bytes of each trace's inputs.
    pub input_width: usize,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub intermediate: Option<Intermediate>,
    pub variables: Vec<Variable>,
}

impl CipherOperand {
    fn fits(&self, length: usize, width: usize) -> bool {
        match self {
            Self::At(start) => length <= width && *start <= width - length,
            Self::Fixed(bytes) => bytes.len() == length,
        }
    }

    fn of<'a, const LENGTH: usize>(&'a self, inputs: &'a [u8]) -> &'a [u8; LENGTH] {
        let bytes = match self {
            Self::At(start) => &inputs[*start..],
            Self::Fixed(bytes) => bytes,
        };
        bytes.first_chunk().expect("the plan was checked")
    }
}

impl Intermediate {
    fn place(&self) -> Option<Place> {
        let (quarter, step) = (self.quarter.checked_sub(1)?, self.step.checked_sub(1)?);
        Place::new(self.round.checked_sub(1)?, quarter, step).ok()
    }

    pub(super) fn of(&self, inputs: &[u8]) -> [u8; 4] {
        let counter = u32::from_le_bytes(*self.counter.of(inputs));
        let state = initial_state(self.key.of(inputs), counter, self.nonce.of(inputs));
        let working = self.place().expect("the plan was checked").working(&state);
        (if self.distance { working.changed } else { working.result }).to_le_bytes()
    }
}

impl Variable {
    fn bits(&self) -> usize {
        8 * (self.end - self.start)
    }

    pub(super) fn is_t_test(&self) -> bool {
        !matches!(self.grouping, Grouping::Value | Grouping::Weight)
    }

    pub(super) fn group_count(&self) -> usize {
        match self.grouping {
            Grouping::Value => 256,
            Grouping::Weight => self.bits() + 1,
            Grouping::Bit { .. } | Grouping::Equals { .. } => 2,
            Grouping::HighWeight => 3,
        }
    }

    /// A t-test compares only its first two groups.
    pub(super) fn compared(&self) -> usize {
        if self.is_t_test() { 2 } else { self.group_count() }
    }

    pub(super) fn group_of(&self, subject: &[u8]) -> u8 {
        let bytes = &subject[self.start..self.end];
        let weight = || bytes.iter().map(|byte| byte.count_ones() as usize).sum::<usize>();
        match &self.grouping {
            Grouping::Value => bytes[0],
            Grouping::Weight => weight() as u8,
            Grouping::Bit { bit } => bytes[bit / 8] >> (bit % 8) & 1,
            Grouping::Equals { value } => u8::from(bytes == value),
            Grouping::HighWeight if 2 * weight() == self.bits() => 2,
            Grouping::HighWeight => u8::from(2 * weight() > self.bits()),
        }
    }

    fn fits(&self, width: usize) -> bool {
        self.start < self.end
            && self.end <= width
            && match &self.grouping {
                Grouping::Value => self.bits() == 8,
                Grouping::Weight => self.bits() < 256,
                Grouping::Bit { bit } => *bit < self.bits(),
                Grouping::Equals { value } => 8 * value.len() == self.bits(),
                Grouping::HighWeight => true,
            }
    }
}

impl ValuePlan {
    pub(super) fn check(&self) -> Result<(), LeakageError> {
        let width = self.input_width;
        let fits = |each: &Intermediate| {
            each.place().is_some()
                && each.key.fits(32, width)
                && each.counter.fits(4, width)
                && each.nonce.fits(12, width)
        };
        if width == 0 || self.variables.is_empty() || !self.intermediate.as_ref().is_none_or(fits) {
            return Err(LeakageError::Variable("The value".into()));
        }
        let subject = if self.intermediate.is_some() { 4 } else { width };
        match self.variables.iter().find(|variable| !variable.fits(subject)) {
            Some(variable) => Err(LeakageError::Variable(format!("“{}”", variable.name))),
            None => Ok(()),
        }
    }
}
