//! One evaluation, with every term's value.

use crate::gadget::Gadget;
use crate::logic::{bit_at, parity};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Evaluation {
    /// Each wire's value.
    pub wires: Vec<bool>,
    /// Each input's shares, recombined.
    pub inputs: Vec<bool>,
    /// Each output's shares, recombined.
    pub outputs: Vec<bool>,
    /// What each output should be.
    pub expected: Vec<bool>,
}

impl Gadget {
    /// With masks drawn from `seed`. A tied input keeps its own value, and a missing one is 0.
    pub fn evaluate(&self, inputs: &[bool], seed: u32) -> Evaluation {
        let values: Vec<bool> = (self.inputs.iter().enumerate())
            .map(|(place, input)| input.tied_value().unwrap_or(inputs.get(place) == Some(&true)))
            .collect();
        let mut generator = fastrand::Rng::with_seed(seed.into());
        let sources = self.encode(&values, 1, || vec![generator.u64(..)]);
        self.evaluation(
            self.logic.values(|wire| sources.get(&wire).map(|column| bit_at(column, 0))),
        )
    }

    /// With each input's shares in turn, and then the random bits, as given. Ties are ignored.
    pub fn evaluate_shares(&self, bits: &[bool]) -> Evaluation {
        let shares = self.inputs.iter().flat_map(|input| &input.shares);
        let sources: Vec<_> = shares.chain(&self.random).zip(bits).collect();
        let given = |wire| sources.iter().find(|source| *source.0 == wire).map(|source| *source.1);
        self.evaluation(self.logic.values(given))
    }

    pub(crate) fn evaluation(&self, wires: Vec<bool>) -> Evaluation {
        let mut inputs: Vec<bool> = self
            .ports()
            .map(|(_, shares)| parity(shares.iter().map(|&wire| wires[wire])))
            .collect();
        let outputs = inputs.split_off(self.inputs.len());
        Evaluation { expected: self.specified(&inputs), wires, inputs, outputs }
    }
}
