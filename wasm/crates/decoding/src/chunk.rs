//! Undoes HDF5's built-in filters on one chunk of a dataset.

use crate::inflate::{Inflater, InvalidData, Wrapping};

/// As HDF5 numbers them.
const DEFLATE: u8 = 1;
const SHUFFLE: u8 = 2;
const FLETCHER_32: u8 = 3;
const CHECKSUM_BYTES: usize = 4;

/// Keeps its memory from chunk to chunk.
#[derive(Default)]
pub struct ChunkDecoder {
    data: Vec<u8>,
    spare: Vec<u8>,
}

impl ChunkDecoder {
    /// `filters` are in the order in which they were applied, to `size` bytes of values of `width` bytes.
    pub fn decode<'a>(
        &'a mut self,
        stored: &'a [u8],
        filters: &[u8],
        width: usize,
        size: usize,
    ) -> Result<&'a [u8], InvalidData> {
        let room = stored.len().max(size + CHECKSUM_BYTES * filters.len());
        for buffer in [&mut self.data, &mut self.spare] {
            buffer.resize(room.max(buffer.len()), 0);
        }
        let (mut length, mut is_stored) = (stored.len(), true);
        for &filter in filters.iter().rev() {
            let input = &(if is_stored { stored } else { &self.data })[..length];
            match filter {
                DEFLATE => length = inflate(input, &mut self.spare)?,
                SHUFFLE => unshuffle(input, &mut self.spare[..length], width),
                FLETCHER_32 => {
                    length = checked_length(input)?;
                    continue;
                }
                _ => return Err(InvalidData),
            }
            std::mem::swap(&mut self.data, &mut self.spare);
            is_stored = false;
        }
        let values = if is_stored { stored } else { &self.data };
        if length == size { Ok(&values[..size]) } else { Err(InvalidData) }
    }
}

fn inflate(input: &[u8], output: &mut [u8]) -> Result<usize, InvalidData> {
    let mut inflater = Inflater::new(Wrapping::Zlib);
    let step = inflater.inflate(input, output)?;
    if inflater.has_ended() { Ok(step.produced) } else { Err(InvalidData) }
}

/// Shuffling puts the first bytes of all values together, then the second bytes, and so on.
fn unshuffle(input: &[u8], output: &mut [u8], width: usize) {
    fn interleave<const WIDTH: usize>(input: &[u8], output: &mut [u8]) {
        let (values, rest) = output.as_chunks_mut::<WIDTH>();
        let count = values.len();
        let planes: [_; WIDTH] = std::array::from_fn(|byte| &input[byte * count..][..count]);
        for (index, value) in values.iter_mut().enumerate() {
            *value = std::array::from_fn(|byte| planes[byte][index]);
        }
        rest.copy_from_slice(&input[WIDTH * count..]);
    }
    match width {
        2 => interleave::<2>(input, output),
        4 => interleave::<4>(input, output),
        8 => interleave::<8>(input, output),
        _ => output.copy_from_slice(input),
    }
}

/// The length without the Fletcher-32 checksum at the end, which is over big-endian 16-bit words.
fn checked_length(input: &[u8]) -> Result<usize, InvalidData> {
    const MODULUS: u64 = 0xffff;
    /// The sums of this many bytes fit in 64 bits.
    const RUN_BYTES: usize = 1 << 20;
    let (data, stated) = input.split_last_chunk::<CHECKSUM_BYTES>().ok_or(InvalidData)?;
    let (mut first, mut second) = (0, 0);
    for run in data.chunks(RUN_BYTES) {
        let (words, odd) = run.as_chunks();
        let words = words.iter().copied().chain(odd.first().map(|&byte| [byte, 0]));
        words.for_each(|word| {
            first += u64::from(u16::from_be_bytes(word));
            second += first;
        });
        (first, second) = (first % MODULUS, second % MODULUS);
    }
    let stated = u64::from(u32::from_le_bytes(*stated));
    let agrees = (stated & 0xffff) % MODULUS == first && (stated >> 16) % MODULUS == second;
    if agrees { Ok(data.len()) } else { Err(InvalidData) }
}
