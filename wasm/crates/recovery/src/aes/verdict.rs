//! Chooses the model and the key, and says how far the evidence goes.

use super::cipher::{Bytes, cipher_key, encrypt, last_round_key};
use super::scores::{Peak, ordered, rank};
use super::verify::{Choices, MOST_KEYS, enumerate};
use super::{Checkpoint, Evidence, Model};
use crate::report::{Curves, KeyOutcome, KeyPart, KeyReport, counted, hex};
use crate::significance::normal_score;

/// If a second guess is also beyond chance, the best must lead it by this many standard errors.
const LEAD: f64 = 3.0;

/// One model's reading of the last checkpoint.
struct Reading {
    index: usize,
    model: Model,
    choices: Choices,
    significant: usize,
    sure: [bool; 16],
    likelihood: f64,
}

impl Reading {
    fn new(index: usize, model: Model, last: &Checkpoint, threshold: f64) -> Self {
        let (choices, sure) = (Vec::new(), [false; 16]);
        let mut reading = Self { index, model, choices, significant: 0, sure, likelihood: 0.0 };
        let least = normal_score(threshold * threshold, last.traces as f64);
        for byte in 0..16 {
            let (peaks, order) = (last.of(index, byte), ordered(last.of(index, byte)));
            let score = |guess: u8| {
                normal_score(peaks[usize::from(guess)].score.into(), last.traces as f64)
            };
            let (best, second) = (score(order[0]), score(order[1]));
            let is_significant = best >= least && threshold < 1.0 - 1e-6;
            let leads = best - second >= if second < least { 0.5 } else { LEAD };
            reading.significant += usize::from(is_significant);
            reading.sure[byte] = is_significant && leads && !model.is_linear();
            reading.likelihood += best * best / 2.0;
            let behind = |guess| (guess, ((best * best - score(guess).powi(2)) / 2.0) as f32);
            reading.choices.push(order.into_iter().map(behind).collect());
        }
        reading
    }

    /// A leak through the S-box also shows a little in the linear model, and names the key better.
    fn merit(&self) -> (usize, f64) {
        let weight = if self.model.is_linear() { 1 } else { 4 };
        (weight * self.significant, self.likelihood)
    }

    fn verify(&self, pairs: &[[Bytes; 2]]) -> Option<Bytes> {
        let fits = |round_key| {
            let key = if self.model.is_last { cipher_key(round_key) } else { round_key };
            pairs.iter().any(|&[plaintext, ciphertext]| encrypt(key, plaintext) == ciphertext)
        };
        let complement = |key: Bytes| key.map(|byte| !byte);
        let is_linear = self.model.is_linear();
        let key = enumerate(&self.choices, |key| fits(key) || is_linear && fits(complement(key)))?;
        Some(if fits(key) { key } else { complement(key) })
    }
}

/// The report, and the model and round key whose curves are to be drawn.
pub struct Conclusion {
    pub report: KeyReport,
    pub model: Model,
    pub round_key: Bytes,
    /// They have `others` alone.
    pub curves: Vec<Curves>,
}

