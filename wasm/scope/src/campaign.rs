//! Each trace's class and inputs.

use crate::random::{Purpose, Stream};
use crate::{Campaign, Request, ScopeError};
use chacha_sim::{Action, SimError};
use std::ops::Range;

const KEY: Range<usize> = 0..8;
const COUNTER: usize = 8;
const NONCE: Range<usize> = 9..12;
const PLAINTEXT: Range<usize> = 12..28;
pub(crate) const MASK_SEED: Range<usize> = 28..30;
pub(crate) const INPUT_WORDS: usize = MASK_SEED.end;
pub const INPUT_BYTES: usize = 4 * INPUT_WORDS;

/// Key, counter and nonce, as in words 4 to 15 of the state; a block of plaintext; the masks' seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs(pub [u32; INPUT_WORDS]);

impl Inputs {
    fn bytes(&self, words: Range<usize>) -> Vec<u8> {
        self.0[words].iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.bytes(0..INPUT_WORDS)
    }

    /// What the host does for one trace, from power-up.
    pub fn actions(&self, randomness: bool) -> Vec<Action> {
        let (key, nonce, plaintext) = (self.bytes(KEY), self.bytes(NONCE), self.bytes(PLAINTEXT));
        let seed =
            self.0[MASK_SEED].iter().rev().fold(0, |seed, &word| seed << 32 | u64::from(word));
        let masks = Action::Masks { seed, enabled: randomness };
        [vec![masks], Action::encryption(&key, &nonce, self.0[COUNTER], &plaintext)].concat()
    }
}

pub(crate) struct Dealer {
    campaign: Campaign,
    fixed: Inputs,
    classes: Stream,
    inputs: Stream,
}

impl Dealer {
    pub fn new(request: &Request) -> Result<Self, ScopeError> {
        let (found, expected) = (request.fixed.len(), 4 * PLAINTEXT.end);
        if found != expected {
            return Err(SimError::Length { field: "fixed input", found, expected }.into());
        }
        let words = request.fixed.as_chunks().0;
        let word = |index| words.get(index).copied().map_or(0, u32::from_le_bytes);
        Ok(Self {
            campaign: request.campaign,
            fixed: Inputs(std::array::from_fn(word)),
            classes: Purpose::Classes.stream(request.seed),
            inputs: Purpose::Inputs.stream(request.seed),
        })
    }

    /// A fair coin for each trace interleaves the classes.
    pub fn is_random(&self, trace: u64) -> bool {
        self.campaign == Campaign::Attack || self.classes.at(trace) >> 63 == 1
    }

    /// A word's value, if it is the same in every trace.
    pub fn constant(&self, word: usize) -> Option<u32> {
        let drawn = match self.campaign {
            Campaign::Counter => word == COUNTER || PLAINTEXT.contains(&word),
            Campaign::Key => KEY.contains(&word),
            Campaign::Control => false,
            Campaign::Attack => word == COUNTER || NONCE.contains(&word),
        };
        (!drawn && !MASK_SEED.contains(&word)).then_some(self.fixed.0[word])
    }

    pub fn word(&self, trace: u64, word: usize) -> u32 {
        let drawn =
            MASK_SEED.contains(&word) || (self.constant(word).is_none() && self.is_random(trace));
        if drawn { self.inputs.branch(trace).at(word as u64) as u32 } else { self.fixed.0[word] }
    }

    pub fn inputs(&self, trace: u64) -> Inputs {
        Inputs(std::array::from_fn(|word| self.word(trace, word)))
    }

    /// For each class, the first of `count` traces that is past the earlier half of that class.
    pub fn second_halves(&self, count: u64) -> [u64; 2] {
        [false, true].map(|random| {
            let members = || (0..count).filter(move |&trace| self.is_random(trace) == random);
            members().nth(members().count().div_ceil(2)).unwrap_or(count)
        })
    }
}
