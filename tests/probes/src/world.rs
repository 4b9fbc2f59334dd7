//! A made-up machine on a board of random marks, for the filters to follow.

/// A xorshift generator, which is the same on every chip.
pub struct Random(pub u32);

impl Random {
    pub const fn below(&mut self, limit: u32) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        ((self.0 >> 16) * limit) >> 16
    }

    /// An index, as often as its weight says.
    pub fn pick(&mut self, weights: &[u16]) -> usize {
        let mut left = self.below(weights.iter().map(|&weight| u32::from(weight)).sum());
        for (index, &weight) in weights.iter().enumerate() {
            match left.checked_sub(weight.into()) {
                Some(rest) => left = rest,
                None => return index,
            }
        }
        0
    }
}

/// A map on which each of so many kinds is as likely.
pub const fn map<const N: usize>(kinds: u32, seed: u32) -> [u8; N] {
    let mut random = Random(seed);
    let mut map = [0; N];
    let mut index = 0;
    while index < N {
        map[index] = random.below(kinds) as u8;
        index += 1;
    }
    map
}
