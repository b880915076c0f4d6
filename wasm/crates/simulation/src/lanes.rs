//! Machine words that hold one wire's value in many independent runs, a bit each.

use std::ops::{BitAnd, BitOr, BitXor, Not};

pub trait Lanes:
    Copy
    + Eq
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    const COUNT: usize;
    const LOW: Self;
    const HIGH: Self;

    fn from_fn(level: impl FnMut(usize) -> bool) -> Self;

    fn lane(self, lane: usize) -> bool;

    fn splat(level: bool) -> Self {
        if level { Self::HIGH } else { Self::LOW }
    }
}

macro_rules! integer_lanes {
    ($($integer:ty),*) => {$(
        impl Lanes for $integer {
            const COUNT: usize = Self::BITS as usize;
            const LOW: Self = 0;
            const HIGH: Self = Self::MAX;

            fn from_fn(mut level: impl FnMut(usize) -> bool) -> Self {
                (0..Self::COUNT).fold(0, |word, lane| word | (Self::from(level(lane)) << lane))
            }

            fn lane(self, lane: usize) -> bool {
                (self >> lane) & 1 == 1
            }
        }
    )*};
}
integer_lanes!(u8, u64);

/// `64 * WORDS` lanes, which the compiler keeps in SIMD registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub struct Wide<const WORDS: usize>(pub [u64; WORDS]);

macro_rules! wide_operator {
    ($($operator:ident $method:ident),*) => {$(
        impl<const WORDS: usize> $operator for Wide<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
wide_operator!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const WORDS: usize> Not for Wide<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::HIGH
    }
}

impl<const WORDS: usize> Lanes for Wide<WORDS> {
    const COUNT: usize = 64 * WORDS;
    const LOW: Self = Self([0; WORDS]);
    const HIGH: Self = Self([u64::MAX; WORDS]);

    fn from_fn(mut level: impl FnMut(usize) -> bool) -> Self {
        Self(std::array::from_fn(|word| u64::from_fn(|lane| level(64 * word + lane))))
    }

    fn lane(self, lane: usize) -> bool {
        self.0[lane / 64].lane(lane % 64)
    }
}
