//! Words in three shares, as a masked design holds them when every mask is zero.

pub(super) type Shares = [u32; 3];

pub(super) fn unmasked(word: u32) -> Shares {
    [word, 0, 0]
}

/// The set bits under `mask`, in all shares.
pub(super) fn weight(shares: Shares, mask: u32) -> u32 {
    shares.iter().map(|share| (share & mask).count_ones()).sum()
}
