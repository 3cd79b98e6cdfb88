//! Between decimal text and binary floats.

use dashu_float::Repr;
use dashu_int::ops::BitTest;
use dashu_int::{IBig, Sign, UBig};

/// Later digits cannot change a number of 512 bits.
const MOST_DIGITS: usize = 800;
/// Past every finite number, and still cheap to raise ten to.
const LARGEST_EXPONENT: i64 = 6000;

/// Reads a number as an exact numerator and denominator.
pub(super) fn read_fraction(text: &str) -> Option<(Repr<2>, Repr<2>)> {
    let (sign, text) = match text.strip_prefix('-') {
        Some(rest) => (Sign::Negative, rest),
        None => (Sign::Positive, text.strip_prefix('+').unwrap_or(text)),
    };
    if matches!(text, "Inf" | "inf") {
        return Some((Repr::new(IBig::from_parts(sign, UBig::ONE), 0), Repr::zero()));
    }
    let (mantissa, exponent) = text.split_once(['e', 'E', 'p', 'P']).unwrap_or((text, "0"));
    let exponent: i64 = exponent.parse().ok()?;
    let (twos, tens) = if text.contains(['p', 'P']) { (exponent, 0) } else { (0, exponent) };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole, fraction].concat();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let digits = digits.trim_start_matches('0');
    if digits.is_empty() {
        return Some((Repr::zero_with_sign(sign), Repr::one()));
    }
    let (kept, dropped) = digits.split_at(digits.len().min(MOST_DIGITS));
    let tens = tens
        .saturating_add(dropped.len() as i64 - fraction.len() as i64)
        .clamp(-LARGEST_EXPONENT, LARGEST_EXPONENT) as isize;
    let twos = twos.clamp(-4 * LARGEST_EXPONENT, 4 * LARGEST_EXPONENT) as isize;
    let fives = |power: isize| IBig::from(5).pow(power.max(0).unsigned_abs());
    let numerator = IBig::from_parts(sign, kept.parse().ok()?) * fives(tens);
    Some((Repr::new(numerator, tens + twos), Repr::new(fives(-tens), 0)))
}

/// The fewest digits that tell a finite number other than zero from its neighbours.
pub(super) fn shortest(number: Repr<2>, precision: usize) -> String {
    let (significand, exponent) = number.into_parts();
    let (sign, magnitude) = significand.into_parts();
    // With one bit more than the precision, a unit is half the way to a neighbour.
    let spare = (precision + 1).saturating_sub(magnitude.bit_len()).max(1);
    let magnitude = magnitude << spare;
    let exponent = exponent.saturating_sub_unsigned(spare);
    let (unit, places) = match usize::try_from(exponent) {
        Ok(shift) => (UBig::ONE << shift, 0),
        Err(_) => (UBig::from(5_u8).pow(exponent.unsigned_abs()), exponent.unsigned_abs()),
    };
    let exact = &magnitude * &unit;
    // A tie reads back as the even neighbour.
    let reach = if magnitude.bit(1) { unit - 1_u8 } else { unit };
    let rounded = |zeros: usize| {
        let step = UBig::from(10_u8).pow(zeros);
        let below = &exact % &step;
        let above = step - &below;
        if below <= above {
            (below <= reach).then(|| &exact - below)
        } else {
            (above <= reach).then(|| &exact + above)
        }
    };
    let (mut possible, mut impossible) = (0, exact.bit_len() / 3 + 2);
    while possible + 1 < impossible {
        let middle = possible.midpoint(impossible);
        *(if rounded(middle).is_some() { &mut possible } else { &mut impossible }) = middle;
    }
    let digits = rounded(possible).unwrap_or_default().to_string();
    let digits = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
    let (whole, fraction) = digits.split_at(digits.len() - places);
    let fraction = fraction.trim_end_matches('0');
    let minus = if sign == Sign::Negative { "-" } else { "" };
    let point = if fraction.is_empty() { "" } else { "." };
    [minus, whole, point, fraction].concat()
}
