//! The enumeration: for each value of the inputs, every choice of masks and random bits at once.

use crate::gadget::Gadget;
use crate::logic::{Column, Phase, WireId, counting_column, unpack};
use std::collections::BTreeMap;

/// How often each combination of some wires' values occurs. A key has a bit for each wire.
pub(crate) type Counts = BTreeMap<u64, u64>;

/// Keys up to this wide are counted in an array.
const DENSE_BITS: usize = 16;

/// All the cases in which the inputs have one value.
pub(crate) struct Cases<'a> {
    gadget: &'a Gadget,
    /// Each input's unmasked value.
    pub inputs: Vec<bool>,
    pub count: usize,
}

impl Gadget {
    /// In counting order of the inputs that are not tied.
    pub(crate) fn cases(&self) -> impl Iterator<Item = Cases<'_>> {
        let width = self.secret_bits();
        (0..1 << width).map(move |number| {
            let mut secrets = unpack(number, width).into_iter();
            let inputs = self
                .inputs
                .iter()
                .filter_map(|input| input.tied_value().or_else(|| secrets.next()));
            Cases { gadget: self, inputs: inputs.collect(), count: 1 << self.mask_bits() }
        })
    }

    pub fn case_count(&self) -> usize {
        1 << (self.secret_bits() + self.mask_bits())
    }

    /// The sources' columns. Share 0 is the value XOR the masks, as in the thesis's Eqs. 10 and 16.
    pub(crate) fn encode(
        &self,
        values: &[bool],
        words: usize,
        mut fresh: impl FnMut() -> Column,
    ) -> BTreeMap<WireId, Column> {
        let constant = |bit: bool| vec![if bit { u64::MAX } else { 0 }; words];
        let mut sources = BTreeMap::new();
        for (input, &value) in self.inputs.iter().zip(values) {
            let mut first = constant(value);
            for (share, &wire) in input.shares.iter().enumerate().skip(1) {
                let mask =
                    input.fixed_sharing().map_or_else(&mut fresh, |bits| constant(bits[share]));
                first.iter_mut().zip(&mask).for_each(|(word, mask)| *word ^= mask);
                sources.insert(wire, mask);
            }
            sources.insert(input.shares[0], first);
        }
        sources.extend(self.random.iter().map(|&wire| (wire, fresh())));
        sources
    }
}

impl Cases<'_> {
    /// Every wire's column.
    pub fn evaluate(&self, phase: Phase) -> Vec<Column> {
        let words = self.count.div_ceil(64);
        let mut next_bit = 0;
        let mut sources = self.gadget.encode(&self.inputs, words, || {
            next_bit += 1;
            counting_column(next_bit - 1, words)
        });
        self.gadget.logic.evaluate(words, phase, |wire| sources.remove(&wire))
    }

    pub fn tally_wires(&self, columns: &[Column], wires: &[WireId]) -> Counts {
        self.tally(&wires.iter().map(|&wire| &columns[wire]).collect::<Vec<_>>())
    }

    /// Of 64 columns at most.
    pub fn tally(&self, columns: &[&Column]) -> Counts {
        if let [column] = columns {
            let used = u64::MAX >> (64 - self.count.min(64));
            let ones: u64 = column.iter().map(|word| u64::from((word & used).count_ones())).sum();
            return occurring([self.count as u64 - ones, ones]);
        }
        let mut keys = vec![0u64; self.count];
        for column in columns {
            for (keys, word) in keys.chunks_mut(64).zip(column.iter()) {
                for (case, key) in keys.iter_mut().enumerate() {
                    *key = *key << 1 | word >> case & 1;
                }
            }
        }
        if columns.len() <= DENSE_BITS && 1 << columns.len() <= self.count {
            let mut counts = vec![0; 1 << columns.len()];
            keys.into_iter().for_each(|key| counts[key as usize] += 1);
            return occurring(counts);
        }
        keys.sort_unstable();
        keys.chunk_by(u64::eq).map(|run| (run[0], run.len() as u64)).collect()
    }
}

fn occurring(counts: impl IntoIterator<Item = u64>) -> Counts {
    (0..).zip(counts).filter(|&(_, count)| count > 0).collect()
}
