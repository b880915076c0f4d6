//! Preprocessing, and what its preview shows.

use crate::Input;
use chacha_statistics as leakage;
use leakage::{Advice, Layout, TraceStep};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Pipeline(pub(crate) leakage::Pipeline);

#[wasm_bindgen]
impl Pipeline {
    #[wasm_bindgen(constructor)]
    pub fn new(
        steps: Vec<Ts<TraceStep>>,
        first_sample: usize,
        columns: usize,
    ) -> Result<Self, JsError> {
        let steps: Vec<_> = steps.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
        Ok(Self(leakage::Pipeline::new(&steps, first_sample, columns)?))
    }

    #[wasm_bindgen(js_name = columnsMade)]
    pub fn columns_made(&self) -> usize {
        self.0.columns_made()
    }

    pub fn apply(
        &mut self,
        input: &Input,
        layout: Ts<Layout>,
        first_row: usize,
        end_row: usize,
        first_trace: f64,
        output: &mut Input,
    ) -> Result<(), JsError> {
        let block = input.block(layout)?;
        Ok(self.0.apply(&block, first_row..end_row, first_trace as u64, &mut output.0)?)
    }
}

#[wasm_bindgen(js_name = clockPhase)]
pub fn clock_phase(reference: &[f64], period: f64) -> f64 {
    leakage::clock_phase(reference, period)
}

/// `values` are traces of `columns` each.
#[wasm_bindgen(js_name = meanSpectrum)]
pub fn mean_spectrum(values: &[f64], columns: usize) -> Vec<f64> {
    leakage::mean_spectrum(&values.chunks_exact(columns).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn advise(values: &[f64], columns: usize) -> Result<Vec<Ts<Advice>>, JsError> {
    let advice = leakage::advise(&values.chunks_exact(columns).collect::<Vec<_>>());
    Ok(advice.iter().map(Advice::into_ts).collect::<Result<_, _>>()?)
}
