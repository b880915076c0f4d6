//! ChaCha's first round: one pass shortlists samples, the next keeps them, and a search follows.

mod kept;
pub mod screen;

use crate::report::{Curves, KeyOutcome, KeyPart, KeyReport, counted, hex};
use crate::significance::threshold;
use chacha_attack::{FoundLeak, Search, WORD_GUESSES};
use screen::Shortlist;

pub use kept::{Kept, MOST_TRACES};

/// The little-endian words of a counter and nonce, or of a key.
pub fn words_of<const WORDS: usize>(bytes: &[u8]) -> [u32; WORDS] {
    std::array::from_fn(|word| u32::from_le_bytes(bytes.as_chunks().0[word]))
}

/// Fills in `report`, but for each word's correlation. That is the next pass's, from the leak found.
pub fn conclude(
    kept: Kept,
    shortlist: &Shortlist,
    known: Option<[u32; 8]>,
    glitch: Option<String>,
    report: &mut KeyReport,
) -> Vec<Option<FoundLeak>> {
    let read = MOST_TRACES - kept.room();
    let (samples, public) = kept.into_distinct();
    let mut search = Search::new(samples, &public, shortlist.candidates.clone());
    let tests = Search::hypothesis_count() * report.sample_count as f64;
    let words = search.run(|traces| threshold(tests, traces as f64));
    let key = words.each_ref().map(|word| word.value);
    let (checkpoints, ranks) = search.ranks(known.unwrap_or(key));

    report.threshold = threshold(tests, search.trace_count() as f64);
    (report.checkpoints, report.guess_count) = (checkpoints, WORD_GUESSES);
    for (at, (word, ranks)) in words.iter().zip(ranks).enumerate() {
        report.parts.push(KeyPart {
            hex: hex(&word.value.to_le_bytes()),
            sure: word.sure,
            model: word.found_leak.map_or("none fits".into(), |found| found.title()),
            correlation: 0.0,
            sample: report.first_sample
                + word.found_leak.map_or(0, |found| shortlist.kept[found.sample]),
            correct: known.map(|key| key[at] == word.value),
            ranks,
        });
    }
    if words.iter().any(|word| word.significant) {
        report.key = Some(report.parts.iter().map(|part| part.hex.as_str()).collect());
    }
    let (scope, sure) = (report.scope(), report.sure_count());
    let unattacked = 2 * shortlist.unvaried.len();
    let not_random = format!(
        "{unattacked} of the key’s words cannot be attacked with these inputs, however many traces \
         there are. Record a random counter and nonce for each trace."
    );
    (report.outcome, report.verdict) = match (&report.key, sure) {
        (None, _) if unattacked > 0 => {
            report.inconclusive(&format!("No guess correlates beyond chance. {not_random}"))
        }
        (None, _) => (KeyOutcome::NotRecovered, report.nothing_found()),
        (_, 8) => (
            KeyOutcome::Recovered,
            format!("The key was recovered from {scope}. All 8 words are sure."),
        ),
        _ if unattacked > 0 => {
            report.inconclusive(&format!("{}. {not_random}", report.sure_text("word")))
        }
        _ if glitch.is_some() => report.inconclusive(&format!("{}.", report.sure_text("word"))),
        _ => report.inconclusive(&format!(
            "The samples depend on the counter or nonce. {}. More traces may settle the key, \
             unless the device leaks in a way that no model here predicts.",
            report.sure_text("word")
        )),
    };
    report.qualify(glitch);

    for &column in &shortlist.unvaried {
        let word = if column == 0 {
            "The counter".into()
        } else {
            format!("Word {} of the nonce", column - 1)
        };
        report.notes.push(format!(
            "{word} is not random in all its bits, so key words {column} and {} were not attacked.",
            column + 4
        ));
    }
    if report.trace_count > read {
        let used = counted(read, "trace");
        report
            .notes
            .push(format!("All traces chose the samples, and the search used the first {used}."));
    }
    if read > public.len() {
        let repeats = counted(read - public.len(), "trace");
        report.notes.push(format!(
            "The search left out {repeats} with an earlier trace’s counter and nonce."
        ));
    }
    words.iter().map(|word| word.found_leak).collect()
}

/// Takes each word's correlation from its curve, and the attack's model from the strongest.
pub fn describe(report: &mut KeyReport, curves: &[Curves]) {
    for (part, curves) in report.parts.iter_mut().zip(curves) {
        part.correlation = curves.guess[part.sample - report.first_sample].into();
    }
    if report.parts.iter().any(|part| part.sure && part.correlation.abs() < report.threshold) {
        report.notes.push(
            "A sure word’s correlation can lie under the threshold: it passes once the other \
             columns’ leaks are subtracted, and its own leaks are taken together."
                .into(),
        );
    }
    let size = |part: &&KeyPart| part.correlation.abs();
    if let Some(part) = report.parts.iter().max_by(|a, b| size(a).total_cmp(&size(b))) {
        (report.model, report.inverted) = (part.model.clone(), part.correlation < 0.0);
    }
}
