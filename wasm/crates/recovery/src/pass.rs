//! One pass over the traces, and what it hands to the next.

use crate::aes::{self, AesModel, Bytes, Evidence, Model};
use crate::chacha::screen::{self, Shortlist};
use crate::chacha::{self, Kept, MOST_TRACES, words_of};
use crate::input_summary::{InputSummary, PAIRS_KEPT};
use crate::products::{BATCH_BYTES, Products, Rows, Value};
use crate::report::{Curves, KeyOutcome, KeyReport};
use crate::{RecoveryError, Target};
use chacha_attack::FoundLeak;
use chacha_statistics::Block;
use serde::{Deserialize, Serialize};

pub const MOST_SAMPLES: usize = 1 << 18;
const FEWEST_RANKED: u64 = 5;

#[derive(Clone, Debug)]
pub struct Settings {
    pub target: Target,
    /// The bytes of inputs that each trace has.
    pub input_width: usize,
    /// The bytes in each number, if the inputs were stored as numbers wider than a byte. Otherwise 1.
    pub word_bytes: usize,
    /// The number by which the window's first sample is reported.
    pub first_sample: usize,
    pub sample_count: usize,
    /// It is used to rank and to compare, after the guess has been made.
    pub known_key: Option<Vec<u8>>,
}

/// Each part's prediction, for the pass that draws its correlation against time.
#[derive(Serialize, Deserialize)]
enum Predictions {
    Aes(Model, Bytes),
    Chacha(Vec<Option<FoundLeak>>),
}

#[derive(Serialize, Deserialize)]
enum Task {
    /// The samples from this one on, as many as fit in memory.
    Correlate(usize, Evidence),
    Screen,
    /// With any glitch and the notes, from the pass that saw all the traces.
    Keep(Box<Shortlist>, Option<String>, Vec<String>),
    Draw(Predictions, Box<KeyReport>, Vec<Curves>),
}

/// What a pass is to do, with all that earlier passes found.
pub type Plan = Vec<u8>;

enum Sums {
    Products(Box<Products>),
    Kept(Kept),
}

pub struct Recovery {
    settings: Settings,
    task: Task,
    sums: Sums,
    seen: InputSummary,
    answer: Option<(KeyReport, Vec<Curves>)>,
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("it is plain data")
}

fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, RecoveryError> {
    postcard::from_bytes(bytes).map_err(|_| RecoveryError::Damaged)
}

impl Settings {
    pub fn check(&self) -> Result<(), RecoveryError> {
        self.target.public_bytes(self.input_width)?;
        let needed = self.target.key_bytes();
        match self.known_key.as_ref().map(Vec::len) {
            Some(found) if found != needed => Err(RecoveryError::KeyLength { found, needed }),
            _ if self.sample_count > MOST_SAMPLES => Err(RecoveryError::TooLong(self.sample_count)),
            _ => Ok(()),
        }
    }

    pub fn pass_count(&self) -> usize {
        match self.sample_count.div_ceil(aes::samples_per_pass(self.target)) {
            _ if self.target == Target::Chacha => 3,
            0 | 1 => 1,
            windows => windows + 1,
        }
    }

    /// The most that a pass holds, whatever the number of traces.
    pub fn state_bytes(&self) -> usize {
        let samples = self.sample_count.min(MOST_SAMPLES);
        let sums = match self.target {
            Target::Chacha => {
                (samples * screen::BYTES_PER_SAMPLE).max(samples.min(192) * 4 * MOST_TRACES)
            }
            target => samples.min(aes::samples_per_pass(target)) * aes::bytes_per_sample(target),
        };
        sums + BATCH_BYTES.min(samples.min(BATCH_BYTES >> 14) << 14)
    }
}

impl Recovery {
    /// The first pass has no plan.
    pub fn new(settings: Settings, plan: Option<&[u8]>) -> Result<Self, RecoveryError> {
        settings.check()?;
        let Settings { target, sample_count, .. } = settings;
        let task = match plan {
            Some(plan) => decode(plan)?,
            None if target == Target::Chacha => Task::Screen,
            None => Task::Correlate(0, Evidence::new(target, sample_count)),
        };
        let summing = |products| Sums::Products(Box::new(products));
        let sums = match &task {
            &Task::Correlate(start, _) => {
                let end = sample_count.min(start + aes::samples_per_pass(target));
                summing(aes::products(target, start..end))
            }
            Task::Screen => summing(screen::products(sample_count)),
            Task::Keep(shortlist, ..) => Sums::Kept(Kept::new(shortlist.kept.clone())),
            Task::Draw(_, _, curves) => {
                summing(Products::new(Value, curves.len(), 0..sample_count))
            }
        };
        Ok(Self { settings, task, sums, seen: InputSummary::default(), answer: None })
    }

