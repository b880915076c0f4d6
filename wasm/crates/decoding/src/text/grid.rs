//! Reads text that is nothing but rows of numbers, in one pass.

use super::cells::Dialect;
use super::number::{byte_at, parse};

/// The shape that the text must have.
#[derive(Clone, Copy)]
pub struct Grid {
    pub dialect: Dialect,
    pub rows: usize,
    pub columns: usize,
    /// Empty cells at the end of each row.
    pub empty_columns: usize,
}

/// A cell's text with the byte after it, and its number.
#[derive(Clone, Copy, Default)]
struct Remembered {
    text: u128,
    mask: u128,
    number: f64,
    /// 0 if nothing is remembered.
    length: usize,
}

/// The first cell of each row that was last read. It is often a time, and the same in every file.
#[derive(Default)]
pub struct FirstCells {
    mark: u8,
    rows: Vec<Remembered>,
}

impl Remembered {
    /// As `parse` gives it.
    #[inline(always)]
    fn parse(&mut self, text: &[u8], at: usize, mark: u8) -> Option<(f64, usize)> {
        let start = text[at..].first_chunk().map(|&bytes| u128::from_le_bytes(bytes));
        if self.length > 0 && start.is_some_and(|bytes| bytes & self.mask == self.text) {
            return Some((self.number, at + self.length));
        }
        let (number, end) = parse(text, at, mark)?;
        let length = end - at;
        if let Some(bytes) = start
            && length < size_of::<u128>()
        {
            let mask = u128::MAX >> (120 - 8 * length);
            *self = Self { text: bytes & mask, mask, number, length };
        }
        Some((number, end))
    }
}

#[inline(always)]
fn after_spaces(text: &[u8], mut at: usize) -> usize {
    while byte_at(text, at) == b' ' {
        at += 1;
    }
    at
}

impl Grid {
    /// The start of the next cell, if there is a separator at `at`.
    #[inline(always)]
    fn after_separator(self, text: &[u8], at: usize) -> Option<usize> {
        let separator = self.dialect.separator;
        let end = if byte_at(text, at) == separator { at } else { after_spaces(text, at) };
        (byte_at(text, end) == separator).then_some(end + 1)
    }

    /// Puts the row at `at` in every `rows`th of `numbers`, and gives the start of the next.
    #[inline(always)]
    fn read_row(
        self,
        text: &[u8],
        mut at: usize,
        first: &mut Remembered,
        numbers: &mut [f64],
    ) -> Option<usize> {
        let mark = self.dialect.bare_mark();
        let is_timed = self.columns > 1;
        if is_timed {
            (numbers[0], at) = first.parse(text, after_spaces(text, at), mark)?;
        }
        for column in usize::from(is_timed)..self.columns {
            if column > 0 {
                at = self.after_separator(text, at)?;
            }
            (numbers[column * self.rows], at) = parse(text, after_spaces(text, at), mark)?;
        }
        for _ in 0..self.empty_columns {
            at = self.after_separator(text, at)?;
        }
        at = after_spaces(text, at);
        match text[at..] {
            [b'\r', b'\n', ..] => Some(at + 2),
            [b'\n' | b'\r', ..] => Some(at + 1),
            [] => Some(at),
            _ => None,
        }
    }

    /// Replaces `numbers` with those of `text`, column by column, if it has exactly this shape.
    pub fn read(self, text: &[u8], firsts: &mut FirstCells, numbers: &mut Vec<f64>) -> Option<()> {
        if !self.dialect.is_usual() {
            return None;
        }
        numbers.resize(self.rows * self.columns, 0.0);
        if firsts.mark != self.dialect.bare_mark() {
            *firsts = FirstCells { mark: self.dialect.bare_mark(), rows: Vec::new() };
        }
        firsts.rows.resize(self.rows, Remembered::default());
        let mut at = 0;
        for (row, first) in firsts.rows.iter_mut().enumerate() {
            at = self.read_row(text, at, first, &mut numbers[row..])?;
        }
        text[at..].iter().all(u8::is_ascii_whitespace).then_some(())
    }
}
