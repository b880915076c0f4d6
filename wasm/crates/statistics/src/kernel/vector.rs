//! WebAssembly's 128-bit operations, and a lane-by-lane equivalent for every other target.

#[cfg(target_arch = "wasm32")]
pub use core::arch::wasm32::*;
#[cfg(not(target_arch = "wasm32"))]
pub use twin::*;

/// The first `BYTES` bytes, in the low lanes. The compiler makes this one unaligned load.
#[inline(always)]
pub fn load<const BYTES: usize>(bytes: &[u8]) -> v128 {
    let mut padded = [0; 16];
    padded[..BYTES].copy_from_slice(&bytes[..BYTES]);
    from_bytes(padded)
}

#[cfg(target_arch = "wasm32")]
#[inline(always)]
fn from_bytes(bytes: [u8; 16]) -> v128 {
    bytemuck::cast(bytes)
}

#[inline(always)]
pub fn to_bytes(vector: v128) -> [u8; 16] {
    bytemuck::cast(vector)
}

#[inline(always)]
pub fn load_pair(values: &[f64]) -> v128 {
    bytemuck::cast([values[0], values[1]])
}

#[inline(always)]
pub fn add_to_pair(values: &mut [f64], more: v128) {
    let sum: [f64; 2] = bytemuck::cast(f64x2_add(load_pair(values), more));
    values[..2].copy_from_slice(&sum);
}

/// Puts each sample's 16-bit values in two traces side by side, so that one operation takes both.
#[inline(always)]
pub fn side_by_side(one: v128, other: v128) -> [v128; 2] {
    [
        i16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(one, other),
        i16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(one, other),
    ]
}

#[cfg(not(target_arch = "wasm32"))]
mod twin {
    use bytemuck::cast;
    use std::array::from_fn;

    #[allow(non_camel_case_types, reason = "it stands in for the type of that name")]
    pub type v128 = [u8; 16];

    pub(super) fn from_bytes(bytes: [u8; 16]) -> v128 {
        bytes
    }

    macro_rules! lanewise {
        ($($name:ident: $lanes:ty = $operation:expr;)+) => {$(
            pub fn $name(left: v128, right: v128) -> v128 {
                let (left, right): ($lanes, $lanes) = (cast(left), cast(right));
                cast::<$lanes, _>(from_fn(|lane| $operation(left[lane], right[lane])))
            }
        )+};
    }

    lanewise! {
        f64x2_add: [f64; 2] = std::ops::Add::add;
        f64x2_sub: [f64; 2] = std::ops::Sub::sub;
        f64x2_mul: [f64; 2] = std::ops::Mul::mul;
        f64x2_pmin: [f64; 2] = f64::min;
        f64x2_pmax: [f64; 2] = f64::max;
        f32x4_add: [f32; 4] = std::ops::Add::add;
        f32x4_mul: [f32; 4] = std::ops::Mul::mul;
        f32x4_sub: [f32; 4] = std::ops::Sub::sub;
        f32x4_pmin: [f32; 4] = f32::min;
        f32x4_pmax: [f32; 4] = f32::max;
        i32x4_add: [i32; 4] = i32::wrapping_add;
        i32x4_sub: [i32; 4] = i32::wrapping_sub;
        i32x4_mul: [i32; 4] = i32::wrapping_mul;
        i16x8_add: [i16; 8] = i16::wrapping_add;
        i16x8_sub: [i16; 8] = i16::wrapping_sub;
        i16x8_mul: [i16; 8] = i16::wrapping_mul;
        i16x8_q15mulr_sat: [i16; 8] = rounded_fraction;
        i16x8_sub_sat: [i16; 8] = i16::saturating_sub;
        i16x8_min: [i16; 8] = Ord::min;
        i16x8_max: [i16; 8] = Ord::max;
        u16x8_min: [u16; 8] = Ord::min;
        u16x8_max: [u16; 8] = Ord::max;
        i8x16_min: [i8; 16] = Ord::min;
        i8x16_max: [i8; 16] = Ord::max;
        u8x16_min: [u8; 16] = Ord::min;
        u8x16_max: [u8; 16] = Ord::max;
        v128_and: [u8; 16] = std::ops::BitAnd::bitand;
        v128_or: [u8; 16] = std::ops::BitOr::bitor;
        v128_xor: [u8; 16] = std::ops::BitXor::bitxor;
    }

