//! Numbers and lists inside sentences.

use serde::{Deserialize, Serialize};

/// Such as `1,000,000`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub fn count(amount: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(amount), if amount == 1 { "" } else { "s" })
}

pub fn agree<'a>(amount: u64, singular: &'a str, plural: &'a str) -> &'a str {
    if amount == 1 { singular } else { plural }
}

/// How many positions a list names before it only counts the rest.
const NAMED: usize = 5;

/// Such as `sample 3`, `samples 3 and 8`, or `samples 1, 2, 3, 4, 5 and 20 more`.
fn listed(noun: &str, first: &[u64], total: u64) -> String {
    let mut items: Vec<_> = first.iter().take(NAMED).map(u64::to_string).collect();
    if total > items.len() as u64 {
        items.push(format!("{} more", grouped(total - items.len() as u64)));
    }
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{noun}s {} and {last}", rest.join(", ")),
        _ => format!("{noun} {}", items.concat()),
    }
}

/// How many traces or samples have some property, and the first few.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Positions {
    pub total: u64,
    first: Vec<u64>,
}

impl Positions {
    fn name(&mut self, position: u64) {
        let place = self.first.partition_point(|&other| other <= position);
        if place < NAMED {
            self.first.insert(place, position);
            self.first.truncate(NAMED);
        }
    }

    pub fn add(&mut self, position: u64) {
        self.total += 1;
        self.name(position);
    }

    pub fn merge(&mut self, other: &Self) {
        self.total += other.total;
        other.first.iter().for_each(|&position| self.name(position));
    }

    pub fn listed(&self, noun: &str) -> Option<String> {
        (self.total > 0).then(|| listed(noun, &self.first, self.total))
    }
}
