//! Traces as plain numbers, and the slow, obvious two-pass statistics of them.
#![allow(dead_code, reason = "each test file uses its own share")]

use chacha_statistics::{
    Assessment, Block, Element, Order, Pipeline, Report, TraceStep, Window, groups_of,
};

pub type Traces = Vec<Vec<f64>>;

pub fn bytes_of(traces: &[Vec<f64>]) -> Vec<u8> {
    traces.iter().flatten().flat_map(|value| value.to_le_bytes()).collect()
}

pub fn sums_in(window: Window, traces: &Traces, classes: &[u8]) -> Assessment {
    let mut assessment = Assessment::new(Order::Third, window);
    let bytes = bytes_of(traces);
    assessment
        .update(&Block::packed(&bytes, Element::F64, traces[0].len()), &groups_of(classes), 0)
        .unwrap();
    assessment
}

pub fn assess_in(window: Window, traces: &Traces, classes: &[u8]) -> Report {
    sums_in(window, traces, classes).report()
}

pub fn assess(traces: &Traces, classes: &[u8]) -> Report {
    assess_in(Window::whole(traces[0].len()), traces, classes)
}

pub fn after(steps: &[TraceStep], traces: &Traces) -> Traces {
    let mut pipeline = Pipeline::new(steps, 0, traces[0].len()).unwrap();
    let (bytes, mut made) = (bytes_of(traces), Vec::new());
    let block = Block::packed(&bytes, Element::F64, traces[0].len());
    pipeline.apply(&block, 0..traces.len(), 0, &mut made).unwrap();
    let values = Block::packed(&made, Element::F64, pipeline.columns_made()).values();
    values.chunks(pipeline.columns_made()).map(<[f64]>::to_vec).collect()
}

pub fn alternating(count: usize) -> Vec<u8> {
    (0..count).map(|trace| (trace % 2) as u8).collect()
}

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn uniform(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn normal(&mut self) -> f64 {
        (-2.0 * (1.0 - self.uniform()).ln()).sqrt() * (std::f64::consts::TAU * self.uniform()).cos()
    }

    pub fn noise(&mut self, traces: usize, samples: usize) -> Traces {
        (0..traces).map(|_| (0..samples).map(|_| self.normal()).collect()).collect()
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn centred(values: &[f64], power: i32) -> Vec<f64> {
    let mean = mean(values);
    values.iter().map(|value| (value - mean).powi(power)).collect()
}

/// Preprocesses every value, then applies the textbook test.
pub fn two_pass_t(traces: &Traces, classes: &[u8], sample: usize, order: usize) -> f64 {
    let [(fixed, fixed_error), (random, random_error)] = [0, 1].map(|wanted| {
        let rows = traces.iter().zip(classes).filter(|(_, class)| **class == wanted);
        let raw: Vec<_> = rows.map(|(trace, _)| trace[sample] - traces[0][sample]).collect();
        let deviation = mean(&centred(&raw, 2)).sqrt();
        let values = match order {
            1 => raw,
            2 => centred(&raw, 2),
            _ => centred(&raw, 3).iter().map(|cube| cube / deviation.powi(3)).collect(),
        };
        let divisor = values.len() - usize::from(order == 1);
        (mean(&values), mean(&centred(&values, 2)) / divisor as f64)
    });
    (fixed - random) / (fixed_error + random_error).sqrt()
}

/// Moves the fixed class of alternating traces so that t is exactly this.
pub fn set_t(traces: &mut Traces, sample: usize, t: f64) {
    let classes = alternating(traces.len());
    let mut t_after = |step: f64| {
        traces.iter_mut().step_by(2).for_each(|trace| trace[sample] += step);
        two_pass_t(traces, &classes, sample, 1)
    };
    let (before, after) = (t_after(0.0), t_after(1.0));
    t_after((t - after) / (after - before));
}

#[track_caller]
pub fn assert_close(found: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(found.len(), expected.len());
    for (index, (found, expected)) in found.iter().zip(expected).enumerate() {
        let close = (found - expected).abs() <= tolerance * expected.abs().max(1.0);
        assert!(
            close || (found.is_nan() && expected.is_nan()),
            "[{index}] is {found}, not {expected}"
        );
    }
}

#[track_caller]
pub fn assert_matches_two_passes(report: &Report, traces: &Traces, classes: &[u8]) {
    for curves in &report.orders {
        let t = |sample| two_pass_t(traces, classes, sample, curves.order as usize);
        assert_close(&curves.t, &(0..traces[0].len()).map(t).collect::<Vec<_>>(), 1e-9);
    }
}
