//! Runs a program for a batch of traces at once.

use crate::code::Code;
use crate::counter::Counter;
use crate::generator::InputGenerator;
use crate::library::SharedCode;
use crate::program::Program;
use crate::symbolic::Operation;
use chacha_simulation::{GateKind, Lanes, Wide, random_word};
use std::ops::Range;

/// One bit of every trace in a batch. It is wide enough for choosing each operation to cost little.
pub(crate) type Plane = Wide<16>;

/// Traces are made this many at a time, each batch starting at a multiple of it.
pub const BATCH: usize = Plane::COUNT;

/// Samples are gathered this many at a time, so that each trace's row is written a cache line at once.
const TILE: usize = 32;

/// The padding keeps one trace's samples from falling in the same set of the cache.
#[derive(Clone, Copy)]
#[repr(C)]
struct Column([[i16; BATCH / 16]; 16], [i16; 32]);

pub(crate) struct Machine {
    pub program: Program,
    /// Taken off every count.
    offset: u16,
    words_read: Vec<usize>,
    inputs: Vec<Plane>,
    slots: Vec<Plane>,
    counter: Counter,
    tile: Box<[Column; TILE]>,
}

impl Machine {
    pub fn new(program: Program, generator: &InputGenerator, offset: u16) -> Self {
        Self {
            offset,
            words_read: program.words_read(),
            inputs: vec![Plane::LOW; 32 * generator.word_count()],
            slots: vec![Plane::LOW; program.main.slot_count as usize],
            counter: Counter::new(program.bound, offset > 0),
            tile: Box::new([Column([[0; BATCH / 16]; 16], [0; 32]); TILE]),
            program,
        }
    }

    fn load(&mut self, generator: &InputGenerator, first_trace: u64) {
        let mut whole_rows = Vec::new();
        if self.words_read.iter().any(|&word| generator.is_derived(word)) {
            whole_rows.extend((first_trace..).take(BATCH).map(|trace| generator.inputs(trace)));
        }
        for &word in &self.words_read {
            fill_planes(&mut self.inputs[32 * word..][..32], |row| {
                let drawn = || generator.word(first_trace + row as u64, word);
                whole_rows.get(row).map_or_else(drawn, |inputs| inputs.0[word])
            });
        }
    }

    /// Fills `rows` with the noiseless samples of a batch, trace after trace.
    pub fn run(&mut self, generator: &InputGenerator, first_trace: u64, rows: &mut [i16]) {
        self.load(generator, first_trace);
        self.counter.clear();
        let Self { program, inputs, slots, counter, tile, .. } = self;
        let random = RandomPlanes::default();
        Pass { program, generator, first_trace, inputs, random, tile, rows, sample: 0 }.execute(
            &program.main,
            std::slice::from_ref(&(0..program.main.nodes.len() as u32)),
            slots,
            counter,
        );
        if self.offset > 0 {
            for sample in rows {
                let lowered = i32::from(sample.cast_unsigned()) - i32::from(self.offset);
                *sample = lowered.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            }
        }
    }
}

/// One batch on its way through a program.
struct Pass<'a> {
    program: &'a Program,
    generator: &'a InputGenerator,
    first_trace: u64,
    inputs: &'a [Plane],
    random: RandomPlanes,
    tile: &'a mut [Column; TILE],
    rows: &'a mut [i16],
    sample: usize,
}

