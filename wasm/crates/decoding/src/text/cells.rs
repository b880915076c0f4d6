//! Splits rows into cells, and gives the numbers or the positions of those in chosen columns.

use super::lines::LINE_WORDS;
use super::number::{byte_at, parse};
use super::search::{LANES, matches};

/// A byte that UTF-8 never uses.
const NO_MARK: u8 = 0xff;

#[derive(Clone, Copy)]
pub struct Dialect {
    /// A space stands for any run of spaces and tabs.
    pub separator: u8,
    pub mark: u8,
}

/// Some rows of a table, and the columns to take from them.
pub struct Table<'a> {
    pub text: &'a [u8],
    /// Where `text` starts in its page. Positions count from the start of the page.
    pub offset: usize,
    pub rows: &'a [[u32; LINE_WORDS]],
    pub dialect: Dialect,
    /// Blank cells at the end of a row are not counted beyond this many.
    pub width: usize,
    /// In ascending order.
    pub columns: &'a [u32],
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

impl Dialect {
    pub(super) fn is_usual(self) -> bool {
        matches!(self.separator, b',' | b';' | b'\t' | b' ' | b'|' | b':' | b'\n')
    }

    #[inline(always)]
    fn ends_cell(self, row: &[u8], at: usize) -> bool {
        row.get(at)
            .is_none_or(|&byte| byte == self.separator || (self.separator == b' ' && byte == b'\t'))
    }

    /// None if the cell starts a list, or has a quote that its line does not close.
    #[inline(always)]
    fn cell_end(self, row: &[u8], mut at: usize) -> Option<usize> {
        while !self.ends_cell(row, at) {
            match row[at] {
                b'"' => {
                    at += 1 + row[at + 1..].iter().position(|byte| b"\"\n\r".contains(byte))?;
                    if row[at] != b'"' {
                        return None;
                    }
                }
                b'[' => return None,
                // It could be another kind of space.
                byte if self.separator == b' ' && !byte.is_ascii_graphic() => return None,
                _ => {}
            }
            at += 1;
        }
        Some(at)
    }

    fn after_padding(self, row: &[u8], mut at: usize) -> usize {
        while !self.ends_cell(row, at) && is_blank(row[at]) {
            at += 1;
        }
        at
    }

    /// The decimal mark outside quotes.
    pub(super) fn bare_mark(self) -> u8 {
        if self.mark == self.separator { NO_MARK } else { self.mark }
    }

    /// Fills `numbers` if the row is just so many numbers with a separator between them, as most are.
    #[inline(always)]
    fn read_bare(self, row: &[u8], numbers: &mut [f64]) -> Option<()> {
        let mark = self.bare_mark();
        let mut at = 0;
        for number in numbers {
            let (value, end) = parse(row, at, mark)?;
            if row.get(end).is_some_and(|&byte| byte != self.separator) {
                return None;
            }
            (*number, at) = (value, end + 1);
        }
        (at == row.len() + 1).then_some(())
    }

    /// A number that may be in quotes, with blanks around it.
    #[inline(never)]
    fn padded_number(self, row: &[u8], start: usize, bare_mark: u8) -> Option<(f64, usize)> {
        let at = self.after_padding(row, start);
        let is_quoted = byte_at(row, at) == b'"';
        let mark = if is_quoted { self.mark } else { bare_mark };
        let (value, end) = parse(row, at + usize::from(is_quoted), mark)?;
        if is_quoted && byte_at(row, end) != b'"' {
            return None;
        }
        let end = self.after_padding(row, end + usize::from(is_quoted));
        self.ends_cell(row, end).then_some((value, end))
    }

    /// The value of the cell at `start`, or NaN if it is not a plain number, and the cell's end.
    #[inline(always)]
    fn number(self, row: &[u8], start: usize) -> Option<(f64, usize)> {
        let mark = self.bare_mark();
        match parse(row, start, mark) {
            Some((value, end)) if self.ends_cell(row, end) => Some((value, end)),
            _ => self
                .padded_number(row, start, mark)
                .or_else(|| Some((f64::NAN, self.cell_end(row, start)?))),
        }
    }
}

