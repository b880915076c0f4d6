//! The inner loops. Each takes one tile: a few neighbouring samples of thousands of traces, which stay
//! in the cache while every variable's groups are summed.

use crate::kernel::vector::*;
use bytemuck::cast;
use std::array::from_fn;

/// The samples in a tile. As 16-bit integers they fill one cache line.
pub const TILE: usize = 32;
/// The most traces in a tile. With a row of zeros they are a power of two, and their sums fit in 32 bits.
pub const MOST_ROWS: usize = 8191;
/// The traces of one group that are added at a time.
const RUN: usize = 8;
/// Over so many traces, small squares fit in 31 bits, and a sum of any in `f32` is within 2³¹ of the truth.
const ROUGH_ROWS: usize = 128;

pub type Lanes = [f64; TILE];
/// Σ (x − pivot)^k, for k from 1 to 4.
pub type Powers = [Lanes; 4];

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Codes(pub [i16; TILE]);

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct WholeLanes(pub [i32; TILE]);

impl WholeLanes {
    #[inline(always)]
    pub fn add_squares(&self, weight: f64, total: &mut Lanes) {
        for (total, pair) in total.as_chunks_mut::<2>().0.iter_mut().zip(self.0.as_chunks::<2>().0)
        {
            let sums = f64x2_convert_low_i32x4(load::<8>(bytemuck::cast_slice(pair)));
            add_to_pair(total, f64x2_mul(f64x2_mul(sums, sums), f64x2_splat(weight)));
        }
    }
}

impl Codes {
    #[inline(always)]
    fn vectors(&self) -> [v128; 4] {
        cast(self.0)
    }
}

/// Some traces of one group. Every run is equally long, so that no branch depends on a group's size.
/// A short one is filled with the row of zeros.
pub struct Run {
    /// Four rows' numbers in each, which the compiler then leaves out of the vector registers.
    rows: [u64; RUN / 4],
    group: u8,
}

/// `members` lists the traces group by group, and `ends` says where each group's list ends.
pub fn runs_of(members: &[u16], ends: &[u16]) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut start = 0;
    for (group, &end) in ends.iter().enumerate() {
        runs.extend(members[start..end.into()].chunks(RUN).map(|chunk| Run {
            rows: from_fn(|half| {
                let row = |place: usize| {
                    chunk.get(4 * half + place).map_or(MOST_ROWS as u64, |&row| row.into())
                };
                (0..4).map(|place| row(place) << (16 * place)).sum()
            }),
            group: group as u8,
        }));
        start = end.into();
    }
    runs
}

/// One tile of integers, ready to be summed by any variable.
pub struct CodeTile {
    rows: Box<[Codes; MOST_ROWS + 1]>,
    /// Whether `rows` are less their pivots, and so small that a run's sum fits in 16 bits.
    is_narrow: bool,
    pivots: [i16; TILE],
}

#[inline(always)]
fn widened(eight: v128) -> [v128; 2] {
    [i32x4_extend_low_i16x8(eight), i32x4_extend_high_i16x8(eight)]
}

impl Default for CodeTile {
    fn default() -> Self {
        Self::new()
    }
}

impl CodeTile {
    pub fn new() -> Self {
        let rows = vec![Codes([0; TILE]); MOST_ROWS + 1].try_into();
        Self {
            rows: rows.unwrap_or_else(|_| unreachable!("it has that length")),
            is_narrow: false,
            pivots: [0; TILE],
        }
    }

    /// The first two powers are exact. The others only describe the noise's tails, so `f32` serves.
    #[inline(never)]
    pub fn load(&mut self, rows: &[Codes], pivots: [i16; TILE]) -> Powers {
        let centres: [v128; 4] = cast(pivots);
        let (mut lowest, mut highest) = (i16x8_splat(0), i16x8_splat(0));
        let mut powers = [[0.0; TILE]; 4];
        for (targets, chunk) in self.rows.chunks_mut(ROUGH_ROWS).zip(rows.chunks(ROUGH_ROWS)) {
            for (target, row) in targets.iter_mut().zip(chunk) {
                let mut vectors = row.vectors();
                for (vector, centre) in vectors.iter_mut().zip(centres) {
                    *vector = i16x8_sub_sat(*vector, centre);
                }
                let [a, b, c, d] = vectors;
                lowest = i16x8_min(lowest, i16x8_min(i16x8_min(a, b), i16x8_min(c, d)));
                highest = i16x8_max(highest, i16x8_max(i16x8_max(a, b), i16x8_max(c, d)));
                target.0 = cast(vectors);
            }
            let is_narrow = is_small(lowest) && is_small(highest);
            for part in 0..4 {
                if is_narrow {
                    add_narrow_powers(&targets[..chunk.len()], part, &mut powers);
                } else {
                    add_wide_powers(chunk, part, &pivots, &mut powers);
                }
            }
        }
        (self.pivots, self.is_narrow) = (pivots, is_small(lowest) && is_small(highest));
        if !self.is_narrow {
            self.rows[..rows.len()].copy_from_slice(rows);
        }
        powers
    }

