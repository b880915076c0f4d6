//! A batch's traces in the order of one of their label bytes.

use super::lanes::{Lanes, Row, add};

pub struct Grouping {
    rows: Vec<u32>,
    starts: [u32; 257],
}

impl Grouping {
    /// A counting sort.
    pub fn new(labels: impl Iterator<Item = u8> + Clone) -> Self {
        let mut starts = [0; 257];
        labels.clone().for_each(|label| starts[usize::from(label) + 1] += 1);
        (0..256).for_each(|value| starts[value + 1] += starts[value]);
        let (mut rows, mut next) = (vec![0; starts[256] as usize], starts);
        for (row, label) in labels.map(usize::from).enumerate() {
            rows[next[label] as usize] = row as u32;
            next[label] += 1;
        }
        Self { rows, starts }
    }

    #[inline(always)]
    pub fn members(&self, value: usize) -> &[u32] {
        &self.rows[self.starts[value] as usize..self.starts[value + 1] as usize]
    }

    /// The traces in order, and where each value's end.
    pub fn narrowed(&self) -> (Vec<u16>, Vec<u16>) {
        let narrow = |values: &[u32]| values.iter().map(|&value| value as u16).collect();
        (narrow(&self.rows), narrow(&self.starts[1..]))
    }

    /// Adds the traces that have this value. The sum stays in registers meanwhile.
    #[inline(always)]
    pub fn add_members(&self, value: usize, tile: &[Row], sum: &mut Lanes) {
        let mut total = *sum;
        for &row in self.members(value) {
            add(&mut total, &tile[row as usize].0);
        }
        *sum = total;
    }
}
