//! One value inside the block function, without the cost of tracing them all.

use crate::block::quarter_round_words;
use crate::{CipherError, QUARTER_ROUND, State, Working};

/// One operation of the rounds. Each number counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    round: u8,
    lane: usize,
    operation: usize,
}

impl Place {
    pub fn new(round: u8, lane: usize, operation: usize) -> Result<Self, CipherError> {
        if round < 20 && lane < 4 && operation < QUARTER_ROUND.len() {
            return Ok(Self { round, lane, operation });
        }
        Err(CipherError::NoSuchOperation)
    }

    /// Runs the block function as far as this operation.
    pub fn working(self, initial: &State) -> Working {
        let mut state = *initial;
        for round in 0..self.round {
            for lane in 0..4 {
                let places = quarter_round_words(round, lane);
                let words = run(places.map(|place| state[place]), QUARTER_ROUND.len());
                for (place, word) in places.into_iter().zip(words) {
                    state[place] = word;
                }
            }
        }
        let words = quarter_round_words(self.round, self.lane).map(|place| state[place]);
        QUARTER_ROUND[self.operation].work(run(words, self.operation))
    }
}

fn run(words: [u32; 4], operations: usize) -> [u32; 4] {
    QUARTER_ROUND[..operations].iter().fold(words, |words, operation| operation.apply(words))
}
