//! The block function and the stream cipher (RFC 8439, sections 2.3 and 2.4).

use crate::{CipherError, Operation, QUARTER_ROUND};
use serde::Serialize;

/// Sixteen words, row by row.
pub type State = [u32; 16];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounds(u8);

impl TryFrom<u8> for Rounds {
    type Error = CipherError;

    fn try_from(count: u8) -> Result<Self, CipherError> {
        match count {
            8 | 12 | 20 => Ok(Self(count)),
            _ => Err(CipherError::Rounds(count)),
        }
    }
}

/// One operation of the rounds, and the state that it leaves.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Step {
    /// From 0. Even rounds work on columns, odd rounds on diagonals.
    pub round: u8,
    /// Which of the round's four quarter rounds.
    pub lane: usize,
    /// Where a, b, c and d are in the state.
    pub words: [usize; 4],
    pub operation: Operation,
    pub state: [u32; 16],
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BlockTrace {
    pub initial: [u32; 16],
    pub steps: Vec<Step>,
    /// The last step's state plus the initial one.
    pub output: [u32; 16],
    pub keystream: Vec<u8>,
}

pub fn initial_state(key: &[u8; 32], counter: u32, nonce: &[u8; 12]) -> State {
    let bytes = [b"expand 32-byte k".as_slice(), key, &counter.to_le_bytes(), nonce].concat();
    let (words, _) = bytes.as_chunks();
    std::array::from_fn(|index| u32::from_le_bytes(words[index]))
}

fn quarter_round_words(round: u8, lane: usize) -> [usize; 4] {
    let slant = usize::from(round % 2);
    std::array::from_fn(|row| 4 * row + (lane + slant * row) % 4)
}

fn compute(initial: &State, rounds: Rounds, mut report: impl FnMut(Step)) -> State {
    let mut state = *initial;
    for round in 0..rounds.0 {
        for lane in 0..4 {
            let words = quarter_round_words(round, lane);
            for operation in QUARTER_ROUND {
                let results = operation.apply(words.map(|word| state[word]));
                for (word, result) in words.into_iter().zip(results) {
                    state[word] = result;
                }
                report(Step { round, lane, words, operation, state });
            }
        }
    }
    std::array::from_fn(|word| state[word].wrapping_add(initial[word]))
}

fn serialise(state: &State) -> Vec<u8> {
    state.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn block(initial: &State, rounds: Rounds) -> State {
    compute(initial, rounds, |_| {})
}

pub fn trace_block(initial: &State, rounds: Rounds) -> BlockTrace {
    let mut steps = Vec::new();
    let output = compute(initial, rounds, |step| steps.push(step));
    BlockTrace { initial: *initial, steps, output, keystream: serialise(&output) }
}

pub fn encrypt(
    key: &[u8; 32],
    counter: u32,
    nonce: &[u8; 12],
    rounds: Rounds,
    message: &[u8],
) -> Result<Vec<u8>, CipherError> {
    let blocks = message.len().div_ceil(64);
    if u64::from(counter) + blocks as u64 > 1 << 32 {
        return Err(CipherError::CounterWrap { counter, blocks });
    }
    let keystream = (counter..=u32::MAX)
        .flat_map(|counter| serialise(&block(&initial_state(key, counter, nonce), rounds)));
    Ok(message.iter().zip(keystream).map(|(byte, mask)| byte ^ mask).collect())
}
