//! The inner loops. Each takes several traces of one group in a pass, so that sums stay in registers.

mod element;
mod float;
mod folded;
mod integer;
mod range;
mod strip;
mod twelve_bit;
pub mod vector;

use crate::block::{Element, Layout};
use element::Stored;
use folded::Folded;
pub use range::Range;
use strip::Strips;

/// The most traces in a pass. The integer kernel is exact up to 32,767.
pub const MOST_ROWS: usize = 2048;
/// The kernels take columns in multiples of this. Any that are left over are folded to fill one.
const STEP: usize = 8;

/// The types that are read in place. All others are converted to `F64` first.
#[derive(Clone, Copy, PartialEq)]
pub enum Native {
    I8,
    U8,
    I16,
    U16,
    F32,
    F64,
}

macro_rules! with_type {
    ($native:expr, $name:ident => $body:expr) => {
        with_type!($native, $name => $body, I8 i8, U8 u8, I16 i16, U16 u16, F32 f32, F64 f64)
    };
    ($native:expr, $name:ident => $body:expr, $($variant:ident $type:ty),+) => {
        match $native {
            $(Native::$variant => {
                type $name = $type;
                $body
            })+
        }
    };
}

impl Native {
    pub fn of(layout: &Layout) -> Option<Self> {
        let size = layout.element.size();
        if layout.column_stride != size || (layout.big_endian && size > 1) || layout.scale.is_some()
        {
            return None;
        }
        match layout.element {
            Element::I8 => Some(Self::I8),
            Element::U8 => Some(Self::U8),
            Element::I16 => Some(Self::I16),
            Element::U16 => Some(Self::U16),
            Element::F32 => Some(Self::F32),
            Element::F64 => Some(Self::F64),
            _ => None,
        }
    }

    pub fn size(self) -> usize {
        with_type!(self, Type => size_of::<Type>())
    }

    /// The nearest value that this type can hold.
    pub fn nearest(self, value: f64) -> f64 {
        with_type!(self, Type => Type::nearest(value))
    }

    /// Of packed little-endian values.
    pub fn finite_range(self, bytes: &[u8]) -> Range {
        with_type!(self, Type => range::of::<Type>(bytes))
    }

    /// The type must be able to hold `value`.
    fn write(self, value: f64, bytes: &mut [u8]) {
        with_type!(self, Type => bytes.copy_from_slice(&(value as Type).to_le_bytes()))
    }
}

/// Memory that the kernels keep from one pass to the next.
#[derive(Clone, Default)]
pub struct Scratch {
    centred: Vec<integer::Centred>,
    folded: Folded,
}

/// Traces of `width` packed little-endian values, which begin at `starts` in `bytes`.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub bytes: &'a [u8],
    pub native: Native,
    pub starts: &'a [usize],
    pub width: usize,
}

impl Rows<'_> {
    fn row(&self, row: usize) -> &[u8] {
        &self.bytes[self.starts[row]..][..self.width * self.native.size()]
    }

    pub fn value(&self, row: usize, column: usize) -> f64 {
        with_type!(self.native, Type => Type::one(&self.bytes[self.starts[row] + column * size_of::<Type>()..]))
    }

    /// Folds each row's values at a few columns into `state`.
    #[inline(always)]
    pub fn fold_values<State>(
        &self,
        columns: [usize; 4],
        state: State,
        mut step: impl FnMut(State, [f64; 4]) -> State,
    ) -> State {
        let strips = Strips::new(self);
        with_type!(self.native, Type => {
            const SIZE: usize = size_of::<Type>();
            let [a, b, c, d] = columns.map(|column| strips.at(column * SIZE, SIZE));
            (0..self.starts.len()).fold(state, |state, row| {
                let one = Type::one;
                step(state, [one(a.row(row)), one(b.row(row)), one(c.row(row)), one(d.row(row))])
            })
        })
    }

    pub fn finite_range(&self, row: usize) -> Range {
        self.native.finite_range(self.row(row))
    }

    /// `planes` holds a pivot for each column, then its sums of each power up to `highest`. The rows'
    /// type must be able to hold each pivot.
    #[inline(never)]
    pub fn add_powers(&self, planes: &mut [f64], highest: usize, scratch: &mut Scratch) {
        let Scratch { centred, folded } = scratch;
        let mut add = |rows: &Rows, planes: &mut [f64]| match rows.native {
            Native::I8 => integer::add::<i8>(rows, planes, highest, centred),
            Native::U8 => integer::add::<u8>(rows, planes, highest, centred),
            Native::I16 => integer::add::<i16>(rows, planes, highest, centred),
            Native::U16 => integer::add::<u16>(rows, planes, highest, centred),
            Native::F32 => float::add::<f32>(rows, planes, highest),
            Native::F64 => float::add::<f64>(rows, planes, highest),
        };
        if self.width >= STEP {
            add(self, planes);
        }
        if !self.width.is_multiple_of(STEP) {
            let (wide, sums) = folded.fold(self, planes);
            add(&wide, sums);
            folded.add_to(planes, self.width);
        }
    }
}
