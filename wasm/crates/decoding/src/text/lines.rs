//! Finds the lines of a page of text.

use super::search::each_of;

/// A line is its start, its end, its number in the page from 0, and its key.
///
/// The key is its first four characters without blanks and quotes, each with bit 5 set so that case
/// does not count. It is 0 if the line may be blank, a comment, or part of a longer row.
pub const LINE_WORDS: usize = 4;

const EACH_BYTE: u32 = 0x0101_0101;
const LOWER_CASE: u32 = 0x20 * EACH_BYTE;
const HIGH_BITS: u32 = 0x80 * EACH_BYTE;
/// DOS programs end a file with it.
const CONTROL_Z: u8 = 0x1a;

#[inline(always)]
fn starts_cell(byte: u8) -> bool {
    matches!(byte, b'+' | b'-' | b'.') | byte.is_ascii_alphanumeric()
}

#[inline(always)]
fn key_of(line: &[u8]) -> u32 {
    if let Some(&first) = line.first_chunk() {
        let word = u32::from_le_bytes(first);
        // Adding 0x5d sets the high bit of each byte that comes after the quote, 0x22.
        let is_visible = word.wrapping_add(0x5d * EACH_BYTE) & !word & HIGH_BITS == HIGH_BITS;
        if is_visible & starts_cell(first[0]) {
            return word | LOWER_CASE;
        }
    }
    key_of_padded(line)
}

#[inline(never)]
fn key_of_padded(line: &[u8]) -> u32 {
    let visible = || line.iter().copied().filter(|byte| !matches!(byte, b' ' | b'\t' | b'"'));
    let mut key = [0; 4];
    for (slot, byte) in key.iter_mut().zip(visible()) {
        if !byte.is_ascii_graphic() {
            return 0;
        }
        *slot = byte;
    }
    let first = visible().find(|byte| !matches!(byte, b',' | b';' | b'|'));
    if first.is_some_and(starts_cell) { u32::from_le_bytes(key) | LOWER_CASE } else { 0 }
}

#[inline(always)]
fn add(
    lines: &mut Vec<[u32; LINE_WORDS]>,
    text: &[u8],
    start: usize,
    end: usize,
    is_quote_open: bool,
) {
    let key = if is_quote_open { 0 } else { key_of(&text[start..end]) };
    lines.push([start as u32, end as u32, lines.len() as u32, key]);
}

/// Replaces `lines` with those of `text`, which may end in LF, CR or CRLF.
pub fn find_lines(text: &[u8], lines: &mut Vec<[u32; LINE_WORDS]>) {
    lines.clear();
    let mut start = 0;
    let mut is_quote_open = false;
    each_of(
        text,
        *b"\n\r\"",
        #[inline(always)]
        |at| {
            if text[at] == b'"' {
                is_quote_open = !is_quote_open;
                return;
            }
            let ends_pair = at == start && text[..=at].ends_with(b"\r\n");
            if !ends_pair {
                add(lines, text, start, at, is_quote_open);
            }
            (start, is_quote_open) = (at + 1, false);
        },
    );
    if !matches!(text[start..], [] | [CONTROL_Z]) {
        add(lines, text, start, text.len(), is_quote_open);
    }
}

pub fn last_quote(text: &[u8]) -> Option<usize> {
    let mut last = None;
    each_of(text, *b"\"", |at| last = Some(at));
    last
}
