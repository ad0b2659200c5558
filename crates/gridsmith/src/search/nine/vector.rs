//! The vector layer: sixteen 16-bit lanes, and the few operations that the search needs.
//!
//! [`Portable`] is plain Rust, which compilers turn into SSE2, NEON or WebAssembly vectors.
//! The other backend is in `avx2`. Both give the same bits.

use std::ops::{Add, BitAnd, BitOr, Sub};

/// How many boards are searched at once.
pub(super) const LANES: usize = 16;

/// The lanes in half a vector.
pub(super) const HALF: usize = LANES / 2;

/// Sixteen numbers worked on together. `+` and `-` wrap around.
pub(super) trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Add<Output = Self> + Sub<Output = Self>
{
    fn splat(value: u16) -> Self;

    fn from_halves(low: &[u16; HALF], high: &[u16; HALF]) -> Self;

    fn to_halves(self) -> [[u16; HALF]; 2];

    /// The bits of `self` that are not in `other`.
    fn without(self, other: Self) -> Self;

    /// All ones in the lanes that are equal, and zero in the others.
    fn equals(self, other: Self) -> Self;

    fn min(self, other: Self) -> Self;

    /// The number of bits in each lane, which must be a set of digits.
    fn count_digits(self) -> Self;

    fn shift_left<const BITS: i32>(self) -> Self;

    /// A bit for each lane of a result of [`Vector::equals`].
    fn to_bits(self) -> u16;

    /// Transposes the 8×8 matrix of the low halves, and that of the high halves.
    fn transpose_halves(rows: [Self; HALF]) -> [Self; HALF];

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::splat(0))
    }

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self & (self - Self::splat(1))
    }
}

/// The backend for any processor.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Portable([u16; LANES]);

impl Portable {
    #[inline(always)]
    fn zip(mut self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        for lane in 0..LANES {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $operation:expr) => {
        impl $trait for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $operation)
            }
        }
    };
}

operator!(BitAnd, bitand, u16::bitand);
operator!(BitOr, bitor, u16::bitor);
operator!(Add, add, u16::wrapping_add);
operator!(Sub, sub, u16::wrapping_sub);

impl Vector for Portable {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Portable([value; LANES])
    }

    #[inline(always)]
    fn from_halves(low: &[u16; HALF], high: &[u16; HALF]) -> Self {
        let mut lanes = [0; LANES];
        lanes[..HALF].copy_from_slice(low);
        lanes[HALF..].copy_from_slice(high);
        Portable(lanes)
    }

    #[inline(always)]
    fn to_halves(self) -> [[u16; HALF]; 2] {
        let (halves, _) = self.0.as_chunks();
        [halves[0], halves[1]]
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, |a, b| if a == b { u16::MAX } else { 0 })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, u16::min)
    }

    #[inline(always)]
    fn count_digits(self) -> Self {
        self.zip(self, |a, _| a.count_ones() as u16)
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        self.zip(self, |a, _| a << BITS)
    }

    #[inline(always)]
    fn to_bits(self) -> u16 {
        (0..LANES).fold(0, |bits, lane| bits | (self.0[lane] & (1 << lane)))
    }

    #[inline(always)]
    fn transpose_halves(rows: [Self; HALF]) -> [Self; HALF] {
        let mut columns = rows;
        for (i, column) in columns.iter_mut().enumerate() {
            for (j, row) in rows.iter().enumerate() {
                column.0[j] = row.0[i];
                column.0[HALF + j] = row.0[HALF + i];
            }
        }
        columns
    }
}
