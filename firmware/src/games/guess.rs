//! The board finds your number, and shows what it paid.

use heapless::Vec;
use oddsmith_core::guess::{Hint, Round, Search, Span};
use oddsmith_core::{Error, Watch};

use super::buttons::Key;
use super::picture::Picture;
use super::scene::Scene;

const HIGHEST: usize = 100;
const TICK_MARK: Picture = Picture::drawn("..... ....# ...#. #.#.. .#...");

#[derive(Default)]
pub struct Guess {
    /// Each rules out a number, so they fit.
    hints: Vec<Hint, HIGHEST>,
    /// The last hint, if it left no number.
    refused: Option<Hint>,
    found: bool,
}

impl Guess {
    pub fn is_over(&self) -> bool {
        self.found
    }

    pub fn press(&mut self, key: Key, watch: &dyn Watch) {
        let hint = match key {
            Key::A => Hint::Lower,
            Key::B => Hint::Higher,
            Key::Both => return self.found = true,
        };
        self.hints.push(hint).ok();
        match self.replay(watch) {
            Ok(position) => (self.found, self.refused) = (position.is_certain, None),
            Err(_) => self.refused = self.hints.pop(),
        }
    }

    pub fn scene(&self, watch: &dyn Watch) -> Result<Scene, Error> {
        let Position { guess, paid, .. } = self.replay(watch)?;
        if self.found {
            return Ok(
                Scene::pictures([TICK_MARK], 1).saying(format_args!("IT IS {guess}  PAID {paid}"))
            );
        }
        let complaint = match self.refused {
            Some(Hint::Lower) => "NOT LOWER  ",
            Some(Hint::Higher) => "NOT HIGHER  ",
            None => "",
        };
        Ok(Scene::default().saying(format_args!(
            "{complaint}{guess}?  {guess}?  A LOWER  B HIGHER  A+B YES"
        )))
    }

    /// The search needs no buffer, so this fits on the stack of a waiting console.
    #[inline(never)]
    fn replay(&self, watch: &dyn Watch) -> Result<Position, Error> {
        let search = Search::new(Span::new(1, HIGHEST as u64)?, watch);
        let mut round = Round::new(&search);
        for &hint in &self.hints {
            round.miss(round.best_guess()?, hint)?;
        }
        Ok(Position {
            guess: round.best_guess()?,
            paid: round.paid(),
            is_certain: round.remaining().count() == 1,
        })
    }
}

struct Position {
    guess: u64,
    paid: u64,
    is_certain: bool,
}
