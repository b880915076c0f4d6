//! Counts the output toggles caused by input shares that reach a gate one after another.
//!
//! Registers are treated as wires here, since the order of arrival models their effect.

use crate::Missing;
use crate::fraction::Fraction;
use crate::gadget::Gadget;
use crate::logic::{Op, Phase, WireId, bit_at};
use serde::{Deserialize, Serialize};

/// Limits input shares and random bits. Four have 24 orders, and 256 cases if old values remain.
const MAX_SOURCES: usize = 6;

/// What the gate's inputs hold before the first arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Start {
    Cleared,
    /// The shares of earlier, independent operands.
    Uncleared,
}

/// One step, in which one or more shares arrive.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Arrival {
    /// The input whose value affects the toggles most, or the last input if none does.
    pub secret: String,
    /// Whether it is that input's earlier value that affects them.
    pub previous: bool,
    /// Mean toggles of all output shares together, when the secret is 0 and when it is 1.
    pub toggles: [Fraction; 2],
    /// Whether some output share's chance of toggling depends on the operands, old or new.
    pub leaks: bool,
}

/// One value of the operands.
struct Operands {
    /// The new values, then any old ones.
    values: Vec<bool>,
    cases: u64,
    /// By step and output share.
    toggles: Vec<Vec<u64>>,
}

impl Gadget {
    fn sources(&self) -> Result<Vec<WireId>, Missing> {
        let shares = self.inputs.iter().flat_map(|input| &input.shares);
        let sources: Vec<WireId> = shares.chain(&self.random).copied().collect();
        if sources.len() > MAX_SOURCES || self.inputs.iter().any(|input| input.tie.is_some()) {
            return Err(Missing(format!("timeline: that takes up to {MAX_SOURCES} untied shares")));
        }
        Ok(sources)
    }

    fn operands(&self, steps: &[Vec<WireId>], start: Start) -> Vec<Operands> {
        let states: Vec<(Vec<bool>, Vec<Vec<bool>>)> = (self.cases())
            .map(|cases| {
                let columns = cases.evaluate(Phase::After);
                let wires = |case| columns.iter().map(|column| bit_at(column, case)).collect();
                let sharings = (0..cases.count).map(wires).collect();
                (cases.inputs, sharings)
            })
            .collect();
        let cleared = [(Vec::new(), vec![self.logic.values(|_| None)])];
        let earlier = if start == Start::Cleared { &cleared[..] } else { &states };
        let outputs: Vec<WireId> =
            self.outputs.iter().flat_map(|output| output.shares.clone()).collect();

        let pairs = states.iter().flat_map(|new| earlier.iter().map(move |old| (new, old)));
        let operands = pairs.map(|((new_values, news), (old_values, olds))| {
            let mut toggles = vec![vec![0; outputs.len()]; steps.len()];
            for (new, old) in news.iter().flat_map(|new| olds.iter().map(move |old| (new, old))) {
                let mut wires = old.clone();
                for (arriving, toggles) in steps.iter().zip(&mut toggles) {
                    let next = self.logic.values(|wire| {
                        let held = if arriving.contains(&wire) { new } else { &wires };
                        (self.logic.wires[wire].op == Op::Source).then(|| held[wire])
                    });
                    for (count, &wire) in toggles.iter_mut().zip(&outputs) {
                        *count += u64::from(next[wire] != wires[wire]);
                    }
                    wires = next;
                }
            }
            let cases = (news.len() * olds.len()) as u64;
            Operands { values: [&new_values[..], old_values].concat(), cases, toggles }
        });
        operands.collect()
    }

    fn arrival(&self, operands: &[Operands], step: usize) -> Arrival {
        let totals = |secret: usize| {
            [false, true].map(|value| {
                let class = operands.iter().filter(|operands| operands.values[secret] == value);
                class.flat_map(|operands| &operands.toggles[step]).sum::<u64>()
            })
        };
        let count = self.inputs.len();
        let gap = |&secret: &usize| (totals(secret)[0].abs_diff(totals(secret)[1]), secret < count);
        let secret = (0..operands[0].values.len()).max_by_key(gap).unwrap_or(0);
        let class_size = operands[0].cases * operands.len() as u64 / 2;
        Arrival {
            secret: self.inputs[secret % count].name.clone(),
            previous: secret >= count,
            toggles: totals(secret).map(|total| Fraction::new(total, class_size)),
            leaks: operands.iter().any(|other| other.toggles[step] != operands[0].toggles[step]),
        }
    }

    fn arrivals_of(&self, steps: &[Vec<WireId>], start: Start) -> Vec<Arrival> {
        let operands = self.operands(steps, start);
        (0..steps.len()).map(|step| self.arrival(&operands, step)).collect()
    }

    /// `steps` names the shares that arrive together, in order.
    pub fn arrivals(&self, steps: &[Vec<&str>], start: Start) -> Result<Vec<Arrival>, Missing> {
        let sources = self.sources()?;
        let find = |name: &&str| {
            let source = self.logic.find(name).filter(|wire| sources.contains(wire));
            source.ok_or_else(|| Missing(format!("input share “{name}”")))
        };
        let steps = steps.iter().map(|names| names.iter().map(find).collect());
        Ok(self.arrivals_of(&steps.collect::<Result<Vec<_>, _>>()?, start))
    }
}
