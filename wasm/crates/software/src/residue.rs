//! Numbers modulo 2^POWER − OFFSET, in limbs. Poly1305's two radices and the curve's field are all
//! this one code, so their counts differ only by their limbs.

use crate::alu::Alu;

/// `LIMBS` limbs of `BITS` bits, the lowest first. The top one holds whatever is left over.
#[derive(Clone, Copy)]
pub(crate) struct Residue<const LIMBS: usize, const BITS: u64, const POWER: u64, const OFFSET: u64>(
    pub [u64; LIMBS],
);

/// The columns of a long multiplication: the low `LIMBS` of them, and the high ones.
pub(crate) type Columns<const LIMBS: usize> = [[u64; LIMBS]; 2];

impl<const LIMBS: usize, const BITS: u64, const POWER: u64, const OFFSET: u64>
    Residue<LIMBS, BITS, POWER, OFFSET>
{
    pub const ZERO: Self = Self([0; LIMBS]);
    /// What the first column above the limbs is worth: 2^(LIMBS × BITS), reduced.
    pub const FOLD: u64 = OFFSET << (LIMBS as u64 * BITS - POWER);
    const FOLD_MAY_OVERFLOW: bool = (LIMBS as u64 * Self::FOLD).leading_zeros() < 2 * BITS as u32;
    const MASK: u64 = (1 << BITS) - 1;
    const TOP: usize = LIMBS - 1;
    const TOP_BITS: u64 = POWER - Self::TOP as u64 * BITS;
    const TOP_MASK: u64 = (1 << Self::TOP_BITS) - 1;

    pub const fn small(value: u64) -> Self {
        let mut limbs = [0; LIMBS];
        limbs[0] = value;
        Self(limbs)
    }

    /// The limb in which a byte starts, and how many bits up.
    fn place_of(byte: usize) -> (usize, u64) {
        (8 * byte / BITS as usize, 8 * byte as u64 % BITS)
    }

    /// Little-endian. A byte that is a whole limb costs nothing.
    pub fn from_bytes(alu: &mut Alu, bytes: &[u8]) -> Self {
        let mut limbs = [0; LIMBS];
        for (index, &byte) in bytes.iter().enumerate() {
            let (limb, shift) = Self::place_of(index);
            if shift == 0 {
                limbs[limb] = byte.into();
                continue;
            }
            let shifted = alu.shl(byte.into(), shift);
            limbs[limb] = alu.or(limbs[limb], shifted);
            if shift + 8 > BITS && limb < Self::TOP {
                limbs[limb + 1] = alu.shr(limbs[limb], BITS);
                limbs[limb] = alu.and(limbs[limb], Self::MASK);
            }
        }
        Self(limbs)
    }

    /// The lowest bytes, little-endian.
    pub fn to_bytes<const BYTES: usize>(self, alu: &mut Alu) -> [u8; BYTES] {
        std::array::from_fn(|index| {
            let (limb, shift) = Self::place_of(index);
            let mut byte = if shift == 0 { self.0[limb] } else { alu.shr(self.0[limb], shift) };
            if shift + 8 > BITS {
                let spilt = alu.shl(self.0[limb + 1], BITS - shift);
                byte = alu.or(byte, spilt);
            }
            byte as u8
        })
    }

    /// Passes each limb's excess to the next.
    #[inline(always)]
    fn rippled(mut self, alu: &mut Alu) -> Self {
        for limb in 0..Self::TOP {
            let carry = alu.shr(self.0[limb], BITS);
            self.0[limb] = alu.and(self.0[limb], Self::MASK);
            self.0[limb + 1] = alu.add(self.0[limb + 1], carry);
        }
        self
    }

    /// Brings the number below twice the modulus, by replacing each 2^POWER with OFFSET.
    #[inline(always)]
    pub fn carried(self, alu: &mut Alu) -> Self {
        let Self(mut limbs) = self.rippled(alu);
        let excess = alu.shr(limbs[Self::TOP], Self::TOP_BITS);
        limbs[Self::TOP] = alu.and(limbs[Self::TOP], Self::TOP_MASK);
        let worth = alu.mul(excess, OFFSET);
        limbs[0] = alu.add(limbs[0], worth);
        Self(limbs).rippled(alu)
    }

    pub fn plus(self, alu: &mut Alu, other: Self) -> Self {
        Self(std::array::from_fn(|limb| alu.add(self.0[limb], other.0[limb]))).rippled(alu)
    }

    /// Four times the modulus is added first, so that no limb ends below zero.
    pub fn minus(self, alu: &mut Alu, other: Self) -> Self {
        let mut modulus = [Self::MASK; LIMBS];
        (modulus[0], modulus[Self::TOP]) = (Self::MASK + 1 - OFFSET, Self::TOP_MASK);
        Self(std::array::from_fn(|limb| {
            let raised = alu.add(self.0[limb], 4 * modulus[limb]);
            alu.sub(raised, other.0[limb])
        }))
        .carried(alu)
    }

    /// Long multiplication. `report` is given each partial product, a row for each limb of `other`.
    #[inline(always)]
    pub fn columns(
        self,
        alu: &mut Alu,
        other: Self,
        mut report: impl FnMut(u64),
    ) -> Columns<LIMBS> {
        let mut columns = [[0; LIMBS]; 2];
        let sums = columns.as_flattened_mut();
        for row in 0..LIMBS {
            for limb in 0..LIMBS {
                let product = alu.mul(self.0[limb], other.0[row]);
                sums[row + limb] = alu.add(sums[row + limb], product);
                report(product);
            }
        }
        columns
    }

    #[inline(always)]
    pub fn folded(alu: &mut Alu, [mut low, high]: Columns<LIMBS>) -> Self {
        // The last high column is empty, unless it takes a carry.
        let (Self(high), used) = match Self::FOLD_MAY_OVERFLOW {
            true => (Self(high).rippled(alu), LIMBS),
            false => (Self(high), Self::TOP),
        };
        for column in 0..used {
            let worth = alu.mul(high[column], Self::FOLD);
            low[column] = alu.add(low[column], worth);
        }
        Self(low)
    }

    pub fn times(self, alu: &mut Alu, other: Self) -> Self {
        let columns = self.columns(alu, other, |_| ());
        Self::folded(alu, columns).carried(alu)
    }

    /// `other` if `mask` is all ones and `self` if it is zero, by the same operations.
    pub fn or_masked(self, alu: &mut Alu, other: Self, mask: u64) -> Self {
        Self(std::array::from_fn(|limb| {
            let difference = alu.xor(self.0[limb], other.0[limb]);
            let change = alu.and(difference, mask);
            alu.xor(self.0[limb], change)
        }))
    }

    /// The least residue of a carried number.
    pub fn reduced(self, alu: &mut Alu) -> Self {
        let Self(mut less) = self.plus(alu, Self::small(OFFSET));
        let reaches_modulus = alu.shr(less[Self::TOP], Self::TOP_BITS);
        less[Self::TOP] = alu.and(less[Self::TOP], Self::TOP_MASK);
        let mask = alu.sub(0, reaches_modulus);
        self.or_masked(alu, Self(less), mask)
    }
}
