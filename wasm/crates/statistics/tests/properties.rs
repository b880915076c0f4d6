mod support;

use chacha_statistics::Element::*;
use chacha_statistics::*;
use proptest::prelude::*;
use support::*;

/// A value that spans the type's range as `share` goes from 0 to 1, and its little-endian bytes.
fn encode(element: Element, share: f64) -> (f64, Vec<u8>) {
    macro_rules! stored {
        ($type:ty, $value:expr) => {{
            let value = $value as $type;
            (value as f64, value.to_le_bytes().to_vec())
        }};
    }
    let signed = share - 0.5;
    match element {
        I8 => stored!(i8, signed * 256.0),
        U8 => stored!(u8, share * 256.0),
        I16 => stored!(i16, signed * 65536.0),
        U16 => stored!(u16, share * 65536.0),
        I32 => stored!(i32, signed * 4e9),
        U32 => stored!(u32, share * 4e9),
        I64 => stored!(i64, signed * 1e15),
        U64 => stored!(u64, share * 1e15),
        F16 => (
            half::f16::from_f64(signed).to_f64(),
            half::f16::from_f64(signed).to_le_bytes().to_vec(),
        ),
        F32 => stored!(f32, signed),
        F64 => stored!(f64, signed),
    }
}

fn shuffled_classes(random: &mut Random, count: usize) -> Vec<u8> {
    (0..count)
        .map(|trace| if trace < 16 { trace % 2 == 1 } else { random.uniform() < 0.3 }.into())
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn any_type_and_layout_gives_the_two_pass_answer(
        element in prop::sample::select(&[I8, U8, I16, U16, I32, U32, I64, U64, F16, F32, F64]),
        (rows, columns, order) in (16..200usize, 1..80usize, 1..=3usize),
        (big_endian, column_major, scaled) in (prop::bool::weighted(0.2), prop::bool::weighted(0.2), prop::bool::weighted(0.2)),
        (padding, seed) in (0..4usize, any::<u64>()),
    ) {
        let size = element.size();
        let (row_stride, column_stride) =
            if column_major { (size, rows * size + padding) } else { (columns * size + padding, size) };
        let scale = scaled.then_some(Scale { gain: -0.37, offset: 12.0 });
        let mut random = Random(seed);
        let mut bytes = vec![0xff; (rows - 1) * row_stride + (columns - 1) * column_stride + size];
        let mut cell = |row, column| {
            // A fifth of the values sit at the ends of the range, where integer sums would overflow.
            let (value, mut stored) = encode(element, (1.25 * random.uniform() - 0.125).clamp(0.0, 1.0));
            if big_endian {
                stored.reverse();
            }
            bytes[row * row_stride + column * column_stride..][..size].copy_from_slice(&stored);
            scale.map_or(value, |scale| scale.gain * value + scale.offset)
        };
        let traces: Traces = (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect();
        let classes = shuffled_classes(&mut random, rows);

        let layout = Layout { element, big_endian, rows, columns, row_stride, column_stride, scale };
        let mut assessment = Assessment::new(order.try_into()?, Window::whole(columns));
        assessment.update(&Block::new(&bytes, layout)?, &groups_of(&classes), 0)?;
        assert_matches_two_passes(&assessment.report(), &traces, &classes);
        prop_assert!(Block::new(&bytes[1..], layout).is_err());
    }

    #[test]
    fn any_chunking_and_merge_order_gives_one_answer(
        chunks in prop::collection::vec((0..90usize, 0..5usize), 1..12),
        merges in prop::collection::vec((any::<prop::sample::Index>(), any::<prop::sample::Index>(), any::<bool>()), 4),
        (offset, seed) in (prop::sample::select(&[0.0, 1e9]), any::<u64>()),
    ) {
        let mut random = Random(seed);
        let chunks = [chunks, vec![(40, 0)]].concat();
        let mut traces = random.noise(chunks.iter().map(|(rows, _)| rows).sum(), 9);
        for trace in &mut traces {
            trace.iter_mut().for_each(|value| *value = value.min(1.0) + offset);
            trace[8] = offset + 0.1;
            if random.uniform() < 0.1 {
                trace[7] = f64::NAN;
            }
        }
        let classes = shuffled_classes(&mut random, traces.len());
        let groups = groups_of(&classes);

        let mut parts = vec![Assessment::new(Order::Third, Window::whole(9)); 5];
        let mut end = traces.len();
        for (rows, part) in chunks {
            let start = end - rows;
            let bytes = bytes_of(&traces[start..end]);
            parts[part].update(&Block::packed(&bytes, F64, 9), &groups[start..end], start as u64)?;
            end = start;
        }
        for (from, into, saved) in merges {
            let from = parts.swap_remove(from.index(parts.len()));
            let into = into.get_mut(&mut parts);
            if saved {
                (0..from.piece_count()).try_for_each(|index| into.merge_piece(index, &from.piece(index)))?;
            } else {
                into.merge(&from)?;
            }
        }

        let (merged, whole) = (parts[0].report(), assess(&traces, &classes));
        assert_matches_two_passes(&merged, &traces, &classes);
        prop_assert_eq!(&merged.warnings, &whole.warnings);
        for (merged, whole) in merged.orders.iter().zip(&whole.orders) {
            assert_close(&merged.halves.concat(), &whole.halves.concat(), 1e-7);
        }
    }

    #[test]
    fn a_piece_of_the_wrong_length_is_refused(length in 0..1000usize) {
        let mut assessment = Assessment::new(Order::First, Window::whole(3));
        assessment.update(&Block::packed(&[7; 12], U8, 3), &groups_of(&alternating(4)), 0)?;
        let mut piece = assessment.piece(0);
        prop_assume!(length != piece.len());
        piece.resize(length, 0);
        prop_assert_eq!(assessment.merge_piece(0, &piece), Err(LeakageError::Damaged));
    }
}

#[test]
fn integer_sums_are_exact_at_the_ends_of_the_range() {
    for (element, code, level) in [(I16, [0, 0x80], -32768.0), (U16, [0xff, 0xff], 65535.0)] {
        let mut assessment = Assessment::new(Order::First, Window::whole(8));
        let bytes = code.repeat(8 * 500);
        assessment
            .update(&Block::packed(&bytes, element, 8), &[Group::new(false, false); 500], 0)
            .unwrap();
        let Report { mean, variance, .. } = assessment.report();
        assert_eq!((&mean[0], &variance[0]), (&vec![level; 8], &vec![0.0; 8]));
    }
}

#[test]
fn different_settings_do_not_merge() {
    let mut assessment = Assessment::new(Order::First, Window::whole(3));
    for (order, samples) in [(Order::Second, 3), (Order::First, 4)] {
        let other = Assessment::new(order, Window::whole(samples));
        assert_eq!(assessment.merge(&other), Err(LeakageError::Mismatch));
    }
}

const IN_PLACE: [Element; 6] = [I8, U8, I16, U16, F32, F64];

/// Adds traces of this type, whose values are given as for `encode`, and returns them.
fn add_shares(
    assessment: &mut Assessment,
    element: Element,
    shares: &[Vec<f64>],
    groups: &[Group],
) -> Traces {
    let bytes: Vec<u8> = shares.iter().flatten().flat_map(|&at| encode(element, at).1).collect();
    assessment.update(&Block::packed(&bytes, element, shares[0].len()), groups, 0).unwrap();
    shares.iter().map(|row| row.iter().map(|&at| encode(element, at).0).collect()).collect()
}

#[test]
fn many_short_traces_near_the_end_of_their_type_give_the_two_pass_answer() {
    let mut random = Random(5);
    let classes = shuffled_classes(&mut random, 4500);
    for (element, columns) in IN_PLACE.into_iter().cycle().zip((1..=13).chain(1..=13)) {
        // The first sample seldom leaves one level, so it varies by far less than one code.
        let mut share = |column: usize| match column {
            0 => 0.99 - 0.01 * f64::from(random.uniform() < 0.01),
            _ => 0.95 + 0.03 * random.uniform(),
        };
        let shares: Traces =
            classes.iter().map(|_| (0..columns).map(&mut share).collect()).collect();
        let mut assessment = Assessment::new(Order::Third, Window::whole(columns));
        let traces = add_shares(&mut assessment, element, &shares, &groups_of(&classes));
        assert_matches_two_passes(&assessment.report(), &traces, &classes);
    }
}

#[test]
fn values_on_either_side_of_twelve_bits_from_the_first_give_the_two_pass_answer() {
    let mut random = Random(8);
    for (element, reach) in [I16, U16].into_iter().flat_map(|each| [(each, 4095), (each, 4096)]) {
        // Each half of a class has 127, 128 or 129 traces, nearly all as far out as they may be.
        for count in [508, 512, 516] {
            let classes = alternating(count);
            let mut row = |trace: usize| {
                let is_pivot = trace % (count / 2) < 2;
                let share = |column: usize| {
                    let furthest = if column < 8 { 4095 } else { reach };
                    let size = f64::from(furthest - i32::from(random.uniform() < 0.2) * 3000);
                    let code = if is_pivot { 0.0 } else { size.copysign(random.uniform() - 0.3) };
                    (50_000.0 + code) / 65536.0
                };
                (0..27).map(share).collect()
            };
            let shares: Traces = (0..count).map(&mut row).collect();
            let mut assessment = Assessment::new(Order::Second, Window::whole(27));
            let traces = add_shares(&mut assessment, element, &shares, &groups_of(&classes));
            assert_matches_two_passes(&assessment.report(), &traces, &classes);
        }
    }
}

#[test]
fn traces_of_different_types_add_up() {
    let mut random = Random(6);
    let classes = alternating(202);
    let groups = groups_of(&classes);
    for pair in IN_PLACE.into_iter().flat_map(|first| IN_PLACE.map(|second| [first, second])) {
        let mut assessment = Assessment::new(Order::Third, Window::whole(11));
        let mut traces = Traces::new();
        for (element, groups) in pair.into_iter().zip([&groups[..71], &groups[71..]]) {
            let row = |_| (0..11).map(|_| random.uniform()).collect();
            let shares: Traces = groups.iter().map(row).collect();
            traces.extend(add_shares(&mut assessment, element, &shares, groups));
        }
        assert_matches_two_passes(&assessment.report(), &traces, &classes);
    }
}

/// By then the extremes are known, and most batches are passed over.
#[test]
fn one_faulty_trace_is_found_late_in_a_capture() {
    const FAULTY: usize = 4321;
    let mut random = Random(7);
    let groups = groups_of(&alternating(4400));
    for (element, columns) in IN_PLACE.into_iter().cycle().zip([3, 8, 21, 40].repeat(3)) {
        let mut row = |_| (0..columns).map(|_| 0.45 + 0.1 * random.uniform()).collect();
        let mut shares: Traces = groups.iter().map(&mut row).collect();
        (shares[0][0], shares[1][0], shares[2][0], shares[3][0]) = (0.43, 0.44, 0.56, 0.57);
        let mut assert_warns = |samples: std::ops::Range<usize>, share: f64, expected: &str| {
            let clean = shares[FAULTY].clone();
            shares[FAULTY][samples].fill(share);
            let mut assessment = Assessment::new(Order::First, Window::whole(columns));
            add_shares(&mut assessment, element, &shares, &groups);
            let warnings = assessment.summary(&Notes::default()).warnings.join(" ");
            assert!(warnings.contains(expected), "{element:?} × {columns}: {warnings}");
            shares[FAULTY] = clean;
        };
        let last = columns - 1;
        assert_warns(last..columns, 0.9, "in trace 4321, far outside");
        if columns >= 8 {
            assert_warns(0..columns, 0.52, "constant throughout trace 4321");
        }
        if matches!(element, F32 | F64) {
            assert_warns(last..columns, f64::NAN, &format!("at trace 4321, sample {last}."));
        } else {
            assert_warns(0..1, 0.0, "limit of its type in trace 4321");
        }
    }
}
