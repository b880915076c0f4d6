//! Keccak-p[200] of FIPS 202. Its lanes are bytes, and lane (x, y) is byte x + 5y.

/// Those of the last twelve of the eighteen rounds.
const ROUND_CONSTANTS: [u8; 12] =
    [0x81, 0x09, 0x8a, 0x88, 0x09, 0x0a, 0x8b, 0x8b, 0x89, 0x03, 0x02, 0x80];
const ROTATIONS: [u8; 25] =
    [0, 1, 6, 4, 3, 4, 4, 6, 7, 4, 3, 2, 3, 1, 7, 1, 5, 7, 5, 0, 2, 2, 5, 0, 6];
/// The step π moves lane (x + 3y, x) to (x, y).
const PI_SOURCES: [u8; 25] =
    [0, 6, 12, 18, 24, 3, 9, 10, 16, 22, 1, 7, 13, 19, 20, 4, 5, 11, 17, 23, 2, 8, 14, 15, 21];

/// Ketje v2's permutation: the inverse of π, the last `rounds` rounds, and π.
pub fn twisted_keccak_p(state: &mut [u8; 25], rounds: usize) {
    let mut lanes = [0; 25];
    for (&byte, &source) in state.iter().zip(&PI_SOURCES) {
        lanes[usize::from(source)] = byte;
    }
    for &constant in &ROUND_CONSTANTS[12 - rounds..] {
        round(&mut lanes, constant);
    }
    for (byte, &source) in state.iter_mut().zip(&PI_SOURCES) {
        *byte = lanes[usize::from(source)];
    }
}

fn round(lanes: &mut [u8; 25], constant: u8) {
    let mut parities = [0u8; 5];
    for (index, lane) in lanes.iter().enumerate() {
        parities[index % 5] ^= lane;
    }
    // θ, ρ and π.
    let mut moved = [0; 25];
    for (lane, &source) in moved.iter_mut().zip(&PI_SOURCES) {
        let source = usize::from(source);
        let columns = parities[(source + 4) % 5] ^ parities[(source + 1) % 5].rotate_left(1);
        *lane = (lanes[source] ^ columns).rotate_left(ROTATIONS[source].into());
    }
    // χ and ι.
    for (index, lane) in lanes.iter_mut().enumerate() {
        let along_row = |distance| moved[index / 5 * 5 + (index + distance) % 5];
        *lane = along_row(0) ^ (!along_row(1) & along_row(2));
    }
    lanes[0] ^= constant;
}
