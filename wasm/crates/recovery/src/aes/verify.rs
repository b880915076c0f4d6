//! Checks keys by encrypting, from the likeliest on.

use super::cipher::Bytes;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub const MOST_KEYS: usize = 1 << 16;

/// Each byte's guesses from best to worst, each with how far its log-likelihood is below the best.
pub type Choices = Vec<Vec<(u8, f32)>>;

/// The first of the `MOST_KEYS` likeliest keys that `fits`.
pub fn enumerate(choices: &Choices, fits: impl Fn(Bytes) -> bool) -> Option<Bytes> {
    // A key's successors raise one place, at or after the last that was raised, so each comes once.
    let mut queue = BinaryHeap::from([Reverse((0_u64, [0_u8; 16], 0))]);
    for _ in 0..MOST_KEYS {
        let Reverse((cost, places, last)) = queue.pop()?;
        let key = std::array::from_fn(|byte| choices[byte][usize::from(places[byte])].0);
        if fits(key) {
            return Some(key);
        }
        for byte in (last..16).filter(|&byte| places[byte] < 255) {
            let (mut next, place) = (places, usize::from(places[byte]));
            next[byte] += 1;
            let step = choices[byte][place + 1].1 - choices[byte][place].1;
            queue.push(Reverse((cost + (1000.0 * step) as u64, next, byte)));
        }
    }
    None
}
