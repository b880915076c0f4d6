use chacha_software::SoftwareError;
use chacha_software::edwards::Method::{self, *};
use chacha_software::edwards::Observable::{self, *};
use chacha_software::edwards::{Algorithm, Campaign, Multiplication, multiply};
use chacha_statistics::Outcome::{self, Detected, NotDetected, Undefined};
use curve25519_dalek::{EdwardsPoint, Scalar};

/// Half its bits are set, so double-and-add takes an average time over it.
const BALANCED: [u8; 32] = [0x0f; 32];

fn times(method: Method, window: u32, scalar: &[u8; 32]) -> Multiplication {
    multiply(Algorithm::new(method, window).unwrap(), scalar)
}

fn campaign(method: Method, fixed: [u8; 32]) -> Campaign {
    Campaign::new(Algorithm::new(method, 4).unwrap(), fixed, 1)
}

fn scalars() -> Vec<[u8; 32]> {
    let mut random = fastrand::Rng::with_seed(25519);
    let mut scalars = vec![[0; 32], [0xff; 32], Scalar::ONE.to_bytes(), (-Scalar::ONE).to_bytes()];
    scalars.extend((0..4).map(|_| std::array::from_fn(|_| random.u8(..))));
    scalars
}

#[test]
fn every_method_and_window_agrees_with_dalek() {
    for scalar in scalars() {
        let expected = EdwardsPoint::mul_base(&Scalar::from_bytes_mod_order(scalar)).compress().0;
        assert_eq!(times(DoubleAndAdd, 1, &scalar).point, expected);
        for window in 1..=6 {
            for method in [Constant, SkipZero, StopEarly, Direct] {
                assert_eq!(times(method, window, &scalar).point, expected, "{method:?} {window}");
            }
        }
    }
}

#[test]
fn double_and_add_adds_once_for_each_set_bit() {
    for scalar in scalars() {
        let total = times(DoubleAndAdd, 4, &scalar).total;
        let ones: u32 = scalar.iter().map(|byte| byte.count_ones()).sum();
        assert_eq!((total.doublings, total.additions), (256, ones));
    }
}

#[test]
fn the_constant_window_does_the_same_for_any_scalar() {
    for (window, additions) in (1..).zip([257, 131, 93, 79, 83, 106]) {
        let seen = |scalar: &[u8; 32]| -> Vec<_> {
            let steps = times(Constant, window, scalar).steps;
            steps.into_iter().map(|step| (step.so_far, step.reads)).collect()
        };
        let expected = seen(&BALANCED);
        assert_eq!(expected.last().unwrap().0.additions, additions);
        assert!(scalars().iter().all(|scalar| seen(scalar) == expected));
    }
}

fn outcomes(campaign: &mut Campaign, observable: Observable, noise: u16) -> [Outcome; 2] {
    let report = campaign.assess(60, observable, noise).unwrap();
    [report.total.outcome, report.steps.outcome]
}

#[test]
fn counts_expose_double_and_add_and_each_shortcut() {
    for method in [DoubleAndAdd, SkipZero, StopEarly] {
        let mut campaign = campaign(method, [0x01; 32]);
        assert_eq!(outcomes(&mut campaign, Operations, 0), [Detected; 2], "{method:?}");
        assert_eq!(outcomes(&mut campaign, Operations, 100), [Detected; 2], "{method:?}");
    }
}

#[test]
fn an_average_scalar_hides_in_the_total_but_not_in_the_steps() {
    let mut campaign = campaign(DoubleAndAdd, BALANCED);
    assert_eq!(outcomes(&mut campaign, Operations, 0), [NotDetected, Detected]);
}

#[test]
fn constant_counts_leave_t_undefined_until_there_is_noise() {
    let mut campaign = campaign(Constant, [0x01; 32]);
    assert_eq!(outcomes(&mut campaign, Operations, 0), [Undefined; 2]);
    assert_eq!(outcomes(&mut campaign, Addresses, 0), [Undefined; 2]);
    assert_eq!(outcomes(&mut campaign, Operations, 1000), [NotDetected; 2]);
    assert_eq!(campaign.assess(60, Operations, 0).unwrap().spread.bins, [[30, 30]]);
}

#[test]
fn a_direct_look_up_shows_only_in_its_addresses() {
    let mut campaign = campaign(Direct, [0x01; 32]);
    assert_eq!(outcomes(&mut campaign, Operations, 0), [Undefined; 2]);
    assert_eq!(outcomes(&mut campaign, Addresses, 0), [Detected; 2]);
}

#[test]
fn t_is_welchs_on_the_scalars_weights() {
    let mut campaign = campaign(DoubleAndAdd, [0x07; 32]);
    let weight = |scalar: [u8; 32]| scalar.iter().map(|byte| f64::from(byte.count_ones())).sum();
    let weights: Vec<f64> = (0..60).map(|_| weight(campaign.run_once())).collect();
    // Only the first 40 runs are asked for, and the fixed class has no variance.
    let random: Vec<f64> = weights[..40].iter().skip(1).step_by(2).copied().collect();
    let mean = random.iter().sum::<f64>() / 20.0;
    let variance = random.iter().map(|weight| (weight - mean).powi(2)).sum::<f64>() / 19.0;
    let t = campaign.assess(40, Operations, 0).unwrap().total.peak;
    assert!((t - (96.0 - mean) / (variance / 20.0).sqrt()).abs() < 1e-6, "{t}");
}

#[test]
fn limits_are_refused_by_name() {
    assert_eq!(Algorithm::new(Constant, 7).unwrap_err(), SoftwareError::Window(7));
    assert_eq!(Algorithm::new(Constant, 0).unwrap_err(), SoftwareError::Window(0));
    let refusal = campaign(Constant, BALANCED).assess(10_001, Operations, 0).unwrap_err();
    assert_eq!(refusal, SoftwareError::Runs(10_001));
}