    /// Gives the known key after the pass has begun.
    pub fn rank_against(&mut self, key: Vec<u8>) -> Result<(), RecoveryError> {
        let settings = Settings { known_key: Some(key), ..self.settings.clone() };
        settings.check().map(|()| self.settings = settings)
    }

    /// Whether further traces would change nothing, so that they need not be read.
    pub fn is_full(&self) -> bool {
        matches!(&self.sums, Sums::Kept(kept) if kept.room() == 0 && self.seen.traces > 0)
    }

    /// The block's columns are the window's samples, and `inputs` has a row for each of its traces.
    /// Only those that are `wanted` count.
    pub fn update(
        &mut self,
        block: &Block,
        inputs: &[u8],
        wanted: impl Fn(usize) -> bool,
        first_trace: u64,
    ) -> Result<(), RecoveryError> {
        let Settings { target, input_width: width, first_sample, sample_count, .. } = self.settings;
        let chacha_statistics::Layout { rows, columns, .. } = block.stored().1;
        if columns != sample_count || inputs.len() != rows * width {
            return Err(RecoveryError::Shape { rows, columns });
        }
        let (source, place) = (Rows::new(block), target.public_bytes(width)?);
        let (finite, spoilt): (Vec<_>, Vec<_>) =
            (0..rows).filter(|&row| wanted(row)).partition(|&row| source.is_finite(row));
        let text = |row: usize, start: usize| inputs[row * width + start..].as_chunks::<16>().0[0];
        let public: Vec<Bytes> = finite.iter().map(|&row| text(row, place.start)).collect();

        let has_pairs = target != Target::Chacha && width == 32;
        let seen = &mut self.seen;
        let paired = finite.iter().take(if has_pairs { PAIRS_KEPT - seen.pairs.len() } else { 0 });
        seen.pairs.extend(paired.map(|&row| [text(row, 0), text(row, 16)]));
        public.iter().for_each(|&bytes| seen.add(bytes));
        seen.fixed += rows - finite.len() - spoilt.len();
        seen.not_finite += spoilt.len();
        if let (None, Some(&row)) = (seen.first_not_finite, spoilt.first()) {
            let column = (0..columns).position(|column| !source.value(row, column).is_finite());
            seen.first_not_finite =
                Some((first_trace + row as u64, first_sample + column.unwrap_or(0)));
        }
        if matches!(self.task, Task::Correlate(..) | Task::Screen) {
            for &row in &finite {
                seen.glitches.inspect(block, row, first_trace + row as u64, first_sample);
            }
        }

        let words = || public.iter().map(|bytes| words_of(bytes)).collect::<Vec<_>>();
        match (&mut self.sums, &self.task) {
            (Sums::Kept(kept), _) => kept.update(&source, &finite, &words()),
            (Sums::Products(sums), Task::Screen) => {
                sums.update(&source, &finite, &screen::labels(&words()))
            }
            (Sums::Products(sums), Task::Draw(predictions, ..)) => {
                sums.update(&source, &finite, &predictions.labels(&public));
            }
            (Sums::Products(sums), _) => sums.update(&source, &finite, public.as_flattened()),
        }
        Ok(())
    }

    /// Ranks the guesses. Every pass must do so at the same numbers of traces.
    pub fn checkpoint(&mut self) {
        if let (Task::Correlate(_, evidence), Sums::Products(sums)) =
            (&mut self.task, &mut self.sums)
            && sums.count() >= FEWEST_RANKED
        {
            evidence.record(sums, false);
        }
    }

    pub fn piece_count(&self) -> usize {
        match &self.sums {
            Sums::Products(sums) => 1 + sums.piece_count(),
            Sums::Kept(_) => 2,
        }
    }

    pub fn piece(&mut self, index: usize) -> Vec<u8> {
        match &mut self.sums {
            _ if index == 0 => encode(&self.seen),
            Sums::Products(sums) => sums.piece(index - 1),
            Sums::Kept(kept) => encode(kept),
        }
    }

    /// Adds a piece of the same pass over later traces. Its pieces must come in order.
    pub fn merge(&mut self, piece: &[u8], index: usize) -> Result<(), RecoveryError> {
        match &mut self.sums {
            _ if index == 0 => decode(piece).map(|seen| self.seen.merge(seen)),
            Sums::Products(sums) => sums.merge(piece, index - 1),
            Sums::Kept(kept) => kept.merge(decode(piece)?),
        }
    }

    /// An AES pass's correlations so far under one model, by byte, guess and sample.
    pub fn correlations(&mut self, name: AesModel) -> Vec<f32> {
        let mut all = Vec::new();
        if let (Task::Correlate(..), Sums::Products(sums)) = (&self.task, &mut self.sums) {
            sums.flush();
            let is_last = self.settings.target == Target::AesLastRound;
            aes::correlations(sums, Model { name, is_last }, &mut all);
        }
        all
    }