    /// No code is further from its pivot.
    pub fn reach(&self) -> u64 {
        if self.is_narrow { 32768 / RUN as u64 } else { 65536 }
    }

    /// Adds Σ (x − pivot) over each group's traces to its row of `sums`.
    #[inline(never)]
    pub fn add(&self, runs: &[Run], ends: &[u16], sums: &mut [WholeLanes]) {
        if self.is_narrow {
            return self.add_runs(runs, sums, |[a, b, c, d, e, f, g, h]| {
                let four = |a, b, c, d| i16x8_add(i16x8_add(a, b), i16x8_add(c, d));
                widened(i16x8_add(four(a, b, c, d), four(e, f, g, h)))
            });
        }
        self.add_runs(runs, sums, |[a, b, c, d, e, f, g, h]| {
            let plus = |[a, b]: [v128; 2], [c, d]: [v128; 2]| [i32x4_add(a, c), i32x4_add(b, d)];
            let two = |one, other| {
                let [low, high] = side_by_side(one, other);
                [i32x4_extadd_pairwise_i16x8(low), i32x4_extadd_pairwise_i16x8(high)]
            };
            plus(plus(two(a, b), two(c, d)), plus(two(e, f), two(g, h)))
        });
        let mut start = 0;
        for (sums, &end) in sums.iter_mut().zip(ends) {
            let size = i32::from(end - start);
            for (sum, pivot) in sums.0.iter_mut().zip(self.pivots) {
                *sum = sum.wrapping_sub(size * i32::from(pivot));
            }
            start = end;
        }
    }

    /// Eight samples are stored before the next are loaded, or V8 would run out of registers.
    #[inline(always)]
    fn add_runs(
        &self,
        runs: &[Run],
        sums: &mut [WholeLanes],
        total: impl Fn([v128; RUN]) -> [v128; 2],
    ) {
        // The mask lets the compiler drop the check of bounds.
        let row = |number: u64| self.rows[number as usize & MOST_ROWS].0.as_chunks::<8>().0;
        for &Run { rows: [a, e], group } in runs {
            let [b, c, d, f, g, h] = [a >> 16, a >> 32, a >> 48, e >> 16, e >> 32, e >> 48];
            let sums = sums[usize::from(group)].0.as_chunks_mut::<4>().0;
            for part in 0..4 {
                let at = |number: u64| cast(row(number)[part]);
                let halves = total([at(a), at(b), at(c), at(d), at(e), at(f), at(g), at(h)]);
                for (half, more) in halves.into_iter().enumerate() {
                    sums[2 * part + half] = cast(i32x4_add(cast(sums[2 * part + half]), more));
                }
            }
        }
    }
}

fn is_small(extremes: v128) -> bool {
    cast::<_, [i16; 8]>(extremes)
        .iter()
        .all(|value| usize::from(value.unsigned_abs()) < 32768 / RUN)
}

