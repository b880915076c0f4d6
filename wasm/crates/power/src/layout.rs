//! Where each input lies in a trace's row of inputs.
//!
//! A row has the cipher's secret fields, then each message's public fields, then the mask seed.
//! Each is padded with zeros to whole 32-bit words. After Diehl et al. (2018), the messages share
//! the secrets, and are encrypted and decrypted in turn.

use crate::markers::MAX_ROW_BYTES;
use crate::{Cipher, RecordingError, Request};
use chacha_cipher::Message;
use serde::Serialize;
use std::ops::Range;

pub const MAX_MESSAGES: usize = 8;
/// Of a field whose length each message chooses, such as the text.
pub const MAX_FIELD_BYTES: usize = 128;

/// Only a decryption is given this field. An encryption has zeros in its place, and no column.
pub(crate) const TAG: &str = "tag";
const MASK_SEED: &str = "maskSeed";

impl Cipher {
    pub(crate) fn is_tag(&self, field: &str) -> bool {
        self.authenticates && field == TAG
    }
}

/// One field of one message, as bytes `start` up to `end` of a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Column {
    pub name: String,
    /// From 0. The secret fields and the mask seed belong to every message, and have none.
    pub message: Option<usize>,
    pub start: usize,
    pub end: usize,
}

impl Column {
    pub(crate) fn bytes(&self) -> Range<usize> {
        self.start..self.end
    }

    pub(crate) fn words(&self) -> Range<usize> {
        self.start / 4..self.end.div_ceil(4)
    }
}

pub(crate) fn is_decryption(message: usize) -> bool {
    message % 2 == 1
}

pub(crate) struct Layout {
    /// Those of the cipher's fields.
    pub columns: Vec<Column>,
    pub mask_seed: Option<Column>,
    pub word_count: usize,
}

impl Layout {
    pub fn new(request: &Request) -> Result<Self, RecordingError> {
        let Request { cipher, messages, fixed, .. } = request;
        if !(1..=MAX_MESSAGES).contains(messages) {
            return Err(RecordingError::Vector);
        }
        let mut byte_count = 0;
        let mut column = |name: &str, message, length: usize| {
            let start = byte_count;
            byte_count += length.next_multiple_of(4);
            Column { name: name.into(), message, start, end: start + length }
        };
        let mut columns = Vec::new();
        for message in [None].into_iter().chain((0..*messages).map(Some)) {
            for field in cipher.fields.iter().filter(|field| field.secret == message.is_none()) {
                let given = fixed.get(&field.name).map_or(0, |bytes| bytes.len());
                let length = field.bytes.unwrap_or(given);
                if field.bytes.is_none() && length > MAX_FIELD_BYTES {
                    return Err(RecordingError::Vector);
                }
                let is_tag = cipher.is_tag(&field.name);
                if given != length && !is_tag {
                    let (field, found) = (field.name.clone(), given);
                    return Err(RecordingError::Length { field, found, expected: length });
                }
                let column = column(&field.name, message, length);
                if !is_tag || message.is_some_and(is_decryption) {
                    columns.push(column);
                }
            }
        }
        let has_seed = request.protocol.takes_masks() || cipher.always_lists_mask_seed;
        let mask_seed = has_seed.then(|| column(MASK_SEED, None, size_of::<u64>()));
        if byte_count > MAX_ROW_BYTES {
            return Err(RecordingError::TooManyInputs(byte_count));
        }
        Ok(Self { columns, mask_seed, word_count: byte_count / 4 })
    }

    pub fn message<'a>(&'a self, row: &'a [u8], message: usize) -> Message<'a> {
        let is_its = |column: &&Column| column.message.is_none_or(|owner| owner == message);
        let columns = self.columns.iter().filter(is_its);
        let fields = columns.map(|column| (column.name.as_str(), &row[column.bytes()]));
        Message { decrypt: is_decryption(message), fields: fields.collect() }
    }

    /// The decryptions' columns of one field, each with the number of its message.
    pub fn decrypted<'a>(&'a self, name: &'a str) -> impl Iterator<Item = (usize, &'a Column)> {
        let named = self.columns.iter().filter(move |column| column.name == name);
        named.filter_map(|column| Some((column.message.filter(|&m| is_decryption(m))?, column)))
    }

    pub fn is_mask_seed(&self, word: usize) -> bool {
        self.mask_seed.as_ref().is_some_and(|column| column.words().contains(&word))
    }
}
