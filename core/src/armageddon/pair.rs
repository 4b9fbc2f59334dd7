//! A value for each runner, with the arithmetic of a vector.

use core::ops::{Add, Div, Mul, Neg, Sub};

/// Operators work side by side. With vectors in it, it is a matrix of two rows or two columns.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sides<T> {
    pub mine: T,
    pub rival: T,
}

pub(super) type Pair = Sides<f64>;

/// A [`Pair`] as it lies in a caller's buffer.
pub(super) type PairSlot = [f64; 2];

/// What can be added, subtracted and scaled.
pub(super) trait Vector:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<f64, Output = Self>
{
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f64, Output = T>> Vector for T {}

impl<T> Sides<T> {
    #[inline(always)]
    pub(super) fn map<U>(self, change: impl Fn(T) -> U) -> Sides<U> {
        Sides {
            mine: change(self.mine),
            rival: change(self.rival),
        }
    }

    #[inline(always)]
    pub(super) fn zip<U, V>(self, other: Sides<U>, join: impl Fn(T, U) -> V) -> Sides<V> {
        Sides {
            mine: join(self.mine, other.mine),
            rival: join(self.rival, other.rival),
        }
    }

    pub(super) fn swapped(self) -> Self {
        Self {
            mine: self.rival,
            rival: self.mine,
        }
    }
}

impl<T: Vector> Sides<T> {
    /// The sum of both sides, each times its factor.
    #[inline(always)]
    pub(super) fn dot(self, factors: Pair) -> T {
        self.mine * factors.mine + self.rival * factors.rival
    }
}

impl Pair {
    pub(super) const fn both(value: f64) -> Self {
        Self {
            mine: value,
            rival: value,
        }
    }

    pub(super) const fn load(&[mine, rival]: &PairSlot) -> Self {
        Self { mine, rival }
    }

    pub(super) const fn slot(self) -> PairSlot {
        [self.mine, self.rival]
    }
}

impl<'a> Sides<&'a mut f64> {
    pub(super) const fn of([mine, rival]: &'a mut PairSlot) -> Self {
        Self { mine, rival }
    }
}

impl<T: Vector> Add for Sides<T> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, T::add)
    }
}

impl<T: Vector> Sub for Sides<T> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, T::sub)
    }
}

impl<T: Vector> Mul<f64> for Sides<T> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        self.map(|side| side * factor)
    }
}

impl Mul for Pair {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.zip(other, f64::mul)
    }
}

impl Div for Pair {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        self.zip(other, f64::div)
    }
}

impl Neg for Pair {
    type Output = Self;

    fn neg(self) -> Self {
        self.map(f64::neg)
    }
}
