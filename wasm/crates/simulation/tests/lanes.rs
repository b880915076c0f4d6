mod support;

use chacha_simulation::{Lanes, Simulator, Wide};
use support::*;

/// Gives every lane its own data and its own resets, and follows each with plain arithmetic.
fn lanes_are_independent<L: Lanes>() {
    let circuit = accumulator();
    let input = |name| circuit.input(circuit.signal(name).unwrap()).unwrap();
    let (clock, reset, data) = (input("clk_i"), input("rst_ni"), input("in_i"));
    let mut simulator = Simulator::<L>::new(circuit.clone());
    let mut sums = vec![RESET_VALUE; L::COUNT];

    for cycle in 1..40u32 {
        let word = |lane: usize| (cycle + 1000 * lane as u32).wrapping_mul(0x9e37_79b9);
        let in_reset = |lane: usize| (lane as u32 + cycle).is_multiple_of(13);
        simulator.set_input(data, |bit| L::from_fn(|lane| (word(lane) >> bit) & 1 == 1));
        simulator.set_input(reset, |_| L::from_fn(|lane| !in_reset(lane)));
        simulator.rising_edge(clock);
        for (lane, sum) in sums.iter_mut().enumerate() {
            *sum = if in_reset(lane) { RESET_VALUE } else { sum.wrapping_add(word(lane)) };
            assert_eq!(
                simulator.read_number(circuit.signal("out_o").unwrap(), lane),
                u64::from(*sum)
            );
        }
    }
}

#[test]
fn every_lane_width_computes_the_same() {
    lanes_are_independent::<u8>();
    lanes_are_independent::<u64>();
    lanes_are_independent::<Wide<16>>();
}
