//! Groups the traces for which every guess predicts the same toggles, and sums each group first.
//! Scoring a guess then takes the same time for any number of traces.

use super::{MAX_SAMPLES, Toggles};
use crate::correlation::Scatter;
use crate::traces::Traces;

#[derive(Clone, Copy, Default)]
struct Class {
    /// The public word of any one member.
    d: u32,
    size: i64,
    sums: [i64; MAX_SAMPLES],
}

pub(super) struct Classes {
    classes: Vec<Class>,
    trace_count: f64,
    /// For each sample, its sum and its sum of squares.
    totals: Vec<[i64; 2]>,
}

impl Classes {
    /// If `class_of` returns `None`, each trace is a class of its own.
    pub fn new(
        traces: &Traces,
        column: usize,
        samples: &[usize],
        class_of: impl Fn(u32) -> Option<u32>,
    ) -> Self {
        let samples: Vec<_> = samples.iter().map(|&sample| traces.sample(sample)).collect();
        let mut classes = Vec::new();
        let mut totals = vec![[0; 2]; samples.len()];
        for (trace, &d) in traces.public(column).iter().enumerate() {
            let place = class_of(d).map_or(trace, |class| class as usize);
            if place >= classes.len() {
                classes.resize(place + 1, Class::default());
            }
            let class = &mut classes[place];
            class.d = d;
            class.size += 1;
            for ((values, sum), total) in samples.iter().zip(&mut class.sums).zip(&mut totals) {
                let value = i64::from(values[trace]);
                *sum += value;
                *total = [total[0] + value, total[1] + value * value];
            }
        }
        classes.retain(|class| class.size > 0);
        Self { classes, trace_count: traces.public(column).len().max(1) as f64, totals }
    }

    /// Pooled over the samples.
    pub fn correlation(&self, predict: impl Fn(u32) -> Toggles) -> f64 {
        let mut sums = [[0; 3]; MAX_SAMPLES];
        for class in &self.classes {
            let toggles = predict(class.d).map(i64::from);
            for sample in 0..self.totals.len().min(MAX_SAMPLES) {
                let [sum, squares, products] = &mut sums[sample];
                *sum += class.size * toggles[sample];
                *squares += class.size * toggles[sample] * toggles[sample];
                *products += class.sums[sample] * toggles[sample];
            }
        }
        let centred_products = |products: i64, left: i64, right: i64| {
            products as f64 - left as f64 * right as f64 / self.trace_count
        };
        let scatters = self.totals.iter().zip(sums).map(|(&[total, total_squares], sums)| {
            let [sum, squares, products] = sums;
            Scatter {
                predicted: centred_products(squares, sum, sum),
                measured: centred_products(total_squares, total, total),
                joint: centred_products(products, sum, total),
            }
        });
        scatters.sum::<Scatter>().correlation()
    }
}
