//! A host's actions as the instructions, headers and data words of the CAESAR hardware API.

use super::NAME;
use crate::protocol::host::Stalls;
use crate::{Action, SimError};

const ENCRYPT: u32 = 0x2;
const DECRYPT: u32 = 0x3;
const LOAD_KEY: u32 = 0x4;
const ACTIVATE_KEY: u32 = 0x7;
const AAD: u32 = 0x1;
const PLAINTEXT: u32 = 0x4;
const CIPHERTEXT: u32 = 0x5;
const TAG: u32 = 0x8;
const KEY: u32 = 0xc;
const NONCE: u32 = 0xd;

const END_OF_INPUT: u32 = 1 << 26;
const END_OF_TYPE: u32 = 1 << 25;
const LAST: u32 = 1 << 24;

/// The most that a header's 16 bits can count in whole blocks of 6, 8 and 16 bytes.
const SEGMENT_BYTES: usize = 65_520;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Port {
    Public,
    Secret,
    Random,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Task {
    Send(Port, u32),
    /// Until the design would take an instruction.
    AwaitReady,
    AwaitStatus {
        decrypt: bool,
    },
    Pause(u32),
    Reset(u32),
    Drive {
        control: u8,
        word: u32,
        cycles: u32,
    },
}

impl Task {
    /// Whether it lasts a number of cycles, whatever the design does.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Pause(_) | Self::Reset(_) | Self::Drive { .. })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub task: Task,
    pub stalls: Stalls,
    pub masks_off: bool,
}

/// Whether a header's segment is text, and its bytes.
pub(super) fn segment_of(header: u32) -> (bool, usize) {
    (matches!(header >> 28, PLAINTEXT | CIPHERTEXT), (header & 0xffff) as usize)
}

fn word_of(bytes: &[u8]) -> u32 {
    u32::from_be_bytes(std::array::from_fn(|place| bytes.get(place).copied().unwrap_or(0)))
}

#[derive(Default)]
pub(super) struct Script {
    pub steps: Vec<Step>,
    /// Those up to the end of the first nonce.
    pub setup_steps: usize,
    masked: bool,
    is_seeded: bool,
    stalls: Stalls,
    masks_off: bool,
    decrypt: bool,
    tag: Vec<u8>,
}

impl Script {
    pub fn new(masked: bool, actions: &[Action]) -> Result<Self, SimError> {
        use Action::{BackPressure, Direction, Key, Masks, Nonce};
        let mut script = Self { masked, ..Self::default() };
        let mut is_setup = true;
        for (place, action) in actions.iter().enumerate() {
            let later = &actions[place + 1..];
            let is_end = |next: &Action| matches!(next, Action::Finish | Action::Reset { .. });
            let length = later.iter().position(is_end).unwrap_or(later.len());
            script.add(action, &later[..length])?;
            is_setup &= matches!(
                action,
                BackPressure { .. } | Direction { .. } | Key { .. } | Masks { .. } | Nonce { .. }
            );
            if is_setup {
                script.setup_steps = script.steps.len();
            }
        }
        Ok(script)
    }

    fn push(&mut self, task: Task) {
        self.steps.push(Step { task, stalls: self.stalls, masks_off: self.masks_off });
    }

    /// `flags` go on the last segment, if the bytes need several.
    fn segments(&mut self, port: Port, kind: u32, flags: u32, bytes: &[u8]) {
        let (segment, rest) = bytes.split_at(bytes.len().min(SEGMENT_BYTES));
        let own_flags = if rest.is_empty() { flags } else { 0 };
        self.push(Task::Send(port, kind << 28 | own_flags | segment.len() as u32));
        segment.chunks(4).for_each(|word| self.push(Task::Send(port, word_of(word))));
        if !rest.is_empty() {
            self.segments(port, kind, flags, rest);
        }
    }

    /// `later` is the rest of its message, which decides a header's flags.
    fn add(&mut self, action: &Action, later: &[Action]) -> Result<(), SimError> {
        use Action::{Aad, Encrypt};
        let flag = |flag: u32, is_set: bool| if is_set { flag } else { 0 };
        let has_input = |action: &Action| matches!(action, Aad { bytes } | Encrypt { bytes } if !bytes.is_empty());
        let ends_input =
            |bytes: &[u8]| flag(END_OF_INPUT, !bytes.is_empty() && !later.iter().any(has_input));
        let ends_type =
            later.iter().all(|next| std::mem::discriminant(next) != std::mem::discriminant(action));
        match action {
            Action::Masks { seed, enabled } if self.masked => {
                if std::mem::replace(&mut self.is_seeded, true) {
                    let action = "give a second seed without a reset".into();
                    return Err(SimError::Unsupported { protocol: NAME, action });
                }
                self.masks_off = !enabled;
                self.push(Task::Send(Port::Random, (seed >> 32) as u32));
                self.push(Task::Send(Port::Random, *seed as u32));
                self.push(Task::AwaitReady);
            }
            &Action::BackPressure { seed, percent } => self.stalls = Stalls::new(seed, percent)?,
            Action::Direction { decrypt } => self.decrypt = *decrypt,
            Action::Tag { bytes } => self.tag.clone_from(bytes),
            Action::Key { bytes } => {
                self.push(Task::Send(Port::Public, ACTIVATE_KEY << 28));
                self.push(Task::Send(Port::Secret, LOAD_KEY << 28));
                self.segments(Port::Secret, KEY, END_OF_INPUT | END_OF_TYPE | LAST, bytes);
            }
            Action::Nonce { bytes } => {
                let instruction = if self.decrypt { DECRYPT } else { ENCRYPT };
                self.push(Task::Send(Port::Public, instruction << 28));
                self.segments(Port::Public, NONCE, ends_input(bytes) | END_OF_TYPE, bytes);
            }
            Aad { bytes } => {
                let flags = ends_input(bytes) | flag(END_OF_TYPE, ends_type);
                self.segments(Port::Public, AAD, flags, bytes);
            }
            Encrypt { bytes } => {
                let (kind, last) = if self.decrypt { (CIPHERTEXT, 0) } else { (PLAINTEXT, LAST) };
                let flags = ends_input(bytes) | flag(END_OF_TYPE | last, ends_type);
                self.segments(Port::Public, kind, flags, bytes);
            }
            Action::Finish => {
                if self.decrypt {
                    self.segments(Port::Public, TAG, END_OF_TYPE | LAST, &self.tag.clone());
                }
                self.push(Task::AwaitStatus { decrypt: self.decrypt });
            }
            Action::Pause { cycles: 0 }
            | Action::Reset { cycles: 0 }
            | Action::Drive { cycles: 0, .. } => {}
            Action::Pause { cycles } => self.push(Task::Pause(*cycles)),
            Action::Reset { cycles } => {
                (self.is_seeded, self.masks_off) = (false, false);
                self.push(Task::Reset(*cycles));
            }
            &Action::Drive { control, ref bytes, cycles } => {
                self.push(Task::Drive { control, word: word_of(bytes), cycles });
            }
            _ => return Err(action.unsupported(NAME)),
        }
        Ok(())
    }
}
