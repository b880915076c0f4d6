use chacha_netlist::{Level, Netlist, Outline};
use chacha_simulation::{Action, Cycle, Divergence, Progress, Protocol};
use chacha_timing::{Routing, Timing};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn widths(circuit: &chacha_simulation::Circuit, names: &[String]) -> Result<Vec<usize>, JsError> {
    Ok(circuit.signals(names)?.into_iter().map(|signal| circuit.width(signal)).collect())
}

#[wasm_bindgen]
pub struct Circuit(Rc<chacha_simulation::Circuit>);

#[wasm_bindgen]
impl Circuit {
    #[wasm_bindgen(js_name = fromYosysJson)]
    pub fn from_yosys_json(text: &str) -> Result<Circuit, JsError> {
        Ok(Self(Rc::new(chacha_simulation::Circuit::new(Netlist::from_yosys_json(text)?)?)))
    }

    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(bytes: &[u8]) -> Result<Circuit, JsError> {
        Ok(Self(Rc::new(chacha_simulation::Circuit::new(Netlist::from_bytes(bytes)?)?)))
    }

    #[wasm_bindgen(js_name = toBytes)]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.netlist().to_bytes()
    }

    pub fn outline(&self) -> Result<Ts<Outline>, JsError> {
        Ok(self.0.netlist().outline().into_ts()?)
    }

    pub fn level(&self, path: &str) -> Result<Option<Ts<Level>>, JsError> {
        Ok(self.0.netlist().level(path).map(|level| level.into_ts()).transpose()?)
    }

    pub fn widths(&self, names: Vec<String>) -> Result<Vec<usize>, JsError> {
        widths(&self.0, &names)
    }

    pub fn clocks(&self) -> Vec<String> {
        self.0.netlist().clocks().map(String::from).collect()
    }

    pub fn timing(
        &self,
        clock: &str,
        routing: Ts<Routing>,
        signals: Vec<String>,
    ) -> Result<Ts<Timing>, JsError> {
        Ok(chacha_timing::analyse(&self.0, clock, routing.to_rust()?, &signals)?.into_ts()?)
    }

    pub fn start(&self, protocol: Ts<Protocol>, actions: Vec<Ts<Action>>) -> Result<Run, JsError> {
        let actions: Vec<_> = actions.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
        Ok(Run(chacha_simulation::Run::new(self.0.clone(), protocol.to_rust()?, &actions)?))
    }
}

#[wasm_bindgen]
pub struct Run(chacha_simulation::Run);

#[wasm_bindgen]
impl Run {
    pub fn advance(&mut self, cycles: u32) -> Result<Ts<Progress>, JsError> {
        Ok(self.0.advance(cycles)?.into_ts()?)
    }

    pub fn ciphertext(&self) -> Vec<u8> {
        self.0.ciphertext().to_vec()
    }

    /// Of the last authenticated message that has ended.
    pub fn tag(&self) -> Option<Vec<u8>> {
        self.0.verdict().map(|verdict| verdict.tag.clone())
    }

    #[wasm_bindgen(js_name = isAuthentic)]
    pub fn is_authentic(&self) -> bool {
        self.0.verdict().is_some_and(|verdict| verdict.authentic)
    }

    #[wasm_bindgen(js_name = byteCycles)]
    pub fn byte_cycles(&self) -> Vec<i32> {
        self.0.byte_cycles().to_vec()
    }

    pub fn widths(&self, names: Vec<String>) -> Result<Vec<usize>, JsError> {
        widths(self.0.circuit(), &names)
    }

    pub fn sample(
        &mut self,
        first: i32,
        count: u32,
        names: Vec<String>,
    ) -> Result<Vec<u32>, JsError> {
        let signals = self.0.circuit().signals(&names)?;
        Ok(self.0.sample(Cycle(first), count, &signals)?)
    }

    /// Where its timing first differs from that of another run of the same circuit.
    pub fn divergence(
        &mut self,
        other: &mut Run,
        protocol: Ts<Protocol>,
    ) -> Result<Option<Ts<Divergence>>, JsError> {
        let runs = [&mut self.0, &mut other.0];
        let found = chacha_simulation::divergence(runs, &protocol.to_rust()?.handshakes())?;
        Ok(found.map(|found| found.into_ts()).transpose()?)
    }

    #[wasm_bindgen(js_name = exportVcd)]
    pub fn export_vcd(
        &self,
        first: i32,
        last: i32,
        names: Vec<String>,
    ) -> Result<VcdExport, JsError> {
        let signals = self.0.circuit().signals(&names)?;
        Ok(VcdExport(chacha_simulation::VcdExport::new(
            &self.0,
            &signals,
            Cycle(first),
            Cycle(last),
        )))
    }
}

#[wasm_bindgen]
pub struct VcdExport(chacha_simulation::VcdExport);

#[wasm_bindgen]
impl VcdExport {
    #[wasm_bindgen(js_name = nextChunk)]
    pub fn next_chunk(&mut self, run: &mut Run, cycles: u32) -> Result<Option<Vec<u8>>, JsError> {
        Ok(self.0.next_chunk(&mut run.0, cycles)?)
    }
}
