//! Neighbouring samples side by side, in loops that the compiler turns into vector operations.

/// Eight vectors, which fit in the registers with room to spare.
pub const TILE: usize = 32;

pub type Lanes = [f32; TILE];

pub const ZERO: Lanes = [0.0; TILE];

/// Lanes that fill whole cache lines, for the arrays that are read out of order.
#[derive(Clone, Copy)]
#[repr(align(128))]
pub struct Row(pub Lanes);

#[inline(always)]
pub fn add(sum: &mut Lanes, more: &Lanes) {
    for lane in 0..TILE {
        sum[lane] += more[lane];
    }
}

#[inline(always)]
pub fn add_scaled(sum: &mut Lanes, more: &Lanes, factor: f32) {
    for lane in 0..TILE {
        sum[lane] += factor * more[lane];
    }
}

#[inline(always)]
fn radix_four<const WIDTH: usize, const STRIDE: usize>(rows: &mut [[f32; WIDTH]; 256]) {
    for group in 0..64 {
        let first = group / STRIDE * 4 * STRIDE + group % STRIDE;
        let places = [first, first + STRIDE, first + 2 * STRIDE, first + 3 * STRIDE];
        let [a, b, c, d] = rows.get_disjoint_mut(places).expect("four rows of 256");
        for lane in 0..WIDTH {
            let (low, high) = (a[lane] + b[lane], c[lane] + d[lane]);
            let (low_step, high_step) = (a[lane] - b[lane], c[lane] - d[lane]);
            (a[lane], b[lane]) = (low + high, low_step + high_step);
            (c[lane], d[lane]) = (low - high, low_step - high_step);
        }
    }
}

/// The Walsh-Hadamard transform of each lane. Applied twice, it multiplies by 256.
///
/// It turns `Σᵥ model(v ^ guess) × sums[v]`, for all guesses, into a product of two transforms.
#[inline(never)]
pub fn transform<const WIDTH: usize>(rows: &mut [[f32; WIDTH]; 256]) {
    radix_four::<WIDTH, 1>(rows);
    radix_four::<WIDTH, 4>(rows);
    radix_four::<WIDTH, 16>(rows);
    radix_four::<WIDTH, 64>(rows);
}

/// A model's transform, divided by 256 for the transform back.
pub fn spectrum(model: impl Fn(u8) -> f32) -> [f32; 256] {
    let mut rows = std::array::from_fn(|value| [model(value as u8) / 256.0]);
    transform(&mut rows);
    rows.map(|[value]| value)
}

/// On the heap, because WebAssembly's stack is small.
pub fn table() -> Box<[Lanes; 256]> {
    vec![ZERO; 256].try_into().expect("it has 256 rows")
}
