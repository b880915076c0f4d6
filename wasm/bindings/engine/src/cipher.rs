use chacha_cipher::{BlockTrace, Diffusion, QuarterTrace};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn sized<'a, const LENGTH: usize>(
    field: &str,
    bytes: &'a [u8],
) -> Result<&'a [u8; LENGTH], JsError> {
    bytes.try_into().map_err(|_| {
        JsError::new(&format!("the {field} has {} bytes, but needs {LENGTH}", bytes.len()))
    })
}

#[wasm_bindgen(js_name = referenceEncrypt)]
pub fn reference_encrypt(
    key: &[u8],
    nonce: &[u8],
    counter: u32,
    rounds: u8,
    message: &[u8],
) -> Result<Vec<u8>, JsError> {
    let (key, nonce) = (sized("key", key)?, sized("nonce", nonce)?);
    Ok(chacha_cipher::encrypt(key, counter, nonce, rounds.try_into()?, message)?)
}

#[wasm_bindgen(js_name = traceBlock)]
pub fn trace_block(
    key: &[u8],
    nonce: &[u8],
    counter: u32,
    rounds: u8,
) -> Result<Ts<BlockTrace>, JsError> {
    let initial = chacha_cipher::initial_state(sized("key", key)?, counter, sized("nonce", nonce)?);
    Ok(chacha_cipher::trace_block(&initial, rounds.try_into()?).into_ts()?)
}

#[wasm_bindgen(js_name = traceQuarter)]
pub fn trace_quarter(words: &[u32]) -> Result<Ts<QuarterTrace>, JsError> {
    let words = words.try_into().map_err(|_| {
        JsError::new(&format!("a quarter round takes 4 words, not {}", words.len()))
    })?;
    Ok(chacha_cipher::trace_quarter(words).into_ts()?)
}

#[wasm_bindgen]
pub fn diffuse(
    key: &[u8],
    nonce: &[u8],
    counter: u32,
    rounds: u8,
    word: usize,
    bit: u32,
) -> Result<Ts<Diffusion>, JsError> {
    let initial = chacha_cipher::initial_state(sized("key", key)?, counter, sized("nonce", nonce)?);
    Ok(chacha_cipher::diffuse(&initial, rounds.try_into()?, word, bit)?.into_ts()?)
}
