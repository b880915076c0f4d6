//! The masking analysis for JavaScript. It converts and delegates, and holds no logic.

use chacha_gadgets as masking;
use masking::{
    Arrival, Comparison, Evaluation, Gadget, Model, Overwrite, Problem, Split, Start,
    UniformityTable, Verdicts,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type Answer<T> = Result<Ts<T>, JsError>;

fn each<T: Tsify + Serialize>(items: &[T]) -> Result<Vec<Ts<T>>, JsError> {
    Ok(items.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}

fn bits(digits: &str) -> Vec<bool> {
    digits.chars().map(|digit| digit == '1').collect()
}

/// For each output and each of its shares, the sources that it depends on.
#[derive(Serialize, Tsify)]
pub struct Dependencies(Vec<Vec<Vec<usize>>>);

#[wasm_bindgen(js_name = problemIn)]
pub fn problem_in(source: &str) -> Result<Option<Ts<Problem>>, JsError> {
    Ok(source.parse::<Gadget>().err().map(|problem| problem.into_ts()).transpose()?)
}

#[wasm_bindgen]
pub fn split(value: u32, bits: u32, share_count: usize, seed: u32) -> Answer<Split> {
    Ok(masking::split(value, bits, share_count, seed).into_ts()?)
}

#[wasm_bindgen]
pub struct Analysis(Gadget);

#[wasm_bindgen]
impl Analysis {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str) -> Result<Self, JsError> {
        Ok(Self(source.parse()?))
    }

    #[wasm_bindgen(js_name = tieLastInput)]
    pub fn tie_last_input(&mut self, reshared: bool) {
        self.0.tie_last_input(reshared);
    }

    pub fn gadget(&self) -> Answer<Gadget> {
        Ok(self.0.into_ts()?)
    }

    /// `inputs` has a digit for each input.
    pub fn evaluate(&self, inputs: &str, seed: u32) -> Answer<Evaluation> {
        Ok(self.0.evaluate(&bits(inputs), seed).into_ts()?)
    }

    /// `shares` has a digit for each input share, and then for each random bit.
    #[wasm_bindgen(js_name = evaluateShares)]
    pub fn evaluate_shares(&self, shares: &str) -> Answer<Evaluation> {
        Ok(self.0.evaluate_shares(&bits(shares)).into_ts()?)
    }

    pub fn dependencies(&self) -> Answer<Dependencies> {
        Ok(Dependencies(self.0.dependencies()).into_ts()?)
    }

    pub fn verdicts(&self) -> Answer<Verdicts> {
        Ok(self.0.verdicts()?.into_ts()?)
    }

    #[wasm_bindgen(js_name = uniformityTable)]
    pub fn uniformity_table(&self, names: Vec<String>) -> Answer<UniformityTable> {
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        Ok(self.0.uniformity_table(&names)?.into_ts()?)
    }

    #[wasm_bindgen(js_name = leakingWires)]
    pub fn leaking_wires(&self, model: Ts<Model>) -> Result<Vec<usize>, JsError> {
        Ok(self.0.leaking_wires(model.to_rust()?))
    }

    pub fn probe(
        &self,
        wire: usize,
        model: Ts<Model>,
        secret: Option<String>,
    ) -> Answer<Comparison> {
        Ok(self.0.probe(wire, model.to_rust()?, secret.as_deref())?.into_ts()?)
    }

    /// Each moment names the shares that arrive at it, with spaces between them.
    pub fn arrivals(
        &self,
        moments: Vec<String>,
        start: Ts<Start>,
    ) -> Result<Vec<Ts<Arrival>>, JsError> {
        let moments: Vec<_> = moments.iter().map(|names| names.split(' ').collect()).collect();
        each(&self.0.arrivals(&moments, start.to_rust()?)?)
    }

    pub fn overwrite(&self, operand: &str, result: &str) -> Result<Vec<Ts<Overwrite>>, JsError> {
        each(&self.0.overwrite(operand, result)?)
    }
}
