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
        let furthest = rows.starts.iter().max().map_or(0, |&start| start);
        Self { bytes: rows.bytes, starts: rows.starts, room: rows.bytes[furthest..].len() }
    }

    /// `length` bytes at `offset` of each row.
    #[inline(always)]
    pub fn at(&self, offset: usize, length: usize) -> impl Iterator<Item = &'a [u8]> {
        assert!(offset <= self.room && length <= self.room - offset);
        let bytes = &self.bytes[offset..];
        #[allow(unsafe_code, reason = "a check on every load costs more than the arithmetic")]
        // SAFETY: no start is beyond the furthest, and the assertion leaves room after that one.
        self.starts.iter().map(move |&start| unsafe { bytes.get_unchecked(start..start + length) })
    }
}
