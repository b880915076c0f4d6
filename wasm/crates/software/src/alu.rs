//! Arithmetic on words that counts each operation as it is done.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Counts {
    pub multiplications: u32,
    /// Includes subtractions.
    pub additions: u32,
    /// Shifts, ANDs, ORs and XORs.
    pub logic: u32,
}

impl Counts {
    pub fn total(self) -> u32 {
        self.multiplications + self.additions + self.logic
    }
}

#[derive(Default)]
pub(crate) struct Alu {
    pub counts: Counts,
}

macro_rules! operations {
    ($($name:ident: $kind:ident, $compute:expr;)*) => {$(
        #[inline(always)]
        pub fn $name(&mut self, left: u64, right: u64) -> u64 {
            self.counts.$kind += 1;
            $compute(left, right)
        }
    )*};
}

impl Alu {
    operations! {
        mul: multiplications, std::ops::Mul::mul;
        add: additions, std::ops::Add::add;
        sub: additions, u64::wrapping_sub;
        and: logic, std::ops::BitAnd::bitand;
        or: logic, std::ops::BitOr::bitor;
        xor: logic, std::ops::BitXor::bitxor;
        shl: logic, std::ops::Shl::shl;
        shr: logic, std::ops::Shr::shr;
    }

    /// All ones if two small numbers are equal, and otherwise zero, with no branch.
    pub fn equal_mask(&mut self, left: u64, right: u64) -> u64 {
        let difference = self.xor(left, right);
        let borrowed = self.sub(difference, 1);
        let equal = self.shr(borrowed, 63);
        self.sub(0, equal)
    }
}
