//! The SNR and the specific t-test.

use crate::{Input, Pipeline, Window};
use chacha_statistics as leakage;
use leakage::{Layout, ValuePlan, ValueReport};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub(crate) fn is_random(groups: &[u8]) -> impl Fn(usize) -> bool {
    |row| groups.get(row).is_some_and(|group| group & 1 == 1)
}

#[wasm_bindgen]
pub struct ValueSums(leakage::ValueSums);

#[wasm_bindgen]
impl ValueSums {
    #[wasm_bindgen(constructor)]
    pub fn new(plan: Ts<ValuePlan>, window: Window) -> Result<Self, JsError> {
        Ok(Self(leakage::ValueSums::new(plan.to_rust()?, window.0)?))
    }

    /// Only the traces of the random class count.
    pub fn update(
        &mut self,
        input: &Input,
        layout: Ts<Layout>,
        inputs: &[u8],
        groups: &[u8],
        first_trace: f64,
    ) -> Result<(), JsError> {
        let block = input.block(layout)?;
        Ok(self.0.update(&block, None, inputs, is_random(groups), first_trace as u64)?)
    }

    #[wasm_bindgen(js_name = updateFrom)]
    pub fn update_from(
        &mut self,
        pipeline: &mut Pipeline,
        input: &Input,
        layout: Ts<Layout>,
        inputs: &[u8],
        groups: &[u8],
        first_trace: f64,
    ) -> Result<(), JsError> {
        let (block, pipeline) = (input.block(layout)?, Some(&mut pipeline.0));
        Ok(self.0.update(&block, pipeline, inputs, is_random(groups), first_trace as u64)?)
    }

    #[wasm_bindgen(js_name = pieceCount)]
    pub fn piece_count(&self) -> usize {
        self.0.piece_count()
    }

    pub fn piece(&mut self, index: usize) -> Vec<u8> {
        self.0.piece(index)
    }

    #[wasm_bindgen(js_name = mergePiece)]
    pub fn merge_piece(&mut self, index: usize, bytes: &[u8]) -> Result<(), JsError> {
        Ok(self.0.merge_piece(index, bytes)?)
    }

    pub fn report(&mut self, doubts: Vec<String>) -> ValueCurves {
        ValueCurves(self.0.report(&doubts))
    }
}

#[wasm_bindgen]
pub struct ValueCurves(ValueReport);

#[wasm_bindgen]
impl ValueCurves {
    pub fn summary(&self) -> Result<Ts<ValueReport>, JsError> {
        Ok(self.0.into_ts()?)
    }

    pub fn take(&mut self, variable: usize) -> Vec<f64> {
        self.0.curves.get_mut(variable).map(std::mem::take).unwrap_or_default()
    }
}
