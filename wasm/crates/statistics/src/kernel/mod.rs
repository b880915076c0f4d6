//! The inner loops. Each takes several traces of one group in a pass, so that sums stay in registers.

mod element;
mod float;
mod integer;
mod strip;
pub mod vector;

use crate::block::{Element, Layout};
use element::{Narrow, Stored};

/// The most traces in a pass. The integer kernel is exact up to 32,767.
pub const MOST_ROWS: usize = 64;

/// The types that are read in place. All others are converted to `F64` first.
#[derive(Clone, Copy)]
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
}

/// Traces of `width` packed little-endian values, which begin at `starts` in `bytes`.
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

    pub fn values<const COUNT: usize>(&self, row: usize, columns: [usize; COUNT]) -> [f64; COUNT] {
        let bytes = self.row(row);
        with_type!(self.native, Type => columns.map(|column| Type::one(&bytes[column * size_of::<Type>()..])))
    }

    /// The lowest and highest value of a row, unless one is not finite.
    pub fn finite_range(&self, row: usize) -> Option<[f64; 2]> {
        with_type!(self.native, Type => element::finite_range::<Type>(self.row(row)))
    }

    /// `planes` holds a pivot for each column, then its sums of each power up to `highest`.
    pub fn add_powers(&self, planes: &mut [f64], highest: usize) {
        match (self.native, highest) {
            (Native::I8, 2) => self.add_narrow::<i8>(planes),
            (Native::U8, 2) => self.add_narrow::<u8>(planes),
            (Native::I16, 2) => self.add_narrow::<i16>(planes),
            (Native::U16, 2) => self.add_narrow::<u16>(planes),
            (_, 2) => with_type!(self.native, Type => float::add::<Type, 2>(self, planes, 0)),
            (_, 4) => with_type!(self.native, Type => float::add::<Type, 4>(self, planes, 0)),
            _ => with_type!(self.native, Type => float::add::<Type, 6>(self, planes, 0)),
        }
    }

    fn add_narrow<T: Narrow>(&self, planes: &mut [f64]) {
        let done = integer::add::<T>(self, planes);
        float::add::<T, 2>(self, planes, done);
    }
}
