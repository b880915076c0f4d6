//! Points of Edwards25519 in extended coordinates, by the formulas of RFC 8032, section 5.1.4.

use crate::alu::Alu;
use crate::residue::Residue;

/// Ten limbs of 26 bits. Since 2^260 is 608 modulo the prime, high columns are folded in times 608.
type Field = Residue<10, 26, 255, 19>;

// The high and low halves of each constant.
const TWO_D: [u128; 2] = [0x2406d9dc56dffce7198e80f2eef3d130, 0x00e0149a8283b156ebd69b9426b2f159];
const BASE_X: [u128; 2] = [0x216936d3cd6e53fec0a4e231fdd6dc5c, 0x692cc7609525a7b2c9562d608f25d51a];
const BASE_Y: [u128; 2] = [0x66666666666666666666666666666666, 0x66666666666666666666666666666658];

fn constant([high, low]: [u128; 2]) -> Field {
    Field::from_bytes(&mut Alu::default(), [low.to_le_bytes(), high.to_le_bytes()].as_flattened())
}

/// X, Y, Z and T.
#[derive(Clone, Copy)]
pub struct Point([Field; 4]);

/// The constants, which are made before counting starts.
pub struct Curve {
    pub base: Point,
    two_d: Field,
}

impl Curve {
    pub fn new() -> Self {
        let [x, y, two_d] = [BASE_X, BASE_Y, TWO_D].map(constant);
        Self { base: Point([x, y, Field::small(1), x.times(&mut Alu::default(), y)]), two_d }
    }

    /// The formula is complete: it takes the same steps for any two points, the neutral one too.
    pub fn sum(&self, alu: &mut Alu, left: &Point, right: &Point) -> Point {
        let (Point([x1, y1, z1, t1]), Point([x2, y2, z2, t2])) = (*left, *right);
        let differences = [y1.minus(alu, x1), y2.minus(alu, x2)];
        let sums = [y1.plus(alu, x1), y2.plus(alu, x2)];
        let a = differences[0].times(alu, differences[1]);
        let b = sums[0].times(alu, sums[1]);
        let c = t1.times(alu, self.two_d).times(alu, t2);
        let d = z1.plus(alu, z1).times(alu, z2);
        let factors = [b.minus(alu, a), d.minus(alu, c), d.plus(alu, c), b.plus(alu, a)];
        Point::from_factors(alu, factors)
    }
}

impl Point {
    pub const NEUTRAL: Self = Self([Field::ZERO, Field::small(1), Field::small(1), Field::ZERO]);

    fn from_factors(alu: &mut Alu, [e, f, g, h]: [Field; 4]) -> Self {
        Self([(e, f), (g, h), (f, g), (e, h)].map(|(left, right)| left.times(alu, right)))
    }

    pub fn doubled(&self, alu: &mut Alu) -> Self {
        let [x, y, z, _] = self.0;
        let [a, b, z_squared, sum_squared] =
            [x, y, z, x.plus(alu, y)].map(|value| value.times(alu, value));
        let c = z_squared.plus(alu, z_squared);
        let (g, h) = (a.minus(alu, b), a.plus(alu, b));
        let factors = [h.minus(alu, sum_squared), c.plus(alu, g), g, h];
        Self::from_factors(alu, factors)
    }

    pub fn or_masked(&self, alu: &mut Alu, other: &Self, mask: u64) -> Self {
        Self(std::array::from_fn(|index| self.0[index].or_masked(alu, other.0[index], mask)))
    }

    /// As in RFC 8032, section 5.1.2. Every method ends with it, so it is not counted.
    pub fn encoded(&self) -> [u8; 32] {
        let alu = &mut Alu::default();
        let [x, y, z, _] = self.0;
        // By Fermat: the exponent 2^255 − 21 has 255 bits, all ones but bits 2 and 4.
        let inverse = (0..255).rev().fold(Field::small(1), |power, bit| {
            let squared = power.times(alu, power);
            if bit == 2 || bit == 4 { squared } else { squared.times(alu, z) }
        });
        let [x, mut y] =
            [x, y].map(|value| value.times(alu, inverse).reduced(alu).to_bytes::<32>(alu));
        y[31] |= x[0] << 7;
        y
    }
}
