//! How one flipped input bit spreads through the state, round by round.

use crate::block::{difference, mix, quarter_round_words};
use crate::{CipherError, Rounds, State};
use serde::Serialize;

/// The difference between the two states after some number of rounds.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Spread {
    /// The differing bits of each word.
    pub masks: [u32; 16],
    pub bits_by_word: [u32; 16],
    pub bits: u32,
    pub words: usize,
    /// The least and the most that `bits` is, over all 512 input bits that could be flipped.
    pub fewest_bits: u32,
    pub most_bits: u32,
    /// The words of each quarter round of the round just done; empty before the first.
    pub lanes: Vec<[usize; 4]>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Diffusion {
    /// Before the first round, then after each. The final addition is left out.
    pub spreads: Vec<Spread>,
}

fn states_by_round(initial: &State, rounds: Rounds) -> Vec<State> {
    let mut states = vec![*initial; usize::from(rounds.0) + 1];
    mix(initial, rounds, |step| states[usize::from(step.round) + 1] = step.state);
    states
}

fn bit_count(masks: &State) -> u32 {
    masks.iter().map(|mask| mask.count_ones()).sum()
}

/// Flips `bit` of `word`, bit 0 being the least significant.
pub fn diffuse(
    initial: &State,
    rounds: Rounds,
    word: usize,
    bit: u32,
) -> Result<Diffusion, CipherError> {
    if word >= 16 || bit >= 32 {
        return Err(CipherError::NoSuchBit { word, bit });
    }
    let original = states_by_round(initial, rounds);
    let differences = |word: usize, bit: u32| -> Vec<State> {
        let mut flipped = *initial;
        flipped[word] ^= 1 << bit;
        let states = states_by_round(&flipped, rounds);
        original.iter().zip(&states).map(|(one, other)| difference(one, other)).collect()
    };

    let mut spreads: Vec<Spread> = (0u8..)
        .zip(differences(word, bit))
        .map(|(done, masks)| Spread {
            masks,
            bits_by_word: masks.map(u32::count_ones),
            bits: bit_count(&masks),
            words: masks.iter().filter(|&&mask| mask != 0).count(),
            fewest_bits: u32::MAX,
            most_bits: 0,
            lanes: done.checked_sub(1).map_or_else(Vec::new, |round| {
                (0..4).map(|lane| quarter_round_words(round, lane)).collect()
            }),
        })
        .collect();
    for (word, bit) in (0..16).flat_map(|word| (0..32).map(move |bit| (word, bit))) {
        for (spread, masks) in spreads.iter_mut().zip(differences(word, bit)) {
            spread.fewest_bits = spread.fewest_bits.min(bit_count(&masks));
            spread.most_bits = spread.most_bits.max(bit_count(&masks));
        }
    }
    Ok(Diffusion { spreads })
}
