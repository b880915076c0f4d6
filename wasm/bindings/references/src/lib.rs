//! Every cipher's reference function, apart from the engine so that the opening page need not load them.

use chacha_cipher::Message;
use wasm_bindgen::prelude::*;

/// Encrypts the fields `names`, and gives the text followed by any tag.
#[wasm_bindgen]
pub fn reference(
    cipher: &str,
    rounds: u8,
    names: Vec<String>,
    lengths: &[usize],
    mut bytes: &[u8],
) -> Result<Vec<u8>, JsError> {
    let values = lengths.iter().map_while(|&length| bytes.split_off(..length));
    let fields = names.iter().map(String::as_str).zip(values).collect();
    let outputs = chacha_cipher::reference(cipher, rounds, &Message { decrypt: false, fields })?;
    Ok([outputs.text, outputs.tag].concat())
}
