//! A list of gates, evaluated for 64 cases to a machine word.

use serde::Serialize;
use std::collections::BTreeSet;

/// An index into [`Logic::wires`].
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type WireId = usize;

/// One wire's value in every case, a bit for each.
pub(crate) type Column = Vec<u64>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Op {
    Zero,
    One,
    /// An input share or a random bit. It comes from a register.
    Source,
    Not,
    And,
    Or,
    Xor,
    /// With two operands, it holds the first and is then overwritten by the second.
    Register,
    /// Gives its operand a name.
    Named,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Wire {
    pub op: Op,
    pub operands: Vec<WireId>,
    pub name: Option<String>,
    /// The share that its name says it is.
    pub share: Option<usize>,
}

/// Operands come before the wires that read them.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Logic {
    pub wires: Vec<Wire>,
}

/// Which of its two values an overwritten register holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    Before,
    After,
}

impl Logic {
    /// Equal gates on equal operands are one wire: no probe could tell them apart.
    pub(crate) fn add(&mut self, wire: Wire) -> WireId {
        self.wires.iter().position(|known| *known == wire).unwrap_or_else(|| {
            self.wires.push(wire);
            self.wires.len() - 1
        })
    }

    pub fn find(&self, name: &str) -> Option<WireId> {
        self.wires.iter().position(|wire| wire.name.as_deref() == Some(name))
    }

    /// Every wire's column. `given` may set any wire; a source that it leaves out is 0.
    pub(crate) fn evaluate(
        &self,
        words: usize,
        phase: Phase,
        mut given: impl FnMut(WireId) -> Option<Column>,
    ) -> Vec<Column> {
        let mut columns: Vec<Column> = Vec::with_capacity(self.wires.len());
        for (id, Wire { op, operands, .. }) in self.wires.iter().enumerate() {
            let operand = |place: usize| &columns[operands[place]];
            let pairs = || operand(0).iter().zip(operand(1));
            let column = given(id).unwrap_or_else(|| match op {
                Op::Zero | Op::Source => vec![0; words],
                Op::One => vec![u64::MAX; words],
                Op::Not => operand(0).iter().map(|word| !word).collect(),
                Op::And => pairs().map(|(left, right)| left & right).collect(),
                Op::Or => pairs().map(|(left, right)| left | right).collect(),
                Op::Xor => pairs().map(|(left, right)| left ^ right).collect(),
                Op::Register if phase == Phase::After => operand(operands.len() - 1).clone(),
                Op::Register | Op::Named => operand(0).clone(),
            });
            columns.push(column);
        }
        columns
    }

    /// Every wire's value in one case.
    pub(crate) fn values(&self, given: impl Fn(WireId) -> Option<bool>) -> Vec<bool> {
        let columns = self.evaluate(1, Phase::After, |id| given(id).map(|bit| vec![bit.into()]));
        columns.iter().map(|column| bit_at(column, 0)).collect()
    }

    /// Whether a wire comes straight from a register, and so never glitches.
    pub(crate) fn is_stable(&self, id: WireId) -> bool {
        let wire = &self.wires[id];
        match wire.op {
            Op::Source | Op::Register => true,
            Op::Named => self.wires[wire.operands[0]].op == Op::Register,
            _ => false,
        }
    }

    /// For each wire, the stable wires that reach it through logic alone.
    pub(crate) fn cones(&self) -> Vec<Vec<WireId>> {
        let mut cones: Vec<Vec<WireId>> = Vec::with_capacity(self.wires.len());
        for (id, wire) in self.wires.iter().enumerate() {
            let cone: BTreeSet<WireId> = if self.is_stable(id) {
                BTreeSet::from([id])
            } else {
                wire.operands.iter().flat_map(|&operand| &cones[operand]).copied().collect()
            };
            cones.push(cone.into_iter().collect());
        }
        cones
    }

    /// For each wire, whether an overwritten register can change it.
    pub(crate) fn overwritten(&self) -> Vec<bool> {
        let mut changes = Vec::with_capacity(self.wires.len());
        for Wire { op, operands, .. } in &self.wires {
            let is_overwritten = *op == Op::Register && operands.len() == 2;
            changes.push(is_overwritten || operands.iter().any(|&operand| changes[operand]));
        }
        changes
    }
}

pub(crate) fn bit_at(column: &[u64], case: usize) -> bool {
    column[case / 64] >> (case % 64) & 1 == 1
}

/// The column of bit `bit` of the case's number.
pub(crate) fn counting_column(bit: usize, words: usize) -> Column {
    if bit >= 6 {
        return (0..words)
            .map(|word| if word >> (bit - 6) & 1 == 1 { u64::MAX } else { 0 })
            .collect();
    }
    vec![(0..64).fold(0, |word, case: u64| word | (case >> bit & 1) << case); words]
}

/// The bits of `number`, the most significant first.
pub(crate) fn unpack(number: usize, width: usize) -> Vec<bool> {
    (0..width).rev().map(|bit| number >> bit & 1 == 1).collect()
}

pub(crate) fn pack(bits: impl IntoIterator<Item = bool>) -> usize {
    bits.into_iter().fold(0, |number, bit| number << 1 | usize::from(bit))
}

pub(crate) fn parity(bits: impl IntoIterator<Item = bool>) -> bool {
    bits.into_iter().fold(false, |sum, bit| sum ^ bit)
}
