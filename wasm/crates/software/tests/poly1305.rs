use chacha_software::poly1305::{Radix, authenticate};
use poly1305::Poly1305;
use poly1305::universal_hash::KeyInit;
use proptest::prelude::*;

const RADICES: [Radix; 2] = [Radix::Bytes, Radix::Words];

/// Runs of zeros and ones reach the carries that uniform bytes never do.
fn awkward_byte() -> impl Strategy<Value = u8> {
    prop_oneof![3 => Just(0xff), 1 => Just(0), 1 => any::<u8>()]
}

fn assert_agrees(key: &[u8; 32], message: &[u8]) {
    let expected = Poly1305::new(key.into()).compute_unpadded(message);
    for radix in RADICES {
        let run = authenticate(radix, key, message, 0);
        assert_eq!(run.tag, expected.to_vec(), "{radix:?}");
        assert_eq!(run.counts, authenticate(radix, &[0; 32], &vec![0; message.len()], 0).counts);
    }
}

proptest! {
    #[test]
    fn both_radices_give_rustcryptos_tag_at_a_cost_set_by_length(
        key in prop_oneof![any::<[u8; 32]>(), prop::array::uniform32(awkward_byte())],
        message in prop::collection::vec(awkward_byte(), 0..100),
    ) {
        assert_agrees(&key, &message);
    }
}

#[test]
fn sums_on_either_side_of_the_modulus_are_reduced() {
    let mut key = [0; 32];
    key[0] = 1;
    // With r = 1, these two blocks add up to 2^130 − 2 − short.
    for short in 0..8 {
        assert_agrees(&key, &[u128::MAX.to_le_bytes(), (u128::MAX - short).to_le_bytes()].concat());
    }
}

#[test]
fn a_block_takes_a_product_for_each_pair_of_limbs() {
    for (radix, limbs, fold) in [(Radix::Bytes, 17, 320), (Radix::Words, 5, 5)] {
        let run = authenticate(radix, &[0xa7; 32], &[0x5c; 40], 1);
        let working = run.working.unwrap();
        let products = run.r.iter().flat_map(|row| working.sum.iter().map(move |limb| limb * row));
        assert_eq!(working.products, products.collect::<Vec<_>>());
        assert_eq!(run.fold, fold);
        let counts = working.counts;
        assert_eq!(counts.multiply.multiplications - counts.add.multiplications, limbs * limbs);
        assert_eq!(counts.fold.multiplications - counts.multiply.multiplications, limbs - 1);
        assert!(authenticate(radix, &[0xa7; 32], &[0x5c; 40], 3).working.is_none());
    }
}
