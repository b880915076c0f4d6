//! The t-test on traces that are stored sample by sample.

use crate::{Assessment, Input, groups_from};
use chacha_statistics as leakage;
use leakage::Layout;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct ColumnPass(leakage::ColumnPass);

#[wasm_bindgen]
impl ColumnPass {
    #[wasm_bindgen(constructor)]
    pub fn new(target: &Assessment, groups: &[u8], counts: &[u32]) -> Self {
        Self(leakage::ColumnPass::new(target.0.order(), groups_from(groups), counts))
    }

    pub fn update(
        &mut self,
        target: &mut Assessment,
        input: &Input,
        layout: Ts<Layout>,
    ) -> Result<(), JsError> {
        Ok(self.0.update(&mut target.0, &input.block(layout)?)?)
    }

    pub fn finish(
        &self,
        target: &mut Assessment,
        first_trace: f64,
    ) -> Result<Vec<Checkpoint>, JsError> {
        Ok(self.0.finish(&mut target.0, first_trace as u64)?.into_iter().map(Checkpoint).collect())
    }
}

#[wasm_bindgen]
pub struct Checkpoint(leakage::Checkpoint);

#[wasm_bindgen]
impl Checkpoint {
    #[wasm_bindgen(js_name = classCount)]
    pub fn class_count(&self, class: usize) -> f64 {
        self.0.class_counts[class] as f64
    }

    #[wasm_bindgen(js_name = maxT)]
    pub fn max_t(&self) -> Vec<f64> {
        self.0.max_t.clone()
    }
}
