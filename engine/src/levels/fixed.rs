//! Powers and logarithms in integers, since those of floats differ between platforms.

/// One bit, as a logarithm or an exponent: both count in 256ths.
pub(super) const BIT: i32 = 256;
/// What [`halved`] starts from.
pub(super) const WHOLE: u64 = 1 << 30;

/// [`WHOLE`], halved by each fraction of a bit.
const FRACTIONS: [u64; BIT as usize] = {
    /// 2^(32 − 1/256).
    const STEP: u64 = 4_283_353_945;
    let mut table = [WHOLE; _];
    let mut place = 1;
    while place < table.len() {
        table[place] = (table[place - 1] * STEP) >> 32;
        place += 1;
    }
    table
};

/// [`WHOLE`] × 2^−`bits`, for `bits` of 0 or more.
pub(super) fn halved(bits: i32) -> u64 {
    FRACTIONS[(bits % BIT) as usize] >> (bits / BIT).min(63)
}

/// The binary logarithm, rounded down. That of 0 is taken as 0.
pub(super) fn log2(number: u64) -> i32 {
    let whole = number.max(1).ilog2();
    // The number's leading digits, from half of `WHOLE` up to it.
    let digits = (number.max(1) << (63 - whole)) >> (64 - WHOLE.ilog2());
    (whole as i32 + 1) * BIT - FRACTIONS.partition_point(|&fraction| fraction > digits) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powers_and_logarithms_agree_with_those_of_floats() {
        for bits in 0..40 * BIT {
            let exact = WHOLE as f64 * (-f64::from(bits) / f64::from(BIT)).exp2();
            assert!(
                (halved(bits) as f64 - exact).abs() <= 1.0 + exact / 1e6,
                "{bits}"
            );
        }
        for number in (1..5000).chain((13..64).map(|shift| u64::MAX >> (63 - shift))) {
            let exact = (number as f64).log2() * f64::from(BIT);
            assert!(
                (-0.01..=1.01).contains(&(exact - f64::from(log2(number)))),
                "{number}"
            );
        }
        assert_eq!((halved(i32::MAX), log2(0), log2(8)), (0, 0, 3 * BIT));
    }
}
