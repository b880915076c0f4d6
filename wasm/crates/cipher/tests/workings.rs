use chacha_cipher::*;
use proptest::prelude::*;

fn rfc_state() -> State {
    let key = std::array::from_fn(|index| index as u8);
    initial_state(&key, 1, &[0, 0, 0, 9, 0, 0, 0, 0x4a, 0, 0, 0, 0])
}

fn twenty() -> Rounds {
    20.try_into().unwrap()
}

/// One round, written out as RFC 8439 lists it.
fn plain_round(state: &mut State, round: usize) {
    let columns = [[0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15]];
    let diagonals = [[0, 5, 10, 15], [1, 6, 11, 12], [2, 7, 8, 13], [3, 4, 9, 14]];
    for [a, b, c, d] in [columns, diagonals][round % 2] {
        for (sum, addend, mixed, bits) in [(a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)]
        {
            state[sum] = state[sum].wrapping_add(state[addend]);
            state[mixed] = (state[mixed] ^ state[sum]).rotate_left(bits);
        }
    }
}

fn plain_differences(word: usize, bit: u32) -> Vec<State> {
    let (mut one, mut other) = (rfc_state(), rfc_state());
    other[word] ^= 1 << bit;
    (0..=20)
        .map(|round| {
            let masks = std::array::from_fn(|word| one[word] ^ other[word]);
            plain_round(&mut one, round);
            plain_round(&mut other, round);
            masks
        })
        .collect()
}

proptest! {
    #[test]
    fn carries_are_those_of_column_addition(a: u32, b: u32) {
        let working = QUARTER_ROUND[0].work([a, b, 0, 0]);
        let mut carry = 0;
        for bit in 0..32 {
            let column = (a >> bit & 1) + (b >> bit & 1) + carry;
            carry = column / 2;
            prop_assert_eq!(working.result >> bit & 1, column % 2);
            prop_assert_eq!(working.carries >> bit & 1, carry);
            prop_assert_eq!(working.changed >> bit & 1 == 1, column % 2 != a >> bit & 1);
        }
    }
}

#[test]
fn quarter_trace_works_the_rfc_examples() {
    let trace = trace_quarter([0x11111111, 0x01020304, 0x9b8d6f43, 0x01234567]);
    assert_eq!(trace.states[12], [0xea2a92f4, 0xcb1cf8ce, 0x4581472e, 0x5881c4bb]);

    // Section 2.1 works the fourth line: add, XOR and rotate by 7.
    let xor = QUARTER_ROUND[10].work([0, 0x01020304, 0x789abcde, 0]);
    assert_eq!((xor.operand, xor.result, xor.carries), (0x789abcde, 0x7998bfda, 0));
    assert_eq!(QUARTER_ROUND[11].work([0, xor.result, 0, 0]).result, 0xcc5fed3c);
}

#[test]
fn block_trace_marks_each_rounds_changes_and_adds_the_input() {
    let trace = trace_block(&rfc_state(), twenty());
    let mut state = rfc_state();
    for (round, steps) in trace.steps.chunks(48).enumerate() {
        let start = state;
        plain_round(&mut state, round);
        assert_eq!(steps[47].state, state);
        assert_eq!(steps[47].changed, std::array::from_fn(|word| start[word] ^ state[word]));
    }
    let Working { before, operand, result, .. } = trace.additions[0];
    assert_eq!([before, operand, result], [0x837778ab, 0x61707865, 0xe4e7f110]);
}

#[test]
fn diffusion_agrees_with_two_plain_runs() {
    let spreads = diffuse(&rfc_state(), twenty(), 4, 0).unwrap().spreads;
    let counts: Vec<_> = spreads.iter().map(|spread| (spread.bits, spread.words)).collect();
    assert_eq!(counts[..3], [(1, 1), (35, 4), (219, 16)]);
    let masks: Vec<_> = spreads.iter().map(|spread| spread.masks).collect();
    assert_eq!(masks, plain_differences(4, 0));

    let every_flip: Vec<_> = (0..512).map(|n| plain_differences(n / 32, n as u32 % 32)).collect();
    for (round, spread) in spreads.iter().enumerate() {
        let bits = every_flip.iter().map(|flip| flip[round].map(u32::count_ones).iter().sum());
        assert_eq!(Some(spread.fewest_bits), bits.clone().min());
        assert_eq!(Some(spread.most_bits), bits.max());
    }
}

#[test]
fn diffusion_refuses_a_bit_outside_the_state() {
    for (word, bit) in [(16, 0), (0, 32)] {
        let error = diffuse(&rfc_state(), twenty(), word, bit).unwrap_err();
        assert_eq!(error, CipherError::NoSuchBit { word, bit });
    }
}
