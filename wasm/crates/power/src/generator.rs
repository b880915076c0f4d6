//! Each trace's class and inputs, from the cipher's description and the campaign.

use crate::layout::{Layout, TAG};
use crate::random::{Purpose, Stream};
use crate::{Cipher, RecordingError, Request};
use chacha_cipher::{CipherError, Outputs, reference};
use chacha_simulation::{Action, SimError};

/// One trace's row of inputs, as little-endian words. [`crate::Description`] lists its columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inputs(pub Vec<u32>);

impl Inputs {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        Self(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|word| word.to_le_bytes()).collect()
    }
}

pub(crate) struct InputGenerator {
    pub layout: Layout,
    cipher: Cipher,
    has_fixed_class: bool,
    pub fixed: Inputs,
    /// The bits that the random class draws.
    drawn: Inputs,
    /// The words of the tags, if they vary.
    derived: Vec<usize>,
    classes: Stream,
    inputs: Stream,
}

impl InputGenerator {
    pub fn new(request: &Request) -> Result<Self, RecordingError> {
        let Request { cipher, campaign, seed, .. } = request;
        let is_unknown = |name: &&String| cipher.fields.iter().all(|field| field.name != **name);
        if let Some(name) = campaign.draws.iter().chain(request.fixed.keys()).find(is_unknown) {
            return Err(RecordingError::NoSuchField(name.clone()));
        }
        let layout = Layout::new(request)?;
        let mut drawn = vec![0; 4 * layout.word_count];
        let columns = layout.columns.iter().filter(|column| campaign.draws.contains(&column.name));
        columns.chain(&layout.mask_seed).for_each(|column| drawn[column.bytes()].fill(u8::MAX));
        for column in &layout.columns {
            let field = cipher.fields.iter().find(|field| field.name == column.name);
            if let Some(bits @ 1..) = field.and_then(|field| field.bits).map(|bits| bits % 8) {
                drawn[column.start] &= (1 << bits) - 1;
            }
        }
        let tags = layout.decrypted(TAG).filter(|_| !campaign.draws.is_empty());
        Ok(Self {
            fixed: fixed_inputs(&layout, request)?,
            drawn: Inputs::from_bytes(&drawn),
            derived: tags.flat_map(|(_, column)| column.words()).collect(),
            layout,
            cipher: cipher.clone(),
            has_fixed_class: !campaign.without_fixed_class,
            classes: Purpose::Classes.stream(*seed),
            inputs: Purpose::Inputs.stream(*seed),
        })
    }

    pub fn word_count(&self) -> usize {
        self.layout.word_count
    }

    /// What the host does from power-up to send some of a trace's messages. The secrets are written
    /// again for each, so that it runs as it would alone.
    pub fn actions(
        &self,
        request: &Request,
        inputs: &Inputs,
        messages: impl IntoIterator<Item = usize>,
    ) -> Result<Vec<Action>, SimError> {
        let (row, protocol) = (inputs.to_bytes(), &request.protocol);
        let mut actions = Vec::new();
        if let Some(column) = self.layout.mask_seed.as_ref().filter(|_| protocol.takes_masks()) {
            let seed = row[column.bytes()].iter().rfold(0, |seed, &b| seed << 8 | u64::from(b));
            actions.push(Action::Masks { seed, enabled: request.randomness });
        }
        for message in messages {
            actions.extend(protocol.actions(&self.layout.message(&row, message))?);
        }
        Ok(actions)
    }

    /// A fair coin for each trace interleaves the classes.
    pub fn is_random(&self, trace: u64) -> bool {
        !self.has_fixed_class || self.classes.at(trace) >> 63 == 1
    }

    /// Whether a word is computed from the others, so that only [`Self::inputs`] gives it.
    pub fn is_derived(&self, word: usize) -> bool {
        self.derived.contains(&word)
    }

    /// A word's value, if it is the same in every trace.
    pub fn constant(&self, word: usize) -> Option<u32> {
        (self.drawn.0[word] == 0 && !self.is_derived(word)).then_some(self.fixed.0[word])
    }

    /// Both classes draw the mask seed.
    pub fn word(&self, trace: u64, word: usize) -> u32 {
        match self.drawn.0[word] {
            bits @ 1.. if self.layout.is_mask_seed(word) || self.is_random(trace) => {
                bits & self.inputs.branch(trace).at(word as u64) as u32
            }
            _ => self.fixed.0[word],
        }
    }

    /// 0 if the design takes none.
    pub fn mask_seed(&self, trace: u64) -> u64 {
        let words = self.layout.mask_seed.iter().flat_map(|column| column.words());
        words.rfold(0, |seed, word| seed << 32 | u64::from(self.word(trace, word)))
    }

    pub fn inputs(&self, trace: u64) -> Inputs {
        let inputs = Inputs((0..self.word_count()).map(|word| self.word(trace, word)).collect());
        if self.derived.is_empty() || !self.is_random(trace) {
            return inputs;
        }
        let mut row = inputs.to_bytes();
        write_tags(&self.layout, &self.cipher, &mut row)
            .expect("the reference took the fixed inputs, which have the same lengths");
        Inputs::from_bytes(&row)
    }
}

/// Each message has the same fixed fields, but its number is XORed into the end of its nonce, as in
/// TLS 1.3. A decryption is given the ciphertext of the fixed text.
fn fixed_inputs(layout: &Layout, request: &Request) -> Result<Inputs, CipherError> {
    let Request { cipher, fixed, .. } = request;
    let mut row = vec![0; 4 * layout.word_count];
    for column in layout.columns.iter().filter(|column| !cipher.is_tag(&column.name)) {
        let bytes = &mut row[column.bytes()];
        fixed.get(&column.name).inspect(|given| bytes.copy_from_slice(given));
        if let ("nonce", Some(last)) = (column.name.as_str(), bytes.last_mut()) {
            *last ^= column.message.unwrap_or(0) as u8;
        }
    }
    for (message, column) in layout.decrypted("text") {
        let mut encryption = layout.message(&row, message);
        encryption.decrypt = false;
        let Outputs { text, .. } = reference(&cipher.name, cipher.rounds, &encryption)?;
        row[column.bytes()].copy_from_slice(&text);
    }
    write_tags(layout, cipher, &mut row)?;
    Ok(Inputs::from_bytes(&row))
}

/// Gives each decryption a valid tag, so that both classes take the same path through the design.
fn write_tags(layout: &Layout, cipher: &Cipher, row: &mut [u8]) -> Result<(), CipherError> {
    for (message, column) in layout.decrypted(TAG) {
        let Outputs { tag, .. } =
            reference(&cipher.name, cipher.rounds, &layout.message(row, message))?;
        let (found, expected) = (column.bytes().len(), tag.len());
        if found != expected {
            return Err(CipherError::Length { field: TAG, found, expected });
        }
        row[column.bytes()].copy_from_slice(&tag);
    }
    Ok(())
}
