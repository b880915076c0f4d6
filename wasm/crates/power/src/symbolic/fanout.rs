//! The readers of each wire, and the set of those that must be evaluated again.

/// For each wire, a list of readers.
#[derive(Clone)]
pub(super) struct Fanout {
    starts: Vec<u32>,
    readers: Vec<u32>,
}

impl Fanout {
    /// `reads` pairs a wire with its reader.
    pub fn new(wire_count: usize, reads: impl Iterator<Item = (u32, u32)>) -> Self {
        let mut reads: Vec<_> = reads.collect();
        reads.sort_unstable();
        let mut starts = vec![0; wire_count + 1];
        reads.iter().for_each(|&(wire, _)| starts[wire as usize + 1] += 1);
        (0..wire_count).for_each(|wire| starts[wire + 1] += starts[wire]);
        Self { starts, readers: reads.into_iter().map(|(_, reader)| reader).collect() }
    }

    #[inline]
    pub fn of(&self, wire: usize) -> &[u32] {
        &self.readers[self.starts[wire] as usize..self.starts[wire + 1] as usize]
    }
}

/// A set of indices from which the lowest is removed first.
pub(super) struct Pending {
    words: Vec<u64>,
    /// No word before this one has a member.
    lowest: usize,
}

impl Pending {
    pub fn all(count: usize) -> Self {
        let mut pending = Self { words: vec![0; count.div_ceil(64)], lowest: 0 };
        (0..count).for_each(|index| pending.insert(index));
        pending
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.words[index / 64] |= 1 << (index % 64);
        self.lowest = self.lowest.min(index / 64);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        while *self.words.get(self.lowest)? == 0 {
            self.lowest += 1;
        }
        let word = &mut self.words[self.lowest];
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(64 * self.lowest + bit)
    }
}
