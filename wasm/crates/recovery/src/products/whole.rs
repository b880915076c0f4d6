//! Sums by value of 8-bit and 16-bit traces, on the SNR's integer kernel, which is twice as fast.

use super::batch::{BATCH_BYTES, Rows};
use super::grouping::Grouping;
use super::lanes::{Lanes, TILE};
use chacha_statistics::Element;
use chacha_statistics::whole_kernel::{CodeTile, Codes, MOST_ROWS, WholeLanes, runs_of};
use std::ops::Range;

pub struct WholeBatch {
    capacity: usize,
    tiles: Vec<Vec<Codes>>,
    pub labels: Vec<u8>,
    pub rows: usize,
}

impl WholeBatch {
    pub fn new(column_count: usize) -> Self {
        let tiles = vec![Vec::new(); column_count.div_ceil(TILE)];
        let capacity = (BATCH_BYTES / size_of::<Codes>() / tiles.len().max(1)).clamp(1, MOST_ROWS);
        Self { capacity, tiles, labels: Vec::new(), rows: 0 }
    }

    pub fn takes(source: &Rows, pivots: &[f64]) -> bool {
        matches!(source.layout.element, Element::I8 | Element::U8 | Element::I16)
            && source.layout.scale.is_none()
            && pivots.iter().all(|&pivot| f64::from(pivot as i16) == pivot)
    }

    pub fn room(&self) -> usize {
        self.capacity - self.rows
    }

    pub fn push(&mut self, source: &Rows, rows: &[usize], columns: &Range<usize>) {
        match source.layout.element {
            Element::I8 => self.copy(source, rows, columns, |[byte]| (byte as i8).into()),
            Element::U8 => self.copy(source, rows, columns, |[byte]| byte.into()),
            _ => self.copy(source, rows, columns, i16::from_le_bytes),
        }
        self.rows += rows.len();
    }

    #[inline(never)]
    fn copy<const SIZE: usize>(
        &mut self,
        source: &Rows,
        rows: &[usize],
        columns: &Range<usize>,
        read: impl Fn([u8; SIZE]) -> i16,
    ) {
        let (bytes, stride) = (&*source.bytes, source.layout.row_stride);
        for rows in rows.chunks(32) {
            for (tile, start) in self.tiles.iter_mut().zip(columns.clone().step_by(TILE)) {
                let width = TILE.min(columns.end - start);
                tile.reserve_exact(self.capacity - tile.len());
                for row in rows {
                    let stored = bytes[row * stride + start * SIZE..][..width * SIZE].as_chunks().0;
                    if let Some(whole) = stored.first_chunk::<TILE>() {
                        let mut codes = [0; TILE];
                        for lane in 0..TILE {
                            codes[lane] = read(whole[lane]);
                        }
                        tile.push(Codes(codes));
                    } else {
                        let code = |lane| stored.get(lane).map_or(0, |&bytes| read(bytes));
                        tile.push(Codes(std::array::from_fn(code)));
                    }
                }
            }
        }
    }

    /// Adds its traces to the products and to the samples' sums, and empties itself.
    pub fn drain(
        &mut self,
        groupings: &[Grouping],
        pivots: &[f64],
        products: &mut [Lanes],
        samples: &mut [[f64; 2]],
    ) {
        let lists = groupings.iter().map(Grouping::narrowed);
        let orders: Vec<_> = lists.map(|(rows, ends)| (runs_of(&rows, &ends), ends)).collect();
        let (mut loaded, mut sums) = (CodeTile::new(), vec![WholeLanes([0; TILE]); 256]);
        let states = products.chunks_mut(256 * groupings.len());
        for (index, (tile, state)) in self.tiles.iter_mut().zip(states).enumerate() {
            let pivot = |lane| pivots.get(index * TILE + lane).map_or(0, |&pivot| pivot as i16);
            let [first, second, ..] = loaded.load(tile, std::array::from_fn(pivot));
            for (lane, margin) in samples[index * TILE..][..TILE].iter_mut().enumerate() {
                *margin = [margin[0] + first[lane], margin[1] + second[lane]];
            }
            for ((runs, ends), classes) in orders.iter().zip(state.chunks_mut(256)) {
                loaded.add(runs, ends, &mut sums);
                for (class, WholeLanes(sum)) in classes.iter_mut().zip(&mut sums) {
                    for lane in 0..TILE {
                        class[lane] += std::mem::take(&mut sum[lane]) as f32;
                    }
                }
            }
            tile.clear();
        }
        self.labels.clear();
        self.rows = 0;
    }
}