    macro_rules! widen_low {
        ($($name:ident: $from:ty => $to:ty;)+) => {$(
            pub fn $name(vector: v128) -> v128 {
                let lanes: $from = cast(vector);
                cast::<$to, _>(from_fn(|lane| lanes[lane].into()))
            }
        )+};
    }

    widen_low! {
        i16x8_extend_low_i8x16: [i8; 16] => [i16; 8];
        u16x8_extend_low_u8x16: [u8; 16] => [u16; 8];
        i32x4_extend_low_i16x8: [i16; 8] => [i32; 4];
        f64x2_convert_low_i32x4: [i32; 4] => [f64; 2];
        f64x2_promote_low_f32x4: [f32; 4] => [f64; 2];
    }

    pub fn f64x2_splat(value: f64) -> v128 {
        cast([value; 2])
    }

    pub fn i16x8_splat(value: i16) -> v128 {
        cast([value; 8])
    }

    fn rounded_fraction(left: i16, right: i16) -> i16 {
        ((i32::from(left) * i32::from(right) + (1 << 14)) >> 15).min(i16::MAX.into()) as i16
    }

    pub fn v128_any_true(vector: v128) -> bool {
        vector != [0; 16]
    }

    pub fn i16x8_abs(vector: v128) -> v128 {
        cast(cast::<_, [i16; 8]>(vector).map(i16::wrapping_abs))
    }

    pub fn i16x8_shl(vector: v128, bits: u32) -> v128 {
        cast(cast::<_, [i16; 8]>(vector).map(|lane| lane << bits))
    }

    pub fn i32x4_shr(vector: v128, bits: u32) -> v128 {
        cast(cast::<_, [i32; 4]>(vector).map(|lane| lane >> bits))
    }

    pub fn u32x4_shr(vector: v128, bits: u32) -> v128 {
        cast(cast::<_, [u32; 4]>(vector).map(|lane| lane >> bits))
    }

    pub fn i32x4_shl(vector: v128, bits: u32) -> v128 {
        cast(cast::<_, [u32; 4]>(vector).map(|lane| lane << bits))
    }

    pub fn i32x4_extend_high_i16x8(vector: v128) -> v128 {
        i32x4_extend_low_i16x8(i64x2_shuffle::<1, 1>(vector, vector))
    }

    pub fn i32x4_extadd_pairwise_i16x8(vector: v128) -> v128 {
        i32x4_dot_i16x8(vector, i16x8_splat(1))
    }

    pub fn f32x4_convert_i32x4(vector: v128) -> v128 {
        cast(cast::<_, [i32; 4]>(vector).map(|lane| lane as f32))
    }

    pub fn i32x4_dot_i16x8(left: v128, right: v128) -> v128 {
        let (left, right): ([i16; 8], [i16; 8]) = (cast(left), cast(right));
        let product = |lane: usize| i32::from(left[lane]) * i32::from(right[lane]);
        cast::<[i32; 4], _>(from_fn(|lane| product(2 * lane).wrapping_add(product(2 * lane + 1))))
    }

    pub fn i64x2_shuffle<const A: usize, const B: usize>(left: v128, right: v128) -> v128 {
        let lanes: [i64; 4] = cast([left, right]);
        cast([lanes[A], lanes[B]])
    }

    pub fn i32x4_shuffle<const A: usize, const B: usize, const C: usize, const D: usize>(
        left: v128,
        right: v128,
    ) -> v128 {
        let lanes: [i32; 8] = cast([left, right]);
        cast([A, B, C, D].map(|lane| lanes[lane]))
    }

    #[rustfmt::skip]
    pub fn i16x8_shuffle<
        const A: usize, const B: usize, const C: usize, const D: usize,
        const E: usize, const F: usize, const G: usize, const H: usize,
    >(left: v128, right: v128) -> v128 {
        let lanes: [i16; 16] = cast([left, right]);
        cast([A, B, C, D, E, F, G, H].map(|lane| lanes[lane]))
    }
}
