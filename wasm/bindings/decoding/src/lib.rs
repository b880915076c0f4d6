//! The readers' inner loops for JavaScript. It converts and delegates, and holds no logic.

mod inflate;
mod text;

use wasm_bindgen::prelude::*;

/// Room in the module's memory, which JavaScript fills or reads.
#[wasm_bindgen]
#[derive(Default)]
pub struct Room(Vec<u8>);

#[wasm_bindgen]
impl Room {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The address of at least `length` bytes.
    pub fn reserve(&mut self, length: usize) -> *mut u8 {
        if length > self.0.len() {
            self.0.resize(length, 0);
        }
        self.0.as_mut_ptr()
    }
}
