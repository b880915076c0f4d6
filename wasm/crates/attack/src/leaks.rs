//! What a device might leak of a column of round one: Hamming weights and distances of its words.

use crate::column::Secret;
use bytemuck::cast;
use std::sync::LazyLock;

/// Traces that are predicted together, in loops that the compiler turns into vector operations.
pub(crate) const CHUNK: usize = 32;

/// The words of a quarter round. A digit counts its updates, and `x` marks one before its rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(crate) enum Word { Zero, A, B, C, D, A1, Dx, D1, C1, Bx, B1, A2, D2, C2, Bx2, B2 }
use Word::*;

#[rustfmt::skip]
const NAMES: [&str; 16] = [
    "0", "a", "b", "c", "d", "a₁", "d ⊕ a₁", "d₁", "c₁", "b ⊕ c₁", "b₁", "a₂", "d₂", "c₂", "b₁ ⊕ c₂", "b₂",
];

/// Every word, for a chunk of traces under one guess.
pub(crate) struct Words([[u32; CHUNK]; 16]);

impl Words {
    pub fn new(a: u32, Secret { b, c }: Secret) -> Self {
        let mut words = [[0; CHUNK]; 16];
        for (word, value) in [(A, a), (B, b), (C, c), (A1, a.wrapping_add(b))] {
            words[word as usize] = [value; CHUNK];
        }
        Self(words)
    }

    /// Runs the quarter round on these public words.
    #[inline]
    pub fn run(&mut self, public: &[u32; CHUNK]) {
        let [a1, b, c] = [A1, B, C].map(|word| self.0[word as usize][0]);
        for (at, &d) in public.iter().enumerate() {
            let mut set = |word: Word, value: u32| {
                self.0[word as usize][at] = value;
                value
            };
            let dx = set(D, d) ^ a1;
            let d1 = set(Dx, dx).rotate_left(16);
            let c1 = c.wrapping_add(set(D1, d1));
            let bx = b ^ set(C1, c1);
            let b1 = set(Bx, bx).rotate_left(12);
            let a2 = a1.wrapping_add(set(B1, b1));
            let d2 = (d1 ^ set(A2, a2)).rotate_left(8);
            let c2 = c1.wrapping_add(set(D2, d2));
            let bx2 = b1 ^ set(C2, c2);
            let b2 = set(Bx2, bx2).rotate_left(7);
            set(B2, b2);
        }
    }

    /// The bits in which two words differ.
    #[inline(always)]
    pub fn difference(&self, [old, new]: [Word; 2], at: usize) -> u32 {
        self.0[old as usize][at] ^ self.0[new as usize][at]
    }
}

/// The number of bits, within a mask, in which some pairs of words differ.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Leak {
    pub pairs: Vec<[Word; 2]>,
    pub mask: u32,
}

impl Leak {
    #[inline]
    pub fn count(&self, words: &Words) -> [u32; CHUNK] {
        let mut by_byte = [0_u8; 4 * CHUNK];
        for &pair in &self.pairs {
            let bits: [u32; CHUNK] =
                std::array::from_fn(|at| words.difference(pair, at) & self.mask);
            let bytes: [u8; 4 * CHUNK] = cast(bits);
            by_byte.iter_mut().zip(&bytes).for_each(|(sum, byte)| *sum += byte.count_ones() as u8);
        }
        let mut counts: [u32; CHUNK] = cast(by_byte);
        counts.iter_mut().for_each(|bytes| *bytes = bytes.wrapping_mul(0x0101_0101) >> 24);
        counts
    }

    pub fn title(&self) -> String {
        let name = |word: Word| NAMES[word as usize];
        let is_weight = self.pairs.iter().all(|&[old, _]| old == Zero);
        let describe = |&[old, new]: &[Word; 2]| match is_weight {
            true => name(new).to_string(),
            false => format!("{}→{}", name(old), name(new)),
        };
        let words: Vec<_> = self.pairs.iter().map(describe).collect();
        let bits = match self.mask {
            u32::MAX => String::new(),
            mask => format!(", bits {} to {}", mask.trailing_zeros(), mask.ilog2()),
        };
        let measure = if is_weight { "weight of" } else { "distance" };
        format!("Hamming {measure} {}{bits}", words.join(", "))
    }
}

/// Registers that take several words at once. Only annealing can start from these.
const WIDE: [&[[Word; 2]]; 5] = [
    &[[A, A2], [B, B2], [C, C2], [D, D2]],
    &[[Zero, A2], [Zero, B2], [Zero, C2], [Zero, D2]],
    // A cell that computes one line at a time, and passes its words on in another order.
    &[[C1, A2], [D1, B1], [A1, C1], [B, D1]],
    &[[A2, C2], [B1, D2], [C1, A2], [D1, B1]],
    &[[Zero, A2], [Zero, B1], [Zero, C1], [Zero, D1]],
];
pub(crate) const WIDE_COUNT: usize = WIDE.len();
pub(crate) const ROUND_DISTANCE: usize = 0;

/// These are also tried a byte and a half word at a time, for narrow adders and processors.
#[rustfmt::skip]
const SLICED: [[Word; 2]; 10] = [
    [Zero, D1], [Zero, C1], [Zero, Bx], [Zero, A2], [Zero, D2], [Zero, C2], [Zero, Bx2],
    [C, C1], [A1, A2], [C1, C2],
];
const SLICES: [u32; 6] = [0xffff, 0xffff << 16, 0xff, 0xff << 8, 0xff << 16, 0xff << 24];

#[rustfmt::skip]
const WHOLE: [[Word; 2]; 18] = [
    [D, D1], [B, B1], [D1, D2], [B1, B2], [A, A2], [B, B2], [C, C2], [D, D2],
    [Dx, D1], [Bx, B1], [Bx2, B2],
    [B, D], [A1, C1], [B, D1], [C1, A2], [D1, B1], [A2, C2], [B1, D2],
];

pub(crate) const UNSLICED_COUNT: usize = WIDE_COUNT + SLICED.len() + WHOLE.len();

/// Every leak that is tried: the wide ones, then whole words, then slices.
pub(crate) static LEAKS: LazyLock<Vec<Leak>> = LazyLock::new(|| {
    let one = |pair, mask| Leak { pairs: vec![pair], mask };
    let wide = WIDE.iter().map(|pairs| Leak { pairs: pairs.to_vec(), mask: u32::MAX });
    let whole = SLICED.iter().chain(&WHOLE).map(|&pair| one(pair, u32::MAX));
    let slices = SLICED.iter().flat_map(|&pair| SLICES.map(|mask| one(pair, mask)));
    wide.chain(whole).chain(slices).collect()
});

/// One leak's value in each trace.
pub(crate) fn predict(leak: usize, a: u32, secret: Secret, public: &[u32]) -> Vec<u8> {
    let (mut words, mut counts) = (Words::new(a, secret), Vec::with_capacity(public.len()));
    for some in public.chunks(CHUNK) {
        let mut chunk = [0; CHUNK];
        chunk[..some.len()].copy_from_slice(some);
        words.run(&chunk);
        counts.extend(LEAKS[leak].count(&words)[..some.len()].iter().map(|&count| count as u8));
    }
    counts
}
