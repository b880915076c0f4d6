//! Ascon's permutation, on five words of 64 bits with their highest bytes first.

const ROTATIONS: [(u32, u32); 5] = [(19, 28), (61, 39), (1, 6), (10, 17), (7, 41)];

/// The last `rounds` of the twelve rounds.
pub fn ascon_permutation(state: &mut [u8; 40], rounds: u64) {
    let (words, _) = state.as_chunks_mut();
    let mut x: [u64; 5] = std::array::from_fn(|index| u64::from_be_bytes(words[index]));
    for round in 12 - rounds..12 {
        x[2] ^= (15 - round) << 4 | round;

        // The S-box, on all 64 columns at once.
        x[0] ^= x[4];
        x[4] ^= x[3];
        x[2] ^= x[1];
        x = std::array::from_fn(|index| x[index] ^ (!x[(index + 1) % 5] & x[(index + 2) % 5]));
        x[1] ^= x[0];
        x[0] ^= x[4];
        x[3] ^= x[2];
        x[2] = !x[2];

        for (word, (first, second)) in x.iter_mut().zip(ROTATIONS) {
            *word ^= word.rotate_right(first) ^ word.rotate_right(second);
        }
    }
    words.copy_from_slice(&x.map(u64::to_be_bytes));
}
