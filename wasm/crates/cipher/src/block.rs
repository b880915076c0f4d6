//! The block function and the stream cipher (RFC 8439, sections 2.3 and 2.4).

use crate::quarter::addition;
use crate::{CipherError, QUARTER_ROUND, Working};
use serde::Serialize;

/// Sixteen words, row by row.
pub type State = [u32; 16];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounds(pub(crate) u8);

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
    pub working: Working,
    pub state: [u32; 16],
    /// The bits of each word that differ from the start of the round.
    pub changed: [u32; 16],
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BlockTrace {
    pub initial: [u32; 16],
    pub steps: Vec<Step>,
    /// The final addition of each word.
    pub additions: Vec<Working>,
    /// The last step's state plus the initial one.
    pub output: [u32; 16],
    pub keystream: Vec<u8>,
}

pub fn initial_state(key: &[u8; 32], counter: u32, nonce: &[u8; 12]) -> State {
    let mut bytes = [0; 64];
    bytes[..16].copy_from_slice(b"expand 32-byte k");
    bytes[16..48].copy_from_slice(key);
    bytes[48..52].copy_from_slice(&counter.to_le_bytes());
    bytes[52..].copy_from_slice(nonce);
    let (words, _) = bytes.as_chunks();
    std::array::from_fn(|index| u32::from_le_bytes(words[index]))
}

pub(crate) fn difference(one: &State, other: &State) -> State {
    std::array::from_fn(|word| one[word] ^ other[word])
}

pub(crate) fn quarter_round_words(round: u8, lane: usize) -> [usize; 4] {
    let slant = usize::from(round % 2);
    std::array::from_fn(|row| 4 * row + (lane + slant * row) % 4)
}

/// The rounds, without the final addition.
pub(crate) fn mix(initial: &State, rounds: Rounds, mut report: impl FnMut(Step)) -> State {
    let mut state = *initial;
    for round in 0..rounds.0 {
        let start = state;
        for lane in 0..4 {
            let words = quarter_round_words(round, lane);
            for operation in QUARTER_ROUND {
                let inputs = words.map(|word| state[word]);
                let results = operation.apply(inputs);
                for (word, result) in words.into_iter().zip(results) {
                    state[word] = result;
                }
                let (working, changed) = (operation.work(inputs), difference(&start, &state));
                report(Step { round, lane, words, working, state, changed });
            }
        }
    }
    state
}

fn serialise(state: &State) -> Vec<u8> {
    state.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn block(initial: &State, rounds: Rounds) -> State {
    let mixed = mix(initial, rounds, |_| {});
    std::array::from_fn(|word| mixed[word].wrapping_add(initial[word]))
}

pub fn trace_block(initial: &State, rounds: Rounds) -> BlockTrace {
    let mut steps = Vec::new();
    let mixed = mix(initial, rounds, |step| steps.push(step));
    let additions: [Working; 16] = std::array::from_fn(|word| addition(mixed[word], initial[word]));
    let output = additions.map(|sum| sum.result);
    BlockTrace {
        initial: *initial,
        steps,
        additions: additions.to_vec(),
        output,
        keystream: serialise(&output),
    }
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