/// Fills in `report`. `pairs` are some traces' plaintexts and ciphertexts, if the inputs hold both.
pub fn conclude(
    evidence: &Evidence,
    pairs: &[[Bytes; 2]],
    known: Option<Bytes>,
    mut report: KeyReport,
) -> Conclusion {
    let last = evidence.checkpoints.last().expect("each pass ends with a checkpoint");
    report.threshold = evidence.threshold(last.traces);
    let mut readings: Vec<_> = (evidence.models.iter().enumerate())
        .map(|(index, &model)| Reading::new(index, model, last, report.threshold))
        .collect();
    readings.sort_by(|a, b| b.merit().partial_cmp(&a.merit()).expect("scores are finite"));

    let worth_trying =
        |place: usize| !pairs.is_empty() && (place == 0 || readings[place].significant > 0);
    let verified = (0..readings.len())
        .filter(|&place| worth_trying(place))
        .find_map(|place| Some((&readings[place], readings[place].verify(pairs)?)));
    let reading = verified.map_or(&readings[0], |(reading, _)| reading);
    let Reading { index, model, .. } = *reading;
    let best: Bytes = std::array::from_fn(|byte| reading.choices[byte][0].0);
    let round_key = verified.map_or(best, |(_, key)| key);
    let known = known.map(|key| if model.is_last { last_round_key(key) } else { key });

    // The scores of a linear model are those of the polarity in which the samples rise with it.
    let agreeing = |key: Bytes| (0..16).map(|at| (key[at] ^ best[at]).count_zeros()).sum::<u32>();
    let flip = |key: Bytes| if model.is_linear() && agreeing(key) < 64 { 0xff } else { 0 };
    let ranked = known.unwrap_or(round_key);
    let mut curves = Vec::new();
    for byte in 0..16 {
        let scored = round_key[byte] ^ flip(round_key);
        let Peak { correlation, column, .. } = last.of(index, byte)[usize::from(scored)];
        let rank_at = |point: &Checkpoint| rank(point.of(index, byte), ranked[byte] ^ flip(ranked));
        report.parts.push(KeyPart {
            hex: hex(&round_key[byte..=byte]),
            sure: verified.is_some() || reading.sure[byte],
            model: model.title().into(),
            correlation: f64::from(if scored == round_key[byte] {
                correlation
            } else {
                -correlation
            }),
            sample: report.first_sample + column as usize,
            correct: known.map(|key| key[byte] == round_key[byte]),
            ranks: evidence.checkpoints.iter().map(rank_at).collect(),
        });
        let leaders = evidence.leaders[16 * index + byte].iter();
        let others = leaders.map(|top| top.sizes[usize::from(top.guess == scored)]).collect();
        curves.push(Curves { guess: Vec::new(), others });
    }
    report.model = model.title().into();
    report.inverted = report.parts.iter().map(|part| part.correlation).sum::<f64>() < 0.0;
    report.checkpoints = evidence.checkpoints.iter().map(|point| point.traces).collect();
    report.guess_count = 256;

    let is_found = verified.is_some() || reading.significant > 0;
    if is_found {
        report.key = Some(hex(&if model.is_last { cipher_key(round_key) } else { round_key }));
        report.last_round_key = model.is_last.then(|| hex(&round_key));
        report.verified = (!pairs.is_empty()).then_some(verified.is_some());
        (report.outcome, report.verdict) = verdict(&report, model, round_key);
    } else {
        report.verdict = report.nothing_found();
    }
    let mended = (0..16).filter(|&byte| round_key[byte] ^ flip(round_key) != best[byte]).count();
    if mended > 0 {
        report.notes.push(format!(
            "The best guess was wrong in {}. Encrypting with the next likeliest keys found the right one.",
            counted(mended, "byte")
        ));
    }
    Conclusion { report, model, round_key, curves }
}

fn verdict(report: &KeyReport, model: Model, round_key: Bytes) -> (KeyOutcome, String) {
    let (scope, sure) = (report.scope(), report.sure_count());
    let recovered =
        |proof| (KeyOutcome::Recovered, format!("The key was recovered from {scope}. {proof}"));
    let reason = match (report.verified, sure) {
        (Some(true), _) => return recovered("It encrypts a plaintext to its ciphertext."),
        (None, 16) => return recovered("All 16 bytes are sure, if the cipher is AES-128."),
        (Some(false), 16) => format!(
            "All 16 bytes stand out, but none of the {} encrypts a plaintext to its ciphertext. The \
             cipher may have a longer key, or a mode may change the block.",
            counted(MOST_KEYS, "likeliest key")
        ),
        _ if model.is_linear() => {
            let other = round_key.map(|byte| !byte);
            format!(
                "Only the XOR with the key leaks, which separates similar guesses poorly. If the \
                 samples are inverted, the key is {} instead.{}",
                hex(&if model.is_last { cipher_key(other) } else { other }),
                match report.verified {
                    None => " Inputs with both plaintext and ciphertext would settle it.",
                    Some(_) => " Neither encrypts a plaintext to its ciphertext.",
                }
            )
        }
        _ => format!(
            "Only {sure} of the 16 bytes {} sure{}. More traces may settle the rest.",
            if sure == 1 { "is" } else { "are" },
            if model.is_last {
                ", and one wrong byte of the last round key spoils the whole key"
            } else {
                ""
            }
        ),
    };
    (KeyOutcome::Inconclusive, format!("The attack on {scope} is inconclusive. {reason}"))
}
