//! The tests of pairs and of distributions, which run beside the t-test of single samples.

use crate::{Input, Summary, Window, groups_from};
use chacha_statistics as leakage;
use leakage::{ChiSquaredFinding, Layout, PairsFinding};
use std::mem::take;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// An accumulator, and its report. The report's curve is handed over, so it can be taken only once.
macro_rules! further_test {
    ($name:ident, $report:ident, $value:ty, $finding:ident) => {
        #[wasm_bindgen]
        pub struct $name(leakage::$name);

        #[wasm_bindgen]
        impl $name {
            pub fn update(
                &mut self,
                input: &Input,
                layout: Ts<Layout>,
                groups: &[u8],
            ) -> Result<(), JsError> {
                Ok(self.0.update(&input.block(layout)?, &groups_from(groups))?)
            }

            #[wasm_bindgen(js_name = pieceCount)]
            pub fn piece_count(&self) -> usize {
                self.0.piece_count()
            }

            pub fn piece(&mut self, index: usize) -> Vec<u8> {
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
        }

        #[wasm_bindgen]
        pub struct $report(Vec<$value>, $finding);

        #[wasm_bindgen]
        impl $report {
            pub fn curve(&mut self) -> Vec<$value> {
                take(&mut self.0)
            }

            pub fn finding(&self) -> Result<Ts<$finding>, JsError> {
                Ok(self.1.into_ts()?)
            }
        }
    };
}

further_test!(Pairs, PairsReport, f32, PairsFinding);
further_test!(ChiSquared, ChiSquaredReport, f64, ChiSquaredFinding);

#[wasm_bindgen]
impl Pairs {
    #[wasm_bindgen(constructor)]
    pub fn new(window: Window, max_lag: usize) -> Self {
        Self(leakage::Pairs::new(&window.0, max_lag))
    }

    /// `placement` is empty, or else the origin and the spacing of samples that were numbered afresh.
    pub fn report(
        &mut self,
        summary: &Summary,
        other_pairs: f64,
        placement: &[f64],
    ) -> PairsReport {
        let at = |sample: usize| placement[0] + sample as f64 * placement[1];
        let (curve, finding) =
            self.0.report(&summary.0, other_pairs, (!placement.is_empty()).then_some(&at));
        PairsReport(curve, finding)
    }
}

#[wasm_bindgen]
impl ChiSquared {
    #[wasm_bindgen(constructor)]
    pub fn new(window: Window) -> Self {
        Self(leakage::ChiSquared::new(&window.0))
    }

    pub fn report(&self, summary: &Summary) -> ChiSquaredReport {
        let (curve, finding) = self.0.report(&summary.0);
        ChiSquaredReport(curve, finding)
    }
}

#[wasm_bindgen]
pub struct Joint(leakage::Joint);

#[wasm_bindgen]
impl Joint {
    /// Each argument has a value for the first sample, and one for the second.
    #[wasm_bindgen(constructor)]
    pub fn new(columns: &[usize], starts: &[f64], widths: &[f64]) -> Self {
        let bins = [0, 1].map(|axis| (starts[axis], widths[axis]));
        Self(leakage::Joint::new([columns[0], columns[1]], bins))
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

    pub fn shares(&self, class: usize) -> Vec<f64> {
        self.0.shares(class)
    }

    pub fn correlation(&self, class: usize) -> f64 {
        self.0.correlation(class)
    }
}

#[wasm_bindgen(js_name = jointBins)]
pub fn joint_bins() -> usize {
    leakage::JOINT_BINS
}