    fn blank_report(&self) -> KeyReport {
        let Settings { target, first_sample, sample_count, .. } = self.settings;
        KeyReport {
            target,
            outcome: KeyOutcome::NotRecovered,
            verdict: String::new(),
            key: None,
            last_round_key: None,
            verified: None,
            model: String::new(),
            inverted: false,
            threshold: 1.0,
            trace_count: self.seen.traces,
            first_sample,
            sample_count,
            parts: Vec::new(),
            checkpoints: Vec::new(),
            guess_count: 0,
            ranks_known_key: self.settings.known_key.is_some(),
            notes: self.seen.left_out(),
        }
    }

    fn check_traces(&self) -> Result<(), RecoveryError> {
        let found = self.seen.traces;
        let needed =
            if self.settings.target == Target::Chacha { 64 } else { FEWEST_RANKED as usize };
        let spoilt = self.seen.not_finite;
        match self.seen.first_not_finite {
            Some((trace, sample)) if found < needed && found + spoilt >= needed => {
                Err(RecoveryError::NotFinite { trace, sample, spoilt })
            }
            _ if found < needed => Err(RecoveryError::TooFew { found, needed }),
            _ if self.seen.constant_bytes() == 16 => Err(RecoveryError::SameInputs),
            _ => Ok(()),
        }
    }

    /// Ends the pass and frees its sums. Gives the next pass's plan, or else there is an `answer`.
    pub fn finish(&mut self) -> Result<Option<Plan>, RecoveryError> {
        if self.answer.is_some() {
            return Ok(None);
        }
        self.check_traces()?;
        let (mut report, known) = (self.blank_report(), self.settings.known_key.as_deref());
        let task = std::mem::replace(&mut self.task, Task::Screen);
        let mut sums = std::mem::replace(&mut self.sums, Sums::Kept(Kept::new(Vec::new())));
        if let Sums::Products(sums) = &mut sums {
            sums.flush();
        }
        let next = match (task, sums) {
            (Task::Correlate(start, mut evidence), Sums::Products(mut sums)) => {
                evidence.record(&mut sums, true);
                if sums.columns.end < report.sample_count {
                    return Ok(Some(encode(&Task::Correlate(sums.columns.end, evidence))));
                }
                let known = known.map(|key| key.as_chunks().0[0]);
                let mut found =
                    aes::conclude(&evidence, &self.seen, self.settings.word_bytes, known, report);
                if start == 0 {
                    let drawn = aes::curves(&sums, found.model, found.round_key);
                    found.curves.iter_mut().zip(drawn).for_each(|(curves, one)| curves.guess = one);
                    self.answer = Some((found.report, found.curves));
                    return Ok(None);
                }
                Task::Draw(
                    Predictions::Aes(found.model, found.round_key),
                    found.report.into(),
                    found.curves,
                )
            }
            (Task::Screen, Sums::Products(sums)) => Task::Keep(
                screen::shortlist(&sums).into(),
                self.seen.glitches.doubt(),
                report.notes,
            ),
            (Task::Keep(shortlist, glitch, notes), Sums::Kept(kept)) => {
                (report.trace_count, report.notes) = (shortlist.trace_count, notes);
                let found_leaks =
                    chacha::conclude(kept, &shortlist, known.map(words_of), glitch, &mut report);
                Task::Draw(
                    Predictions::Chacha(found_leaks),
                    report.into(),
                    vec![Curves::default(); 8],
                )
            }
            (Task::Draw(_, mut report, mut curves), Sums::Products(sums)) => {
                for (part, curves) in curves.iter_mut().enumerate() {
                    curves.guess = sums.correlations(part, 0);
                }
                if report.target == Target::Chacha {
                    chacha::describe(&mut report, &curves);
                }
                self.answer = Some((*report, curves));
                return Ok(None);
            }
            _ => return Err(RecoveryError::Damaged),
        };
        Ok(Some(encode(&next)))
    }

    /// The report and each part's curves, once the last pass is finished.
    pub fn answer(&self) -> Option<&(KeyReport, Vec<Curves>)> {
        self.answer.as_ref()
    }
}

impl Predictions {
    /// For each trace, each part's prediction.
    fn labels(&self, public: &[Bytes]) -> Vec<u8> {
        match self {
            Self::Aes(model, key) => (public.iter())
                .flat_map(|text| (0..16).map(|byte| model.predict(text, byte, key[byte])))
                .collect(),
            Self::Chacha(found_leaks) => {
                let words: Vec<_> = public.iter().map(|bytes| words_of(bytes)).collect();
                let predict = |found: &Option<FoundLeak>| {
                    found.map_or(vec![0; words.len()], |found| found.predict(&words))
                };
                let parts: Vec<_> = found_leaks.iter().map(predict).collect();
                (0..words.len()).flat_map(|row| parts.iter().map(move |part| part[row])).collect()
            }
        }
    }
}
