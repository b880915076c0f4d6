//! Key recovery for JavaScript.

use crate::Input;
use crate::by_value::is_random;
use chacha_recovery::{AesModel, Curves, KeyReport, Settings, Target};
use chacha_statistics::Layout;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RecoverySettings(Settings);

#[wasm_bindgen]
impl RecoverySettings {
    #[wasm_bindgen(constructor)]
    pub fn new(
        target: Ts<Target>,
        input_width: usize,
        word_bytes: usize,
        first_sample: usize,
        sample_count: usize,
        known_key: Option<Vec<u8>>,
    ) -> Result<Self, JsError> {
        let target = target.to_rust()?;
        let settings =
            Settings { target, input_width, word_bytes, first_sample, sample_count, known_key };
        settings.check()?;
        Ok(Self(settings))
    }

    #[wasm_bindgen(js_name = passCount)]
    pub fn pass_count(&self) -> usize {
        self.0.pass_count()
    }

    #[wasm_bindgen(js_name = stateBytes)]
    pub fn state_bytes(&self) -> usize {
        self.0.state_bytes()
    }
}

#[wasm_bindgen]
pub struct Recovery(chacha_recovery::Recovery);

#[wasm_bindgen]
impl Recovery {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &RecoverySettings, plan: Option<Vec<u8>>) -> Result<Self, JsError> {
        Ok(Self(chacha_recovery::Recovery::new(settings.0.clone(), plan.as_deref())?))
    }

    #[wasm_bindgen(js_name = isFull)]
    pub fn is_full(&self) -> bool {
        self.0.is_full()
    }

    pub fn update(
        &mut self,
        input: &Input,
        layout: Ts<Layout>,
        inputs: &[u8],
        groups: &[u8],
        first_trace: f64,
    ) -> Result<(), JsError> {
        Ok(self.0.update(&input.block(layout)?, inputs, is_random(groups), first_trace as u64)?)
    }

    pub fn checkpoint(&mut self) {
        self.0.checkpoint();
    }

    #[wasm_bindgen(js_name = pieceCount)]
    pub fn piece_count(&self) -> usize {
        self.0.piece_count()
    }

    pub fn piece(&mut self, index: usize) -> Vec<u8> {
        self.0.piece(index)
    }

    pub fn merge(&mut self, piece: &[u8], index: usize) -> Result<(), JsError> {
        Ok(self.0.merge(piece, index)?)
    }

    #[wasm_bindgen(js_name = rankAgainst)]
    pub fn rank_against(&mut self, key: Vec<u8>) -> Result<(), JsError> {
        Ok(self.0.rank_against(key)?)
    }

    pub fn correlations(&mut self, model: Ts<AesModel>) -> Result<Vec<f32>, JsError> {
        Ok(self.0.correlations(model.to_rust()?))
    }

    pub fn finish(&mut self) -> Result<Option<Vec<u8>>, JsError> {
        Ok(self.0.finish()?)
    }

    pub fn report(&self) -> Result<Ts<KeyReport>, JsError> {
        Ok(self.answer()?.0.into_ts()?)
    }

    pub fn curve(&self, part: usize) -> Result<Vec<f32>, JsError> {
        Ok(self.answer()?.1[part].guess.clone())
    }

    pub fn others(&self, part: usize) -> Result<Vec<f32>, JsError> {
        Ok(self.answer()?.1[part].others.clone())
    }

    fn answer(&self) -> Result<&(KeyReport, Vec<Curves>), JsError> {
        self.0.answer().ok_or_else(|| JsError::new("The attack needs another pass."))
    }
}
