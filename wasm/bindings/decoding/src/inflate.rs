//! Deflated streams, and the chunks of HDF5 datasets.

use crate::Room;
use chacha_decoding as decoding;
use decoding::Wrapping;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Inflater {
    inner: decoding::Inflater,
    /// The bytes of input that the last call took.
    #[wasm_bindgen(readonly)]
    pub consumed: usize,
}

#[wasm_bindgen]
impl Inflater {
    #[wasm_bindgen(constructor)]
    pub fn new(is_gzip: bool) -> Self {
        let wrapping = if is_gzip { Wrapping::Gzip } else { Wrapping::Zlib };
        Self { inner: decoding::Inflater::new(wrapping), consumed: 0 }
    }

    #[wasm_bindgen(js_name = hasEnded)]
    pub fn has_ended(&self) -> bool {
        self.inner.has_ended()
    }

    /// How many bytes it made, up to `most`, or nothing if the data is invalid.
    pub fn inflate(
        &mut self,
        input: &Room,
        start: usize,
        end: usize,
        output: &mut Room,
        most: usize,
    ) -> Option<usize> {
        output.reserve(most);
        let step = self.inner.inflate(&input.0[start..end], &mut output.0[..most]).ok()?;
        self.consumed = step.consumed;
        Some(step.produced)
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct ChunkDecoder(decoding::ChunkDecoder);

#[wasm_bindgen]
impl ChunkDecoder {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The address of the chunk's `size` bytes, or nothing if the data is invalid.
    pub fn decode(
        &mut self,
        stored: &Room,
        length: usize,
        filters: &[u8],
        width: usize,
        size: usize,
    ) -> Option<usize> {
        let values = self.0.decode(&stored.0[..length], filters, width, size).ok()?;
        Some(values.as_ptr().addr())
    }
}
