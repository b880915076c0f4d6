//! The gates that every cell is lowered to.

use crate::Lanes;

/// One bit of a circuit: a constant, an input, a flip-flop or a gate's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Wire(pub u32);

impl Wire {
    pub const LOW: Self = Self(0);
    pub const HIGH: Self = Self(1);

    pub fn constant(level: bool) -> Self {
        Self(level.into())
    }

    pub fn is_constant(self) -> bool {
        self <= Self::HIGH
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GateKind {
    Buffer,
    Not,
    And,
    Or,
    Xor,
    /// A full adder's sum.
    Xor3,
    /// A full adder's carry.
    Majority,
    /// The second input if the third is high, else the first.
    Mux,
}

impl GateKind {
    /// The one definition of what each gate computes. Inputs that a gate lacks are ignored.
    #[inline(always)]
    pub fn apply<L: Lanes>(self, a: L, b: L, c: L) -> L {
        match self {
            Self::Buffer => a,
            Self::Not => !a,
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
            Self::Xor3 => a ^ b ^ c,
            Self::Majority => (a & b) | (c & (a | b)),
            Self::Mux => (a & !c) | (b & c),
        }
    }
}
