//! Which class and which half each trace is in.

use crate::text::count;

/// A class (0 is fixed, 1 is random) and a half, as the byte `2 * half + class`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group(u8);

impl Group {
    pub fn new(random: bool, second_half: bool) -> Self {
        Self(2 * u8::from(second_half) + u8::from(random))
    }

    pub fn from_byte(byte: u8) -> Self {
        Self(byte & 3)
    }

    pub fn to_byte(self) -> u8 {
        self.0
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn class(self) -> usize {
        self.index() & 1
    }
}

fn class_counts(classes: &[u8]) -> [usize; 2] {
    let random = classes.iter().filter(|&&class| class != 0).count();
    [classes.len() - random, random]
}

/// It is even, so that alternating classes are equal in the first half.
pub fn second_half_start(traces: usize) -> usize {
    traces.min(2 * traces.div_ceil(4))
}

/// Splits the capture in the middle, so that slow noise is not shared between the halves as it is
/// between odd and even traces. Both classes are split at the same trace: otherwise an offset between
/// two sittings would reach one class's half before the other's, and pass for leakage.
///
/// If the classes are not interleaved, or a half would lack one, each is split in its own middle.
pub fn groups_of(classes: &[u8]) -> Vec<Group> {
    let middle = second_half_start(classes.len());
    let (early, late) = classes.split_at(middle);
    let holds_both = |half: &[u8]| class_counts(half).iter().all(|&traces| traces >= 2);
    if holds_both(early) && holds_both(late) && interleaving_warning(classes).is_none() {
        let group = |(trace, &class): (usize, &u8)| Group::new(class != 0, trace >= middle);
        return classes.iter().enumerate().map(group).collect();
    }
    let totals = class_counts(classes);
    let mut seen = [0; 2];
    let group = |&class: &u8| {
        let class = usize::from(class != 0);
        seen[class] += 1;
        Group::new(class == 1, seen[class] > totals[class].div_ceil(2))
    };
    classes.iter().map(group).collect()
}

pub const NOT_INTERLEAVED: &str = "The classes are not interleaved";

/// Warns of classes that come in far fewer runs than a random order gives (Wald and Wolfowitz), or
/// of which one comes markedly earlier than the other (Mann and Whitney).
pub fn interleaving_warning(classes: &[u8]) -> Option<String> {
    let [fixed, random] = class_counts(classes).map(|total| total as f64);
    let (total, pairs) = (fixed + random, fixed * random);
    let runs = classes.chunk_by(|left, right| left == right).count();
    let expected_runs = 1.0 + 2.0 * pairs / total;
    let few_runs = expected_runs >= 8.0 && runs as f64 <= expected_runs / 4.0;

    let positions = classes.iter().enumerate().filter(|(_, class)| **class != 0);
    let position_sum: f64 = positions.map(|(position, _)| position as f64).sum();
    let lead = (position_sum - random * (total - 1.0) / 2.0).abs();
    let lopsided = lead > 0.05 * pairs && lead > 5.0 * (pairs * (total + 1.0) / 12.0).sqrt();

    let reason = if few_runs {
        format!("{} come in only {}", count(total as u64, "trace"), count(runs as u64, "run"))
    } else if lopsided {
        "one tends to come earlier than the other".into()
    } else {
        return None;
    };
    Some(format!(
        "{NOT_INTERLEAVED}: {reason}. If they were captured in this order, drift can \
         pass for leakage."
    ))
}
