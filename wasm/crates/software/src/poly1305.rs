//! Poly1305 (RFC 8439, section 2.5) in 17 limbs of 8 bits, or 5 of 26.

use crate::alu::{Alu, Counts};
use crate::residue::Residue;
use serde::{Deserialize, Serialize};

const CLAMP: u128 = 0x0fff_fffc_0fff_fffc_0fff_fffc_0fff_ffff;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Radix {
    #[serde(rename = "2^8")]
    Bytes,
    #[serde(rename = "2^26")]
    Words,
}

/// The counts of the whole message so far, after each stage of a block.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StageCounts {
    pub cut: Counts,
    pub add: Counts,
    pub multiply: Counts,
    pub fold: Counts,
    pub carry: Counts,
}

/// How one block turns h into (h + block) × r. Limbs come lowest first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BlockWorking {
    /// With the 1 that ends every block.
    pub bytes: Vec<u8>,
    pub block: Vec<u64>,
    pub before: Vec<u64>,
    pub sum: Vec<u64>,
    /// A row for each limb of r. All are below 2^53, so JavaScript holds them exactly.
    pub products: Vec<u64>,
    pub after: Vec<u64>,
    pub counts: StageCounts,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Authentication {
    pub limb_bits: u64,
    pub fold: u64,
    pub r: Vec<u64>,
    pub s: Vec<u64>,
    /// The operations that clamp r and cut it into limbs.
    pub key_counts: Counts,
    /// The intermediate values of the watched block, if the message has that block.
    pub working: Option<BlockWorking>,
    /// The last h, below the modulus.
    pub reduced: Vec<u64>,
    pub with_s: Vec<u64>,
    pub tag: Vec<u8>,
    pub counts: Counts,
}

pub fn authenticate(
    radix: Radix,
    key: &[u8; 32],
    message: &[u8],
    watched: usize,
) -> Authentication {
    match radix {
        Radix::Bytes => in_limbs::<17, 8>(key, message, watched),
        Radix::Words => in_limbs::<5, 26>(key, message, watched),
    }
}

fn in_limbs<const LIMBS: usize, const BITS: u64>(
    key: &[u8; 32],
    message: &[u8],
    watched: usize,
) -> Authentication {
    let alu = &mut Alu::default();
    let clamp = |(&byte, mask): (&u8, u8)| alu.and(byte.into(), mask.into()) as u8;
    let clamped: Vec<u8> = key.iter().zip(CLAMP.to_le_bytes()).map(clamp).collect();
    let r = Residue::<LIMBS, BITS, 130, 5>::from_bytes(alu, &clamped);
    let key_counts = alu.counts;

    let mut h = Residue::ZERO;
    let mut working = None;
    for (index, chunk) in message.chunks(16).enumerate() {
        let block = absorb(alu, &mut h, r, chunk);
        if index == watched {
            working = Some(block);
        }
    }

    let reduced = h.reduced(alu);
    let s = Residue::from_bytes(alu, &key[16..]);
    let with_s = reduced.plus(alu, s);
    Authentication {
        limb_bits: BITS,
        fold: Residue::<LIMBS, BITS, 130, 5>::FOLD,
        r: r.0.into(),
        s: s.0.into(),
        key_counts,
        working,
        reduced: reduced.0.into(),
        with_s: with_s.0.into(),
        tag: with_s.to_bytes::<16>(alu).into(),
        counts: alu.counts,
    }
}

fn absorb<const LIMBS: usize, const BITS: u64>(
    alu: &mut Alu,
    h: &mut Residue<LIMBS, BITS, 130, 5>,
    r: Residue<LIMBS, BITS, 130, 5>,
    chunk: &[u8],
) -> BlockWorking {
    let before = *h;
    let bytes = [chunk, &[1]].concat();
    let mut products = Vec::new();
    let mut counts = StageCounts::default();

    let block = Residue::from_bytes(alu, &bytes);
    counts.cut = alu.counts;
    let sum = before.plus(alu, block);
    counts.add = alu.counts;
    let columns = sum.columns(alu, r, |product| products.push(product));
    counts.multiply = alu.counts;
    let folded = Residue::folded(alu, columns);
    counts.fold = alu.counts;
    *h = folded.carried(alu);
    counts.carry = alu.counts;

    let [block, before, sum, after] = [block, before, sum, *h].map(|number| number.0.into());
    BlockWorking { bytes, block, before, sum, products, after, counts }
}
