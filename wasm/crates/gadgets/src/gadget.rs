//! A gadget: shared inputs, random bits, logic, and what its outputs should recombine to.

use crate::Missing;
use crate::logic::{Logic, WireId, parity};
use serde::Serialize;

/// An input held at one sharing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tie {
    pub sharing: Vec<bool>,
    /// A fresh sharing of zero is added, so that only the value stays fixed.
    pub reshared: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Input {
    pub name: String,
    /// A single wire, if the input is not masked.
    pub shares: Vec<WireId>,
    pub tie: Option<Tie>,
}

impl Input {
    pub(crate) fn tied_value(&self) -> Option<bool> {
        self.tie.as_ref().map(|tie| parity(tie.sharing.iter().copied()))
    }

    pub(crate) fn fixed_sharing(&self) -> Option<&[bool]> {
        self.tie.as_ref().filter(|tie| !tie.reshared).map(|tie| tie.sharing.as_slice())
    }

    pub(crate) fn mask_bits(&self) -> usize {
        if self.fixed_sharing().is_some() { 0 } else { self.shares.len() - 1 }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Output {
    pub name: String,
    pub shares: Vec<WireId>,
    /// Its unmasked value: a wire of [`Gadget::specification`].
    pub specified: WireId,
}

/// Wires that together hold one value.
#[derive(Clone, Debug)]
pub(crate) struct Sharing {
    pub name: Option<String>,
    pub shares: Vec<WireId>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Gadget {
    pub share_count: usize,
    pub inputs: Vec<Input>,
    pub random: Vec<WireId>,
    pub outputs: Vec<Output>,
    pub logic: Logic,
    /// The unmasked function. Its sources bear the inputs' names.
    pub specification: Logic,
    #[serde(skip)]
    pub(crate) sharings: Vec<Sharing>,
}

impl Gadget {
    /// Ties the last input to all zeros, as an adder's carry-in is, replacing any tie that it has.
    pub fn tie_last_input(&mut self, reshared: bool) {
        if let Some(input) = self.inputs.last_mut() {
            // Re-sharing a fixed sharing would add cases that the limit has not counted.
            let reshared = reshared && input.fixed_sharing().is_none();
            input.tie = Some(Tie { sharing: vec![false; input.shares.len()], reshared });
        }
    }

    pub(crate) fn secret_bits(&self) -> usize {
        self.inputs.iter().filter(|input| input.tie.is_none()).count()
    }

    pub(crate) fn mask_bits(&self) -> usize {
        self.inputs.iter().map(Input::mask_bits).sum::<usize>() + self.random.len()
    }

    /// The inputs' names and shares, then the outputs'.
    pub(crate) fn ports(&self) -> impl Iterator<Item = (&str, &[WireId])> {
        let inputs = self.inputs.iter().map(|input| (&*input.name, &*input.shares));
        inputs.chain(self.outputs.iter().map(|output| (&*output.name, &*output.shares)))
    }

    pub(crate) fn shares_of(&self, name: &str) -> Result<&[WireId], Missing> {
        let port = self.ports().find(|port| port.0 == name);
        port.map(|port| port.1).ok_or_else(|| Missing(format!("input or output “{name}”")))
    }

    /// An input's value, or what an output should be.
    pub(crate) fn value_of(&self, name: &str, inputs: &[bool]) -> Option<bool> {
        let place = self.ports().position(|port| port.0 == name)?;
        Some([inputs, &self.specified(inputs)].concat()[place])
    }

    /// What each output should be, given each input's value.
    pub(crate) fn specified(&self, inputs: &[bool]) -> Vec<bool> {
        let values = self.specification.values(|id| {
            let name = self.specification.wires[id].name.as_ref()?;
            self.inputs.iter().position(|input| input.name == *name).map(|place| inputs[place])
        });
        self.outputs.iter().map(|output| values[output.specified]).collect()
    }
}