/// Adds eight samples of rows that are centred and small. Their squares are exact in `f32`.
#[inline(never)]
fn add_narrow_powers(rows: &[Codes], part: usize, powers: &mut Powers) {
    let zero = i16x8_splat(0);
    let [mut first, mut second, mut third, mut fourth] = [[zero; 2]; 4];
    let mut add_pair = |one: v128, other: v128| {
        for (half, pair) in side_by_side(one, other).into_iter().enumerate() {
            let (sum, squares) = (i32x4_extadd_pairwise_i16x8(pair), i32x4_dot_i16x8(pair, pair));
            first[half] = i32x4_add(first[half], sum);
            second[half] = i32x4_add(second[half], squares);
            // With s = a + b and q = a² + b², a³ + b³ = s (q − ab) and a⁴ + b⁴ = q² − 2 (ab)².
            let (s, q) = (f32x4_convert_i32x4(sum), f32x4_convert_i32x4(squares));
            let twice_product = f32x4_sub(f32x4_mul(s, s), q);
            let twice_squares = f32x4_add(q, q);
            let cubes = f32x4_mul(s, f32x4_sub(twice_squares, twice_product));
            let fourths =
                f32x4_sub(f32x4_mul(twice_squares, q), f32x4_mul(twice_product, twice_product));
            third[half] = f32x4_add(third[half], cubes);
            fourth[half] = f32x4_add(fourth[half], fourths);
        }
    };
    let eight = |row: &Codes| cast(row.0.as_chunks::<8>().0[part & 3]);
    let (pairs, odd) = rows.as_chunks::<2>();
    pairs.iter().for_each(|[one, other]| add_pair(eight(one), eight(other)));
    odd.iter().for_each(|row| add_pair(eight(row), zero));

    let [first, second]: [[i32; 8]; 2] = cast([first, second]);
    let [third, fourth]: [[f32; 8]; 2] = cast([third, fourth]);
    for lane in 0..8 {
        let more = [
            first[lane].into(),
            second[lane].into(),
            f64::from(third[lane]) / 2.0,
            f64::from(fourth[lane]) / 2.0,
        ];
        powers.iter_mut().zip(more).for_each(|(sums, more)| sums[8 * part + lane] += more);
    }
}

/// Adds eight samples of rows of any 16-bit codes.
#[inline(never)]
fn add_wide_powers(rows: &[Codes], part: usize, pivots: &[i16; TILE], powers: &mut Powers) {
    for four in [2 * part, 2 * part + 1] {
        let lanes = |codes: &[i16; TILE]| {
            i32x4_extend_low_i16x8(load::<8>(bytemuck::cast_slice(
                &codes.as_chunks::<4>().0[four & 7],
            )))
        };
        let pivot = lanes(pivots);
        let [mut first, mut wrapped, mut second, mut third, mut fourth] = [i16x8_splat(0); 5];
        for row in rows {
            let excess = i32x4_sub(lanes(&row.0), pivot);
            let value = f32x4_convert_i32x4(excess);
            let square = f32x4_mul(value, value);
            first = i32x4_add(first, excess);
            wrapped = i32x4_add(wrapped, i32x4_mul(excess, excess));
            second = f32x4_add(second, square);
            third = f32x4_add(third, f32x4_mul(square, value));
            fourth = f32x4_add(fourth, f32x4_mul(square, square));
        }
        let [first, wrapped]: [[i32; 4]; 2] = cast([first, wrapped]);
        let [second, third, fourth]: [[f32; 4]; 3] = cast([second, third, fourth]);
        for lane in 0..4 {
            // The rough sum of squares gives the high bits that the wrapping one has lost.
            let near = second[lane] as i64;
            let exact = near + i64::from(wrapped[lane].wrapping_sub(near as i32));
            let more = [first[lane].into(), exact as f64, third[lane].into(), fourth[lane].into()];
            powers.iter_mut().zip(more).for_each(|(sums, more)| sums[4 * four + lane] += more);
        }
    }
}

/// Subtracts the pivots in place.
pub fn centre(rows: &mut [Lanes], pivots: &Lanes) -> Powers {
    let mut powers = [[0.0; TILE]; 4];
    for row in rows {
        for lane in 0..TILE {
            row[lane] -= pivots[lane];
            let (excess, square) = (row[lane], row[lane] * row[lane]);
            powers[0][lane] += excess;
            powers[1][lane] += square;
            powers[2][lane] += square * excess;
            powers[3][lane] += square * square;
        }
    }
    powers
}

/// Adds the centred values of each group's traces, or their squares, to its row of `sums`.
#[inline(never)]
pub fn add_values<const SQUARED: bool>(
    rows: &[Lanes],
    (members, ends): (&[u16], &[u16]),
    sums: &mut [Lanes],
) {
    const HALF: usize = TILE / 2;
    let mut start = 0;
    for (sums, &end) in sums.iter_mut().zip(ends) {
        // Half a tile's sums fit in the registers.
        for (half, sums) in sums.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
            let mut total = *sums;
            for &member in &members[start..end.into()] {
                let row = &rows[usize::from(member)].as_chunks::<HALF>().0[half];
                for lane in 0..HALF {
                    total[lane] += if SQUARED { row[lane] * row[lane] } else { row[lane] };
                }
            }
            *sums = total;
        }
        start = end.into();
    }
}
