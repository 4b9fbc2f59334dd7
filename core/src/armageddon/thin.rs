//! A large game's value, from the equilibrium of a few of its declarations.

use super::{Declaration, Equilibrium, Game};
use crate::Error;

impl Game<'_> {
    /// The same game with about `most` of its declarations, or with all if it has no more than that.
    ///
    /// They are evenly spaced in the sum of both runners' chances of meeting them, and the fastest
    /// and the slowest are among them. `buffer` needs `most + 2` items, or one for each declaration.
    pub fn thinned<'b>(
        &self,
        most: usize,
        buffer: &'b mut [Declaration],
    ) -> Result<Game<'b>, Error> {
        let mut rows = self.declarations();
        let spacing = if rows.len() <= most {
            0.0
        } else {
            2.0 / most as f64
        };
        let mut count = 0_usize;
        let mut next_level = 0.0;
        while let Some(row) = rows.next() {
            let level = row.mine + row.rival;
            if level >= next_level || rows.len() == 0 {
                *buffer.get_mut(count).ok_or(Error::ShortBuffer)? = row;
                count = count.saturating_add(1);
                next_level = level + spacing;
            }
        }
        Ok(Game::new(
            buffer.get(..count).ok_or(Error::Internal)?,
            self.race_chance,
        ))
    }

    /// A win chance that is surely within `tolerance` of this game's value, from the equilibrium of
    /// a [`thinned`](Self::thinned) copy. `None` means that the copy is too thin to prove one.
    ///
    /// Both of its mixes can be played here too, so the value lies between what mine wins at worst
    /// and the most that I could win against the rival's.
    pub fn value_within(&self, tolerance: f64, thin: &Equilibrium) -> Option<f64> {
        let ceiling = self.best_against(self.weights_of(thin.rival_strategy()));
        let floor = 1.0
            - self
                .mirrored()
                .best_against(self.weights_of(thin.strategy()));
        // The thin game's own value is mostly far nearer than the middle of the two.
        let (least, most) = (ceiling - tolerance, floor + tolerance);
        (least <= most).then(|| thin.win_chance().max(least).min(most))
    }

    /// A weight for each declaration, from a mix of some of them.
    fn weights_of(
        &self,
        mix: impl Iterator<Item = (Declaration, f64)> + Clone,
    ) -> impl Iterator<Item = f64> + Clone {
        let mut mix = mix.peekable();
        self.declarations().map(move |row| {
            let played = mix.next_if(|(declaration, _)| declaration.time == row.time);
            played.map_or(0.0, |(_, weight)| weight)
        })
    }
}
