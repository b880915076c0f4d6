//! A result written over an operand: how many of the register's bits toggle.

use crate::Missing;
use crate::fraction::Fraction;
use crate::gadget::Gadget;
use crate::logic::{Phase, unpack};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Transition {
    pub before: Vec<bool>,
    pub after: Vec<bool>,
    pub toggles: usize,
    pub chance: Fraction,
}

/// What happens to the register for one value of the inputs.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Overwrite {
    pub inputs: Vec<bool>,
    pub result: bool,
    pub transitions: Vec<Transition>,
    pub mean_toggles: Fraction,
}

impl Gadget {
    /// Writes the shares of `result` over those of `operand`.
    pub fn overwrite(&self, operand: &str, result: &str) -> Result<Vec<Overwrite>, Missing> {
        let (old, new) = (self.shares_of(operand)?, self.shares_of(result)?);
        if old.len() != new.len() {
            return Err(Missing(format!("equal numbers of shares in “{operand}” and “{result}”")));
        }
        let rows = self.cases().map(|cases| {
            let counts = cases.tally_wires(&cases.evaluate(Phase::After), &[old, new].concat());
            let mut all_toggles = 0;
            let transition = |(key, count): (u64, u64)| {
                let mut before = unpack(key as usize, 2 * old.len());
                let after = before.split_off(old.len());
                let toggles = before.iter().zip(&after).filter(|(old, new)| old != new).count();
                all_toggles += toggles as u64 * count;
                Transition {
                    before,
                    after,
                    toggles,
                    chance: Fraction::new(count, cases.count as u64),
                }
            };
            let transitions = counts.into_iter().map(transition).collect();
            Overwrite {
                result: self.value_of(result, &cases.inputs) == Some(true),
                mean_toggles: Fraction::new(all_toggles, cases.count as u64),
                inputs: cases.inputs,
                transitions,
            }
        });
        Ok(rows.collect())
    }
}
