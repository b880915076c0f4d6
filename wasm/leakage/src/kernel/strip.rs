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

    /// Passes `length` bytes at `offset` of each row: to `four` while there are four left, then to `one`.
    #[inline(always)]
    pub fn visit<State>(
        &self,
        (offset, length): (usize, usize),
        state: &mut State,
        four: impl Fn(&mut State, [&[u8]; 4]),
        one: impl Fn(&mut State, &[u8]),
    ) {
        assert!(offset <= self.room && length <= self.room - offset);
        let bytes = &self.bytes[offset..];
        #[allow(unsafe_code, reason = "a check on every load costs more than the arithmetic")]
        // SAFETY: no start is beyond the furthest, and the assertion leaves room after that one.
        let at = |start: usize| unsafe { bytes.get_unchecked(start..start + length) };
        let (fours, rest) = self.starts.as_chunks();
        for &[a, b, c, d] in fours {
            four(state, [at(a), at(b), at(c), at(d)]);
        }
        for &start in rest {
            one(state, at(start));
        }
    }
}
