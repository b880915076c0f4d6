//! The attack's correlations against Pearson's formula, trace by trace, with the reference cipher.

use chacha_attack::{
    Attack, AttackError, Guess, Method, Piece, SequentialSamples, ThresholdSamples,
};
use chacha_cipher::{initial_state, trace_quarter};

const SEQUENTIAL: Method = Method::Sequential(SequentialSamples { d_xor: 2, c_add: 0, b_xor: 1 });
const THRESHOLD: Method = Method::Threshold(ThresholdSamples { d_xor: 0, c_fetch: 2 });
const ANNEALING: Method = Method::Annealing { sample: 3 };
const SAMPLES: usize = 35;

/// Samples with no key behind them, on an offset, as an instrument would give.
struct Capture {
    samples: Vec<[i16; SAMPLES]>,
    public: Vec<[u32; 4]>,
}

impl Capture {
    fn new(count: usize) -> Self {
        let mut rng = fastrand::Rng::with_seed(7);
        let samples = (0..count).map(|_| [0; SAMPLES].map(|_| rng.i16(20_000..20_050))).collect();
        Self { samples, public: (0..count).map(|_| [0; 4].map(|_| rng.u32(..))).collect() }
    }

    fn guess(&self, method: Method) -> Guess {
        let mut attack = Attack::new(method, SAMPLES).unwrap();
        for (samples, public) in self.samples.chunks(37).zip(self.public.chunks(37)) {
            let bytes = public.as_flattened().iter().flat_map(|word| word.to_le_bytes());
            attack.add(samples.as_flattened(), &bytes.collect::<Vec<_>>()).unwrap();
        }
        attack.guess()
    }

    /// `predict` pairs samples with toggles. Each sample is centred, and they are laid end to end.
    fn correlation(&self, column: usize, predict: impl Fn(u32) -> Vec<(usize, u32)>) -> f64 {
        let centred = |values: Vec<f64>| {
            let mean = values.iter().sum::<f64>() / values.len() as f64;
            values.into_iter().map(move |value| value - mean)
        };
        let predictions: Vec<_> = self.public.iter().map(|words| predict(words[column])).collect();
        let (mut x, mut y) = (Vec::new(), Vec::new());
        for (place, &(sample, _)) in predictions[0].iter().enumerate() {
            x.extend(centred(predictions.iter().map(|pairs| pairs[place].1.into()).collect()));
            y.extend(centred(self.samples.iter().map(|trace| trace[sample].into()).collect()));
        }
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        dot(&x, &y) / (dot(&x, &x) * dot(&y, &y)).sqrt()
    }

    /// `predict` takes a piece's place in its column, and that column's four words.
    fn check_pieces(&self, method: Method, predict: impl Fn(usize, [u32; 4]) -> Vec<(usize, u32)>) {
        let Guess { key, pieces, .. } = self.guess(method);
        for (column, pieces) in pieces.chunks(pieces.len() / 4).enumerate() {
            let chosen = u64::from(key[column].wrapping_add(pieces[0].offset))
                | u64::from(key[column + 4]) << 32;
            let mut covered = 0;
            for (place, Piece { offset, masks, correlations, .. }) in pieces.iter().enumerate() {
                let mask = u64::from(masks[0]) | u64::from(masks[1]) << 32;
                let bits: Vec<_> = (0..64).filter(|bit| mask >> bit & 1 == 1).collect();
                assert_eq!((covered & mask, correlations.len()), (0, 1 << bits.len()));
                for (&found, guess) in correlations.iter().zip(0_u64..) {
                    let dealt = bits.iter().enumerate().map(|(from, to)| (guess >> from & 1) << to);
                    let unknowns = chosen & covered | dealt.sum::<u64>();
                    let (b, c) = ((unknowns as u32).wrapping_sub(*offset), (unknowns >> 32) as u32);
                    let a = constant(column);
                    let expected = self.correlation(column, |d| predict(place, [a, b, c, d]));
                    assert!((found - expected).abs() < 1e-6, "{column}, {place}, {guess}");
                    if unknowns & mask == chosen & mask {
                        assert!(correlations.iter().all(|&other| other <= found));
                    }
                }
                covered |= mask;
            }
            assert_eq!(covered, u64::MAX);
        }
    }
}

fn constant(column: usize) -> u32 {
    initial_state(&[0; 32], 0, &[0; 12])[column]
}

#[test]
fn sequential_pieces_equal_pearsons_formula() {
    Capture::new(150).check_pieces(SEQUENTIAL, |place, words| {
        let states = trace_quarter(words).states;
        let changed = |word: usize, step: usize| words[word] ^ states[step][word];
        if place == 8 {
            return vec![(1, changed(1, 6).count_ones())];
        }
        let in_piece = |word: u32| (word & 0xf << (4 * place)).count_ones();
        vec![(2, in_piece(changed(3, 3))), (0, in_piece(changed(2, 4)))]
    });
}