impl Table<'_> {
    /// Counts the cells of a row. `take` is given the index among `columns` and the start of each
    /// chosen cell, and gives its end.
    #[inline(always)]
    fn split(
        &self,
        row: &[u8],
        mut take: impl FnMut(usize, usize) -> Option<usize>,
    ) -> Option<usize> {
        let dialect = self.dialect;
        let is_spaced = dialect.separator == b' ';
        let after_blanks =
            |at: usize| at + row[at..].iter().take_while(|&&byte| is_blank(byte)).count();
        let mut at = if is_spaced { after_blanks(0) } else { 0 };
        let (mut column, mut taken, mut count) = (0, 0, 0);
        loop {
            let next = self.columns.get(taken).map_or(self.width, |&chosen| chosen as usize);
            let end = if column == next && taken < self.columns.len() {
                taken += 1;
                take(taken - 1, at)?
            } else {
                while !is_spaced
                    && column + LANES < next.min(self.width)
                    && let Some(bytes) = row[at..].first_chunk()
                    && matches(bytes, *b"\"[") == 0
                {
                    column += matches(bytes, [dialect.separator]).count_ones() as usize;
                    at += LANES;
                }
                dialect.cell_end(row, at)?
            };
            column += 1;
            if column <= self.width || !row[at..end].iter().copied().all(is_blank) {
                count = column;
            }
            at = if is_spaced { after_blanks(end) } else { end + 1 };
            if at + usize::from(is_spaced) > row.len() {
                return Some(count);
            }
        }
    }

    /// Gives each row's count of cells, and a result for each chosen cell of each row. A row that
    /// is not split here has the count 0, and like any missing cell it gets `missing`.
    /// `read_whole` is tried first, and says whether it has read every cell of the row.
    #[inline(always)]
    fn read<T: Copy>(
        &self,
        counts: &mut Vec<u32>,
        results: &mut Vec<T>,
        missing: T,
        read_whole: impl Fn(&[u8], &mut [T]) -> bool,
        cell: impl Fn(&[u8], u32, usize) -> Option<(T, usize)>,
    ) {
        let length = self.columns.len();
        counts.clear();
        counts.resize(self.rows.len(), 0);
        results.resize(self.rows.len() * length, missing);
        if !self.dialect.is_usual() {
            results.fill(missing);
            return;
        }
        for (index, (&[start, end, ..], count)) in self.rows.iter().zip(counts).enumerate() {
            let row = &self.text[start as usize - self.offset..end as usize - self.offset];
            let own = &mut results[index * length..][..length];
            if read_whole(row, own) {
                *count = length as u32;
                continue;
            }
            own.fill(missing);
            let found = self.split(
                row,
                #[inline(always)]
                |slot, at| {
                    let (result, end) = cell(row, start, at)?;
                    own[slot] = result;
                    Some(end)
                },
            );
            match found {
                Some(cells) => *count = cells as u32,
                None => own.fill(missing),
            }
        }
    }

    /// The numbers in the chosen cells, row by row, with NaN for each that is not a plain number.
    pub fn read_numbers(&self, counts: &mut Vec<u32>, numbers: &mut Vec<f64>) {
        let dialect = self.dialect;
        let length = self.columns.len();
        let takes_all = length <= self.width
            && self.columns.last().is_some_and(|&last| last as usize + 1 == length);
        self.read(
            counts,
            numbers,
            f64::NAN,
            #[inline(always)]
            |row, own| takes_all && dialect.read_bare(row, own).is_some(),
            #[inline(always)]
            |row, _, at| dialect.number(row, at),
        );
    }

    /// The start and the end of the chosen cells, row by row, with any quotes.
    pub fn find_cells(&self, counts: &mut Vec<u32>, bounds: &mut Vec<[u32; 2]>) {
        self.read(
            counts,
            bounds,
            [0; 2],
            |_, _| false,
            |row, start, at| {
                let end = self.dialect.cell_end(row, at)?;
                Some(([start + at as u32, start + end as u32], end))
            },
        );
    }
}
