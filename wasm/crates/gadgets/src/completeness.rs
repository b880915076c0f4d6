//! Non-completeness: between registers, no function depends on every share of one value.

use crate::gadget::Gadget;
use crate::logic::{Op, Phase, WireId, counting_column};
use serde::Serialize;
use std::collections::BTreeSet;

/// Proof that a function depends on `flipped`: with the wires in `ones` at 1 and the rest at 0,
/// flipping that wire changes the result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Witness {
    pub flipped: WireId,
    pub ones: Vec<WireId>,
}

/// A function that depends on all the shares of a value.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Complete {
    pub wire: WireId,
    /// The value's name, if it has one.
    pub value: Option<String>,
    /// One for each share.
    pub witnesses: Vec<Witness>,
}

impl Gadget {
    /// The wires at which logic ends: registers' inputs, and output shares.
    pub(crate) fn component_functions(&self) -> BTreeSet<WireId> {
        let registers = self.logic.wires.iter().filter(|wire| wire.op == Op::Register);
        let shares = self.outputs.iter().flat_map(|output| &output.shares);
        registers.flat_map(|wire| &wire.operands).chain(shares).copied().collect()
    }

    /// A witness for each wire of `cone` that can change `function`, found by trying every value.
    fn witnesses(&self, function: WireId, cone: &[WireId]) -> Vec<Witness> {
        if cone == [function] {
            return vec![Witness { flipped: function, ones: Vec::new() }];
        }
        // Columns are long, so only the cone's own gates get one.
        let mut needed = vec![false; self.logic.wires.len()];
        needed[function] = true;
        for wire in (0..=function).rev() {
            if needed[wire] && !cone.contains(&wire) {
                self.logic.wires[wire].operands.iter().for_each(|&operand| needed[operand] = true);
            }
        }
        let words = (1usize << cone.len()).div_ceil(64);
        let columns = self.logic.evaluate(words, Phase::After, |wire| {
            let bit = cone.iter().position(|&leaf| leaf == wire);
            bit.map(|bit| counting_column(bit, words)).or_else(|| (!needed[wire]).then(Vec::new))
        });
        let truth = &columns[function];
        let witness = |(bit, &flipped): (usize, &WireId)| {
            let is_set = counting_column(bit, words);
            let case = (0..words).find_map(|word| {
                let partner =
                    if bit < 6 { truth[word] >> (1 << bit) } else { truth[word | 1 << (bit - 6)] };
                let changes = (truth[word] ^ partner) & !is_set[word];
                (changes != 0).then(|| word * 64 + changes.trailing_zeros() as usize)
            })?;
            let ones = (0..cone.len()).filter(|other| case >> other & 1 == 1);
            Some(Witness { flipped, ones: ones.map(|other| cone[other]).collect() })
        };
        cone.iter().enumerate().filter_map(witness).collect()
    }

    /// Whether `wire` is `share`, perhaps delayed, renamed or inverted.
    fn carries(&self, mut wire: WireId, share: WireId) -> bool {
        while wire != share {
            let gate = &self.logic.wires[wire];
            match (gate.op, gate.operands.last()) {
                (Op::Register | Op::Named | Op::Not, Some(&operand)) => wire = operand,
                _ => return false,
            }
        }
        true
    }

    /// The first function that breaks non-completeness.
    pub fn complete_function(&self) -> Option<Complete> {
        let cones = self.logic.cones();
        self.component_functions().into_iter().find_map(|wire| {
            let found = self.witnesses(wire, &cones[wire]);
            let witness_of = |&share: &WireId| {
                found.iter().find(|witness| self.carries(witness.flipped, share)).cloned()
            };
            self.sharings.iter().find_map(|sharing| {
                let witnesses = sharing.shares.iter().map(witness_of).collect::<Option<_>>()?;
                Some(Complete { wire, value: sharing.name.clone(), witnesses })
            })
        })
    }

    /// For each output and each of its shares, the sources that it depends on, stage by stage.
    pub fn dependencies(&self) -> Vec<Vec<Vec<WireId>>> {
        let cones = self.logic.cones();
        let sources_of = |&share: &WireId| {
            let (mut reached, mut waiting) = (BTreeSet::new(), vec![share]);
            while let Some(wire) = waiting.pop() {
                if !reached.insert(wire) {
                    continue;
                }
                if self.logic.is_stable(wire) {
                    waiting.extend(self.logic.wires[wire].operands.last());
                } else {
                    waiting.extend(
                        self.witnesses(wire, &cones[wire]).iter().map(|found| found.flipped),
                    );
                }
            }
            reached.into_iter().filter(|&wire| self.logic.wires[wire].op == Op::Source).collect()
        };
        self.outputs.iter().map(|output| output.shares.iter().map(sources_of).collect()).collect()
    }
}
