//! Traces as a file stores them.

use crate::LeakageError;
use serde::Deserialize;
use std::ops::Range;

/// The most values that are converted at once.
pub(crate) const MOST_DECODED: usize = 4 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Element {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F16,
    F32,
    F64,
}

impl Element {
    pub const fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 | Self::F16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
        }
    }

    /// The lowest and highest code of an integer type.
    fn limits(self) -> Option<[f64; 2]> {
        let codes = 2f64.powi(8 * self.size() as i32);
        match self {
            Self::I8 | Self::I16 | Self::I32 | Self::I64 => Some([-codes / 2.0, codes / 2.0 - 1.0]),
            Self::U8 | Self::U16 | Self::U32 | Self::U64 => Some([0.0, codes - 1.0]),
            Self::F16 | Self::F32 | Self::F64 => None,
        }
    }
}

/// Turns a stored code into the instrument's units.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Scale {
    pub gain: f64,
    pub offset: f64,
}

/// A row is a trace. Element (row, column) starts at `row * row_stride + column * column_stride`
/// bytes, and need not be aligned.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    #[serde(rename = "type")]
    pub element: Element,
    pub big_endian: bool,
    pub rows: usize,
    pub columns: usize,
    pub row_stride: usize,
    pub column_stride: usize,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub scale: Option<Scale>,
}

#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) layout: Layout,
}

impl<'a> Block<'a> {
    pub fn new(bytes: &'a [u8], layout: Layout) -> Result<Self, LeakageError> {
        let Layout { rows, columns, row_stride, column_stride, element, .. } = layout;
        let last = |count: usize, stride: usize| (count as u128 - 1) * stride as u128;
        if rows > 0
            && columns > 0
            && last(rows, row_stride) + last(columns, column_stride) + element.size() as u128
                > bytes.len() as u128
        {
            return Err(LeakageError::ShortBlock { rows, columns, bytes: bytes.len() });
        }
        Ok(Self { bytes, layout })
    }

    /// Little-endian traces, one straight after another.
    pub fn packed(bytes: &'a [u8], element: Element, columns: usize) -> Self {
        let row_stride = columns * element.size();
        let layout = Layout {
            element,
            big_endian: false,
            rows: bytes.len().checked_div(row_stride).unwrap_or(0),
            columns,
            row_stride,
            column_stride: element.size(),
            scale: None,
        };
        Self { bytes, layout }
    }

    /// The bytes as they are stored, for a kernel in another crate.
    pub fn stored(&self) -> (&'a [u8], Layout) {
        (self.bytes, self.layout)
    }

    /// Every value in the instrument's units, row after row.
    pub fn values(&self) -> Vec<f64> {
        let mut decoded = Vec::new();
        self.decode(0..self.layout.rows, 0..self.layout.columns, &mut decoded);
        decoded
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The same values, with rows and columns exchanged.
    pub(crate) fn transposed(&self) -> Self {
        let Layout { rows: columns, columns: rows, .. } = self.layout;
        let Layout { row_stride: column_stride, column_stride: row_stride, .. } = self.layout;
        Self { layout: Layout { rows, columns, row_stride, column_stride, ..self.layout }, ..*self }
    }

    /// Gives `take` the first `width` values of some rows at a time, and the number of the first row.
    pub(crate) fn for_each_batch(
        &self,
        width: usize,
        decoded: &mut Vec<f64>,
        mut take: impl FnMut(usize, &[f64]),
    ) {
        let (rows, most) = (self.layout.rows, (MOST_DECODED / width.max(1)).clamp(1, 128));
        for first in (0..rows).step_by(most) {
            self.decode(first..rows.min(first + most), 0..width, decoded);
            take(first, decoded);
        }
    }

    pub(crate) fn require_columns(&self, expected: usize) -> Result<(), LeakageError> {
        let found = self.layout.columns;
        if found < expected { Err(LeakageError::Columns { found, expected }) } else { Ok(()) }
    }

    /// The values at which an integer type saturates.
    pub(crate) fn limits(&self) -> Option<[f64; 2]> {
        Some(self.layout.element.limits()?.map(|code| self.scaled(code)))
    }

    pub(crate) fn scaled(&self, code: f64) -> f64 {
        self.layout.scale.map_or(code, |Scale { gain, offset }| gain * code + offset)
    }

    /// Replaces `target` with a rectangle, row after row, in the instrument's units.
    pub fn decode(&self, rows: Range<usize>, columns: Range<usize>, target: &mut Vec<f64>) {
        target.resize(rows.len() * columns.len(), 0.0);
        macro_rules! gather {
            ($read:expr) => {
                self.gather(rows, columns, target, $read)
            };
        }
        match self.layout.element {
            Element::I8 => gather!(|bytes| i8::from_le_bytes(bytes).into()),
            Element::U8 => gather!(|bytes| u8::from_le_bytes(bytes).into()),
            Element::I16 => gather!(|bytes| i16::from_le_bytes(bytes).into()),
            Element::U16 => gather!(|bytes| u16::from_le_bytes(bytes).into()),
            Element::I32 => gather!(|bytes| i32::from_le_bytes(bytes).into()),
            Element::U32 => gather!(|bytes| u32::from_le_bytes(bytes).into()),
            Element::I64 => gather!(|bytes| i64::from_le_bytes(bytes) as f64),
            Element::U64 => gather!(|bytes| u64::from_le_bytes(bytes) as f64),
            Element::F16 => gather!(|bytes| half::f16::from_le_bytes(bytes).to_f64()),
            Element::F32 => gather!(|bytes| f32::from_le_bytes(bytes).into()),
            Element::F64 => gather!(f64::from_le_bytes),
        }
    }

    fn gather<const SIZE: usize>(
        &self,
        rows: Range<usize>,
        columns: Range<usize>,
        target: &mut [f64],
        read: impl Fn([u8; SIZE]) -> f64,
    ) {
        let Layout { row_stride, column_stride, big_endian, scale, .. } = self.layout;
        if column_stride == SIZE && !big_endian && scale.is_none() && !columns.is_empty() {
            for (row, values) in rows.zip(target.chunks_exact_mut(columns.len())) {
                let (codes, _) = self.bytes[row * row_stride + columns.start * SIZE..].as_chunks();
                values.iter_mut().zip(codes).for_each(|(value, &code)| *value = read(code));
            }
            return;
        }
        // A few columns at a time, so that a column-major block stays in the cache.
        const TILE: usize = 64;
        for first in (0..columns.len()).step_by(TILE) {
            for (row, values) in rows.clone().zip(target.chunks_exact_mut(columns.len())) {
                let mut at = row * row_stride + (columns.start + first) * column_stride;
                for value in values[first..].iter_mut().take(TILE) {
                    let mut bytes = [0; SIZE];
                    bytes.copy_from_slice(&self.bytes[at..at + SIZE]);
                    if big_endian {
                        bytes.reverse();
                    }
                    *value = self.scaled(read(bytes));
                    at += column_stride;
                }
            }
        }
    }
}
