//! What is known of the weights as a whole.

#[derive(Clone, Copy, Debug)]
pub(super) struct Tally {
    pub sum: u32,
    /// The greatest weight.
    pub top: u16,
    /// A cell that holds it.
    pub top_cell: u16,
}

impl Tally {
    pub(super) const EMPTY: Self = Self {
        sum: 0,
        top: 0,
        top_cell: 0,
    };

    /// The top is seldom far from where it was, so the search starts with that cell's weight. Few
    /// cells beat it, and the others go by three at a time, which is what a Cortex-M0's registers hold.
    #[inline(never)]
    pub(super) fn recount(&mut self, cells: &[u16]) {
        let mut top = cells.get(usize::from(self.top_cell)).copied().unwrap_or(0);
        let mut sum = 0;
        let mut rest = cells;
        loop {
            while let &[first, second, third, ref after @ ..] = rest
                && first <= top
                && second <= top
                && third <= top
            {
                sum += u32::from(first) + u32::from(second) + u32::from(third);
                rest = after;
            }
            let Some((&weight, after)) = rest.split_first() else {
                break;
            };
            sum += u32::from(weight);
            if weight > top {
                top = weight;
                self.top_cell = (cells.len() - rest.len()) as u16;
            }
            rest = after;
        }
        self.sum = sum;
        self.top = top;
    }
}
