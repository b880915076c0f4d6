//! What a probe on one wire observes, and whether that depends on the inputs' values.

use crate::cases::{Cases, Counts};
use crate::gadget::Gadget;
use crate::logic::{Column, Phase, WireId};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Model {
    /// The wire's settled value.
    Plain,
    /// Every register and source that reaches the wire through logic alone.
    Glitch,
    /// Whether the wire toggles: when a register is overwritten, or else from the cleared circuit.
    Transition,
    /// As `Glitch`, both before and after registers are overwritten.
    Both,
}

impl Model {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Glitch, Self::Transition, Self::Both];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Moment {
    Before,
    Settled,
    Toggle,
}

/// One bit of what a probe sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Observed {
    pub wire: WireId,
    pub moment: Moment,
}

/// Counts what probes see.
pub(crate) struct Observer<'a> {
    gadget: &'a Gadget,
    model: Model,
    cones: Vec<Vec<WireId>>,
    overwritten: Vec<bool>,
    /// Each wire's value when all sources are 0.
    cleared: Vec<bool>,
}

impl<'a> Observer<'a> {
    pub fn new(gadget: &'a Gadget, model: Model) -> Self {
        let logic = &gadget.logic;
        let cleared = logic.values(|_| None);
        Self { gadget, model, cones: logic.cones(), overwritten: logic.overwritten(), cleared }
    }

    pub fn observed(&self, wire: WireId) -> Vec<Observed> {
        let at = |moment| move |&wire: &WireId| Observed { wire, moment };
        let cone = self.cones[wire].iter();
        match self.model {
            Model::Plain => vec![Observed { wire, moment: Moment::Settled }],
            Model::Transition => vec![Observed { wire, moment: Moment::Toggle }],
            Model::Glitch => cone.map(at(Moment::Settled)).collect(),
            Model::Both => {
                let before = cone.clone().filter(|&&wire| self.overwritten[wire]);
                before.map(at(Moment::Before)).chain(cone.map(at(Moment::Settled))).collect()
            }
        }
    }

    /// Simulates `cases`, and returns a function that counts any probe's observations in them.
    pub fn watch(&self, cases: &Cases) -> impl Fn(&[Observed]) -> Counts {
        let after = cases.evaluate(Phase::After);
        let looks_back = matches!(self.model, Model::Transition | Model::Both);
        let before = if looks_back && self.overwritten.contains(&true) {
            cases.evaluate(Phase::Before)
        } else {
            Vec::new()
        };
        move |observed| {
            let column_of = |&Observed { wire, moment }: &Observed| -> Column {
                let settled = after[wire].iter();
                match moment {
                    Moment::Before => before[wire].clone(),
                    Moment::Toggle if self.overwritten[wire] => {
                        settled.zip(&before[wire]).map(|(new, old)| new ^ old).collect()
                    }
                    Moment::Toggle if self.cleared[wire] => settled.map(|word| !word).collect(),
                    Moment::Toggle | Moment::Settled => after[wire].clone(),
                }
            };
            let columns: Vec<Column> = observed.iter().map(column_of).collect();
            cases.tally(&columns.iter().collect::<Vec<_>>())
        }
    }

    /// Whether each probe's distribution changes with the inputs' values.
    fn leaks(&self, probes: &[&[Observed]]) -> Vec<bool> {
        let mut all = self.gadget.cases();
        let mut leaks = vec![false; probes.len()];
        let Some(first) = all.next() else { return leaks };
        let count_first = self.watch(&first);
        let expected: Vec<Counts> = probes.iter().map(|probe| count_first(probe)).collect();
        for cases in all {
            let count = self.watch(&cases);
            for ((leaks, probe), expected) in leaks.iter_mut().zip(probes).zip(&expected) {
                *leaks = *leaks || count(probe) != *expected;
            }
        }
        leaks
    }
}

impl Gadget {
    /// The wires on which one probe learns something about the inputs' values.
    pub fn leaking_wires(&self, model: Model) -> Vec<WireId> {
        let observer = Observer::new(self, model);
        let probes: Vec<_> =
            (0..self.logic.wires.len()).map(|wire| observer.observed(wire)).collect();
        let within =
            |part: &[Observed], whole: &[Observed]| part.iter().all(|bit| whole.contains(bit));

        // A subset of a safe observation is safe, so testing the widest probes decides most others.
        let mut open: BTreeSet<&[Observed]> = probes.iter().map(Vec::as_slice).collect();
        let mut verdicts = BTreeMap::new();
        while let Some(width) = open.iter().map(|probe| probe.len()).max() {
            let widest: Vec<_> =
                open.iter().copied().filter(|probe| probe.len() == width).collect();
            for (probe, leaks) in widest.iter().zip(observer.leaks(&widest)) {
                verdicts.insert(*probe, leaks);
                open.retain(|other| other != probe && (leaks || !within(other, probe)));
            }
        }
        (0..probes.len()).filter(|&wire| verdicts.get(&*probes[wire]) == Some(&true)).collect()
    }
}
