//! Traces that wait to be summed. A group's sums are updated once for thousands of traces, since all
//! the groups' sums together are far larger than the cache.

use super::kernel::{CodeTile, Codes, Lanes, MOST_ROWS, TILE};
use crate::block::{Block, Element};
use crate::kernel::Native;
use std::array::from_fn;

const MOST_BYTES: usize = 96 << 20;
/// A tile of floats is four times as large.
const MOST_FLOAT_ROWS: usize = MOST_ROWS / 4;

pub enum Tiles {
    /// A code is the value less `bias`.
    Codes {
        tiles: Vec<Vec<Codes>>,
        bias: f64,
        work: CodeTile,
    },
    Values(Vec<Vec<Lanes>>),
}

pub struct Batch {
    pub tiles: Tiles,
    pub capacity: usize,
    pub rows: usize,
    /// For each variable, the group of each row.
    pub groups: Vec<Vec<u8>>,
    decoded: Vec<f64>,
}

/// What must be added to a block's 16-bit codes, if it can be read as such.
pub fn bias_of(block: &Block) -> Option<f64> {
    match Native::of(&block.layout)? {
        Native::I8 | Native::U8 | Native::I16 => Some(0.0),
        Native::U16 => Some(32768.0),
        Native::F32 | Native::F64 => None,
    }
}

fn empty<Row>(count: usize, capacity: usize) -> Vec<Vec<Row>> {
    (0..count).map(|_| Vec::with_capacity(capacity)).collect()
}

impl Batch {
    /// More rows are worth their memory only where there are many groups to update.
    pub fn new(samples: usize, variables: usize, groups: usize, bias: Option<f64>) -> Self {
        let count = samples.div_ceil(TILE);
        let (size, most) = match bias {
            Some(_) => (size_of::<Codes>(), MOST_ROWS),
            None => (size_of::<Lanes>(), MOST_FLOAT_ROWS),
        };
        let capacity = (MOST_BYTES / (count * size)).clamp(1, (8 * groups).clamp(256, most));
        let tiles = match bias {
            Some(bias) => {
                Tiles::Codes { tiles: empty(count, capacity), bias, work: CodeTile::new() }
            }
            None => Tiles::Values(empty(count, capacity)),
        };
        Self { tiles, capacity, rows: 0, groups: vec![Vec::new(); variables], decoded: Vec::new() }
    }

    pub fn bias(&self) -> Option<f64> {
        match self.tiles {
            Tiles::Codes { bias, .. } => Some(bias),
            Tiles::Values(_) => None,
        }
    }

    pub fn clear(&mut self) {
        match &mut self.tiles {
            Tiles::Codes { tiles, .. } => tiles.iter_mut().for_each(Vec::clear),
            Tiles::Values(tiles) => tiles.iter_mut().for_each(Vec::clear),
        }
        self.groups.iter_mut().for_each(Vec::clear);
        self.rows = 0;
    }

    /// There must be room for these rows of the block.
    pub fn add(&mut self, block: &Block, rows: &[usize]) {
        match (&mut self.tiles, block.layout.element) {
            (Tiles::Codes { tiles, .. }, element) => {
                macro_rules! copy {
                    ($read:expr) => {
                        copy(block, rows, tiles, Codes, $read)
                    };
                }
                match element {
                    Element::I8 => copy!(|bytes| i8::from_le_bytes(bytes).into()),
                    Element::U8 => copy!(|bytes| u8::from_le_bytes(bytes).into()),
                    Element::U16 => copy!(|bytes| i16::from_le_bytes(bytes) ^ i16::MIN),
                    _ => copy!(i16::from_le_bytes),
                }
            }
            (Tiles::Values(tiles), _) => match Native::of(&block.layout) {
                Some(Native::F64) => copy(block, rows, tiles, |row| row, f64::from_le_bytes),
                Some(Native::F32) => {
                    copy(block, rows, tiles, |row| row, |bytes| f32::from_le_bytes(bytes).into());
                }
                _ => decode(block, rows, tiles, &mut self.decoded),
            },
        }
        self.rows += rows.len();
    }
}

/// The last tile is filled with zeros.
fn copy<const SIZE: usize, Row, Value: Default>(
    block: &Block,
    rows: &[usize],
    tiles: &mut [Vec<Row>],
    make: impl Fn([Value; TILE]) -> Row,
    read: impl Fn([u8; SIZE]) -> Value,
) {
    // Few enough rows for the processor to see each one being read in order.
    const AT_ONCE: usize = 16;
    let length = block.layout.columns * SIZE;
    for rows in rows.chunks(AT_ONCE) {
        let sources: Vec<_> = (rows.iter())
            .map(|row| &block.bytes[row * block.layout.row_stride..][..length])
            .map(|bytes| bytes.as_chunks::<SIZE>().0.as_chunks::<TILE>())
            .collect();
        let (whole, last) = tiles.split_at_mut(block.layout.columns / TILE);
        for (index, tile) in whole.iter_mut().enumerate() {
            tile.extend(
                sources.iter().map(|(row, _)| make(from_fn(|lane| read(row[index][lane])))),
            );
        }
        for tile in last {
            let value = |rest: &[[u8; SIZE]], lane: usize| rest.get(lane).map(|bytes| read(*bytes));
            tile.extend(
                sources
                    .iter()
                    .map(|(_, rest)| make(from_fn(|lane| value(rest, lane).unwrap_or_default()))),
            );
        }
    }
}

fn decode(block: &Block, rows: &[usize], tiles: &mut [Vec<Lanes>], decoded: &mut Vec<f64>) {
    let (Some(&top), Some(&bottom)) = (rows.first(), rows.last()) else { return };
    for (index, tile) in tiles.iter_mut().enumerate() {
        let columns = index * TILE..block.layout.columns.min((index + 1) * TILE);
        let width = columns.len();
        block.decode(top..bottom + 1, columns, decoded);
        for row in rows {
            let mut lanes = [0.0; TILE];
            lanes[..width].copy_from_slice(&decoded[(row - top) * width..][..width]);
            tile.push(lanes);
        }
    }
}

/// The rows, group by group, and where each group's list ends.
pub fn sorted(groups: &[u8], count: usize) -> (Vec<u16>, Vec<u16>) {
    let mut ends = vec![0u16; count];
    groups.iter().for_each(|&group| ends[usize::from(group)] += 1);
    let mut start = 0;
    for end in &mut ends {
        (*end, start) = (start, start + *end);
    }
    let mut members = vec![0; groups.len()];
    for (row, &group) in groups.iter().enumerate() {
        let next = &mut ends[usize::from(group)];
        members[usize::from(*next)] = row as u16;
        *next += 1;
    }
    (members, ends)
}