impl Pass<'_> {
    fn execute(
        &mut self,
        code: &Code,
        ranges: &[Range<u32>],
        slots: &mut [Plane],
        counter: &mut Counter,
    ) {
        use Operation::*;
        for range in ranges {
            let range = range.start as usize..range.end as usize;
            for (node, &target) in code.nodes[range.clone()].iter().zip(&code.targets[range]) {
                let [a, b, c] = node.operands.map(|operand| operand as usize);
                let target = target as usize;
                match node.operation {
                    Input => slots[target] = self.inputs[a],
                    Random => {
                        slots[target] = self.random.plane(self.generator, self.first_trace, a)
                    }
                    Stored => unreachable!("its readers are given its slot"),
                    And => slots[target] = slots[a] & slots[b],
                    AndNot => slots[target] = slots[a] & !slots[b],
                    Or => slots[target] = slots[a] | slots[b],
                    Xor => slots[target] = slots[a] ^ slots[b],
                    Xor3 => slots[target] = slots[a] ^ slots[b] ^ slots[c],
                    Majority => {
                        slots[target] = GateKind::Majority.apply(slots[a], slots[b], slots[c])
                    }
                    MajorityNot => {
                        slots[target] = GateKind::Majority.apply(slots[a], !slots[b], slots[c])
                    }
                    Mux => slots[target] = GateKind::Mux.apply(slots[a], slots[b], slots[c]),
                    MuxNot => slots[target] = GateKind::Mux.apply(slots[a], !slots[b], slots[c]),
                    Count => counter.add(slots[a] ^ slots[b]),
                    CountNot => counter.add(slots[a] ^ !slots[b]),
                    Sample => {
                        self.tile[self.sample % TILE].0 = counter.sample(node.operands[0]);
                        if b == 0 {
                            counter.clear();
                        }
                        self.sample += 1;
                        if self.sample.is_multiple_of(TILE)
                            || self.sample == self.rows.len() / BATCH
                        {
                            write_tile(self.tile, self.rows, (self.sample - 1) / TILE * TILE);
                        }
                    }
                    Store => slots[b] = slots[a],
                    StoreInverse => slots[b] = !slots[a],
                    Call => {
                        let SharedCode { code, routines } = &self.program.shared;
                        self.execute(code, &routines[a], slots, counter);
                    }
                }
            }
        }
    }
}

/// One word of each trace's random stream at a time, since a long trace draws too many to keep.
#[derive(Default)]
struct RandomPlanes {
    seeds: Vec<u64>,
    word: Option<usize>,
    planes: Vec<Plane>,
}

impl RandomPlanes {
    #[inline(never)]
    fn plane(&mut self, generator: &InputGenerator, first_trace: u64, bit: usize) -> Plane {
        if self.word.is_none() {
            self.seeds.extend((first_trace..).take(BATCH).map(|trace| generator.mask_seed(trace)));
            self.planes.resize(32, Plane::LOW);
        }
        let word = bit / 32;
        if self.word.replace(word) != Some(word) {
            fill_planes(&mut self.planes, |row| random_word(self.seeds[row], word as u64));
        }
        self.planes[bit % 32]
    }
}

/// Spreads one word of each trace of a batch over 32 planes.
fn fill_planes(planes: &mut [Plane], word_of: impl Fn(usize) -> u32) {
    for group in 0..BATCH / 64 {
        let value = |lane: usize| u64::from(word_of(64 * group + lane));
        let mut rows = std::array::from_fn(|lane| value(lane) | value(lane + 32) << 32);
        transpose_halves(&mut rows);
        planes.iter_mut().zip(rows).for_each(|(plane, row)| plane.0[group] = row);
    }
}

#[inline(never)]
fn write_tile(tile: &[Column; TILE], rows: &mut [i16], first_sample: usize) {
    let sample_count = rows.len() / BATCH;
    for (trace, row) in rows.chunks_exact_mut(sample_count).enumerate().take(BATCH) {
        for (sample, column) in row[first_sample..].iter_mut().zip(tile) {
            *sample = column.0[trace % 16][trace / 16];
        }
    }
}

/// Transposes two squares of 32 × 32 bits that lie side by side.
fn transpose_halves(rows: &mut [u64; 32]) {
    let mut mask = 0x0000_ffff_0000_ffff;
    for distance in [16, 8, 4, 2, 1] {
        for upper in (0..32).filter(|upper| upper & distance == 0) {
            let moved = ((rows[upper] >> distance) ^ rows[upper + distance]) & mask;
            rows[upper] ^= moved << distance;
            rows[upper + distance] ^= moved;
        }
        mask ^= mask << (distance / 2);
    }
}
