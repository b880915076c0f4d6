//! Traces that wait to be summed, as `f32` less a pivot, stored a tile of samples at a time.

use super::lanes::{Row, TILE, ZERO};
use chacha_statistics::{Block, Element, Layout};
use std::ops::Range;

pub const BATCH_BYTES: usize = 1 << 26;
/// One tile of this many traces stays in the second-level cache.
const MOST_ROWS: usize = 4096;

/// A block whose rows are contiguous, little-endian, and of a type that has a fast path.
pub struct Rows<'a> {
    pub(super) bytes: std::borrow::Cow<'a, [u8]>,
    pub(super) layout: Layout,
}

impl<'a> Rows<'a> {
    pub fn new(block: &Block<'a>) -> Self {
        use Element::{F32, F64, I8, I16, U8, U16};
        let (bytes, layout) = block.stored();
        let is_plain = !layout.big_endian && layout.column_stride == layout.element.size();
        if is_plain && matches!(layout.element, I8 | U8 | I16 | U16 | F32 | F64) {
            return Self { bytes: bytes.into(), layout };
        }
        let bytes: Vec<u8> = bytemuck::cast_slice(&block.values()).to_vec();
        let layout = Block::packed(&bytes, F64, layout.columns).stored().1;
        Self { bytes: bytes.into(), layout }
    }

    fn bytes_of(&self, row: usize, columns: Range<usize>) -> &[u8] {
        let size = self.layout.element.size();
        &self.bytes[row * self.layout.row_stride..][columns.start * size..columns.end * size]
    }

    pub fn is_finite(&self, row: usize) -> bool {
        let bytes = self.bytes_of(row, 0..self.layout.columns);
        match self.layout.element {
            Element::F32 => (bytes.as_chunks().0.iter())
                .fold(true, |all, &value| all & f32::from_le_bytes(value).is_finite()),
            Element::F64 => (bytes.as_chunks().0.iter())
                .fold(true, |all, &value| all & f64::from_le_bytes(value).is_finite()),
            _ => true,
        }
    }

    pub fn value(&self, row: usize, column: usize) -> f64 {
        let bytes = self.bytes_of(row, column..column + 1);
        macro_rules! read {
            ($type:ty) => {
                <$type>::from_le_bytes(bytes.as_chunks().0[0]).into()
            };
        }
        let code: f64 = match self.layout.element {
            Element::I8 => read!(i8),
            Element::U8 => read!(u8),
            Element::I16 => read!(i16),
            Element::U16 => read!(u16),
            Element::F32 => read!(f32),
            _ => read!(f64),
        };
        self.layout.scale.map_or(code, |scale| scale.gain * code + scale.offset)
    }

    /// The median of the first few rows. Less this, a sample keeps its precision in an `f32`.
    pub fn pivot(&self, rows: &[usize], column: usize) -> f64 {
        let mut values: Vec<_> = rows.iter().take(5).map(|&row| self.value(row, column)).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    }
}

pub struct Batch {
    capacity: usize,
    pub rows: usize,
    tiles: Vec<Vec<Row>>,
}

impl Batch {
    pub fn new(column_count: usize) -> Self {
        let tiles = vec![Vec::new(); column_count.div_ceil(TILE)];
        let capacity = (BATCH_BYTES / size_of::<Row>() / tiles.len().max(1)).clamp(1, MOST_ROWS);
        Self { capacity, rows: 0, tiles }
    }

    pub fn room(&self) -> usize {
        self.capacity - self.rows
    }

    pub fn tiles(&self) -> impl Iterator<Item = &[Row]> {
        self.tiles.iter().map(Vec::as_slice)
    }

    pub fn clear(&mut self) {
        self.tiles.iter_mut().for_each(Vec::clear);
        self.rows = 0;
    }

    /// Appends these rows. There is a pivot for each column, from `first_column` on.
    pub fn push(&mut self, source: &Rows, rows: &[usize], first_column: usize, pivots: &[f64]) {
        let place = (source, rows, first_column, pivots);
        macro_rules! narrow {
            ($type:ty) => {
                self.convert(
                    place,
                    |pivot| pivot as f32,
                    |bytes, pivot| f32::from(<$type>::from_le_bytes(bytes)) - pivot,
                )
            };
        }
        match source.layout.element {
            Element::I8 => narrow!(i8),
            Element::U8 => narrow!(u8),
            Element::I16 => narrow!(i16),
            Element::U16 => narrow!(u16),
            Element::F32 => narrow!(f32),
            _ => self.convert(
                place,
                |pivot| pivot,
                |bytes, pivot| (f64::from_le_bytes(bytes) - pivot) as f32,
            ),
        }
        self.rows += rows.len();
    }

    /// `less` subtracts a pivot, in the type that `narrowed` gives it, from a stored value.
    #[inline(never)]
    fn convert<const SIZE: usize, Pivot: Copy>(
        &mut self,
        (source, rows, first_column, pivots): (&Rows, &[usize], usize, &[f64]),
        narrowed: impl Fn(f64) -> Pivot,
        less: impl Fn([u8; SIZE], Pivot) -> f32,
    ) {
        let (gain, offset) = source.layout.scale.map_or((1.0, 0.0), |by| (by.gain, by.offset));
        let mut codes: Vec<_> = pivots.iter().map(|at| narrowed((at - offset) / gain)).collect();
        codes.resize(self.tiles.len() * TILE, narrowed(0.0));
        let (bytes, stride, gain) = (&*source.bytes, source.layout.row_stride, gain as f32);
        // A few rows at a time, so that the source stays in the cache from tile to tile.
        for rows in rows.chunks(32) {
            let tiles = self.tiles.iter_mut().zip(codes.as_chunks::<TILE>().0);
            for (index, (tile, codes)) in tiles.enumerate() {
                let start = (first_column + index * TILE) * SIZE;
                let width = TILE.min(pivots.len() - index * TILE);
                tile.reserve_exact(self.capacity - tile.len());
                for row in rows {
                    let stored = bytes[row * stride + start..][..width * SIZE].as_chunks().0;
                    if let Some(whole) = stored.first_chunk::<TILE>() {
                        let mut lanes = ZERO;
                        for lane in 0..TILE {
                            lanes[lane] = less(whole[lane], codes[lane]) * gain;
                        }
                        tile.push(Row(lanes));
                    } else {
                        let value = |lane| stored.get(lane).map(|&bytes| less(bytes, codes[lane]));
                        tile.push(Row(std::array::from_fn(|lane| {
                            value(lane).unwrap_or(0.0) * gain
                        })));
                    }
                }
            }
        }
    }
}
