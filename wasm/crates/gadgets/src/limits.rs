//! What a gadget may hold, so that every verdict comes within seconds.

/// Input shares and random bits that vary. Each one doubles the cases.
pub const ENUMERATED_BITS: usize = 20;
pub const CHARACTERS: usize = 8000;
pub const SHARES: std::ops::RangeInclusive<usize> = 2..=4;
pub const INPUTS: usize = 8;
pub const OUTPUTS: usize = 8;
pub const WIRES: usize = 1000;
/// Brackets, inversions and gates inside one another.
pub const NESTING: usize = 64;
