//! How each type is loaded into vectors.

use super::vector::*;

pub trait Stored: Sized {
    fn one(bytes: &[u8]) -> f64;
    /// Two values, as `f64x2`.
    fn pair(bytes: &[u8]) -> v128;
    fn min(left: v128, right: v128) -> v128;
    fn max(left: v128, right: v128) -> v128;
    /// Zero, unless a lane is NaN or infinite.
    fn not_finite(vector: v128) -> v128;
}

/// An integer of 8 or 16 bits.
pub trait Narrow: Stored {
    const BIAS: f64 = 0.0;
    /// Eight values less `BIAS`, as `i16x8`.
    fn eight(bytes: &[u8]) -> v128;
}

macro_rules! stored {
    ($type:ty, $min:ident, $max:ident, $not_finite:expr, [$($widen:ident),*]) => {
        impl Stored for $type {
            #[inline(always)]
            fn one(bytes: &[u8]) -> f64 {
                Self::from_le_bytes(*bytes.first_chunk().expect("the row is within its block")).into()
            }
            #[inline(always)]
            fn pair(bytes: &[u8]) -> v128 {
                let vector = load::<{ 2 * size_of::<$type>() }>(bytes);
                $(let vector = $widen(vector);)*
                vector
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
            fn not_finite(vector: v128) -> v128 {
                $not_finite(vector, vector)
            }
        }
    };
}

stored!(
    i8,
    i8x16_min,
    i8x16_max,
    v128_xor,
    [i16x8_extend_low_i8x16, i32x4_extend_low_i16x8, f64x2_convert_low_i32x4]
);
stored!(
    u8,
    u8x16_min,
    u8x16_max,
    v128_xor,
    [u16x8_extend_low_u8x16, u32x4_extend_low_u16x8, f64x2_convert_low_i32x4]
);
stored!(i16, i16x8_min, i16x8_max, v128_xor, [i32x4_extend_low_i16x8, f64x2_convert_low_i32x4]);
stored!(u16, u16x8_min, u16x8_max, v128_xor, [u32x4_extend_low_u16x8, f64x2_convert_low_i32x4]);
stored!(f32, f32x4_pmin, f32x4_pmax, f32x4_sub, [f64x2_promote_low_f32x4]);
stored!(f64, f64x2_pmin, f64x2_pmax, f64x2_sub, []);

impl Narrow for i8 {
    #[inline(always)]
    fn eight(bytes: &[u8]) -> v128 {
        i16x8_extend_low_i8x16(load::<8>(bytes))
    }
}

impl Narrow for u8 {
    #[inline(always)]
    fn eight(bytes: &[u8]) -> v128 {
        u16x8_extend_low_u8x16(load::<8>(bytes))
    }
}

impl Narrow for i16 {
    #[inline(always)]
    fn eight(bytes: &[u8]) -> v128 {
        load::<16>(bytes)
    }
}

impl Narrow for u16 {
    const BIAS: f64 = 32768.0;

    #[inline(always)]
    fn eight(bytes: &[u8]) -> v128 {
        v128_xor(load::<16>(bytes), i16x8_splat(i16::MIN))
    }
}

#[inline(never)]
pub fn finite_range<T: Stored>(row: &[u8]) -> Option<[f64; 2]> {
    let (chunks, rest) = row.as_chunks::<64>();
    let mut range = [f64::INFINITY, f64::NEG_INFINITY];
    let mut finite = true;
    let mut include = |bytes: &[u8]| {
        for value in bytes.chunks_exact(size_of::<T>()).map(T::one) {
            finite &= value.is_finite();
            range[0] = if value < range[0] { value } else { range[0] };
            range[1] = if value > range[1] { value } else { range[1] };
        }
    };
    include(rest);
    if !chunks.is_empty() {
        let (mut low, mut high, mut faults) = (load::<16>(row), load::<16>(row), i16x8_splat(0));
        for chunk in chunks {
            let [a, b, c, d] = [0, 16, 32, 48].map(|start| load::<16>(&chunk[start..]));
            low = T::min(low, T::min(T::min(a, b), T::min(c, d)));
            high = T::max(high, T::max(T::max(a, b), T::max(c, d)));
            let [a, b, c, d] = [a, b, c, d].map(T::not_finite);
            faults = v128_or(faults, v128_or(v128_or(a, b), v128_or(c, d)));
        }
        include(&to_bytes(low));
        include(&to_bytes(high));
        finite &= !v128_any_true(faults);
    }
    finite.then_some(range)
}
