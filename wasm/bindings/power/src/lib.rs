//! The virtual oscilloscope for JavaScript. It converts and delegates, and holds no logic.

use chacha_netlist::Netlist;
use chacha_power::{Description, Request};
use chacha_simulation::Circuit;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = batchSize)]
pub fn batch_size() -> usize {
    chacha_power::BATCH
}

#[wasm_bindgen]
pub struct Recording(chacha_power::Recording);

#[wasm_bindgen]
impl Recording {
    #[wasm_bindgen(constructor)]
    pub fn new(netlist: &[u8], request: Ts<Request>) -> Result<Self, JsError> {
        let circuit = Rc::new(Circuit::new(Netlist::from_bytes(netlist)?)?);
        Ok(Self(chacha_power::Recording::new(&circuit, &request.to_rust()?)?))
    }

    pub fn description(&self) -> Result<Ts<Description>, JsError> {
        Ok(self.0.description().into_ts()?)
    }

    /// The address of a batch's samples, which stay there until another is asked for.
    pub fn batch(&mut self, batch: u32) -> *const i16 {
        self.0.batch(batch.into()).as_ptr()
    }

    /// The address of the probe's samples `first` up to `last` of these traces, likewise.
    pub fn probed(&mut self, start: u32, end: u32, first: usize, last: usize) -> *const i16 {
        self.0.probed(start.into()..end.into(), first..last).as_ptr()
    }

    pub fn labels(&self, start: u32, end: u32) -> Vec<u8> {
        (start..end).map(|trace| self.0.is_random(trace.into()).into()).collect()
    }

    pub fn inputs(&self, start: u32, end: u32) -> Vec<u8> {
        (start..end).flat_map(|trace| self.0.inputs(trace.into()).to_bytes()).collect()
    }
}
