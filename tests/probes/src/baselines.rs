//! The filters that a firmware developer would write in the tracker's place. Each takes a ring, the
//! chances of moving by -1, 0 and +1 squares, and a likelihood for each of four kinds of square.

#![expect(clippy::new_without_default)]

/// In `f32`, in place.
pub struct F32<const N: usize> {
    cells: [f32; N],
    scale: f32,
    pub best: usize,
}

impl<const N: usize> F32<N> {
    pub const fn new() -> Self {
        Self {
            cells: [1.0 / N as f32; N],
            scale: 1.0,
            best: 0,
        }
    }

    pub fn step(&mut self, map: &[u8; N], moves: [f32; 3], like: [f32; 4]) {
        let like = like.map(|like| like * self.scale);
        let (first, mut before) = (self.cells[0], self.cells[N - 1]);
        let (mut sum, mut top) = (0.0, 0);
        for i in 0..N {
            let (here, after) = (
                self.cells[i],
                if i + 1 < N { self.cells[i + 1] } else { first },
            );
            let moved = moves[2] * before + moves[1] * here + moves[0] * after;
            // The floor is what recovers from being moved.
            let next = moved * like[map[i] as usize & 3] + 1e-9;
            (self.cells[i], before) = (next, here);
            sum += next;
            if next.to_bits() > top {
                (top, self.best) = (next.to_bits(), i);
            }
        }
        self.scale = 1.0 / sum;
    }

    pub fn chance(&self) -> f32 {
        self.cells
            .get(self.best)
            .map_or(0.0, |cell| cell * self.scale)
    }
}

/// In 16-bit cells, with moves and likelihoods in 32,768ths. The largest cell is kept near 65,535.
pub struct Q16<const N: usize> {
    cells: [u16; N],
    top: u32,
    sum: u32,
    pub best: usize,
}

impl<const N: usize> Q16<N> {
    pub const fn new() -> Self {
        Self {
            cells: [65535; N],
            top: 65535,
            sum: 1,
            best: 0,
        }
    }

    pub fn step(&mut self, map: &[u8; N], moves: [u32; 3], like: [u32; 4]) {
        let like = like.map(|like| like * 65534 / self.top.max(1));
        let (first, mut before) = (self.cells[0] as u32, self.cells[N - 1] as u32);
        let (mut sum, mut top) = (0, 0);
        for i in 0..N {
            let (here, after) = (
                self.cells[i] as u32,
                if i + 1 < N {
                    self.cells[i + 1] as u32
                } else {
                    first
                },
            );
            let moved = (moves[2] * before + moves[1] * here + moves[0] * after + (1 << 14)) >> 15;
            let next = ((moved * like[map[i] as usize & 3] + (1 << 14)) >> 15).max(1);
            (self.cells[i], before) = (next as u16, here);
            sum += next;
            if next > top {
                (top, self.best) = (next, i);
            }
        }
        (self.top, self.sum) = (top, sum);
    }

    pub fn per_mille(&self) -> u32 {
        self.top * 1000 / self.sum.max(1)
    }
}
