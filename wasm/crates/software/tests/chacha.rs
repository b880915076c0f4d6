use chacha_software::chacha::{Execution, Optimisations, Part, execute};
use chacha20::ChaCha20;
use chacha20::cipher::{KeyIvInit, StreamCipher, StreamCipherSeek};
use proptest::prelude::*;

fn every_program() -> impl Iterator<Item = Optimisations> {
    (0..8).map(|on| Optimisations { rotate: on & 1 != 0, inline: on & 2 != 0, unroll: on & 4 != 0 })
}

fn on_zeros(optimisations: Optimisations) -> Execution {
    execute(optimisations, &[0; 32], 0, &[0; 12], &[])
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]
    #[test]
    fn every_program_encrypts_as_rustcrypto_does(
        key: [u8; 32],
        nonce: [u8; 12],
        counter in 0..u32::MAX - 1,
        message in prop::collection::vec(any::<u8>(), 0..80),
    ) {
        let mut expected = message.clone();
        expected.resize(64, 0);
        let mut cipher = ChaCha20::new(&key.into(), &nonce.into());
        cipher.seek(64 * u64::from(counter));
        cipher.apply_keystream(&mut expected);
        for optimisations in every_program() {
            let run = execute(optimisations, &key, counter, &nonce, &message);
            prop_assert_eq!(&run.ciphertext, &expected);
            prop_assert_eq!(run.counts, on_zeros(optimisations).counts);
        }
    }
}

#[test]
fn the_executed_counts_are_those_worked_out_on_paper() {
    for optimisations @ Optimisations { rotate, inline, unroll } in every_program() {
        let quarter = 8 + 8 + if rotate { 4 } else { 12 } + if inline { 0 } else { 14 };
        let looping = if unroll { 0 } else { 1 + 2 * 10 };
        let run = on_zeros(optimisations);
        assert_eq!(run.total, 16 * 2 + 80 * quarter + looping + 16 * 6, "{optimisations:?}");

        let listed_loop = run.listing.iter().filter(|line| line.part == Part::Loop).count();
        assert_eq!(listed_loop, if unroll { 0 } else { 2 });
        assert_eq!(run.listing.len() - listed_loop, quarter as usize);
        assert_eq!(run.program_length == run.total as usize, inline && unroll);
    }
}
