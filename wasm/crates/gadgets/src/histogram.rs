//! A probe's distribution for two classes of secret, and the statistical distance between them.

use crate::Missing;
use crate::cases::{Cases, Counts};
use crate::fraction::Fraction;
use crate::gadget::Gadget;
use crate::logic::WireId;
use crate::probe::{Model, Observed, Observer};
use serde::Serialize;
use std::collections::BTreeSet;

/// Bits that are pure noise are marginalised out, until this many remain.
const MIN_BITS: usize = 2;
/// Up to this many bits, observations that never occur get a bar too.
const ALL_BARS_BITS: usize = 4;
const MAX_BARS: usize = 16;

/// The cases in which some inputs or outputs have given values.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Class {
    pub names: Vec<String>,
    pub values: Vec<bool>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bar {
    pub bits: Vec<bool>,
    /// Its probability in each class.
    pub chances: [Fraction; 2],
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub classes: [Class; 2],
    /// The bits of each bar.
    pub shown: Vec<Observed>,
    /// Also seen, but uniform and independent of the rest in both classes.
    pub noise: Vec<Observed>,
    pub bars: Vec<Bar>,
    /// Observations left out of `bars`, which keeps those that differ most.
    pub omitted: usize,
    /// Half the sum of the differences between the two classes' probabilities.
    pub distance: Fraction,
    /// The greatest distance between any two values of the inputs. Zero means no leak.
    pub worst_distance: Fraction,
}

/// A distribution for each value of the inputs.
type Rows = Vec<(Vec<bool>, Counts)>;
type Pair = [(Class, Counts); 2];

fn total(counts: &Counts) -> u64 {
    counts.values().sum()
}

fn count_of(counts: &Counts, key: u64) -> u64 {
    counts.get(&key).copied().unwrap_or(0)
}

fn distance(first: &Counts, second: &Counts) -> Fraction {
    let (first_total, second_total) = (total(first), total(second));
    // The positive differences alone add up to half the sum of all absolute differences.
    let excess = |(&key, count): (&u64, &u64)| {
        (count * second_total).saturating_sub(count_of(second, key) * first_total)
    };
    Fraction::new(first.iter().map(excess).sum(), first_total * second_total)
}

fn is_noise(counts: &Counts, bit: usize) -> bool {
    counts.iter().all(|(key, &count)| count_of(counts, key ^ 1 << bit) == count)
}

fn without_bit(counts: &Counts, bit: usize) -> Counts {
    let mut merged = Counts::new();
    for (key, count) in counts {
        *merged.entry((key >> (bit + 1) << bit) | (key & ((1 << bit) - 1))).or_default() += count;
    }
    merged
}

fn bars(counts: [&Counts; 2], width: usize) -> (Vec<Bar>, usize) {
    let mut keys: BTreeSet<u64> = counts.iter().flat_map(|counts| counts.keys()).copied().collect();
    if width <= ALL_BARS_BITS {
        keys.extend(0..1 << width);
    }
    let totals = counts.map(total);
    let mut keys = Vec::from_iter(keys);
    let omitted = keys.len().saturating_sub(MAX_BARS);
    keys.sort_by_cached_key(|&key| {
        let gap =
            (count_of(counts[0], key) * totals[1]).abs_diff(count_of(counts[1], key) * totals[0]);
        std::cmp::Reverse(gap)
    });
    keys.truncate(MAX_BARS);
    keys.sort_unstable();
    let bar = |key: u64| Bar {
        bits: (0..width).rev().map(|bit| key >> bit & 1 == 1).collect(),
        chances: [0, 1].map(|class| Fraction::new(count_of(counts[class], key), totals[class])),
    };
    (keys.into_iter().map(bar).collect(), omitted)
}

impl Gadget {
    /// The classes in which `name` is 0 and 1, if it takes both values.
    fn classes_by(&self, name: &str, rows: &Rows) -> Option<Pair> {
        let class = |value| Class { names: vec![name.into()], values: vec![value] };
        let mut pair = [false, true].map(|value| (class(value), Counts::new()));
        for (inputs, counts) in rows {
            let merged = &mut pair[usize::from(self.value_of(name, inputs)?)].1;
            counts.iter().for_each(|(&key, count)| *merged.entry(key).or_default() += count);
        }
        pair.iter().all(|(_, counts)| !counts.is_empty()).then_some(pair)
    }

    /// The two values of the inputs that are easiest to tell apart.
    fn farthest_pair(&self, rows: &Rows) -> Pair {
        let mut seen = BTreeSet::new();
        let distinct: Vec<_> = rows.iter().filter(|row| seen.insert(&row.1)).collect();
        let mut farthest = (Fraction::ZERO, [&rows[0], &rows[rows.len() - 1]]);
        for (place, &first) in distinct.iter().enumerate() {
            for &second in &distinct[place + 1..] {
                let apart = distance(&first.1, &second.1);
                if apart > farthest.0 {
                    farthest = (apart, [first, second]);
                }
            }
        }
        farthest.1.map(|(values, counts)| {
            let free = self.inputs.iter().zip(values).filter(|(input, _)| input.tie.is_none());
            let (names, values) = free.map(|(input, &value)| (input.name.clone(), value)).unzip();
            (Class { names, values }, counts.clone())
        })
    }

    /// Compares the cases in which `secret`, an input or output, is 0 with those in which it is 1.
    /// If it is not given, or never varies, the classes are those that the probe separates best.
    pub fn probe(
        &self,
        wire: WireId,
        model: Model,
        secret: Option<&str>,
    ) -> Result<Comparison, Missing> {
        if wire >= self.logic.wires.len() {
            return Err(Missing(format!("wire {wire}")));
        }
        let observer = Observer::new(self, model);
        let mut shown = observer.observed(wire);
        let row = |cases: Cases| (cases.inputs.clone(), observer.watch(&cases)(&shown));
        let rows: Rows = self.cases().map(row).collect();

        let apart = |pair: &Pair| distance(&pair[0].1, &pair[1].1);
        let farthest = self.farthest_pair(&rows);
        let worst_distance = apart(&farthest);
        let mut singles = self.ports().filter_map(|(name, _)| self.classes_by(name, &rows));
        let pair = (secret.and_then(|name| self.classes_by(name, &rows)))
            .or_else(|| singles.find(|pair| apart(pair) == worst_distance))
            .unwrap_or(farthest);

        let distance = apart(&pair);
        let [(first_class, mut first), (second_class, mut second)] = pair;
        let mut noise = Vec::new();
        for place in (0..shown.len()).rev() {
            let bit = shown.len() - 1 - place;
            if shown.len() > MIN_BITS && is_noise(&first, bit) && is_noise(&second, bit) {
                (first, second) = (without_bit(&first, bit), without_bit(&second, bit));
                noise.insert(0, shown.remove(place));
            }
        }
        let (bars, omitted) = bars([&first, &second], shown.len());
        let classes = [first_class, second_class];
        Ok(Comparison { classes, shown, noise, bars, omitted, distance, worst_distance })
    }
}
