//! Columns too few to fill the kernels' vectors: a short trace, or the end of a longer one.
//!
//! Those of several traces are laid side by side as one wider trace, so that no lane is idle.

use super::vector::{load, to_bytes};
use super::{Rows, STEP};

#[derive(Clone, Default)]
pub struct Folded {
    bytes: Vec<u8>,
    starts: Vec<usize>,
    planes: Vec<f64>,
}

/// No type's left-over columns take more bytes.
const LONGEST: usize = STEP * size_of::<f64>();

/// The least common multiple of `rest` and `STEP`.
fn folded_width(rest: usize) -> usize {
    rest * (STEP >> rest.trailing_zeros())
}

/// Copies `length` bytes at `offset` of each row, one row straight after another.
#[inline(never)]
fn pack<const MOST: usize>(rows: &Rows, offset: usize, length: usize, target: &mut [u8]) {
    let bytes = &rows.bytes[offset..];
    for (row, &start) in rows.starts.iter().enumerate() {
        // A copy of constant length needs no call. The next row overwrites its excess.
        let target = &mut target[row * length..][..MOST];
        match bytes.get(start..start + MOST) {
            Some(source) => (0..MOST).step_by(16).for_each(|at| {
                target[at..at + 16].copy_from_slice(&to_bytes(load::<16>(&source[at..])));
            }),
            None => copy_exactly(&bytes[start..][..length], target),
        }
    }
}

#[cold]
#[inline(never)]
fn copy_exactly(source: &[u8], target: &mut [u8]) {
    target[..source.len()].copy_from_slice(source);
}

impl Folded {
    /// Takes the columns after the last multiple of `STEP`. Returns the wider traces, and planes for them.
    pub fn fold(&mut self, rows: &Rows, planes: &[f64]) -> (Rows<'_>, &mut [f64]) {
        let (rest, size) = (rows.width % STEP, rows.native.size());
        let (first, width) = (rows.width - rest, folded_width(rest));
        let height = (rows.starts.len() * rest).div_ceil(width);

        self.bytes.resize(self.bytes.len().max(height * width * size + LONGEST), 0);
        let pack = if rest * size <= 16 { pack::<16> } else { pack::<LONGEST> };
        pack(rows, first * size, rest * size, &mut self.bytes);
        // The last row is filled with pivots, which add exactly nothing.
        let pivots = || planes[first..rows.width].iter().cycle();
        let filler = &mut self.bytes[rows.starts.len() * rest * size..height * width * size];
        for (bytes, &pivot) in filler.chunks_exact_mut(size).zip(pivots()) {
            rows.native.write(pivot, bytes);
        }
        self.starts.clear();
        self.starts.extend((0..height).map(|row| row * width * size));
        self.planes.clear();
        self.planes.extend(pivots().take(width));
        self.planes.resize(planes.len() / rows.width * width, 0.0);

        let wide = Rows { bytes: &self.bytes, native: rows.native, starts: &self.starts, width };
        (wide, &mut self.planes)
    }

    /// Adds the wider traces' sums to the planes, of `width` columns, that they were folded from.
    pub fn add_to(&self, planes: &mut [f64], width: usize) {
        let rest = width % STEP;
        let wide = self.planes.chunks_exact(folded_width(rest));
        for (sums, wide) in planes.chunks_exact_mut(width).zip(wide).skip(1) {
            for more in wide.chunks_exact(rest) {
                sums[width - rest..].iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
            }
        }
    }
}
