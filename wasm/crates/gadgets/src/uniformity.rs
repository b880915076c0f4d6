//! Uniformity: for each input value, every sharing of the result is equally frequent (Eq. 15).

use crate::Missing;
use crate::cases::Counts;
use crate::fraction::Fraction;
use crate::gadget::Gadget;
use crate::logic::{Phase, WireId, pack, parity, unpack};
use serde::Serialize;
use std::collections::BTreeMap;

/// The most shares that a table has columns for: two values of four shares.
const TABLE_BITS: usize = 8;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct UniformityRow {
    pub inputs: Vec<bool>,
    /// What the tabulated values should recombine to.
    pub values: Vec<bool>,
    /// How often each combination of their shares occurs, in counting order.
    pub counts: Vec<u64>,
    /// The combinations that recombine to `values`, in counting order of the shares after share 0.
    pub valid: Vec<usize>,
    pub uniform: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct UniformityTable {
    pub rows: Vec<UniformityRow>,
    pub cases_per_row: usize,
    /// How often each valid sharing occurs in a uniform row.
    pub even_count: Fraction,
}

/// Two sharings that should be equally frequent, and are not.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Uneven {
    pub names: Vec<String>,
    pub inputs: Vec<bool>,
    /// The more frequent first. Each holds the shares of each name.
    pub sharings: [Vec<Vec<bool>>; 2],
    pub counts: [u64; 2],
}

/// Several values' shares, side by side in one key.
struct Joint<'a>(Vec<&'a [WireId]>);

impl Joint<'_> {
    fn mask_bits(&self) -> usize {
        self.0.iter().map(|shares| shares.len() - 1).sum()
    }

    fn sharings(&self, key: u64) -> Vec<Vec<bool>> {
        let mut bits = unpack(key as usize, self.mask_bits() + self.0.len()).into_iter();
        self.0.iter().map(|shares| bits.by_ref().take(shares.len()).collect()).collect()
    }

    /// The keys of all the sharings of `values`.
    fn keys(&self, values: &[bool]) -> impl Iterator<Item = u64> {
        (0..1 << self.mask_bits()).map(move |masks| {
            let mut masks = unpack(masks, self.mask_bits()).into_iter();
            let bits = self.0.iter().zip(values).flat_map(|(shares, &value)| {
                let rest: Vec<bool> = masks.by_ref().take(shares.len() - 1).collect();
                [value ^ parity(rest.iter().copied())].into_iter().chain(rest)
            });
            pack(bits) as u64
        })
    }

    /// The commonest sharing, and a rarer sharing of the same value. Whether that value is the
    /// right one is checked under correctness.
    fn uneven_pair(&self, counts: &Counts) -> Option<[(u64, u64); 2]> {
        let (&commonest, &most) = counts.iter().rev().max_by_key(|entry| entry.1)?;
        let values: Vec<bool> = self.sharings(commonest).into_iter().map(parity).collect();
        let count_of = |key| (key, counts.get(&key).copied().unwrap_or(0));
        let rarer = self.keys(&values).map(count_of).find(|&(_, count)| count < most)?;
        Some([(commonest, most), rarer])
    }

    /// As `uneven_pair`, for each value that occurs: an incorrect gadget gives several.
    fn uneven(&self, counts: &Counts) -> Option<[(u64, u64); 2]> {
        let mut by_value = BTreeMap::<usize, Counts>::new();
        for (&key, &count) in counts {
            let value = pack(self.sharings(key).into_iter().map(parity));
            by_value.entry(value).or_default().insert(key, count);
        }
        by_value.values().find_map(|counts| self.uneven_pair(counts))
    }
}

impl Gadget {
    fn joint(&self, names: &[&str]) -> Result<Joint<'_>, Missing> {
        let joint = Joint(names.iter().map(|name| self.shares_of(name)).collect::<Result<_, _>>()?);
        if joint.0.concat().len() > 32 {
            return Err(Missing("room to count more than 32 shares together".into()));
        }
        Ok(joint)
    }

    /// The first failure of the named inputs and outputs to be uniform together.
    pub fn uneven_sharing(&self, names: &[&str]) -> Result<Option<Uneven>, Missing> {
        let joint = self.joint(names)?;
        Ok(self.cases().find_map(|cases| {
            let counts = cases.tally_wires(&cases.evaluate(Phase::After), &joint.0.concat());
            let pair = joint.uneven(&counts)?;
            Some(Uneven {
                names: names.iter().map(ToString::to_string).collect(),
                inputs: cases.inputs,
                sharings: pair.map(|(key, _)| joint.sharings(key)),
                counts: pair.map(|(_, count)| count),
            })
        }))
    }

    /// The thesis's Tables 2 to 4, for one input or output, or for two together.
    pub fn uniformity_table(&self, names: &[&str]) -> Result<UniformityTable, Missing> {
        let joint = self.joint(names)?;
        let wires = joint.0.concat();
        if wires.len() > TABLE_BITS {
            return Err(Missing(format!("table of more than {TABLE_BITS} shares")));
        }
        let rows = self.cases().map(|cases| {
            let counts = cases.tally_wires(&cases.evaluate(Phase::After), &wires);
            let values: Vec<bool> =
                names.iter().filter_map(|name| self.value_of(name, &cases.inputs)).collect();
            UniformityRow {
                counts: (0..1 << wires.len())
                    .map(|key| counts.get(&key).copied().unwrap_or(0))
                    .collect(),
                valid: joint.keys(&values).map(|key| key as usize).collect(),
                uniform: joint.uneven(&counts).is_none(),
                inputs: cases.inputs,
                values,
            }
        });
        let cases_per_row = 1 << self.mask_bits();
        let even_count = Fraction::new(cases_per_row as u64, 1 << joint.mask_bits());
        Ok(UniformityTable { rows: rows.collect(), cases_per_row, even_count })
    }
}
