//! Which class and which half each trace is in.

use crate::kernel::MOST_ROWS;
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

/// Where the rows of a batch start, group by group.
#[derive(Clone, Default)]
pub(crate) struct GroupedRows(Vec<usize>);

impl GroupedRows {
    /// Takes up to `MOST_ROWS` rows, and leaves out the groups that have none.
    pub fn sort(
        &mut self,
        groups: &[Group],
        row_stride: usize,
    ) -> impl Iterator<Item = (Group, &[usize])> {
        let rows = groups.len();
        self.0.resize(self.0.len().max(4 * rows), 0);
        let places = scatter(groups, row_stride, &mut self.0);
        let starts = &self.0;
        let of = move |group: Group| {
            (group, &starts[group.index() * rows..usize::from((places >> (16 * group.0)) as u16)])
        };
        (0..4).map(Group).map(of).filter(|(_, starts)| !starts.is_empty())
    }
}

/// Returns where each group's list ends, in 16 bits each. With those in an array, each row would wait
/// for the last one's store.
#[inline(never)]
fn scatter(groups: &[Group], row_stride: usize, starts: &mut [usize]) -> u64 {
    assert!(groups.len() <= MOST_ROWS);
    let mut places = groups.len() as u64 * 0x0003_0002_0001_0000;
    for (row, group) in groups.iter().enumerate() {
        starts[usize::from((places >> (16 * group.0)) as u16)] = row * row_stride;
        places += 1 << (16 * group.0);
    }
    places
}

/// Sums of this many small numbers fit in 16 bits, of which a vector holds eight. Each chunk takes
/// a call, because V8 does not optimise a function while it runs.
const CHUNK: usize = 256;

#[inline(never)]
fn count_true(tests: impl Iterator<Item = bool>) -> usize {
    tests.map(u16::from).sum::<u16>().into()
}

fn class_counts(classes: &[u8]) -> [usize; 2] {
    let random_in = |chunk: &[u8]| count_true(chunk.iter().map(|&class| class != 0));
    let random = classes.chunks(CHUNK).map(random_in).sum();
    [classes.len() - random, random]
}

fn run_count(classes: &[u8]) -> usize {
    let Some(later) = classes.get(1..) else { return 0 };
    let changes = |(these, next): (&[u8], &[u8])| {
        count_true(these.iter().zip(next).map(|(this, next)| this != next))
    };
    1 + classes.chunks(CHUNK).zip(later.chunks(CHUNK)).map(changes).sum::<usize>()
}

#[inline(never)]
fn position_sum_in(chunk: &[u8]) -> u16 {
    chunk.iter().zip(0u16..).map(|(&class, place)| place * u16::from(class != 0)).sum()
}

/// The sum of the random traces' numbers.
fn position_sum(classes: &[u8]) -> u64 {
    let sum_in = |(index, chunk): (usize, &[u8])| {
        (index * CHUNK) as u64 * class_counts(chunk)[1] as u64 + u64::from(position_sum_in(chunk))
    };
    classes.chunks(CHUNK).enumerate().map(sum_in).sum()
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
        let mut groups = Vec::with_capacity(classes.len());
        groups.extend(early.iter().map(|&class| Group::new(class != 0, false)));
        groups.extend(late.iter().map(|&class| Group::new(class != 0, true)));
        return groups;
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
    let runs = run_count(classes);
    let expected_runs = 1.0 + 2.0 * pairs / total;
    let few_runs = expected_runs >= 8.0 && runs as f64 <= expected_runs / 4.0;

    let lead = (position_sum(classes) as f64 - random * (total - 1.0) / 2.0).abs();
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
