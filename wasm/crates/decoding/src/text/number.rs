//! Reads a decimal number, correctly rounded.

/// The powers of ten that a double holds exactly.
const POWERS: [f64; 23] = [
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
];
const WHOLE_POWERS: [u64; 9] =
    [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const LARGEST_EXACT: u64 = 1 << 53;
/// More digits may overflow 64 bits.
const MAX_DIGITS: usize = 19;
const MAX_EXPONENT_DIGITS: usize = 4;
const MAX_LENGTH: usize = 64;

#[inline(always)]
pub fn byte_at(text: &[u8], at: usize) -> u8 {
    text.get(at).copied().unwrap_or(0)
}

/// Appends the digits at `at` to `value`, and gives their end.
#[inline(always)]
fn digits(text: &[u8], mut at: usize, value: &mut u64) -> usize {
    while let Some(digit @ 0..=9) = text.get(at).map(|byte| byte.wrapping_sub(b'0')) {
        *value = value.wrapping_mul(10).wrapping_add(u64::from(digit));
        at += 1;
    }
    at
}

/// Like `digits`, but eight bytes at a time, which is quicker for the longer run after the mark.
#[inline(always)]
fn many_digits(text: &[u8], mut at: usize, value: &mut u64) -> usize {
    while let Some(&bytes) = text.get(at..).and_then(<[u8]>::first_chunk) {
        let word = u64::from_le_bytes(bytes) ^ (0x30 * EACH_BYTE);
        // Adding 0x76 sets the high bit of a byte above 9.
        let others = (word.wrapping_add(0x76 * EACH_BYTE) | word) & (0x80 * EACH_BYTE);
        let count = others.trailing_zeros() as usize / 8;
        if count == 0 {
            return at;
        }
        // Neighbours are joined into numbers of two digits, then of four, then of eight.
        let mut joined = word << (64 - 8 * count);
        joined = (joined.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        joined = (joined.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
        joined = joined.wrapping_mul(10_000 << 32 | 1) >> 32;
        *value = value.wrapping_mul(WHOLE_POWERS[count]).wrapping_add(joined);
        at += count;
        if count < 8 {
            return at;
        }
    }
    digits(text, at, value)
}

/// Whether there is a minus at `at`, and the end of any sign.
#[inline(always)]
fn sign(text: &[u8], at: usize) -> (bool, usize) {
    let byte = byte_at(text, at);
    (byte == b'-', at + usize::from((byte == b'-') | (byte == b'+')))
}

/// The standard library's parser, which takes only a point as the mark at `point`.
#[inline(never)]
fn parse_long(number: &[u8], point: Option<usize>) -> Option<f64> {
    let mut room = [0; MAX_LENGTH];
    let copy = room.get_mut(..number.len())?;
    copy.copy_from_slice(number);
    if let Some(at) = point {
        copy[at] = b'.';
    }
    str::from_utf8(copy).ok()?.parse().ok()
}

/// The number that starts at `at`, and its end. `mark` is its decimal mark.
#[inline(always)]
pub fn parse(text: &[u8], at: usize, mark: u8) -> Option<(f64, usize)> {
    let (is_negative, start) = sign(text, at);
    let mut whole = 0;
    let point = digits(text, start, &mut whole);
    let mut end = point;
    let mut decimals = 0;
    if text.get(point) == Some(&mark) {
        end = many_digits(text, point + 1, &mut whole);
        decimals = end - point - 1;
        if decimals == 0 && mark != b'.' {
            return None;
        }
    }
    let has_mark = end > point;
    let digit_count = point - start + decimals;
    if digit_count == 0 {
        return None;
    }
    let mut power = -(decimals as i32);
    if byte_at(text, end) | 0x20 == b'e' {
        let (is_small, first) = sign(text, end + 1);
        let mut exponent = 0;
        end = digits(text, first, &mut exponent);
        if !(1..=MAX_EXPONENT_DIGITS).contains(&(end - first)) {
            return None;
        }
        power += if is_small { -(exponent as i32) } else { exponent as i32 };
    }
    // Both operands are exact, so the one operation rounds correctly (Clinger, 1990).
    let size = match POWERS.get(power.unsigned_abs() as usize) {
        Some(scale) if digit_count <= MAX_DIGITS && whole <= LARGEST_EXACT => {
            let exact = whole as i64 as f64;
            if power < 0 { exact / scale } else { exact * scale }
        }
        _ => parse_long(&text[start..end], has_mark.then_some(point - start))?,
    };
    // Signs are random, so a branch here would often be mispredicted.
    Some((f64::from_bits(size.to_bits() | u64::from(is_negative) << 63), end))
}
