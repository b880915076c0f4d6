//! The leakage statistics for JavaScript. It converts and delegates, and holds no logic.

mod columns;
mod further;
mod recovery;
mod steps;

mod by_value;

use chacha_statistics as leakage;
use leakage::{Block, Disagreement, Disagreements, Finding, Group, Layout, Outcome};
use std::mem::take;
use steps::Pipeline;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Room in the module's memory, which JavaScript fills with a block's bytes.
#[wasm_bindgen]
#[derive(Default)]
pub struct Input(Vec<u8>);

#[wasm_bindgen]
impl Input {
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

    pub fn values(&self, layout: Ts<Layout>) -> Result<Vec<f64>, JsError> {
        Ok(self.block(layout)?.values())
    }

    fn block(&self, layout: Ts<Layout>) -> Result<Block<'_>, JsError> {
        Ok(Block::new(&self.0, layout.to_rust()?)?)
    }
}

fn groups_from(bytes: &[u8]) -> Vec<Group> {
    bytes.iter().copied().map(Group::from_byte).collect()
}

#[wasm_bindgen(js_name = groupsOf)]
pub fn groups_of(classes: &[u8]) -> Vec<u8> {
    leakage::groups_of(classes).into_iter().map(Group::to_byte).collect()
}

#[wasm_bindgen(js_name = secondHalfStart)]
pub fn second_half_start(traces: usize) -> usize {
    leakage::second_half_start(traces)
}

#[wasm_bindgen(js_name = interleavingWarning)]
pub fn interleaving_warning(classes: &[u8]) -> Option<String> {
    leakage::interleaving_warning(classes)
}

#[wasm_bindgen]
pub fn threshold() -> f64 {
    leakage::THRESHOLD
}

#[wasm_bindgen(js_name = revisedOutcome)]
pub fn revised_outcome(confirmed: usize, crossings: usize) -> Result<Ts<Outcome>, JsError> {
    Ok(leakage::revised_outcome(confirmed, crossings).into_ts()?)
}

#[wasm_bindgen]
pub struct Window(leakage::Window);

#[wasm_bindgen]
impl Window {
    #[wasm_bindgen(constructor)]
    pub fn new(first_sample: usize, sample_count: usize) -> Self {
        Self(leakage::Window { first_sample, sample_count })
    }
}

#[wasm_bindgen]
pub struct Assessment(leakage::Assessment);

#[wasm_bindgen]
impl Assessment {
    #[wasm_bindgen(constructor)]
    pub fn new(order: usize, window: Window) -> Result<Self, JsError> {
        Ok(Self(leakage::Assessment::new(order.try_into()?, window.0)))
    }

    pub fn update(
        &mut self,
        input: &Input,
        layout: Ts<Layout>,
        groups: &[u8],
        first_trace: f64,
    ) -> Result<(), JsError> {
        Ok(self.0.update(&input.block(layout)?, &groups_from(groups), first_trace as u64)?)
    }

    #[wasm_bindgen(js_name = updateFrom)]
    pub fn update_from(
        &mut self,
        pipeline: &mut Pipeline,
        input: &Input,
        layout: Ts<Layout>,
        groups: &[u8],
    ) -> Result<(), JsError> {
        Ok(self.0.update_from(&mut pipeline.0, &input.block(layout)?, &groups_from(groups))?)
    }

    #[wasm_bindgen(js_name = pieceCount)]
    pub fn piece_count(&self) -> usize {
        self.0.piece_count()
    }

    pub fn piece(&self, index: usize) -> Vec<u8> {
        self.0.piece(index)
    }

    #[wasm_bindgen(js_name = mergePiece)]
    pub fn merge_piece(&mut self, index: usize, bytes: &[u8]) -> Result<(), JsError> {
        Ok(self.0.merge_piece(index, bytes)?)
    }

    #[wasm_bindgen(js_name = swapClasses)]
    pub fn swap_classes(&mut self) {
        self.0.swap_classes();
    }

    #[wasm_bindgen(js_name = classCount)]
    pub fn class_count(&self, class: usize) -> f64 {
        self.0.class_counts()[class] as f64
    }

    #[wasm_bindgen(js_name = maxT)]
    pub fn max_t(&self) -> Vec<f64> {
        self.0.max_t()
    }

    #[wasm_bindgen(js_name = leakingSamples)]
    pub fn leaking_samples(&self, order: usize) -> Result<Vec<u32>, JsError> {
        Ok(self.0.leaking_samples(order.try_into()?))
    }

