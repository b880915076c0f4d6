//! A few columns of every row, with one bounds check for them all.

use super::Rows;

pub struct Strips<'a> {
    bytes: &'a [u8],
    starts: &'a [usize],
    /// The bytes from the furthest start to the end.
    room: usize,
}

impl<'a> Strips<'a> {
    pub fn new(rows: &Rows<'a>) -> Self {
        let furthest = rows.starts.iter().fold(0, |furthest, &start| start.max(furthest));
        Self { bytes: rows.bytes, starts: rows.starts, room: rows.bytes[furthest..].len() }
    }

    /// `length` bytes at `offset` of each row.
    #[inline(always)]
    pub fn at(&self, offset: usize, length: usize) -> Strip<'a> {
        assert!(offset <= self.room && length <= self.room - offset);
        Strip { bytes: &self.bytes[offset..], starts: self.starts, length }
    }
}

#[derive(Clone, Copy)]
pub struct Strip<'a> {
    bytes: &'a [u8],
    starts: &'a [usize],
    length: usize,
}

impl<'a> Strip<'a> {
    /// `start` is one of `starts`.
    #[inline(always)]
    fn from(self, start: usize) -> &'a [u8] {
        #[allow(unsafe_code, reason = "a check on every load costs more than the arithmetic")]
        // SAFETY: no start is beyond the furthest, and `Strips::at` has left room after that one.
        unsafe {
            self.bytes.get_unchecked(start..start + self.length)
        }
    }

    #[inline(always)]
    pub fn row(self, row: usize) -> &'a [u8] {
        self.from(self.starts[row])
    }

    #[inline(always)]
    pub fn rows(self) -> impl Iterator<Item = &'a [u8]> {
        self.starts.iter().map(move |&start| self.from(start))
    }

    /// The rows two at a time, and any that is left.
    #[inline(always)]
    pub fn pairs(self) -> (impl Iterator<Item = [&'a [u8]; 2]>, Option<&'a [u8]>) {
        let (pairs, odd) = self.starts.as_chunks();
        let pairs = pairs.iter().map(move |&[upper, lower]| [self.from(upper), self.from(lower)]);
        (pairs, odd.first().map(|&start| self.from(start)))
    }
}
