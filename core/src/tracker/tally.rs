//! What is known of the weights as a whole.

#[derive(Clone, Copy, Debug)]
pub(super) struct Tally {
    pub sum: u32,
    /// The greatest weight.
    pub top: u16,
    /// A cell that holds it.
    pub top_cell: u16,
}

const BLOCK: usize = 8;

impl Tally {
    pub(super) const EMPTY: Self = Self {
        sum: 0,
        top: 0,
        top_cell: 0,
    };

    /// Looks inside only those blocks whose sum is more than the top so far. The top is seldom far
    /// from where it was, so the search starts with that cell's weight.
    #[inline(never)]
    pub(super) fn recount(&mut self, cells: &[u16]) {
        self.top = cells.get(usize::from(self.top_cell)).copied().unwrap_or(0);
        let mut sum = 0;
        let mut rest = cells;
        while let Some((block, after)) = rest.split_first_chunk() {
            let in_block = sum_of(block);
            sum += in_block;
            if in_block > self.top.into() {
                for (index, &weight) in block.iter().enumerate() {
                    self.see(weight, cells.len() - rest.len() + index)
                }
            }
            rest = after;
        }
        while let Some((&weight, after)) = rest.split_first() {
            sum += u32::from(weight);
            self.see(weight, cells.len() - rest.len());
            rest = after;
        }
        self.sum = sum;
    }

    #[inline(always)]
    fn see(&mut self, weight: u16, cell: usize) {
        if weight > self.top {
            self.top = weight;
            self.top_cell = cell as u16;
        }
    }
}

/// Written out, since a build for size unrolls no loop.
#[inline(always)]
fn sum_of(&[a, b, c, d, e, f, g, h]: &[u16; BLOCK]) -> u32 {
    let wide = u32::from;
    wide(a) + wide(b) + wide(c) + wide(d) + wide(e) + wide(f) + wide(g) + wide(h)
}
