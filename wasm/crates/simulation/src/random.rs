const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// One output of a SplitMix64 generator (Steele, Lea and Flood), which can be read in any order.
#[inline(always)]
pub fn split_mix(seed: u64, position: u64) -> u64 {
    let word = seed.wrapping_add(position.wrapping_add(1).wrapping_mul(GOLDEN_GAMMA));
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}
