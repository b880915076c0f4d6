//! Deflated streams, inflated a piece at a time.

use zlib_rs::{Inflate, InflateFlush, Status};

/// What surrounds the deflated data. Both kinds end in a checksum, which is verified.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wrapping {
    Zlib,
    /// One member, or several in a row, as in a file that was appended to.
    Gzip,
}

/// The data is not a valid stream, or fails its checksum.
#[derive(Debug, PartialEq, Eq)]
pub struct InvalidData;

pub struct Inflater {
    wrapping: Wrapping,
    stream: Inflate,
    has_ended: bool,
}

/// The bytes that one call took and made.
pub struct Step {
    pub consumed: usize,
    pub produced: usize,
}

impl Inflater {
    pub fn new(wrapping: Wrapping) -> Self {
        const WINDOW_BITS: u8 = 15;
        // As in zlib, 16 more window bits select gzip.
        let bits = if wrapping == Wrapping::Gzip { WINDOW_BITS + 16 } else { WINDOW_BITS };
        Self { wrapping, stream: Inflate::new(true, bits), has_ended: false }
    }

    /// Whether the input so far ends with a checksum, so that it need not go on.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Stops when the input is used up, the output is full or a member ends. What follows a zlib stream
    /// is passed over.
    pub fn inflate(&mut self, input: &[u8], output: &mut [u8]) -> Result<Step, InvalidData> {
        if self.has_ended {
            if input.is_empty() || self.wrapping == Wrapping::Zlib {
                return Ok(Step { consumed: input.len(), produced: 0 });
            }
            *self = Self::new(self.wrapping);
        }
        let (taken, made) = (self.stream.total_in(), self.stream.total_out());
        let status = self.stream.decompress(input, output, InflateFlush::NoFlush);
        self.has_ended = status.map_err(|_| InvalidData)? == Status::StreamEnd;
        Ok(Step {
            consumed: (self.stream.total_in() - taken) as usize,
            produced: (self.stream.total_out() - made) as usize,
        })
    }
}
