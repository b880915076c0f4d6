use chacha_cipher::*;
use chacha20::cipher::{KeyIvInit, StreamCipher, StreamCipherSeek};
use proptest::prelude::*;

fn rustcrypto<C: KeyIvInit + StreamCipher + StreamCipherSeek>(
    key: &[u8],
    counter: u32,
    nonce: &[u8],
    message: &[u8],
) -> Vec<u8> {
    let mut cipher = C::new_from_slices(key, nonce).unwrap();
    cipher.seek(u64::from(counter) * 64);
    let mut text = message.to_vec();
    cipher.apply_keystream(&mut text);
    text
}

proptest! {
    #[test]
    fn agrees_with_rustcrypto(
        key: [u8; 32],
        nonce: [u8; 12],
        counter in 0..u32::MAX - 8,
        message in prop::collection::vec(any::<u8>(), 0..300),
    ) {
        let ours = |rounds: u8| encrypt(&key, counter, &nonce, rounds.try_into().unwrap(), &message).unwrap();
        prop_assert_eq!(ours(8), rustcrypto::<chacha20::ChaCha8>(&key, counter, &nonce, &message));
        prop_assert_eq!(ours(12), rustcrypto::<chacha20::ChaCha12>(&key, counter, &nonce, &message));
        prop_assert_eq!(ours(20), rustcrypto::<chacha20::ChaCha20>(&key, counter, &nonce, &message));
    }
}

#[test]
fn quarter_round_gives_the_rfc_example() {
    let input = [0x11111111, 0x01020304, 0x9b8d6f43, 0x01234567];
    let output = QUARTER_ROUND.iter().fold(input, |words, operation| operation.apply(words));
    assert_eq!(output, [0xea2a92f4, 0xcb1cf8ce, 0x4581472e, 0x5881c4bb]);
}

#[test]
fn trace_changes_one_word_a_step_and_ends_at_the_rfc_state() {
    let key = std::array::from_fn(|index| index as u8);
    let initial = initial_state(&key, 1, &[0, 0, 0, 9, 0, 0, 0, 0x4a, 0, 0, 0, 0]);
    let trace = trace_block(&initial, 20.try_into().unwrap());
    assert_eq!(trace.steps.len(), 20 * 4 * 12);

    let mut before = initial;
    for step in &trace.steps {
        let changed: Vec<_> = (0..16).filter(|&word| before[word] != step.state[word]).collect();
        let (Operation::Add { target, .. }
        | Operation::Xor { target, .. }
        | Operation::Rotate { target, .. }) = step.working.operation;
        assert_eq!(changed, [step.words[target]]);
        before = step.state;
    }
    assert_eq!(before[..4], [0x837778ab, 0xe238d763, 0xa67ae21e, 0x5950bb2f]);
    assert_eq!(trace.keystream[..4], [0x10, 0xf1, 0xe7, 0xe4]);
}

#[test]
fn the_last_counter_value_serves_one_block_only() {
    let run =
        |length| encrypt(&[0; 32], u32::MAX, &[0; 12], 20.try_into().unwrap(), &vec![0; length]);
    assert_eq!(run(64).unwrap().len(), 64);
    assert_eq!(run(65), Err(CipherError::CounterWrap { counter: u32::MAX, blocks: 2 }));
}

#[test]
fn refuses_other_round_counts() {
    assert_eq!(Rounds::try_from(10), Err(CipherError::Rounds(10)));
}

/// RFC 8439, section 2.8.2.
#[test]
fn the_authenticated_reference_gives_the_rfcs_tag_in_both_directions() {
    let plaintext = b"Ladies and Gentlemen of the class of '99: If I could offer you only one tip \
        for the future, sunscreen would be it.";
    let key: Vec<u8> = (0x80..0xa0).collect();
    let run = |decrypt, text: &[u8]| {
        let (nonce, aad) = (b"\x07\0\0\0@ABCDEFG", b"PQRS\xc0\xc1\xc2\xc3\xc4\xc5\xc6\xc7");
        let fields = vec![("key", &key[..]), ("nonce", nonce), ("aad", aad), ("text", text)];
        reference("chacha-poly1305", 20, &Message { decrypt, fields }).unwrap()
    };
    let sealed = run(false, plaintext);
    assert_eq!(sealed.tag, 0x1ae10b594f09e26a7e902ecbd0600691_u128.to_be_bytes());
    assert_eq!(run(true, &sealed.text), Outputs { text: plaintext.to_vec(), tag: sealed.tag });
}
