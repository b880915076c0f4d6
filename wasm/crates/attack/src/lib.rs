//! Correlation power analysis (Brier, Clavier and Olivier) of ChaCha's first round.
//!
//! That round works on four separate columns. Each has a constant `a`, two key words `b` and `c`,
//! and a public word `d`: the counter in column 0, and the nonce in the others. An [`Attack`] is
//! given samples and public words. It has no way to be given a key, so it cannot tell how well it
//! is doing; that is for its caller to judge.
//!
//! An [`Attack`] is told the design and its samples. A [`Search`] is told neither.
//! A [`DigitAttack`] is the example for teaching, and is told one word of the key.

mod annealing;
mod column;
mod correlation;
mod digit;
mod leaks;
mod pieces;
mod search;
mod traces;

use annealing::Annealer;
use column::{COLUMNS, Secret};
use serde::{Deserialize, Serialize};
use traces::Traces;

pub use digit::{DigitAttack, DigitGuess, DigitTest, Group, Prediction};
pub use pieces::{Piece, PrefixSamples, SequentialSamples, ThresholdSamples};
pub use search::{Candidates, FoundLeak, Search, WORD_GUESSES, WordGuess};
pub use traces::PUBLIC_BYTES;

/// How to guess, and at which samples of a trace to look.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Method {
    /// A byte at a time, for a circuit that registers each operation.
    Sequential(SequentialSamples),
    /// Four bits at a time, for a threshold implementation, as if its masks were zero.
    Threshold(ThresholdSamples),
    /// The same, for one on a parallel-prefix adder.
    Prefix(PrefixSamples),
    /// 64 bits at a time, at the sample in which the state takes the result of round one.
    Annealing { sample: usize },
}

impl Method {
    fn samples(self) -> Vec<usize> {
        match self {
            Self::Sequential(samples) => pieces::samples_of::<pieces::Sequential>(samples),
            Self::Threshold(samples) => pieces::samples_of::<pieces::Threshold>(samples),
            Self::Prefix(samples) => pieces::samples_of::<pieces::Prefix>(samples),
            Self::Annealing { sample } => vec![sample],
        }
    }
}

/// The attack's best guess from the traces so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Guess {
    /// Eight words. Column n has words n and n + 4.
    pub key: Vec<u32>,
    /// Every piece, in the order of guessing. Annealing has none.
    pub pieces: Vec<Piece>,
    /// From annealing alone: for each column, the correlation of its guess with the sample.
    pub correlations: Vec<f64>,
    /// How many guesses have been scored since the attack began.
    pub tried: f64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AttackError {
    #[error("the attack needs sample {sample}, but a trace has only {sample_count}")]
    NoSuchSample { sample: usize, sample_count: usize },
    #[error(
        "{samples} samples and {bytes} public bytes are not the same number of whole traces; each \
         has {sample_count} samples and {PUBLIC_BYTES} bytes"
    )]
    Unmatched { samples: usize, bytes: usize, sample_count: usize },
}

pub struct Attack {
    method: Method,
    traces: Traces,
    /// Annealing keeps its best guesses as traces are added. The other methods start afresh.
    annealer: Annealer,
    tried: u64,
}

impl Attack {
    pub fn new(method: Method, sample_count: usize) -> Result<Self, AttackError> {
        let traces = Traces::new(&method.samples(), sample_count)?;
        Ok(Self { method, traces, annealer: Annealer::new(), tried: 0 })
    }

    /// Whole traces one after another, and for each its counter and nonce, as the state has them.
    pub fn add(&mut self, samples: &[i16], public: &[u8]) -> Result<(), AttackError> {
        self.traces.add(samples, public)
    }

    pub fn guess(&mut self) -> Guess {
        let traces = &self.traces;
        let mut guess = Guess::default();
        let secrets = match self.method {
            Method::Sequential(samples) => {
                pieces::recover::<pieces::Sequential>(traces, samples, &mut guess.pieces)
            }
            Method::Threshold(samples) => {
                pieces::recover::<pieces::Threshold>(traces, samples, &mut guess.pieces)
            }
            Method::Prefix(samples) => {
                pieces::recover::<pieces::Prefix>(traces, samples, &mut guess.pieces)
            }
            Method::Annealing { sample } => {
                let annealer = &mut self.annealer;
                self.tried += annealer.improve(traces, sample);
                guess.correlations = annealer.correlations(traces, sample);
                annealer.secrets()
            }
        };
        self.tried += guess.pieces.iter().map(|piece| piece.correlations.len() as u64).sum::<u64>();
        Guess { key: key_of(secrets), tried: self.tried as f64, ..guess }
    }
}

fn key_of(secrets: [Secret; COLUMNS]) -> Vec<u32> {
    [secrets.map(|secret| secret.b), secrets.map(|secret| secret.c)].concat()
}
