//! Correctness: the output shares always recombine to the specified value.

use crate::evaluate::Evaluation;
use crate::gadget::Gadget;
use crate::logic::{Phase, bit_at};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WrongResult {
    pub output: usize,
    pub evaluation: Evaluation,
}

impl Gadget {
    /// The first case that comes out wrong.
    pub fn wrong_result(&self) -> Option<WrongResult> {
        self.cases().find_map(|cases| {
            let columns = cases.evaluate(Phase::After);
            let expected = self.specified(&cases.inputs);
            self.outputs.iter().enumerate().find_map(|(place, output)| {
                let right = if expected[place] { u64::MAX } else { 0 };
                // With fewer than 64 cases, the word's spare bits repeat them, so need no mask.
                let case = (0..cases.count.div_ceil(64)).find_map(|word| {
                    let wrong =
                        output.shares.iter().fold(right, |sum, &wire| sum ^ columns[wire][word]);
                    (wrong != 0).then(|| word * 64 + wrong.trailing_zeros() as usize)
                })?;
                let wires = columns.iter().map(|column| bit_at(column, case)).collect();
                Some(WrongResult { output: place, evaluation: self.evaluation(wires) })
            })
        })
    }
}
