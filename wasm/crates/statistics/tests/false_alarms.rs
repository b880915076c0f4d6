//! A short form of `npm run bench tvla-verdicts`.

mod support;

use chacha_statistics::*;
use support::*;

const SETS: usize = 100;
const SAMPLES: usize = 1000;

type Noise = fn(&mut Random) -> f64;

fn exponential(random: &mut Random) -> f64 {
    -(1.0 - random.uniform()).ln()
}

/// The findings of each set. Traces are cut from one stretch of noise, and `leak` changes the first
/// sample of the fixed class.
fn simulate(noise: Noise, [fixed, random]: [usize; 2], leak: fn(f64) -> f64) -> Vec<Vec<Finding>> {
    let mut source = Random(1);
    let stretch: Vec<_> =
        (0..1 << 21).flat_map(|_| (noise(&mut source) as f32).to_le_bytes()).collect();
    let total = fixed + random;
    let classes: Vec<u8> =
        (0..total).map(|trace| (trace * fixed % total >= fixed).into()).collect();
    let mut set = || {
        let mut bytes = Vec::new();
        for &class in &classes {
            let start = 4 * (source.uniform() * (stretch.len() / 4 - SAMPLES) as f64) as usize;
            let first = noise(&mut source);
            bytes.extend((if class == 0 { leak(first) } else { first } as f32).to_le_bytes());
            bytes.extend_from_slice(&stretch[start..start + 4 * (SAMPLES - 1)]);
        }
        let mut sums = Assessment::new(Order::Third, Window::whole(SAMPLES));
        sums.update(&Block::packed(&bytes, Element::F32, SAMPLES), &groups_of(&classes), 0)
            .unwrap();
        sums.summary(&Notes::default()).findings
    };
    (0..SETS).map(|_| set()).collect()
}

fn having(sets: &[Vec<Finding>], order: usize, outcome: Outcome) -> usize {
    sets.iter().filter(|findings| findings[order - 1].outcome == outcome).count()
}

#[test]
fn leak_free_noise_is_rarely_detected() {
    let noises: [Noise; 6] = [
        Random::normal,
        exponential,
        |random| random.normal().exp(),
        |random| random.uniform().round(),
        |random| (random.uniform() < 0.3).into(),
        |random| (random.uniform() < 0.05).into(),
    ];
    let mut detected = [0; 3];
    for (index, noise) in noises.into_iter().enumerate() {
        for sizes in [[3, 100], [10, 10], [30, 30], [300, 30]] {
            let sets = simulate(noise, sizes, |value| value);
            for (order, total) in (1..).zip(&mut detected) {
                let found = having(&sets, order, Outcome::Detected);
                // A rate of 1% would pass this once in 2,000 seeds.
                assert!(found <= 5, "noise {index}, {sizes:?}, order {order}: {found}");
                *total += found;
            }
        }
    }
    assert!(detected.iter().all(|&total| total <= 24 * SETS / 100), "{detected:?}");
}

#[test]
fn clean_noise_is_usually_not_detected() {
    let sets = simulate(Random::normal, [100, 100], |value| value);
    assert!((1..=3).all(|order| having(&sets, order, Outcome::NotDetected) >= 90));
}

#[test]
fn a_small_class_that_varies_far_more_is_not_passed() {
    for (sizes, leak) in
        [([50, 500], (|value| 3.0 * value) as fn(f64) -> f64), ([50, 50], |value| 10.0 * value)]
    {
        let sets = simulate(Random::normal, sizes, leak);
        assert!(having(&sets, 2, Outcome::NotDetected) <= 5, "{sizes:?}");
        let is_explained = |verdict: &str| {
            verdict.starts_with("Leakage detected") && verdict.contains("at sample 0 ")
                || verdict.contains("At sample 0, the fixed class has")
        };
        let explained = sets.iter().filter(|findings| is_explained(&findings[1].verdict)).count();
        assert!(explained >= 90, "{sizes:?}: {explained}");
    }
}

#[test]
fn a_sample_that_skew_confirms_does_not_support_a_leak() {
    let sets = simulate(exponential, [50, 950], |value| value + 0.6);
    let second = simulate(exponential, [50, 950], |value| 20.0 * value.min(1.0));
    let findings = || sets.iter().map(|set| &set[0]).chain(second.iter().map(|set| &set[1]));
    let by_skew = |finding: &&Finding| {
        finding.outcome == Outcome::Detected
            && finding.confirmed.first().is_some_and(|&sample| sample > 0)
    };
    assert!(findings().filter(by_skew).count() > 0);
    assert!(findings().filter(by_skew).all(|finding| finding.verdict.contains("not confirmed")));
}

#[test]
fn a_small_class_still_shows_a_leak() {
    let detected =
        |order, leak| having(&simulate(Random::normal, [50, 500], leak), order, Outcome::Detected);
    assert!(detected(1, |value| value + 1.1) >= 95);
    assert!(detected(2, |value| 0.25 * value) >= 95);
}