/// A word as 32 bits of three shares each.
type Shared = [[u32; 3]; 32];

fn unmasked(word: u32) -> Shared {
    std::array::from_fn(|bit| [word >> bit & 1, 0, 0])
}

fn shared_xor(a: [u32; 3], b: [u32; 3], c: [u32; 3]) -> [u32; 3] {
    [0, 1, 2].map(|share| a[(share + 1) % 3] ^ b[(share + 2) % 3] ^ c[(share + 1) % 3])
}

/// The sum, and the carry into each bit, term by term as the RTL has them.
fn shared_add(a: Shared, b: Shared) -> (Shared, Shared) {
    let mut carries = unmasked(0);
    for bit in 0..31 {
        carries[bit + 1] = [0, 1, 2].map(|share| {
            let pair = |word: &Shared| (word[bit][(share + 1) % 3], word[bit][(share + 2) % 3]);
            let ((a1, a2), (b1, b2), (c1, c2)) = (pair(&a), pair(&b), pair(&carries));
            let crossed = a1 * b2 + a2 * b1 + a1 * c2 + a2 * c1 + b1 * c2 + b2 * c1;
            (crossed + a1 * b1 + b2 * c2 + c1 * a1) % 2
        });
    }
    (std::array::from_fn(|bit| shared_xor(a[bit], b[bit], carries[bit])), carries)
}

#[test]
fn threshold_pieces_equal_pearsons_formula() {
    let weight = |bits: &[[u32; 3]]| bits.as_flattened().iter().sum::<u32>();
    Capture::new(300).check_pieces(THRESHOLD, |place, words| {
        let [a, b, c, d] = words.map(unmasked);
        let (a, _) = shared_add(a, b);
        let mixed: Shared = std::array::from_fn(|bit| shared_xor(d[bit], a[bit], [0; 3]));
        let addend = std::array::from_fn(|bit| mixed[(bit + 16) % 32]);
        let (sum, carries) = shared_add(c, addend);
        let bits = 4 * (place % 8)..4 * (place % 8) + 4;
        match place {
            0..8 => vec![(0, weight(&mixed[bits]))],
            8..16 => (bits.clone().filter(|&bit| bit < 31))
                .map(|bit| (3 + bit, weight(&[carries[bit + 1]])))
                .chain([(2, weight(&addend[bits]))])
                .collect(),
            _ => {
                let changes = sum.as_flattened().iter().zip(c.as_flattened());
                let overwritten = changes.map(|(new, old)| new ^ old).sum::<u32>();
                vec![(34, overwritten + weight(&addend) + weight(&carries))]
            }
        }
    });
}

#[test]
fn annealed_correlations_equal_pearsons_formula() {
    let capture = Capture::new(200);
    let Guess { key, correlations, .. } = capture.guess(ANNEALING);
    for column in 0..4 {
        let expected = capture.correlation(column, |d| {
            let before = [constant(column), key[column], key[column + 4], d];
            let after = trace_quarter(before).states[12];
            vec![(3, before.iter().zip(after).map(|(old, new)| (old ^ new).count_ones()).sum())]
        });
        assert!((correlations[column] - expected).abs() < 1e-9);
    }
}

#[test]
fn traces_that_say_nothing_give_no_correlation() {
    let flat = Capture { samples: vec![[5; SAMPLES]; 50], ..Capture::new(50) };
    for capture in [Capture::new(0), Capture::new(1), flat] {
        for method in [SEQUENTIAL, THRESHOLD, ANNEALING] {
            let Guess { key, pieces, correlations, .. } = capture.guess(method);
            let all = pieces.into_iter().flat_map(|piece| piece.correlations).chain(correlations);
            assert_eq!((key.len(), all.map(f64::abs).sum::<f64>()), (8, 0.0));
        }
    }
}

#[test]
fn traces_of_the_wrong_shape_are_refused() {
    let short = Attack::new(THRESHOLD, 34).err();
    assert_eq!(short, Some(AttackError::NoSuchSample { sample: 34, sample_count: 34 }));
    let mut attack = Attack::new(ANNEALING, 4).unwrap();
    for (samples, bytes) in [(8, 16), (5, 16), (4, 17)] {
        let refusal = AttackError::Unmatched { samples, bytes, sample_count: 4 };
        assert_eq!(attack.add(&vec![0; samples], &vec![0; bytes]), Err(refusal));
    }
}
