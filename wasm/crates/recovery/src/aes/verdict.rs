//! Chooses the model and the key, and says how far the evidence goes.

use super::cipher::{Bytes, cipher_key, encrypt, last_round_key};
use super::scores::{NEAR_MISS_SCORE, Peak, TEXT, ordered, rank};
use super::verify::{Choices, MOST_KEYS, enumerate};
use super::{Checkpoint, Evidence, Model};
use crate::input_summary::InputSummary;
use crate::report::{Curves, KeyOutcome, KeyPart, KeyReport, counted, hex};
use crate::significance::normal_score;

/// If a second guess is also beyond chance, the best must lead it by this many standard errors.
const LEAD: f64 = 3.0;
/// Peaks that are each too weak to name a byte give a best guess if this many bytes have one.
const MOST_BYTES: usize = 12;

/// One model's reading of the last checkpoint.
struct Reading {
    index: usize,
    model: Model,
    choices: Choices,
    significant: usize,
    /// The other bytes whose best guess is beyond chance, and nearly clear of the ghosts.
    nearly: usize,
    /// The bytes in which the text itself leaks.
    text: usize,
    sure: [bool; 16],
    likelihood: f64,
}

impl Reading {
    fn new(index: usize, model: Model, last: &Checkpoint, threshold: f64) -> Self {
        let (choices, sure) = (Vec::new(), [false; 16]);
        let mut reading = Self {
            index,
            model,
            choices,
            significant: 0,
            nearly: 0,
            text: 0,
            sure,
            likelihood: 0.0,
        };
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
            let passes = |guess: u8, share: f32| {
                let Peak { score, correlation, .. } = peaks[usize::from(guess)];
                let least = (threshold * threshold) as f32;
                score >= share * least && correlation * correlation > least
            };
            if model.is_linear() {
                reading.text += usize::from(!is_significant && passes(0, TEXT));
            } else {
                reading.nearly += usize::from(!is_significant && passes(order[0], NEAR_MISS_SCORE));
            }
            reading.sure[byte] = is_significant && leads && !model.is_linear();
            reading.likelihood += best * best / 2.0;
            let behind = |guess| (guess, ((best * best - score(guess).powi(2)) / 2.0) as f32);
            reading.choices.push(order.into_iter().map(behind).collect());
        }
        reading
    }

    /// The bytes for which the evidence gives a best guess.
    fn found(&self) -> usize {
        let all = self.significant + self.nearly;
        if all >= MOST_BYTES { all } else { self.significant }
    }

    /// A leak through the S-box also shows a little in the linear model, and names the key better.
    fn merit(&self) -> (usize, f64) {
        let weight = if self.model.is_linear() { 1 } else { 4 };
        (weight * self.found(), self.likelihood)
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

/// Fills in `report`. `word_bytes` is the width of the numbers that the inputs were stored as.
pub fn conclude(
    evidence: &Evidence,
    seen: &InputSummary,
    word_bytes: usize,
    known: Option<Bytes>,
    mut report: KeyReport,
) -> Conclusion {
    let (pairs, repeats) = (&seen.pairs, seen.repeats());
    let last = evidence.checkpoints.last().expect("each pass ends with a checkpoint");
    report.threshold = evidence.threshold(last.traces);
    let mut readings: Vec<_> = (evidence.models.iter().enumerate())
        .map(|(index, &model)| Reading::new(index, model, last, report.threshold))
        .collect();
    if repeats.is_some() {
        // Repeats make ghosts at every sample, and some of so many would nearly stand out.
        readings.iter_mut().for_each(|reading| reading.nearly = 0);
    }
    readings.sort_by(|a, b| b.merit().partial_cmp(&a.merit()).expect("scores are finite"));

    let worth_trying =
        |place: usize| !pairs.is_empty() && (place == 0 || readings[place].found() > 0);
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

    // Bytes that never vary make the rest repeat, and the verdict names that cause.
    let repeats = repeats.filter(|_| seen.constant_bytes() == 0);
    // With repeats, the guesses that are not sure fit those few inputs, and are no best guess.
    let clear = if model.is_linear() { reading.significant } else { report.sure_count() };
    let is_misled = repeats.is_some() && clear < MOST_BYTES;
    let is_found = verified.is_some() || reading.found() > 0 && !is_misled;
    let fault = seen.glitches.doubt().or(repeats);
    let advice = constant_text(seen).or(fault.is_some().then(String::new));
    if is_found {
        report.key = Some(key_text(model, round_key));
        report.last_round_key = model.is_last.then(|| hex(&round_key));
        report.verified = (!pairs.is_empty()).then_some(verified.is_some());
        (report.outcome, report.verdict) = verdict(&report, reading, round_key, advice);
        if word_bytes > 1 && verified.is_none() {
            note_byte_order(&mut report, model, round_key, word_bytes);
        }
    } else {
        report.parts.iter_mut().for_each(|part| part.sure = false);
        let text = readings.iter().map(|reading| reading.text).sum();
        (report.outcome, report.verdict) = no_key(&report, evidence, text, seen);
    }
    report.qualify(fault);
    let mended = (0..16).filter(|&byte| round_key[byte] ^ flip(round_key) != best[byte]).count();
    if mended > 0 {
        report.notes.push(format!(
            "The best guess was wrong in {}. Encrypting with the next likeliest keys found the right one.",
            counted(mended, "byte")
        ));
    }
    Conclusion { report, model, round_key, curves }
}

fn key_text(model: Model, round_key: Bytes) -> String {
    hex(&if model.is_last { cipher_key(round_key) } else { round_key })
}

/// Numbers do not say which of their bytes the cipher took first, and either order correlates.
fn note_byte_order(report: &mut KeyReport, model: Model, mut round_key: Bytes, word_bytes: usize) {
    round_key.chunks_mut(word_bytes).for_each(<[u8]>::reverse);
    let stored =
        format!("The inputs are {}-bit numbers, and were read lowest byte first.", 8 * word_bytes);
    if report.outcome == KeyOutcome::Recovered {
        (report.outcome, report.verdict) = report.inconclusive(&format!(
            "All 16 bytes stand out, but their order is open. {stored} If the highest comes first, \
             as in FIPS 197, the key is {} instead. Inputs saved as bytes would settle it.",
            key_text(model, round_key)
        ));
    } else {
        report.verdict += &format!(" {stored} If the highest comes first, save them as bytes.");
    }
}

fn constant_text(seen: &InputSummary) -> Option<String> {
    let bytes = Some(seen.constant_bytes()).filter(|&bytes| bytes > 0)?;
    Some(format!(
        "The input never varies in {bytes} of its 16 bytes, so no number of such traces gives the \
         key there. Record inputs that are random in every byte."
    ))
}

/// Says why there is no key, and what any peaks are. The text itself leaks in `text` bytes.
fn no_key(
    report: &KeyReport,
    evidence: &Evidence,
    text: usize,
    seen: &InputSummary,
) -> (KeyOutcome, String) {
    let mut leaders = evidence.leaders.iter().flatten();
    let input = if evidence.models[0].is_last { "ciphertext" } else { "plaintext" };
    if let Some(constant) = constant_text(seen) {
        report.inconclusive(&format!("No guess stands out. {constant}"))
    } else if text > 0 {
        let verdict = format!(
            "No key was recovered from {}. The peaks beyond chance are the {input} itself leaking, \
             in {text} of its 16 bytes. That says nothing of the key, unless those key bytes are 00 \
             or ff. More traces or other samples might still recover it.",
            report.scope()
        );
        (KeyOutcome::NotRecovered, verdict)
    } else if leaders.any(|top| f64::from(top.sizes[0]) > report.threshold) {
        report.inconclusive(&format!(
            "Some guesses correlate beyond chance, but none stands out from the others. The samples \
             may depend on the {input} in a way that no model here predicts."
        ))
    } else {
        (KeyOutcome::NotRecovered, report.nothing_found())
    }
}

/// `advice` replaces the call for more traces.
fn verdict(
    report: &KeyReport,
    reading: &Reading,
    round_key: Bytes,
    advice: Option<String>,
) -> (KeyOutcome, String) {
    let model = reading.model;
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
        _ if model.is_linear() && reading.significant < MOST_BYTES => format!(
            "The XOR with the key seems to leak, but in only {} of the 16 bytes. The rest of the \
             best guess is chance. {}",
            reading.significant,
            advice.unwrap_or("More traces may show the rest.".into())
        ),
        _ if model.is_linear() => {
            let other = round_key.map(|byte| !byte);
            format!(
                "Only the XOR with the key leaks, which separates similar guesses poorly. If the \
                 samples are inverted, the key is {} instead.{}",
                key_text(model, other),
                match report.verified {
                    None => " Inputs with both plaintext and ciphertext would settle it.",
                    Some(_) => " Neither encrypts a plaintext to its ciphertext.",
                }
            )
        }
        _ => format!(
            "{}{}. {}",
report.sure_text("byte"),
            if model.is_last {
                ", and one wrong byte of the last round key spoils the whole key"
            } else {
                ""
            },
            match advice {
Some(advice) => advice,
                None if reading.nearly >= MOST_BYTES / 2 && reading.found() > reading.significant => "The best guesses are beyond chance, but so are others: the model fits only part of the leak. Inputs with both plaintext and ciphertext let the key be checked.".into(),
                None => "More traces may settle the key.".into(),
            }
        ),
    };
    report.inconclusive(reason.trim_end())
}
