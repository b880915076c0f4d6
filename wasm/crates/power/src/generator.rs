//! Each trace's class and inputs.

use crate::layout::Layout;
use crate::random::{Purpose, Stream};
use crate::{Campaign, RecordingError, Request};
use chacha_simulation::{Action, SimError};
use std::ops::Range;

pub(crate) const KEY: Range<usize> = 0..8;
const COUNTER: usize = 8;
pub(crate) const NONCE: Range<usize> = 9..12;
const PLAINTEXT: Range<usize> = 12..28;
pub(crate) const MASK_SEED: Range<usize> = 28..30;

/// One trace's inputs. For a block: key, counter and nonce, as in words 4 to 15 of the state; the
/// plaintext; and the masks' seed. An authenticated cipher takes a test vector instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inputs(pub Vec<u32>);

impl Inputs {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        Self(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
    }

    pub(crate) fn bytes(&self, words: Range<usize>) -> Vec<u8> {
        self.0[words].iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.bytes(0..self.0.len())
    }
}

fn drawn_for_block(campaign: Campaign) -> Result<Inputs, RecordingError> {
    let fields: &[Range<usize>] = match campaign {
        Campaign::Counter => &[COUNTER..COUNTER + 1, PLAINTEXT],
        Campaign::Key => &[KEY],
        Campaign::Control => &[],
        Campaign::Attack => &[COUNTER..COUNTER + 1, NONCE],
        _ => return Err(RecordingError::Campaign),
    };
    let mut words = vec![0; MASK_SEED.end];
    fields.iter().chain([&MASK_SEED]).for_each(|field| words[field.clone()].fill(u32::MAX));
    Ok(Inputs(words))
}

pub(crate) struct InputGenerator {
    campaign: Campaign,
    /// None for one block.
    vector: Option<Layout>,
    pub fixed: Inputs,
    /// The bits that the random class draws.
    drawn: Inputs,
    classes: Stream,
    inputs: Stream,
}

impl InputGenerator {
    pub fn new(request: &Request) -> Result<Self, RecordingError> {
        let (found, expected) = (request.fixed.len(), 4 * PLAINTEXT.end);
        if found != expected {
            return Err(SimError::Length { field: "fixed input", found, expected }.into());
        }
        let mut block = Inputs::from_bytes(&request.fixed);
        block.0.resize(MASK_SEED.end, 0);
        let (fixed, drawn, vector) = match &request.vector {
            Some(vector) => {
                let layout = Layout::new(vector)?;
                (layout.fixed(&block, vector), layout.drawn(request.campaign)?, Some(layout))
            }
            None => (block, drawn_for_block(request.campaign)?, None),
        };
        Ok(Self {
            campaign: request.campaign,
            vector,
            fixed,
            drawn,
            classes: Purpose::Classes.stream(request.seed),
            inputs: Purpose::Inputs.stream(request.seed),
        })
    }

    pub fn word_count(&self) -> usize {
        self.fixed.0.len()
    }

    /// What the host does for one trace, from power-up.
    pub fn actions(&self, inputs: &Inputs, randomness: bool) -> Vec<Action> {
        if let Some(layout) = &self.vector {
            return layout.actions(inputs);
        }
        let [key, nonce, plaintext] = [KEY, NONCE, PLAINTEXT].map(|words| inputs.bytes(words));
        let seed =
            inputs.0[MASK_SEED].iter().rev().fold(0, |seed, &word| seed << 32 | u64::from(word));
        let masks = Action::Masks { seed, enabled: randomness };
        [vec![masks], Action::encryption(&key, &nonce, inputs.0[COUNTER], &plaintext)].concat()
    }

    /// A fair coin for each trace interleaves the classes.
    pub fn is_random(&self, trace: u64) -> bool {
        self.campaign == Campaign::Attack || self.classes.at(trace) >> 63 == 1
    }

    /// Whether a word follows from the others, so that only [`Self::inputs`] gives it.
    pub fn is_derived(&self, word: usize) -> bool {
        self.campaign != Campaign::Control
            && self.vector.as_ref().is_some_and(|layout| layout.is_derived(word))
    }

    /// A word's value, if it is the same in every trace.
    pub fn constant(&self, word: usize) -> Option<u32> {
        (self.drawn.0[word] == 0 && !self.is_derived(word)).then_some(self.fixed.0[word])
    }

    /// Both classes draw the masks' seed.
    pub fn word(&self, trace: u64, word: usize) -> u32 {
        let is_seed = self.vector.is_none() && MASK_SEED.contains(&word);
        match self.drawn.0[word] {
            bits @ 1.. if is_seed || self.is_random(trace) => {
                bits & self.inputs.branch(trace).at(word as u64) as u32
            }
            _ => self.fixed.0[word],
        }
    }

    pub fn inputs(&self, trace: u64) -> Inputs {
        let inputs = Inputs((0..self.word_count()).map(|word| self.word(trace, word)).collect());
        match &self.vector {
            Some(layout) if self.is_random(trace) => layout.with_valid_tags(&inputs),
            _ => inputs,
        }
    }
}
