//! How each type is loaded into vectors.

use super::vector::*;

pub trait Stored: Copy {
    fn one(bytes: &[u8]) -> f64;
    fn nearest(value: f64) -> f64;
    fn min(left: v128, right: v128) -> v128;
    fn max(left: v128, right: v128) -> v128;
    /// Where `left` is zero: zero, unless `right` is NaN or infinite. It keeps any NaN of `left`.
    fn times(left: v128, right: v128) -> v128;
}

/// An integer of 8 or 16 bits.
pub trait Narrow: Stored {
    const BIAS: f64;
    /// Eight values less `BIAS`, as `i16x8`.
    fn eight(bytes: &[u8]) -> v128;
}

pub trait Float: Stored {
    /// Two values, as `f64x2`.
    fn pair(bytes: &[u8]) -> v128;
}

macro_rules! stored {
    ($type:ty, $min:ident, $max:ident, $times:expr, $round:expr) => {
        impl Stored for $type {
            #[inline(always)]
            fn one(bytes: &[u8]) -> f64 {
                let bytes = bytes.first_chunk().expect("the row is within its block");
                Self::from_le_bytes(*bytes).into()
            }
            fn nearest(value: f64) -> f64 {
                ($round(value) as Self).into()
            }
            #[inline(always)]
            fn min(left: v128, right: v128) -> v128 {
                $min(left, right)
            }
            #[inline(always)]
            fn max(left: v128, right: v128) -> v128 {
                $max(left, right)
            }
            #[inline(always)]
            fn times(left: v128, right: v128) -> v128 {
                $times(left, right)
            }
        }
    };
}

stored!(i8, i8x16_min, i8x16_max, v128_and, f64::round_ties_even);
stored!(u8, u8x16_min, u8x16_max, v128_and, f64::round_ties_even);
stored!(i16, i16x8_min, i16x8_max, v128_and, f64::round_ties_even);
stored!(u16, u16x8_min, u16x8_max, v128_and, f64::round_ties_even);
stored!(f32, f32x4_pmin, f32x4_pmax, f32x4_mul, f64::from);
stored!(f64, f64x2_pmin, f64x2_pmax, f64x2_mul, f64::from);

impl Float for f32 {
    #[inline(always)]
    fn pair(bytes: &[u8]) -> v128 {
        f64x2_promote_low_f32x4(load::<8>(bytes))
    }
}

impl Float for f64 {
    #[inline(always)]
    fn pair(bytes: &[u8]) -> v128 {
        load::<16>(bytes)
    }
}

macro_rules! narrow {
    ($type:ty, $bias:expr, $widen:expr) => {
        impl Narrow for $type {
            const BIAS: f64 = $bias;

            #[inline(always)]
            fn eight(bytes: &[u8]) -> v128 {
                $widen(load::<{ 8 * size_of::<$type>() }>(bytes))
            }
        }
    };
}

narrow!(i8, 0.0, i16x8_extend_low_i8x16);
narrow!(u8, 0.0, u16x8_extend_low_u8x16);
narrow!(i16, 0.0, std::convert::identity);
narrow!(u16, 32768.0, |codes| v128_xor(codes, i16x8_splat(i16::MIN)));
