//! The correlation attack for JavaScript. It converts and delegates, and holds no logic.

use chacha_attack::{DigitTest, Guess, Method, Prediction};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Attack(chacha_attack::Attack);

#[wasm_bindgen]
impl Attack {
    #[wasm_bindgen(constructor)]
    pub fn new(method: Ts<Method>, sample_count: usize) -> Result<Self, JsError> {
        Ok(Self(chacha_attack::Attack::new(method.to_rust()?, sample_count)?))
    }

    pub fn add(&mut self, samples: &[i16], public: &[u8]) -> Result<(), JsError> {
        Ok(self.0.add(samples, public)?)
    }

    pub fn guess(&mut self) -> Result<Ts<Guess>, JsError> {
        Ok(self.0.guess().into_ts()?)
    }
}

#[wasm_bindgen]
pub struct DigitAttack(chacha_attack::DigitAttack);

#[wasm_bindgen]
impl DigitAttack {
    #[wasm_bindgen(constructor)]
    pub fn new(column: usize, b: u32, sample: usize, sample_count: usize) -> Result<Self, JsError> {
        Ok(Self(chacha_attack::DigitAttack::new(column, b, sample, sample_count)?))
    }

    pub fn add(&mut self, samples: &[i16], public: &[u8]) -> Result<(), JsError> {
        Ok(self.0.add(samples, public)?)
    }

    pub fn prediction(&self, trace: usize) -> Result<Option<Ts<Prediction>>, JsError> {
        Ok(self.0.prediction(trace).map(|prediction| prediction.into_ts()).transpose()?)
    }

    pub fn test(&self) -> Result<Ts<DigitTest>, JsError> {
        Ok(self.0.test().into_ts()?)
    }
}