    pub fn summary(&self, warnings: Vec<String>, doubts: Vec<String>) -> Summary {
        Summary(self.0.summary(&leakage::Notes { warnings, doubts }))
    }

    pub fn curves(&self, start: usize, end: usize) -> Curves {
        Curves(self.0.curves(start..end))
    }
}

#[wasm_bindgen]
pub struct Agreement(leakage::Agreement);

#[wasm_bindgen]
impl Agreement {
    #[wasm_bindgen(constructor)]
    pub fn new(order: usize, start: usize, end: usize) -> Result<Self, JsError> {
        Ok(Self(leakage::Agreement::new(order.try_into()?, start..end)))
    }

    pub fn add(&mut self, capture: &Assessment) -> Result<Option<Ts<Disagreement>>, JsError> {
        Ok(self.0.add(&capture.0)?.map(|objection| objection.into_ts()).transpose()?)
    }

    pub fn compare(
        &self,
        merged: &Assessment,
        warnings: Vec<String>,
        doubts: Vec<String>,
    ) -> Result<Ts<Disagreements>, JsError> {
        Ok(self.0.compare(&merged.0, &leakage::Notes { warnings, doubts })?.into_ts()?)
    }
}

/// Orders are indexed from 0. Each array is handed over, not copied, so it can be taken only once.
#[wasm_bindgen]
pub struct Summary(leakage::Summary);

#[wasm_bindgen]
impl Summary {
    #[wasm_bindgen(js_name = correctedThreshold)]
    pub fn corrected_threshold(&self) -> f64 {
        self.0.corrected_threshold
    }

    #[wasm_bindgen(js_name = reachesTypeLimit)]
    pub fn reaches_type_limit(&self) -> bool {
        self.0.reaches_type_limit
    }

    pub fn finding(&self, order: usize) -> Result<Ts<Finding>, JsError> {
        Ok(self.0.findings[order].into_ts()?)
    }

    pub fn confirmed(&mut self, order: usize) -> Vec<u32> {
        take(&mut self.0.findings[order].confirmed)
    }

    pub fn warnings(&mut self) -> Vec<String> {
        take(&mut self.0.warnings)
    }
}

/// Indexed and handed over as a summary is.
#[wasm_bindgen]
pub struct Curves(leakage::Report);

#[wasm_bindgen]
impl Curves {
    /// Needs t and the degrees of freedom, so it comes before they are taken.
    #[wasm_bindgen(js_name = pValues)]
    pub fn p_values(&self, order: usize) -> Vec<f64> {
        self.0.orders[order].p_values()
    }

    pub fn t(&mut self, order: usize) -> Vec<f64> {
        take(&mut self.0.orders[order].t)
    }

    #[wasm_bindgen(js_name = degreesOfFreedom)]
    pub fn degrees_of_freedom(&mut self, order: usize) -> Vec<f64> {
        take(&mut self.0.orders[order].degrees_of_freedom)
    }

    pub fn half(&mut self, order: usize, half: usize) -> Vec<f64> {
        take(&mut self.0.orders[order].halves[half])
    }

    pub fn mean(&mut self, class: usize) -> Vec<f64> {
        take(&mut self.0.mean[class])
    }

    pub fn variance(&mut self, class: usize) -> Vec<f64> {
        take(&mut self.0.variance[class])
    }

    pub fn snr(&mut self) -> Vec<f64> {
        take(&mut self.0.snr)
    }
}

#[wasm_bindgen]
pub struct Histogram(leakage::Histogram);

#[wasm_bindgen]
impl Histogram {
    #[wasm_bindgen(constructor)]
    pub fn new(column: usize) -> Self {
        Self(leakage::Histogram::new(column))
    }

    pub fn update(
        &mut self,
        input: &Input,
        layout: Ts<Layout>,
        groups: &[u8],
    ) -> Result<(), JsError> {
        Ok(self.0.update(&input.block(layout)?, &groups_from(groups))?)
    }

    #[wasm_bindgen(js_name = toBytes)]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    #[wasm_bindgen(js_name = mergeBytes)]
    pub fn merge_bytes(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        Ok(self.0.merge_bytes(bytes)?)
    }

    pub fn bins(&self) -> Bins {
        Bins(self.0.bins())
    }
}

#[wasm_bindgen]
pub struct Bins(leakage::Bins);

#[wasm_bindgen]
impl Bins {
    pub fn edges(&self) -> Vec<f64> {
        self.0.edges.clone()
    }

    pub fn counts(&self, class: usize) -> Vec<u32> {
        self.0.counts[class].clone()
    }
}
