//! Text tables. Results stay in the module's memory, where JavaScript reads them by address.

use chacha_decoding::text::{self, Dialect, FirstCells, Grid, LINE_WORDS, Table};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct TextReader {
    lines: Vec<[u32; LINE_WORDS]>,
    counts: Vec<u32>,
    numbers: Vec<f64>,
    bounds: Vec<[u32; 2]>,
    first_cells: FirstCells,
}

#[wasm_bindgen]
impl TextReader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the number of lines.
    #[wasm_bindgen(js_name = findLines)]
    pub fn find_lines(&mut self, page: &[u8]) -> usize {
        text::find_lines(page, &mut self.lines);
        self.lines.len()
    }

    /// Gives the address of the cells' numbers, or without a `mark` that of their bounds. `text`
    /// starts with the first of `rows`.
    #[wasm_bindgen(js_name = readCells)]
    pub fn read_cells(
        &mut self,
        text: &[u8],
        rows: &[u32],
        width: usize,
        columns: &[u32],
        separator: u8,
        mark: Option<u8>,
    ) -> *const u8 {
        let offset = rows.first().map_or(0, |&start| start as usize);
        let dialect = Dialect { separator, mark: mark.unwrap_or(b'.') };
        let table = Table { text, offset, rows: rows.as_chunks().0, dialect, width, columns };
        if mark.is_some() {
            table.read_numbers(&mut self.counts, &mut self.numbers);
            self.numbers.as_ptr().cast()
        } else {
            table.find_cells(&mut self.counts, &mut self.bounds);
            self.bounds.as_ptr().cast()
        }
    }

    /// Gives the address of the numbers, or 0 if `text` is not just so many numbers.
    #[wasm_bindgen(js_name = readGrid)]
    pub fn read_grid(
        &mut self,
        text: &[u8],
        rows: usize,
        columns: usize,
        empty_columns: usize,
        separator: u8,
        mark: u8,
    ) -> *const f64 {
        let grid = Grid { dialect: Dialect { separator, mark }, rows, columns, empty_columns };
        grid.read(text, &mut self.first_cells, &mut self.numbers)
            .map_or(std::ptr::null(), |()| self.numbers.as_ptr())
    }

    pub fn lines(&self) -> *const u32 {
        self.lines.as_ptr().cast()
    }

    pub fn counts(&self) -> *const u32 {
        self.counts.as_ptr()
    }
}

#[wasm_bindgen(js_name = lastQuote)]
pub fn last_quote(text: &[u8]) -> Option<usize> {
    text::last_quote(text)
}
