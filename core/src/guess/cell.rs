/// An integer that a [`Table`](super::Table) keeps its costs in: `u16`, `u32` or `u64`.
///
/// The whole span's cost must be less than its maximum. `u16` serves `1..=5000`.
pub trait Cell: Word {}

pub trait Word: Copy + Ord + Into<u64> {
    const ZERO: Self;
    const MAX: Self;
    fn plus(self, other: Self) -> Self;
    fn saturating_from(value: u64) -> Self;
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! cells {
    ($($word:ty),*) => {$(
        impl Cell for $word {}

        impl Word for $word {
            const ZERO: Self = 0;
            const MAX: Self = Self::MAX;
            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }
            fn saturating_from(value: u64) -> Self {
                value.try_into().unwrap_or(Self::MAX)
            }
            fn from_index(index: usize) -> Self {
                index as Self
            }
            fn index(self) -> usize {
                self as usize
            }
        }
    )*};
}
cells!(u16, u32, u64);
