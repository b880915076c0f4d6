//! The software experiments for JavaScript. It converts and delegates, and holds no logic.

use chacha_software::chacha::{self, Execution, Optimisations};
use chacha_software::edwards::{self, Algorithm, Method, Multiplication, Observable, TimingReport};
use chacha_software::poly1305::{self, Authentication, Radix};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type Answer<T> = Result<Ts<T>, JsError>;

fn exactly<'a, const BYTES: usize>(
    name: &str,
    bytes: &'a [u8],
) -> Result<&'a [u8; BYTES], JsError> {
    let wrong = |_| JsError::new(&format!("The {name} has {} bytes, not {BYTES}.", bytes.len()));
    bytes.try_into().map_err(wrong)
}

#[wasm_bindgen]
pub fn execute(
    optimisations: Ts<Optimisations>,
    key: &[u8],
    counter: u32,
    nonce: &[u8],
    message: &[u8],
) -> Answer<Execution> {
    let (key, nonce) = (exactly("key", key)?, exactly("nonce", nonce)?);
    Ok(chacha::execute(optimisations.to_rust()?, key, counter, nonce, message).into_ts()?)
}

#[wasm_bindgen]
pub fn authenticate(
    radix: Ts<Radix>,
    key: &[u8],
    message: &[u8],
    watched: usize,
) -> Answer<Authentication> {
    Ok(poly1305::authenticate(radix.to_rust()?, exactly("key", key)?, message, watched)
        .into_ts()?)
}

#[wasm_bindgen]
pub fn multiply(method: Ts<Method>, window: u32, scalar: &[u8]) -> Answer<Multiplication> {
    let algorithm = Algorithm::new(method.to_rust()?, window)?;
    Ok(edwards::multiply(algorithm, exactly("scalar", scalar)?).into_ts()?)
}

#[wasm_bindgen]
pub struct Campaign(edwards::Campaign);

#[wasm_bindgen]
impl Campaign {
    #[wasm_bindgen(constructor)]
    pub fn new(method: Ts<Method>, window: u32, fixed: &[u8], seed: u32) -> Result<Self, JsError> {
        let algorithm = Algorithm::new(method.to_rust()?, window)?;
        Ok(Self(edwards::Campaign::new(algorithm, *exactly("scalar", fixed)?, seed)))
    }

    #[wasm_bindgen(js_name = runCount)]
    pub fn run_count(&self) -> usize {
        self.0.run_count()
    }

    /// Returns the run's scalar.
    #[wasm_bindgen(js_name = runOnce)]
    pub fn run_once(&mut self) -> Vec<u8> {
        self.0.run_once().into()
    }

    pub fn assess(
        &mut self,
        runs: usize,
        observable: Ts<Observable>,
        noise: u16,
    ) -> Answer<TimingReport> {
        Ok(self.0.assess(runs, observable.to_rust()?, noise)?.into_ts()?)
    }
}
